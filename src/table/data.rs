//! Tables about the data: its findings, its coverage, and the transcriptions themselves.

use super::{Cell, Column, Heading, Table};
use crate::{
    Analysis, Result,
    analysis::words::atlas_of,
    input::{Finding, Inclusion, Locator, Occurrence, taking_part, text},
    language::common,
};

/// The cleaned table: corrected, without what is left out, and in IPA as it is measured.
pub(super) async fn transcriptions(analysis: Analysis) -> Result<Table> {
    let active_sites = analysis.active_sites().await?;
    let cells = analysis.cell_texts().await?;
    let in_input_order = |indices: &[usize]| {
        let mut order: Vec<usize> = (0..indices.len()).collect();
        order.sort_by_key(|&index| indices[index]);
        order
    };
    let items = in_input_order(&active_sites.input_items);
    let mut columns = vec![Column::new("site", common::site(analysis.language()))];
    columns.extend(items.iter().map(|&item| Column::new(cells.item_name(item), cells.item_name(item))));
    let mut rows = Vec::new();
    for site in in_input_order(&active_sites.input_sites) {
        analysis.host.step(text::transcriptions, rows.len(), active_sites.names.len()).await;
        let cell = |&item: &usize| match cells.text(item, site) {
            forms if forms.is_empty() => Cell::Empty,
            forms => Cell::Form(forms),
        };
        rows.push([Cell::Site(active_sites.names[site].clone())].into_iter().chain(items.iter().map(cell)).collect());
    }
    Ok(Table { columns, rows })
}

/// A row for each finding, with the first place at which it occurs.
pub(super) async fn problems(analysis: Analysis) -> Result<Table> {
    let language = analysis.language();
    let dataset = analysis.dataset().await?;
    let inclusions = analysis.inclusions().await?;
    let locator = Locator::new(&dataset, &inclusions);
    let groups = analysis.findings().await?;
    let row = |finding: &Finding| {
        let first = locator.occurrences(finding, 1).pop().map(|place| place.worded(language));
        vec![
            (finding.kind.title)(language).into(),
            Cell::Form(finding.heading()),
            // A finding about a whole file has no location, and occurs once.
            locator.count(finding).max(1).into(),
            first.into(),
        ]
    };
    let columns: [Heading; _] =
        [("kind", text::kind), ("text", text::text), ("count", text::count), ("first", text::first)];
    Ok(Table::new(&analysis, &columns, groups.iter().flat_map(|group| &group.findings).map(row).collect()))
}

/// A row for each place at which a finding occurs.
pub(super) async fn findings(analysis: Analysis) -> Result<Table> {
    let dataset = analysis.dataset().await?;
    let inclusions = analysis.inclusions().await?;
    let locator = Locator::new(&dataset, &inclusions);
    let mut rows = Vec::new();
    for finding in analysis.findings().await?.iter().flat_map(|group| &group.findings) {
        let mut places = locator.occurrences(finding, usize::MAX);
        places.resize_with(places.len().max(1), Occurrence::default);
        rows.extend(places.into_iter().map(|Occurrence { site, item, text, position }| {
            let position = position.unwrap_or_default();
            let number = |number: Option<u32>| Cell::from(number.map(|number| number as usize));
            vec![
                Cell::Text(finding.kind.name.into()),
                Cell::Form(finding.text.clone()),
                Cell::Text(finding.detail.clone()),
                site.map(|site| site.1).into(),
                item.map(|item| item.1).into(),
                Cell::Form(text),
                Cell::Text(position.file),
                number(position.row),
                number(position.column),
            ]
        }));
    }
    let columns: [Heading; 9] = [
        ("kind", text::kind),
        ("text", text::text),
        ("detail", text::detail),
        ("site", common::site),
        ("item", common::item),
        ("cell", text::cell),
        ("file", text::file),
        ("row", text::row),
        ("column", text::column),
    ];
    Ok(Table::new(&analysis, &columns, rows))
}

pub(super) async fn site_coverage(analysis: Analysis) -> Result<Table> {
    let dataset = analysis.dataset().await?;
    let inclusions = analysis.inclusions().await?;
    let names = dataset.sites().to_vec();
    let counts = &analysis.coverage().await?.of_sites;
    Ok(coverage(&analysis, ("site", common::site), names, counts, [&inclusions.sites, &inclusions.items]))
}

pub(super) async fn item_coverage(analysis: Analysis) -> Result<Table> {
    let dataset = analysis.dataset().await?;
    let inclusions = analysis.inclusions().await?;
    let names = atlas_of(&dataset)?.items.iter().map(|item| item.name.clone()).collect();
    let counts = &analysis.coverage().await?.of_items;
    Ok(coverage(&analysis, ("item", common::item), names, counts, [&inclusions.items, &inclusions.sites]))
}

fn coverage(
    analysis: &Analysis,
    first: Heading,
    names: Vec<String>,
    counts: &[usize],
    [own, across]: [&[Inclusion]; 2],
) -> Table {
    let most = taking_part(across) as f64;
    let row = |((name, &count), &inclusion): ((String, &usize), &Inclusion)| {
        vec![name.into(), count.into(), (count as f64 / most).into(), inclusion.worded(analysis.language()).into()]
    };
    let columns = [first, ("responses", text::responses), ("share", text::share), ("status", text::status)];
    Table::new(analysis, &columns, names.into_iter().zip(counts).zip(own).map(row).collect())
}
