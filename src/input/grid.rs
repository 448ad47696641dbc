//! Rows of cells, as spans of one buffer. Every format becomes a grid, so each layout of table has one reader.

use serde::{Deserialize, Serialize};

use super::{cell_text::trimmed, error::ErrorKind, limits::Limit, size_checks::check_written_cells};

/// Empty rows and comments are not among its rows.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Grid {
    /// Each cell's text, followed by one byte that belongs to no cell.
    text: String,
    /// Where each cell starts, and where the next would.
    starts: Vec<u32>,
    rows: Vec<Row>,
    comments: Vec<Row>,
    /// The first cell of the row that is being built.
    open_row: u32,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Row {
    first: u32,
    width: u32,
    line: u32,
}

impl Default for Grid {
    fn default() -> Self {
        Self::over(String::new(), 0)
    }
}

impl Grid {
    /// A grid whose cells are in `text` already, to be marked with [`Self::end_cell`].
    pub(crate) fn over(text: String, cells: usize) -> Self {
        let mut starts = Vec::with_capacity(cells + 1);
        starts.push(0);
        Self { text, starts, rows: Vec::new(), comments: Vec::new(), open_row: 0 }
    }

    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    /// Ends a cell at this offset, where the text has a separator.
    #[inline]
    pub(crate) fn end_cell(&mut self, separator: usize) {
        self.starts.push(separator as u32 + 1);
    }

    pub(crate) fn push_cell(&mut self, text: &str) {
        self.text.push_str(text);
        self.end_cell(self.text.len());
        self.text.push('\t');
    }

    /// Refuses to grow by this much if that would pass a limit.
    pub(crate) fn check_room(&self, cells: usize, bytes: usize) -> Result<(), ErrorKind> {
        check_written_cells(self.starts.len() as u64 + cells as u64)?;
        Limit::UnpackedBytes.check(self.text.len() as u64 + bytes as u64)
    }

    /// Ends a row of a table that the user laid out, which may be a comment.
    pub(crate) fn end_row(&mut self, line: u32) {
        self.end_row_if(true, line);
    }

    /// A row whose first cell was quoted is no comment, unless that is its only one.
    pub(crate) fn end_row_if(&mut self, is_bare: bool, line: u32) {
        let row = self.take_row(line);
        let is_empty_from = |start| (start..row.width as usize).all(|column| self.cell_of(row, column).is_empty());
        // A lone `#` above a column of numbers is a header.
        let is_comment = match self.cell_of(row, 0) {
            "#" => is_empty_from(1) || !self.rows.is_empty(),
            first => first.starts_with('#') && first != "#N/A" || first.starts_with("```"),
        };
        if is_comment && (is_bare || is_empty_from(1)) && !self.starts_with_name(row) {
            self.comments.push(row);
        } else if !is_empty_from(0) {
            self.rows.push(row);
        }
    }

    /// Whether a row starts with a name that has a `#`: one that a matrix also has above it, or a number such as `#7`
    /// with cells beside it.
    fn starts_with_name(&self, row: Row) -> bool {
        let first = self.cell_of(row, 0);
        let is_number = first.strip_prefix('#').is_some_and(|digits| digits.parse::<u64>().is_ok());
        let is_above = |row| self.filled(row).any(|(column, header)| column > 0 && header == first);
        let has_cells = (1..row.width as usize).any(|column| !self.cell_of(row, column).is_empty());
        has_cells && (is_number || (0..self.height().min(3)).any(is_above))
    }

    /// Ends a row that comes from another format, and is never a comment.
    pub(crate) fn end_data_row(&mut self, line: u32) {
        let row = self.take_row(line);
        self.rows.push(row);
    }

    /// Adds a row that comes from another format, and is never a comment.
    pub(crate) fn push_row(&mut self, line: u32, cells: &[&str]) -> Result<(), ErrorKind> {
        self.check_room(cells.len(), cells.iter().map(|cell| cell.len()).sum())?;
        cells.iter().for_each(|cell| self.push_cell(cell));
        self.end_data_row(line);
        Ok(())
    }

    /// A copy in which each cell has the text of the row that `source` gives for its row and column, in reading order.
    pub(crate) fn copied_from_rows(&self, mut source: impl FnMut(usize, usize) -> usize) -> Result<Self, ErrorKind> {
        let mut copy = Self::default();
        for &comment in &self.comments {
            (0..comment.width as usize).for_each(|column| copy.push_cell(self.cell_of(comment, column)));
            let row = copy.take_row(comment.line);
            copy.comments.push(row);
        }
        for row in 0..self.height() {
            let cells: Vec<&str> = (0..self.width(row)).map(|column| self.cell(source(row, column), column)).collect();
            copy.push_row(self.line(row), &cells)?;
        }
        Ok(copy)
    }

    fn take_row(&mut self, line: u32) -> Row {
        let end = self.starts.len() as u32 - 1;
        let first = std::mem::replace(&mut self.open_row, end);
        Row { first, width: end - first, line }
    }

    pub(crate) fn height(&self) -> usize {
        self.rows.len()
    }

    pub(crate) fn width(&self, row: usize) -> usize {
        self.rows[row].width as usize
    }

    /// The row's number in its file.
    pub(crate) fn line(&self, row: usize) -> u32 {
        self.rows[row].line
    }

    /// Whether the row is the first, or has an empty row or a comment above it.
    pub(crate) fn follows_gap(&self, row: usize) -> bool {
        row == 0 || self.line(row) > self.line(row - 1) + 1
    }

    /// Without spaces around it, and empty beyond the end of a short row.
    #[inline]
    pub(crate) fn cell(&self, row: usize, column: usize) -> &str {
        self.cell_of(self.rows[row], column)
    }

    /// The column and text of each cell of a row that is not empty.
    pub(crate) fn filled(&self, row: usize) -> impl DoubleEndedIterator<Item = (usize, &str)> + Clone {
        (0..self.width(row)).map(move |column| (column, self.cell(row, column))).filter(|cell| !cell.1.is_empty())
    }

    /// Each comment's line, its first cell without the `#`, and its number of filled cells.
    pub(crate) fn comments(&self) -> impl Iterator<Item = (u32, &str, usize)> {
        self.comments.iter().map(|&row| {
            let filled = (0..row.width as usize).filter(|&column| !self.cell_of(row, column).is_empty()).count();
            (row.line, self.cell_of(row, 0).trim_start_matches('#').trim(), filled)
        })
    }

    /// Where a cell lies in [`Self::text`], with any spaces around it.
    #[inline]
    pub(crate) fn byte_range(&self, row: usize, column: usize) -> std::ops::Range<usize> {
        self.byte_range_in(self.rows[row], column)
    }

    #[inline]
    fn byte_range_in(&self, row: Row, column: usize) -> std::ops::Range<usize> {
        if column >= row.width as usize {
            return 0..0;
        }
        let index = row.first as usize + column;
        self.starts[index] as usize..self.starts[index + 1] as usize - 1
    }

    #[inline]
    fn cell_of(&self, row: Row, column: usize) -> &str {
        trimmed(&self.text[self.byte_range_in(row, column)])
    }
}
