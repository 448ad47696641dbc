//! The test for a predictor that forms a pattern on the map.
//!
//! Two smooth patterns on one map often agree by chance. Shuffling destroys the smoothness, so it takes that chance
//! for an effect (Guillot & Rousset 2013).
//!
//! - Method: any smooth curve of the kilometres, and the other terms, are taken out of the distances and of the
//!   predictor. What is left of the predictor is then turned, mirrored and shifted over the map at random: each site
//!   takes the values of the site nearest to where it lands. The true correlation is set against those that this gives.
//! - Source: after the rotations of Alexander-Bloch and others (2018), and the shifts of Mrkvička and others (2021).
//! - Invariant: only a correlation in the direction of the term's coefficient can be significant.

use wide::f32x4;

use super::{
    Draws, Regression, SitePositions,
    least_squares::{LeastSquares, Products, ROUNDING, Variable, dot, weighted_sum},
    rearranged::{LANES, Square, Sums, interleaved},
    shuffles::TIE,
};
use crate::{collections::matrix::Matrix, runtime::progress::Progress, stats::random::shuffled_sites};

/// A predictor forms a pattern if, of this many shuffles, at most one in ten makes neighbours more alike.
const PATTERN_SHUFFLES: usize = 200;
/// A move blurs a pattern and stretches it at the edges, so that it correlates less than a fresh pattern would. Without
/// this factor on the moved correlations, up to a fifth of the smoothest simulated patterns passed for an effect.
const MARGIN: f64 = 1.2;

/// Each term that forms a pattern, with its p. The first term is the kilometres, which cannot be moved.
pub(super) async fn test(
    model: &Regression,
    positions: &SitePositions,
    draws: Draws,
    progress: Progress<'_>,
) -> Vec<(usize, f64)> {
    let patterned = patterned_terms(model, positions, draws.seed, progress.part(0..1, 20)).await;
    if patterned.is_empty() {
        return Vec::new();
    }
    let curves: [fn(f32) -> f32; 3] = [f32::sqrt, |km| km, |km| km * km];
    let km = &positions.km;
    let curve = |shape: fn(f32) -> f32| Matrix::new(km.size(), km.values().iter().copied().map(shape).collect());
    let curves = curves.map(|shape| Variable::new(&curve(shape), &model.is_counted));
    let variables: Vec<&Variable> = curves.iter().chain(&model.terms).chain([&model.distances]).collect();
    let (kept, products) = Products::new(&variables, progress.part(1..2, 20)).await.without_dependent_terms();
    let controls = Controls { terms: kept.iter().map(|&index| variables[index]).collect(), products };

    let mut tested = Vec::new();
    let fours = patterned.chunks(LANES);
    let progress = progress.part(2..20, 20);
    for (index, terms) in fours.clone().enumerate() {
        let left =
            |&term: &usize| Some((term, controls.left(kept.binary_search(&(curves.len() + term)).ok()?, model)?));
        let (told_apart, left): (Vec<usize>, Vec<[Matrix; 2]>) = terms.iter().filter_map(left).unzip();
        // The others are no more than a curve of the kilometres.
        tested.extend(terms.iter().filter(|term| !told_apart.contains(term)).map(|&term| (term, 1.0)));
        if !left.is_empty() {
            let reaching = count_reaching(left, positions, draws, progress.part(index..index + 1, fours.len())).await;
            for (term, [as_low, as_high]) in told_apart.into_iter().zip(reaching) {
                let reaching = if model.estimates[term].beta < 0.0 { as_low } else { as_high };
                tested.push((term, (2.0 * draws.p(reaching)).min(1.0)));
            }
        }
    }
    tested
}

/// The terms after the first in which neighbours are more alike than chance readily explains.
async fn patterned_terms(
    model: &Regression,
    positions: &SitePositions,
    seed: u64,
    progress: Progress<'_>,
) -> Vec<usize> {
    let neighbours = positions.neighbours();
    let size = positions.km.size();
    let differences = |order: &[u32]| -> Vec<f64> {
        let between =
            |term: &Variable, [a, b]: [usize; 2]| f64::from(term.values.get(order[a] as usize, order[b] as usize));
        model.terms[1..].iter().map(|term| neighbours.iter().map(|&pair| between(term, pair)).sum()).collect()
    };
    let observed = differences(&(0..size as u32).collect::<Vec<_>>());
    let cost = 10 * neighbours.len() * model.terms.len();
    let shuffled = progress.map(PATTERN_SHUFFLES, cost, |draw| differences(&shuffled_sites(size, seed, draw))).await;
    let more_alike = |at: usize| shuffled.iter().filter(|shuffled| shuffled[at] < observed[at] - TIE).count();
    (1..model.terms.len()).filter(|&term| 10 * more_alike(term - 1) <= PATTERN_SHUFFLES).collect()
}

/// The curves of the kilometres and the terms, as far as they are independent.
struct Controls<'a> {
    terms: Vec<&'a Variable>,
    products: Products,
}

impl Controls<'_> {
    /// What the other terms leave of one, and of the distances. `None` if they leave nothing of the distances.
    fn left(&self, term: usize, model: &Regression) -> Option<[Matrix; 2]> {
        let fit = LeastSquares::new(&self.products);
        let solution = fit.solve(&self.products.with_response());
        let weights: Vec<f64> = fit.inverse[term].iter().map(|value| value / fit.inverse[term][term]).collect();
        let of_term: Vec<_> = self.terms.iter().copied().zip(weights.iter().copied()).collect();
        let put_back = |(weight, beta): (&f64, &f64)| solution.betas[term] * weight - beta;
        let predicted = self.terms.iter().copied().zip(weights.iter().zip(&solution.betas).map(put_back));
        let of_distances = weighted_sum(&predicted.chain([(&model.distances, 1.0)]).collect::<Vec<_>>());
        (dot(&of_distances, &of_distances) > ROUNDING).then(|| [weighted_sum(&of_term), of_distances])
    }
}

/// For what is left of up to four terms and of the distances: the moves with as low a correlation, and with as high.
async fn count_reaching(
    left: Vec<[Matrix; 2]>,
    positions: &SitePositions,
    draws: Draws,
    progress: Progress<'_>,
) -> [[usize; 2]; LANES] {
    let lengths: Vec<f64> = left.iter().map(|[_, distances]| dot(distances, distances).sqrt()).collect();
    let side = |side: usize| interleaved(&left.iter().map(|both| &both[side]).collect::<Vec<_>>());
    let size = positions.km.size();
    let terms = Square::new(size, side(0));
    let distances = side(1);
    drop(left);
    let correlations = async |arrangements: &[Vec<u32>], progress: Progress<'_>| -> Vec<Vec<f64>> {
        let summands = |distance: f32x4, term| [distance * term, term * term];
        let of_one = |[products, squares]: Sums| {
            let r =
                |(lane, length): (usize, &f64)| products[lane] / (length * squares[lane].sqrt()).max(f64::MIN_POSITIVE);
            lengths.iter().enumerate().map(r).collect()
        };
        terms.sums(&distances, arrangements, summands, progress).await.into_iter().map(of_one).collect()
    };
    let observed = correlations(&[(0..size as u32).collect()], progress.part(0..0, 1)).await.remove(0);
    let mut reaching = [[0; 2]; LANES];
    for (batch, progress) in draws.batches(progress) {
        let sources = |draw| positions.sources(draws.seed, batch.start + draw);
        let arrangements = progress.part(0..1, 10).map(batch.len(), 200 * size, sources).await;
        for moved in correlations(&arrangements, progress.part(1..10, 10)).await {
            for ((reaching, moved), observed) in reaching.iter_mut().zip(moved).zip(&observed) {
                reaching[0] += usize::from(MARGIN * moved <= observed + TIE);
                reaching[1] += usize::from(MARGIN * moved >= observed - TIE);
            }
        }
    }
    reaching
}
