//! From the bytes of any mix of files to a data set.
//!
//! Each file becomes sheets of cells (`formats`). Each sheet gets a [`Description`], which gives every column and row a
//! role (`infer`). The readers only follow that (`readers`). Forms are merged by site and item (`merge`), and places,
//! groups and tables of segments attach to the result (`read`). What stops all this is an [`InputError`]; what is merely
//! doubtful is a [`Finding`].

mod areas;
mod artefacts;
mod atlas;
mod audit;
mod cell_text;
mod cells;
mod choices;
mod continued;
pub(crate) mod counts;
mod crs;
mod dataset;
mod description;
mod dictionary;
mod edits;
mod error;
mod file_list;
mod finding;
mod format_error;
mod formats;
mod gis_error;
mod grid;
mod headers;
mod inactive;
mod inclusion;
mod infer;
mod layout;
pub mod limits;
mod locate;
mod merge;
pub(crate) mod missing;
mod names;
mod numbers;
mod part;
mod passed_over;
mod place;
mod preview;
mod quantities;
mod question;
mod read;
mod readers;
mod real_names;
mod recordings;
mod refusals;
mod resemblance;
mod roles;
mod sheet_report;
mod sheets;
mod shifts;
pub mod size_checks;
pub(crate) mod skeleton;
mod source;
mod speakers;
pub(crate) mod text;
mod values;

pub use artefacts::is_date;
pub(crate) use artefacts::is_number;
pub use atlas::{Atlas, Entry, Item};
pub use audit::audit;
pub use choices::{AnswerSeparator, CellCounts, SimilarLabels};
pub use choices::{
    Axis, Correction, DecimalMark, Edits, LetterO, MatrixValues, Order, ReadAs, Reading, Rename, SheetRole,
};
pub use dataset::{Attribute, Content, Dataset, FurtherMatrix, Geography, NumberTable, ReadingReport};
pub use description::{AxisEvidence, Column, Description};
pub(crate) use edits::corrected;
pub use error::{ErrorKind, InputError};
pub use file_list::FileList;
pub(crate) use file_list::files_not_in;
pub(crate) use finding::kinds;
pub use finding::{Finding, FindingKind, Location, Position};
pub use format_error::FormatErrorKind;
pub(crate) use format_error::SIMILARITIES;
pub use formats::SHAPEFILE_COMPANIONS;
pub use gis_error::{GisErrorKind, GridFault, GridOffer};
pub use inactive::InactiveSetting;
pub(crate) use inactive::inactive;
pub use inclusion::{Coverage, Inclusion, Inclusions};
pub(crate) use inclusion::{taking_part, without_lacking_pairs};
pub use locate::{Locator, Occurrence};
pub use missing::is_missing;
pub(crate) use names::without_case_or_accents;
pub use numbers::position;
pub use place::{Place, Polygon};
pub use preview::{Preview, PreviewRow};
pub(crate) use quantities::formant;
pub use question::Question;
pub(crate) use read::read;
pub(crate) use readers::further::FURTHER_MATRIX;
pub(crate) use real_names::are_codes;
pub(crate) use recordings::{NoRecordings, Resample, TAKES_AT_ONCE, sounds_of};
pub use recordings::{Pcm, Recordings, Take, is_sound};
pub(crate) use refusals::{check_kinds, check_match, only_attach};
pub(crate) use resemblance::RESPELT_NAME;
pub use roles::{CellKind, Role, RoleChoice, RowRole};
pub use sheet_report::SheetReport;
pub(crate) use sheets::{DescribedSheet, ParseCache, describe_sheets};
pub use source::SourceFile;
pub use speakers::{
    choices::{Condition, PoolTo},
    summary::{Layer, Layers, PooledSites, Pooling, SpeakerSummary},
};
pub(crate) use speakers::{regrouping::THIN, stacking::stacked, table::FILE};
pub(crate) use values::{ValueReader, value as number};

use crate::runtime::host::{FormatJobEntry, format_job};

pub(crate) const FORMAT_JOBS: &[FormatJobEntry] = &[
    format_job::<formats::Unpack>(),
    format_job::<recordings::Decode>(),
    format_job::<Resample>(),
    format_job::<formats::ReadShapes>(),
    format_job::<crs::Unproject>(),
];
