//! The words in a dendrogram: the names of its groups and rows, and the support of its branches.

use super::{Drawing, STRIP_GAP, STRIP_WIDTH};
use crate::{
    figure::{
        Anchor, Frame, Path, Pen, Rect, Scene, Text,
        groups::Group,
        labels::LabelSpace,
        tree::row_labels,
        wrapping::{Paragraph, shortened},
    },
    language::common,
};

impl Drawing<'_> {
    /// Names the groups that show. Returns the room that this takes, and the groups whose own names found none.
    pub(super) fn group_names(&self, scene: &mut Scene) -> (Vec<Rect>, Vec<usize>) {
        let left = self.heights.pixels[0] + STRIP_GAP;
        let mut taken = Vec::new();
        let mut unnamed = Vec::new();
        for (index, (group, &node)) in self.of.groups.list.iter().zip(&self.of.groups.cut.nodes).enumerate() {
            let [top, _, bottom] = self.ys(node);
            let strip = Rect::new(
                left,
                top.max(self.window.top),
                left + STRIP_WIDTH * self.frame.type_size,
                bottom.min(self.window.bottom),
            );
            let is_numbered = group.name == common::numbered_group(self.of.language, index + 1);
            if let Some(name) = self.name_on_strip(group, strip, is_numbered.then_some(index + 1)) {
                if self.of.is_monochrome {
                    // Letters cannot be read through hatching.
                    scene.fill(Path::of_rect(name.bounds().grown(0.5)), group.paint.colour);
                }
                scene.text(name);
            } else if !is_numbered && strip.height() > 0.0 {
                match self.name_on_branch(group, node, strip) {
                    Some(name) => {
                        taken.push(name.bounds());
                        scene.text(name);
                    }
                    None => unnamed.push(index),
                }
            }
        }
        (taken, unnamed)
    }

    /// A group's name along its strip, or else its number if it has no name of its own.
    fn name_on_strip(&self, group: &Group, strip: Rect, number: Option<usize>) -> Option<Text> {
        let ink = group.paint.colour.legible_ink();
        let written =
            |text: &str, share: f32| Text::new(text, strip.centre(), Anchor::Middle, share * self.frame.type_size, ink);
        let names = [0.95, 0.78].map(|share| written(&group.name, share).upright());
        let number = number.map(|number| written(&number.to_string(), 0.85));
        names.into_iter().chain(number).find(|text| text.bounds().height() + 1.0 < strip.height())
    }

    /// A group's name above the branch that leads to it, if it crosses no other branch there.
    fn name_on_branch(&self, group: &Group, node: usize, strip: Rect) -> Option<Text> {
        let Frame { type_size: size, theme, .. } = *self.frame;
        let parent = self.of.tree.merges().iter().rfind(|merge| merge.children.contains(&node))?;
        let at = [self.x(node) - 5.0, self.ys(node)[1] - 0.65 * size];
        let name = Text::new(&group.name, at, Anchor::End, 0.95 * size, theme.ink()).with_halo(theme.paper());
        let bounds = name.bounds();
        let is_within_branch = bounds.left > self.heights.at(parent.height) + 2.0;
        (is_within_branch
            && strip.height() > 1.2 * size
            && self.window.contains(bounds.low())
            && self.window.contains(bounds.high()))
        .then_some(name)
    }

    pub(super) fn labels(&self, scene: &mut Scene) {
        if !self.of.has_labels {
            return;
        }
        let tree = self.of.tree;
        let rows = &self.layout.rows;
        let size = row_labels::size_for(self.pitch, self.frame.type_size);
        let left = self.heights.pixels[0] + STRIP_GAP + (STRIP_WIDTH + 0.45) * self.frame.type_size;
        let row_of =
            |site: usize| rows.partition_point(|&node| tree.leaf_range(node).end <= tree.leaf_range(site).start);
        let selected = self.of.selection.iter().filter(|&&site| site < tree.site_count()).map(|&site| row_of(site));
        let folded = (0..rows.len()).filter(|&row| self.layout.is_folded[rows[row]]);
        let middle = |row: usize| self.ys(rows[row])[1];
        let mut ticks = Path::default();
        for row in row_labels::thinned(self.window, (self.pitch, size), folded.chain(selected), rows.len(), middle) {
            let y = middle(row);
            let label = self.row_label(rows[row], size, self.window.right - left);
            scene.texts(label.texts([left, y - label.extra_height() / 2.0], Anchor::Start, self.frame.theme.ink()));
            if self.pitch < size {
                ticks.line([[left - 0.45 * self.frame.type_size, y], [left - 2.0, y]]);
            }
        }
        scene.stroke(ticks, Pen::new(self.frame.theme.muted(), 0.6));
    }

    /// A row's name: wrapped if the row is high enough for that, and else shortened.
    fn row_label(&self, node: usize, size: f32, room: f32) -> Paragraph {
        let name = self.row_name(node);
        let wrapped = Paragraph::new(&name, size, room);
        let [top, _, bottom] = self.ys(node);
        let is_in_window = top >= self.window.top - 1.0 && bottom <= self.window.bottom + 1.0;
        if is_in_window && wrapped.extra_height() + 1.3 * size <= bottom - top {
            return wrapped;
        }
        Paragraph::new(&shortened(&name, self.of.names, size, room), size, f32::MAX)
    }

    fn row_name(&self, node: usize) -> String {
        let sites = self.of.tree.sites(node);
        let groups = self.of.groups;
        match (sites, groups.cut.nodes.iter().position(|&top| top == node)) {
            ([site], _) => self.of.names[*site].clone(),
            (_, Some(group)) => format!("{} ({})", groups.list[group].name, sites.len()),
            (_, None) => common::and_more(self.of.language, &self.of.names[sites[0]], sites.len() - 1),
        }
    }

    /// Percentages under the branches that have room for them, from the root down.
    pub(super) fn support(&self, scene: &mut Scene, taken: &[Rect]) {
        let size = self.frame.type_size;
        let theme = self.frame.theme;
        let mut room = LabelSpace::new(self.window);
        taken.iter().for_each(|&rect| room.reserve(rect));
        let ink = theme.emphasis(self.of.is_monochrome);
        for (merge, support) in self.of.support.unwrap_or_default().iter().enumerate().rev().skip(1) {
            let node = self.of.tree.site_count() + merge;
            let [top, y, bottom] = self.ys(node);
            let at = [self.x(node) - 2.5, y + 0.55 * size];
            let text = || Text::new(format!("{:.0}", 100.0 * support), at, Anchor::End, 0.82 * size, ink);
            if bottom - top > 1.7 * size && room.take(text().bounds().grown(0.5)) {
                scene.text(text().with_halo(theme.paper()));
            }
        }
    }
}
