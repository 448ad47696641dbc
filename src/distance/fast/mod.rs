//! The vector kernels, one source for wasm and native. Each works on a block of [`WIDTH`] words, cells or sites.
//!
//! A browser starts wasm unoptimised and swaps a function only between calls, so the hot functions are small, called
//! often and never inlined, while their helpers always are.

#[macro_use]
mod lanes;
mod differences;
mod lcs;
mod matching;
mod simplex;
mod sum;
mod vectors;
mod weighted;
mod words;

pub(crate) use differences::Differences;
pub(crate) use lanes::{Row, WIDTH, mirror};
pub(crate) use matching::Matcher;
pub(crate) use sum::{filled_tables, means, shared_counts};
pub(crate) use vectors::summed_differences;
pub(crate) use words::WordKernel;
