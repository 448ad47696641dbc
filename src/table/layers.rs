//! The numbers about two layers.

use super::{Cell, Column, Table};
use crate::{
    Analysis, Result,
    analysis::layers::{LayerPair, Quantity},
    language::common,
    stats::{self, change::Measured, text::change as text},
};

fn cells(measured: Option<Measured>) -> [Cell; 3] {
    let end = |end: usize| measured.and_then(|own| own.interval).map(|interval| interval[end]).into();
    [measured.map(|own| own.value).into(), end(0), end(1)]
}

fn name_of(quantity: Quantity) -> &'static str {
    match quantity {
        Quantity::Change => "change",
        Quantity::Convergence => "convergence",
        Quantity::Approach => "towards",
    }
}

/// Those that can be measured under the settings.
pub(crate) fn quantities(analysis: &Analysis) -> Vec<Quantity> {
    let approach = analysis.document.target_name().map(|_| Quantity::Approach);
    [Quantity::Change, Quantity::Convergence].into_iter().chain(approach).collect()
}

/// The sites are sorted by name, since each layer's file may have its own order. `rows` gives the rows of the site at a
/// position, without its name.
async fn by_site(
    analysis: &Analysis,
    pair: &LayerPair,
    columns: Vec<Column>,
    rows: &dyn Fn(usize) -> Vec<Vec<Cell>>,
) -> Result<Table> {
    let dataset = analysis.dataset().await?;
    let named = |position: usize| {
        let name = Cell::Site(dataset.sites()[pair.input_sites[position]].clone());
        rows(position).into_iter().map(move |row| [vec![name.clone()], row].concat())
    };
    let columns = [vec![Column::new("site", common::site(analysis.language()))], columns].concat();
    Ok(Table { columns, rows: (0..pair.input_sites.len()).flat_map(named).collect() })
}

/// The values of these quantities, and after all of those their intervals.
pub(crate) async fn of_quantities(analysis: &Analysis, quantities: &[Quantity]) -> Result<Table> {
    let language = analysis.language();
    let pair = analysis.layer_pair().await?;
    let mut columns = Vec::new();
    let mut ends = Vec::new();
    let mut all = Vec::new();
    for &quantity in quantities {
        let name = name_of(quantity);
        let title =
            if quantity == Quantity::Approach { text::movement(language) } else { analysis.quantity_title(quantity) };
        columns.push(Column::new(name, title));
        ends.push(Column::new(format!("{name}_low"), text::low(language)));
        ends.push(Column::new(format!("{name}_high"), text::high(language)));
        all.push(analysis.series(quantity).await?);
    }
    let row = |position: usize| {
        let own = || all.iter().map(|series| cells(series.sites[position]));
        vec![own().map(|[value, ..]| value).chain(own().flat_map(|[_, low, high]| [low, high])).collect()]
    };
    by_site(analysis, &pair, [columns, ends].concat(), &row).await
}

pub(super) async fn change(analysis: Analysis) -> Result<Table> {
    of_quantities(&analysis, &quantities(&analysis)).await
}

/// The means over all sites.
pub(super) async fn summary(analysis: Analysis) -> Result<Table> {
    let language = analysis.language();
    let pair = analysis.layer_pair().await?;
    let mut rows = Vec::new();
    let mut add = |name: &str, title: String, measured: Option<Measured>| {
        rows.push([name.to_owned().into(), title.into()].into_iter().chain(cells(measured)).collect());
    };
    let distances = analysis.convergence().await?.mean_distances;
    for (layer, name) in ["distance_first", "distance_second"].into_iter().enumerate() {
        let measured = distances.map(|distances| Measured { value: distances[layer], interval: None });
        add(name, text::mean_distance(language, &pair.layers[layer].label), measured);
    }
    for quantity in quantities(&analysis) {
        let title = text::mean_of(language, &analysis.quantity_title(quantity));
        add(name_of(quantity), title, analysis.series(quantity).await?.mean);
    }
    let headings: [super::Heading; 5] = [
        ("name", text::quantity),
        ("title", text::quantity),
        ("value", text::value),
        ("low", text::low),
        ("high", text::high),
    ];
    Ok(Table::new(&analysis, &headings, rows))
}

pub(super) async fn coordinates(analysis: Analysis) -> Result<Table> {
    let language = analysis.language();
    let pair = analysis.layer_pair().await?;
    let (_, positions) = pair.scaling().await?;
    let dimension = |number| Column::new(format!("dimension_{number}"), stats::text::dimension(language, number));
    let columns = [Column::new("layer", text::layer(language))].into_iter().chain((1..=3).map(dimension)).collect();
    let rows = |position: usize| {
        let row = |layer: usize| {
            [pair.layers[layer].value.clone().into()]
                .into_iter()
                .chain(positions[position][layer].map(Cell::from))
                .collect()
        };
        vec![row(0), row(1)]
    };
    by_site(&analysis, &pair, columns, &rows).await
}

pub(super) async fn groups(analysis: Analysis) -> Result<Table> {
    let pair = analysis.layer_pair().await?;
    let cuts = analysis.layer_groups().await?.cuts;
    let columns =
        ["first", "second"].into_iter().zip(&pair.layers).map(|(name, layer)| Column::new(name, &layer.label));
    let row = |position: usize| vec![cuts.iter().map(|cut| Cell::from(cut.group_of_site[position] + 1)).collect()];
    by_site(&analysis, &pair, columns.collect(), &row).await
}
