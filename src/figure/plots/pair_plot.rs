//! Every pair of sites by its distance and some other value, with a fitted curve: dots where they are few, else a density.

use crate::{
    Analysis, Language, Result,
    collections::matrix::{Matrix, pair_count, pairs},
    figure::{
        Anchor, Colour, Frame, Mark, Path, Pen, Primitive, Raster, Rect, Scene, Text,
        axis::{Scale, plot_area},
        colour::Ramp,
        legend,
    },
    language::decimal,
    stats::{Line, density::Density, text},
};

/// The most pairs that are drawn as dots.
const MOST_DOTS: usize = 2000;

/// What such a plot shows.
pub(super) struct PairPlot<'a> {
    /// The sites of the matrices, as rising indices into the compared sites.
    pub sites: &'a [usize],
    /// The values across, and the distances.
    pub matrices: [&'a Matrix; 2],
    pub density: &'a Density,
    /// Of the two axes.
    pub titles: [String; 2],
    /// Points of the fit.
    pub curve: Vec<[f64; 2]>,
    pub formula: String,
    pub description: String,
    /// How the tooltip writes a value across.
    pub written: fn(Language, f64) -> String,
}

impl PairPlot<'_> {
    pub(super) async fn draw(self, analysis: &Analysis, frame: Frame) -> Result<Scene> {
        let Self { sites, matrices, density, titles, .. } = self;
        let language = analysis.language();
        let Frame { type_size: size, theme, .. } = frame;
        let window = plot_area(&frame, [&titles[0], &titles[1]]);
        let is_monochrome = analysis.document.style.monochrome;
        let accent = theme.emphasis(is_monochrome);
        let mut scene = Scene::new(&frame, self.description);
        let x = Scale::new(density.spans[0], [window.left, window.right]);
        let y = Scale::new(density.spans[1], [window.bottom, window.top]);
        let dots = |scene: &mut Scene, pairs: &mut dyn Iterator<Item = (usize, usize)>, colour: Colour| {
            let mut path = Path::default();
            for (a, b) in pairs.take(MOST_DOTS) {
                let [across, distance] = matrices.map(|of| f64::from(of.get(a, b)));
                let at = [x.at(across), y.at(distance)];
                path.circle(at, 2.3);
                let note = format!("{} · {}", (self.written)(language, across), decimal(language, distance, 3));
                scene.target(Mark::Dot(at), [a, b].map(|site| sites[site])).note = note;
            }
            scene.stroke(path.clone(), Pen::new(theme.paper().with_opacity(0.8), 1.2));
            scene.fill(path, colour);
        };

        let mut foot = window.bottom - 1.2 * size;
        if pair_count(sites.len()) <= MOST_DOTS {
            let ink = if is_monochrome { theme.muted() } else { theme.pick(0x2b62a0, 0x7fb0d3) };
            dots(&mut scene, &mut pairs(sites.len()), ink.with_opacity(0.75));
        } else {
            let corner = [window.right - 11.8 * size, window.bottom - 4.2 * size];
            draw_density(&mut scene, &frame, analysis, density, window, corner);
            foot = corner[1] - 0.9 * size;
        }
        let selection = analysis.selection().await?;
        let selected: Vec<usize> = selection.iter().filter_map(|site| sites.binary_search(site).ok()).collect();
        dots(&mut scene, &mut marked_pairs(&selected, sites.len()), accent);

        let curve = Path::of_line(self.curve.iter().map(|point| [x.at(point[0]), y.at(point[1])]));
        scene.clipped(Path::of_rect(window), |scene| {
            scene.stroke(curve.clone(), Pen::new(theme.paper().with_opacity(0.75), 3.8));
            scene.stroke(curve, Pen::new(accent, 1.8));
        });
        let at = [window.right - 0.8 * size, foot];
        scene.text(Text::new(self.formula, at, Anchor::End, size, accent).with_halo(theme.paper()));
        x.draw_below(&mut scene, &frame, language, window.bottom, &titles[0]);
        y.draw_left(&mut scene, &frame, language, window.left, &titles[1]);
        Ok(scene)
    }
}

/// One selected site shows its pairs with all others; several show their pairs among themselves.
fn marked_pairs(selected: &[usize], sites: usize) -> Box<dyn Iterator<Item = (usize, usize)> + '_> {
    match *selected {
        [site] => {
            let others = (0..sites).step_by(sites.div_ceil(MOST_DOTS));
            Box::new(others.filter(move |&other| other != site).map(move |other| (site, other)))
        }
        _ => {
            let step = pair_count(selected.len()).div_ceil(MOST_DOTS).max(1);
            Box::new(pairs(selected.len()).step_by(step).map(|(a, b)| (selected[a], selected[b])))
        }
    }
}

/// A line by this variable, in words. A slope keeps two significant digits, whatever the variable's unit.
pub(super) fn formula(language: Language, line: Line, variable: &str, r: Option<f64>) -> String {
    let decimals = if line.slope == 0.0 { 3.0 } else { 1.0 - libm::log10(line.slope.abs()).floor() };
    let slope = decimal(language, line.slope.abs(), decimals.clamp(3.0, 9.0) as usize);
    let intercept = decimal(language, line.intercept, 3);
    let r = r.map(|r| format!("  (r = {})", decimal(language, r, 2))).unwrap_or_default();
    format!("{intercept} {} {slope} {variable}{r}", if line.slope < 0.0 { '−' } else { '+' })
}

/// The cells in `rect`, and their legend from this top left corner.
fn draw_density(
    scene: &mut Scene,
    frame: &Frame,
    analysis: &Analysis,
    density: &Density,
    rect: Rect,
    corner: [f32; 2],
) {
    let theme = frame.theme;
    let language = analysis.language();
    let base = match analysis.document.style.monochrome {
        true => Ramp::through(&[theme.faint(), theme.ink()]),
        false => {
            let stops = [(0xe3edf3, 0x26313c), (0x7fb0d3, 0x35628f), (0x2b62a0, 0x7fb0d3), (0x1a1f55, 0xeef4fa)];
            Ramp::through(&stops.map(|(light, dark)| theme.pick(light, dark)))
        }
    };
    // By the root of the count, so that the thin edges of the cloud show.
    let colour = |share: f32| base.at(share.sqrt());
    let most = density.counts.iter().copied().max().unwrap_or(1) as f32;
    let cell = |&count: &u32| if count == 0 { theme.paper().0 } else { colour(count as f32 / most).0 };
    let rgba = density.counts.iter().flat_map(cell).collect();
    scene.primitives.push(Primitive::Raster(Raster {
        rect,
        columns: Density::COLUMNS as u32,
        rows: Density::ROWS as u32,
        rgba,
    }));
    let ramp = Ramp::through(&std::array::from_fn::<_, 17, _>(|step| colour(step as f32 / 16.0)));
    legend::ramp(scene, frame, language, corner, (&ramp, [0.0, most.into()]), &text::pairs_in_cell(language));
}
