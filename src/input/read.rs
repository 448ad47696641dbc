//! Reads each sheet as its description says, and puts the data set together.

use std::sync::Arc;

use super::{
    atlas::Atlas,
    choices::{Edits, Reading, SheetRole},
    dataset::{CodeNames, Content, Dataset, Geography, ReadingReport},
    description::Description,
    edits::rename,
    finding::{Finding, Location, kinds},
    infer::Inferred,
    layout::Layout,
    merge::{Origins, merge},
    names::{NameIndex, split_number},
    part::Part,
    passed_over,
    readers::{
        ReaderContext, attribute_rows, code_names, forms, further, glossary, items, matrix, segments, sites::SiteTable,
    },
    real_names::real_names,
    recordings::{Recordings, set_apart},
    refusals,
    roles::{CellKind, Role},
    sheet_report::SheetReport,
    sheets::{DescribedSheet, ParseCache},
    speakers::{
        pooling::FindAreas,
        regrouping::Regrouping,
        table::{SpeakerSheet, Speakers},
    },
};
use crate::{Result, runtime::host::Host};

/// The data set that these sheets make, with the sites' new names.
pub(crate) async fn read(
    sheets: &[DescribedSheet],
    reading: &Reading,
    edits: &Edits,
    find_areas: FindAreas,
    host: &dyn Host,
    cache: &ParseCache,
) -> Result<Dataset> {
    refusals::check_sheets(sheets)?;
    let context = ReaderContext { reading, host };
    let mut reports = Vec::new();
    let mut parts = Vec::new();
    let mut speakers = Speakers::default();
    // Each with the index of its sheet.
    let mut site_tables: Vec<(usize, SiteTable)> = Vec::new();
    let mut item_tables: Vec<(Layout, Description)> = Vec::new();
    let mut distances = None;
    let mut further_matrices = Vec::new();
    let mut features = None;
    let mut costs = None;
    let mut names_of_codes = CodeNames::new();
    for (index, sheet) in sheets.iter().enumerate() {
        let Inferred { layout, description, .. } = &sheet.inferred;
        let mut report = SheetReport::new(layout, sheet.file, description);
        match description.sheet_role {
            SheetRole::Wide | SheetRole::Long | SheetRole::List => {
                let mut part = forms::read(layout, description, reading, host, &mut report).await?;
                let tables = sheets.iter().map(|other| (other.layout(), other.sheet_role()));
                glossary::give_full_names(&mut part, layout, description, tables);
                code_names::add(&mut names_of_codes, &part, layout, sheets.iter().map(DescribedSheet::layout));
                site_tables.extend(SiteTable::beside_forms(layout, description, &part).map(|table| (index, table)));
                report.size = part.size();
                parts.push(part);
            }
            SheetRole::Distances => distances = Some(matrix::read(layout, &context, &mut report).await?),
            SheetRole::FurtherMatrix => {
                let (names, matrix) = matrix::read(layout, &context, &mut report).await?;
                further_matrices.push(further::Unmatched { sheet: index, names, matrix });
            }
            SheetRole::Features => features = Some(segments::read_features(layout)?),
            SheetRole::Costs => costs = Some(segments::read_costs(layout, &context)?),
            SheetRole::Places | SheetRole::Groups => {
                speakers.add_table(index, layout, description);
                site_tables.push((index, SiteTable::new(layout, description)));
            }
            SheetRole::Items | SheetRole::Nothing => {}
        }
        if description.first(Role::Item).and(description.first(Role::Attribute)).is_some() {
            item_tables.push((layout.clone(), description.clone()));
        }
        match attribute_rows::transposed(layout, description) {
            Some(table) if table.1.first(Role::Item).is_some() => item_tables.push(table),
            Some((layout, description)) => site_tables.push((index, SiteTable::new(&layout, &description))),
            None => {}
        }
        passed_over::report(sheet, reading, &mut report);
        reports.push(report);
    }
    let opened = sheets.iter().find_map(|sheet| sheet.recordings.as_ref());
    let recordings = set_apart(&mut parts, opened, reading, &mut reports)?;
    let is_measured = |sheet: &DescribedSheet| {
        sheet.sheet_role().has_forms()
            && sheet.recordings.is_some() == recordings.as_ref().is_some_and(Recordings::are_measured)
    };
    for ((index, sheet), part) in sheets.iter().enumerate().filter(|own| is_measured(own.1)).zip(&parts) {
        speakers.add_sheet(SpeakerSheet::new(index, sheet.layout(), &sheet.inferred.description, part));
    }
    let references = edits.references_in_files();
    let regrouping = Regrouping::apply(speakers, &mut parts, reading, &references, find_areas, &mut reports)?;
    for (sheet, _) in site_tables.extract_if(.., |table| regrouping.is_about_speakers(table.0)) {
        regrouping.amend_report(&mut reports[sheet]);
    }
    let (content, origins) = match distances {
        Some((sites, matrix)) => (Content::Distances { sites, matrix: Arc::new(matrix) }, Arc::default()),
        None => {
            let (atlas, origins) = merged(parts, host, cache).await?;
            (Content::Cells { kind: kind_of_cells(sheets, recordings.as_ref()), atlas }, origins)
        }
    };
    let says_simulated =
        |sheet: &DescribedSheet| sheet.layout().grid().comments().any(|comment| comment.1.starts_with("Simulated"));
    let mut dataset = Dataset {
        content,
        geography: Geography::default(),
        attributes: Vec::new(),
        item_attributes: Vec::new(),
        further_matrices: Vec::new(),
        code_names: Arc::new(names_of_codes),
        recordings,
        features,
        costs,
        is_simulated: sheets.iter().any(says_simulated),
        report: Arc::default(),
    };
    let all_items = dataset.atlas().map_or(&[][..], |atlas| &atlas.items);
    dataset.item_attributes =
        item_tables.iter().flat_map(|table| items::attributes(&table.0, &table.1, all_items)).collect();
    let former = NameIndex::of_sites(dataset.sites());
    let idle_renames = rename(&mut dataset.content, &former, &edits.rename);
    drop_renamed_repeats(&mut reports, &former.names, dataset.sites());
    dataset.geography.places = vec![None; dataset.sites().len()];
    regrouping.attach(&mut dataset, &former);
    let mut findings = attach(&mut dataset, &former, &site_tables, reading, &mut reports)?;
    let speakers = regrouping.finish(&mut dataset, &former, &mut findings);
    if !further_matrices.is_empty() {
        let sites = NameIndex::of_sites(dataset.sites());
        dataset.further_matrices = further::attach(further_matrices, [&former, &sites], reading, &mut reports);
    }
    dataset.geography.real_names = real_names(&dataset);
    dataset.report = Arc::new(ReadingReport { sheets: reports, findings, origins, idle_renames, speakers });
    Ok(dataset)
}

fn kind_of_cells(sheets: &[DescribedSheet], recordings: Option<&Recordings>) -> CellKind {
    if recordings.is_some_and(Recordings::are_measured) {
        return CellKind::Recordings;
    }
    let mut with_forms = sheets.iter().filter(|sheet| sheet.sheet_role().has_forms() && sheet.recordings.is_none());
    with_forms.find_map(|sheet| sheet.inferred.description.kind).unwrap_or_default()
}

async fn merged(parts: Vec<Part>, host: &dyn Host, cache: &ParseCache) -> Result<(Arc<Atlas>, Arc<Origins>)> {
    let kept = cache.merged.take().filter(|(_, origins)| origins.is_of(&parts));
    let (atlas, origins) = match kept {
        Some(kept) => kept,
        None => merge(parts, host).await?,
    };
    cache.merged.replace(Some((atlas.clone(), origins.clone())));
    Ok((atlas, origins))
}

/// A repeated name is no problem once its numbered bearers have names of their own.
fn drop_renamed_repeats(reports: &mut [SheetReport], former: &[String], names: &[String]) {
    let is_settled = |finding: &Finding| {
        let has_numbered =
            |names: &[String]| names.iter().any(|name| split_number(name).is_some_and(|split| split.0 == finding.text));
        [kinds::REPEATED_SITE.name, kinds::REPEATED_LABEL.name].contains(&finding.kind.name)
            && has_numbered(former)
            && !has_numbered(names)
    };
    if former != names {
        reports.iter_mut().for_each(|report| report.findings.retain(|finding| !is_settled(finding)));
    }
}

/// Gives the sites their places and attributes, and returns the sites that the files give no place.
fn attach(
    dataset: &mut Dataset,
    former: &NameIndex,
    tables: &[(usize, SiteTable)],
    reading: &Reading,
    reports: &mut [SheetReport],
) -> Result<Vec<Finding>> {
    if tables.is_empty() {
        return Ok(Vec::new());
    }
    let sites = NameIndex::of_sites(dataset.sites());
    for (sheet, table) in tables {
        table.attach(dataset, [former, &sites], reading, &mut reports[*sheet])?;
    }
    let places = &dataset.geography.places;
    let has_any = places.iter().any(Option::is_some);
    let unplaced = (0..places.len()).filter(|&site| has_any && places[site].is_none());
    let finding =
        |site: usize| Finding::new(&kinds::SITE_WITHOUT_PLACE, &sites.names[site], vec![Location::Site(site)]);
    Ok(unplaced.map(finding).collect())
}
