//! Describes a wide table of numbers.

use super::{
    measured,
    sample::{SAMPLE, Sample},
};
use crate::input::{
    artefacts::is_date,
    choices::{Reading, SheetRole},
    error::ErrorKind,
    headers::HeaderMeaning,
    infer::{
        chosen,
        draft::{Draft, row_lines},
        signs::LineContent,
    },
    layout::spread,
    names::excerpt,
    roles::{Role, RowRole},
    values::value,
};

/// The rows in which a column must be the sum of the others to be their total.
const TOTAL_ROWS: usize = 12;

/// Keeps the names and the coordinates of a draft, and decides anew on its other columns. `None` if nothing is left to
/// measure, or if the rows are dates, as in an account.
pub(super) fn describe(mut draft: Draft, samples: &[Sample<'_>], reading: &Reading) -> Option<Draft> {
    let chosen = draft.chosen_roles(reading);
    let names = draft.position(Role::Site)?;
    if draft.layout.share([&draft.layout.headers[names]], is_date) > 0.5 && reading.kind.is_none() {
        return None;
    }
    draft.question = numbers_as_names(&draft, names, &samples[names], reading).map(ErrorKind::NumbersAsNames);
    let mut numeric = Vec::new();
    for (column, sample) in samples.iter().enumerate() {
        if column == names || chosen[column].is_some() || draft.description.columns[column].role == Role::Coordinate {
            continue;
        }
        if draft.means(column, &[HeaderMeaning::Speaker]) && !sample.has_shares() {
            draft.set_role(column, Role::Speaker);
        } else {
            draft.set_role(column, if sample.is_empty() { Role::Form } else { Role::Attribute });
            numeric.extend(sample.is_numeric().then_some(column));
        }
    }
    measured::choose_values(&mut draft, samples, &numeric, Role::Attribute);
    if let Some(total) = total_column(&draft).filter(|&total| chosen[total].is_none()) {
        draft.set_role(total, Role::Attribute);
    }
    draft.positions(Role::Form).into_iter().find(|&column| !samples[column].is_empty())?;
    Some(draft)
}

/// A measurement that stands where a name should, since the table lacks its header or its column of names.
fn numbers_as_names(draft: &Draft, names: usize, sample: &Sample<'_>, reading: &Reading) -> Option<String> {
    let headers = &draft.layout.headers;
    let is_fraction = |text: &&str| value(text).is_some_and(|value| value.fract() != 0.0);
    let is_announced = headers[names].meaning.is_some() || headers[names].text.is_empty();
    let fractions: Vec<&str> = headers.iter().map(|header| header.text.as_str()).filter(is_fraction).collect();
    let above = fractions.first().copied().filter(|_| 2 * fractions.len() >= headers.len() && reading.row.is_empty());
    let beside = || draft.layout.column(&headers[names]).take(SAMPLE).find(is_fraction).filter(|_| sample.is_numeric());
    let is_chosen = draft.chosen_roles(reading)[names].is_some();
    above.or_else(beside).filter(|_| !is_announced && !is_chosen).map(excerpt)
}

fn total_column(draft: &Draft) -> Option<usize> {
    let lines = draft.form_columns();
    let row = |position: usize| (0..lines.names.len()).map(|line| value((lines.cell)(line, position))).collect();
    let rows: Vec<Vec<f64>> = spread(lines.length, TOTAL_ROWS).filter_map(row).collect();
    measured::total(&rows).map(|line| draft.positions(Role::Form)[line])
}

/// Finds the rows that are not measured, once it is known whether the rows are the sites. Among sites those are rows
/// of text and of totals; among items, all that would not be measured as columns.
pub(crate) fn describe_rows(draft: &mut Draft, reading: &Reading) {
    if draft.description.sheet_role != SheetRole::Wide || !draft.has_numbers() {
        return;
    }
    let are_items = draft.position(Role::Item).is_some();
    let Some(names) = draft.position(Role::Item).or(draft.position(Role::Site)) else { return };
    let layout = draft.layout.clone();
    let is_open = |&row: &usize| {
        let name = layout.grid().cell(row, layout.headers[names].column);
        chosen::row_role(reading, &layout, row, name).is_none()
    };
    let rows: Vec<usize> = draft.description.data_rows().filter(is_open).collect();
    let lines = row_lines(&layout, rows.clone(), draft.positions(Role::Form), names);
    let cells =
        |line: usize, most: usize| spread(lines.length, most).map(|at| (lines.cell)(line, at)).collect::<Vec<_>>();
    let mut attributes = Vec::new();
    if are_items {
        let sample = |line: usize| Sample::new(lines.names[line], cells(line, SAMPLE).into_iter());
        let samples: Vec<Sample<'_>> = (0..rows.len()).map(sample).collect();
        let (numeric, others): (Vec<usize>, Vec<usize>) = (0..rows.len()).partition(|&line| samples[line].is_numeric());
        attributes.extend(others.into_iter().filter(|&line| !samples[line].is_empty()));
        let contents =
            measured::classify(&numeric.iter().map(|&line| &samples[line]).collect::<Vec<_>>(), lines.length);
        for (line, content) in numeric.into_iter().zip(contents) {
            match content {
                LineContent::Forms => {}
                LineContent::Attribute => attributes.push(line),
                LineContent::TossUp => draft.ask_about_row(lines.names[line], lines.sample(line, 24)),
            }
        }
    } else {
        let is_text = |line: usize| {
            let sample = Sample::new("", cells(line, 8).into_iter());
            lines.length >= 3 && sample.values.is_empty() && !sample.is_empty()
        };
        // People put such rows at the top or the foot.
        let ends = (0..rows.len()).filter(|&line| line < 4 || line + 4 >= rows.len());
        attributes.extend(ends.filter(|&line| is_summary(lines.names[line]) || is_text(line)));
    }
    draft.description.other_rows.extend(attributes.into_iter().map(|line| (rows[line], RowRole::Attribute)));
    draft.description.other_rows.sort_by_key(|row| row.0);
}

fn is_summary(name: &str) -> bool {
    const NAMES: [&str; 10] =
        ["total", "totals", "grand total", "sum", "mean", "average", "totaal", "gemiddelde", "summe", "gesamt"];
    NAMES.iter().any(|summary| summary.eq_ignore_ascii_case(name))
}
