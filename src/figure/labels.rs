//! Labels that never overlap.
//!
//! - Method: greedy. A label is placed if its rectangle is still free, for which only the horizontal strips that it
//!   touches are searched.
//! - Invariant: a rectangle that was taken lies inside the window, and overlaps none that was there before it.

use super::{Anchor, Colour, Point, Rect, Text};

/// The room on a figure that no label has taken. Offer labels from the most to the least important.
pub(crate) struct LabelSpace {
    window: Rect,
    /// What is taken, filed under each horizontal strip that it touches.
    strips: Vec<Vec<Rect>>,
}

const STRIP_HEIGHT: f32 = 16.0;

impl LabelSpace {
    /// A window in which nothing is taken yet.
    pub(crate) fn new(window: Rect) -> Self {
        Self { window, strips: vec![Vec::new(); (window.height().max(0.0) / STRIP_HEIGHT) as usize + 1] }
    }

    /// Keeps labels off this rectangle.
    pub(crate) fn reserve(&mut self, rect: Rect) {
        self.strips_of(rect).for_each(|strip| self.strips[strip].push(rect));
    }

    /// Keeps labels off this line.
    pub(crate) fn reserve_line(&mut self, [from, to]: [Point; 2]) {
        const MOST_PIECES: f32 = 24.0;
        let pieces = ((to[0] - from[0]).hypot(to[1] - from[1]) / STRIP_HEIGHT).ceil().min(MOST_PIECES);
        let at = |piece: usize| [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * piece as f32 / pieces);
        let window = self.window;
        let rects = (0..pieces as usize).map(|piece| Rect::around([at(piece), at(piece + 1)]));
        rects.filter(|rect| rect.overlaps(window)).for_each(|rect| self.reserve(rect));
    }

    /// Whether the rectangle is inside the window, and nothing in it is taken.
    pub(crate) fn is_free(&self, rect: Rect) -> bool {
        let is_inside = self.window.contains([rect.left, rect.top]) && self.window.contains([rect.right, rect.bottom]);
        is_inside && !self.strips_of(rect).flat_map(|strip| &self.strips[strip]).any(|taken| taken.overlaps(rect))
    }

    /// Takes the rectangle if it is free.
    pub(crate) fn take(&mut self, rect: Rect) -> bool {
        let is_free = self.is_free(rect);
        if is_free {
            self.reserve(rect);
        }
        is_free
    }

    /// A label `gap` away from a point, on the first side that has room for it and for `margin` around it.
    pub(crate) fn beside(
        &mut self,
        name: &str,
        at: Point,
        gap: f32,
        margin: f32,
        size: f32,
        ink: Colour,
    ) -> Option<Text> {
        around(name, at, [gap + margin; 2], size, ink).into_iter().find(|text| self.take(text.bounds().grown(margin)))
    }

    fn strips_of(&self, rect: Rect) -> std::ops::RangeInclusive<usize> {
        let strip = |y: f32| (((y - self.window.top) / STRIP_HEIGHT) as usize).min(self.strips.len() - 1);
        strip(rect.top)..=strip(rect.bottom)
    }
}

/// A name right of a point, left of it, above it and below it, with these gaps across and down.
pub(crate) fn around(name: &str, [x, y]: Point, [across, down]: Point, size: f32, ink: Colour) -> [Text; 4] {
    let rise = down + size / 2.0;
    let sides = [
        ([x + across, y], Anchor::Start),
        ([x - across, y], Anchor::End),
        ([x, y - rise], Anchor::Middle),
        ([x, y + rise], Anchor::Middle),
    ];
    sides.map(|(at, anchor)| Text::new(name, at, anchor, size, ink))
}
