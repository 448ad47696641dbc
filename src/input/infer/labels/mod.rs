//! Describes tables whose cells are categories, where they differ from tables of words or numbers.
//!
//! Codes look like numbers, and labels may look like words or quote them. Both show in how few different ones an item has.

mod axis;
mod cells;
mod codes;
mod counted;
mod lines;
mod words;

pub(super) use axis::site_axis;
pub(super) use counted::describe as describe_counted;

use super::{draft::Draft, lines::Symbols, numeric::used_site_tables};
use crate::input::{
    cells::{is_filled, share},
    choices::{Reading, SheetRole},
    layout::{Layout, spread},
    names::NameIndex,
    readers::code_names::code_column,
    roles::{CellKind, Role},
};

/// A table with fewer columns of labels than this may as well say something about the sites of other data.
const LEAST_ITEMS: usize = 4;

pub(super) fn has_categories(draft: &Draft) -> bool {
    draft.description.kind == Some(CellKind::Categories)
}

/// Decides whether a sheet has categories, once it is known which names are its items.
pub(super) fn revise(draft: &mut Draft, reading: &Reading) {
    if reading.kind.is_none() {
        let layout = &draft.layout;
        let codes = layout.headers.iter().filter(|header| Some(header.column) == code_column(layout));
        let has_named_codes = draft.description.sheet_role == SheetRole::Long && layout.share(codes, is_filled) > 0.0;
        (draft.description.kind, draft.description.rival_kind) = match draft.description.kind {
            _ if has_named_codes => (Some(CellKind::Categories), None),
            _ if draft.position(Role::Count).is_some() => (Some(CellKind::Categories), draft.description.rival_kind),
            Some(CellKind::Numbers) => codes::kinds(draft),
            Some(CellKind::Transcriptions) => words::kinds(draft),
            None => (words::are_listed_answers(draft).then_some(CellKind::Categories), None),
            kind => (kind, None),
        };
    }
    if has_categories(draft) && draft.description.sheet_role == SheetRole::Wide {
        lines::revise(draft, reading);
    }
}

/// Beside sheets of words, one item with few different words is one more of them: the sites just agree on it.
/// `had_segments` says of each sheet whether it seemed to have words before [`revise`].
pub(super) fn keep_lone_items_with_words(drafts: &mut [Draft], had_segments: &[bool]) {
    let has_forms = |draft: &Draft| draft.description.sheet_role.has_forms();
    if !drafts.iter().any(|draft| has_forms(draft) && draft.description.has_segments()) {
        return;
    }
    for (draft, &had_segments) in drafts.iter_mut().zip(had_segments) {
        if had_segments && has_forms(draft) && has_categories(draft) && words::is_lone_item(draft) {
            (draft.description.kind, draft.description.rival_kind) = (Some(CellKind::Transcriptions), None);
        }
    }
}

/// Whether a table has more of the categories that `leading` has: under the same headers, or enough to be no attributes.
pub(super) fn continues(draft: &Draft, leading: &Draft) -> bool {
    if !has_categories(draft) || !has_categories(leading) {
        return false;
    }
    let [own, known] = [draft, leading].map(Draft::form_columns);
    let [own_labels, known_labels] = [&own, &known]
        .map(|lines| spread(lines.names.len(), 24).flat_map(|line| lines.sample(line, 24)).collect::<Vec<_>>());
    draft.description.sheet_role == SheetRole::Long
        || own.names.len() >= LEAST_ITEMS.min(known.names.len())
        || share(own.names.iter().copied(), |name| known.names.contains(&name)) >= 0.5
        || share(own_labels, |label| known_labels.contains(&label)) >= 0.5
}

/// A table that was taken for one of places or groups is the data, if it has categories and no other sheet has a use for
/// it. `is_judged` says of each sheet whether its role was only judged. Returns whether there was such a table.
pub(super) fn promote_site_table(
    drafts: &mut [Draft],
    is_judged: &[bool],
    reading: &Reading,
    places: &NameIndex,
    as_forms: impl Fn(&Layout) -> Draft,
) -> bool {
    if reading.kind.is_some_and(|kind| kind != CellKind::Categories) {
        return false;
    }
    let is_alone = !drafts.iter().any(|draft| draft.description.sheet_role.has_forms());
    let least = if is_alone && reading.kind.is_some() { 1 } else { LEAST_ITEMS };
    let is_used = used_site_tables(drafts, places);
    let is_open = |(index, draft): &(usize, &Draft)| {
        is_judged[*index]
            && !is_used[*index]
            && matches!(draft.description.sheet_role, SheetRole::Places | SheetRole::Groups)
    };
    let is_data = |(_, draft): &(usize, Draft)| {
        let is_long = draft.description.sheet_role == SheetRole::Long;
        has_categories(draft)
            && draft.symbols != Symbols::Ipa
            && (is_long || draft.positions(Role::Form).len() >= least)
    };
    let described = drafts.iter().enumerate().filter(is_open).map(|(index, draft)| (index, as_forms(&draft.layout)));
    let best = described.filter(is_data).max_by_key(|(_, draft)| draft.size());
    best.map(|(index, draft)| drafts[index] = draft).is_some()
}
