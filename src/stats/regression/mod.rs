//! Multiple regression on matrices: the distances against any number of terms, over the pairs of sites.
//!
//! - Method: least squares. Pairs are not independent, so every p comes from rearranging whole sites: `shuffles` has
//!   the customary tests, and `moves` the one for predictors that form a pattern on the map.
//! - Source: Smouse, Long & Sokal (1986); Legendre, Lapointe & Casgrain (1994).
//! - Invariant: the terms' shares add up to R², and a term's `p` is at least that of each test that applies to it.

mod least_squares;
mod moves;
mod positions;
mod rearranged;
mod shares;
mod shuffles;

use std::ops::Range;

use least_squares::{LeastSquares, Products, Variable};
pub use positions::SitePositions;

use super::departure::Departures;
use crate::{
    collections::matrix::{Matrix, pairs},
    runtime::progress::Progress,
};

choice! {
    /// How the kilometres enter a regression.
    pub enum KmTerm {
        /// By their logarithm, which leaves out pairs at one position.
        #[default]
        Log = "log",
        /// As they are.
        Plain = "plain",
        /// Not at all, so that sites need no place.
        None = "none",
    }
}

/// What one term adds to the model.
#[derive(Clone, Copy, Debug)]
pub struct Estimate {
    /// The distance that one unit of the term adds, at equal values of the others.
    pub coefficient: f64,
    /// The same in standard deviations of both.
    pub beta: f64,
    /// Its share of the variance: what it adds to R², averaged over all orders of the terms.
    pub share: f64,
    /// What it adds to R² as the last.
    pub unique: f64,
    /// Its correlation with the distances.
    pub r: f64,
    /// The same without what the other terms predict of both.
    pub partial_r: f64,
}

/// The p values of one term.
#[derive(Clone, Copy, Debug)]
pub struct TermTests {
    /// Of the Mantel test, one-sided.
    pub mantel: f64,
    /// Of the partial Mantel test, one-sided.
    pub partial_mantel: f64,
    /// Of its coefficient against shuffled sites, two-sided.
    pub shuffled: f64,
    /// Against its own pattern moved over the map, two-sided; `None` if it forms no pattern.
    pub moved: Option<f64>,
}

impl TermTests {
    /// The one to report.
    pub fn p(&self) -> f64 {
        self.shuffled.max(self.moved.unwrap_or(0.0))
    }
}

/// The p values of a model.
#[derive(Clone, Debug)]
pub struct Tests {
    /// Of R² against shuffled sites.
    pub model: f64,
    /// In the order of [`Regression::estimates`].
    pub terms: Vec<TermTests>,
}

/// How the sites are rearranged.
#[derive(Clone, Copy, serde::Serialize)]
pub struct Draws {
    /// The number of rearrangements in each test.
    pub count: usize,
    /// With a rearrangement's number, it fixes that.
    pub seed: u64,
}

impl Draws {
    /// The numbers of those that are held at once, each with its share of the progress.
    fn batches(self, progress: Progress<'_>) -> impl Iterator<Item = (Range<usize>, Progress<'_>)> {
        const AT_ONCE: usize = 500;
        let batches = (0..self.count).step_by(AT_ONCE).map(move |first| first..self.count.min(first + AT_ONCE));
        batches.map(move |batch| (batch.clone(), progress.part(batch, self.count)))
    }

    /// The share of all arrangements, the true one included, if this many of the drawn ones reach it.
    fn p(self, reaching: usize) -> f64 {
        (reaching + 1) as f64 / (self.count + 1) as f64
    }
}

/// A fitted model.
pub struct Regression {
    /// The indices of the terms that count. The others do not vary, or follow from those before them.
    pub kept: Vec<usize>,
    /// One for each of those.
    pub estimates: Vec<Estimate>,
    /// The distance where all terms are zero.
    pub intercept: f64,
    /// The share of the variance that the terms explain together.
    pub r_squared: f64,
    /// For each pair, whether it counts.
    is_counted: Vec<bool>,
    distances: Variable,
    terms: Vec<Variable>,
    fit: LeastSquares,
}

impl Regression {
    /// Over the pairs for which every term is finite. `None` if their distances are all equal, or no term varies.
    pub async fn new(distances: Matrix, terms: Vec<Matrix>, seed: u64, progress: Progress<'_>) -> Option<Self> {
        let is_finite = |pair: usize| terms.iter().all(|term| term.values()[pair].is_finite());
        let is_counted: Vec<bool> = (0..distances.values().len()).map(is_finite).collect();
        let distances = Variable::new(&distances, &is_counted);
        let terms: Vec<Variable> = terms.into_iter().map(|term| Variable::new(&term, &is_counted)).collect();
        let products = Products::new(&terms.iter().chain([&distances]).collect::<Vec<_>>(), progress).await;
        let (kept, products) = products.without_dependent_terms();
        if distances.length == 0.0 || kept.is_empty() {
            return None;
        }

        let is_kept = |(index, term)| kept.contains(&index).then_some(term);
        let terms: Vec<Variable> = terms.into_iter().enumerate().filter_map(is_kept).collect();
        let fit = LeastSquares::new(&products);
        let shares = shares::shares(&products, seed);
        let correlations = products.with_response();
        let solution = fit.solve(&correlations);
        let estimate = |term: usize| Estimate {
            coefficient: solution.betas[term] * distances.length / terms[term].length,
            beta: solution.betas[term],
            share: shares[term],
            unique: solution.unique[term],
            r: correlations[term].clamp(-1.0, 1.0),
            partial_r: solution.partial_r(term),
        };
        let estimates: Vec<Estimate> = (0..terms.len()).map(estimate).collect();
        let at_means: f64 = estimates.iter().zip(&terms).map(|(own, term)| own.coefficient * term.mean).sum();
        let intercept = distances.mean - at_means;
        Some(Self { kept, estimates, intercept, r_squared: solution.r_squared, is_counted, distances, terms, fit })
    }

    /// The number of pairs that count.
    pub fn pair_count(&self) -> usize {
        self.is_counted.iter().filter(|&&is_counted| is_counted).count()
    }

    /// How each site and pair departs from the model.
    pub fn departures(&self) -> Departures {
        let residuals = self.residuals();
        let all = pairs(residuals.size()).zip(residuals.values()).zip(&self.is_counted);
        let counted = all.filter(|(_, is_counted)| **is_counted).map(|(pair, _)| pair);
        Departures::of(
            residuals.size(),
            counted.map(|((a, b), &left)| ([a, b], f64::from(left) * self.distances.length)),
        )
    }

    /// The customary tests, which shuffle the sites.
    pub async fn shuffle_tests(&self, draws: Draws, progress: Progress<'_>) -> Tests {
        shuffles::test(self, draws, progress).await
    }

    /// Adds the test for patterns on the map to those, for a model whose first term is the kilometres.
    pub async fn tests(&self, positions: &SitePositions, draws: Draws, progress: Progress<'_>) -> Tests {
        let mut tests = self.shuffle_tests(draws, progress.part(0..1, 2)).await;
        for (term, p) in moves::test(self, positions, draws, progress.part(1..2, 2)).await {
            tests.terms[term].moved = Some(p);
        }
        tests
    }

    /// What the terms leave of the standardised distances.
    fn residuals(&self) -> Matrix {
        let predicted = self.terms.iter().zip(&self.estimates).map(|(term, own)| (term, -own.beta));
        least_squares::weighted_sum(&predicted.chain([(&self.distances, 1.0)]).collect::<Vec<_>>())
    }
}
