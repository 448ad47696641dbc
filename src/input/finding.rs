//! Something doubtful in the data, which does not stop the analysis.

use serde::{Deserialize, Serialize};

use super::text::labels as text;
use crate::{
    error::Remedy,
    language::{Language, Phrase},
};

/// What findings are grouped by.
#[derive(Debug)]
pub struct FindingKind {
    /// The same in every language, such as `unknown-symbol`.
    pub name: &'static str,
    /// The heading of the group.
    pub title: Phrase,
    /// What was done about it, and what the user can do.
    pub(crate) advice: Phrase,
}

impl FindingKind {
    /// Whether it only says what was done with something, in a way that is nearly always right.
    pub(crate) fn is_note(&self) -> bool {
        const NOTES: [&str; 9] = [
            "dropped-note",
            "further-matrix",
            "no-answer",
            "not-measured",
            "place-without-site",
            "pooled-rows",
            "skipped-file",
            "skipped-row",
            "unmatched-name",
        ];
        NOTES.contains(&self.name)
    }
}

/// One doubt, with every location that it concerns.
#[derive(Clone, Debug)]
pub struct Finding {
    /// Findings of one kind share their title and advice.
    pub kind: &'static FindingKind,
    /// The offending symbol, name or text.
    pub text: String,
    /// More about it, already worded, such as a symbol's code point.
    pub detail: String,
    /// An entry among them stands for all cells that hold it.
    pub locations: Vec<Location>,
    /// The ways out that one click can take, already worded.
    pub remedies: Vec<Remedy>,
}

impl Finding {
    /// Without detail or remedies.
    pub fn new(kind: &'static FindingKind, text: impl Into<String>, locations: Vec<Location>) -> Self {
        Self { kind, text: text.into(), detail: String::new(), locations, remedies: Vec::new() }
    }

    /// Its text with its detail.
    pub fn heading(&self) -> String {
        if self.detail.is_empty() { self.text.clone() } else { format!("{} ({})", self.text, self.detail) }
    }
}

/// Where a finding is. Sites and items are indices into the data set, not into the active sites.
#[derive(Clone, Debug, PartialEq)]
pub enum Location {
    /// Every cell that holds this entry of the item.
    Entry {
        /// Index into the atlas's items.
        item: usize,
        /// Its number within that item.
        entry: u32,
    },
    /// All that one site has for one item.
    Cell {
        /// Index into the data set's sites.
        site: usize,
        /// Index into the atlas's items.
        item: usize,
    },
    /// All of one site, or its name.
    Site(usize),
    /// All of one item, or its name.
    Item(usize),
    /// A part of a file that belongs to no site or item.
    File(Position),
}

/// A place in a file, with rows and columns counted from 1 as an editor or spreadsheet counts them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Position {
    /// The name of the file or sheet.
    pub file: String,
    /// `None` for a whole column or file.
    pub row: Option<u32>,
    /// `None` for a whole row or file.
    pub column: Option<u32>,
}

impl Position {
    /// The file as a whole.
    pub fn file(name: &str) -> Self {
        Self { file: name.into(), row: None, column: None }
    }

    pub(crate) fn worded(&self, language: Language) -> String {
        match (self.row, self.column) {
            (Some(row), Some(column)) => text::at_cell(language, &self.file, row, column),
            (Some(row), None) => text::at_row(language, &self.file, row),
            (None, Some(column)) => text::at_column(language, &self.file, column),
            (None, None) => self.file.clone(),
        }
    }
}

macro_rules! kinds {
    ($($constant:ident = $name:literal, $title:ident, $advice:ident;)*) => {
        /// The kinds of finding about files, names and coverage.
        pub(crate) mod kinds {
            use crate::input::{finding::FindingKind, text::findings};

            $(pub(crate) static $constant: FindingKind =
                FindingKind { name: $name, title: findings::$title, advice: findings::$advice };)*
        }
    };
}

kinds! {
    SKIPPED_FILE = "skipped-file", skipped_file, skipped_file_advice;
    SKIPPED_ROW = "skipped-row", skipped_row, skipped_row_advice;
    NOT_MEASURED = "not-measured", not_measured, not_measured_advice;
    GUESSED_SITES = "guessed-sites", guessed_sites, guessed_sites_advice;
    FORMS_AS_NAMES = "forms-as-names", forms_as_names, forms_as_names_advice;
    NAMELESS = "nameless", nameless, nameless_advice;
    REPEATED_SITE = "repeated-site", repeated_site, repeated_site_advice;
    REPEATED_ITEM = "repeated-item", repeated_item, repeated_item_advice;
    REPEATED_LABEL = "repeated-label", repeated_site, repeated_label_advice;
    SIMILAR_NAMES = "similar-names", similar_names, similar_names_advice;
    OVERLAP = "overlap", overlap, overlap_advice;
    UNSHARED_SITE = "unshared-site", unshared_site, unshared_site_advice;
    OTHER_LABEL = "other-label", other_label, other_label_advice;
    BAD_COORDINATE = "bad-coordinate", bad_coordinate, bad_coordinate_advice;
    GUESSED_ORDER = "guessed-order", guessed_order, guessed_order_advice;
    REPEATED_PLACE = "repeated-place", repeated_place, repeated_place_advice;
    SITE_WITHOUT_PLACE = "site-without-place", site_without_place, site_without_place_advice;
    SITE_WITHOUT_GROUP = "site-without-group", site_without_group, site_without_group_advice;
    UNMATCHED_NAME = "unmatched-name", unmatched_name, unmatched_name_advice;
    SHIFTED_SITE = "shifted-site", shifted_site, shifted_site_advice;
    IDENTICAL_SITES = "identical-sites", identical_sites, identical_sites_advice;
    POOLED_ROWS = "pooled-rows", pooled_rows, pooled_rows_advice;
    MAYBE_RESPONDENTS = "maybe-respondents", maybe_respondents, maybe_respondents_advice;
    RESPONDENT_WITHOUT_PLACE = "respondent-without-place", respondent_without_place, respondent_without_place_advice;
    RESPONDENT_OUTSIDE = "respondent-outside", respondent_outside, respondent_outside_advice;
    SPEAKER_WITHOUT_VALUE = "speaker-without-value", speaker_without_value, speaker_without_value_advice;
    THIN_POOL = "thin-pool", thin_pool, thin_pool_advice;
    THIN_SITE = "thin-site", thin_site, thin_site_advice;
    THIN_ITEM = "thin-item", thin_item, thin_item_advice;
}
