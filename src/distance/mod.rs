//! Distances between words and between sites.
//!
//! Every kind of data implements [`ItemMeasure`]: one item's distances between sites. A [`SiteMeasure`] aggregates
//! those, and gives the matrix, its bootstrap replicates and the [`Explanation`] of any pair.
//!
//! For transcriptions, a [`Method`] has a `Definition`: which phones are compared, at what costs, and by which length
//! the cost is divided. Fitted to a corpus it becomes a [`Model`], the item measure of words. [`align()`] is the plain
//! algorithm, which explains a number and is the oracle of the vector kernels.

mod align;
mod almeida_braun;
mod correspondences;
mod cosine;
mod costs;
mod errors;
mod explanation;
mod family;
mod fast;
mod features;
mod fit;
mod item;
mod measure;
mod method;
mod model;
mod numbers;
mod overlap;
mod phones;
mod pmi;
mod preset;
mod shares;
mod site;
mod spoken;
pub(crate) mod text;
mod transcribers;
mod transport;
mod user_costs;
mod word_pair;
mod word_table;

pub use align::{Alignment, Column, align};
pub(crate) use almeida_braun::CHART;
pub use correspondences::{Correspondence, Correspondences};
pub use costs::{Costs, Uniform};
pub use errors::{BadCosts, NeedsReference, NeedsTable, NoSharedItems, UnlistedSymbol, UnlistedSymbols};
pub use explanation::{Estimate, Explanation, Part, interval};
pub use family::Family;
pub(crate) use fit::Derived;
pub(crate) use fit::MethodInputs;
pub use item::{ItemDistances, ItemMeasure, TableFiller};
pub(crate) use measure::CostRules;
pub use measure::{Learning, Length, Measure, Missing, Sounds, Variants};
pub use method::Method;
pub(crate) use method::{Aggregation, CostModel, FrameSource, Metric, Phones, Requirement};
pub(crate) use model::KeptTables;
pub use model::Model;
pub use numbers::{NumberItem, Numbers, Scale};
pub use overlap::FewShared;
pub(crate) use phones::{commonest_phones, corpus_of_pair, phone_counts};
pub use preset::Preset;
pub use shares::ShareMeasure;
pub use site::SiteMeasure;
pub use spoken::{SpokenItem, SpokenMeasure};
pub(crate) use transcribers::{Counterpart, Transcribers, counterparts, merged, one_sided_symbols};
pub use transport::Transport;
pub(crate) use user_costs::{CostTable, GAP};
pub use word_pair::WordPair;
