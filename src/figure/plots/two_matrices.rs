//! The distances against a second matrix: pair by pair, and as a correlation at each site.

use super::pair_plot::{PairPlot, formula};
use crate::{
    Analysis, Result,
    figure::{Frame, Scene, maps::GradedMap},
    language::decimal,
    stats::text::regression as text,
};

pub(in crate::figure) async fn draw_plot(analysis: Analysis, frame: Frame) -> Result<Scene> {
    let both = analysis.two_matrices().await?;
    let name = analysis.second_source().await?.name;
    let language = analysis.language();
    let formula = formula(language, both.line, "x", Some(both.r));
    let plot = PairPlot {
        sites: &both.second.sites,
        matrices: [&both.second.matrix, &both.own],
        density: &both.density,
        titles: [name.clone(), analysis.own_matrix_name().await?].map(|name| text::distance_in(language, &name)),
        curve: both.density.spans[0].map(|across| [across, both.line.at(across)]).into(),
        description: text::matrix_plot_description(language, &name, both.own.values().len(), &formula),
        formula,
        written: |language, value| decimal(language, value, 3),
    };
    plot.draw(&analysis, frame).await
}

pub(in crate::figure) async fn draw_map(analysis: Analysis, frame: Frame) -> Result<Scene> {
    let both = analysis.two_matrices().await?;
    let name = analysis.second_source().await?.name;
    let language = analysis.language();
    let mut values = vec![None; analysis.active_sites().await?.compared];
    both.second.sites.iter().zip(&both.site_correlations).for_each(|(&site, &r)| values[site] = r);
    let map = GradedMap::new(&analysis, values, text::r_with(language, &name));
    map.draw(&analysis, frame, text::site_correlations_description(language, &name)).await
}
