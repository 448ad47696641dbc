//! Describes a long table that has a row for each different answer, with how often it was given.
//!
//! Site, item and answer together stand once, while site and item recur. Beside those, a column of whole numbers that none
//! of them determines, and that does not just number the answers of a cell, has the counts. If the answers are numbers
//! too, and no header announces the counts, both columns may as well be measurements, and the user is asked.

use hashbrown::HashMap;

use crate::input::{
    cells::{has_ipa, is_numeric},
    choices::{Reading, SheetRole},
    headers::HeaderMeaning,
    infer::{draft::Draft, long, numbered::Numbered},
    layout::Layout,
    names::NameIndex,
    quantities::Quantity,
    roles::{CellKind, Role, RoleChoice},
};

/// A greater number is no code.
pub(super) const GREATEST_CODE: u32 = 60;
/// The rows that are looked at. They follow each other, so that a cell's rows are among them.
const ROWS: usize = 10_000;
/// In a wider table, only a header shows which column has the counts.
const MOST_COLUMNS: usize = 8;

fn is_among(header: &str, words: &[&str]) -> bool {
    header.to_lowercase().split(|sign: char| !sign.is_alphabetic()).any(|word| words.contains(&word))
}

fn names_count(header: &str) -> bool {
    #[rustfmt::skip]
    const WORDS: [&str; 17] = [
        "count", "counts", "n", "freq", "frequency", "tokens", "votes", "responses", "weight", "share", "proportion",
        "percent", "percentage", "aantal", "frequentie", "anzahl", "häufigkeit",
    ];
    is_among(header, &WORDS)
}

/// Whether a header says that its numbers are amounts, and so no codes.
pub(super) fn names_quantity(header: &str) -> bool {
    names_count(header) || is_among(header, &["rating", "score", "scale", "likert", "oordeel", "bewertung"])
}

/// The columns of such a table.
struct Columns {
    site: usize,
    item: usize,
    answer: usize,
    count: usize,
    /// The number of different answers.
    labels: usize,
    /// Whether neither the user nor a header tells the site from the item.
    needs_orientation: bool,
    /// Whether the answers and the counts may as well be measurements.
    may_be_numbers: bool,
}

/// `None` for any other table.
pub(crate) fn describe(layout: &Layout, reading: &Reading, places: &NameIndex) -> Option<Draft> {
    let headers = &layout.headers;
    let is_other_kind = reading.kind.is_some_and(|kind| kind != CellKind::Categories);
    if !(4..=4 * MOST_COLUMNS).contains(&headers.len()) || is_other_kind {
        return None;
    }
    let probe = Draft::new(layout.clone(), SheetRole::Long);
    let chosen = probe.chosen_roles(reading);
    let is_announced = |column: usize| chosen[column] == Some(Role::Count) || names_count(&headers[column].text);
    let may_count = |&column: &usize| match chosen[column] {
        Some(role) => role == Role::Count,
        None if is_announced(column) => has_numbers(layout, column),
        None => {
            let is_unnamed = headers[column].meaning.is_none_or(|own| own.0 == HeaderMeaning::Form)
                && !names_quantity(&headers[column].text);
            headers.len() <= MOST_COLUMNS && is_unnamed && is_whole(layout, column)
        }
    };
    let with_count = |count: usize| find_columns(&probe, &chosen, count, is_announced(count), reading);
    let likeliest = (0..headers.len()).filter(may_count).max_by_key(|&column| is_announced(column))?;
    // The last column of numbers may also have the codes, after their counts.
    let earlier = (0..likeliest).rfind(may_count).filter(|_| !is_announced(likeliest));
    let counts_first = earlier.and_then(with_count).filter(|columns| columns.answer == likeliest);
    // Counts only pass for codes if they never tie within a cell, and that takes many different ones.
    let columns = with_count(likeliest).into_iter().chain(counts_first).min_by_key(|columns| columns.labels)?;

    let mut told = Reading { kind: Some(CellKind::Categories), ..reading.clone() };
    let Columns { site, item, answer, count, .. } = columns;
    for (column, role) in [(site, Role::Site), (item, Role::Item), (answer, Role::Form), (count, Role::Count)] {
        told.column.push(RoleChoice::of(&layout.sheet.name, &format!("#{}", headers[column].column + 1), role));
    }
    let mut draft = long::describe(layout, &told, places, true)?;
    draft.needs_orientation = columns.needs_orientation;
    draft.description.rival_kind = (columns.may_be_numbers && reading.kind.is_none()).then_some(CellKind::Numbers);
    Some(draft)
}

fn has_numbers(layout: &Layout, column: usize) -> bool {
    layout.share([&layout.headers[column]], is_numeric) > 0.95
}

fn is_whole(layout: &Layout, column: usize) -> bool {
    layout.share([&layout.headers[column]], |text| text.parse::<u32>().is_ok()) == 1.0
}

/// `None` if the column `count` has no counts. With `is_announced`, the user or its header says that it has.
fn find_columns(
    probe: &Draft,
    chosen: &[Option<Role>],
    count: usize,
    is_announced: bool,
    reading: &Reading,
) -> Option<Columns> {
    let layout = &probe.layout;
    let headers = &layout.headers;
    let rows: Vec<usize> = layout.body.clone().take(ROWS).collect();
    let may_name = |&column: &usize| match chosen[column] {
        Some(role) => matches!(role, Role::Site | Role::Item | Role::Form),
        None if headers[column].meaning.is_some_and(|own| own.0.is_attribute()) => false,
        None => !has_numbers(layout, column) || is_announced && is_whole(layout, column),
    };
    let numbered = |test: &dyn Fn(&usize) -> bool| -> Vec<Numbered<'_>> {
        let columns = (0..headers.len()).filter(|column| *column != count && test(column)).take(MOST_COLUMNS);
        columns.map(|column| Numbered::new(layout, column, &rows)).collect()
    };
    let names = numbered(&may_name);
    let codes = numbered(&|column| !may_name(column) && chosen[*column].is_none() && may_have_codes(layout, *column));
    let counts = Numbered::new(layout, count, &rows);
    let [site, item, answer] = keys(probe, &names, &codes, chosen)?;
    let are_codes = codes.iter().any(|key| key.column == answer.column);
    if are_codes && numbers_answers([site, item], answer) {
        return None;
    }
    let is_determined = [site, item, answer].iter().any(|key| key.determines(&counts));
    let is_evident = is_announced && !(site.determines(&counts) || item.determines(&counts))
        || !is_determined && !is_full_grid([site, item, answer]) && !numbers_answers([site, item], &counts);
    if !is_evident && chosen[count].is_none() || reading.kind.is_none() && answer.having(has_ipa) > 0.15 {
        return None;
    }
    Some(Columns {
        site: site.column,
        item: item.column,
        answer: answer.column,
        count,
        labels: answer.texts.len(),
        needs_orientation: [site, item].iter().all(|key| role_of(probe, key, chosen).is_none()),
        may_be_numbers: are_codes && !is_announced,
    })
}

/// Whether a column has small whole numbers, under a header that says nothing against codes for answers.
fn may_have_codes(layout: &Layout, column: usize) -> bool {
    let header = &layout.headers[column];
    let is_open = header.meaning.is_none_or(|own| matches!(own.0, HeaderMeaning::Form | HeaderMeaning::Id));
    let is_code = |text: &str| text.parse::<u32>().is_ok_and(|code| code <= GREATEST_CODE);
    let is_unnamed = is_among(&header.text, &["code", "kode"]) || Quantity::named(&header.text).is_none();
    is_open && is_unnamed && !names_quantity(&header.text) && layout.share([header], is_code) == 1.0
}

/// The role that the user or the header gives a column.
fn role_of(probe: &Draft, key: &Numbered<'_>, chosen: &[Option<Role>]) -> Option<Role> {
    let announced = [
        (&[HeaderMeaning::Site, HeaderMeaning::Variety][..], Role::Site),
        (&[HeaderMeaning::Item], Role::Item),
        (&[HeaderMeaning::Form], Role::Form),
    ];
    chosen[key.column]
        .or(announced.into_iter().find(|(meanings, _)| probe.means(key.column, meanings)).map(|own| own.1))
}

/// The site, the item and the answer: in their headers' roles, and otherwise in the order of the columns. A column of
/// `codes` can only be the answer, and only where no other column is left for that.
fn keys<'a, 'b>(
    probe: &Draft,
    names: &'a [Numbered<'b>],
    codes: &'a [Numbered<'b>],
    chosen: &[Option<Role>],
) -> Option<[&'a Numbered<'b>; 3]> {
    let with_role = |role: Role| {
        let is_said = names.iter().any(|key| role_of(probe, key, chosen) == Some(role));
        names.iter().filter(move |key| role_of(probe, key, chosen) == Some(role).filter(|_| is_said))
    };
    for site in with_role(Role::Site).filter(|key| key.recurs()) {
        for item in with_role(Role::Item).filter(|item| !site.determines(item) && !item.determines(site)) {
            let rows = site.numbers.len();
            let is_answer =
                |answer: &&Numbered<'_>| answer.texts.len() < rows && answer.triples([site, item]) * 200 >= rows * 199;
            if site.pairs(item) * 20 <= rows * 19
                && let Some(answer) =
                    with_role(Role::Form).chain(codes.iter().filter(|_| names.len() == 2)).find(is_answer)
            {
                return Some([site, item, answer]);
            }
        }
    }
    None
}

/// Whether every cell has a row for every label, as it has for each formant or generation.
fn is_full_grid([site, item, answer]: [&Numbered<'_>; 3]) -> bool {
    site.pairs(item) * answer.texts.len() * 9 <= site.numbers.len() * 10
}

/// Whether the numbers run 1, 2, 3 within nearly every cell.
fn numbers_answers([site, item]: [&Numbered<'_>; 2], numbers: &Numbered<'_>) -> bool {
    let mut rows_of_cells = HashMap::<[u32; 2], usize>::new();
    (0..site.numbers.len())
        .for_each(|row| *rows_of_cells.entry([site.numbers[row], item.numbers[row]]).or_default() += 1);
    let is_rank = |&row: &usize| {
        let number = numbers.text(row).parse::<usize>();
        number.is_ok_and(|number| number <= rows_of_cells[&[site.numbers[row], item.numbers[row]]])
    };
    (0..site.numbers.len()).filter(is_rank).count() * 20 >= site.numbers.len() * 19
}
