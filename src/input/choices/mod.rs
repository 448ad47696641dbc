//! The settings of the reader, and the values that they take.

mod edits;

pub use edits::{Correction, Edits, Rename};
use serde::{Deserialize, Serialize};

use super::{
    roles::{CellKind, Role, RoleChoice, RowRole},
    speakers::choices::{Condition, PoolTo},
};
use crate::settings::{Choice, Value};

settings! {
    /// The user's word on what the reader would otherwise judge.
    pub struct Reading {
        /// The encoding of text files that are not Unicode, such as windows-1252
        encoding: Option<String> = None,
        /// Where the sites of a wide table are
        sites: Option<Axis> = None,
        /// NAME=ROLE, with the role site, item, form, tokens, count, speaker, attribute, coordinate or unused. NAME is a header or
        /// #NUMBER, and may follow FILE::
        column: Vec<RoleChoice<Role>> = Vec::new(),
        /// NAME=ROLE, with the role header, data, attribute or unused. NAME is the row's name or #NUMBER, and may follow
        /// FILE::
        row: Vec<RoleChoice<RowRole>> = Vec::new(),
        /// What the cells are
        kind: Option<CellKind> = None,
        /// What stands between several categories in a cell, besides a line break and a slash between spaces
        answer_separator: Option<AnswerSeparator> = None,
        /// Whether a number beside a category, as in huis (3), says how often it was given
        cell_counts: Option<CellCounts> = None,
        /// Whether categories that differ only in case or spacing are the same
        similar_labels: Option<SimilarLabels> = None,
        /// The tier of the TextGrids whose labels are the items
        tier: Option<String> = None,
        /// Do not match names across files where they differ by a province or a letter
        exact_names: bool = false,
        /// WRONG::RIGHT, to read two names in the files as one site
        same_site: Vec<Rename> = Vec::new(),
        /// WRONG::RIGHT, to read two names in the files as one item
        same_item: Vec<Rename> = Vec::new(),
        /// The header of the column that names the sites
        site_column: Option<String> = None,
        /// The header of a long table's column of items
        item_column: Option<String> = None,
        /// The header of a long table's column of forms or tokens
        form_column: Option<String> = None,
        /// The order of coordinates whose columns have no header
        coordinates: Option<Order> = None,
        /// The grid of coordinates that are not degrees: rd, lambert72, lambert2008, lv03, lv95, utm32n, any EPSG:CODE, a
        /// PROJ string, or none. It may follow FILE::
        crs: Vec<String> = Vec::new(),
        /// What the O in a longitude such as 3°41′O stands for
        letter_o: Option<LetterO> = None,
        /// What the numbers in a matrix are, if its diagonal does not show it
        matrix: Option<MatrixValues> = None,
        /// The decimal mark of a table in which 1,234 or 1.234 could be read in two ways
        decimal_mark: Option<DecimalMark> = None,
        /// Read what a wide table has under one name as variants of one site or item
        pool: bool = false,
        /// COLUMN=VALUE, to keep only the speakers who have that value, or one in a range such as 18..30. The column `file`
        /// holds the file's name without its ending
        r#where: Vec<Condition> = Vec::new(),
        /// Split each site into layers by this column about the speakers, or by `file`
        split_by: Option<String> = None,
        /// The layer from which change is measured: a value, or a range such as ..1960
        first: Option<String> = None,
        /// The layer to which change is measured, if there are more than two
        second: Option<String> = None,
        /// The layer that distances, tree and maps are about; without it, the first
        layer: Option<String> = None,
        /// Make the values of this column the sites, each with the answers of all its speakers
        pool_by: Option<String> = None,
        /// What respondents with coordinates of their own are pooled to; without it, that is judged
        pool_to: Option<PoolTo> = None,
        /// The side of a grid's cells, in kilometres; without it, one that fills most cells well
        grid_size: Option<f64> = None,
        /// Leave out sites that have fewer speakers than this
        least_speakers: u32 = 1,
        /// Take the mean where a matrix gives a pair of sites two different distances
        symmetrise: bool = false,
        /// FILE=ROLE, with the role wide, long, list, distances, further-matrix, places, groups, items, features, costs or
        /// nothing. Of several matrices, the first is analysed unless one is read as distances
        read_as: Vec<ReadAs> = Vec::new(),
    }
}

impl Reading {
    /// Whether only some speakers count, or they are pooled by a column.
    pub(crate) fn selects_speakers(&self) -> bool {
        self.speaker_columns().next().is_some() || self.least_speakers > 1 || self.pool_to.is_some()
    }

    /// The columns by which speakers are filtered, split or pooled.
    pub(crate) fn speaker_columns(&self) -> impl Iterator<Item = &String> {
        self.r#where.iter().map(|condition| &condition.column).chain(&self.split_by).chain(&self.pool_by)
    }

    /// The layers of one column mean nothing in another.
    pub(crate) fn split_anew(&mut self, column: Option<String>) {
        self.split_by = column;
        self.first = None;
        self.second = None;
        self.layer = None;
    }

    pub(crate) fn use_all_speakers(&mut self) {
        self.r#where.clear();
        self.split_anew(None);
        self.pool_by = None;
        self.pool_to = None;
        self.grid_size = None;
        self.least_speakers = 1;
    }

    /// Gives a column of such a sheet a role. Where only one column can have it, the earlier choice goes.
    pub(crate) fn choose_column(&mut self, choice: RoleChoice<Role>, sheet_role: SheetRole) {
        let is_name = |role| matches!(role, Role::Site | Role::Item);
        let is_form = |role| matches!(role, Role::Form | Role::Tokens);
        let is_rival = |role: Role| match sheet_role {
            SheetRole::Wide => is_name(role) && is_name(choice.role),
            _ => role == choice.role && is_name(role) || is_form(role) && is_form(choice.role),
        };
        self.column
            .retain(|earlier| earlier.sheet != choice.sheet || earlier.name != choice.name && !is_rival(earlier.role));
        if sheet_role.has_forms() && is_name(choice.role) {
            self.sites = None;
        }
        match choice.role {
            Role::Site => self.site_column = None,
            Role::Item => self.item_column = None,
            Role::Form | Role::Tokens if sheet_role != SheetRole::Wide => self.form_column = None,
            _ => {}
        }
        self.column.push(choice);
    }

    /// Gives a row a role. A table has one header.
    pub(crate) fn choose_row(&mut self, choice: RoleChoice<RowRole>) {
        let is_rival = |role| role == RowRole::Header && choice.role == RowRole::Header;
        self.row
            .retain(|earlier| earlier.sheet != choice.sheet || earlier.name != choice.name && !is_rival(earlier.role));
        self.row.push(choice);
    }
}

choice! {
    /// The direction in which a table has its sites.
    pub enum Axis {
        #[default]
        Rows = "rows",
        Columns = "columns",
    }
}

choice! {
    /// What stands between the answers of one cell.
    pub enum AnswerSeparator {
        #[default]
        Slash = "slash",
        Tilde = "tilde",
        Bar = "bar",
        Semicolon = "semicolon",
        Comma = "comma",
        /// Each cell is one answer, whatever it has in it.
        None = "none",
    }
}

impl AnswerSeparator {
    /// As it is written in a cell.
    pub(crate) fn sign(self) -> &'static str {
        match self {
            Self::Slash => "/",
            Self::Tilde => " ~ ",
            Self::Bar => "|",
            Self::Semicolon => ";",
            Self::Comma => ",",
            Self::None => "",
        }
    }
}

choice! {
    /// Whether a number beside an answer is its count.
    pub enum CellCounts {
        #[default]
        Yes = "yes",
        No = "no",
    }
}

choice! {
    /// What labels are that differ only in case or spacing.
    pub enum SimilarLabels {
        #[default]
        Same = "same",
        Different = "different",
    }
}

choice! {
    /// Which number of a position comes first, where no header says it.
    pub enum Order {
        #[default]
        LatitudeFirst = "latitude-first",
        LongitudeFirst = "longitude-first",
    }
}

choice! {
    /// O stands for east in Dutch and German, and for west in the Romance languages.
    pub enum LetterO {
        #[default]
        East = "east",
        West = "west",
    }
}

choice! {
    /// What the numbers in a matrix are.
    pub enum MatrixValues {
        #[default]
        Distances = "distances",
        Similarities = "similarities",
    }
}

choice! {
    /// What separates the decimals in a table of numbers.
    pub enum DecimalMark {
        #[default]
        Point = "point",
        Comma = "comma",
    }
}

choice! {
    /// What a file or sheet holds, and how that is laid out.
    pub enum SheetRole {
        Wide = "wide",
        Long = "long",
        List = "list",
        Distances = "distances",
        FurtherMatrix = "further-matrix",
        Places = "places",
        Groups = "groups",
        Items = "items",
        Features = "features",
        Costs = "costs",
        #[default]
        Nothing = "nothing",
    }
}

impl SheetRole {
    pub(crate) fn has_forms(self) -> bool {
        matches!(self, Self::Wide | Self::Long | Self::List)
    }

    /// Whether it makes a data set, where sheets of other roles attach to one.
    pub(crate) fn is_content(self) -> bool {
        self.has_forms() || self == Self::Distances
    }
}

/// The user's choice of a sheet's role.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReadAs {
    pub(crate) sheet: String,
    /// It overrules what the content suggests.
    pub sheet_role: SheetRole,
}

impl Value for ReadAs {
    const PRIVATE: bool = true;

    fn read(texts: &[&str]) -> Option<Self> {
        let (sheet, sheet_role) = texts.last()?.rsplit_once('=')?;
        Some(Self { sheet: sheet.into(), sheet_role: SheetRole::read(&[sheet_role])? })
    }

    fn written(&self) -> Vec<String> {
        vec![format!("{}={}", self.sheet, self.sheet_role.name())]
    }
}
