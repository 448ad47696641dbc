//! Round symbols, for sites that have no area to show: all sites of a thinly spread atlas, and otherwise those on an
//! islet or far from the rest. A remote site that is out of sight stands at the edge, with an arrow.

use super::viewport::Viewport;
use crate::{
    figure::{Frame, Path, Pen, Point, Rect, Scene, groups::Paint},
    geo::MapGeometry,
};

/// More symbols than this are left to overlap.
const MOST_MOVED: usize = 400;

/// The symbol of one site.
pub(super) struct Symbol {
    pub site: usize,
    /// Where it is drawn.
    pub at: Point,
    /// Where the site lies.
    pub origin: Point,
    /// Whether that is out of sight.
    pub is_at_edge: bool,
    /// One for each slice. Without any, the site is an ordinary dot.
    pub paints: Vec<Paint>,
    /// A line around it that sets it apart.
    pub ring: Option<Pen>,
}

/// The symbols in sight, in the order of their sites.
pub(super) struct Symbols {
    pub list: Vec<Symbol>,
    pub radius: f32,
}

impl Symbols {
    /// Symbols at the edge keep clear of the `taken` rectangles.
    pub(super) fn new(map_geometry: &MapGeometry, view: &Viewport, frame: &Frame, taken: &[Rect]) -> Self {
        let map_sites = || (0..map_geometry.site_count()).filter_map(|site| map_geometry.map_site(site));
        let count = map_sites().filter(|map_site| map_site.is_symbol).count();
        let room = frame.area.width().min(frame.area.height()) * frame.zoom.scale;
        let radius = (0.11 * room / (count as f32).sqrt()).clamp(2.0, 0.42 * frame.type_size);
        let inner = frame.area.grown(-radius - 12.0);
        let mut list = Vec::new();
        for map_site in map_sites().filter(|map_site| map_site.is_symbol) {
            let origin = view.pixel(map_site.centre);
            let is_at_edge =
                map_site.is_remote && frame.zoom.scale <= 1.0 && !frame.area.grown(-radius).contains(origin);
            let at = if is_at_edge { at_edge(inner, origin) } else { origin };
            let at = if map_site.is_remote { clear_of(taken, at, inner, frame.type_size) } else { at };
            if frame.area.contains(at) {
                list.push(Symbol { site: map_site.site, at, origin, is_at_edge, paints: Vec::new(), ring: None });
            }
        }
        if list.len() <= MOST_MOVED {
            move_apart(&mut list, 2.0 * radius);
        }
        Self { list, radius }
    }

    pub(super) fn of_site(&self, site: usize) -> Option<&Symbol> {
        Some(&self.list[self.list.binary_search_by_key(&site, |symbol| symbol.site).ok()?])
    }

    pub(super) fn is_painted(&self, site: usize) -> bool {
        self.of_site(site).is_some_and(|symbol| !symbol.paints.is_empty())
    }

    pub(super) fn draw(&self, scene: &mut Scene, frame: &Frame) {
        let ink = frame.theme.ink();
        let painted = || self.list.iter().filter(|symbol| !symbol.paints.is_empty());
        let mut leaders = Path::default();
        let mut arrows = Path::default();
        for Symbol { at, origin, is_at_edge, .. } in &self.list {
            if *is_at_edge {
                arrows.ring(arrow(*at, *origin, self.radius));
            } else {
                leaders.line([*at, *origin].into_iter().filter(|_| at != origin));
            }
        }
        scene.stroke(leaders, Pen::new(ink.with_opacity(0.6), 0.6));
        scene.fill(arrows, ink);
        for symbol in painted() {
            let disc = Path::of_circle(symbol.at, self.radius);
            symbol.paints[0].fill(scene, disc.clone());
            for (index, paint) in symbol.paints.iter().enumerate().skip(1) {
                let mut rest = Path::default();
                rest.slice(symbol.at, self.radius, [index as f32 / symbol.paints.len() as f32, 1.0]);
                paint.fill(scene, rest);
            }
            scene.stroke(disc, Pen::new(ink.with_opacity(0.8), 0.7));
        }
        for symbol in &self.list {
            symbol.ring.into_iter().for_each(|pen| scene.stroke(Path::of_circle(symbol.at, self.radius + 0.5), pen));
        }
    }
}

/// Where the line from the middle of the rectangle to a point beyond it leaves it.
fn at_edge(rect: Rect, point: Point) -> Point {
    let centre = rect.centre();
    let [across, down] = [0, 1].map(|axis| rect.size()[axis] / 2.0 / (point[axis] - centre[axis]).abs());
    [0, 1].map(|axis| centre[axis] + (point[axis] - centre[axis]) * across.min(down))
}

/// The point, moved up or down out of any rectangle, towards the middle of the window.
fn clear_of(taken: &[Rect], [x, y]: Point, window: Rect, gap: f32) -> Point {
    let Some(rect) = taken.iter().map(|rect| rect.grown(gap / 2.0)).find(|rect| rect.contains([x, y])) else {
        return [x, y];
    };
    [x, if rect.centre()[1] < window.centre()[1] { rect.bottom } else { rect.top }]
}

/// Pushes each two symbols that overlap apart, until hardly any do.
fn move_apart(symbols: &mut [Symbol], distance: f32) {
    for _ in 0..30 {
        let mut has_moved = false;
        for (a, b) in crate::collections::matrix::pairs(symbols.len()) {
            let [across, down] = [0, 1].map(|axis| symbols[b].at[axis] - symbols[a].at[axis]);
            let length = (across * across + down * down).sqrt();
            if length < 0.95 * distance {
                let direction = if length > 0.0 { [across / length, down / length] } else { [0.0, 1.0] };
                let push = direction.map(|part| part * (distance - length) / 2.0);
                symbols[a].at = [0, 1].map(|axis| symbols[a].at[axis] - push[axis]);
                symbols[b].at = [0, 1].map(|axis| symbols[b].at[axis] + push[axis]);
                has_moved = true;
            }
        }
        if !has_moved {
            break;
        }
    }
}

/// An arrowhead just beyond a symbol.
fn arrow([x, y]: Point, towards: Point, radius: f32) -> [Point; 3] {
    let length = libm::hypotf(towards[0] - x, towards[1] - y);
    let [right, down] = [(towards[0] - x) / length, (towards[1] - y) / length];
    let at = |along: f32, aside: f32| [x + right * along - down * aside, y + down * along + right * aside];
    [at(radius + 9.0, 0.0), at(radius + 2.0, 3.5), at(radius + 2.0, -3.5)]
}
