//! Two layers in one scaling, joined by arrows, and their groups on two maps.

use super::{
    side_by_side::{TwoMaps, matched_groups},
    site_plot::{self, SitePlot},
};
use crate::{
    Analysis, Result,
    cluster::Cut,
    error::NotComputable,
    figure::{
        Frame, Pen, Rect, Scene,
        groups::{Group, Groups, Paint},
        legend::Key,
        maps::blank,
    },
    language::common,
    stats::{self, text::change as text},
};

/// The length of an arrowhead, in type sizes.
const HEAD: f64 = 0.45;

/// Each layer's groups over the sites of the analysis. Those in one layer only make a last, blank group.
async fn groups_of_layers(analysis: &Analysis, frame: &Frame) -> Result<[Groups; 2]> {
    let language = analysis.language();
    let is_monochrome = analysis.document.style.monochrome;
    let positions = analysis.layer_pair().await?.positions_in(analysis).await?;
    let found = analysis.layer_groups().await?;
    let paints = Paint::of_groups(&found.tree, &found.cuts[0], is_monochrome);
    let count = paints.len();
    let [first, second] = found.cuts.map(|cut| {
        let group_of = |position: &Option<usize>| position.map_or(count, |own| cut.group_of_site[own]);
        Cut { group_of_site: positions.iter().map(group_of).collect(), nodes: cut.nodes.clone() }
    });
    let sites_in = |group: usize| (0..positions.len()).filter(|&site| first.group_of_site[site] == group).collect();
    let group =
        |(index, paint)| Group { name: common::numbered_group(language, index + 1), paint, sites: sites_in(index) };
    let lone = || Group {
        name: text::in_one_layer(language),
        paint: blank(frame.theme, is_monochrome),
        sites: sites_in(count),
    };
    let lone_groups = [lone(), lone()].map(|group| Some(group).filter(|group| !group.sites.is_empty()));
    let list = paints.into_iter().enumerate().map(group).collect();
    let first = Groups { cut: first, list };
    let second = matched_groups(analysis, &first, second, &found.is_matched);
    let mut both = [first, second];
    both.iter_mut().zip(lone_groups).for_each(|(groups, lone)| groups.list.extend(lone));
    Ok(both)
}

pub(in crate::figure) async fn draw_groups(analysis: Analysis, frame: Frame) -> Result<Scene> {
    let names = analysis.layer_pair().await?.layers.map(|layer| layer.label);
    let groups = groups_of_layers(&analysis, &frame).await?;
    let adjusted_rand = analysis.layer_groups().await?.adjusted_rand;
    let count = groups[0].cut.nodes.len();
    let description = stats::text::side_by_side_description(analysis.language(), &names[0], &names[1], count);
    TwoMaps { names, groups, adjusted_rand, description }.draw(&analysis, frame).await
}

pub(in crate::figure) async fn draw_arrows(analysis: Analysis, frame: Frame) -> Result<Scene> {
    let language = analysis.language();
    let pair = analysis.layer_pair().await?;
    let (scaling, ends) = pair.scaling().await?;
    if scaling.shares[0] == 0.0 {
        return Err(NotComputable(stats::text::nothing_to_scale).into());
    }
    let positions = pair.positions_in(&analysis).await?;
    let [mut groups, _] = groups_of_layers(&analysis, &frame).await?;
    groups.list.truncate(groups.cut.nodes.len());
    let in_plane = |[x, y, _]: [f64; 3]| [x, y];
    let extent = Rect::around(scaling.coordinates.iter().copied().map(in_plane));
    let per_pixel =
        (extent.width() / f64::from(frame.area.width())).max(extent.height() / f64::from(frame.area.height()));
    let head = 1.2 * HEAD * f64::from(frame.type_size / frame.zoom.scale) * per_pixel;
    // A site that is in one layer only has no point.
    let start = |position: &Option<usize>| position.map_or([f64::NAN; 2], |own| in_plane(ends[own][0]));
    let mut points: Vec<[f64; 2]> = positions.iter().map(start).collect();
    let mut lines = Vec::new();
    for group in &groups.list {
        let pen = Pen::new(group.paint.line_colour(frame.theme), if ends.len() > 300 { 0.6 } else { 1.1 });
        for (site, position) in group.sites.iter().filter_map(|&site| Some((site, positions[site]?))) {
            let tip = points.len();
            points.extend(arrowhead(ends[position].map(in_plane), head));
            lines.extend([site, tip + 1, tip + 2].map(|from| ([from, tip], pen)));
        }
    }
    let [first, second] = pair.layers.map(|layer| layer.label);
    let keys = vec![Key::Text(text::arrows_key(language, &first, &second)), Key::Dots(groups.swatches())];
    let description = text::arrows_description(language, &common::sites(language, ends.len()), &first, &second);
    let titles = super::scatter::axis_titles(language, &scaling);
    site_plot::draw(&analysis, frame, SitePlot { points, lines, titles, description }, groups.list, keys).await
}

/// The tip of an arrow, and the ends of its two barbs. They are at most half as long as the arrow.
fn arrowhead([from, tip]: [[f64; 2]; 2], length: f64) -> [[f64; 2]; 3] {
    let share = (length / libm::hypot(from[0] - tip[0], from[1] - tip[1])).min(0.5);
    let [x, y] = [0, 1].map(|axis| share * (from[axis] - tip[axis]));
    let barb = |side: f64| [tip[0] + x - side * y, tip[1] + y + side * x];
    [tip, barb(0.4), barb(-0.4)]
}
