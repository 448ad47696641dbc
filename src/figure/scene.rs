//! A finished picture: shapes to paint in order, and what the pointer can reach.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Colour, Frame, Pane, Path, Point, Rect};
use crate::runtime::packed::Packed;

/// A finished figure, which the page and every export draw alike.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scene {
    /// In pixels, 96 to the inch.
    pub width: f32,
    /// In pixels.
    pub height: f32,
    /// The colour of the paper.
    pub(crate) background: Colour,
    /// What to paint, in order.
    pub primitives: Vec<Primitive>,
    /// A sentence on what it shows, for screen readers and for the files' metadata.
    pub description: String,
    /// What the pointer can hit; files leave it out.
    pub hits: HitTargets,
}

/// One thing to paint.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Primitive {
    /// The inside of a path.
    Fill(Path, Colour),
    /// The line of a path.
    Stroke(Path, Pen),
    /// One line of text.
    Text(Text),
    /// A picture in pixels.
    Raster(Raster),
    /// What shows only inside a path.
    Clipped(Path, Vec<Primitive>),
    /// Intricate shapes without text that most settings leave alone. The page keeps their pixels.
    Layer(Vec<Primitive>),
}

/// Joins are round, and ends are cut off square at their points.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pen {
    /// With its opacity.
    pub colour: Colour,
    /// In pixels.
    pub width: f32,
    /// The length of dashes and gaps; 0 for a solid line.
    pub(crate) dash: f32,
}

impl Pen {
    /// A solid line.
    pub fn new(colour: Colour, width: f32) -> Self {
        Self { colour, width, dash: 0.0 }
    }

    /// The same pen with dashes and gaps of this length.
    pub(crate) fn dashed(self, dash: f32) -> Self {
        Self { dash, ..self }
    }
}

/// The part of a line of text that stands at its point.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Anchor {
    /// Its left end.
    Start,
    /// Its middle.
    Middle,
    /// Its right end.
    End,
}

/// One line, in the bundled font.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Text {
    /// The letters.
    pub text: String,
    /// The anchor, on the baseline.
    pub at: Point,
    /// The part of the line that stands there.
    pub(crate) anchor: Anchor,
    /// The type size, in pixels.
    pub size: f32,
    /// The colour of the letters.
    pub colour: Colour,
    /// An outline behind the letters, a quarter of `size` wide, that keeps them legible on any ground.
    pub halo: Option<Colour>,
    /// Turned a quarter about the anchor, to read upward.
    pub(crate) is_upright: bool,
}

impl Text {
    /// Text whose letters are centred on the height of `at`.
    pub fn new(text: impl Into<String>, [x, y]: Point, anchor: Anchor, size: f32, colour: Colour) -> Self {
        let at = [x, y + Self::MIDDLE * size];
        Self { text: text.into(), at, anchor, size, colour, halo: None, is_upright: false }
    }

    /// How far the middle of the letters lies above the baseline, in type sizes.
    const MIDDLE: f32 = 0.3;

    /// The same text with an outline of this colour.
    pub(crate) fn with_halo(self, halo: Colour) -> Self {
        Self { halo: Some(halo), ..self }
    }

    /// The same text, turned to read upward.
    pub(crate) fn upright(self) -> Self {
        let drop = Self::MIDDLE * self.size;
        Self { at: [self.at[0] + drop, self.at[1] - drop], is_upright: true, ..self }
    }

    /// The room that the letters take, by the bundled font's widths.
    pub fn bounds(&self) -> Rect {
        let width = super::font::width(&self.text, self.size);
        let start = match self.anchor {
            Anchor::Start => 0.0,
            Anchor::Middle => -width / 2.0,
            Anchor::End => -width,
        };
        let [x, y] = self.at;
        let above = 0.78 * self.size;
        let below = 0.22 * self.size;
        if self.is_upright {
            Rect::new(x - above, y - start - width, x + below, y - start)
        } else {
            Rect::new(x + start, y - above, x + start + width, y + below)
        }
    }
}

/// Pixels stretched over a rectangle, without smoothing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Raster {
    /// Where it is drawn.
    pub(crate) rect: Rect,
    /// The number of pixels across.
    pub columns: u32,
    /// The number of pixels down.
    pub rows: u32,
    /// Four bytes a pixel, row by row.
    #[serde(with = "serde_bytes")]
    pub rgba: Vec<u8>,
}

/// What the page needs to point at a figure. Hover and selection are an overlay made from this alone.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct HitTargets {
    /// Later targets lie on top.
    /// A large map has many thousands, which the page does not need while the cut or the zoom moves.
    pub targets: Packed<Vec<Target>>,
    /// The sites that targets refer to.
    pub sites: Vec<u32>,
    /// Areas are reached and lit only where all of these cover.
    pub clips: Vec<Path>,
    /// What a zoomed map shows, as a value for the setting `extent`.
    pub seen: Option<crate::geo::Extent>,
    /// The parts that follow the zoom, all alike.
    pub panes: Vec<Pane>,
    /// The cut line, in a dendrogram.
    pub cut: Option<CutHandle>,
    /// The cells, in a heat map.
    pub(crate) grid: Option<PairGrid>,
}

/// Something that stands for one site or several, and lights up when all of them do.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Target {
    /// Where it is.
    pub mark: Mark,
    /// A range of [`HitTargets::sites`].
    pub sites: Range<u32>,
    /// What the tooltip says after the sites' names.
    pub note: String,
    /// What a click on it does.
    pub(crate) click: Click,
}

impl Target {
    /// A target without a note, which a click selects.
    pub fn new(mark: Mark, sites: Range<usize>) -> Self {
        Self { mark, sites: sites.start as u32..sites.end as u32, note: String::new(), click: Click::Select }
    }
}

/// The outline of a target.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Mark {
    /// A site's point. The page names it when it lights up.
    Dot(Point),
    /// A site's area, or a folded branch.
    Area(Vec<Point>),
    /// A branch.
    Line(Vec<Point>),
    /// A row or label, lit with a wash.
    Band(Rect),
}

/// What a click on a target does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Click {
    /// Selects the target's sites.
    Select,
    /// Selects; a double click folds or unfolds this merge, numbered from 1.
    Branch(u32),
    /// Gives a setting, by name, this value.
    Set(String, String),
}

/// The dendrogram's cut line.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CutHandle {
    /// Where the line stands.
    pub x: f32,
    /// Where it starts, at its grip.
    pub top: f32,
    /// Where it ends, at the axis.
    pub bottom: f32,
    /// The x of every merge, from the root on. A cut right of `k` of them gives `k + 1` groups.
    pub merges: Vec<f32>,
}

/// A square of cells whose rows and columns are [`HitTargets::sites`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct PairGrid {
    /// The whole square, zoomed.
    pub square: Rect,
    /// The part of the scene through which the square is seen.
    pub window: Rect,
}

impl Primitive {
    /// Replaces each of its colours by the grey that is as light.
    pub(super) fn make_grey(&mut self) {
        match self {
            Self::Fill(_, colour) | Self::Stroke(_, Pen { colour, .. }) => *colour = colour.grey(),
            Self::Text(text) => {
                text.colour = text.colour.grey();
                text.halo = text.halo.map(Colour::grey);
            }
            Self::Raster(raster) => {
                raster.rgba.as_chunks_mut().0.iter_mut().for_each(|pixel| *pixel = Colour(*pixel).grey().0);
            }
            Self::Clipped(_, inner) | Self::Layer(inner) => inner.iter_mut().for_each(Self::make_grey),
        }
    }
}

impl Scene {
    /// An empty scene that reaches to the frame's lower right corner.
    pub fn new(frame: &Frame, description: String) -> Self {
        let width = frame.area.right;
        let height = frame.area.bottom;
        let background = frame.theme.paper();
        Self { width, height, background, primitives: Vec::new(), description, hits: HitTargets::default() }
    }

    /// Adds a filled path, unless it is empty.
    pub fn fill(&mut self, path: Path, colour: Colour) {
        if !path.is_empty() {
            self.primitives.push(Primitive::Fill(path, colour));
        }
    }

    /// Adds a stroked path, unless it is empty.
    pub(crate) fn stroke(&mut self, path: Path, pen: Pen) {
        if !path.is_empty() {
            self.primitives.push(Primitive::Stroke(path, pen));
        }
    }

    /// Adds a line of text, unless it is empty.
    pub fn text(&mut self, text: Text) {
        if !text.text.is_empty() {
            self.primitives.push(Primitive::Text(text));
        }
    }

    /// Adds several lines of text.
    pub(crate) fn texts(&mut self, texts: impl IntoIterator<Item = Text>) {
        texts.into_iter().for_each(|text| self.text(text));
    }

    /// Keeps what `draw` adds within `clip`.
    pub fn clipped(&mut self, clip: Path, draw: impl FnOnce(&mut Self)) {
        self.nest(draw, |inner| Primitive::Clipped(clip, inner));
    }

    /// Draws only where all of these paths cover.
    pub(crate) fn masked(&mut self, masks: &[Path], draw: &mut dyn FnMut(&mut Self)) {
        match masks.split_first() {
            Some((mask, inner)) => self.clipped(mask.clone(), |scene| scene.masked(inner, draw)),
            None => draw(self),
        }
    }

    /// Makes what `draw` adds a [`Primitive::Layer`].
    pub(crate) fn layer(&mut self, draw: impl FnOnce(&mut Self)) {
        self.nest(draw, Primitive::Layer);
    }

    fn nest(&mut self, draw: impl FnOnce(&mut Self), wrap: impl FnOnce(Vec<Primitive>) -> Primitive) {
        let start = self.primitives.len();
        draw(self);
        let inner = self.primitives.split_off(start);
        if !inner.is_empty() {
            self.primitives.push(wrap(inner));
        }
    }

    /// Lets the pointer reach these sites at `mark`, and returns the target for its note or click.
    pub(crate) fn target(&mut self, mark: Mark, sites: impl IntoIterator<Item = usize>) -> &mut Target {
        let start = self.hits.sites.len();
        self.hits.sites.extend(sites.into_iter().map(|site| site as u32));
        self.hits.targets.push_mut(Target::new(mark, start..self.hits.sites.len()))
    }
}
