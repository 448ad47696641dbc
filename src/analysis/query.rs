//! Typed questions from the page to the worker.

use serde::{Serialize, de::DeserializeOwned};

use super::Analysis;
use crate::error::Result;

/// A question about a document. It travels as `postcard` bytes, so neither it nor its answer may use Serde's
/// `flatten`, `untagged` or `skip_serializing_if`. The page can ask it once it is in the list in `queries/mod.rs`.
pub trait Query: Serialize + DeserializeOwned + 'static {
    /// What the page gets back.
    type Answer: Serialize + DeserializeOwned + 'static;

    /// Works out the answer, in the worker.
    fn answer(self, analysis: &Analysis) -> impl Future<Output = Result<Self::Answer>>;
}
