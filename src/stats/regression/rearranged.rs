//! Sums over all pairs of sites, of one matrix as it is and another with its sites rearranged. Nearly all the time of
//! a test goes here, so four terms are summed at once.

use std::ops::Range;

use wide::f32x4;

use crate::{
    collections::matrix::{Matrix, pair_count, pairs},
    runtime::progress::Progress,
};

/// The terms that are summed at once.
pub(super) const LANES: usize = 4;
/// The pairs whose terms stay in the processor's cache.
const CACHED_PAIRS: usize = 128_000;
/// With larger blocks, a small matrix would keep only one core busy.
const MOST_ROWS: usize = 32;

/// Two sums for each term.
pub(super) type Sums = [[f64; LANES]; 2];

/// Each pair's values in one to four matrices.
pub(super) fn interleaved(matrices: &[&Matrix]) -> Vec<f32x4> {
    let value = |pair: usize, lane: usize| matrices.get(lane).map_or(0.0, |matrix| matrix.values()[pair]);
    (0..matrices[0].values().len())
        .map(|pair| f32x4::from_array(std::array::from_fn(|lane| value(pair, lane))))
        .collect()
}

/// Values of pairs in whole rows, so that the look-ups for one site stay close together.
pub(super) struct Square<T> {
    size: usize,
    values: Vec<T>,
}

impl<T: Copy + Default + Sync> Square<T> {
    /// From values in the order of [`pairs`].
    pub(super) fn new(size: usize, of_pairs: impl IntoIterator<Item = T>) -> Self {
        let mut values = vec![T::default(); size * size];
        for ((a, b), value) in pairs(size).zip(of_pairs) {
            values[a * size + b] = value;
            values[b * size + a] = value;
        }
        Self { size, values }
    }

    pub(super) fn row(&self, site: u32) -> &[T] {
        &self.values[site as usize * self.size..][..self.size]
    }

    /// For each arrangement, the two sums of what `summands` makes of each pair's value in `fixed`, and that of the pair's
    /// sources here.
    pub(super) async fn sums(
        &self,
        fixed: &[f32x4],
        arrangements: &[Vec<u32>],
        summands: impl Fn(f32x4, T) -> [f32x4; 2] + Copy + Send + Sync,
        progress: Progress<'_>,
    ) -> Vec<Sums> {
        let block_size = (CACHED_PAIRS / self.size).clamp(1, MOST_ROWS);
        let of_block =
            |first: usize| self.block_sums(fixed, first..self.size.min(first + block_size), arrangements, summands);
        let mut sums = vec![Sums::default(); arrangements.len()];
        let add = |parts: Vec<Sums>| {
            let parts = parts.iter().flatten().flatten();
            sums.iter_mut().flatten().flatten().zip(parts).for_each(|(sum, part)| *sum += part);
        };
        progress
            .each((0..self.size).step_by(block_size), block_size * self.size * arrangements.len() / 2, of_block, add)
            .await;
        sums
    }

    /// The part of the pairs whose first site is among `sites`. Their rows of `fixed` stay in the processor's cache, and
    /// each row here is fetched once for all arrangements that need it.
    fn block_sums(
        &self,
        fixed: &[f32x4],
        sites: Range<usize>,
        arrangements: &[Vec<u32>],
        summands: impl Fn(f32x4, T) -> [f32x4; 2] + Copy,
    ) -> Vec<Sums> {
        let mut users = vec![Vec::new(); self.size];
        for (arrangement, sources) in arrangements.iter().enumerate() {
            sites.clone().for_each(|site| users[sources[site] as usize].push((arrangement as u32, site as u32)));
        }
        let mut sums = vec![Sums::default(); arrangements.len()];
        let mut row = vec![T::default(); self.size];
        for (source, users) in (0..).zip(users).filter(|(_, users)| !users.is_empty()) {
            // Memory gives a row much faster in its order than value by value.
            row.copy_from_slice(self.row(source));
            for (arrangement, site) in users {
                let later = &arrangements[arrangement as usize][site as usize + 1..];
                let own = &fixed[fixed.len() - pair_count(later.len() + 1)..][..later.len()];
                // Single precision will do within a row.
                let of_row = row_sums(own, &row, later, summands);
                for (sums, of_row) in sums[arrangement as usize].iter_mut().zip(of_row) {
                    sums.iter_mut().zip(of_row.to_array()).for_each(|(sum, part)| *sum += f64::from(part));
                }
            }
        }
        sums
    }
}

/// Out of line, so that the browser optimises it early.
#[inline(never)]
fn row_sums<T: Copy>(
    fixed: &[f32x4],
    row: &[T],
    sources: &[u32],
    summands: impl Fn(f32x4, T) -> [f32x4; 2],
) -> [f32x4; 2] {
    let add = |sums: [f32x4; 2], parts: [f32x4; 2]| [sums[0] + parts[0], sums[1] + parts[1]];
    let at = |value: f32x4, source: u32| summands(value, row[source as usize]);
    let (fixed, last_values) = fixed.as_chunks::<4>();
    let (sources, last_sources) = sources.as_chunks::<4>();
    let mut sums = [f32x4::ZERO; 2];
    // Four pairs are added among themselves first, so that each addition need not wait for the one before.
    for (values, sources) in fixed.iter().zip(sources) {
        let first = add(at(values[0], sources[0]), at(values[1], sources[1]));
        let second = add(at(values[2], sources[2]), at(values[3], sources[3]));
        sums = add(sums, add(first, second));
    }
    last_values.iter().zip(last_sources).fold(sums, |sums, (&value, &source)| add(sums, at(value, source)))
}
