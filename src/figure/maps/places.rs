//! The map on which places are checked: each area shows where its place came from.

use super::{Key, MapBuilder};
use crate::{
    Analysis, Result,
    figure::{Colour, Frame, Scene, groups::Paint, legend::Swatch},
    geo::{placement::Origin, text},
};

fn paint(analysis: &Analysis, frame: &Frame, origin: Origin) -> Paint {
    match (origin, analysis.document.style.monochrome) {
        (_, true) => Paint::category(origin as usize, true),
        (Origin::Hand, _) => Colour::hex(0xe9b13c).into(),
        (Origin::File, _) => frame.theme.pick(0xd6cdea, 0x776c9c).into(),
        (Origin::Swapped, _) => frame.theme.pick(0x9d86d1, 0xb3a4e0).into(),
        _ => frame.theme.pick(0xc4e0d4, 0x5c8c7d).into(),
    }
}

/// Also tells which place a pixel of this map is.
pub(crate) async fn places_map(analysis: &Analysis, frame: Frame) -> Result<MapBuilder> {
    let placements = analysis.placements().await?;
    let swatch = |origin: Origin| {
        let is_own = |&site: &usize| placements[site].origin == origin && placements[site].place.is_some();
        let sites: Vec<usize> = (0..placements.len()).filter(is_own).collect();
        let label = origin.label(analysis.language());
        (!sites.is_empty()).then(|| Swatch::counted(paint(analysis, &frame, origin), &label, sites))
    };
    let keys = vec![Key::Swatches(Origin::ALL.into_iter().filter_map(swatch).collect())];
    MapBuilder::even_if_empty(analysis, frame, keys).await
}

pub(in crate::figure) async fn draw(analysis: Analysis, frame: Frame) -> Result<Scene> {
    let language = analysis.language();
    let placements = analysis.placements().await?;
    let mut map = places_map(&analysis, frame).await?;
    map.areas(|site| Some(paint(&analysis, &frame, placements[site].origin)));
    let description = text::places_description(language, map.map_geometry.map_sites.len(), placements.len());
    Ok(map.finish(description, |site| placements[site].origin.label(language)))
}
