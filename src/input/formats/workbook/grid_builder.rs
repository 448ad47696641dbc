//! Puts the cells of a workbook, which arrive row by row, into grids.

use std::mem::take;

use calamine::{CellErrorType, Data};

use super::{
    markup::{CellIndex, CellWarning, Markup, Merge},
    worksheet::Worksheet,
};
use crate::input::{
    error::ErrorKind,
    limits::{Limit, SHEETS},
    names::excerpt,
    size_checks::check_written_cells,
};

/// The limits hold for all sheets together.
#[derive(Default)]
pub(crate) struct GridBuilder {
    /// Those that are finished and not empty.
    pub sheets: Vec<Worksheet>,
    sheet: Worksheet,
    /// Its merges are those that have not started yet, the topmost last.
    markup: Markup,
    /// The merges that reach the open row, each with its text.
    open_merges: Vec<(Merge, String)>,
    row: u32,
    cells_of_row: Vec<String>,
    cell_count: u64,
    byte_count: u64,
}

impl GridBuilder {
    /// Takes the markup of the sheet whose cells come next.
    pub(crate) fn start_sheet(&mut self, mut markup: Markup) {
        markup.merges.sort_by_key(|merge| std::cmp::Reverse(merge.first));
        self.open_merges.clear();
        for (cell, formula) in &markup.empty_formulas {
            self.warn(*cell, CellWarning::EmptyFormula, formula);
        }
        self.markup = markup;
    }

    fn warn(&mut self, cell: CellIndex, warning: CellWarning, text: &str) {
        if self.sheet.warnings.len() < SHEETS {
            self.sheet.warnings.push((cell, warning, excerpt(text)));
        }
    }

    /// Adds a cell to the right of the last, or below it.
    pub(crate) fn put(&mut self, cell: CellIndex, value: &Data) -> Result<(), ErrorKind> {
        let text = self.text(cell, value);
        if text.is_empty() {
            return Ok(());
        }
        let (row, column) = cell;
        if row != self.row {
            self.end_row()?;
            self.row = row;
        }
        self.set(column, text)
    }

    fn text(&mut self, cell: CellIndex, value: &Data) -> String {
        let plain = match value {
            _ if self.markup.empty_formulas.contains_key(&cell) => return String::new(),
            Data::Error(error) if *error != CellErrorType::NA => {
                self.warn(cell, CellWarning::EmptyFormula, &error.to_string());
                return String::new();
            }
            // As a date, so that a form that the spreadsheet took for one can be recognised.
            Data::DateTime(moment) if (0.0..3e6).contains(&moment.as_f64()) => {
                let (year, month, day, ..) = moment.to_ymd_hms_milli();
                format!("{year}-{month:02}-{day:02}")
            }
            value => value.to_string(),
        };
        let Some(formatted) = self.markup.formatted.remove(&cell) else { return plain };
        let (text, warnings) = formatted.read(plain);
        for (warning, about) in warnings {
            self.warn(cell, warning, &about);
        }
        text
    }

    fn set(&mut self, column: u32, text: String) -> Result<(), ErrorKind> {
        let width = self.cells_of_row.len().max(column as usize + 1);
        self.cell_count += (width - self.cells_of_row.len()).max(1) as u64;
        self.byte_count += text.len() as u64;
        check_written_cells(self.cell_count)?;
        Limit::UnpackedBytes.check(self.byte_count)?;
        self.cells_of_row.resize(width, String::new());
        self.cells_of_row[column as usize] = text;
        Ok(())
    }

    /// Opens the merges that start in this row. One that is all there is in its row is a title, and stays one cell.
    fn open_merges(&mut self) {
        let is_alone = self.cells_of_row.iter().filter(|text| !text.is_empty()).count() == 1;
        let is_alone = is_alone && self.open_merges.is_empty();
        while let Some(merge) = self.markup.merges.pop_if(|merge| merge.first.0 <= self.row) {
            let is_title = is_alone && merge.last.1 > merge.first.1;
            let text = self.cells_of_row.get(merge.first.1 as usize).filter(|text| !text.is_empty());
            if let Some(text) = text.filter(|_| merge.first.0 == self.row && !is_title) {
                self.open_merges.push((merge, text.clone()));
            }
        }
    }

    fn end_row(&mut self) -> Result<(), ErrorKind> {
        if self.cells_of_row.is_empty() {
            return Ok(());
        }
        self.open_merges.retain(|(merge, _)| merge.last.0 >= self.row);
        self.open_merges();
        let merges = take(&mut self.open_merges);
        for (merge, text) in &merges {
            (merge.first.1..=merge.last.1).try_for_each(|column| self.set(column, text.clone()))?;
        }
        self.open_merges = merges;
        self.cells_of_row.drain(..).for_each(|text| self.sheet.grid.push_cell(&text));
        self.sheet.grid.end_row(self.row.saturating_add(1));
        Ok(())
    }

    /// Keeps the sheet if it has anything in it.
    pub(crate) fn end_sheet(&mut self, title: String) -> Result<(), ErrorKind> {
        self.end_row()?;
        let sheet = Worksheet { title, ..take(&mut self.sheet) };
        if sheet.grid.height() > 0 {
            self.sheets.push(sheet);
        }
        Ok(())
    }
}
