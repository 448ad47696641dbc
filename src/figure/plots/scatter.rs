//! The sites in the first two dimensions of the scaling, or by t-SNE.

use super::site_plot::{self, SitePlot};
use crate::{
    Analysis, Language, Result,
    error::NotComputable,
    figure::{
        Frame, Scene,
        groups::{Group, Groups, Paint},
        legend::Key,
        maps::continuum_colours,
    },
    geo,
    language::{common, decimal},
    stats::{Scaling, text, tsne::perplexity_in_force},
};

/// In the colours of the continuum map, to which it is the key.
pub(in crate::figure) async fn by_continuum(analysis: Analysis, frame: Frame) -> Result<Scene> {
    let scaling = analysis.scaling().await?;
    // In black and white that map shows the first dimension, which is the plot's own axis.
    let is_monochrome = analysis.document.style.monochrome;
    let dot = |(site, colour): (usize, _)| Group {
        paint: if is_monochrome { Paint::category(0, true) } else { Paint::from(colour) },
        sites: vec![site],
        name: geo::text::coordinates(analysis.language(), &scaling.coordinates[site]),
    };
    let dots = continuum_colours(&scaling.coordinates).into_iter().enumerate().map(dot).collect();
    draw(&analysis, frame, dots, Vec::new()).await
}

pub(in crate::figure) async fn by_group(analysis: Analysis, frame: Frame) -> Result<Scene> {
    let groups = Groups::of(&analysis).await?;
    let keys = vec![Key::Dots(groups.swatches())];
    draw(&analysis, frame, groups.list, keys).await
}

/// Without axes, because its coordinates have no unit.
pub(in crate::figure) async fn by_tsne(analysis: Analysis, frame: Frame) -> Result<Scene> {
    let language = analysis.language();
    let points = analysis.tsne().await?.to_vec();
    let groups = Groups::of(&analysis).await?;
    let perplexity = perplexity_in_force(analysis.document.inference.perplexity, points.len());
    let keys = vec![Key::Text(text::tsne_note(language, perplexity)), Key::Dots(groups.swatches())];
    let description = text::tsne_description(language, &common::sites(language, points.len()));
    let plot = SitePlot { points, lines: Vec::new(), titles: [None, None], description };
    site_plot::draw(&analysis, frame, plot, groups.list, keys).await
}

/// These groups in the scaling.
pub(super) async fn draw(analysis: &Analysis, frame: Frame, groups: Vec<Group>, keys: Vec<Key>) -> Result<Scene> {
    let scaling = analysis.scaling().await?;
    let language = analysis.language();
    if scaling.shares[0] == 0.0 {
        return Err(NotComputable(text::nothing_to_scale).into());
    }
    let points: Vec<_> = scaling.coordinates.iter().map(|point| [point[0], point[1]]).collect();
    let description =
        text::scatter_description(language, points.len(), &percent(language, scaling.shares[0] + scaling.shares[1]));
    let titles = axis_titles(language, &scaling);
    site_plot::draw(analysis, frame, SitePlot { points, lines: Vec::new(), titles, description }, groups, keys).await
}

fn percent(language: Language, share: f64) -> String {
    decimal(language, 100.0 * share, 0)
}

pub(super) fn axis_titles(language: Language, scaling: &Scaling) -> [Option<String>; 2] {
    [0, 1].map(|axis| Some(text::dimension_with_share(language, axis + 1, &percent(language, scaling.shares[axis]))))
}
