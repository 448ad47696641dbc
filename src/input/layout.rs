//! Where a table lies on its sheet: below titles, above notes, and between empty columns.

use std::{ops::Range, sync::Arc};

use hashbrown::HashMap;

use super::{
    cells::{is_filled, is_label, share},
    finding::{Finding, Location, kinds},
    formats::{Drawing, Sheet},
    grid::Grid,
    headers::{HeaderMeaning, meaning},
    limits::SHEETS,
    names::excerpt,
    numbers::number,
    place::Place,
};

/// Titles and the header are looked for in this many rows.
const TOP: usize = 40;

#[derive(Clone, Debug)]
pub(crate) struct Header {
    pub column: usize,
    pub text: String,
    pub meaning: Option<(HeaderMeaning, usize)>,
}

impl Header {
    pub(crate) fn means(&self, meanings: &[HeaderMeaning]) -> bool {
        self.meaning.is_some_and(|own| meanings.contains(&own.0))
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Layout {
    pub sheet: Arc<Sheet>,
    /// The first row of the table. In a table without a header, it is data.
    pub header_row: usize,
    /// One for each column that has anything in it.
    pub headers: Vec<Header>,
    pub body: Range<usize>,
    /// The sheet's polygons and lines in degrees, once it has been described.
    pub drawing: Arc<Drawing>,
    /// Present from then on if its coordinates are not degrees.
    pub converted: Option<Arc<Converted>>,
}

/// The places of a table whose coordinates are in a grid.
#[derive(Debug, Default)]
pub(crate) struct Converted {
    /// The grid's name. Without it there are no places.
    pub grid: Option<String>,
    pub place_of_row: HashMap<usize, Place>,
}

impl Layout {
    /// `terms` has the meanings that CLDF metadata gives to headers.
    pub(crate) fn new(sheet: Arc<Sheet>, terms: &[(String, String)]) -> Self {
        let header_row = if sheet.sheet_role.is_some() { 0 } else { header_row(&sheet.grid) };
        Self::under(sheet, header_row, terms)
    }

    /// The same sheet with another row as its header.
    pub(crate) fn with_header_row(&self, row: usize) -> Self {
        Self::under(self.sheet.clone(), row, &[])
    }

    fn under(sheet: Arc<Sheet>, header_row: usize, terms: &[(String, String)]) -> Self {
        let grid = &sheet.grid;
        let end = if sheet.sheet_role.is_some() { grid.height() } else { end_of_body(grid, header_row) };
        let body = (header_row + 1).min(end)..end;
        let columns = used_columns(grid, header_row..end);
        let shift = usize::from(sheet.sheet_role.is_none() && lacks_corner(grid, header_row, &columns, body.clone()));
        let header = |column: usize| {
            let text = column.checked_sub(shift).map_or("", |column| grid.cell(header_row, column));
            let term = terms.iter().find(|term| term.0 == text).and_then(|term| meaning(&term.1));
            Header { column, text: text.into(), meaning: term.or_else(|| meaning(text)) }
        };
        // This many are enough to show that a table is too wide.
        let headers = columns.into_iter().take(2 * SHEETS).map(header).collect();
        Self { sheet, header_row, headers, body, drawing: Arc::default(), converted: None }
    }

    /// The layout of a table of numbers: without columns of remarks, and with the names of the rows first.
    pub(crate) fn of_numbers(&self) -> Self {
        let mut layout = self.clone();
        if self.sheet.sheet_role.is_none() {
            layout.headers.retain(|header| !header.means(&[HeaderMeaning::Remarks]));
            let has_numbers = |header: &Header| self.share([header], |text| number(text).is_some()) > 0.3;
            let is_names = |header: &Header| {
                (header.text.is_empty() || header.means(&[HeaderMeaning::Site])) && self.share([header], is_label) > 0.8
            };
            if layout.headers.first().is_some_and(has_numbers)
                && let Some(names) = layout.headers.iter().position(is_names)
            {
                layout.headers[..=names].rotate_right(1);
            }
        }
        layout
    }

    /// The cells of the whole sheet.
    pub(crate) fn grid(&self) -> &Grid {
        &self.sheet.grid
    }

    /// The rows of a table that has no header.
    pub(crate) fn all_rows(&self) -> Range<usize> {
        self.header_row..self.body.end
    }

    /// The column that best fits the first of these meanings that any has.
    pub(crate) fn find(&self, meanings: &[HeaderMeaning]) -> Option<&Header> {
        let best = |wanted: &HeaderMeaning| {
            let fitting = self.headers.iter().filter(|header| header.means(&[*wanted]));
            fitting.min_by_key(|header| header.meaning.map(|own| own.1))
        };
        meanings.iter().find_map(best)
    }

    pub(crate) fn column<'a>(&'a self, header: &Header) -> impl Iterator<Item = &'a str> + Clone + use<'a> {
        let column = header.column;
        self.body.clone().map(move |row| self.grid().cell(row, column))
    }

    /// Reports a row that lacks its name in this column, by what else it has.
    pub(crate) fn nameless(&self, row: usize, column: usize) -> Finding {
        let content = self.grid().filled(row).map(|cell| cell.1).collect::<Vec<_>>().join(" ");
        Finding::new(&kinds::NAMELESS, excerpt(&content), vec![Location::File(self.sheet.at(row, column))])
    }

    /// The share of the cells under these headers that pass a test, from a sample without the missing ones.
    pub(crate) fn share<'a>(&self, headers: impl IntoIterator<Item = &'a Header>, test: fn(&str) -> bool) -> f64 {
        self.share_in(&headers.into_iter().map(|header| header.column).collect::<Vec<_>>(), test)
    }

    fn share_in(&self, columns: &[usize], test: fn(&str) -> bool) -> f64 {
        let cells_of = |row: usize| {
            spread(columns.len(), 16).map(move |index| self.grid().cell(self.body.start + row, columns[index]))
        };
        share(spread(self.body.len(), 32).flat_map(cells_of).filter(|text| is_filled(text)), test)
    }
}

/// At most `most` indices, evenly spread below `count`.
pub(crate) fn spread(count: usize, most: usize) -> impl Iterator<Item = usize> + Clone {
    let taken = count.min(most);
    (0..taken).map(move |index| (index as u64 * count as u64 / taken as u64) as usize)
}

/// The rows between the header of a table that the user laid out and the notes below it.
pub(super) fn body_of(grid: &Grid) -> Range<usize> {
    let header_row = header_row(grid);
    let end = end_of_body(grid, header_row);
    (header_row + 1).min(end)..end
}

/// A title has fewer cells than the rows below it, and no known headers.
fn header_row(grid: &Grid) -> usize {
    let top = 0..grid.height().min(TOP);
    let filled: Vec<usize> = top.clone().map(|row| grid.filled(row).take(SHEETS).count()).collect();
    let starts: Vec<usize> = top.clone().map(|row| grid.filled(row).next().map_or(0, |cell| cell.0)).collect();
    let mut sorted = filled.clone();
    sorted.sort_unstable();
    let usual = sorted.get(sorted.len() * 2 / 3).copied().unwrap_or(0);
    let left = starts.iter().copied().min();
    let is_indented = |row: usize| Some(starts[row]) > left;
    let has_corner = |row: usize| {
        is_indented(row)
            || meaning(grid.cell(row, starts[row]))
                .is_some_and(|own| matches!(own.0, HeaderMeaning::Site | HeaderMeaning::Variety))
    };
    let is_wide_enough = |row: usize| {
        let cells = filled[row] + usize::from(is_indented(row));
        let is_lone = cells == 1 && sorted.last() > Some(&1);
        let lacks_corner =
            cells + 1 == usual && row + 1 < top.end && !grid.follows_gap(row + 1) && !has_corner(row + 1);
        !is_lone && (cells * 4 >= usual * 3 || lacks_corner || has_corner(row) && cells * 2 >= usual)
    };
    let first = top.clone().find(|&row| is_wide_enough(row)).unwrap_or(0);
    let names_columns = |row: &usize| {
        let known: Vec<HeaderMeaning> =
            grid.filled(*row).take(12).filter_map(|cell| Some(meaning(cell.1)?.0)).collect();
        let has = |meanings: &[HeaderMeaning]| known.iter().any(|own| meanings.contains(own));
        has(&[HeaderMeaning::Latitude])
            && has(&[HeaderMeaning::Longitude])
            && (*row <= first || filled[*row] >= filled[first])
            || has(&[HeaderMeaning::Site, HeaderMeaning::Variety])
                && has(&[HeaderMeaning::Item, HeaderMeaning::Gloss])
                && has(&[HeaderMeaning::Form, HeaderMeaning::Tokens])
    };
    // A title with a comma in it can be as wide as a narrow table, but then the row below it has the corner.
    let is_title =
        usual <= 4 && first + 2 < top.end && has_corner(first + 1) && !has_corner(first) && !has_corner(first + 2);
    top.take(first + 4).find(names_columns).unwrap_or(first + usize::from(is_title))
}

/// Notes below a table are rows of one cell, after an empty row or starting as a note does.
fn end_of_body(grid: &Grid, header_row: usize) -> usize {
    let is_lone = |row: &usize| grid.filled(*row).nth(1).is_none();
    if grid.height() == 0 || is_lone(&header_row) && is_lone(&(header_row + 1).min(grid.height() - 1)) {
        return grid.height();
    }
    let is_note = |row: &usize| grid.follows_gap(*row) || grid.filled(*row).any(|cell| cell.1.contains(": "));
    (header_row + 2..grid.height()).rev().take(TOP).take_while(is_lone).filter(is_note).last().unwrap_or(grid.height())
}

fn used_columns(grid: &Grid, rows: Range<usize>) -> Vec<usize> {
    let mut is_used: Vec<bool> = Vec::new();
    let mut used = 0;
    for row in rows {
        is_used.resize(is_used.len().max(grid.width(row)), false);
        if used < is_used.len() {
            for (column, is_used) in is_used.iter_mut().enumerate().take(grid.width(row)) {
                if !*is_used && !grid.cell(row, column).is_empty() {
                    (*is_used, used) = (true, used + 1);
                }
            }
        }
    }
    (0..is_used.len()).filter(|&column| is_used[column]).take(2 * SHEETS).collect()
}

/// R writes no header above the names of rows, and pasting can lose the tab before the first header.
fn lacks_corner(grid: &Grid, header_row: usize, columns: &[usize], body: Range<usize>) -> bool {
    let Some(&last) = columns.last().filter(|&&last| last > 1 && !body.is_empty()) else { return false };
    let corner = grid.cell(header_row, 0);
    let is_named = meaning(corner).is_some_and(|own| {
        matches!(
            own.0,
            HeaderMeaning::Site
                | HeaderMeaning::Variety
                | HeaderMeaning::Item
                | HeaderMeaning::Gloss
                | HeaderMeaning::Segment
        )
    });
    let sample = || body.clone().take(TOP);
    let reaching = sample().filter(|&row| grid.width(row) > last).count();
    let is_one_short = grid.width(header_row) == last && !corner.is_empty() && reaching * 10 >= sample().len() * 9;
    let is_numbered = || sample().all(|row| number(grid.cell(row, 0)).is_some());
    is_one_short && (!is_named || is_numbered())
}
