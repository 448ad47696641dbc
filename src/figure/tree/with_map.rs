//! The first screen as one figure: the dendrogram beside the map.

use super::dendrogram;
use crate::{
    Analysis, Result,
    figure::{Frame, Rect, Scene, Target, Zoom, groups::Groups, maps::group_map},
};

const TREE_SHARE: f32 = 0.44;

pub(in crate::figure) async fn draw(analysis: Analysis, frame: Frame) -> Result<Scene> {
    let split = frame.area.left + TREE_SHARE * frame.area.width();
    let part = |area| Frame { area, zoom: Zoom::default(), is_for_file: true, ..frame };
    let tree = dendrogram::draw_without_legend(&analysis, part(Rect { right: split, ..frame.area })).await?;
    let groups = Groups::of(&analysis).await?;
    let mut scene = group_map(&analysis, part(Rect { left: split, ..frame.area }), &groups, None).await?;
    let offset = scene.hits.sites.len() as u32;
    let shifted = |target: Target| Target { sites: target.sites.start + offset..target.sites.end + offset, ..target };
    scene.hits.targets.extend(tree.hits.targets.iter().cloned().map(shifted));
    scene.hits.sites.extend(tree.hits.sites);
    scene.hits.panes.clear();
    scene.primitives.extend(tree.primitives);
    scene.description = format!("{} {}", tree.description, scene.description);
    Ok(scene)
}
