//! Reads the numbers in a table of distances or similarities.

mod square;

pub(crate) use square::{Square, is_gap, is_matrix};
use square::{is_diagonal_mark, without_percent};

use super::{
    context::ReaderContext,
    similarities::{self, Diagonal},
};
use crate::{
    Error, Result,
    collections::matrix::{Matrix, pair_count},
    input::{
        choices::{MatrixValues, SheetRole},
        error::ErrorKind,
        finding::{Finding, Location, kinds},
        format_error::{FormatErrorKind, SIMILARITIES},
        layout::{Layout, spread},
        limits::Limit,
        names::{clean_name, excerpt, fold_name, number_repeats},
        numbers::{decimal_mark, number_with},
        sheet_report::SheetReport,
        text::labels as text,
    },
};

/// What another program may have left of a zero.
const ROUNDING_ERROR: f64 = 1e-6;

impl Square {
    fn error_at(&self, layout: &Layout, from: usize, to: usize, error_kind: fn(String) -> ErrorKind) -> Error {
        error_kind(excerpt(self.cell(layout, from, to))).at(layout.sheet.position(self.rows[from], self.columns[to]))
    }

    /// Reads the number in a cell, with the table's decimal mark.
    fn numbers<'a>(
        &'a self,
        layout: &'a Layout,
        context: &ReaderContext<'_>,
    ) -> Result<impl Fn(usize, usize) -> Result<Option<f64>> + use<'a>> {
        let size = self.names.len();
        let text = move |from, to| without_percent(self.cell(layout, from, to));
        let sample = spread(size, 100).flat_map(|from| spread(size, 100).map(move |to| text(from, to)));
        let mark = context.reading.decimal_mark.map_or_else(|| decimal_mark(sample), Ok);
        let mark = mark.map_err(|error_kind| error_kind.in_file(&layout.sheet.name))?;
        Ok(move |from, to| {
            let text = text(from, to);
            // Ward's sums of squares must fit in single precision.
            match number_with(text, mark).filter(|value| value.abs() < 1e12) {
                Some(value) => Ok(Some(value)),
                None if is_gap(text) || from == to && is_diagonal_mark(text) => Ok(None),
                None => Err(self.error_at(layout, from, to, ErrorKind::NotANumber)),
            }
        })
    }

    /// Refuses a number that cannot be the distance of this pair.
    fn distance(&self, layout: &Layout, from: usize, to: usize, value: f64) -> Result<f64> {
        if value < -ROUNDING_ERROR {
            Err(self.error_at(layout, from, to, ErrorKind::NegativeDistance))
        } else if from == to && value > ROUNDING_ERROR {
            Err(self.error_at(layout, from, to, ErrorKind::Diagonal))
        } else {
            Ok(value.max(0.0).abs())
        }
    }

    /// Reads the distance or cost in a cell.
    pub(crate) fn reader<'a>(
        &'a self,
        layout: &'a Layout,
        context: &ReaderContext<'_>,
    ) -> Result<impl Fn(usize, usize) -> Result<Option<f64>> + use<'a>> {
        let number = self.numbers(layout, context)?;
        Ok(move |from, to| number(from, to)?.map(|value| self.distance(layout, from, to, value)).transpose())
    }
}

/// A distance that the table lacks is NaN.
pub(crate) async fn read(
    layout: &Layout,
    context: &ReaderContext<'_>,
    report: &mut SheetReport,
) -> Result<(Vec<String>, Matrix)> {
    let sheet = &layout.sheet;
    let most = layout.body.len().max(layout.headers.len().saturating_sub(1));
    Limit::Sites.check(most as u64).map_err(|error_kind| error_kind.in_file(&sheet.name))?;
    let mut square = Square::find(layout).ok_or_else(|| ErrorKind::NotSquare.in_file(&sheet.name))?;
    let size = square.names.len();
    // Only a triangle can lack a site's row or column. In a full square that is no site, but a total or a misspelling.
    let is_full = size > 2 && !is_gap(square.cell(layout, 0, 1)) && !is_gap(square.cell(layout, 1, 0));
    let is_odd = |&site: &usize| {
        square.names[site].is_empty() || is_full && square.rows[site].and(square.columns[site]).is_none()
    };
    if let Some(site) = (0..size).find(is_odd) {
        return Err(ErrorKind::NotSquare
            .at(sheet.position(square.rows[site], square.columns[site].filter(|_| square.rows[site].is_none()))));
    }
    // Listeners also rate their own dialect, and no model uses that.
    let is_further = report.description.sheet_role == SheetRole::FurtherMatrix;
    square.skips_diagonal = is_further && diagonal(layout, &square, context)? == Diagonal::Uneven;
    let matrix = match values_held(layout, &square, context, report)? {
        MatrixValues::Distances => read_pairs(layout, &square, context, square.reader(layout, context)?).await?,
        MatrixValues::Similarities => read_similarities(layout, &square, context).await?,
    };
    report_other_labels(layout, &square, report);
    let mut names = square.names;
    for (name, bearers) in number_repeats(&mut names) {
        let locations = bearers.iter().map(|&site| Location::File(sheet.position(square.rows[site], None))).collect();
        report.findings.push(Finding::new(&kinds::REPEATED_LABEL, name, locations));
    }
    report.size = (size, size);
    report.first_row = square.rows.iter().flatten().copied().min().unwrap_or(0).min(layout.header_row);
    Ok((names, matrix))
}

fn diagonal(layout: &Layout, square: &Square, context: &ReaderContext<'_>) -> Result<Diagonal> {
    let number = square.numbers(layout, context)?;
    let sites = 0..square.names.len();
    let values = sites.clone().filter_map(|site| number(site, site).transpose()).collect::<Result<Vec<f64>>>()?;
    Ok(Diagonal::new(&values, sites.clone().any(|site| !square.cell(layout, site, site).is_empty())))
}

/// What the numbers are, by the user's word, the diagonal or the numbers themselves. In doubt it asks.
fn values_held(
    layout: &Layout,
    square: &Square,
    context: &ReaderContext<'_>,
    report: &mut SheetReport,
) -> Result<MatrixValues> {
    let sheet = &layout.sheet;
    let values = match (diagonal(layout, square, context)?, context.reading.matrix) {
        (Diagonal::Zero | Diagonal::Uneven, _) => return Ok(MatrixValues::Distances),
        (Diagonal::Full(_), _) => {
            let location = Location::File(sheet.position(square.rows[0], square.columns[0]));
            report.findings.push(Finding::new(&SIMILARITIES, excerpt(square.cell(layout, 0, 0)), vec![location]));
            return Ok(MatrixValues::Similarities);
        }
        (_, Some(chosen)) => chosen,
        // These formats are made for distances.
        (_, None) if sheet.sheet_role.is_some() => return Ok(MatrixValues::Distances),
        (diagonal, None) => {
            let number = square.numbers(layout, context)?;
            let sites: Vec<usize> = spread(square.names.len(), similarities::SAMPLE).collect();
            let either = |a, b| [number(a, b), number(b, a)].into_iter().find_map(|value| value.ok()?);
            let sample = Matrix::from_fn(sites.len(), |a, b| either(sites[a], sites[b]).unwrap_or(f64::NAN) as f32);
            if !similarities::are_plainly_distances(&sample, diagonal) {
                let sites = [0, 1].map(|site| square.names[site].clone());
                let text =
                    [square.cell(layout, 0, 1), square.cell(layout, 1, 0)].into_iter().max_by_key(|text| text.len());
                let error_kind = FormatErrorKind::WhichValues { sites, value: excerpt(text.unwrap_or_default()) };
                return Err(ErrorKind::from(error_kind).in_file(&sheet.name));
            }
            MatrixValues::Distances
        }
    };
    report.matrix = Some(values);
    Ok(values)
}

/// Each distance is 1 minus the similarity as a share of that between a site and itself.
async fn read_similarities(layout: &Layout, square: &Square, context: &ReaderContext<'_>) -> Result<Matrix> {
    let number = square.numbers(layout, context)?;
    let full = match diagonal(layout, square, context)? {
        Diagonal::Full(full) => full,
        _ => similarities::full_similarity(&read_pairs(layout, square, context, &number).await?),
    };
    let distance = |from, to| match number(from, to)? {
        Some(value) if value > full * (1.0 + ROUNDING_ERROR) => {
            Err(square.error_at(layout, from, from, ErrorKind::Diagonal))
        }
        value => Ok(value.map(|value| ((full - value) / full).max(0.0))),
    };
    read_pairs(layout, square, context, distance).await
}

/// The matrix of the numbers that `value` reads, where both directions agree or only one is given.
async fn read_pairs(
    layout: &Layout,
    square: &Square,
    context: &ReaderContext<'_>,
    value: impl Fn(usize, usize) -> Result<Option<f64>>,
) -> Result<Matrix> {
    let size = square.names.len();
    let mut values = Vec::with_capacity(pair_count(size));
    for a in 0..size {
        if a * size / 100_000 != (a + 1) * size / 100_000 {
            context.host.step(text::reading, a, size).await;
        }
        value(a, a)?;
        for b in a + 1..size {
            let texts = [square.cell(layout, a, b), square.cell(layout, b, a)];
            let there = value(a, b)?;
            let back = if texts[0] == texts[1] { there } else { value(b, a)? };
            values.push(match (there, back) {
                (Some(there), Some(back))
                    if context.reading.symmetrise || (there - back).abs() <= 1e-5 * there.max(1.0) =>
                {
                    (there + back) / 2.0
                }
                (Some(_), Some(_)) => {
                    let error_kind = ErrorKind::Asymmetric {
                        sites: [a, b].map(|site| square.names[site].clone()),
                        values: texts.map(excerpt),
                    };
                    return Err(error_kind.at(layout.sheet.position(square.rows[a], square.columns[b])));
                }
                _ => there.or(back).unwrap_or(f64::NAN),
            } as f32);
        }
    }
    Ok(Matrix::new(size, values))
}

fn report_other_labels(layout: &Layout, square: &Square, report: &mut SheetReport) {
    if layout.sheet.sheet_role.is_some() || square.rows.contains(&Some(layout.header_row)) {
        return;
    }
    for (name, column) in square.names.iter().zip(&square.columns) {
        let above = &layout.headers[1..];
        let header = above.binary_search_by_key(column, |header| Some(header.column)).map(|index| &above[index]);
        if let Some(header) =
            header.ok().filter(|header| header.text != *name && fold_name(&clean_name(&header.text)) != fold_name(name))
        {
            let location = Location::File(layout.sheet.at(layout.header_row, header.column));
            report.findings.push(Finding::new(
                &kinds::OTHER_LABEL,
                format!("{} ≠ {name}", header.text),
                vec![location],
            ));
        }
    }
}
