//! From written forms to segments, and what is known about segments.
//!
//! `detect_notations` and [`Convention`] find how each file is written. `VariantSplitter` finds the forms in a cell, and
//! [`Tokenizer`] the segments of a form. [`CorpusBuilder`] does both for a whole atlas, with a cache.

mod ascii_code;
mod builder;
mod comments;
mod convention;
mod corpus;
mod detection;
mod features;
mod inventory;
mod ipa;
mod merging;
mod missing;
mod names;
mod normal;
mod pattern;
mod recurring;
mod segment;
mod segment_cache;
mod segmentation;
mod sentences;
mod symbols;
pub(crate) mod text;
mod tokenizer;
mod tones;
mod variants;

pub use ascii_code::{Legibility, rnd_rows};
pub use builder::{CorpusBuilder, OverLimit, RemarkedEntry};
pub(crate) use comments::likely_comments;
pub use convention::Convention;
pub use corpus::{Corpus, Words};
pub(crate) use detection::{Detection, detect_notations};
pub use features::{FeatureTable, NoRow};
pub use inventory::{Example, Usage, inventory};
pub(crate) use merging::{is_mark, merged_segment};
pub use missing::MissingReason;
pub(crate) use names::UnicodeNames;
pub(crate) use normal::normalise;
pub use pattern::Pattern;
pub(crate) use recurring::{plain_entries, recurring_mark};
pub use segment::{Class, Segment, SegmentId};
pub use segmentation::{Features, Notation, Segmentation, SymbolMapping};
pub(crate) use symbols::{code_points, displayed, is_length_mark, is_stress_mark};
pub use symbols::{letters, look_alike};
pub use tokenizer::{Remark, Tokenized, Tokenizer};
pub(crate) use variants::VariantSplitter;

use crate::{
    input::{Entry, Item},
    runtime::host::{FormatJobEntry, format_job},
};

/// The jobs that this module has for the format worker.
pub(crate) const FORMAT_JOBS: &[FormatJobEntry] = &[format_job::<UnicodeNames>()];

/// An item's distinct entries, without the empty one.
fn entries(item: &Item) -> impl Iterator<Item = Entry<'_>> {
    (1..item.entry_count() as u32).map(|number| item.entry(number))
}
