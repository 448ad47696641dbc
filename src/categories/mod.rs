//! Cells that hold answers: labels that are equal or not, and are never taken apart.
//!
//! A [`CellSyntax`] says how a data set writes several answers, counts and gaps. With it, each item of the atlas becomes
//! [`ItemAnswers`]: for each site, how often it gave each label.

mod answers;
mod evidence;
mod syntax;
pub(crate) mod text;

pub use answers::{Answer, Answers, ItemAnswers};
pub(crate) use answers::{ItemReader, SimilarLabel};
pub(crate) use syntax::CellSyntax;
