//! Geometry on the page, in CSS pixels, with y downward.

use serde::{Deserialize, Serialize};

use super::Rect;

/// Pixels from the left, and from the top.
pub type Point = [f32; 2];

/// One step of a path.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Verb {
    /// Starts a line or a ring.
    Move(Point),
    /// Goes straight to a point.
    Line(Point),
    /// Two control points and the end.
    Curve([Point; 3]),
    /// Goes back to the start of the ring.
    Close,
}

impl Verb {
    /// The point at which the step ends, unless it closes a ring.
    pub fn end(&self) -> Option<Point> {
        match *self {
            Self::Move(point) | Self::Line(point) | Self::Curve([_, _, point]) => Some(point),
            Self::Close => None,
        }
    }
}

/// Any number of lines and rings that are painted alike. Fills and clips follow the non-zero rule, so a hole runs
/// against its ring.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Path(pub Vec<Verb>);

impl Path {
    /// Whether it has no steps.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Adds an open line through the points.
    pub fn line(&mut self, points: impl IntoIterator<Item = Point>) {
        let mut points = points.into_iter();
        self.0.extend(points.next().map(Verb::Move));
        self.0.extend(points.map(Verb::Line));
    }

    /// Adds a closed line through the points.
    pub(crate) fn ring(&mut self, points: impl IntoIterator<Item = Point>) {
        let before = self.0.len();
        self.line(points);
        if self.0.len() > before {
            self.0.push(Verb::Close);
        }
    }

    /// Adds a rectangle, clockwise.
    pub(crate) fn rect(&mut self, Rect { left, top, right, bottom }: Rect) {
        self.ring([[left, top], [right, top], [right, bottom], [left, bottom]]);
    }

    /// Adds the slice of a disc between two shares of a turn, clockwise from the top.
    pub(crate) fn slice(&mut self, [x, y]: Point, radius: f32, [start, end]: [f32; 2]) {
        let steps = (32.0 * (end - start)).ceil().max(1.0);
        let on_rim = |step: usize| {
            let (sine, cosine) = libm::sincosf(std::f32::consts::TAU * (start + (end - start) * step as f32 / steps));
            [x + radius * sine, y - radius * cosine]
        };
        self.ring([[x, y]].into_iter().chain((0..=steps as usize).map(on_rim)));
    }

    /// Adds a circle, clockwise.
    pub(crate) fn circle(&mut self, [x, y]: Point, radius: f32) {
        // The arm length that makes a cubic curve a quarter circle.
        let arm = 0.552_284_8;
        let at = |along: f32, across: f32| [x + along * radius, y + across * radius];
        self.0.push(Verb::Move(at(1.0, 0.0)));
        for [u, v] in [[1.0, 0.0], [0.0, 1.0], [-1.0, 0.0], [0.0, -1.0]] {
            self.0.push(Verb::Curve([at(u - v * arm, v + u * arm), at(u * arm - v, v * arm + u), at(-v, u)]));
        }
        self.0.push(Verb::Close);
    }

    /// A path of one open line.
    pub(crate) fn of_line(points: impl IntoIterator<Item = Point>) -> Self {
        Self::built(|path| path.line(points))
    }

    /// A path of one rectangle.
    pub fn of_rect(rect: Rect) -> Self {
        Self::built(|path| path.rect(rect))
    }

    /// A path of one circle.
    pub(crate) fn of_circle(centre: Point, radius: f32) -> Self {
        Self::built(|path| path.circle(centre, radius))
    }

    /// The points that the path passes through.
    pub fn points(&self) -> impl Iterator<Item = Point> {
        self.0.iter().filter_map(Verb::end)
    }

    fn built(build: impl FnOnce(&mut Self)) -> Self {
        let mut path = Self::default();
        build(&mut path);
        path
    }
}
