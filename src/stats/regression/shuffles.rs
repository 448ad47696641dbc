//! The tests that shuffle the sites.
//!
//! - Method: the Mantel tests and that of R² shuffle the rows and columns of the distances, as R's `vegan` does. That
//!   can be too sure of a coefficient where other terms explain much, and shuffling the residuals can be so among few
//!   sites. A coefficient gets the higher p of the two.
//! - Source: Mantel (1967); Smouse, Long & Sokal (1986); ter Braak (1992); Dekker, Krackhardt & Snijders (2007).
//! - Invariant: all tests use the same shuffles, in one pass over the pairs for each four terms.

use wide::f32x4;

use super::{
    Draws, Regression, TermTests, Tests,
    least_squares::{ROUNDING, Variable},
    rearranged::{LANES, Square, interleaved},
};
use crate::{
    collections::matrix::pairs,
    runtime::{parallel, progress::Progress},
    stats::random::shuffled_sites,
};

/// Correlations that differ by less than this are equal but for single precision.
pub(super) const TIE: f64 = 2e-6;

/// How many shuffles reach what was observed of a term.
#[derive(Clone, Copy, Default)]
struct Reaching {
    mantel: usize,
    partial_mantel: usize,
    by_distances: usize,
    by_residuals: usize,
}

pub(super) async fn test(model: &Regression, draws: Draws, progress: Progress<'_>) -> Tests {
    let shuffler = Shuffler::new(model);
    let mut reaching = vec![Reaching::default(); model.terms.len()];
    let mut reaching_model = 0;
    let mut count = |[distances, residuals]: [Vec<f64>; 2]| {
        let by_distances = model.fit.solve(&distances);
        let by_residuals = model.fit.solve(&residuals);
        reaching_model += usize::from(by_distances.r_squared >= model.r_squared - TIE);
        for (term, (reaching, observed)) in reaching.iter_mut().zip(&model.estimates).enumerate() {
            let strength = observed.partial_r.abs() - TIE;
            reaching.mantel += usize::from(distances[term] >= observed.r - TIE);
            reaching.partial_mantel += usize::from(by_distances.partial_r(term) >= observed.partial_r - TIE);
            reaching.by_distances += usize::from(by_distances.partial_r(term).abs() >= strength);
            reaching.by_residuals += usize::from(by_residuals.partial_r(term).abs() >= strength);
        }
    };
    let size = model.distances.values.size();
    for (batch, progress) in draws.batches(progress) {
        let orders = parallel::map(batch, |draw| shuffled_sites(size, draws.seed, draw));
        shuffler.correlations(&orders, progress).await.into_iter().for_each(&mut count);
    }

    let tests = |reaching: Reaching| TermTests {
        mantel: draws.p(reaching.mantel),
        partial_mantel: draws.p(reaching.partial_mantel),
        shuffled: draws.p(reaching.by_distances.max(reaching.by_residuals)),
        moved: None,
    };
    Tests { model: draws.p(reaching_model), terms: reaching.into_iter().map(tests).collect() }
}

struct Shuffler {
    /// In fours.
    terms: Vec<Vec<f32x4>>,
    term_count: usize,
    /// Each pair's distance and residual, standardised.
    responses: Square<[f32; 2]>,
    /// The pairs that do not count.
    left_out: Vec<[u32; 2]>,
    pair_count: usize,
}

impl Shuffler {
    fn new(model: &Regression) -> Self {
        let distances = &model.distances.values;
        let residuals = Variable::new(&model.residuals(), &model.is_counted).values;
        let responses = distances.values().iter().zip(residuals.values()).map(|(&distance, &left)| [distance, left]);
        let terms: Vec<_> = model.terms.iter().map(|term| &term.values).collect();
        let left_out = pairs(distances.size()).zip(&model.is_counted).filter(|(_, is_counted)| !**is_counted);
        Self {
            terms: terms.chunks(LANES).map(interleaved).collect(),
            term_count: terms.len(),
            responses: Square::new(distances.size(), responses),
            left_out: left_out.map(|((a, b), _)| [a as u32, b as u32]).collect(),
            pair_count: model.pair_count(),
        }
    }

    /// For each order of the sites: those of each term with the distances, and with the residuals.
    async fn correlations(&self, orders: &[Vec<u32>], progress: Progress<'_>) -> Vec<[Vec<f64>; 2]> {
        let products =
            |terms: f32x4, [distance, left]: [f32; 2]| [terms * f32x4::splat(distance), terms * f32x4::splat(left)];
        let mut sums = Vec::new();
        for (index, terms) in self.terms.iter().enumerate() {
            sums.push(
                self.responses.sums(terms, orders, products, progress.part(index..index + 1, self.terms.len())).await,
            );
        }
        let of_draw = |draw: usize| {
            [0, 1].map(|response| {
                let length = self.length(&orders[draw], response);
                sums.iter()
                    .flat_map(|sums| sums[draw][response])
                    .take(self.term_count)
                    .map(|sum| sum / length)
                    .collect()
            })
        };
        progress.part(1..1, 1).map(orders.len(), 20 * self.left_out.len() + 1000, of_draw).await
    }

    /// That of a shuffled response, which loses the values that land on pairs that do not count.
    fn length(&self, order: &[u32], response: usize) -> f64 {
        let landed = |&[a, b]: &[u32; 2]| self.responses.row(order[a as usize])[order[b as usize] as usize][response];
        let lost = self.left_out.iter().map(landed).map(f64::from);
        let (sum, squares) = lost.fold((0.0, 0.0), |(sum, squares), value| (sum + value, squares + value * value));
        (1.0 - squares - sum * sum / self.pair_count as f64).max(ROUNDING).sqrt()
    }
}
