//! The dense groups, in the scaling and on the map.

use super::scatter;
use crate::{
    Analysis, Result,
    analysis::statistics::DenseGroups,
    cluster::text,
    figure::{
        Colour, Frame, Scene,
        groups::{Group, Paint},
        legend::{Key, Swatch},
        maps::MapBuilder,
    },
    language::common,
};

/// Each dense group with its paint, and last the other sites.
fn painted(analysis: &Analysis, groups: &DenseGroups) -> Vec<Group> {
    let language = analysis.language();
    let of_group = |(index, sites): (usize, &Vec<usize>)| Group {
        paint: Paint::category(index, analysis.document.style.monochrome),
        sites: sites.clone(),
        name: text::dense_group(language, index + 1),
    };
    let others = Group {
        paint: Colour::hex(0xe6e3dc).into(),
        sites: (0..groups.of_site.len()).filter(|&site| groups.of_site[site].is_none()).collect(),
        name: text::in_no_group(language),
    };
    groups.sites.iter().enumerate().map(of_group).chain([others]).collect()
}

fn swatches(groups: &[Group]) -> Vec<Swatch> {
    groups.iter().filter(|group| !group.sites.is_empty()).map(Group::swatch).collect()
}

pub(in crate::figure) async fn draw_scatter(analysis: Analysis, frame: Frame) -> Result<Scene> {
    let painted = painted(&analysis, &*analysis.dense_groups().await?);
    let keys = vec![Key::Dots(swatches(&painted))];
    scatter::draw(&analysis, frame, painted, keys).await
}

pub(in crate::figure) async fn draw_map(analysis: Analysis, frame: Frame) -> Result<Scene> {
    let language = analysis.language();
    let groups = analysis.dense_groups().await?;
    let painted = painted(&analysis, &groups);
    let count = groups.sites.len();
    let group_of = |site: usize| &painted[groups.of_site[site].unwrap_or(count)];
    let mut map = MapBuilder::new(&analysis, frame, vec![Key::Swatches(swatches(&painted))]).await?;
    map.areas(|site| Some(group_of(site).paint));
    map.isoglosses(map.group_border(), |site| Some(groups.of_site[site]));
    let others = common::sites(language, painted[count].sites.len());
    let description = text::density_description(language, &text::groups(language, count), &others);
    Ok(map.finish(description, |site| group_of(site).name.clone()))
}
