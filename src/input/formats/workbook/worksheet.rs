//! One sheet of a workbook, as the format worker hands it over.

use serde::{Deserialize, Serialize};

use super::markup::{CellIndex, CellWarning};
use crate::input::{
    finding::{Finding, Location, Position},
    format_error::{EMPTY_FORMULA, PLAIN_SUPERSCRIPT, STRUCK_TEXT},
    formats::sheet::Sheet,
    grid::Grid,
};

/// One sheet of a workbook.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Worksheet {
    /// As its tab shows it.
    pub(super) title: String,
    /// Its cells.
    pub grid: Grid,
    /// Each with its cell and the text that it is about.
    pub(super) warnings: Vec<(CellIndex, CellWarning, String)>,
}

impl Worksheet {
    /// It is named after its title too if the workbook at `path` has other sheets.
    pub(crate) fn into_sheet(self, path: &str, has_others: bool) -> Sheet {
        let mut sheet = Sheet { format: "xlsx/ods", grid: self.grid, ..Sheet::default() }.named(path);
        if has_others {
            sheet.name = format!("{path}/{}", self.title);
            sheet.stem = self.title;
        }
        for ((row, column), warning, text) in self.warnings {
            let kind = match warning {
                CellWarning::Struck => &STRUCK_TEXT,
                CellWarning::EmptyFormula => &EMPTY_FORMULA,
                CellWarning::PlainSuperscript => &PLAIN_SUPERSCRIPT,
            };
            let position = Position { file: sheet.name.clone(), row: Some(row + 1), column: Some(column + 1) };
            sheet.findings.push(Finding::new(kind, text, vec![Location::File(position)]));
        }
        sheet
    }
}
