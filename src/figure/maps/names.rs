//! The names of sites on a map: as many as leave the areas the picture, each in the ink that its ground asks for.

use super::symbols::Symbols;
use crate::figure::{
    Colour, Frame, Path, Pen, Point, Rect, Scene, Text,
    labels::{LabelSpace, around},
    wrapping::shortened,
};

/// More attempts than this would cost time and find no room.
const MOST_ATTEMPTS: usize = 300;

/// Whether white reads better on it than black.
pub(crate) fn is_dark(colour: Colour) -> bool {
    colour.grey().0[0] < 132
}

/// What lies behind a name.
#[derive(PartialEq)]
enum Backdrop {
    Even(Colour),
    /// The base map, or a pattern.
    Bare,
    Mixed,
}

/// What is needed to name the sites of one map.
pub(super) struct Names<'a> {
    /// Those of all sites.
    pub names: &'a [String],
    /// That of the map.
    pub frame: Frame,
    /// The usual distance between neighbours, in pixels.
    pub spacing: f32,
    /// How far the symbols reach that stand at the sites, if any do. A name then gets no dot.
    pub symbol_radius: Option<f32>,
    /// The symbols, beside which names stand without a dot of their own.
    pub symbols: &'a Symbols,
    /// The plain colour of the area at a pixel.
    pub ground: &'a dyn Fn(Point) -> Option<Colour>,
}

impl Names<'_> {
    /// Names the `marked` sites wherever they fit, then the others in their order. Each comes with its pixel.
    pub(crate) fn draw(
        &self,
        scene: &mut Scene,
        mut room: LabelSpace,
        marked: &[(usize, Point)],
        all: &[(usize, Point)],
    ) {
        let theme = self.frame.theme;
        let size = 0.92 * self.frame.type_size;
        let tight = 0.5;
        // Where not all names can fit, those that are shown keep their distance.
        let is_roomy = all.len() <= 40;
        let widest = if self.symbol_radius.is_some() { 0.4 * size } else { 1.7 * size };
        let margin = if is_roomy { tight } else { ((5.5 * size - self.spacing) * 1.2).clamp(tight, widest) };
        let radius = self.symbol_radius.unwrap_or(2.0);
        let around_sites = all.iter().map(|dot| Rect::around([dot.1]).grown(radius));
        // Among crowded symbols, only the name of a marked site may hide some.
        let mut between_symbols = LabelSpace::new(self.frame.area);
        if margin == tight {
            around_sites.for_each(|rect| room.reserve(rect));
        } else if self.symbol_radius.is_some() {
            around_sites.for_each(|rect| between_symbols.reserve(rect));
        }
        let painted = || self.symbols.list.iter().filter(|symbol| !symbol.paints.is_empty());
        painted().for_each(|symbol| room.reserve(Rect::around([symbol.at]).grown(self.symbols.radius)));
        let marked = marked.iter().take(MOST_ATTEMPTS).map(|dot| (dot, tight));
        let mut is_named = vec![false; self.names.len()];
        let mut dots = Path::default();
        let mut texts = Vec::new();
        for (&(site, at), margin) in marked.chain(all.iter().take(MOST_ATTEMPTS).map(|dot| (dot, margin))) {
            if is_named[site] {
                continue;
            }
            let is_symbol = self.symbols.is_painted(site);
            let gaps = if is_symbol { [self.symbols.radius + 3.0; 2] } else { [radius + 3.5, radius + 2.5] };
            let margin = if is_symbol { tight } else { margin };
            let name = shortened(&self.names[site], self.names, size, if is_symbol { 18.0 } else { 12.0 } * size);
            let sides = around(&name, at, gaps, size, Colour::hex(0));
            let calm = sides.iter().filter(|text| is_roomy && self.backdrop(text) != Backdrop::Mixed);
            let mut clear = calm.chain(&sides).filter(|text| margin == tight || between_symbols.is_free(text.bounds()));
            if let Some(text) = clear.find(|text| room.take(text.bounds().grown(margin))) {
                is_named[site] = true;
                room.reserve(Rect::around([at]).grown(2.0));
                if !is_symbol && self.symbol_radius.is_none() {
                    dots.circle(at, 2.2);
                }
                texts.push(self.with_text_colours(text.clone()));
            }
        }
        scene.stroke(dots.clone(), Pen::new(theme.paper(), 1.8));
        scene.fill(dots, theme.ink());
        texts.into_iter().for_each(|text| scene.text(text));
    }

    fn backdrop(&self, text: &Text) -> Backdrop {
        let bounds = text.bounds();
        let y = text.bounds().centre()[1];
        let [first, rest @ ..] =
            [0.0, 0.33, 0.67, 1.0].map(|share| (self.ground)([bounds.left + share * bounds.width(), y]));
        let is_alike = |a: Colour, b: Colour| (0..3).all(|channel| a.0[channel].abs_diff(b.0[channel]) < 48);
        match first {
            Some(first) if rest.iter().all(|other| other.is_some_and(|other| is_alike(first, other))) => {
                Backdrop::Even(first)
            }
            None if rest == [None; 3] => Backdrop::Bare,
            _ => Backdrop::Mixed,
        }
    }

    /// On an even colour, the halo is that colour and only clears the lines.
    fn with_text_colours(&self, text: Text) -> Text {
        let (colour, halo) = match self.backdrop(&text) {
            Backdrop::Even(ground) if is_dark(ground) => (Colour::hex(0xffffff), ground),
            Backdrop::Even(ground) => (Colour::hex(0x111418), ground),
            _ => (self.frame.theme.ink(), self.frame.theme.paper().with_opacity(0.85)),
        };
        Text { colour, ..text }.with_halo(halo)
    }
}
