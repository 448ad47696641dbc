//! The tree, with its root on the left and the sites' names on the right, toward the map.

mod labels;

use std::collections::BTreeSet;

use super::{layout::Layout, row_labels};
use crate::{
    Analysis, Language, Result,
    cluster::{Linkage, Tree, text},
    figure::{
        Anchor, Click, CutHandle, Frame, Mark, Pane, Path, Pen, Rect, Scene, Target, Text,
        axis::{Scale, title_overflow},
        font,
        groups::Groups,
        legend::{Key, Legend},
    },
    language::{common, decimal},
    stats::support::Scoring,
};

/// On paper, the groups whose names find no room in the tree are named in a legend.
pub(crate) async fn draw(analysis: Analysis, frame: Frame) -> Result<Scene> {
    draw_tree(&analysis, frame, frame.is_for_file).await
}

/// For beside a map, whose legend names every group.
pub(super) async fn draw_without_legend(analysis: &Analysis, frame: Frame) -> Result<Scene> {
    draw_tree(analysis, frame, false).await
}

async fn draw_tree(analysis: &Analysis, frame: Frame, has_legend: bool) -> Result<Scene> {
    let tree = analysis.tree().await?;
    let active_sites = analysis.active_sites().await?;
    let document = &analysis.document;
    let support = analysis.support().await?;
    let dendrogram = Dendrogram {
        tree: &tree,
        names: &analysis.site_labels().await?[..active_sites.compared],
        groups: &Groups::of(analysis).await?,
        linkage: document.clustering.linkage,
        support: support.as_deref().map(Vec::as_slice),
        scoring: document.inference.support,
        folds: &document.focus.fold,
        selection: &analysis.selection().await?,
        has_labels: document.style.labels,
        is_monochrome: document.style.monochrome,
        language: document.language,
    };
    Ok(dendrogram.scene(&frame, has_legend))
}

/// All that a dendrogram shows.
struct Dendrogram<'a> {
    tree: &'a Tree,
    names: &'a [String],
    groups: &'a Groups,
    linkage: Linkage,
    support: Option<&'a [f64]>,
    scoring: Scoring,
    folds: &'a [u32],
    selection: &'a [usize],
    has_labels: bool,
    is_monochrome: bool,
    language: Language,
}

/// A dendrogram fitted to a frame.
struct Drawing<'a> {
    of: &'a Dendrogram<'a>,
    frame: &'a Frame,
    layout: Layout,
    window: Rect,
    heights: Scale,
    /// Where the first row starts, zoomed.
    top: f32,
    /// The height of one row, zoomed.
    pitch: f32,
}

const STRIP_GAP: f32 = 3.0;
/// In type sizes.
const STRIP_WIDTH: f32 = 1.25;

impl Dendrogram<'_> {
    fn scene(&self, frame: &Frame, has_legend: bool) -> Scene {
        let mut listed = BTreeSet::new();
        // The legend takes room from the tree, so that more names may have to move to it.
        loop {
            let swatches = self.groups.swatches().into_iter().enumerate().filter(|(group, _)| listed.contains(group));
            let keys = (!listed.is_empty()).then(|| Key::Swatches(swatches.map(|(_, swatch)| swatch).collect()));
            let legend = Legend::at_foot(keys.into_iter().collect(), frame, self.language);
            let (mut scene, unnamed) = self.tree_scene(&legend.remaining_frame());
            if !has_legend || unnamed.iter().all(|group| listed.contains(group)) {
                legend.draw(&mut scene, Rect::default());
                return scene;
            }
            listed.extend(unnamed);
        }
    }

    /// The scene without a legend, and the groups whose own names found no room in it.
    fn tree_scene(&self, frame: &Frame) -> (Scene, Vec<usize>) {
        let area = frame.area;
        let size = frame.type_size;
        let language = self.language;
        let layout = Layout::new(self.tree, self.folds);
        let mut title = text::height_axis(language, self.linkage);
        let note = if self.scoring == Scoring::Overlap { text::overlap_note } else { text::support_note };
        title.extend(self.support.map(|_| note(language)));
        let bottom = area.bottom - 3.7 * size - title_overflow(frame, &title);
        let window = Rect { top: area.top + 2.2 * size, bottom, ..area };
        let pane = Pane { window, subject: window, most: (2.5 * size * layout.height / window.height()).max(2.0) };
        let top = pane.transform(frame.zoom).apply(window.low())[1];
        let most = 0.34 * area.width();
        let labels = match (self.has_labels, self.folds.is_empty()) {
            (false, _) => 0.0,
            (true, true) => row_labels::column_width(self.names, size, most),
            (true, false) => most,
        };
        let leaves = area.right - labels - (STRIP_WIDTH + 1.25) * size;
        let heights = Scale::new([0.0, 1.04 * self.tree.height(self.tree.root())], [leaves, area.left + size]);
        let pitch = window.height() / layout.height * frame.zoom.scale;
        let drawing = Drawing { of: self, frame, layout, window, heights, top, pitch };

        let sites = common::sites(language, self.names.len());
        let count = text::groups(language, self.groups.list.len());
        let mut scene = Scene::new(frame, text::dendrogram_description(language, &sites, &count));
        scene.hits.sites = self.tree.order().iter().map(|&site| site as u32).collect();
        scene.hits.panes.push(pane);
        scene.clipped(Path::of_rect(window), |scene| {
            drawing.branches(scene);
            drawing.rows(scene);
        });
        drawing.labels(&mut scene);
        drawing.cut_line(&mut scene, &count);
        let (names, unnamed) = drawing.group_names(&mut scene);
        drawing.support(&mut scene, &names);
        heights.draw_below(&mut scene, frame, language, window.bottom + 0.4 * size, &title);
        (scene, unnamed)
    }
}

impl Drawing<'_> {
    fn x(&self, node: usize) -> f32 {
        self.heights.at(self.of.tree.height(node))
    }

    /// The node's top, middle and bottom.
    fn ys(&self, node: usize) -> [f32; 3] {
        self.layout.extents[node].map(|rows| self.top + rows * self.pitch)
    }

    fn is_seen(&self, node: usize) -> bool {
        let [top, _, bottom] = self.ys(node);
        bottom > self.window.top && top < self.window.bottom
    }

    /// The group that holds the whole node, if one does.
    fn group(&self, node: usize) -> Option<usize> {
        let sites = self.of.tree.sites(node);
        let group_of = &self.of.groups.cut.group_of_site;
        Some(group_of[sites[0]]).filter(|&group| group == group_of[sites[sites.len() - 1]])
    }

    fn target(&self, mark: Mark, node: usize) -> Target {
        let tree = self.of.tree;
        let language = self.of.language;
        let leaf_range = self.of.tree.leaf_range(node);
        let (note, click) = match node.checked_sub(tree.site_count()) {
            None => (String::new(), Click::Select),
            Some(merge) => {
                let mut note = text::joined_at(language, &decimal(language, tree.height(node), 3));
                if let Some(support) = self.of.support {
                    note += &text::with_support(language, (100.0 * support[merge]).round());
                }
                (note, Click::Branch(merge as u32 + 1))
            }
        };
        Target { note, click, ..Target::new(mark, leaf_range) }
    }

    /// The strip of group colours beside the leaves, and a target for each row.
    fn rows(&self, scene: &mut Scene) {
        let left = self.heights.pixels[0] + STRIP_GAP;
        let mut strips: Vec<Option<Rect>> = vec![None; self.of.groups.list.len()];
        for &node in self.layout.rows.iter().filter(|&&node| self.is_seen(node)) {
            let [top, _, bottom] = self.ys(node);
            let row = Rect::new(left, top, left + STRIP_WIDTH * self.frame.type_size, bottom);
            if let Some(group) = self.group(node) {
                strips[group].get_or_insert(row).bottom = bottom;
            }
            scene.hits.targets.push(self.target(Mark::Band(Rect { right: self.window.right, ..row }), node));
        }
        let mut filled_to = f32::MIN;
        for (group, strip) in self.of.groups.list.iter().zip(strips) {
            // On a screen, a sliver is left to the strip before it.
            let Some(strip) = strip.filter(|strip| self.frame.is_for_file || strip.bottom > filled_to) else {
                continue;
            };
            filled_to = if self.frame.is_for_file { strip.bottom } else { strip.bottom.max(strip.top + 1.0) };
            let strip = Rect { bottom: filled_to, ..strip };
            group.paint.fill(scene, Path::of_rect(strip));
            if self.of.is_monochrome {
                scene.stroke(Path::of_rect(strip), Pen::new(self.frame.theme.ink(), 0.6));
            }
        }
    }

    fn branches(&self, scene: &mut Scene) {
        let tree = self.of.tree;
        let groups = &self.of.groups.list;
        let theme = self.frame.theme;
        let leaves = self.heights.pixels[0];
        // One path for each group, and a last one for the trunk.
        let mut lines = vec![Path::default(); groups.len() + 1];
        let mut wedges = lines.clone();
        let slot = |node: usize| self.group(node).unwrap_or(groups.len());
        let mut waiting = vec![(tree.root(), self.heights.pixels[1])];
        while let Some((node, parent_x)) = waiting.pop() {
            if !self.is_seen(node) {
                continue;
            }
            let x = self.x(node);
            let [top, y, bottom] = self.ys(node);
            // Detail thinner than a pixel would only blur.
            let children = tree.children(node).filter(|_| bottom - top > 1.0 || self.frame.is_for_file);
            let Some([first, second]) = children else {
                lines[slot(node)].line([[parent_x, y], [leaves, y]]);
                continue;
            };
            lines[slot(node)].line([[parent_x, y], [x, y]]);
            if self.layout.is_folded[node] {
                let inset = 0.1 * (bottom - top);
                let wedge = vec![[x, y], [leaves, top + inset], [leaves, bottom - inset]];
                wedges[slot(node)].ring(wedge.iter().copied());
                scene.hits.targets.push(self.target(Mark::Area(wedge), node));
                continue;
            }
            let upper = [x, self.ys(first)[1]];
            let lower = [x, self.ys(second)[1]];
            lines[slot(node)].line([upper, lower]);
            if bottom - top > 3.0 {
                scene.hits.targets.push(self.target(Mark::Line(vec![[parent_x, y], [x, y], upper, lower]), node));
            }
            waiting.extend([(second, x), (first, x)]);
        }
        let width = (0.3 * self.pitch).max(0.85).min(self.frame.type_size / 8.0);
        for (slot, (line, wedge)) in lines.into_iter().zip(wedges).enumerate().filter(|(_, (line, _))| !line.is_empty())
        {
            let pen = match groups.get(slot) {
                Some(_) if self.of.is_monochrome => Pen::new(theme.ink(), width),
                Some(group) => Pen::new(group.paint.line_colour(theme), width),
                None => Pen::new(theme.muted(), width.max(1.1)),
            };
            scene.fill(wedge.clone(), pen.colour.with_opacity(0.3));
            scene.stroke(wedge, pen);
            scene.stroke(line, pen);
        }
    }

    fn cut_line(&self, scene: &mut Scene, label: &str) {
        let tree = self.of.tree;
        let size = self.frame.type_size;
        let ink = self.frame.theme.ink();
        let merges: Vec<f32> = tree.merges().iter().rev().map(|merge| self.heights.at(merge.height)).collect();
        let undone = self.of.groups.list.len() - 1;
        let before = undone.checked_sub(1).map_or(self.heights.pixels[1], |last| merges[last]);
        let x = (before + merges.get(undone).unwrap_or(&self.heights.pixels[0])) / 2.0;
        let y = self.frame.area.top + 1.1 * size;
        let bottom = self.window.bottom + 0.4 * size;
        scene.stroke(
            Path::of_line([[x, y + 0.75 * size], [x, bottom]]),
            Pen::new(ink.with_opacity(0.75), 1.0).dashed(4.0),
        );
        let label = if self.frame.is_for_file { label.into() } else { format!("‹  {label}  ›") };
        let half = font::width(&label, size) / 2.0;
        let centre = x.max(self.frame.area.left + half + size);
        if !self.frame.is_for_file {
            let mut grip = Path::of_rect(Rect::new(centre - half, y - 0.75 * size, centre + half, y + 0.75 * size));
            [centre - half, centre + half].into_iter().for_each(|end| grip.circle([end, y], 0.75 * size));
            scene.fill(grip, ink);
        }
        let colour = if self.frame.is_for_file { ink } else { self.frame.theme.paper() };
        scene.text(Text::new(label, [centre, y], Anchor::Middle, size, colour));
        scene.hits.cut = Some(CutHandle { x, top: self.frame.area.top, bottom, merges });
    }
}
