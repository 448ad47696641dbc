//! Writes a description of each sheet from evidence, chiefly its content.
//!
//! Each sheet is first described by itself. Those that certainly have data then say which names are sites and items,
//! and the others are judged beside them. The user's choices overrule any of it.

mod beside;
mod chosen;
mod draft;
mod glosses;
mod kind;
mod labels;
mod lines;
mod lists;
mod long;
mod numbered;
mod numeric;
mod orientation;
mod recorded;
mod sides;
mod signs;
mod site_tables;
mod speakers;
mod wide;

use beside::KnownData;
use draft::Draft;
use lines::Symbols;
use orientation::OrientationHints;
pub(crate) use orientation::TownShare;

use super::{
    cells::has_ipa,
    choices::{Reading, SheetRole},
    description::Description,
    error::ErrorKind,
    headers::HeaderMeaning,
    layout::{Header, Layout},
    names::NameIndex,
    readers::{coordinates::Pair, forms, glossary, matrix, segments},
    roles::{Role, names_sheet},
    sheet_report::SheetReport,
};
use crate::{Result, runtime::host::Host};

/// A table of groups has fewer columns than this.
const MOST_GROUP_COLUMNS: usize = 12;

/// A sheet with what was inferred about it.
pub(crate) struct Inferred {
    /// Where its table lies.
    pub layout: Layout,
    /// What the readers follow.
    pub description: Description,
    /// What the user must decide before it is read.
    pub question: Option<ErrorKind>,
    /// Whether it holds data, whatever other sheets it stands beside.
    pub is_certain_data: bool,
}

/// Describes each sheet. It comes with its role if its format or the user gives that.
pub(crate) async fn describe(
    sheets: Vec<(Layout, Option<SheetRole>)>,
    reading: &Reading,
    gazetteer: TownShare<'_>,
    host: &dyn Host,
) -> Result<Vec<Inferred>> {
    let is_judged: Vec<bool> = sheets.iter().map(|sheet| sheet.1.is_none()).collect();
    let with_sheet_role = |(layout, sheet_role): (Layout, Option<SheetRole>)| {
        let layout = chosen::under_header(reading, layout);
        let sheet_role = sheet_role.or_else(|| evident_sheet_role(&layout, reading));
        (layout, sheet_role)
    };
    let sheets: Vec<(Layout, Option<SheetRole>)> = sheets.into_iter().map(with_sheet_role).collect();
    let mut places = names_of_places(sheets.iter().map(|(layout, sheet_role)| (layout, *sheet_role)));
    let mut drafts: Vec<Draft> =
        sheets.into_iter().map(|(layout, sheet_role)| by_itself(layout, sheet_role, reading, &places)).collect();
    if numeric::promote_site_table(&mut drafts, &is_judged, reading, &places)
        || labels::promote_site_table(&mut drafts, &is_judged, reading, &places, |layout| {
            as_forms(layout, reading, &NameIndex::of_sites(&[]))
        })
    {
        places = names_of_places(drafts.iter().map(|draft| (&draft.layout, Some(draft.description.sheet_role))));
    }
    decide_lists(&mut drafts, reading);
    decide_squares(&mut drafts);
    let certain: Vec<bool> = drafts.iter().map(is_certain_data).collect();
    let mut leading: Vec<usize> = (0..drafts.len()).filter(|&index| certain[index]).collect();
    if leading.is_empty() {
        leading.extend(likeliest_data(&drafts));
    }
    let is_alone = drafts.iter().filter(|draft| draft.description.sheet_role.is_content()).count() == 1;
    let is_attached = |draft: &Draft| {
        matches!(draft.description.sheet_role, SheetRole::Places | SheetRole::Groups | SheetRole::Items)
    };
    let needs_names = !is_alone || drafts.iter().any(is_attached);
    let others = (0..drafts.len()).filter(|index| leading.binary_search(index).is_err());
    let had_segments: Vec<bool> = drafts.iter().map(|draft| draft.description.has_segments()).collect();
    let mut known = KnownData::new();
    for index in leading.iter().copied().chain(others) {
        let is_open = leading.binary_search(&index).is_err() && !drafts[index].is_settled;
        let continues =
            |other: &Draft| numeric::continues(&drafts[index], other) || labels::continues(&drafts[index], other);
        let has_more_of_the_same = || leading.iter().any(|&other| continues(&drafts[other]));
        if is_open && drafts[index].description.sheet_role.has_forms() && !has_more_of_the_same() {
            let sheet_role = beside::other_sheet_role(&drafts[index], &known);
            drafts[index].description.sheet_role = sheet_role.unwrap_or(drafts[index].description.sheet_role);
        }
        if drafts[index].description.sheet_role.has_forms() {
            let places = if places.names.is_empty() { &known.sites } else { &places };
            orientation::orient(&mut drafts[index], &OrientationHints { reading, gazetteer, places, is_alone }).await?;
            speakers::keep_named_columns(&mut drafts[index], reading);
            speakers::keep_background_columns(&mut drafts[index], reading);
            numeric::describe_rows(&mut drafts[index], reading);
            labels::revise(&mut drafts[index], reading);
            glosses::ask_about_first_site(&mut drafts[index], reading, places);
        }
        if needs_names {
            learn_names(&mut known, &drafts, index, reading, host).await;
        }
    }
    labels::keep_lone_items_with_words(&mut drafts, &had_segments);
    set_matrices_aside(&mut drafts, reading);
    let finished = |(draft, is_certain_data): (Draft, bool)| {
        let sheet_role = draft.description.sheet_role;
        let Draft { layout, description, question, .. } = match sheet_role {
            SheetRole::Places | SheetRole::Groups => {
                site_tables::describe(&draft.layout, sheet_role, reading, &known.sites)
            }
            SheetRole::Items => site_tables::describe(&draft.layout, sheet_role, reading, &known.items),
            SheetRole::Nothing => Draft::new(draft.layout, sheet_role),
            _ => draft,
        };
        Inferred { layout, description, question, is_certain_data }
    };
    Ok(drafts.into_iter().zip(certain).map(finished).collect())
}

/// The names in those of the sheets that have places or groups.
fn names_of_places<'a>(sheets: impl Iterator<Item = (&'a Layout, Option<SheetRole>)>) -> NameIndex {
    let mut places = NameIndex::of_sites(&[]);
    for (layout, _) in sheets.filter(|sheet| matches!(sheet.1, Some(SheetRole::Places | SheetRole::Groups))) {
        site_tables::add_names(layout, &mut places);
    }
    places
}

/// The role of a table that plainly has no forms, or whose headers announce a long table.
fn evident_sheet_role(layout: &Layout, reading: &Reading) -> Option<SheetRole> {
    if layout.headers.is_empty() {
        return Some(SheetRole::Nothing);
    }
    let chosen = Draft::new(layout.clone(), SheetRole::Nothing).chosen_roles(reading);
    if long::has_headers(layout, &chosen) || chosen.contains(&Some(Role::Form)) {
        return None;
    }
    let numbers = layout.of_numbers();
    if matrix::is_matrix(&numbers) {
        return segments::sheet_role_of_square(&numbers);
    }
    if segments::is_features(&numbers) {
        return Some(SheetRole::Features);
    }
    if let Some(sheet_role) = site_tables::glossary_sheet_role(layout) {
        return Some(sheet_role);
    }
    let has_forms = |header: &Header| layout.share([header], has_ipa) > 0.15;
    if layout.headers.iter().skip(1).any(has_forms) {
        return None;
    }
    let has_groups = layout.headers.len() <= MOST_GROUP_COLUMNS
        && !layout.headers[0].text.is_empty()
        && layout.headers[1..].iter().any(|header| header.means(&[HeaderMeaning::Group]));
    let has_places = chosen.contains(&Some(Role::Coordinate))
        || Pair::find(layout).is_some_and(|pair| !numeric::are_shares(layout, pair));
    let sheet_role = if has_places { Some(SheetRole::Places) } else { has_groups.then_some(SheetRole::Groups) };
    sheet_role.filter(|_| !has_plain_forms(layout, reading))
}

/// Whether a table with places or groups also has forms, in plain letters.
fn has_plain_forms(layout: &Layout, reading: &Reading) -> bool {
    let draft = as_forms(layout, reading, &NameIndex::of_sites(&[]));
    let has_segments = draft.description.has_segments();
    if draft.position(Role::Coordinate).is_some() && speakers::has_answers(&draft) {
        return true;
    }
    match draft.description.sheet_role {
        SheetRole::Long => has_segments && !site_tables::has_a_place_for_each_row(layout),
        _ => has_segments && beside::has_item_columns(&draft) || draft.positions(Role::Form).len() > 30,
    }
}

/// Describes a sheet without regard to the others.
fn by_itself(layout: Layout, sheet_role: Option<SheetRole>, reading: &Reading, places: &NameIndex) -> Draft {
    let numbers_or = |as_text: &dyn Fn() -> Draft| numeric::describe_or(&layout, sheet_role, reading, places, as_text);
    let draft = match sheet_role {
        Some(SheetRole::Long) if layout.sheet.has_recordings => recorded::describe(layout, reading, places),
        None if layout.headers.len() > 1 && matrix::is_matrix(&layout.of_numbers()) => {
            Draft::new(layout.of_numbers(), SheetRole::Distances)
        }
        None | Some(SheetRole::Long) if let Some(counted) = labels::describe_counted(&layout, reading, places) => {
            counted
        }
        None => numbers_or(&|| as_forms(&layout, reading, places)),
        Some(SheetRole::Wide) => numbers_or(&|| wide::describe(&layout, reading, places)),
        Some(SheetRole::List) => lists::describe(&wide::describe(&layout, reading, places), reading, None),
        Some(SheetRole::Long) => numbers_or(&|| {
            long::describe(&layout, reading, places, true)
                .unwrap_or_else(|| Draft::new(layout.clone(), SheetRole::Long))
        }),
        Some(
            sheet_role @ (SheetRole::Distances | SheetRole::FurtherMatrix | SheetRole::Features | SheetRole::Costs),
        ) => Draft::new(layout.of_numbers(), sheet_role),
        Some(sheet_role) => Draft::new(layout, sheet_role),
    };
    let has_chosen_forms = draft.chosen_roles(reading).contains(&Some(Role::Form));
    Draft { is_settled: sheet_role.is_some() || has_chosen_forms, ..draft }
}

fn as_forms(layout: &Layout, reading: &Reading, places: &NameIndex) -> Draft {
    let is_list = lists::has_blocks(layout) || lists::has_headers(layout);
    if let Some(long) = long::describe(layout, reading, places, false) {
        return long;
    }
    let wide = wide::describe(layout, reading, places);
    if is_list { lists::describe(&wide, reading, None) } else { wide }
}

/// A table with one column of forms is one site's word list where there are more of them, and otherwise an item.
fn decide_lists(drafts: &mut [Draft], reading: &Reading) {
    let is_open = |draft: &Draft| !draft.is_settled && draft.description.sheet_role == SheetRole::Wide;
    let is_bare = |draft: &Draft| is_open(draft) && draft.layout.headers.len() == 1;
    let bare_count = drafts.iter().filter(|draft| is_bare(draft)).count();
    let data_count = drafts.iter().filter(|draft| draft.description.sheet_role.is_content()).count() - bare_count;
    let layouts: Vec<Layout> = drafts.iter().map(|draft| draft.layout.clone()).collect();
    for (index, draft) in drafts.iter_mut().enumerate().filter(|(_, draft)| is_open(draft)) {
        let neighbours = [index.wrapping_sub(1), index + 1, index.wrapping_sub(2), index + 2];
        let mut neighbours = neighbours.into_iter().filter_map(|other| layouts.get(other));
        let twin = neighbours.find_map(|other| Some((other, lists::only_own_column(&draft.layout, other)?)));
        let own_column = twin.map(|(_, column)| column);
        let is_list = match own_column {
            _ if is_bare(draft) => data_count == 0 && bare_count > 1,
            Some(_) if data_count > 2 => !lists::has_named_rows(draft),
            _ => data_count > 1 && lists::is_list(draft),
        };
        if is_list {
            *draft = Draft { is_settled: is_bare(draft), ..lists::describe(draft, reading, own_column) };
            let is_one_item = twin.is_some_and(|(other, column)| lists::has_one_item(&draft.layout, other, column));
            if let Some(names) = draft.position(Role::Item).filter(|_| is_one_item) {
                draft.set_role(names, Role::Site);
            }
        } else if is_bare(draft) || draft.layout.body.is_empty() && data_count == 1 {
            draft.description.sheet_role = SheetRole::Nothing;
        }
    }
}

/// A square of numbers under plain small letters has costs if there are forms, and otherwise distances.
fn decide_squares(drafts: &mut [Draft]) {
    let has_forms = drafts.iter().any(|draft| draft.description.sheet_role.has_forms());
    for draft in drafts.iter_mut().filter(|draft| !draft.is_settled && has_forms) {
        if draft.description.sheet_role == SheetRole::Distances {
            draft.description.sheet_role = SheetRole::Costs;
        }
    }
}

/// A matrix is only analysed if no sheet has cells. Of several, that is the one which the user chose, or else the first.
fn set_matrices_aside(drafts: &mut [Draft], reading: &Reading) {
    let has_forms = drafts.iter().any(|draft| draft.description.sheet_role.has_forms());
    let is_matrix = |draft: &Draft| draft.description.sheet_role == SheetRole::Distances;
    let named =
        |name: &str| drafts.iter().position(|draft| is_matrix(draft) && names_sheet(name, &draft.layout.sheet.name));
    let mut choices = reading.read_as.iter().rev().filter(|choice| choice.sheet_role == SheetRole::Distances);
    let chosen = choices.find_map(|choice| named(&choice.sheet));
    let analysed = chosen.or_else(|| drafts.iter().position(is_matrix)).filter(|_| !has_forms);
    for (index, draft) in drafts.iter_mut().enumerate() {
        if is_matrix(draft) && Some(index) != analysed {
            draft.description.sheet_role = SheetRole::FurtherMatrix;
        }
    }
}

fn is_certain_data(draft: &Draft) -> bool {
    let has_forms = draft.position(Role::Form).or(draft.position(Role::Tokens)).is_some();
    let has_segments = draft.description.has_segments();
    draft.description.sheet_role.is_content()
        && (draft.is_settled || draft.symbols != Symbols::Plain && has_forms && has_segments)
}

/// Among tables in plain letters, the one that is most like forms, and then the largest.
fn likeliest_data(drafts: &[Draft]) -> Option<usize> {
    let greatest_size = drafts.iter().map(Draft::size).max();
    let likelihood = |&index: &usize| {
        let draft = &drafts[index];
        let has_segments = draft.description.has_segments();
        let lines = draft.form_columns();
        let like_forms = (0..lines.names.len().min(24)).filter(|&line| lines.profile(line).is_like_forms()).count();
        let is_wide = draft.description.sheet_role == SheetRole::Wide;
        let are_forms = has_segments && (!is_wide || like_forms > 0);
        // Beside a larger table of categories, the others say something about its sites.
        let is_largest_of_categories = labels::has_categories(draft) && Some(draft.size()) == greatest_size;
        (is_largest_of_categories, are_forms, has_segments, draft.size(), std::cmp::Reverse(index))
    };
    (0..drafts.len()).filter(|&index| drafts[index].description.sheet_role.is_content()).max_by_key(likelihood)
}

/// Adds a sheet's sites and items to what is known. One that cannot be read adds none: the reader will say why.
async fn learn_names(known: &mut KnownData, drafts: &[Draft], index: usize, reading: &Reading, host: &dyn Host) {
    let Draft { layout, description, symbols, .. } = &drafts[index];
    if description.sheet_role == SheetRole::Distances {
        let names = matrix::Square::find(layout).map(|square| square.names).unwrap_or_default();
        names.iter().for_each(|name| _ = known.sites.add(name));
        known.symbols = Symbols::Ipa;
    } else if description.sheet_role.has_forms()
        && let Ok(mut part) = forms::read(layout, description, reading, host, &mut SheetReport::default()).await
    {
        let tables = drafts.iter().map(|draft| (&draft.layout, draft.description.sheet_role));
        glossary::give_full_names(&mut part, layout, description, tables);
        known.symbols = known.symbols.max(*symbols);
        known.add(part);
    }
}
