//! Describes a table that has a row for each response.
//!
//! Two of its columns cross: each of their values recurs, and together they tell most rows apart. Those are the site
//! and the item. A column that either of them determines is an attribute. Of the others, the one that is most like
//! transcriptions has the forms.

mod forms;
mod keys;
mod sites;
mod speaker_rows;

use hashbrown::HashSet;

use super::{
    draft::Draft,
    numbered::{Numbered, scattered},
    site_tables,
};
use crate::input::{
    cells::{has_digit, has_ipa, share},
    choices::{Reading, SheetRole},
    headers::HeaderMeaning,
    layout::Layout,
    names::NameIndex,
    roles::Role,
};

/// The rows that are looked at first, and then if each site or item is too rare among those to recur.
const SAMPLES: [usize; 2] = [1500, 40_000];
/// The columns that are looked at, besides those with a known header.
const MOST_COLUMNS: usize = 40;

/// Describes a table as a long one, if it is. With `is_certain`, its format or the user says that it is.
pub(crate) fn describe(layout: &Layout, reading: &Reading, places: &NameIndex, is_certain: bool) -> Option<Draft> {
    let mut draft = Draft::new(layout.clone(), SheetRole::Long);
    let chosen = draft.chosen_roles(reading);
    let is_chosen = |role| chosen.contains(&Some(role));
    let is_certain = is_certain || is_chosen(Role::Site) && is_chosen(Role::Item) && !has_row_names(layout);
    let is_announced = has_headers(layout, &chosen);
    let seems_wide = !is_certain && !is_announced && has_row_names(layout);
    if layout.headers.len() < 3 || seems_wide && (layout.headers.len() > 8 || layout.body.len() < 6) {
        return None;
    }
    let is_considered = |&column: &usize| {
        (column < MOST_COLUMNS || layout.headers[column].meaning.is_some() || chosen[column].is_some())
            && chosen[column] != Some(Role::Unused)
    };
    let considered: Vec<usize> = (0..layout.headers.len()).filter(is_considered).collect();
    let mut sizes = SAMPLES.map(|size| size.min(layout.body.len())).to_vec();
    sizes.dedup();
    let (columns, keys) = sizes.into_iter().find_map(|size| {
        let rows = scattered(layout, size);
        let columns: Vec<Numbered<'_>> =
            considered.iter().map(|&column| Numbered::new(layout, column, &rows)).collect();
        let keys = keys::best_keys(&draft, &columns, &chosen, places, is_certain || is_announced)?;
        Some((columns, keys))
    })?;
    let [site, item] = keys.map(|key| &columns[key]);
    let is_key = |column: &&Numbered<'_>| column.column == site.column || column.column == item.column;
    let is_response = |column: &&Numbered<'_>| match chosen[column.column] {
        Some(role) => matches!(role, Role::Form | Role::Tokens),
        None => {
            draft.means(column.column, &[HeaderMeaning::Form, HeaderMeaning::Tokens])
                || !site.determines(column) && !item.determines(column) && column.filled() > 0.0
        }
    };
    let responses: Vec<&Numbered<'_>> = columns.iter().filter(|column| !is_key(column)).filter(is_response).collect();
    let is_named = |key: &Numbered<'_>| layout.headers[key.column].meaning.is_some();
    let is_full = site.pairs(item) == site.numbers.len();
    let names_items = draft.means(item.column, &[HeaderMeaning::Item]);
    let is_evident = is_certain || is_announced || names_items && (is_full && !seems_wide || is_named(site));
    let is_wide = || seems_wide && !is_full || !is_evident && speaker_rows::has_speaker_rows(&responses, [site, item]);
    if responses.is_empty() || is_wide() {
        return None;
    }

    let forms = forms::describe_forms(&mut draft, &responses, &chosen);
    draft.set_role(site.column, Role::Site);
    draft.set_role(item.column, Role::Item);
    describe_other_columns(&mut draft, &columns, &chosen, [site, item]);
    let says_site =
        chosen[site.column].is_some() || draft.means(site.column, &[HeaderMeaning::Site, HeaderMeaning::Variety]);
    let says_item = chosen[item.column].is_some() || draft.means(item.column, &HeaderMeaning::ITEMS);
    draft.needs_orientation = !says_site && !says_item;
    // The column that names the sites comes before the one that tells namesakes apart.
    if let Some(first) = draft.position(Role::Site).filter(|&first| first != site.column) {
        draft.description.columns.swap(first, site.column);
        draft.layout.headers.swap(first, site.column);
    }
    let recurs = |key: &Numbered<'_>| key.texts.contains(&layout.headers[key.column].text.as_str());
    draft.decide_first_row(reading, !is_named(site) && !is_named(item) && (recurs(site) || recurs(item)));
    draft.skip_chosen_rows(reading);
    if !says_site {
        sites::note_coarser_sites(&mut draft, site, &columns);
    }
    draft.description.kind = reading.kind.or_else(|| forms::kind(&draft, forms, [item, site], is_evident));
    Some(draft)
}

/// Gives a role to each of the `columns` that has none yet.
fn describe_other_columns(
    draft: &mut Draft,
    columns: &[Numbered<'_>],
    chosen: &[Option<Role>],
    [site, item]: [&Numbered<'_>; 2],
) {
    let coordinates = site_tables::coordinate_columns(&draft.layout, chosen);
    for column in columns {
        let index = column.column;
        if draft.description.columns[index].role != Role::Unused {
            continue;
        }
        let role = match chosen[index] {
            _ if coordinates.contains(&index) => Role::Coordinate,
            Some(role) => role,
            None if draft.means(index, &[HeaderMeaning::Form, HeaderMeaning::Tokens]) => Role::Unused,
            None if sites::tells_namesakes_apart(draft, site, column) => Role::Site,
            None if site.determines(column) || item.determines(column) => Role::Attribute,
            None if draft.means(index, &[HeaderMeaning::Speaker]) || column.recurs() && column.determines(site) => {
                Role::Speaker
            }
            None => Role::Unused,
        };
        draft.set_role(index, role);
        draft.description.columns[index].is_about_items = item.determines(column) && !site.determines(column);
    }
}

/// Whether the first column has a name of its own in nearly each row, as that of a wide table does.
fn has_row_names(layout: &Layout) -> bool {
    let names: Vec<&str> = layout.headers.iter().take(1).flat_map(|first| layout.column(first).take(300)).collect();
    let is_unique = names.iter().collect::<HashSet<_>>().len() * 10 >= names.len() * 9;
    is_unique && share(names, |name| has_digit(name) || has_ipa(name)) < 0.5
}

/// Whether headers announce a site, an item and a form. A wide table may have items called `village`, `word` and
/// `answer`, but then it has forms under them, or a word of its own for each site.
pub(crate) fn has_headers(layout: &Layout, chosen: &[Option<Role>]) -> bool {
    let find = |role: Role, meanings: &[HeaderMeaning]| {
        chosen.iter().position(|own| *own == Some(role)).map(|column| &layout.headers[column]).or(layout.find(meanings))
    };
    let site = find(Role::Site, &[HeaderMeaning::Site, HeaderMeaning::Variety]);
    let item = find(Role::Item, &HeaderMeaning::ITEMS);
    let form = find(Role::Form, &[HeaderMeaning::Form, HeaderMeaning::Tokens, HeaderMeaning::Word]);
    let (Some(site), Some(item), Some(form)) = (site, item, form) else { return false };
    let repeats = |header| {
        let mut seen = HashSet::new();
        layout.column(header).take(SAMPLES[1]).any(|name| !seen.insert(name))
    };
    let shares_nothing = item.means(&[HeaderMeaning::Word]) && layout.body.len() > 1 && !repeats(item);
    let is_wide = layout.headers[0].text.is_empty() && has_row_names(layout)
        || layout.share([item], has_ipa) > 0.3
        || (layout.headers.len() > 16 || shares_nothing) && !repeats(site);
    item.column != form.column && !is_wide
}
