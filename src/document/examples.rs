//! The data sets that are built in.

use super::{screen::ChangeTab, text};
use crate::{Document, input::SourceFile};

pub(crate) const TABLE_4: &str = "table4";
/// The name of the simulated transcriptions.
pub const SIMULATED: &str = "simulated";
pub(crate) const CATEGORIES: &str = "simulated-categories";
pub(crate) const CHANGE: &str = "simulated-change";
/// What `--example` and links accept.
pub const NAMES: [&str; 4] = [TABLE_4, SIMULATED, CATEGORIES, CHANGE];

pub(crate) const PLACES: &str = include_str!("../../assets/data/examples/places.tsv");
pub(crate) const TABLE_4_DISTANCES: &str = include_str!("../../assets/data/examples/table4.tsv");

/// The examples are about the twenty places of Nerbonne et al. (1996), which fall in four dialect areas.
fn at_twenty_places(name: &str, file: SourceFile) -> Document {
    let places = SourceFile::new("places.tsv", PLACES);
    let mut document = Document::new(vec![file, places]);
    document.example = Some(name.into());
    document.clustering.count = 4;
    document
}

/// The distances that the 1996 paper prints, which the page opens on.
pub fn table_4() -> Document {
    at_twenty_places(TABLE_4, SourceFile::new("table4.tsv", TABLE_4_DISTANCES))
}

/// The paper's hundred words, made from Standard Dutch by regional sound rules.
pub fn simulated() -> Document {
    at_twenty_places(
        SIMULATED,
        SourceFile::new("simulated.tsv", include_bytes!("../../assets/data/examples/simulated.tsv")),
    )
}

/// Two generations at those places, of which the younger has levelled towards Standard Dutch by chance.
pub fn simulated_change() -> Document {
    let table = include_bytes!("../../assets/data/examples/simulated-change.tsv");
    let mut document = at_twenty_places(CHANGE, SourceFile::new("simulated-change.tsv", table));
    document.reading.split_by = Some("generation".into());
    document.edits.reference = vec!["Standard Dutch".into()];
    document.route.view = ChangeTab::Convergence.into();
    document
}

/// The words that imagined speakers have for two dozen things.
pub fn categories() -> Document {
    let bytes = include_bytes!("../../assets/data/examples/simulated-categories.tsv");
    at_twenty_places(CATEGORIES, SourceFile::new("simulated-categories.tsv", bytes))
}

/// The example of one of the [`NAMES`].
pub fn named(name: &str) -> Option<Document> {
    match name {
        TABLE_4 => Some(table_4()),
        SIMULATED => Some(simulated()),
        CATEGORIES => Some(categories()),
        CHANGE => Some(simulated_change()),
        _ => None,
    }
}

/// A value of a column about the sites as figures show it. Only the examples' own groups have a translation.
pub(crate) fn group_name(document: &Document, value: &str) -> String {
    let is_built_in = document.example.as_deref().is_some_and(|name| NAMES.contains(&name));
    let areas = [text::lower_saxon, text::frisian, text::franconian, text::flemish];
    let area = areas.into_iter().find(|area| is_built_in && area(crate::Language::English) == value);
    area.map_or_else(|| value.into(), |area| area(document.language))
}
