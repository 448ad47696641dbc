//! Why files cannot be used.

use serde::{Deserialize, Serialize};

use super::{
    choices::{Axis, DecimalMark, Edits, Order, Reading},
    finding::Position,
    format_error::FormatErrorKind,
    gis_error::GisErrorKind,
    limits::Limit,
    names::excerpt,
    question::Question,
    text::{errors as text, questions},
};
use crate::{
    error::{Cause, Error, Remedy, remedy},
    language::{Language, few_of},
};

/// Why files cannot be used, and where in them that shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct InputError {
    /// Its file is empty if the error concerns all files.
    pub position: Position,
    /// What is wrong there.
    pub kind: ErrorKind,
}

/// What can be wrong with files. A text in a variant is the offending cell, unless it says otherwise.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ErrorKind {
    /// The limit, and the value that exceeds it.
    TooLarge(Limit, u64),
    /// The file has no data at all.
    Empty,
    /// With the name of the encoding that was tried.
    NotText(String),
    /// The user named an encoding that does not exist.
    UnknownEncoding(String),
    /// A format that is known and not read, such as PDF.
    OtherFormat(String),
    /// The format, and what its parser says.
    Damaged(String, String),
    /// No table of a known layout was found.
    NotUnderstood,
    /// A table of numbers has other names on its rows than on its columns.
    NotSquare,
    /// A line belongs to no site and item.
    UnexpectedLine(String),
    /// A setting names a column that the table lacks.
    NoSuchColumn(String),
    /// A setting names a row that the table lacks.
    NoSuchRow(String),
    /// The first names along each axis.
    WhichAxis {
        /// Those that start the rows.
        rows: Vec<String>,
        /// Those above the columns.
        columns: Vec<String>,
    },
    /// The first pair of coordinates.
    WhichOrder(String, String),
    /// A text is no position in degrees.
    NoCoordinates(String),
    /// A table of numbers has a text.
    NotANumber(String),
    /// A point or comma could separate decimals or thousands.
    AmbiguousNumber(String),
    /// A matrix has a number below zero.
    NegativeDistance(String),
    /// The diagonal fits neither distances nor similarities.
    Diagonal(String),
    /// A matrix has two different numbers for one pair.
    Asymmetric {
        /// The names of the pair.
        sites: [String; 2],
        /// From the first to the second and back, as they are written.
        values: [String; 2],
    },
    /// A pair, and the sites without which no distance is lacking.
    NoDistance {
        /// The first pair that lacks a distance.
        sites: [String; 2],
        /// A small set, which need not be the smallest.
        leave_out: Vec<String>,
    },
    /// A matrix has more or fewer distances than its stated size calls for.
    WrongCount {
        /// In the file.
        found: u64,
        /// For the stated size.
        expected: u64,
    },
    /// Word lists without names of items differ in length.
    UnevenLists {
        /// The forms in this list.
        found: usize,
        /// The forms in the first list.
        expected: usize,
    },
    /// Most responses of a long table lack their site or their item.
    MostlyNameless,
    /// This name has two rows.
    Repeated(String),
    /// There are places, groups or segments, but no transcriptions or distances.
    OnlyAttachments,
    /// The table has names, but all its cells are empty.
    NoForms,
    /// A table of numbers has a measurement where a site or an item should be named.
    NumbersAsNames(String),
    /// The new name of this site is empty.
    EmptyName(String),
    /// Another site has this new name already.
    NameTaken(String),
    /// Every site or every item is left out.
    NothingLeft,
    /// What can only be wrong in one format.
    Format(FormatErrorKind),
    /// What can only be wrong in a shapefile, or with a grid.
    Gis(GisErrorKind),
    /// The files can be read once the user has chosen.
    Question(Question),
}

impl From<Question> for ErrorKind {
    fn from(question: Question) -> Self {
        Self::Question(question)
    }
}

impl From<FormatErrorKind> for ErrorKind {
    fn from(error_kind: FormatErrorKind) -> Self {
        Self::Format(error_kind)
    }
}

impl From<GisErrorKind> for ErrorKind {
    fn from(error_kind: GisErrorKind) -> Self {
        Self::Gis(error_kind)
    }
}

impl ErrorKind {
    /// The error of this kind at a position in a file.
    pub fn at(self, position: Position) -> Error {
        InputError { position, kind: self }.into()
    }

    pub(crate) fn in_file(self, name: &str) -> Error {
        self.at(Position::file(name))
    }

    pub(super) fn on_line(self, name: &str, line: u32) -> Error {
        self.at(Position { file: name.into(), row: Some(line), column: None })
    }

    pub(super) fn damaged(format: &str, cause: &dyn std::fmt::Display) -> Self {
        Self::Damaged(format.into(), excerpt(&cause.to_string()))
    }

    fn worded(&self, language: Language) -> String {
        match self {
            Self::TooLarge(limit, value) => text::too_large(language, *limit, *value),
            Self::Empty => text::empty(language),
            Self::NotText(encoding) => text::not_text(language, encoding),
            Self::UnknownEncoding(label) => text::unknown_encoding(language, label),
            Self::OtherFormat(format) => text::other_format(language, format),
            Self::Damaged(format, cause) => text::damaged(language, format, cause),
            Self::NotUnderstood => text::not_understood(language),
            Self::NotSquare => text::not_square(language),
            Self::UnexpectedLine(text) => text::unexpected_line(language, text),
            Self::NoSuchColumn(header) => text::no_such_column(language, header),
            Self::NoSuchRow(name) => text::no_such_row(language, name),
            Self::WhichAxis { rows, columns } => {
                text::which_axis(language, &few_of(language, rows, 3), &few_of(language, columns, 3))
            }
            Self::WhichOrder(first, second) => text::which_order(language, first, second),
            Self::NoCoordinates(text) => text::no_coordinates(language, text),
            Self::NotANumber(text) => text::not_a_number(language, text),
            Self::AmbiguousNumber(text) => text::ambiguous_number(language, text),
            Self::NegativeDistance(text) => text::negative_distance(language, text),
            Self::Diagonal(text) => text::diagonal(language, text),
            Self::Asymmetric { sites: [a, b], values: [there, back] } => text::asymmetric(language, a, b, there, back),
            Self::NoDistance { sites: [a, b], .. } => text::no_distance(language, a, b),
            Self::WrongCount { found, expected } => text::wrong_count(language, *found, *expected),
            Self::UnevenLists { found, expected } => text::uneven_lists(language, *found, *expected),
            Self::MostlyNameless => text::mostly_nameless(language),
            Self::Repeated(name) => text::repeated(language, name),
            Self::OnlyAttachments => text::only_attachments(language),
            Self::NumbersAsNames(text) => text::numbers_as_names(language, text),
            Self::NoForms => text::no_forms(language),
            Self::EmptyName(site) => text::empty_name(language, site),
            Self::NameTaken(name) => text::name_taken(language, name),
            Self::NothingLeft => text::nothing_left(language),
            Self::Format(error_kind) => error_kind.worded(language),
            Self::Gis(error_kind) => error_kind.worded(language),
            Self::Question(question) => questions::worded(language, question),
        }
    }
}

impl Cause for InputError {
    fn message(&self, language: Language) -> String {
        let cause = self.kind.worded(language);
        if self.position.file.is_empty() { cause } else { format!("{}: {cause}", self.position.worded(language)) }
    }

    fn remedies(&self, language: Language) -> Vec<Remedy> {
        match &self.kind {
            ErrorKind::NotText(_) => ["windows-1252", "macintosh", "utf-16le"]
                .map(|name| remedy!(text::read_as_encoding(language, name), Reading { encoding: Some(name.into()) }))
                .into(),
            ErrorKind::WhichAxis { rows, columns } => [(rows, Axis::Rows), (columns, Axis::Columns)]
                .map(|(names, axis)| {
                    remedy!(text::sites_are(language, &few_of(language, names, 3)), Reading { sites: Some(axis) })
                })
                .into(),
            ErrorKind::WhichOrder(first, second) => [(first, Order::LatitudeFirst), (second, Order::LongitudeFirst)]
                .map(|(value, order)| remedy!(text::latitude_is(language, value), Reading { coordinates: Some(order) }))
                .into(),
            ErrorKind::AmbiguousNumber(_) => vec![
                remedy!(text::decimal_point(language), Reading { decimal_mark: Some(DecimalMark::Point) }),
                remedy!(text::decimal_comma(language), Reading { decimal_mark: Some(DecimalMark::Comma) }),
            ],
            ErrorKind::Asymmetric { .. } => vec![remedy!(text::take_the_mean(language), Reading { symmetrise: true })],
            ErrorKind::NoDistance { leave_out, .. } => {
                let label = text::leave_out(language, &few_of(language, leave_out, 5));
                vec![remedy!(label, Edits { leave_out: leave_out.clone() })]
            }
            ErrorKind::Format(error_kind) => error_kind.remedies(language),
            ErrorKind::Gis(error_kind) => error_kind.remedies(language, &self.position.file),
            ErrorKind::Question(question) => questions::answers(language, question, &self.position.file),
            _ => Vec::new(),
        }
    }
}
