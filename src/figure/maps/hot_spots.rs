//! The map of hot and cold spots.

use super::{Key, MapBuilder};
use crate::{
    Analysis, Result,
    analysis::places::HotSpots,
    figure::{Colour, Frame, Scene, colour::Ramp, groups::Paint, legend::Swatch},
    geo,
    language::{decimal, short_number},
    stats::text::hot_spots as text,
};

pub(in crate::figure) async fn draw(analysis: Analysis, frame: Frame) -> Result<Scene> {
    let language = analysis.language();
    let is_monochrome = analysis.document.style.monochrome;
    let spots = analysis.hot_spots().await?;
    let classes: Vec<Option<i8>> = (0..spots.of_site.len()).map(|site| spots.class(site)).collect();
    let sites_in =
        |class: Option<i8>| -> Vec<usize> { (0..classes.len()).filter(|&site| classes[site] == class).collect() };
    let ramp = Ramp::diverging(false);
    let paint = |class: i8| match class {
        0 => Paint::from(Colour::hex(0xe9e7e0)),
        // Hatching sets the cold spots apart where there are only greys.
        -2 | -1 if is_monochrome => Paint::category(if class == -2 { 3 } else { 1 }, true),
        _ if is_monochrome => Colour::hex(if class == 2 { 0x333333 } else { 0x8c8c8c }).into(),
        _ => ramp.at(0.5 + 0.22 * f32::from(class)).into(),
    };
    let swatch =
        |class: i8| Swatch::counted(paint(class), &HotSpots::class_name(class, language), sites_in(Some(class)));
    let lacking = (0..classes.len()).filter(|&site| spots.subject.values[site].is_none()).collect();
    let keys = vec![
        Key::Text(spots.subject.title.clone()),
        Key::Grades((-2..=2).rev().map(swatch).collect()),
        Key::Swatches(super::no_data(&analysis, frame.theme, lacking).into_iter().collect()),
        Key::Text(text::method(language, spots.neighbours)),
    ];
    let mut map = MapBuilder::new(&analysis, frame, keys).await?;
    let blank = super::blank(frame.theme, is_monochrome);
    map.areas(|site| Some(classes[site].map_or(blank, paint)));
    let [hot, cold] = [1, -1].map(|sign| classes.iter().flatten().filter(|class| class.signum() == sign).count());
    let note = |site: usize| match (classes[site], spots.subject.values[site], spots.of_site[site]) {
        (Some(class), Some(value), Some(spot)) => {
            let name = HotSpots::class_name(class, language);
            text::note(language, &name, &short_number(language, value), &decimal(language, spot.z, 2))
        }
        _ => geo::text::no_value(language),
    };
    Ok(map.finish(text::description(language, &spots.subject.title, hot, cold), note))
}
