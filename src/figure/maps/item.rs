//! One item's variants, or the forms that match a pattern, with their isoglosses.

use super::{Key, MapBuilder, values::ValueMap};
use crate::{
    Analysis, Result,
    analysis::places::ItemMapSubject,
    figure::{Colour, Frame, Pen, Scene, colour::Ramp, groups::Paint, legend::Swatch},
    geo::text,
};

/// A reader cannot keep more colours apart; the rarer variants share a grey.
const MOST_VARIANTS: usize = 8;

/// The classes into which a map sorts forms.
pub(crate) struct Classes {
    /// Each class's paint and label. The last holds all other forms.
    paints: Vec<(Paint, String)>,
    /// Each site's classes, ascending.
    of_site: Vec<Vec<usize>>,
}

pub(in crate::figure) async fn draw(analysis: Analysis, frame: Frame) -> Result<Scene> {
    if analysis.maps_numbers().await? {
        return super::numbers::draw(analysis, frame).await;
    }
    if analysis.capabilities().await?.answers {
        return super::answers::draw(analysis, frame).await;
    }
    let language = analysis.language();
    let corpus = analysis.corpus().await?;
    let distribution = analysis.distribution().await?;
    let mut keys = Vec::new();
    let classes = match &distribution.subject {
        ItemMapSubject::Pattern { pattern, counts } if distribution.item.is_none() => {
            let percentage = |&[matching, all]: &[usize; 2]| (all > 0).then(|| 100.0 * matching as f64 / all as f64);
            let ramp = Ramp::sequential(analysis.document.style.monochrome);
            let value_map =
                ValueMap::new(counts.iter().map(percentage).collect(), ramp, text::share_matching(language, pattern));
            let description = text::pattern_description(language, pattern);
            return ValueMap { decimals: 1, ..value_map }.draw(&analysis, frame, description).await;
        }
        ItemMapSubject::Pattern { pattern, counts } => Classes::of_matches(&analysis, &frame, pattern, counts),
        ItemMapSubject::Variants { variants, of_site } => {
            if !analysis.document.mapping.map_diacritics {
                keys.push(Key::Text(text::without_diacritics(language)));
            }
            Classes::of_variants(&analysis, &frame, variants, of_site)
        }
    };
    let item = distribution.item.unwrap_or(0);
    let mut map = classes.map(&analysis, frame, item, keys).await?;
    // A site counts with its commonest class, so a pattern's isogloss runs around all sites that have it.
    let width = (map.spacing() / 20.0).clamp(0.4, 1.5) * if classes.paints.len() > 2 { 0.7 } else { 1.2 };
    map.isoglosses(Pen::new(Colour::hex(0x1f2328), width), |site| classes.of_site[site].first());
    let description = text::item_description(language, &corpus.items[item].name);
    Ok(map.finish(description, |site| corpus.response(item, site)))
}

pub(super) fn other_forms(analysis: &Analysis, frame: &Frame) -> (Paint, String) {
    let is_monochrome = analysis.document.style.monochrome;
    let colour = if is_monochrome { Colour::hex(0xc4c4c4) } else { frame.theme.pick(0xd5d3cd, 0x6a7078) };
    (colour.into(), text::other_forms(analysis.language()))
}

impl Classes {
    /// From how many of each site's forms match, and how many it has.
    pub(crate) fn of_matches(analysis: &Analysis, frame: &Frame, label: &str, counts: &[[usize; 2]]) -> Self {
        let is_monochrome = analysis.document.style.monochrome;
        let paint = if is_monochrome { Colour::hex(0x666666).into() } else { Paint::category(0, false) };
        let own =
            |&[matching, all]: &[usize; 2]| (0..2).filter(|&class| [matching > 0, matching < all][class]).collect();
        Self {
            paints: vec![(paint, label.into()), other_forms(analysis, frame)],
            of_site: counts.iter().map(own).collect(),
        }
    }

    fn of_variants(analysis: &Analysis, frame: &Frame, variants: &[String], of_site: &[Vec<usize>]) -> Self {
        let is_monochrome = analysis.document.style.monochrome;
        let named = variants.iter().take(MOST_VARIANTS).enumerate();
        let paints = named.map(|(index, variant)| (Paint::category(index, is_monochrome), variant.clone()));
        let own = |variants: &Vec<usize>| {
            let mut classes: Vec<usize> = variants.iter().map(|&variant| variant.min(MOST_VARIANTS)).collect();
            classes.dedup();
            classes
        };
        Self {
            paints: paints.chain([other_forms(analysis, frame)]).collect(),
            of_site: of_site.iter().map(own).collect(),
        }
    }

    /// A map with the areas painted, and `keys` under the legend of the classes.
    pub(crate) async fn map(
        &self,
        analysis: &Analysis,
        frame: Frame,
        item: usize,
        mut keys: Vec<Key>,
    ) -> Result<MapBuilder> {
        let Self { paints, of_site } = self;
        let sites_where =
            |test: &dyn Fn(&[usize]) -> bool| (0..of_site.len()).filter(|&site| test(&of_site[site])).collect();
        let swatch = |(class, (paint, label)): (usize, &(Paint, String))| {
            let sites: Vec<usize> = sites_where(&|own| own.contains(&class));
            (class == 0 || !sites.is_empty()).then(|| Swatch::counted(*paint, label, sites))
        };
        let lacking = super::no_data(analysis, frame.theme, sites_where(&|own| own.is_empty()));
        let swatches = paints.iter().enumerate().filter_map(swatch).chain(lacking).collect();
        let heading = text::quoted(analysis.language(), analysis.cell_texts().await?.item_name(item));
        keys.splice(..0, [Key::Text(heading), Key::Swatches(swatches)]);
        let mut map = MapBuilder::new(analysis, frame, keys).await?;
        let blank = super::blank(frame.theme, analysis.document.style.monochrome);
        map.areas(|site| {
            of_site[site].iter().map(|&class| paints[class].0).chain(of_site[site].is_empty().then_some(blank))
        });
        Ok(map)
    }
}
