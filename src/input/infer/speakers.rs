//! What the settings about speakers, and the shape of a survey, tell about a table.

use hashbrown::HashSet;

use super::{draft::Draft, lines::Profile};
use crate::input::{
    cells::without_digits,
    choices::{Reading, SheetRole},
    headers::HeaderMeaning,
    layout::Layout,
    limits::SITES,
    names::fold_name,
    roles::Role,
    speakers::table::FILE,
};

/// With coordinates in each of so many rows, a table is a survey.
const SURVEY_ROWS: usize = 200;
/// So many columns with few values are questions, whatever they are called.
const MANY_QUESTIONS: usize = 8;
/// So many are questions if they are alike.
const LEAST_SERIES: usize = 3;

/// A column by which speakers are filtered or pooled is no item, and tells no namesakes apart.
pub(super) fn keep_named_columns(draft: &mut Draft, reading: &Reading) {
    let is_wide = draft.description.sheet_role == SheetRole::Wide;
    let sites = draft.position(Role::Site);
    for name in reading.speaker_columns().filter(|name| *name != FILE && sites.is_some()) {
        for (position, column) in draft.description.columns.iter_mut().enumerate() {
            let is_free = column.role == Role::Form && is_wide || column.role == Role::Site && Some(position) != sites;
            if is_free && fold_name(&column.header) == fold_name(name) {
                column.role = Role::Attribute;
            }
        }
    }
}

/// Among the answers of a survey, a column such as `city` or `education` looks like any question but for its header.
pub(super) fn keep_background_columns(draft: &mut Draft, reading: &Reading) {
    if draft.description.sheet_role == SheetRole::Wide && is_survey(draft) && !draft.description.has_segments() {
        let meanings = [HeaderMeaning::Site, HeaderMeaning::Group, HeaderMeaning::Circumstance, HeaderMeaning::Remarks];
        let chosen = draft.chosen_roles(reading);
        let mut columns = draft.positions(Role::Form);
        columns.retain(|&column| chosen[column].is_none() && draft.means(column, &meanings));
        columns.into_iter().for_each(|column| draft.set_role(column, Role::Attribute));
    }
}

/// Whether every row is a respondent, so that none needs to be judged.
pub(super) fn is_survey(draft: &Draft) -> bool {
    let rows = draft.layout.body.len();
    rows > SITES || rows >= SURVEY_ROWS && draft.position(Role::Coordinate).is_some()
}

/// A survey need not name its respondents. Where the best names are a few answers, the first coordinate serves.
pub(super) fn names_of_survey(layout: &Layout, best: usize, coordinates: &[usize]) -> usize {
    let header = &layout.headers[best];
    let are_answers = || layout.column(header).take(SURVEY_ROWS * 10).collect::<HashSet<_>>().len() * 10 < SURVEY_ROWS;
    match *coordinates {
        [first, _] if layout.body.len() >= SURVEY_ROWS && !header.means(&HeaderMeaning::NAMES) && are_answers() => {
            first
        }
        _ => best,
    }
}

/// Whether a table with coordinates has answers to questions, and is more than a table of places. Those have few
/// columns with few values, which are neither numbered in a series nor share their values.
pub(super) fn has_answers(draft: &Draft) -> bool {
    if draft.description.sheet_role == SheetRole::Long {
        return draft.description.kind.is_some() && draft.layout.find(&[HeaderMeaning::Item]).is_some();
    }
    let lines = draft.form_columns();
    let profiles = (0..lines.names.len()).map(|line| lines.profile(line));
    let closed: Vec<_> = profiles.filter(|profile| profile.values.len() * 2 <= profile.cells).collect();
    let is_one_of_several = |own: &Profile<'_>| {
        let shares_values =
            |other: &Profile<'_>| own.values.iter().filter(|text| other.values.contains(text)).count() > 1;
        let stem = without_digits(own.name);
        closed.iter().filter(|other| without_digits(other.name) == stem || shares_values(other)).count() >= LEAST_SERIES
    };
    let is_mostly_closed = closed.len() * 2 > lines.names.len();
    is_mostly_closed && (closed.len() >= MANY_QUESTIONS || closed.iter().any(is_one_of_several))
}
