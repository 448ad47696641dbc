//! Whether a table of numbers is data, or says something about the sites of other data.

use super::{
    sample::{SAMPLE, Sample, samples},
    table::describe,
};
use crate::input::{
    cells::share,
    choices::{Reading, SheetRole},
    infer::{draft::Draft, site_tables},
    layout::{Header, Layout, spread},
    names::NameIndex,
    readers::coordinates::Pair,
    roles::Role,
};

/// Columns whose greatest values differ by more than this factor measure different things.
const ALIKE: f64 = 4.0;

/// The greatest usual value of some of the measured columns.
fn sizes(draft: &Draft) -> Vec<f64> {
    let lines = draft.form_columns();
    let size = |line: usize| Sample::new("", lines.sample(line, SAMPLE)).quantile(0.9).abs().max(1.0);
    spread(lines.names.len(), 24).map(size).collect()
}

fn are_alike(sizes: &[f64]) -> bool {
    sizes.iter().copied().fold(0.0, f64::max) <= ALIKE * sizes.iter().copied().fold(f64::MAX, f64::min)
}

/// Whether a table has more of the numbers that `leading` has: under the same headers, or on the same scale.
pub(crate) fn continues(draft: &Draft, leading: &Draft) -> bool {
    if !draft.has_numbers() || !leading.has_numbers() {
        return false;
    }
    let [own, known] = [draft, leading].map(|draft| draft.form_columns().names);
    draft.description.sheet_role == SheetRole::Long
        || share(own, |name| known.contains(&name)) >= 0.5
        || are_alike(&[sizes(draft), sizes(leading)].concat())
}

/// A table that was taken for one of places, groups or features is the data, if it has numbers to measure and no other
/// sheet has a use for it. `is_judged` says of each sheet whether its role was only judged. Returns whether there was one.
pub(crate) fn promote_site_table(
    drafts: &mut [Draft],
    is_judged: &[bool],
    reading: &Reading,
    places: &NameIndex,
) -> bool {
    if reading.kind.is_some_and(|kind| !kind.has_numbers()) {
        return false;
    }
    let is_alone = !drafts.iter().any(|draft| draft.description.sheet_role.is_content());
    let is_used = used_site_tables(drafts, places);
    let as_numbers = |(index, draft): (usize, &Draft)| {
        let sheet_role = draft.description.sheet_role;
        let is_open = matches!(sheet_role, SheetRole::Places | SheetRole::Groups | SheetRole::Features);
        let layout = Some(&draft.layout).filter(|_| is_open && is_judged[index] && !is_used[index])?;
        let numbers = describe(layout, &samples(layout), None, reading, &NameIndex::of_sites(&[]))?;
        let sizes = sizes(&numbers);
        let is_long = numbers.description.sheet_role == SheetRole::Long;
        // Coordinates without a header would be measured.
        let has_bare_angles = sheet_role == SheetRole::Places && numbers.position(Role::Coordinate).is_none();
        let is_data = match sheet_role {
            // Features are small numbers.
            SheetRole::Features => is_alone && sizes.iter().any(|&size| size > 100.0),
            _ => is_long || sizes.len() >= 3 && are_alike(&sizes) || is_alone && sizes.len() >= 2 && !has_bare_angles,
        };
        (is_data || is_alone && reading.kind.is_some()).then_some((index, numbers))
    };
    let best = drafts.iter().enumerate().filter_map(as_numbers).max_by_key(|(_, own)| own.size());
    let Some((index, numbers)) = best else { return false };
    drafts[index] = numbers;
    true
}

/// Whether two columns that could be angles, and that no header announces as such, only hold numbers from 0 to 1.
pub(crate) fn are_shares(layout: &Layout, pair: Pair) -> bool {
    let has_shares = |header: &Header| Sample::new("", layout.column(header).take(SAMPLE)).has_shares();
    Pair::by_header(layout).is_none() && layout.headers.iter().filter(|header| pair.has(header.column)).all(has_shares)
}

/// For each sheet, whether it is a table of places or groups for the sites of some data, directly or through another
/// such table. `places` has the names of all those tables. One about other sites may be data itself.
pub(crate) fn used_site_tables(drafts: &[Draft], places: &NameIndex) -> Vec<bool> {
    let content = drafts.iter().filter(|draft| draft.description.sheet_role.is_content());
    let placed: Vec<&Draft> = content.filter(|draft| names_any(draft, places)).collect();
    let names_of = |draft: &Draft| {
        let mut names = NameIndex::of_sites(&[]);
        if !placed.is_empty() && matches!(draft.description.sheet_role, SheetRole::Places | SheetRole::Groups) {
            site_tables::add_names(&draft.layout, &mut names);
        }
        names
    };
    let of_sheets: Vec<NameIndex> = drafts.iter().map(names_of).collect();
    let mut used = NameIndex::of_sites(&[]);
    for own in of_sheets.iter().filter(|own| !own.names.is_empty()) {
        if placed.iter().any(|draft| names_any(draft, own)) {
            own.names.iter().for_each(|name| _ = used.add(name));
        }
    }
    let is_used = |own: &NameIndex| share(own.names.iter().map(String::as_str), |name| used.find(name).is_some()) > 0.3;
    of_sheets.iter().map(is_used).collect()
}

/// Whether a sheet of data names some of these sites, in its header or in one of its first columns.
fn names_any(draft: &Draft, sites: &NameIndex) -> bool {
    let layout = &draft.layout;
    let is_known = |name: &str| sites.find(name).is_some();
    let columns = draft.positions(Role::Site).into_iter().chain(draft.positions(Role::Item)).chain(0..1);
    let mut headers = columns.filter_map(|column| layout.headers.get(column));
    share(layout.headers.iter().map(|header| header.text.as_str()), is_known) > 0.3
        || headers.any(|header| share(layout.column(header).take(200), is_known) > 0.3)
}
