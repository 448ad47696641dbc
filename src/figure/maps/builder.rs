//! What all maps share. A map says how to paint areas, edges and links; the builder adds the rest.

use std::rc::Rc;

use super::{
    areas::{self, visible},
    base_map::BaseMapStyle,
    batches::Batches,
    degrees,
    names::{Names, is_dark},
    scale_bar,
    symbols::Symbols,
    viewport::{Corner, Viewport},
};
use crate::{
    Analysis, Result,
    analysis::data::ActiveSites,
    figure::{
        Colour, Frame, Mark, Pane, Path, Pen, Point, Primitive, Rect, Scene,
        groups::Paint,
        labels::LabelSpace,
        legend::{Key, Legend},
    },
    geo::{
        Extent, MapGeometry, kilometres, look_text,
        plane::{Bounds, area, between, plane_distance},
        text,
    },
    input::Place,
    language::decimal,
};

/// A map under way. Sites are in analysis order, and those without a place are passed over.
pub(crate) struct MapBuilder {
    /// The geometry of the sites.
    pub map_geometry: Rc<MapGeometry>,
    analysis: Analysis,
    active_sites: Rc<ActiveSites>,
    /// What the map calls each site.
    labels: Rc<Vec<String>>,
    /// Whether the sites are the cells of a grid, whose centres and names would only clutter the map.
    is_grid: bool,
    symbols: Symbols,
    /// Where a scale bar may stand.
    scale_room: (Rect, Corner),
    /// Without the room of a legend at its foot.
    frame: Frame,
    pane: Pane,
    base_map: BaseMapStyle,
    legend: Legend,
    legend_corner: Corner,
    view: Viewport,
    areas: Batches<Paint>,
    /// Each site's area's colour, where that is one plain colour.
    colours: Vec<Option<Colour>>,
    /// Strokes within the masks, then strokes over everything.
    edges: Vec<(Pen, Path)>,
    links: Batches<Pen>,
    /// The sites that are named before all others.
    marked: Vec<usize>,
    /// What stands at the sites in place of their dots, and how far it reaches from each.
    dot_replacement: Option<(Vec<Primitive>, f32)>,
}

impl MapBuilder {
    /// Fails, with a plain explanation, if no site has a place.
    pub(crate) async fn new(analysis: &Analysis, frame: Frame, keys: Vec<Key>) -> Result<Self> {
        analysis.map_geometry_with_sites().await?;
        Self::even_if_empty(analysis, frame, keys).await
    }

    /// For placing sites by hand.
    pub(crate) async fn even_if_empty(analysis: &Analysis, frame: Frame, mut keys: Vec<Key>) -> Result<Self> {
        let map_geometry = analysis.drawn_geometry().await?;
        let language = analysis.language();
        let unplaced = map_geometry.site_count() - map_geometry.map_sites.len();
        keys.extend((unplaced > 0).then(|| Key::Text(text::without_place(language, unplaced))));
        let legend = Legend::new(keys, &frame, language);
        let frame = legend.remaining_frame();
        let (whole, legend_corner) = Viewport::fitting(&map_geometry, &frame, legend.corner_size());
        let pane = Pane {
            window: frame.area,
            subject: Rect::around(
                [map_geometry.extent.low(), map_geometry.extent.high()].map(|corner| whole.pixel(corner)),
            ),
            most: (250.0 / (map_geometry.spacing * whole.scale) as f32).clamp(8.0, 80.0),
        };
        let view = whole.zoomed(pane.transform(frame.zoom));
        let scale_room = scale_bar::scale_room(&map_geometry, &whole, &frame, legend_corner);
        let taken = [frame.area.aligned(legend_corner, legend.corner_size()), scale_room.0];
        Ok(Self {
            active_sites: analysis.active_sites().await?,
            labels: analysis.site_labels().await?,
            is_grid: analysis.dataset().await?.speakers().is_grid(),
            symbols: Symbols::new(&map_geometry, &view, &frame, &taken),
            scale_room,
            marked: analysis.selection().await?,
            base_map: BaseMapStyle::new(frame.theme, analysis.document.style.monochrome),
            analysis: analysis.clone(),
            view,
            areas: Batches::default(),
            colours: vec![None; map_geometry.site_count()],
            edges: Vec::new(),
            links: Batches::default(),
            dot_replacement: None,
            map_geometry,
            frame,
            pane,
            legend,
            legend_corner,
        })
    }

    /// What is seen at a pixel.
    pub(crate) fn place_at(&self, pixel: Point) -> Place {
        self.map_geometry.projection.unproject(self.view.point(pixel))
    }

    /// The usual distance between neighbours, in pixels.
    pub(crate) fn spacing(&self) -> f32 {
        (self.map_geometry.spacing * self.view.scale) as f32
    }

    /// Paints each site's area, and outlines the areas faintly where they are large enough. An area with several
    /// paints is divided into upright bands.
    pub(crate) fn areas<P: IntoIterator<Item = Paint>>(&mut self, mut paints: impl FnMut(usize) -> P) {
        let whole =
            areas::paint(&self.map_geometry, &self.view, &mut self.areas, &mut |site, list| list.extend(paints(site)));
        self.symbols.list.iter_mut().for_each(|symbol| symbol.paints = paints(symbol.site).into_iter().collect());
        self.outline_areas(&whole);
    }

    fn outline_areas(&mut self, whole: &[Option<Paint>]) {
        let plain = |paint: Paint| Some(paint.colour).filter(|&colour| paint == colour.into());
        self.colours = whole.iter().map(|paint| paint.and_then(plain)).collect();
        let opacity = ((self.spacing() - 8.0) / 50.0).min(0.3);
        if opacity > 0.0 {
            let pen = Pen::new(self.frame.theme.paper().with_opacity(opacity), 0.6);
            self.edges(|_, _| Some(pen));
        }
    }

    /// Strokes the edge between each two neighbouring areas, the thickest last.
    pub(crate) fn edges(&mut self, mut pen: impl FnMut(usize, usize) -> Option<Pen>) {
        // Painted dots have no areas to divide.
        if self.map_geometry.has_dots && self.symbols.list.iter().any(|symbol| !symbol.paints.is_empty()) {
            return;
        }
        let visible_bounds = self.view.visible_bounds();
        let mut batches = Batches::default();
        for edge in self.map_geometry.edges.iter().filter(|edge| Bounds::around(edge.ends).overlaps(visible_bounds)) {
            if let Some(pen) = pen(edge.sites[0], edge.sites[1]) {
                // Ends are cut square, so each runs on a little to close the corners.
                let [from, to] = edge.ends;
                let more = 0.25 * f64::from(pen.width) / self.view.scale / plane_distance(from, to);
                let ends = [-more, 1.0 + more].map(|share| self.view.pixel(between(from, to, share)));
                batches.path(pen, pen.colour).line(ends);
            }
        }
        batches.list.sort_by_key(|(pen, _)| pen.width.to_bits());
        self.edges.extend(batches.list);
    }

    /// Strokes the edges between neighbours of different kinds: isoglosses, or the borders of groups. A site without
    /// a kind borders on none.
    pub(crate) fn isoglosses<K: PartialEq>(&mut self, pen: Pen, kind: impl Fn(usize) -> Option<K>) {
        self.edges(|a, b| (kind(a)? != kind(b)?).then_some(pen));
    }

    /// Strokes the edges around some sites.
    pub(crate) fn outline(&mut self, pen: Pen, is_inside: impl Fn(usize) -> bool) {
        self.isoglosses(pen, |site| Some(is_inside(site)));
        self.symbols.list.iter_mut().filter(|symbol| is_inside(symbol.site)).for_each(|symbol| symbol.ring = Some(pen));
    }

    /// The pen for borders between painted groups.
    pub(crate) fn group_border(&self) -> Pen {
        match self.analysis.document.style.monochrome {
            true => Pen::new(Colour::hex(0), 1.3),
            false => Pen::new(self.frame.theme.paper(), (self.spacing() / 18.0).clamp(0.5, 1.6)),
        }
    }

    /// A straight line between two sites. Pens are drawn in the order of their first use.
    pub(crate) fn link(&mut self, a: usize, b: usize, pen: Pen) {
        let Some((a, b)) = self.map_geometry.map_site(a).zip(self.map_geometry.map_site(b)) else { return };
        if Bounds::around([a.centre, b.centre]).overlaps(self.view.visible_bounds()) {
            self.links.path(pen, pen.colour).line([a.centre, b.centre].map(|end| self.view.pixel(end)));
        }
    }

    /// Draws these in place of the sites' dots. Names keep `radius` away from each site.
    pub(crate) fn replace_dots(&mut self, symbols: Vec<Primitive>, radius: f32) {
        self.symbols.list.iter_mut().for_each(|symbol| symbol.paints.clear());
        self.dot_replacement = Some((symbols, radius));
    }

    /// Names this site before all others.
    pub(crate) fn mark(&mut self, site: usize) {
        self.marked.insert(0, site);
    }

    /// The scene. `note` is what the tooltip says after a site's name.
    pub(crate) fn finish(mut self, description: String, note: impl Fn(usize) -> String) -> Scene {
        let frame = self.frame;
        let view = self.view;
        let map_geometry = self.map_geometry.clone();
        let mut scene = Scene::new(&frame, description);
        let masks: Vec<Path> = map_geometry.masks.iter().map(|mask| view.rings(mask)).collect();
        let ink = if self.areas.list.is_empty() { frame.theme.muted() } else { Colour::hex(0x14181d) };
        scene.clipped(Path::of_rect(frame.area), |scene| {
            scene.layer(|scene| self.base_map.draw_under(scene, &view, &map_geometry.base));
            scene.masked(&masks, &mut |scene| {
                self.areas.list.drain(..).for_each(|(paint, path)| paint.fill(scene, path));
                self.edges.drain(..).for_each(|(pen, path)| scene.stroke(path, pen));
            });
            scene.layer(|scene| self.base_map.draw_over(scene, &view, &map_geometry.base, ink));
            if self.analysis.document.style.monochrome && self.colours.iter().flatten().copied().any(is_dark) {
                // A black line would be lost on a dark area.
                for (pen, path) in &self.links.list {
                    scene.stroke(path.clone(), Pen::new(Colour::hex(0xffffff), pen.width + 1.4));
                }
            }
            self.links.list.drain(..).for_each(|(pen, path)| scene.stroke(path, pen));
            self.symbols.draw(scene, &frame);
            match &mut self.dot_replacement {
                Some((symbols, _)) => scene.primitives.append(symbols),
                None => self.draw_dots(scene, ink),
            }
        });
        let note = |site: usize| match (&self.labels[site], note(site)) {
            (label, note) if *label == self.active_sites.names[site] => note,
            (label, note) => format!("{label}\n{note}"),
        };
        let mut rings: Vec<_> = visible(&map_geometry, &view)
            .flat_map(|map_site| map_site.area.iter().map(|ring| (map_site.site, area(&ring.points), ring)))
            .collect();
        if map_geometry.has_own_areas {
            // A target has no holes, so an enclave must come after the area around it.
            rings.retain(|&(_, size, _)| size > 0.0);
            rings.sort_by(|a, b| b.1.total_cmp(&a.1));
        }
        for (site, _, ring) in rings {
            let ring = ring.points.iter().map(|&corner| view.pixel(corner)).collect();
            scene.target(Mark::Area(ring), [site]).note = note(site);
        }
        for (site, at) in self.dots() {
            scene.target(Mark::Dot(at), [site]).note = note(site);
        }
        let mut room = LabelSpace::new(frame.area);
        let legend_room = frame.area.aligned(self.legend_corner, self.legend.corner_size());
        self.legend.draw(&mut scene, legend_room);
        room.reserve(legend_room);
        if map_geometry.projection.is_regional() {
            scale_bar::draw(&mut scene, &frame, self.analysis.language(), self.scale_room, view.scale);
            room.reserve(self.scale_room.0);
        }
        if !map_geometry.base.credit.is_empty() {
            room.reserve(scale_bar::credit(&mut scene, &frame, &map_geometry.base.credit));
        }
        // Part of a country may show no coast or border by which to know it.
        if map_geometry.projection.is_regional()
            && !map_geometry.base.is_home_filled
            && !map_geometry.base.land.is_empty()
        {
            degrees::draw(&mut scene, &frame, self.analysis.language(), &mut room, &|pixel| self.place_at(pixel));
        }
        self.draw_names(&mut scene, room);
        scene.hits.panes.push(self.pane);
        scene.hits.clips = if map_geometry.has_dots { Vec::new() } else { masks };
        scene.hits.seen = (frame.zoom.scale > 1.0).then(|| self.seen());
        scene
    }

    /// The extent that shows what the window shows now.
    fn seen(&self) -> Extent {
        let Rect { left, top, right, bottom } = self.frame.area;
        let [x, y] = self.frame.area.centre();
        Extent::between([[left, y], [x, bottom], [right, y], [x, top]].map(|pixel| self.place_at(pixel)))
    }

    /// A site at the edge is always named, with the distance from there to its place.
    fn draw_names(&mut self, scene: &mut Scene, room: LabelSpace) {
        let language = self.analysis.language();
        let has_labels = self.analysis.document.style.labels;
        let mut marked = Vec::new();
        for symbol in self.symbols.list.iter().filter(|symbol| symbol.is_at_edge) {
            let km = (kilometres(self.place_at(symbol.at), self.place_at(symbol.origin)) / 10.0).ceil() * 10.0;
            Rc::make_mut(&mut self.labels)[symbol.site] =
                look_text::km_further(language, &self.labels[symbol.site], &decimal(language, km, 0));
            marked.push((symbol.site, symbol.at));
        }
        let selected = self.marked.iter().filter_map(|&site| self.dot(site));
        marked.extend(selected.filter(|dot| has_labels && self.frame.area.contains(dot.1)));
        let ground = |at: Point| self.map_geometry.site_at(self.view.point(at)).and_then(|site| self.colours[site]);
        let names = Names {
            names: &self.labels,
            frame: self.frame,
            spacing: self.spacing(),
            symbols: &self.symbols,
            symbol_radius: self.dot_replacement.as_ref().map(|replacement| replacement.1),
            ground: &ground,
        };
        names.draw(scene, room, &marked, &self.dots().filter(|_| has_labels && !self.is_grid).collect::<Vec<_>>());
    }

    /// A site with the pixel of its dot or symbol.
    fn dot(&self, site: usize) -> Option<(usize, Point)> {
        let centre = self.map_geometry.map_site(site)?.centre;
        Some((site, self.symbols.of_site(site).map_or_else(|| self.view.pixel(centre), |symbol| symbol.at)))
    }

    /// The sites in the window with their pixels, in the order in which they are named.
    pub(crate) fn dots(&self) -> impl Iterator<Item = (usize, Point)> {
        let all = self.map_geometry.map_sites.iter().filter_map(|map_site| self.dot(map_site.site));
        all.filter(|&(_, at)| self.frame.area.contains(at))
    }

    fn draw_dots(&self, scene: &mut Scene, ink: Colour) {
        if self.spacing() > 9.0 && !self.is_grid || self.map_geometry.has_dots {
            let mut dots = [Path::default(), Path::default()];
            let radius = (self.spacing() / 24.0).clamp(0.8, 2.2);
            self.dots()
                .filter(|&(site, _)| !self.symbols.is_painted(site))
                .for_each(|(site, at)| dots[usize::from(self.colours[site].is_some_and(is_dark))].circle(at, radius));
            let [on_light, on_dark] = dots;
            if self.analysis.document.style.monochrome {
                // A faint dot would be lost among the lines of a pattern.
                scene.stroke(on_light.clone(), Pen::new(Colour::hex(0xffffff), 1.6));
                scene.fill(on_light, Colour::hex(0));
            } else {
                scene.fill(on_light, ink.with_opacity(0.5));
            }
            scene.fill(on_dark, Colour::hex(0xffffff).with_opacity(0.55));
        }
    }
}
