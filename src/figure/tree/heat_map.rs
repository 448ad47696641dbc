//! The distance matrix as colours, with rows and columns in the order of the tree.

use std::ops::Range;

use super::row_labels;
use crate::{
    Analysis, Result,
    analysis::Depends,
    cluster::text,
    figure::{
        Anchor, Frame, Mark, PairGrid, Pane, Path, Pen, Primitive, Raster, Rect, Scene, Target, Text, colour::Ramp,
        groups::Groups, legend, wrapping::shortened,
    },
    language::common,
};

pub(in crate::figure) async fn draw(analysis: Analysis, frame: Frame) -> Result<Scene> {
    let analysis = &analysis;
    let frame = &frame;
    let matrix = analysis.matrix().await?;
    let tree = analysis.tree().await?;
    let style = &analysis.document.style;
    let language = analysis.language();
    let size = frame.type_size;
    let area = frame.area;
    let order = tree.order();
    let count = tree.site_count();
    let names = &analysis.site_labels().await?[..count];

    let labels =
        if style.labels { row_labels::column_width(names, size, 0.2 * area.width().min(area.height())) } else { 0.0 };
    let strip = 0.75 * size;
    let key = 4.4 * size;
    let margin = labels + strip + size;
    let side = (area.width() - margin - size).min(area.height() - margin - key).max(1.0);
    let left = area.left + margin + (area.width() - margin - side).max(0.0) / 2.0 - size / 2.0;
    let window = Rect::new(left, area.top + margin, left + side, area.top + margin + side);
    let pane = Pane { window, subject: window, most: (count as f32 / 8.0).max(2.0) };
    let square = Rect::around([window.low(), window.high()].map(|at| pane.transform(frame.zoom).apply(at)));
    let pitch = square.width() / count as f32;
    let x = |column: f32| square.left + column * pitch;
    let y = |row: f32| square.top + row * pitch;
    let seen = |from: f32, start: f32| {
        ((from - start) / pitch) as usize..count.min(((from + side - start) / pitch) as usize + 1)
    };
    let columns = seen(window.left, square.left);
    let rows = seen(window.top, square.top);

    let [low, high] = *value_range(analysis).await?;
    let ramp = Ramp::sequential(style.monochrome).reversed();
    // More cells than pixels are sampled; a file gets more, for print.
    let most = if frame.is_for_file { 2000 } else { side as usize + 1 };
    let sampled = |range: &Range<usize>| -> Vec<usize> {
        let samples = range.len().min(most);
        (0..samples).map(|sample| order[range.start + sample * range.len() / samples]).collect()
    };
    let row_sites = sampled(&rows);
    let column_sites = sampled(&columns);
    let mut rgba = Vec::with_capacity(4 * row_sites.len() * column_sites.len());
    for &a in &row_sites {
        rgba.extend(column_sites.iter().flat_map(|&b| ramp.at((matrix.get(a, b) - low) / (high - low)).0));
    }
    let rect = Rect::new(x(columns.start as f32), y(rows.start as f32), x(columns.end as f32), y(rows.end as f32));
    let raster = Raster { rect, columns: column_sites.len() as u32, rows: row_sites.len() as u32, rgba };

    let mut scene = Scene::new(frame, text::heat_map_description(language, &common::sites(language, count)));
    scene.clipped(Path::of_rect(window), |scene| scene.primitives.push(Primitive::Raster(raster)));
    let groups = Groups::of(analysis).await?;
    for (group, &node) in groups.list.iter().zip(&groups.cut.nodes) {
        let ends = [tree.leaf_range(node).start, tree.leaf_range(node).end].map(|position| position as f32);
        let [top, bottom] = ends.map(|end| y(end).clamp(window.top, window.bottom));
        let [from, to] = ends.map(|end| x(end).clamp(window.left, window.right));
        let mut strips = Path::of_rect(Rect::new(window.left - strip - 2.0, top, window.left - 2.0, bottom));
        strips.rect(Rect::new(from, window.top - strip - 2.0, to, window.top - 2.0));
        group.paint.fill(&mut scene, strips.clone());
        if style.monochrome {
            scene.stroke(strips, Pen::new(frame.theme.ink(), 0.6));
        }
    }

    if style.labels {
        let ink = frame.theme.ink();
        let gap = strip + 0.5 * size;
        let size = row_labels::size_for(pitch, size);
        let selection = analysis.selection().await?;
        let selected = || selection.iter().filter(|&&site| site < count).map(|&site| tree.leaf_range(site).start);
        let name = |position: usize| shortened(&names[order[position]], names, size, labels);
        let row_middle = |row| y(row as f32 + 0.5);
        let column_middle = |column| x(column as f32 + 0.5);
        for row in row_labels::thinned(window, (pitch, size), selected(), count, row_middle) {
            scene.text(Text::new(name(row), [window.left - gap, row_middle(row)], Anchor::End, size, ink));
        }
        let turned = Rect { top: window.left, bottom: window.right, ..window };
        for column in row_labels::thinned(turned, (pitch, size), selected(), count, column_middle) {
            let at = [column_middle(column), window.top - gap];
            scene.text(Text::new(name(column), at, Anchor::Start, size, ink).upright());
        }
    }
    let corner = [window.left, window.bottom + 0.5 * size];
    let values = [low, high].map(f64::from);
    legend::ramp(&mut scene, frame, language, corner, (&ramp, values), &common::distance(language));

    scene.hits.sites = order.iter().map(|&site| site as u32).collect();
    scene.hits.targets.extend(rows.map(|row| {
        let [top, bottom] = [row, row + 1].map(|edge| y(edge as f32).clamp(window.top, window.bottom));
        let band = Rect::new(window.left - margin, top, window.left, bottom);
        Target::new(Mark::Band(band), row..row + 1)
    }));
    scene.hits.grid = Some(PairGrid { square, window });
    scene.hits.panes.push(pane);
    Ok(scene)
}

/// The smallest and the largest distance, kept apart.
async fn value_range(analysis: &Analysis) -> Result<std::rc::Rc<[f32; 2]>> {
    let work = async |analysis: Analysis| {
        let matrix = analysis.matrix().await?;
        let high = matrix.values().iter().copied().fold(0.0, f32::max);
        let low = matrix.values().iter().copied().fold(high, f32::min);
        Ok(if low < high { [low, high] } else { [0.0, high.max(1.0)] })
    };
    analysis.cached(Depends::Measure, (), work).await
}
