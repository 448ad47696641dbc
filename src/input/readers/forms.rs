//! Reads the forms of a wide table, a long table or word lists, as its description says.

use std::{borrow::Cow, cell::LazyCell};

use hashbrown::{HashMap, HashSet};

use super::speaker_rows;
use crate::{
    Result,
    input::{
        cells::has_ipa,
        choices::{Axis, Reading, Rename, SheetRole},
        continued::regions,
        description::{Column, Description},
        error::ErrorKind,
        finding::{Finding, Location, kinds},
        layout::{Header, Layout},
        limits::{Limit, SHEETS},
        missing::is_missing,
        names::{clean_name, excerpt, fold_item_loosely, fold_name, number_repeats},
        part::{Cells, Label, Part, Response, ResponseCollector, names},
        roles::{CellKind, Role},
        sheet_report::SheetReport,
        text::labels as text,
    },
    runtime::host::Host,
};

/// The sites, items and responses of a sheet. What is doubtful goes in its report.
pub(crate) async fn read(
    layout: &Layout,
    description: &Description,
    reading: &Reading,
    host: &dyn Host,
    report: &mut SheetReport,
) -> Result<Part> {
    let mut part = match description.sheet_role {
        SheetRole::Wide => read_wide(layout, description, reading, report)?,
        SheetRole::Long => read_long(layout, description, reading, host, report).await?,
        _ => read_lists(layout, description)?,
    };
    if part.sites.is_empty() || part.items.is_empty() {
        return Err(ErrorKind::NotUnderstood.in_file(&layout.sheet.name));
    }
    join_spellings(&mut part, description);
    if description.kind == Some(CellKind::Categories) && description.sheet_role == SheetRole::Long {
        part.counts = description.first(Role::Count).map(|column| column.index);
    }
    if description.kind.is_some_and(CellKind::has_numbers) {
        super::values::split_items(&mut part, description);
    }
    join_chosen(&mut part.sites, &reading.same_site);
    join_chosen(&mut part.items, &reading.same_item);
    Ok(part)
}

fn read_wide(layout: &Layout, description: &Description, reading: &Reading, report: &mut SheetReport) -> Result<Part> {
    let sheet = &layout.sheet;
    let grid = layout.grid();
    let axis = description.site_axis();
    let corner = description.row_names().ok_or_else(|| ErrorKind::NotUnderstood.in_file(&sheet.name))?;
    let forms = description.with_role(Role::Form);
    // Rows may be speakers, who are pooled to fewer sites. Those are counted when the parts are merged.
    let [down, across] = if axis == Axis::Rows { [Limit::Cells, Limit::Items] } else { [Limit::Items, Limit::Sites] };
    let checked = down.check(description.body.len() as u64).and(across.check(forms.clone().count() as u64));
    checked.map_err(|error_kind| error_kind.in_file(&sheet.name))?;

    let mut rows = Vec::new();
    for row in description.data_rows() {
        match grid.cell(row, corner.index) {
            "" => report.findings.push(layout.nameless(row, corner.index)),
            name => rows.push(Label::new(name, row, corner.index)),
        }
    }
    let mut columns = Vec::new();
    for column in forms {
        if column.header.is_empty() {
            let content = description.data_rows().map(|row| grid.cell(row, column.index)).find(|text| !text.is_empty());
            let location = Location::File(sheet.at(layout.header_row, column.index));
            report.findings.push(Finding::new(&kinds::NAMELESS, excerpt(content.unwrap_or_default()), vec![location]));
        } else {
            columns.push(Label::new(&column.header, layout.header_row, column.index));
        }
    }
    let (sites, items) = if axis == Axis::Rows { (rows, columns) } else { (columns, rows) };
    let mut part = Part { sheet: sheet.clone(), sites, items, cells: Cells::Crossed(axis), counts: None };
    let is_unknown_corner =
        |header: &Header| header.column == corner.index && !header.text.is_empty() && header.meaning.is_none();
    if layout.headers.iter().any(is_unknown_corner) {
        let findings = [&part.items, &part.sites].into_iter().filter_map(|labels| forms_as_names(&part, labels));
        report.findings.extend(findings);
    }
    if !reading.pool {
        let has_speakers = speaker_rows::are_speakers(&part, description, reading, report);
        number_repeated_names(&mut part, has_speakers, report);
    }
    Ok(part)
}

/// Without its header or its names, a table would silently lose its first row or column.
fn forms_as_names(part: &Part, labels: &[Label]) -> Option<Finding> {
    let forms: Vec<&Label> = labels.iter().filter(|label| has_ipa(&label.name)).collect();
    let finding =
        || Finding::new(&kinds::FORMS_AS_NAMES, excerpt(&forms[0].name), vec![Location::File(part.position(forms[0]))]);
    (forms.len() * 3 > labels.len()).then(finding)
}

fn number_repeated_names(part: &mut Part, has_speakers: bool, report: &mut SheetReport) {
    let axes = [(&mut part.sites, &kinds::REPEATED_SITE), (&mut part.items, &kinds::REPEATED_ITEM)];
    for (labels, kind) in axes.into_iter().skip(usize::from(has_speakers)) {
        let mut names = names(labels);
        for (name, bearers) in number_repeats(&mut names) {
            let location = |&index: &usize| {
                Location::File(part.sheet.at(labels[index].row as usize, labels[index].column as usize))
            };
            report.findings.push(Finding::new(kind, name, bearers.iter().map(location).collect()));
            report.has_repeats = true;
        }
        labels.iter_mut().zip(names).for_each(|(label, name)| label.name = name);
    }
}

/// The columns that have the responses in each row of a long table or a word list.
struct ResponseColumns {
    forms: Vec<usize>,
    tokens: Option<usize>,
}

impl ResponseColumns {
    fn new(description: &Description) -> Self {
        let forms = description.with_role(Role::Form).map(|column| column.index).collect();
        Self { forms, tokens: description.first(Role::Tokens).map(|column| column.index) }
    }

    fn is_filled(&self, layout: &Layout, row: usize) -> bool {
        self.forms.iter().chain(&self.tokens).any(|&column| !layout.grid().cell(row, column).is_empty())
    }

    /// Tokens take precedence, in the rows that have them. Several columns of forms are variants.
    fn collect_row(&self, layout: &Layout, row: usize, [site, item]: [u32; 2], collector: &mut ResponseCollector<'_>) {
        let response = |column: usize, is_tokens| Response { site, row: row as u32, column: column as u32, is_tokens };
        match self.tokens.filter(|&column| !is_missing(layout.grid().cell(row, column))) {
            Some(column) => collector.add(item, response(column, true)),
            None => self.forms.iter().for_each(|&column| collector.add(item, response(column, false))),
        }
    }
}

async fn read_long(
    layout: &Layout,
    description: &Description,
    reading: &Reading,
    host: &dyn Host,
    report: &mut SheetReport,
) -> Result<Part> {
    let sheet = &layout.sheet;
    let grid = layout.grid();
    let keys = description.first(Role::Site).zip(description.first(Role::Item));
    let (site_column, item_column) = keys.ok_or_else(|| ErrorKind::NotUnderstood.in_file(&sheet.name))?;
    let namesakes = Namesakes::new(layout, description, site_column);
    let responses = ResponseColumns::new(description);
    let mut collector = ResponseCollector::new();
    if speaker_rows::may_be_pooled(description, reading) {
        collector.sites.limit = Limit::Cells;
    }
    let mut nameless_responses = Vec::new();
    for row in description.data_rows() {
        if row % 50_000 == 49_999 {
            host.step(text::reading, row, description.body.end).await;
        }
        let site_name = grid.cell(row, site_column.index);
        let item_name = grid.cell(row, item_column.index);
        if site_name.is_empty() || item_name.is_empty() {
            let column = if site_name.is_empty() { site_column } else { item_column };
            report.findings.extend((report.findings.len() < SHEETS).then(|| layout.nameless(row, column.index)));
            nameless_responses.extend(responses.is_filled(layout, row).then_some([row, column.index]));
        } else if site_name != site_column.header || item_name != item_column.header {
            let site = collector.sites.number(sheet, namesakes.full_name(row, site_name), row, site_column.index)?;
            let item = collector.items.number(sheet, item_name.into(), row, item_column.index)?;
            responses.collect_row(layout, row, [site, item], &mut collector);
        }
    }
    // The few rows that are left would give a wrong result.
    if 2 * nameless_responses.len() > description.body.len() {
        let [row, column] = nameless_responses[0];
        return Err(ErrorKind::MostlyNameless.at(sheet.at(row, column)));
    }
    Ok(collector.into_part(sheet))
}

/// The names that stand for several sites, and the regions that tell those apart.
#[derive(Default)]
struct Namesakes<'a> {
    names: HashSet<&'a str>,
    first_row: usize,
    /// For each row from that on.
    regions: Vec<&'a str>,
}

impl<'a> Namesakes<'a> {
    fn new(layout: &'a Layout, description: &Description, site_column: &Column) -> Self {
        let Some(column) = description.with_role(Role::Site).nth(1) else { return Self::default() };
        let first_row = description.body.start;
        let regions = regions(layout.grid(), description.body.clone(), [site_column.index, column.index]);
        let mut names = HashSet::new();
        let mut first_regions = HashMap::new();
        for row in description.data_rows() {
            let name = layout.grid().cell(row, site_column.index);
            let region = regions[row - first_row];
            if !region.is_empty() && *first_regions.entry(name).or_insert(region) != region {
                names.insert(name);
            }
        }
        Self { names, first_row, regions }
    }

    /// As in `Hengelo (Gelderland)`, where there are several of that name.
    fn full_name(&self, row: usize, name: &'a str) -> Cow<'a, str> {
        if self.names.is_empty() || !self.names.contains(name) {
            return name.into();
        }
        match self.regions[row - self.first_row] {
            "" => name.into(),
            region => format!("{name} ({region})").into(),
        }
    }
}

fn read_lists(layout: &Layout, description: &Description) -> Result<Part> {
    let sheet = &layout.sheet;
    let responses = ResponseColumns::new(description);
    let item_column = description.row_names();
    let first_column = description.columns.first().ok_or_else(|| ErrorKind::Empty.in_file(&sheet.name))?.index;
    let mut collector = ResponseCollector::new();
    for (name, rows) in &description.lists {
        let heading = rows.start.saturating_sub(1);
        let expected = description.lists[0].1.len();
        if item_column.is_none() && rows.len() != expected {
            return Err(ErrorKind::UnevenLists { found: rows.len(), expected }.at(sheet.position(Some(heading), None)));
        }
        let site = collector.sites.number(sheet, name.into(), heading, first_column)?;
        for (number, row) in (1_usize..).zip(rows.clone()).filter(|&(_, row)| description.is_data_row(row)) {
            let column = item_column.map_or(first_column, |column| column.index);
            let item_name: Cow<'_, str> = match item_column {
                Some(_) => layout.grid().cell(row, column).into(),
                None => number.to_string().into(),
            };
            // A list that starts again after an empty line lacks the name of its site.
            let starts_again = || {
                let is_set_off = description.lists.len() > 1 && row > rows.start && layout.grid().follows_gap(row);
                is_set_off && item_column.is_some() && item_name == layout.grid().cell(rows.start, column)
            };
            if item_name.is_empty() || starts_again() {
                let text = layout.grid().filled(row).next().map_or("", |cell| cell.1);
                return Err(ErrorKind::UnexpectedLine(excerpt(text)).at(sheet.at(row, column)));
            }
            if item_column.is_none_or(|column| column.header != item_name) {
                let item = collector.items.number(sheet, item_name, row, column)?;
                responses.collect_row(layout, row, [site, item], &mut collector);
            }
        }
    }
    let part = collector.into_part(sheet);
    Ok(if description.first(Role::Site).is_some() { part.transposed() } else { part })
}

/// Where a name is typed on every row, some rows have it in another case. Two such spellings are one name, unless
/// their attributes differ, or they mostly stand beside the same names, as `Pole` and `pole` do if both were asked.
fn join_spellings(part: &mut Part, description: &Description) {
    let Cells::Listed(responses) = &part.cells else { return };
    let have_same_attributes = |is_about_items: bool, labels: [&Label; 2]| {
        let is_attribute = |column: &&Column| matches!(column.role, Role::Attribute | Role::Coordinate);
        let columns =
            description.columns.iter().filter(is_attribute).filter(|column| column.is_about_items == is_about_items);
        let mut cells =
            columns.map(|column| labels.map(|label| part.sheet.grid.cell(label.row as usize, column.index)));
        description.sheet_role == SheetRole::List
            || cells.all(|[a, b]| a.is_empty() || b.is_empty() || fold_name(a) == fold_name(b))
    };
    let sites_of = |item: usize| responses[item].iter().map(|response| response.site as usize).collect();
    join_folded(&mut part.items, fold_item_loosely, sites_of, |labels| have_same_attributes(true, labels));
    let site_count = part.sites.len();
    let items_by_site = LazyCell::new(|| {
        let mut by_site = vec![Vec::new(); site_count];
        for (item, responses) in responses.iter().enumerate() {
            responses.iter().for_each(|response| by_site[response.site as usize].push(item));
        }
        by_site
    });
    let items_of = |site: usize| items_by_site[site].iter().copied().collect();
    join_folded(&mut part.sites, fold_name, items_of, |labels| have_same_attributes(false, labels));
}

/// `partners` gives the labels of the other axis with which a label has a response.
fn join_folded(
    labels: &mut [Label],
    fold: fn(&str) -> String,
    partners: impl Fn(usize) -> HashSet<usize>,
    may_join: impl Fn([&Label; 2]) -> bool,
) {
    let mut by_folded: HashMap<String, Vec<usize>> = HashMap::new();
    labels.iter().enumerate().for_each(|(index, label)| by_folded.entry(fold(&label.name)).or_default().push(index));
    for alike in by_folded.into_values().filter(|alike| alike.len() > 1) {
        let mut spellings: Vec<(usize, HashSet<usize>)> =
            alike.into_iter().map(|index| (index, partners(index))).collect();
        spellings.sort_by_key(|(_, partners)| std::cmp::Reverse(partners.len()));
        let (usual, usual_partners) = &spellings[0];
        for (other, other_partners) in &spellings[1..] {
            let is_complement = other_partners.intersection(usual_partners).count() * 2 < usual_partners.len();
            if is_complement && may_join([&labels[*usual], &labels[*other]]) {
                labels[*other].name = labels[*usual].name.clone();
            }
        }
    }
}

fn join_chosen(labels: &mut [Label], choices: &[Rename]) {
    for Rename { from, to } in choices.iter().filter(|choice| !choice.to.is_empty()) {
        labels.iter_mut().filter(|label| label.name == *from).for_each(|label| label.name = clean_name(to));
    }
}
