//! Site distances from items drawn with replacement.
//!
//! - Method: a replicate weighs each item by how often it is drawn, so cells are compared once for as many replicates
//!   as fit in memory together.
//! - Source: Felsenstein (1985); for dialects, Nerbonne, Kleiweg, Heeringa & Manni (2008).
//! - Invariant: a replicate's draws depend only on the seed and its number.

use std::ops::Range;

use rand::RngExt;

use super::{
    random::{RandomStream, generator},
    support::CLUSTERING_COST,
};
use crate::{collections::matrix::Matrix, distance::SiteMeasure, runtime::progress::Progress};

/// The distances that are held at once.
const MOST_VALUES: usize = 56 << 20;

/// How often one replicate draws each item.
pub fn draws(items: usize, seed: u64, replicate: usize) -> Vec<u32> {
    let mut random = generator(seed, RandomStream::Bootstrap, replicate);
    let mut draws = vec![0; items];
    (0..items).for_each(|_| draws[random.random_range(0..items as u32) as usize] += 1);
    draws
}

/// A series of replicates.
pub struct Bootstrap<'a> {
    /// Gives the items that are drawn.
    pub measure: &'a SiteMeasure,
    /// The distances from all items. A pair of sites that shares none of the drawn items keeps this distance.
    pub matrix: &'a Matrix,
    /// The numbers of the matrices that are made.
    pub replicates: Range<usize>,
    /// With a replicate's number, it fixes the draws.
    pub seed: u64,
}

impl Bootstrap<'_> {
    /// Hands what `summarise` makes of each replicate's matrix to `keep`, in order.
    pub async fn run<R: Send>(
        &self,
        progress: Progress<'_>,
        summarise: &(dyn Fn(Matrix) -> R + Sync),
        keep: &mut dyn FnMut(R),
    ) {
        let all = self.matrix;
        let items = self.measure.items().item_count();
        let matrices_each = self.measure.sums_per_weighting();
        let at_once = (MOST_VALUES / (matrices_each * (all.values().len() + 32 * all.size()) + items)).max(1);
        let Range { start, end } = self.replicates;
        for first in (start..end).step_by(at_once) {
            let batch = first..end.min(first + at_once);
            let progress = progress.part(batch.start - start..batch.end - start, end - start);
            let draws: Vec<_> = batch.map(|replicate| draws(items, self.seed, replicate)).collect();
            let matrices = self.measure.weighted_matrices(&progress.part(0..3, 4), &draws).await;
            let work = |matrix| summarise(filled(matrix, all));
            let cost = all.values().len() * CLUSTERING_COST;
            progress.part(3..4, 4).each(matrices.into_iter(), cost, work, &mut *keep).await;
        }
    }
}

fn filled(mut matrix: Matrix, fallback: &Matrix) -> Matrix {
    for site in 0..matrix.size() {
        let row = matrix.after_mut(site).iter_mut().zip(fallback.after(site));
        row.for_each(|(value, &other)| *value = if value.is_nan() { other } else { *value });
    }
    matrix
}
