//! Every pair of sites by kilometres and distance, with the logarithmic fit.

use super::pair_plot::{PairPlot, formula};
use crate::{
    Analysis, Result,
    analysis::statistics::PlacedSites,
    figure::{Frame, Scene},
    language::decimal,
    stats::text,
};

pub(in crate::figure) async fn draw(analysis: Analysis, frame: Frame) -> Result<Scene> {
    let placed_sites = analysis.placed_sites().await?;
    let density = analysis.density().await?;
    let language = analysis.language();
    let PlacedSites { geo_distances, matrix, fit } = &*placed_sites;
    let line = placed_sites.line()?;
    let formula = formula(language, line, "ln(km)", fit.r_log_km);
    let nearest =
        geo_distances.km.after(0).iter().fold(f32::MAX, |least, &km| if km > 0.0 { km.min(least) } else { least });
    let [_, farthest] = density.spans[0];
    let start = f64::from(nearest).min(farthest / 100.0);
    let kms = (0..=80).map(|step| start + (farthest - start) * (f64::from(step) / 80.0).powi(2));
    let plot = PairPlot {
        sites: &geo_distances.sites,
        matrices: [&geo_distances.km, matrix],
        density: &density,
        titles: [text::km_axis(language), text::distance_axis(language)],
        curve: kms.map(|km| [km, line.at(libm::log(km))]).collect(),
        description: text::km_description(language, matrix.values().len(), &formula),
        formula,
        written: |language, km| format!("{} km", decimal(language, km, 0)),
    };
    plot.draw(&analysis, frame).await
}
