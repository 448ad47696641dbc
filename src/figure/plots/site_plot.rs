//! Sites as labelled dots in a plane. Both directions have one scale, so that distances read true.

use crate::{
    Analysis, Result,
    figure::{
        Frame, Mark, Pane, Path, Pen, Point, Rect, Scene,
        axis::{Scale, plot_area},
        groups::Group,
        labels::LabelSpace,
        legend::{Key, Legend},
        wrapping::shortened,
    },
};

/// More attempts at a label would cost time and find no room.
const MOST_LABELS: usize = 400;
/// Keeping labels off more lines would slow the zoom.
const MOST_LINES_AVOIDED: usize = 2000;

/// What a plot shows besides its dots and legend.
pub(super) struct SitePlot {
    /// A point for each site, and after those any further ends of lines.
    pub points: Vec<[f64; 2]>,
    /// Between two of the points each, under the dots.
    pub lines: Vec<([usize; 2], Pen)>,
    /// The titles of the axes, across and up. An axis without one is not drawn.
    pub titles: [Option<String>; 2],
    pub description: String,
}

/// The tooltip of a dot gives the name of its group.
pub(super) async fn draw(
    analysis: &Analysis,
    frame: Frame,
    plot: SitePlot,
    groups: Vec<Group>,
    keys: Vec<Key>,
) -> Result<Scene> {
    let active_sites = analysis.active_sites().await?;
    let language = analysis.language();
    let mut scene = Scene::new(&frame, plot.description);
    let legend = Legend::new(keys, &frame, language);
    let frame = legend.remaining_frame();
    let theme = frame.theme;
    let window = match &plot.titles {
        [None, None] => frame.area.grown(-0.5 * frame.type_size),
        titles => plot_area(&frame, titles.each_ref().map(|title| title.as_deref().unwrap_or_default())),
    };
    let (pane, [x, y]) = scales(&plot.points, window, &frame);
    if let Some(title) = &plot.titles[0] {
        x.draw_below(&mut scene, &frame, language, window.bottom, title);
    }
    if let Some(title) = &plot.titles[1] {
        y.draw_left(&mut scene, &frame, language, window.left, title);
    }

    let mut points: Vec<Point> = plot.points.iter().map(|point| [x.at(point[0]), y.at(point[1])]).collect();
    scene.clipped(Path::of_rect(window), |scene| {
        for run in plot.lines.chunk_by(|a, b| a.1 == b.1) {
            let mut path = Path::default();
            run.iter().for_each(|(ends, _)| path.line(ends.map(|end| points[end])));
            scene.stroke(path, run[0].1);
        }
    });
    let mut room = LabelSpace::new(window);
    if plot.lines.len() <= MOST_LINES_AVOIDED {
        plot.lines.iter().for_each(|(ends, _)| room.reserve_line(ends.map(|end| points[end])));
    }
    points.truncate(active_sites.compared);
    let room_each =
        (window.width().max(1.0) * window.height().max(1.0) / points.len() as f32).sqrt() * frame.zoom.scale;
    // A shape takes more room to be recognised than a colour.
    let is_monochrome = analysis.document.style.monochrome;
    let least = if is_monochrome && points.len() < 1000 { 2.1 } else { 1.5 };
    let radius = (room_each / 10.0).min(0.42 * frame.type_size).max(least);
    for Group { name, paint, sites } in groups {
        let mut path = Path::default();
        for site in sites.into_iter().filter(|&site| window.contains(points[site])) {
            paint.trace_dot(&mut path, points[site], radius);
            room.reserve(Rect::around([points[site]]).grown(0.8 * radius));
            scene.target(Mark::Dot(points[site]), [site]).note = name.clone();
        }
        if radius > 2.0 || is_monochrome {
            scene.stroke(path.clone(), Pen::new(theme.ink().with_opacity(if is_monochrome { 1.0 } else { 0.5 }), 1.0));
        }
        scene.fill(path, paint.colour);
    }
    let corner = emptiest_corner(window, legend.corner_size(), &points);
    legend.draw(&mut scene, corner);
    room.reserve(corner);
    if analysis.document.style.labels {
        let names = analysis.site_labels().await?;
        let size = 0.88 * frame.type_size;
        let margin = if room_each > 5.0 * size { 0.5 } else { 0.25 * size };
        let selected = analysis.selection().await?.into_iter().filter(|&site| site < points.len());
        let mut is_named = vec![false; points.len()];
        let offers = selected.chain(0..points.len()).filter(|&site| window.contains(points[site]));
        for site in offers.filter(|&site| !std::mem::replace(&mut is_named[site], true)).take(MOST_LABELS) {
            let name = shortened(&names[site], &names, size, 12.0 * size);
            let label = room.beside(&name, points[site], radius + 1.0, margin, size, theme.muted());
            label.into_iter().for_each(|label| scene.text(label));
        }
    }
    scene.hits.panes.push(pane);
    Ok(scene)
}

/// The plot's pane, and the scales of what it shows at the frame's zoom.
fn scales(coordinates: &[[f64; 2]], window: Rect, frame: &Frame) -> (Pane, [Scale; 2]) {
    let extent = Rect::around(coordinates.iter().map(|point| [point[0] as f32, point[1] as f32]));
    let inner = window.grown(-1.6 * frame.type_size);
    let per_pixel = (extent.width() / inner.width().max(1.0)).max(extent.height() / inner.height().max(1.0));
    let subject = Rect::around([window.centre()]).grown(extent.width().max(extent.height()) / per_pixel / 2.0);
    let pane = Pane { window, subject, most: 40.0 };
    let value = |corner: Point, axis: usize| {
        let offset = (pane.transform(frame.zoom).undo(corner)[axis] - window.centre()[axis]) * [1.0, -1.0][axis];
        f64::from(extent.centre()[axis] + offset * per_pixel)
    };
    let low = [window.left, window.bottom];
    let high = [window.right, window.top];
    (pane, [0, 1].map(|axis| Scale::new([value(low, axis), value(high, axis)], [low[axis], high[axis]])))
}

/// The corner in which the legend hides the fewest sites.
fn emptiest_corner(window: Rect, size: Point, points: &[Point]) -> Rect {
    let corners = [[1.0, 0.0], [0.0, 0.0], [1.0, 1.0], [0.0, 1.0]].map(|corner| window.aligned(corner, size));
    let hidden = |corner: &Rect| points.iter().filter(|&&point| corner.contains(point)).count();
    corners.into_iter().min_by_key(hidden).unwrap_or(window)
}
