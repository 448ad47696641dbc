//! Which rows and columns of a wide table of categories are measured.
//!
//! Labels differ from item to item in every way in which an attribute differs from words, so other signs count here: a name
//! in a series such as `Q1`, `Q2`, and answers that the other lines have too.

use hashbrown::{HashMap, HashSet};

use crate::input::infer::{
    chosen,
    draft::{Draft, column_lines, row_lines},
    lines::Lines,
};
use crate::input::{
    cells::{has_digit, share},
    choices::Reading,
    error::ErrorKind,
    layout::spread,
    names::fold_name,
    question::Question,
    roles::{Role, RowRole},
};

/// The cells of a line that are looked at.
const SAMPLE: usize = 32;

/// What stands before a name's first digit.
fn stem(name: &str) -> Option<&str> {
    name.split(|sign: char| sign.is_ascii_digit()).next().filter(|_| has_digit(name))
}

/// The stem that nearly all of these names have before a number.
pub(super) fn series<'a>(names: &[&'a str]) -> Option<&'a str> {
    let middle = stem(names.get(names.len() / 2)?)?;
    (names.len() >= 3 && share(names.iter().copied(), |name| stem(name) == Some(middle)) >= 0.75).then_some(middle)
}

/// For each line, whether it is measured, if these signs tell.
fn judge(lines: &Lines<'_>, is_measured: &[bool], are_items: bool) -> Vec<Option<bool>> {
    let count = lines.names.len();
    let measured: Vec<usize> = (0..count).filter(|&line| is_measured[line]).collect();
    let reference: Vec<usize> = spread(measured.len(), SAMPLE).map(|index| measured[index]).collect();
    if !are_items {
        let is_usual = |line: usize, at: usize| {
            let text = (lines.cell)(line, at);
            !text.is_empty() && reference.iter().any(|&other| other != line && (lines.cell)(other, at) == text)
        };
        // A site gives some of the answers that other sites give. The user hears of a site that gives none.
        return (0..count)
            .map(|line| spread(lines.length, SAMPLE).any(|at| is_usual(line, at)).then_some(true))
            .collect();
    }
    let labels = |line: usize| lines.sample(line, SAMPLE).collect::<HashSet<_>>();
    let mut users = HashMap::<&str, usize>::new();
    reference.iter().flat_map(|&line| labels(line)).for_each(|label| *users.entry(label).or_default() += 1);
    let is_common = |label: &&str| users.get(label).is_some_and(|&users| users >= 3);
    let has_common = |line: usize| labels(line).iter().any(is_common);
    let share_answers = reference.iter().filter(|&&line| has_common(line)).count() * 4 >= reference.len() * 3;
    let series = series(&measured.iter().map(|&line| lines.names[line]).collect::<Vec<_>>());
    let is_item =
        |line: usize| series.is_some() && stem(lines.names[line]) == series || share_answers && has_common(line);
    let first = (0..count).find(|&line| is_item(line));
    let last = (0..count).rfind(|&line| is_item(line));
    // People put attributes at the edges.
    let is_within = |line: usize| measured.first() < Some(&line) && Some(&line) < measured.last();
    let is_coded = |line: usize| series.is_none() && has_numbered_answers(lines.sample(line, SAMPLE).collect());
    let judged = |line: usize| match first.zip(last) {
        _ if is_within(line) && first.is_none_or(|first| first < line && Some(line) < last) && is_coded(line) => {
            Some(true)
        }
        None => (is_within(line)
            && (is_measured[line] || labels(line).len() * 2 <= lines.sample(line, SAMPLE).count()))
        .then_some(true),
        _ if lines.sample(line, lines.length).next().is_none() => None,
        Some((first, last)) if line < first || line > last => Some(false),
        _ => (is_measured[line] || is_item(line)).then_some(true),
    };
    (0..count).map(judged).collect()
}

/// Whether these cells number a few answers from 1, as a counter or a quantity does not.
fn has_numbered_answers(cells: Vec<&str>) -> bool {
    let different: HashSet<&str> = cells.iter().copied().collect();
    let is_in_range = |text: &&str| text.parse().is_ok_and(|code| (1..=different.len()).contains(&code));
    (2..cells.len().min(10)).contains(&different.len()) && different.iter().all(is_in_range)
}

/// Overrules what was judged as for words, but never the user.
pub(super) fn revise(draft: &mut Draft, reading: &Reading) {
    let Some(names) = draft.position(Role::Site).or(draft.position(Role::Item)) else { return };
    let are_rows_sites = draft.position(Role::Site).is_some();
    let mut decided = revise_columns(draft, reading, are_rows_sites);
    decided.extend(revise_rows(draft, reading, names, !are_rows_sites));
    draft.question.take_if(|question| match question {
        ErrorKind::Question(Question::Column { name, .. } | Question::Row { name, .. }) => decided.contains(name),
        _ => false,
    });
}

/// Returns the names of those that it has decided on.
fn revise_columns(draft: &mut Draft, reading: &Reading, are_items: bool) -> Vec<String> {
    let layout = draft.layout.clone();
    let chosen = draft.chosen_roles(reading);
    let roles: Vec<Role> = draft.description.columns.iter().map(|column| column.role).collect();
    let is_about_speakers = |column: usize| {
        reading.speaker_columns().any(|name| fold_name(name) == fold_name(&layout.headers[column].text))
    };
    let is_open = |&column: &usize| {
        chosen[column].is_none() && matches!(roles[column], Role::Form | Role::Attribute) && !is_about_speakers(column)
    };
    let columns: Vec<usize> = (0..roles.len()).filter(is_open).collect();
    let is_measured: Vec<bool> = columns.iter().map(|&column| roles[column] == Role::Form).collect();
    let judged = judge(
        &column_lines(&layout, columns.clone(), draft.description.data_rows().collect()),
        &is_measured,
        are_items,
    );
    // What stands between the names and the coordinates says more about the sites.
    let coordinates = draft.position(Role::Coordinate).filter(|&column| column * 2 < roles.len()).unwrap_or(0);
    let mut decided = Vec::new();
    for (column, is_measured) in columns.into_iter().zip(judged) {
        let is_announced = layout.headers[column].meaning.is_some_and(|own| own.0.is_attribute());
        let is_measured = if column < coordinates { Some(false) } else { is_measured.filter(|_| !is_announced) };
        if let Some(is_measured) = is_measured {
            draft.set_role(column, if is_measured { Role::Form } else { Role::Attribute });
            decided.push(draft.description.columns[column].name());
        }
    }
    decided
}

/// The same for the rows.
fn revise_rows(draft: &mut Draft, reading: &Reading, names: usize, are_items: bool) -> Vec<String> {
    let layout = draft.layout.clone();
    let name = |row: usize| layout.grid().cell(row, layout.headers[names].column);
    let description = &draft.description;
    // Rows of sites that are measured stay so, and there may be very many.
    if !are_items && description.other_rows.is_empty() && draft.question.is_none() {
        return Vec::new();
    }
    let is_open = |&row: &usize| {
        let is_chosen = chosen::row_role(reading, &layout, row, name(row)).is_some();
        description.row_role(row) != RowRole::Unused && !name(row).is_empty() && !is_chosen
    };
    let rows: Vec<usize> = description.body.clone().filter(is_open).collect();
    let is_measured: Vec<bool> = rows.iter().map(|&row| description.is_data_row(row)).collect();
    let judged = judge(&row_lines(&layout, rows.clone(), draft.positions(Role::Form), names), &is_measured, are_items);
    let judged: Vec<(usize, bool)> = rows.into_iter().zip(judged).filter_map(|(row, own)| Some((row, own?))).collect();
    let others = &mut draft.description.other_rows;
    others.retain(|other| judged.binary_search_by_key(&other.0, |own| own.0).is_err());
    others.extend(judged.iter().filter(|own| !own.1).map(|own| (own.0, RowRole::Attribute)));
    others.sort_by_key(|other| other.0);
    judged.into_iter().map(|(row, _)| name(row).into()).collect()
}
