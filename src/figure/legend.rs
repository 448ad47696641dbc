//! Keys to a figure's colours, in a corner of it or, where it is too narrow for that, across its foot.

use super::{
    Anchor, Frame, Mark, Path, Pen, Point, Primitive, Raster, Rect, Scene, Text, axis::Scale, colour::Ramp, font,
    groups::Paint, histogram::Histogram, wrapping::Paragraph,
};
use crate::language::{Language, common};

/// The height of a row, in type sizes.
const PITCH: f32 = 1.35;

/// A colour bar with its title above and its values below, from this top left corner. Returns the room it takes.
pub(crate) fn ramp(
    scene: &mut Scene,
    frame: &Frame,
    language: Language,
    [left, top]: Point,
    (ramp, values): (&Ramp, [f64; 2]),
    title: &str,
) -> Rect {
    const STEPS: u32 = 64;
    let size = frame.type_size;
    let theme = frame.theme;
    let bar = Rect::new(left, top + 1.4 * size, left + 11.0 * size, top + 2.1 * size);
    scene.text(Text::new(title, [left, top + 0.6 * size], Anchor::Start, size, theme.ink()).with_halo(theme.paper()));
    let rgba = (0..STEPS).flat_map(|step| ramp.at((step as f32 + 0.5) / STEPS as f32).0).collect();
    scene.primitives.push(Primitive::Raster(Raster { rect: bar, columns: STEPS, rows: 1, rgba }));
    let mut lines = Path::of_rect(bar);
    for (x, label) in Scale::new(values, [bar.left, bar.right]).ticks(2.2 * size, language) {
        lines.line([[x, bar.bottom], [x, bar.bottom + 3.0]]);
        scene.text(Text::new(label, [x, bar.bottom + 0.85 * size], Anchor::Middle, 0.88 * size, theme.muted()));
    }
    scene.stroke(lines, Pen::new(theme.muted(), 0.6));
    Rect::new(left, top, bar.right.max(left + font::width(title, size)), bar.bottom + 1.5 * size)
}

/// One entry of a list of swatches.
pub(crate) struct Swatch {
    /// What its sample shows.
    pub paint: Paint,
    /// What stands beside the sample.
    pub label: String,
    /// The sites that pointing at the entry lights.
    pub sites: Vec<usize>,
}

impl Swatch {
    /// With the number of its sites after the name.
    pub(crate) fn counted(paint: Paint, name: &str, sites: Vec<usize>) -> Self {
        Self { paint, label: format!("{name} ({})", sites.len()), sites }
    }
}

/// One part of a legend. The parts stand under each other.
pub(crate) enum Key {
    Text(String),
    /// Samples of areas.
    Swatches(Vec<Swatch>),
    /// The classes of a graded scale, from the highest down. All of them always show.
    Grades(Vec<Swatch>),
    /// An item's answers, as samples of areas or as symbols. All of them always show.
    Answers {
        swatches: Vec<Swatch>,
        are_symbols: bool,
    },
    /// How the values spread.
    Histogram(Histogram),
    /// Samples of a plot's dots.
    Dots(Vec<Swatch>),
    /// A colour bar for the values between two ends, with its title.
    Ramp(Ramp, [f64; 2], String),
    /// Sample lines, with what each means.
    Lines(Vec<(Pen, String)>),
}

/// Keys, laid out for a frame.
pub(super) struct Legend {
    keys: Vec<Key>,
    frame: Frame,
    language: Language,
    /// Whether it runs across the foot of the frame, with its swatches beside each other.
    is_at_foot: bool,
    /// With the margin around it; nothing if there are no keys.
    size: Point,
}

/// The room around a legend or a scale bar.
pub(super) fn margin(frame: &Frame) -> f32 {
    0.95 * frame.type_size
}

impl Legend {
    /// Chooses between a corner and the foot, and measures the keys.
    pub(crate) fn new(keys: Vec<Key>, frame: &Frame, language: Language) -> Self {
        let mut legend = Self { keys, frame: *frame, language, is_at_foot: false, size: [0.0; 2] };
        if legend.keys.is_empty() {
            return legend;
        }
        let in_corner = legend.measure();
        legend.size = in_corner;
        if frame.area.width() < 36.0 * frame.type_size && in_corner[1] > 0.35 * frame.area.height() {
            legend.is_at_foot = true;
            let at_foot = legend.measure();
            legend.is_at_foot = at_foot[1] < in_corner[1];
            legend.size = if legend.is_at_foot { at_foot } else { in_corner };
        }
        legend
    }

    /// A legend across the foot, for a figure that has no free corner.
    pub(crate) fn at_foot(keys: Vec<Key>, frame: &Frame, language: Language) -> Self {
        let mut legend = Self { is_at_foot: !keys.is_empty(), keys, frame: *frame, language, size: [0.0; 2] };
        if legend.is_at_foot {
            legend.size = legend.measure();
        }
        legend
    }

    /// Whether it is low enough for the figure to remain the main thing.
    pub(crate) fn leaves_room(&self) -> bool {
        self.size[1] <= if self.is_at_foot { 0.4 } else { 0.75 } * self.frame.area.height()
    }

    /// The frame that is left for the figure itself.
    pub(crate) fn remaining_frame(&self) -> Frame {
        let taken = if self.is_at_foot { self.size[1] - margin(&self.frame) } else { 0.0 };
        Frame { area: Rect { bottom: self.frame.area.bottom - taken, ..self.frame.area }, ..self.frame }
    }

    /// The room that it needs in a corner of the remaining frame.
    pub(crate) fn corner_size(&self) -> Point {
        if self.is_at_foot { [0.0; 2] } else { self.size }
    }

    /// `corner` is a rectangle of [`Self::corner_size`].
    pub(crate) fn draw(&self, scene: &mut Scene, corner: Rect) {
        let margin = margin(&self.frame);
        if self.is_at_foot {
            // Hatching is only drawn within the scene.
            scene.height = self.frame.area.bottom;
            self.draw_keys(scene, [self.frame.area.left + margin, self.remaining_frame().area.bottom + margin / 2.0]);
        } else if !self.keys.is_empty() {
            let backing = Path::of_rect(corner.grown(-0.5 * margin));
            scene.fill(backing.clone(), self.frame.theme.paper().with_opacity(0.88));
            if self.keys.iter().any(|key| matches!(key, Key::Dots(_) | Key::Answers { are_symbols: true, .. })) {
                // Or its samples would pass for sites.
                scene.stroke(backing, Pen::new(self.frame.theme.muted(), 0.5));
            }
            self.draw_keys(scene, [corner.left + margin, corner.top + margin]);
        }
    }

    fn measure(&self) -> Point {
        let taken = self.draw_keys(&mut Scene::new(&self.frame, String::new()), [0.0; 2]);
        taken.grown(margin(&self.frame)).size()
    }

    fn widest(&self) -> f32 {
        let size = self.frame.type_size;
        let width = self.frame.area.width();
        if self.is_at_foot { width - 2.0 * margin(&self.frame) } else { (0.45 * width).clamp(11.0 * size, 20.0 * size) }
    }

    /// Returns the room that they take.
    fn draw_keys(&self, scene: &mut Scene, [left, top]: Point) -> Rect {
        let size = self.frame.type_size;
        let mut all = Rect::new(left, top, left, top);
        for key in &self.keys {
            let start = [left, all.bottom];
            let taken = match key {
                Key::Text(text) => self.row(scene, &self.label(text, 0.0), start, 0.0),
                Key::Swatches(swatches) => self.swatches(scene, swatches, start, Paint::draw_sample, true),
                Key::Grades(classes) if self.is_at_foot => {
                    self.swatches(scene, classes, start, Paint::draw_sample, true)
                }
                Key::Grades(classes) => self.grades(scene, classes, start),
                Key::Dots(swatches) => self.swatches(scene, swatches, start, Paint::draw_sample_dot, true),
                Key::Answers { swatches, are_symbols } => {
                    let draw = if *are_symbols { Paint::draw_sample_dot } else { Paint::draw_sample };
                    self.swatches(scene, swatches, start, draw, false)
                }
                Key::Histogram(histogram) => histogram.draw(scene, &self.frame, self.language, start),
                Key::Ramp(colours, ends, title) => {
                    let title = self.label(title, 0.0);
                    let heading = self.row(scene, &title, start, 0.0);
                    let corner = [left, start[1] + title.extra_height()];
                    heading.union(ramp(scene, &self.frame, self.language, corner, (colours, *ends), ""))
                }
                Key::Lines(samples) => samples.iter().fold(Rect::around([start]), |above, (pen, label)| {
                    let y = above.bottom + PITCH * size / 2.0;
                    scene.stroke(Path::of_line([[left, y], [left + 1.9 * size, y]]), *pen);
                    above.union(self.row(scene, &self.label(label, 2.4 * size), [left, above.bottom], 2.4 * size))
                }),
            };
            all = all.union(taken);
        }
        all
    }

    fn label(&self, text: &str, indent: f32) -> Paragraph {
        Paragraph::new(text, self.frame.type_size, self.widest() - indent)
    }

    /// Writes a label, and returns the room that it takes with its indent.
    fn row(&self, scene: &mut Scene, label: &Paragraph, [left, top]: Point, indent: f32) -> Rect {
        let pitch = PITCH * self.frame.type_size;
        scene.texts(label.texts([left + indent, top + pitch / 2.0], Anchor::Start, self.frame.theme.ink()));
        Rect::new(left, top, left + indent + label.width(), top + pitch + label.extra_height())
    }

    /// The samples touch, so that they read as one scale.
    fn grades(&self, scene: &mut Scene, classes: &[Swatch], start: Point) -> Rect {
        let size = self.frame.type_size;
        let indent = 1.9 * size;
        let mut all = Rect::around([[start[0], start[1] + 0.15 * size]]);
        let top = all.top;
        for class in classes {
            let row = self.row(scene, &self.label(&class.label, indent), [start[0], all.bottom], indent);
            class.paint.fill(scene, Path::of_rect(Rect { right: row.left + 1.5 * size, ..row }));
            scene.target(Mark::Band(row), class.sites.iter().copied());
            all = all.union(row);
        }
        let bar = Rect::new(start[0], top, start[0] + 1.5 * size, all.bottom);
        scene.stroke(Path::of_rect(bar), Pen::new(self.frame.theme.muted(), 0.5));
        Rect { bottom: all.bottom + 0.3 * size, ..all }
    }

    /// With `may_cut`, those for which the figure is too low are only counted.
    fn swatches(&self, scene: &mut Scene, swatches: &[Swatch], start: Point, draw: DrawSample, may_cut: bool) -> Rect {
        let size = self.frame.type_size;
        let pitch = PITCH * size;
        let indent = 1.9 * size;
        let share = if self.frame.is_for_file { 0.6 } else { 0.42 };
        let lowest = start[1] + (share * self.frame.area.height()).max(10.0 * size);
        let mut all = Rect::around([start]);
        let mut previous: Option<Rect> = None;
        for (index, swatch) in swatches.iter().enumerate() {
            let label = self.label(&swatch.label, indent);
            let has_room = |previous: &Rect| {
                let right = previous.right + size + indent + label.width();
                self.is_at_foot && label.lines.len() == 1 && right <= start[0] + self.widest()
            };
            let beside = previous.filter(has_room).map(|previous| [previous.right + size, previous.top]);
            let [left, top] = beside.unwrap_or([start[0], all.bottom]);
            let remaining = swatches.len() - index;
            if may_cut && top + 2.0 * pitch + label.extra_height() > lowest && index > 0 && remaining > 1 {
                let count = self.label(common::and_more(self.language, "", remaining).trim_start(), indent);
                return all.union(self.row(scene, &count, [start[0], all.bottom], indent));
            }
            let row = self.row(scene, &label, [left, top], indent);
            let sample = Rect::new(left, top + 0.15 * size, left + 1.5 * size, top + pitch - 0.15 * size);
            draw(swatch.paint, scene, sample, self.frame.theme);
            scene.target(Mark::Band(row.grown(1.0)), swatch.sites.iter().copied());
            all = all.union(row);
            previous = Some(row);
        }
        all
    }
}

type DrawSample = fn(Paint, &mut Scene, Rect, super::Theme);
