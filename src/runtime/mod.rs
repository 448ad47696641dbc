//! How long work runs, natively and in a browser: its host, its slices and its threads.

pub mod host;
pub mod packed;
pub(crate) mod parallel;
pub mod progress;
