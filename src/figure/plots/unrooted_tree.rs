//! The neighbour-joining tree. A branch has a group's colour if all sites beyond it are in that group.

use super::site_plot::{self, SitePlot};
use crate::{
    Analysis, Result,
    cluster::text,
    error::NotComputable,
    figure::{Frame, Pen, Scene, groups::Groups, legend::Key},
    language::common,
    stats,
};

pub(in crate::figure) async fn draw(analysis: Analysis, frame: Frame) -> Result<Scene> {
    let language = analysis.language();
    let tree = analysis.unrooted_tree().await?;
    if !tree.lengths.iter().any(|&length| length > 0.0) {
        return Err(NotComputable(stats::text::nothing_to_scale).into());
    }
    let groups = Groups::of(&analysis).await?;
    let mut group_of_node: Vec<Option<usize>> = groups.cut.group_of_site.iter().copied().map(Some).collect();
    for merge in tree.shape.merges() {
        let [first, second] = merge.children.map(|child| group_of_node[child]);
        group_of_node.push(first.filter(|_| first == second));
    }
    let sites = tree.shape.site_count();
    let width = if sites > 200 { 0.7 } else { 1.2 };
    let colour = |group: usize| groups.list[group].paint.line_colour(frame.theme);
    let pen = |node: usize| Pen::new(group_of_node[node].map_or(frame.theme.muted(), colour), width);
    let mut branches: Vec<[usize; 2]> = tree.shape.parents().into_iter().enumerate().map(Into::into).collect();
    branches.sort_by_key(|branch| group_of_node[branch[0]]);
    let plot = SitePlot {
        points: tree.points(),
        lines: branches.into_iter().map(|branch| (branch, pen(branch[0]))).collect(),
        titles: [Some(common::distance(language)), None],
        description: text::unrooted_description(language, &common::sites(language, sites)),
    };
    let keys = vec![Key::Dots(groups.swatches())];
    site_plot::draw(&analysis, frame, plot, groups.list, keys).await
}
