//! Finds the shape of a matrix: square or triangular, with names above it, beside it, or both.

use crate::input::{
    choices::SheetRole,
    layout::Layout,
    limits::SHEETS,
    missing::is_missing,
    names::{NameIndex, clean_name},
    numbers::number,
};

/// For each site its name, and the row and the column of the grid that have its distances.
#[derive(Default)]
pub(crate) struct Square {
    /// In the order of the rows.
    pub names: Vec<String>,
    /// A triangle without its diagonal may lack one.
    pub rows: Vec<Option<usize>>,
    /// A triangle without its diagonal may lack one.
    pub columns: Vec<Option<usize>>,
    /// Whether the diagonal counts as empty, whatever it has.
    pub(super) skips_diagonal: bool,
}

/// Whether a cell of a table of numbers says that it has none.
pub(crate) fn is_gap(text: &str) -> bool {
    is_missing(text) || ["NA", "NaN", "nan", "."].contains(&text)
}

/// Whether the text is one of the marks that people put where a site meets itself.
pub(super) fn is_diagonal_mark(text: &str) -> bool {
    matches!(text, "x" | "X" | "×") || text.chars().all(|letter| "-–—−*\\/•·.=".contains(letter))
}

pub(super) fn without_percent(text: &str) -> &str {
    text.strip_suffix('%').map_or(text, str::trim_end)
}

fn is_number_or_mark(text: &str) -> bool {
    number(without_percent(text)).is_some() || is_diagonal_mark(text)
}

/// Whether the table has numbers, and the same sites along both axes.
pub(crate) fn is_matrix(layout: &Layout) -> bool {
    let is_numeric = layout.share(layout.headers.iter().skip(1), is_number_or_mark) > 0.7;
    (is_numeric || layout.body.is_empty() && layout.headers.len() > 1) && Square::find(layout).is_some()
}

impl Square {
    /// `None` if the table is no matrix.
    pub(crate) fn find(layout: &Layout) -> Option<Self> {
        if layout.sheet.sheet_role == Some(SheetRole::Distances) {
            return Some(Self::from_matrix_format(layout));
        }
        if layout.body.len().max(layout.headers.len()) > SHEETS {
            return None;
        }
        let square =
            Self::named_twice(layout).or_else(|| Self::named_beside(layout)).or_else(|| Self::named_above(layout));
        square.filter(|square| square.names.len() > 1 || square.names.len() == 1 && square.has_diagonal(layout))
    }

    /// Of a file in a format for matrices, which has become a table with its names above and beside it.
    fn from_matrix_format(layout: &Layout) -> Self {
        let positions = 1..layout.grid().height();
        Self {
            names: positions.clone().map(|row| clean_name(layout.grid().cell(row, 0))).collect(),
            rows: positions.clone().map(Some).collect(),
            columns: positions.map(Some).collect(),
            skips_diagonal: false,
        }
    }

    /// Whether the diagonal is that of a matrix: empty or 0, or else 1 or 100 above lower, mirrored numbers.
    fn has_diagonal(&self, layout: &Layout) -> bool {
        let sites = 0..self.names.len();
        let value = |from, to| number(without_percent(self.cell(layout, from, to)));
        let is_zero = |site| {
            let text = self.cell(layout, site, site);
            is_gap(text) || is_diagonal_mark(text) || value(site, site) == Some(0.0)
        };
        let is_highest = |highest: f64| {
            let from_first = sites.clone().skip(1).map(|site| [value(0, site), value(site, 0)]);
            sites.len() > 2
                && sites.clone().all(|site| value(site, site) == Some(highest))
                && from_first.clone().all(|[there, back]| there.zip(back).is_none_or(|(there, back)| there == back))
                && from_first.flatten().flatten().any(|value| value > 0.0 && value < highest)
        };
        sites.clone().all(is_zero) || is_highest(1.0) || is_highest(100.0)
    }

    fn named_twice(layout: &Layout) -> Option<Self> {
        let (corner, headers) = layout.headers.split_first()?;
        let above: Vec<String> = headers.iter().map(|header| clean_name(&header.text)).collect();
        let beside: Vec<String> = layout.column(corner).map(clean_name).collect();
        let in_order = || Self {
            names: beside.clone(),
            rows: layout.body.clone().map(Some).collect(),
            columns: headers.iter().map(|header| Some(header.column)).collect(),
            skips_diagonal: false,
        };
        if above == beside {
            return Some(in_order());
        }
        let name_index = NameIndex::of_sites(&above);
        let found = name_index.matches(&beside);
        let shared = found.iter().flatten().count();
        let is_headed = corner.text.is_empty() || above.iter().any(|name| !name.is_empty() && number(name).is_none());
        if is_headed && above.len() == beside.len() && shared < above.len() && in_order().has_diagonal(layout) {
            return Some(in_order());
        }
        let has_repeats =
            name_index.names.len() < above.len() || NameIndex::of_sites(&beside).names.len() < beside.len();
        if has_repeats || shared == 0 || shared * 2 < above.len().max(beside.len()) {
            return None;
        }
        // A triangle without its diagonal lacks the first row or the first column.
        let is_first_row_absent = !found.contains(&Some(0)) && found[0].is_some();
        let mut square = Self::default();
        let mut add = |name: &String, row, column: Option<usize>| {
            square.names.push(name.clone());
            square.rows.push(row);
            square.columns.push(column.map(|column| headers[column].column));
        };
        if is_first_row_absent {
            add(&above[0], None, Some(0));
        }
        beside
            .iter()
            .zip(layout.body.clone())
            .zip(&found)
            .for_each(|((name, row), column)| add(name, Some(row), *column));
        let mut is_matched = vec![false; above.len()];
        found.iter().flatten().for_each(|&column| is_matched[column] = true);
        let unmatched = (usize::from(is_first_row_absent)..above.len()).filter(|&column| !is_matched[column]);
        unmatched.for_each(|column| add(&above[column], None, Some(column)));
        Some(square)
    }

    /// The first rows of a triangle are short, and may have been taken for titles.
    fn named_beside(layout: &Layout) -> Option<Self> {
        let grid = layout.grid();
        let (corner, headers) = layout.headers.split_first()?;
        let try_size = |size: usize| {
            let rows = layout.body.end.checked_sub(size)?..layout.body.end;
            let is_numbers =
                |row: usize| grid.filled(row).skip(1).all(|cell| is_gap(cell.1) || is_number_or_mark(cell.1));
            let names: Vec<String> = rows.clone().map(|row| clean_name(grid.cell(row, corner.column))).collect();
            let columns = (0..size).map(|site| headers.get(site).map(|header| header.column)).collect();
            let is_named = !names.contains(&String::new()) && names.iter().any(|name| number(name).is_none());
            let starts_well =
                rows.start <= layout.header_row && is_numbers(rows.start) && is_numbers(layout.header_row);
            let square = Self { names, rows: rows.map(Some).collect(), columns, skips_diagonal: false };
            (is_named && starts_well && square.has_diagonal(layout)).then_some(square)
        };
        try_size(headers.len()).or_else(|| try_size(headers.len() + 1))
    }

    fn named_above(layout: &Layout) -> Option<Self> {
        let square = Self {
            names: layout.headers.iter().map(|header| clean_name(&header.text)).collect(),
            rows: layout.body.clone().map(Some).collect(),
            columns: layout.headers.iter().map(|header| Some(header.column)).collect(),
            skips_diagonal: false,
        };
        (layout.headers.len() == layout.body.len() && square.has_diagonal(layout)).then_some(square)
    }

    /// The text for a pair of sites, which is empty where a triangle has none.
    pub(crate) fn cell<'a>(&self, layout: &'a Layout, from: usize, to: usize) -> &'a str {
        let position = self.rows[from].zip(self.columns[to]).filter(|_| from != to || !self.skips_diagonal);
        position.map_or("", |(row, column)| layout.grid().cell(row, column))
    }
}
