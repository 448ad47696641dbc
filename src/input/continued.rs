//! Fills in the names that a table writes only on the first row of their block, as typists and pivot tables do.

use std::ops::Range;

use super::{
    cells::{has_ipa, share},
    formats::Sheet,
    grid::Grid,
    layout::body_of,
};
use crate::Result;

/// Only this many columns at the left can have such names.
const MOST_COLUMNS: usize = 8;
/// Fewer show no pattern.
const FEWEST_BLOCKS: usize = 3;
/// These rows hold several blocks even of the longest list of items.
const SAMPLED_ROWS: usize = 30_000;

/// The sheet with such names on every row. Any other sheet stays as it is.
pub(super) fn with_continued_names(sheet: Sheet) -> Result<Sheet> {
    if sheet.sheet_role.is_some() {
        return Ok(sheet);
    }
    let grid = &sheet.grid;
    let body = body_of(grid);
    let sample = body.start..body.end.min(body.start + SAMPLED_ROWS);
    let is_mostly_filled = |&column: &usize| 4 * filled_rows(grid, sample.clone(), column).count() > 3 * sample.len();
    let Some(inner) = (0..MOST_COLUMNS).find(is_mostly_filled) else { return Ok(sheet) };
    let is_continued: Vec<bool> = (0..inner).map(|column| names_blocks(grid, sample.clone(), column)).collect();
    if !is_continued.contains(&true) || !has_records(grid, sample, inner) {
        return Ok(sheet);
    }

    // For each column before `inner`, the row that has the name of the present block.
    let mut sources = vec![body.start; inner];
    let source = |row: usize, column: usize| {
        if column >= inner || !is_continued[column] || !body.contains(&row) {
            return row;
        }
        // A new site does not inherit the province or the position to the right of the one before it.
        if !grid.cell(row, column).is_empty() {
            sources[column..].fill(row);
        }
        if grid.cell(row, inner).is_empty() { row } else { sources[column] }
    };
    let grid = grid.copied_from_rows(source).map_err(|error_kind| error_kind.in_file(&sheet.name))?;
    Ok(Sheet { grid, ..sheet })
}

fn filled_rows(grid: &Grid, rows: Range<usize>, column: usize) -> impl Iterator<Item = usize> + Clone {
    rows.filter(move |&row| !grid.cell(row, column).is_empty())
}

/// Whether the column starts with a name, perhaps below a row of units, and nearly each name has an empty cell below it.
fn names_blocks(grid: &Grid, rows: Range<usize>, column: usize) -> bool {
    let named = filled_rows(grid, rows.clone(), column);
    let starts_with_name = named.clone().next().is_some_and(|first| first <= rows.start + 1);
    let without_block = named.clone().filter(|row| row + 1 == rows.end || !grid.cell(row + 1, column).is_empty());
    starts_with_name && 10 * without_block.count() <= named.count()
}

/// Whether the rows of a block are records of their own, and not glosses or variants below the forms of a wide table.
fn has_records(grid: &Grid, rows: Range<usize>, inner: usize) -> bool {
    let blocks = rows.clone().filter(|&row| grid.filled(row).next().is_some_and(|(column, _)| column < inner)).count();
    let has_more_columns = rows.clone().any(|row| grid.filled(row).any(|(column, _)| column > inner));
    let cells = filled_rows(grid, rows.clone(), inner).map(|row| grid.cell(row, inner));
    let are_lines_of_forms = rows.len() <= 3 * blocks && share(cells, has_ipa) > 0.15;
    blocks >= FEWEST_BLOCKS && has_more_columns && !are_lines_of_forms
}

/// The region in each of these rows of a long table. Where regions are written only once, an empty cell continues the one
/// above it: within its site, or throughout if the table starts with a region.
pub(super) fn regions(grid: &Grid, rows: Range<usize>, [site_column, region_column]: [usize; 2]) -> Vec<&str> {
    let cells = |column: usize| rows.clone().map(move |row| grid.cell(row, column));
    let mut regions: Vec<&str> = cells(region_column).collect();
    let empty = regions.iter().filter(|region| region.is_empty()).count();
    let repeated = regions.windows(2).filter(|pair| !pair[0].is_empty() && pair[0] == pair[1]).count();
    if empty > repeated {
        let sites: Vec<&str> = cells(site_column).collect();
        let is_throughout = !regions[0].is_empty();
        for row in 1..regions.len() {
            if regions[row].is_empty() && (is_throughout || sites[row] == sites[row - 1]) {
                regions[row] = regions[row - 1];
            }
        }
    }
    regions
}
