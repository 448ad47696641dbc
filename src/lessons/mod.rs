//! The method, step by step, for teaching.

mod isoglosses;
mod levenshtein;
mod merging;
pub mod speaker;
mod synthesis;
pub(crate) mod text;
mod warping;
pub(crate) mod warping_text;

pub use isoglosses::{Aggregate, Isogloss, WordsAdded, WordsSoFar};
pub(crate) use levenshtein::Pronunciation;
pub use levenshtein::{Candidate, Grid, Move, Operation, OwnCosts, TypedWords};
pub(crate) use merging::{AllMerges, MOST_SITES};
pub use merging::{MergeState, Merging, Sum, papers_five};
pub(crate) use warping::LessonSound;
pub use warping::{CompareLetters, LetterCell, LetterComparison, LetterTable};
