//! The covariances of all pairs of items, each over the cases that have both.
//!
//! - Method: the covariance of items i and j is (Σ xᵢxⱼ − Sᵢⱼ·Sⱼᵢ / n) / (n − 1), with Sᵢⱼ the sum of item i over the n
//!   cases that have both. The products cost O(cases × items²); the sums need only the cases in which an item is the
//!   exception.
//! - Invariant: scores are centred, and 0 in a case that lacks the item.

use wide::f32x4;

use super::tile::{self, EMPTY, Tile, WIDTH};
use crate::{collections::lists::Lists, runtime::progress::Progress};

/// So many cases stay in the processor's nearest cache, and a byte numbers them.
const RUN: usize = 256;

/// One item's distances for the cases, less their mean; 0 where the item does not count.
pub(crate) struct Scores {
    pub(super) tiles: Vec<Tile>,
    /// A bit for each case in which it counts.
    present: Vec<u32>,
    /// The number of those.
    pub(super) count: usize,
    pub(super) variance: f64,
}

impl Scores {
    /// From distances with NaN where the item does not count. `None` for fewer than two cases.
    pub(super) fn new(mut tiles: Vec<Tile>) -> Option<Self> {
        // With one of its values taken off first, an item that does not vary has no rounding errors either.
        let first = *tile::numbers(&tiles).iter().find(|value| !value.is_nan())?;
        let bits = |tile: &Tile| (0..WIDTH / 4).fold(0, |bits, k| bits | tile[k].is_nan().to_bitmask() << (4 * k));
        let present: Vec<u32> = tiles.iter().map(|tile| !bits(tile)).collect();
        let count = present.iter().map(|bits| bits.count_ones() as usize).sum::<usize>();
        if count < 2 {
            return None;
        }
        let sum: f64 = tiles.chunks(RUN / WIDTH).map(|run| sum_less(run, first)).sum();
        let mean = first + (sum / count as f64) as f32;
        let squares: f64 = tiles.chunks_mut(RUN / WIDTH).map(|run| centre(run, mean)).sum();
        Some(Self { tiles, present, count, variance: squares / (count - 1) as f64 })
    }
}

#[inline(always)]
fn less(values: f32x4, amount: f32) -> f32x4 {
    (values - f32x4::splat(amount)) & !values.is_nan()
}

#[inline(always)]
fn sum_of(tile: Tile) -> f64 {
    tile.into_iter().fold(f32x4::ZERO, |sum, part| sum + part).to_array().into_iter().map(f64::from).sum()
}

#[inline(never)]
fn sum_less(tiles: &[Tile], amount: f32) -> f64 {
    let mut sums = EMPTY;
    for tile in tiles {
        sums.iter_mut().zip(tile).for_each(|(sum, &values)| *sum += less(values, amount));
    }
    sum_of(sums)
}

/// Takes the mean from the values that count, and returns their sum of squares.
#[inline(never)]
fn centre(tiles: &mut [Tile], mean: f32) -> f64 {
    let mut squares = EMPTY;
    for tile in tiles {
        for (values, sum) in tile.iter_mut().zip(&mut squares) {
            *values = less(*values, mean);
            *sum += *values * *values;
        }
    }
    sum_of(squares)
}

/// Sums over the pairs of items that have a covariance.
#[derive(Default)]
pub(super) struct PairSums {
    pub pairs: f64,
    pub covariances: f64,
    /// Of the cases that two items share, as a part of the geometric mean of their own.
    pub overlaps: f64,
}

pub(super) async fn pair_sums(scores: &[Scores], progress: Progress<'_>) -> PairSums {
    let items = scores.len();
    let tiles = scores.first().map_or(0, |scores| scores.tiles.len());
    let weights = progress.part(0..1, 6).map(items, items * tiles, |item| weights(scores, item)).await;
    let exceptions: Vec<Exceptions> = scores.iter().map(exceptions).collect();
    let sums = |block| partial_sums(scores, &exceptions, block);
    let sums = progress.part(1..3, 6).map(items.div_ceil(WIDTH), items * tiles * WIDTH, sums).await;
    let products = |column| weighted_products(scores, &weights, column);
    let products = progress.part(3..6, 6).map(tiles, items * items * 2, products).await;

    let sum_over = |item: usize, other: usize| f64::from(tile::numbers(&sums[item / WIDTH][other..])[item % WIDTH]);
    let degrees = |item: usize| (scores[item].count - 1) as f64;
    let mut total = PairSums { covariances: products.iter().sum(), ..PairSums::default() };
    for (item, weights) in weights.iter().enumerate() {
        for (other, weight) in weights.iter().map(|&weight| f64::from(weight)).enumerate().filter(|w| w.1 > 0.0) {
            total.covariances -= weight * sum_over(item, other) * sum_over(other, item) / (1.0 / weight + 1.0);
            total.overlaps += 1.0 / weight / (degrees(item) * degrees(other)).sqrt();
            total.pairs += 1.0;
        }
    }
    total
}

/// The cases in which an item is the exception, for each run of cases: those that lack it, or those that have it if they
/// are fewer. Centred scores sum to zero, so the sum over the one is minus that over the other.
struct Exceptions {
    runs: Lists<u8>,
    sign: f32,
}

fn exceptions(Scores { present, count, .. }: &Scores) -> Exceptions {
    let is_common = 2 * count > WIDTH * present.len();
    let mut runs = Lists::default();
    let mut picked = Vec::new();
    for words in present.chunks(RUN / WIDTH) {
        picked.clear();
        for (&bits, first) in words.iter().zip((0..=u8::MAX).step_by(WIDTH)) {
            let mut bits = if is_common { !bits } else { bits };
            while bits != 0 {
                picked.push(first + bits.trailing_zeros() as u8);
                bits &= bits - 1;
            }
        }
        runs.push(&picked);
    }
    Exceptions { runs, sign: if is_common { -1.0 } else { 1.0 } }
}

/// For each item, the sums of a block of items over the cases that have it.
fn partial_sums(scores: &[Scores], exceptions: &[Exceptions], block: usize) -> Vec<Tile> {
    let mut sums = vec![EMPTY; scores.len()];
    (0..exceptions[0].runs.len()).for_each(|run| add_run(&mut sums, scores, exceptions, block, run));
    sums
}

#[inline(never)]
fn add_run(sums: &mut [Tile], scores: &[Scores], exceptions: &[Exceptions], block: usize, run: usize) {
    let mut by_case = [EMPTY; RUN];
    for (lane, own) in scores[block * WIDTH..].iter().take(WIDTH).enumerate() {
        let cases = tile::numbers_mut(&mut by_case).chunks_exact_mut(WIDTH);
        cases.zip(&tile::numbers(&own.tiles)[run * RUN..]).for_each(|(case, &value)| case[lane] = value);
    }
    for (other, sum) in exceptions.iter().zip(sums) {
        tile::add_weighted(sum, other.runs[run].iter().map(|&case| (&by_case[usize::from(case)], other.sign)));
    }
}

/// 1 / (n − 1) for the n cases that an item shares with each earlier one; 0 where they have no covariance.
#[inline(never)]
fn weights(scores: &[Scores], item: usize) -> Vec<f32> {
    let weight = |other: &Scores| {
        let shared: u32 = other.present.iter().zip(&scores[item].present).map(|(a, b)| (a & b).count_ones()).sum();
        if shared < 2 { 0.0 } else { 1.0 / (shared - 1) as f32 }
    };
    scores[..item].iter().map(weight).collect()
}

/// Σ wᵢⱼ·xᵢ·xⱼ over all pairs of items and one tile of cases.
#[inline(never)]
fn weighted_products(scores: &[Scores], weights: &[Vec<f32>], column: usize) -> f64 {
    let tiles: Vec<Tile> = scores.iter().map(|scores| scores.tiles[column]).collect();
    let product = |(own, weights): (&Tile, &Vec<f32>)| {
        let mut earlier = EMPTY;
        tile::add_weighted(&mut earlier, tiles.iter().zip(weights.iter().copied()));
        let lanes = own.iter().zip(earlier).fold(f32x4::ZERO, |sum, (&own, earlier)| sum + own * earlier);
        lanes.to_array().into_iter().map(f64::from).sum::<f64>()
    };
    tiles.iter().zip(weights).map(product).sum()
}
