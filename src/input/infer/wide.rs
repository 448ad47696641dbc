//! Describes a table that has the sites along one axis and the items along the other.
//!
//! One row names the columns and one column names the rows. Each other line holds forms or an attribute, which
//! `signs` decides. The names of the rows get the role of sites for now; `orientation` may turn that round.

use hashbrown::HashSet;

use super::{
    chosen,
    draft::{Draft, column_lines, row_lines, symbols_of},
    kind::kind_of,
    lines::{Lines, Symbols},
    signs::{LineContent, classify},
    site_tables, speakers,
};
use crate::input::{
    cells::{examples, has_digit, has_ipa, is_capitalised, is_filled, is_numeric, share},
    choices::{Reading, SheetRole},
    headers::{HeaderMeaning, is_everyday_word, meaning},
    layout::{Header, Layout},
    names::NameIndex,
    question::Question,
    roles::{CellKind, Role, RowRole},
};

/// A table has at most this many rows of headers.
const HEADER_ROWS: usize = 4;
/// The names in a column that are looked at.
const NAME_SAMPLE: usize = 200;
/// Rows of fewer cells cannot be told from forms.
const LEAST_CELLS: usize = 3;

/// Describes a table as a wide one. `places` has the names that other sheets give places or groups.
pub(crate) fn describe(layout: &Layout, reading: &Reading, places: &NameIndex) -> Draft {
    let mut draft = Draft::new(with_best_header(layout, reading), SheetRole::Wide);
    let layout = draft.layout.clone();
    if layout.headers.is_empty() {
        return draft;
    }
    let chosen = draft.chosen_roles(reading);
    let columns = column_lines(&layout, (0..layout.headers.len()).collect(), layout.body.clone().collect());
    draft.symbols = symbols_of(&columns);
    let coordinates = site_tables::coordinate_columns(&layout, &chosen);
    let has_numbers = has_numbers(&columns, draft.symbols, &coordinates);
    let known = |column: usize| match chosen[column] {
        Some(Role::Form | Role::Tokens) => Some(LineContent::Forms),
        Some(Role::Site | Role::Item) | None if coordinates.contains(&column) => Some(LineContent::Attribute),
        Some(Role::Site | Role::Item) | None if column == 0 => None,
        Some(Role::Site | Role::Item) | None if has_numbers => {
            let is_measured = columns.is_numeric(column) && !draft.means(column, &HeaderMeaning::ATTRIBUTES);
            (is_measured || reading.kind.is_none()).then_some(if is_measured {
                LineContent::Forms
            } else {
                LineContent::Attribute
            })
        }
        Some(Role::Site | Role::Item) | None => None,
        Some(_) => Some(LineContent::Attribute),
    };
    let mut known: Vec<Option<LineContent>> = (0..layout.headers.len()).map(known).collect();
    // The first column seldom has forms, and must not set the standard for them.
    let is_first_forms = draft.symbols != Symbols::Plain && share(columns.sample(0, 24), has_ipa) > 0.3;
    let first = known[0];
    known[0] = first.or((!is_first_forms).then_some(LineContent::Attribute));
    let mut contents = classify(&columns, draft.symbols, known.clone());
    let names = name_column(&mut draft, &columns, &contents, &chosen, places);
    let names = if chosen[names].is_some() { names } else { speakers::names_of_survey(&layout, names, &coordinates) };
    if names != 0 {
        known[0] = first;
        known[names] = Some(LineContent::Attribute);
        contents = classify(&columns, draft.symbols, known);
    }
    for (column, content) in contents.into_iter().enumerate() {
        let role = match (chosen[column], content) {
            _ if column == names => Role::Site,
            _ if coordinates.contains(&column) => Role::Coordinate,
            // Each column of forms is an item, or a site.
            (Some(Role::Site | Role::Item | Role::Tokens), _) => Role::Form,
            (Some(role), _) => role,
            (None, LineContent::Attribute) => Role::Attribute,
            (None, LineContent::Forms) => Role::Form,
            (None, LineContent::TossUp) => {
                let name = draft.description.columns[column].name();
                let examples = examples(columns.sample(column, 24));
                draft.question.get_or_insert(Question::Column { name, examples }.into());
                Role::Form
            }
        };
        draft.set_role(column, role);
    }
    describe_rows(&mut draft, names, reading, has_numbers, places);
    draft.description.kind = reading.kind.or_else(|| kind(&draft, names, has_numbers, places));
    draft.needs_orientation = true;
    draft
}

/// The layout under the best of its top rows. Numbers, or regions that span several columns, may stand above it.
fn with_best_header(layout: &Layout, reading: &Reading) -> Layout {
    let grid = layout.grid();
    let Some(corner) = layout.headers.first() else { return layout.clone() };
    if layout.body.is_empty() || chosen::row_role(reading, layout, layout.header_row, "") == Some(RowRole::Header) {
        return layout.clone();
    }
    let cells = |row: usize| layout.headers.iter().skip(1).map(move |header| grid.cell(row, header.column));
    let names_axis = |row: usize| {
        let is_axis =
            |(_, text)| meaning(text).is_some_and(|own| [HeaderMeaning::Site, HeaderMeaning::Item].contains(&own.0));
        grid.filled(row).take(3).any(is_axis)
    };
    let has_forms_below = |row: usize| share((row + 1..layout.body.end).take(8).flat_map(cells), has_ipa) > 0.3;
    let is_header = |&row: &usize| {
        let is_plain = share(cells(row), has_ipa) == 0.0 && layout.headers.len() > LEAST_CELLS + 1;
        names_axis(row) || grid.cell(row, corner.column).is_empty() || is_plain && has_forms_below(row)
    };
    let quality = |row: usize| {
        let different: HashSet<&str> = cells(row).filter(|text| !text.is_empty()).collect();
        let names = different.len() as f64 / layout.headers.len() as f64;
        names * (1.0 - share(different, is_numeric) / 2.0) + if names_axis(row) { 0.5 } else { 0.0 }
    };
    let mut best = layout.header_row;
    for row in layout.body.clone().take(HEADER_ROWS - 1).take_while(is_header) {
        if row + 1 < layout.body.end && share(cells(row), has_ipa) < 0.3 && quality(row) > quality(best) + 0.25 {
            best = row;
        }
    }
    if best == layout.header_row { layout.clone() } else { layout.with_header_row(best) }
}

/// Whether most columns have numbers, and none has transcriptions.
fn has_numbers(columns: &Lines<'_>, symbols: Symbols, coordinates: &[usize]) -> bool {
    let is_telling = |&column: &usize| {
        !coordinates.contains(&column) && meaning(columns.names[column]).is_none_or(|own| !own.0.is_attribute())
    };
    let telling = || (1..columns.names.len()).filter(is_telling);
    symbols != Symbols::Ipa && telling().filter(|&column| columns.is_numeric(column)).count() * 2 > telling().count()
}

/// The column that best names the rows: one with a different name in each, which other sheets know or its header
/// announces. Columns that come close are noted as rivals.
fn name_column(
    draft: &mut Draft,
    columns: &Lines<'_>,
    contents: &[LineContent],
    chosen: &[Option<Role>],
    places: &NameIndex,
) -> usize {
    let headers = &draft.layout.headers;
    let is_announced = |column: usize| headers[column].text.is_empty() || headers[column].means(&HeaderMeaning::NAMES);
    let is_named_by_user = |column: usize| matches!(chosen[column], Some(Role::Site | Role::Item));
    let is_candidate = |&column: &usize| {
        let is_free =
            chosen[column].is_none() && (column == 0 || contents[column] != LineContent::Forms || is_announced(column));
        is_free || is_named_by_user(column)
    };
    let score = |column: usize| {
        let names: Vec<&str> = columns.sample(column, NAME_SAMPLE).collect();
        let having = |test: fn(&str) -> bool| share(names.iter().copied(), test);
        let different = names.iter().collect::<HashSet<_>>().len() as f64 / columns.length.clamp(1, NAME_SAMPLE) as f64;
        let placed = share(names.iter().copied(), |name| places.find(name).is_some());
        // The user may also call a column of forms an item or a site, to have it measured.
        let is_chosen =
            is_named_by_user(column) && (contents[column] != LineContent::Forms || column == 0) && different > 0.5;
        let is_asked =
            is_chosen || chosen[column] == Some(Role::Site) && having(has_ipa) == 0.0 && having(is_capitalised) > 0.5;
        2.0 * different
            + 3.0 * placed
            + 0.5 * having(|name| name.contains(char::is_uppercase))
            + header_score(&headers[column], having(is_numeric))
            - 3.0 * having(has_ipa)
            - 1.2 * having(is_numeric)
            - 0.6 * having(|name| has_digit(name) && name.matches(char::is_alphabetic).count() < 4)
            + if column == 0 { 0.7 } else { 0.0 }
            + if is_asked { 20.0 } else { 0.0 }
    };
    let mut scores: Vec<(usize, f64)> =
        (0..headers.len()).filter(is_candidate).map(|column| (column, score(column))).collect();
    scores.sort_by(|a, b| b.1.total_cmp(&a.1));
    let Some(&(best, most)) = scores.first() else { return 0 };
    let is_close =
        |rival: &&(usize, f64)| rival.1 > most - 1.0 && rival.1 > 1.5 && contents[rival.0] != LineContent::Forms;
    draft.rival_names = scores[1..].iter().filter(is_close).map(|rival| rival.0).collect();
    best
}

fn header_score(header: &Header, numbers: f64) -> f64 {
    match header.meaning.map(|own| own.0) {
        Some(HeaderMeaning::Site) if is_everyday_word(&header.text) => 0.15,
        Some(HeaderMeaning::Site) => 2.0,
        Some(HeaderMeaning::Item) => 1.5,
        Some(HeaderMeaning::Name | HeaderMeaning::Word | HeaderMeaning::Variety) => 0.6,
        Some(HeaderMeaning::Gloss | HeaderMeaning::Id) => 0.0,
        Some(own) if own.is_attribute() => -1.0,
        None if header.text.is_empty() => 1.0 - numbers,
        _ => 0.0,
    }
}

/// Finds the rows that hold no forms.
fn describe_rows(draft: &mut Draft, names: usize, reading: &Reading, has_numbers: bool, places: &NameIndex) {
    let layout = draft.layout.clone();
    let forms = draft.positions(Role::Form);
    let is_full = |&row: &usize| {
        let filled = forms.iter().filter(|&&column| is_filled(layout.grid().cell(row, layout.headers[column].column)));
        forms.len() >= LEAST_CELLS && filled.count() * 2 > forms.len()
    };
    let above = (layout.header_row.saturating_sub(HEADER_ROWS)..layout.header_row).filter(is_full);
    let above = above.map(|row| (row, chosen::row_role(reading, &layout, row, "").unwrap_or(RowRole::Attribute)));
    draft.description.other_rows = above.filter(|row| row.1 == RowRole::Attribute).collect();

    let rows = row_lines(&layout, layout.body.clone().collect(), forms.clone(), names);
    let repeats_header = |line: usize| {
        let is_same = |(position, &column): (usize, &usize)| (rows.cell)(line, position) == layout.headers[column].text;
        rows.names[line] == layout.headers[names].text && forms.iter().enumerate().all(is_same)
    };
    let settled = |(line, row): (usize, usize)| {
        chosen::row_role(reading, &layout, row, rows.names[line]).or(repeats_header(line).then_some(RowRole::Unused))
    };
    let settled: Vec<Option<RowRole>> = layout.body.clone().enumerate().map(settled).collect();
    let is_survey = speakers::is_survey(draft);
    let known = |(line, role): (usize, &Option<RowRole>)| match role {
        Some(RowRole::Data) => Some(LineContent::Forms),
        Some(_) => Some(LineContent::Attribute),
        None if forms.len() < LEAST_CELLS || has_numbers || is_survey => Some(LineContent::Forms),
        None => places.exactly(rows.names[line]).map(|_| LineContent::Forms),
    };
    let contents = classify(&rows, draft.symbols, settled.iter().enumerate().map(known).collect());
    for (line, row) in layout.body.clone().enumerate() {
        let name = rows.names[line];
        let is_nameless_text = name.is_empty() && line < HEADER_ROWS && share(rows.sample(line, 24), has_ipa) == 0.0;
        match (settled[line], contents[line]) {
            (Some(RowRole::Data), _) => {}
            (Some(RowRole::Attribute) | None, LineContent::Attribute) => {
                draft.description.other_rows.push((row, RowRole::Attribute))
            }
            (Some(_), _) => draft.description.other_rows.push((row, RowRole::Unused)),
            (None, _) if is_nameless_text && line == 0 => draft.description.other_rows.push((row, RowRole::Attribute)),
            (None, LineContent::TossUp) if !name.is_empty() => draft.ask_about_row(name, rows.sample(line, 24)),
            (None, _) => {}
        }
    }
}

fn kind(draft: &Draft, names: usize, has_numbers: bool, places: &NameIndex) -> Option<CellKind> {
    if has_numbers {
        return Some(CellKind::Numbers);
    }
    if draft.symbols == Symbols::Ipa {
        return Some(CellKind::Transcriptions);
    }
    let columns = draft.form_columns();
    let rows = row_lines(&draft.layout, draft.description.data_rows().collect(), draft.positions(Role::Form), names);
    let is_placed =
        |lines: &Lines<'_>| share(lines.names.iter().copied().take(24), |name| places.find(name).is_some()) > 0.5;
    let is_named = draft
        .means(names, &[HeaderMeaning::Site, HeaderMeaning::Variety, HeaderMeaning::Word, HeaderMeaning::Gloss])
        || draft.layout.headers[names].text.is_empty()
        || is_placed(&rows)
        || is_placed(&columns);
    kind_of(&[&columns, &rows], draft.symbols, is_named)
}
