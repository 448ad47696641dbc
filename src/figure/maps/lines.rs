//! Maps of pairs of sites: the network of Nerbonne and Heeringa (1997), and the borders between neighbours.

use super::{Key, MapBuilder, values::share};
use crate::{
    Analysis, Language, Result,
    analysis::places::Link,
    collections::quantiles::quantile,
    figure::{Frame, Pen, Scene, colour::Ramp},
    geo::text,
    language::{common, decimal},
};

/// Lines come in this many strengths, so that those of one strength are one path.
const LEVELS: f32 = 24.0;

/// The distances at these shares of the links, which are sorted.
fn quantiles(links: &[Link], shares: [f64; 2]) -> [f64; 2] {
    shares.map(|share| f64::from(quantile(links, share).distance))
}

fn level(ends: [f64; 2], distance: f64) -> f32 {
    (share(ends, distance) * LEVELS).round() / LEVELS
}

/// The width of the thickest of so many lines between neighbours.
pub(super) fn widest_line(frame: &Frame, count: usize) -> f32 {
    (frame.area.width().min(frame.area.height()) / 9.0 / (count as f32).sqrt()).clamp(1.0, 4.5) + 1.0
}

/// What the tooltip says of each site: the other end and the distance of the first of `links` that it has.
pub(super) async fn first_links(
    analysis: &Analysis,
    links: impl Iterator<Item = &Link>,
    sentence: fn(Language, &str, &str) -> String,
) -> Result<impl Fn(usize) -> String> {
    let language = analysis.language();
    let active_sites = analysis.active_sites().await?;
    let mut firsts = vec![None; active_sites.compared];
    for &Link { sites: [a, b], distance } in links {
        firsts[a].get_or_insert((b, distance));
        firsts[b].get_or_insert((a, distance));
    }
    Ok(move |site: usize| match firsts[site] {
        Some((other, distance)) => {
            sentence(language, &active_sites.names[other], &decimal(language, distance.into(), 3))
        }
        None => text::no_line(language),
    })
}

pub(in crate::figure) async fn draw_network(analysis: Analysis, frame: Frame) -> Result<Scene> {
    let language = analysis.language();
    let links = analysis.network().await?;
    let theme = frame.theme;
    // Two identical sites must not make all other lines pale.
    let ends = quantiles(&links, [0.01, 1.0]);
    let ramp = Ramp::through(&match analysis.document.style.monochrome {
        true => [theme.ink(), theme.pick(0xd4d4d4, 0x484848)],
        false => [theme.pick(0x0d1b4a, 0xfdf0c0), theme.pick(0xc4dbe6, 0x3d505e)],
    });
    let count = Key::Text(text::pair_count(language, links.len()));
    let mut map =
        MapBuilder::new(&analysis, frame, vec![Key::Ramp(ramp.clone(), ends, common::distance(language)), count])
            .await?;
    let boldness = (map.spacing() / 26.0).clamp(0.45, 1.7);
    for &Link { sites: [a, b], distance } in links.iter().rev() {
        let level = level(ends, f64::from(distance));
        map.link(a, b, Pen::new(ramp.at(level), boldness * (1.7 - 1.1 * level)));
    }
    let closest = first_links(&analysis, links.iter(), text::closest_link).await?;
    Ok(map.finish(text::network_description(language, links.len()), closest))
}

pub(in crate::figure) async fn draw_borders(analysis: Analysis, frame: Frame) -> Result<Scene> {
    let language = analysis.language();
    let theme = frame.theme;
    let links = analysis.neighbour_links().await?;
    let matrix = analysis.matrix().await?;
    let ends = quantiles(&links, [0.1, 0.99]);
    let strongest = if analysis.document.style.monochrome { theme.ink() } else { theme.pick(0x6d1810, 0xffc79a) };
    let ramp = Ramp::through(&[theme.pick(0xe2dfda, 0x454b52), strongest]);
    let widest = widest_line(&frame, links.len());
    let pen = |distance: f64| {
        let level = level(ends, distance);
        Pen::new(ramp.at(level), 0.5 + (widest - 0.5) * level * level)
    };
    let sample = |share: f64| ends[0] + share * (ends[1] - ends[0]);
    let samples = if ends[1] > ends[0] { &[1.0, 0.75, 0.5, 0.0][..] } else { &[0.0] };
    let decimals = if ends[1] < 10.0 { 2 } else { 0 };
    let samples = samples.iter().map(|&share| (pen(sample(share)), decimal(language, sample(share), decimals)));
    let keys = vec![Key::Text(text::between_neighbours(language)), Key::Lines(samples.collect())];
    let mut map = MapBuilder::new(&analysis, frame, keys).await?;
    map.edges(|a, b| Some(pen(f64::from(matrix.get(a, b)))));
    let strongest = first_links(&analysis, links.iter().rev(), text::strongest_border).await?;
    Ok(map.finish(text::borders_description(language), strongest))
}
