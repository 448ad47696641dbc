//! Tables on distance against kilometres.

use super::{Cell, Heading, Table, text};
use crate::{
    Analysis, Result,
    figure::axis::round_step,
    language::common,
    stats::{
        Moments,
        departure::{Departures, Residual},
    },
};

/// The pairs of sites in bands of kilometres.
pub(in crate::table) async fn bands(analysis: Analysis) -> Result<Table> {
    const COLUMNS: &[Heading] = &[
        ("from_km", text::from_km),
        ("to_km", text::to_km),
        ("pairs", text::pairs),
        ("mean_distance", text::mean_distance),
        ("deviation", text::deviation),
        ("expected", text::expected),
    ];
    let placed_sites = analysis.placed_sites().await?;
    let [_, farthest] = analysis.density().await?.spans[0];
    let line = placed_sites.line()?;
    let width = round_step(farthest / 12.0);
    let mut bands = vec![Moments::default(); (farthest / width) as usize + 1];
    for site in 0..placed_sites.matrix.size() {
        for (other, point) in placed_sites.geo_distances.apart(&placed_sites.matrix, site) {
            bands[(f64::from(placed_sites.geo_distances.km.get(site, other)) / width) as usize] += Moments::of([point]);
        }
    }
    let row = |(index, band): (usize, &Moments)| {
        let [log_km, distance] = band.means()?;
        let from = index as f64 * width;
        let deviation = (band.count() > 1).then(|| band.deviations()[1]);
        let [from, to] = [from, from + width].map(Cell::from);
        Some(vec![from, to, band.count().into(), distance.into(), deviation.into(), line.at(log_km).into()])
    };
    Ok(Table::new(&analysis, COLUMNS, bands.iter().enumerate().filter_map(row).collect()))
}

/// From the site that is most unlike the others for its place to the one that is most like them.
pub(in crate::table) async fn sites(analysis: Analysis) -> Result<Table> {
    let placed_sites = analysis.placed_sites().await?;
    ranked_residuals(&analysis, &placed_sites.geo_distances.sites, &*analysis.departures().await?).await
}

/// The sites that these departures are about, from the highest mean residual down.
pub(super) async fn ranked_residuals(analysis: &Analysis, sites: &[usize], departures: &Departures) -> Result<Table> {
    let names = &analysis.active_sites().await?.names;
    let placed = sites.iter().zip(&departures.sites);
    let mut ranking: Vec<(f64, usize)> = placed.filter_map(|(&site, &residual)| Some((residual?, site))).collect();
    ranking.sort_by(|a, b| b.0.total_cmp(&a.0));
    let rows = ranking.into_iter().map(|(residual, site)| vec![Cell::Site(names[site].clone()), residual.into()]);
    Ok(Table::new(analysis, &[("site", common::site), ("mean_residual", text::mean_residual)], rows.collect()))
}

/// The pairs that are most unlike for their kilometres, then those that are most alike.
pub(in crate::table) async fn pairs(analysis: Analysis) -> Result<Table> {
    const COLUMNS: &[Heading] = &[
        ("a", common::site),
        ("b", text::other_site),
        ("km", text::km_axis),
        ("distance", common::distance),
        ("expected", text::expected),
        ("residual", text::residual),
    ];
    let placed_sites = analysis.placed_sites().await?;
    let departures = analysis.departures().await?;
    let names = &analysis.active_sites().await?.names;
    let row = |&Residual { sites: [a, b], value }: &Residual| {
        let [km, distance] = [&placed_sites.geo_distances.km, &placed_sites.matrix].map(|of| f64::from(of.get(a, b)));
        let sites = [a, b].map(|site| Cell::Site(names[placed_sites.geo_distances.sites[site]].clone()));
        sites.into_iter().chain([km, distance, distance - value, value].map(Cell::from)).collect()
    };
    Ok(Table::new(&analysis, COLUMNS, departures.pairs.iter().flatten().map(row).collect()))
}

/// The measures of a column's effect, each with its interval, and its tests.
pub(in crate::table) async fn effect(analysis: Analysis) -> Result<Table> {
    const COLUMNS: &[Heading] = &[
        ("column", text::column),
        ("measure", text::statistic),
        ("value", text::value),
        ("low", text::interval_low),
        ("high", text::interval_high),
    ];
    let found = analysis.factor_effect().await?;
    let measures = [
        ("difference", Some(found.effect.difference), found.intervals.difference),
        ("standardised", found.effect.standardised, found.intervals.standardised),
        ("km_ratio", found.effect.km_ratio, found.intervals.km_ratio),
        ("p", Some(found.p), None),
        ("p_regions", found.p_regions, None),
        ("p_moved", found.p_moved, None),
        ("step", found.step, None),
    ];
    let row = |(name, value, interval): (&str, Option<f64>, Option<[f64; 2]>)| {
        let [low, high] = [0, 1].map(|end| interval.map(|interval| interval[end]).into());
        Some(vec![found.column.clone().into(), name.to_string().into(), value?.into(), low, high])
    };
    Ok(Table::new(&analysis, COLUMNS, measures.into_iter().filter_map(row).collect()))
}
