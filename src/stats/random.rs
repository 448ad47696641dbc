//! Random draws that are the same in wasm and natively, and in whatever order the replicates run.
//!
//! - Method: a PCG generator for each seed, step and replicate.
//! - Source: O’Neill (2014).
//! - Invariant: a replicate's draws depend on nothing but those three.

use rand::{RngExt, SeedableRng, seq::SliceRandom};
use rand_pcg::Pcg32;

/// Steps that share a seed must not share their draws.
#[derive(Clone, Copy)]
pub(crate) enum RandomStream {
    Bootstrap,
    Noise,
    Permutation,
    Sample,
    Start,
    Sites,
    Regions,
}

/// A PCG generator (O’Neill 2014) of its own for each replicate of each step.
pub(crate) fn generator(seed: u64, purpose: RandomStream, replicate: usize) -> Pcg32 {
    let key = (purpose as u64) << 32 | replicate as u64;
    Pcg32::seed_from_u64(xxhash_rust::xxh3::xxh3_64_with_seed(&key.to_le_bytes(), seed))
}

/// At most `most` of the numbers below `count`, in rising order: one from each of equally long stretches.
pub(crate) fn spread_sample(count: usize, most: usize, seed: u64) -> Vec<usize> {
    let mut random = generator(seed, RandomStream::Sample, count);
    let size = most.min(count) as u64;
    let start = |stretch: u64| (stretch * count as u64 / size) as u32;
    (0..size).map(|stretch| random.random_range(start(stretch)..start(stretch + 1)) as usize).collect()
}

/// The sites in the order of one shuffle.
pub(crate) fn shuffled_sites(size: usize, seed: u64, draw: usize) -> Vec<u32> {
    let mut order: Vec<u32> = (0..size as u32).collect();
    order.shuffle(&mut generator(seed, RandomStream::Permutation, draw));
    order
}
