//! The trees of two matrices face to face. A line joins each site's two leaves, in the colour of its group.

use super::{layout::Layout, row_labels};
use crate::{
    Analysis, Result,
    cluster::{self, Tree},
    figure::{
        Anchor, Colour, Frame, Mark, Pane, Path, Pen, Rect, Scene, Text,
        axis::{Scale, draw_title_below, title_overflow},
        groups::Groups,
        wrapping::shortened,
    },
    stats::text::regression as text,
};

/// Where the rows stand, zoomed.
#[derive(Clone, Copy)]
struct Rows {
    top: f32,
    pitch: f32,
}

impl Rows {
    fn at(self, rows: f32) -> f32 {
        self.top + rows * self.pitch
    }

    fn of_leaf(self, tree: &Tree, leaf: usize) -> f32 {
        self.at(tree.leaf_range(leaf).start as f32 + 0.5)
    }
}

/// One tree, with what is needed to draw it.
struct Side<'a> {
    tree: &'a Tree,
    /// From the leaves outward.
    heights: Scale,
    /// 1 if the names stand right of the leaves, and −1 if left.
    inward: f32,
}

pub(in crate::figure) async fn draw(analysis: Analysis, frame: Frame) -> Result<Scene> {
    let both = analysis.two_matrices().await?;
    let facing = analysis.facing_trees().await?;
    let groups = Groups::of(&analysis).await?;
    let site_labels = analysis.site_labels().await?;
    let language = analysis.language();
    let Frame { area, type_size: size, theme, .. } = frame;
    let sites = &both.second.sites;
    let names: Vec<String> = sites.iter().map(|&site| site_labels[site].clone()).collect();
    let headings = [analysis.own_matrix_name().await?, analysis.second_source().await?.name];
    let mut scene =
        Scene::new(&frame, text::tanglegram_description(language, &headings[1], sites.len(), facing.crossings));

    let title = cluster::text::height_axis(language, analysis.document.clustering.linkage);
    let window =
        Rect { top: area.top + 2.2 * size, bottom: area.bottom - 3.7 * size - title_overflow(&frame, &title), ..area };
    let height = window.height().max(1.0);
    let pane = Pane { window, subject: window, most: (2.5 * size * sites.len() as f32 / height).max(2.0) };
    let rows = Rows {
        top: pane.transform(frame.zoom).apply(window.low())[1],
        pitch: height / sites.len() as f32 * frame.zoom.scale,
    };
    let label_size = row_labels::size_for(rows.pitch, size);
    let has_labels = analysis.document.style.labels;
    let labels = if has_labels { row_labels::column_width(&names, label_size, 0.17 * area.width()) } else { 0.0 };
    // From the middle to the ends of the lines, and to the leaves.
    let reach = 0.11 * area.width();
    let to_leaves = reach + labels + size;
    let middle = area.centre()[0];
    let sides =
        [(0, 1.0, area.left + size), (1, -1.0, area.right - size)].map(|(side, inward, root): (usize, f32, f32)| {
            let tree = &facing.trees[side];
            Side {
                tree,
                heights: Scale::new([0.0, 1.02 * tree.height(tree.root())], [middle - inward * to_leaves, root]),
                inward,
            }
        });

    let selection = analysis.selection().await?;
    let selected: Vec<usize> = selection.iter().filter_map(|site| sites.binary_search(site).ok()).collect();
    let width = (rows.pitch / 4.0).clamp(0.5, 1.3);
    scene.clipped(Path::of_rect(window), |scene| {
        let mut lines = vec![Path::default(); groups.list.len()];
        for (leaf, &site) in sites.iter().enumerate() {
            let ends = sides.each_ref().map(|side| [middle - side.inward * reach, rows.of_leaf(side.tree, leaf)]);
            lines[groups.cut.group_of_site[site]].line(ends);
            scene.target(Mark::Line(ends.into()), [site]).note = groups.of_site(site).name.clone();
        }
        for (path, group) in lines.into_iter().zip(&groups.list) {
            scene.stroke(path, Pen::new(group.paint.line_colour(theme), width));
        }
        for side in &sides {
            scene.stroke(side.branches(rows), Pen::new(theme.ink(), width.min(1.0)));
        }
    });
    for (side, heading) in sides.iter().zip(&headings) {
        if has_labels {
            let first = selected.iter().map(|&leaf| side.tree.leaf_range(leaf).start);
            let shown = row_labels::thinned(window, (rows.pitch, label_size), first, sites.len(), |row| {
                rows.at(row as f32 + 0.5)
            });
            for leaf in shown.into_iter().map(|row| side.tree.order()[row]) {
                let ink = if selected.contains(&leaf) { theme.accent() } else { theme.ink() };
                let label = side.label(
                    shortened(&names[leaf], &names, label_size, labels),
                    rows.of_leaf(side.tree, leaf),
                    label_size,
                    ink,
                );
                scene.target(Mark::Band(label.bounds().grown(1.0)), [sites[leaf]]);
                scene.text(label);
            }
        }
        let anchor = if side.inward > 0.0 { Anchor::Start } else { Anchor::End };
        let heading = shortened(heading, &headings, 1.1 * size, 0.46 * area.width());
        scene.text(Text::new(heading, [side.heights.pixels[1], area.top + size], anchor, 1.1 * size, theme.ink()));
        side.heights.draw_below(&mut scene, &frame, language, window.bottom + 0.3 * size, "");
    }
    draw_title_below(&mut scene, &frame, [middle, window.bottom + 0.3 * size], &title);
    scene.hits.panes.push(pane);
    Ok(scene)
}

impl Side<'_> {
    fn branches(&self, rows: Rows) -> Path {
        let layout = Layout::new(self.tree, &[]);
        let point = |node: usize| [self.heights.at(self.tree.height(node)), rows.at(layout.extents[node][1])];
        let mut path = Path::default();
        for merge in self.tree.merges() {
            let x = self.heights.at(merge.height);
            let [first, second] = merge.children.map(point);
            path.line([first, [x, first[1]], [x, second[1]], second]);
        }
        path
    }

    fn label(&self, name: String, y: f32, size: f32, ink: Colour) -> Text {
        let anchor = if self.inward > 0.0 { Anchor::Start } else { Anchor::End };
        Text::new(name, [self.heights.pixels[0] + self.inward * 0.4 * size, y], anchor, size, ink)
    }
}
