//! Which of a table's two sets of names are the sites.
//!
//! The places in the user's files decide first. The forms of one item resemble each other more than those of one site
//! do, and where that is plain the gazetteer need not be fetched.

use futures::future::LocalBoxFuture;
use hashbrown::HashMap;

use super::{
    draft::{Draft, row_lines},
    labels,
    lines::{Lines, SAMPLE},
    numeric,
    sides::{Side, leading_axis},
};
use crate::{
    Result,
    input::{
        cells::{has_digit, resemblance, share},
        choices::{Axis, Reading, SheetRole},
        description::AxisEvidence,
        error::ErrorKind,
        headers::{HeaderMeaning, meaning},
        layout::spread,
        names::{NameIndex, clean_name},
        quantities::names_vowels,
        question::Question,
        roles::{CellKind, Role},
    },
};

/// A lead in resemblance that settles the matter.
const PLAIN: f64 = 0.15;
/// A lead that is better than nothing.
const SLIGHT: f64 = 0.03;

/// The share of some names that are those of towns.
pub(crate) type TownShare<'a> = &'a dyn Fn(Vec<String>) -> LocalBoxFuture<'static, Result<f64>>;

/// What is known besides the table itself.
pub(crate) struct OrientationHints<'a> {
    pub reading: &'a Reading,
    pub gazetteer: TownShare<'a>,
    /// The names that other sheets have as sites.
    pub places: &'a NameIndex,
    /// Whether no other sheet has forms.
    pub is_alone: bool,
}

impl<'a> Side<'a> {
    fn of_lines(lines: Lines<'a>) -> Self {
        let samples = spread(lines.names.len(), SAMPLE).map(|line| lines.sample(line, SAMPLE).collect()).collect();
        Self { names: lines.names, samples }
    }

    /// Of the names in a column of a long table.
    fn of_column(draft: &'a Draft, column: usize) -> Self {
        let layout = &draft.layout;
        let forms = draft.position(Role::Form).or(draft.position(Role::Tokens)).unwrap_or(column);
        let mut names = Vec::new();
        let mut samples: HashMap<&str, Vec<&str>> = HashMap::new();
        for (name, form) in layout.column(&layout.headers[column]).zip(layout.column(&layout.headers[forms])) {
            let sample = samples.entry(name).or_insert_with(|| {
                names.push(name);
                Vec::new()
            });
            sample.extend((sample.len() < SAMPLE && !form.is_empty()).then_some(form));
        }
        let samples = spread(names.len(), SAMPLE).map(|index| samples[names[index]].clone()).collect();
        Self { names, samples }
    }

    /// How alike the forms under one name are.
    fn resemblance(&self) -> f64 {
        resemblance(self.samples.iter().cloned())
    }

    fn sample(&self, most: usize) -> impl Iterator<Item = &'a str> {
        spread(self.names.len(), most).map(|index| self.names[index])
    }

    /// The gazetteer is not fetched for codes such as `ZH13` or `ENE`.
    async fn share_of_towns(&self, hints: &OrientationHints<'_>) -> Result<f64> {
        let is_code = |name: &str| {
            name.len() <= 8 && has_digit(name)
                || name.len() <= 4 && !name.contains(char::is_lowercase) && name.is_ascii()
        };
        if self.sample(300).all(is_code) {
            return Ok(0.0);
        }
        (hints.gazetteer)(self.sample(300).map(clean_name).collect()).await
    }

    fn first_names(&self) -> Vec<String> {
        self.names.iter().take(3).map(|name| clean_name(name)).collect()
    }
}

/// Leaves the role of sites where it is, swaps it with that of the items, or notes a question.
pub(crate) async fn orient(draft: &mut Draft, hints: &OrientationHints<'_>) -> Result<()> {
    let Some(names) = draft.position(Role::Site) else { return Ok(()) };
    if std::mem::take(&mut draft.needs_orientation) {
        let (axis, evidence) = match find_site_axis(draft, names, hints).await? {
            Ok(orientation) => orientation,
            Err(toss_up) => {
                draft.question = Some(toss_up);
                return Ok(());
            }
        };
        draft.description.orientation = Some((axis, evidence));
        if axis == Axis::Columns {
            swap_sites_and_items(draft);
            return Ok(());
        }
    }
    decide_rival_names(draft, names, hints).await
}

/// In a long table, rows stand for the column that has the role of sites so far.
async fn find_site_axis(
    draft: &Draft,
    names: usize,
    hints: &OrientationHints<'_>,
) -> Result<std::result::Result<(Axis, AxisEvidence), ErrorKind>> {
    let found = |axis, evidence| Ok(Ok((axis, evidence)));
    match (draft.chosen_roles(hints.reading)[names], hints.reading.sites) {
        (Some(Role::Site), None) => return found(Axis::Rows, AxisEvidence::Setting),
        (Some(Role::Item), None) => return found(Axis::Columns, AxisEvidence::Setting),
        (_, Some(axis)) => return found(axis, AxisEvidence::Setting),
        _ if draft.description.sheet_role == SheetRole::Wide && draft.position(Role::Coordinate).is_some() => {
            return found(Axis::Rows, AxisEvidence::Places);
        }
        _ => {}
    }
    let [rows, columns] = match draft.position(Role::Item) {
        Some(items) => [names, items].map(|column| Side::of_column(draft, column)),
        None => {
            let rows =
                row_lines(&draft.layout, draft.description.data_rows().collect(), draft.positions(Role::Form), names);
            [rows, draft.form_columns()].map(Side::of_lines)
        }
    };
    let placed = |side: &Side<'_>| share(side.sample(100), |name| hints.places.find(name).is_some());
    if let Some(axis) = leading_axis(placed(&rows) - placed(&columns), 0.25) {
        return found(axis, AxisEvidence::Places);
    }
    let has_segments = draft.description.has_segments();
    let lead = columns.resemblance() - rows.resemblance();
    let shortest = rows.names.len().min(columns.names.len());
    if let Some(axis) = leading_axis(lead, PLAIN).filter(|_| has_segments && shortest >= 5) {
        return found(axis, AxisEvidence::Resemblance);
    }
    let has_numbers = draft.has_numbers();
    let names_speakers = has_numbers && draft.means(names, &[HeaderMeaning::Speaker]);
    if names_speakers || draft.means(names, &[HeaderMeaning::Site, HeaderMeaning::Variety]) {
        return found(Axis::Rows, AxisEvidence::Header);
    }
    if draft.means(names, &HeaderMeaning::ITEMS) || has_numbers && names_vowels(&draft.layout.headers[names].text) {
        return found(Axis::Columns, AxisEvidence::Header);
    }
    // Names such as `site7` and `item12` say what they are.
    let says = |side: &Side<'_>, wanted| {
        share(side.sample(24), |name| {
            meaning(name.trim_end_matches(char::is_numeric)).is_some_and(|own| own.0 == wanted)
        })
    };
    let is_of_sites = |side: &Side<'_>| says(side, HeaderMeaning::Site) - says(side, HeaderMeaning::Item);
    if let Some(axis) = leading_axis(is_of_sites(&rows) - is_of_sites(&columns), 0.8) {
        return found(axis, AxisEvidence::Header);
    }
    if shortest == 1 && hints.is_alone {
        return found(if columns.names.len() == 1 { Axis::Rows } else { Axis::Columns }, AxisEvidence::Size);
    }
    let is_wide = draft.description.sheet_role == SheetRole::Wide;
    let may_be_codes = has_numbers && rows.samples.iter().flatten().all(|text| ["0", "1", "2", "3"].contains(text));
    let has_labels = draft.description.kind == Some(CellKind::Categories) || may_be_codes;
    let by_labels = |is_last_resort| labels::site_axis(&rows, &columns, is_wide, is_last_resort);
    if has_labels && let Some((axis, evidence)) = by_labels(false) {
        return found(axis, evidence);
    }
    if let Some(axis) = leading_axis(rows.share_of_towns(hints).await? - columns.share_of_towns(hints).await?, 0.5) {
        return found(axis, AxisEvidence::Gazetteer);
    }
    let toss_up = || ErrorKind::WhichAxis { rows: rows.first_names(), columns: columns.first_names() };
    if has_labels {
        return Ok(by_labels(true).ok_or_else(toss_up));
    }
    if has_numbers {
        let axis = numeric::site_axis(&rows, &columns, is_wide);
        return Ok(axis
            .map(|axis| (axis, AxisEvidence::Levels))
            .or_else(|| if is_wide { None } else { by_labels(true) })
            .ok_or_else(toss_up));
    }
    Ok(leading_axis(lead, SLIGHT).map(|axis| (axis, AxisEvidence::SlightResemblance)).ok_or_else(toss_up))
}

fn swap_sites_and_items(draft: &mut Draft) {
    let mut has_items = false;
    for column in &mut draft.description.columns {
        column.role = match column.role {
            Role::Site if std::mem::replace(&mut has_items, true) => Role::Attribute,
            Role::Site => Role::Item,
            Role::Item => Role::Site,
            role => role,
        };
        column.is_about_items = !column.is_about_items;
    }
}

/// Another column takes the role of sites if it has the names of towns. In a long table the choice changes the
/// distances, so where codes lie within names it asks.
async fn decide_rival_names(draft: &mut Draft, names: usize, hints: &OrientationHints<'_>) -> Result<()> {
    let chosen = draft.chosen_roles(hints.reading);
    let rivals = std::mem::take(&mut draft.rival_names);
    let Some(rival) = rivals.into_iter().find(|&rival| chosen[rival].is_none() && chosen[names].is_none()) else {
        return Ok(());
    };
    let [own, other] = [names, rival].map(|column| Side::of_column(draft, column));
    let are_codes = share(own.sample(100), has_digit) > 0.5;
    let lead = other.share_of_towns(hints).await? - own.share_of_towns(hints).await?;
    let is_long = draft.description.sheet_role == SheetRole::Long;
    if lead > 0.3 {
        draft.set_role(names, if is_long { Role::Speaker } else { Role::Attribute });
        draft.set_role(rival, Role::Site);
    } else if is_long && are_codes && other.names.len() < own.names.len() {
        let columns = [rival, names].map(|column| draft.option(column));
        draft.question.get_or_insert(Question::WhichColumn { role: Role::Site, columns }.into());
    }
    Ok(())
}
