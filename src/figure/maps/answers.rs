//! One item of categories: a symbol for each answer, a pie of each site's shares, or one answer's share as a graded scale.

use std::f32::consts::TAU;

use super::{GradedMap, Key, MapBuilder, batches::Batches};
use crate::{
    Analysis, Result,
    categories::{ItemAnswers, text},
    figure::{
        Frame, Pen, Point, Scene,
        colour::Ramp,
        grades::Grades,
        groups::Paint,
        legend::{Legend, Swatch},
    },
    geo::{self, AnswerStyle},
};

/// A reader cannot keep more colours apart in a pie. Symbols have their shapes as well.
const MOST_IN_PIES: usize = 12;
const MOST_SYMBOLS: usize = 20;

/// An item's answers as the map tells them apart: the commonest by themselves, and all others as one.
struct Shown {
    /// Each class's paint and label. The last holds the other answers.
    classes: Vec<(Paint, String)>,
    /// Each site's classes with their shares, in the order of the classes.
    of_site: Vec<Vec<(usize, f32)>>,
}

impl Shown {
    fn new(
        analysis: &Analysis,
        frame: &Frame,
        item: &ItemAnswers,
        (named, style): (usize, AnswerStyle),
        sites: usize,
    ) -> Self {
        let is_monochrome = analysis.document.style.monochrome;
        let ranked = item.commonest_first();
        let paint = if style == AnswerStyle::Symbols { Paint::symbol } else { Paint::category };
        let mut class_of_label = vec![named; item.labels.len()];
        let mut classes = Vec::new();
        for (class, &label) in ranked[..named].iter().enumerate() {
            class_of_label[label] = class;
            classes.push((paint(class, is_monochrome), item.labels[label].clone()));
        }
        let others = match ranked[named..] {
            [only] => item.labels[only].clone(),
            _ => text::other_answers(analysis.language(), ranked.len() - named),
        };
        classes.push((super::item::other_forms(analysis, frame).0, others));
        let of_site = |site: usize| {
            let mut shares = vec![0.0; named + 1];
            ItemAnswers::shares(item.of_site(site))
                .for_each(|(label, share)| shares[class_of_label[label]] += share as f32);
            shares.into_iter().enumerate().filter(|&(_, share)| share > 0.0).collect()
        };
        Self { classes, of_site: (0..sites).map(of_site).collect() }
    }

    fn keys(&self, analysis: &Analysis, item: &ItemAnswers, style: AnswerStyle) -> Vec<Key> {
        let language = analysis.language();
        let sites = || 0..self.of_site.len();
        let swatch = |(class, (paint, label)): (usize, &(Paint, String))| {
            let sites: Vec<usize> =
                sites().filter(|&site| self.of_site[site].iter().any(|own| own.0 == class)).collect();
            (!sites.is_empty()).then(|| Swatch::counted(*paint, label, sites))
        };
        let swatches = self.classes.iter().enumerate().filter_map(swatch).collect();
        let lacking = sites().filter(|&site| self.of_site[site].is_empty()).count();
        let heading = Key::Text(geo::text::quoted(language, &item.name));
        let mut keys = vec![heading, Key::Answers { swatches, are_symbols: style == AnswerStyle::Symbols }];
        keys.extend((lacking > 0).then(|| Key::Text(text::without_answer(language, lacking))));
        keys
    }

    /// The class that a site has most of; the commoner of equals.
    fn main_class(&self, site: usize) -> Option<usize> {
        self.of_site[site].iter().rev().max_by(|a, b| a.1.total_cmp(&b.1)).map(|own| own.0)
    }

    /// A site's symbols stand in a ring around it, and are smaller the more there are.
    fn add_symbols(&self, shapes: &mut Batches<Paint>, site: usize, [x, y]: Point, radius: f32) {
        let count = self.of_site[site].len() as f32;
        let size = 0.78 * radius / count.sqrt().sqrt();
        let reach = if count > 1.0 { size * (0.75 + 0.1 * count) } else { 0.0 };
        for (place, &(class, _)) in self.of_site[site].iter().enumerate() {
            let (sine, cosine) = libm::sincosf(TAU * place as f32 / count);
            let paint = self.classes[class].0;
            paint.trace_dot(
                shapes.path(paint.colour.into(), paint.colour),
                [x - reach * cosine, y - reach * sine],
                size,
            );
        }
    }

    /// The slices run clockwise from the top.
    fn add_pie(&self, shapes: &mut Batches<Paint>, site: usize, at: Point, radius: f32) {
        let mut start = 0.0;
        for &(class, share) in &self.of_site[site] {
            let paint = self.classes[class].0;
            match self.of_site[site].len() {
                1 => shapes.path(paint, paint.colour).circle(at, radius),
                _ => shapes.path(paint, paint.colour).slice(at, radius, [start, start + share]),
            }
            start += share;
        }
    }
}

pub(super) async fn draw(analysis: Analysis, frame: Frame) -> Result<Scene> {
    let language = analysis.language();
    let answers = analysis.answers().await?;
    let item = &answers.items[analysis.single_mapped_item().await?];
    let description = text::item_description(language, &item.name);
    if let Some(label) = analysis.chosen_answer().await? {
        let map = share_map(&analysis, frame, item, label, Vec::new()).await?;
        return Ok(map.finish(description, |site| item.text(site)));
    }
    let style = analysis.answer_style(item, answers.compared);
    let most =
        item.commonest_first().len().min(if style == AnswerStyle::Symbols { MOST_SYMBOLS } else { MOST_IN_PIES });
    // The map has no sign that its legend has no room to explain.
    let shown_with = |named: usize| Shown::new(&analysis, &frame, item, (named, style), answers.compared);
    let fits = |shown: &Shown| Legend::new(shown.keys(&analysis, item, style), &frame, language).leaves_room();
    let shown = (3..=most).rev().map(shown_with).find(fits).unwrap_or_else(|| shown_with(most.min(2)));

    let mut map = MapBuilder::new(&analysis, frame, shown.keys(&analysis, item, style)).await?;
    if !analysis.document.style.monochrome {
        let tints: Vec<Paint> =
            shown.classes.iter().map(|(paint, _)| paint.colour.mixed(frame.theme.paper(), 0.72).into()).collect();
        map.areas(|site| shown.main_class(site).map(|class| tints[class]));
    }
    let radius = (0.42 * map.spacing()).clamp(2.4, 1.1 * frame.type_size);
    let radius = if style == AnswerStyle::Symbols { radius.min(0.65 * frame.type_size) } else { radius };
    let mut shapes = Batches::default();
    let add = if style == AnswerStyle::Symbols { Shown::add_symbols } else { Shown::add_pie };
    map.dots().for_each(|(site, at)| add(&shown, &mut shapes, site, at, radius));
    let mut symbols = Scene::new(&frame, String::new());
    for (paint, path) in shapes.list {
        paint.fill(&mut symbols, path.clone());
        symbols.stroke(path, Pen::new(frame.theme.ink(), (radius / 14.0).clamp(0.3, 0.6)));
    }
    map.replace_dots(symbols.primitives, radius);
    Ok(map.finish(description, |site| item.text(site)))
}

/// A map with each site's share of one answer, and `more_keys` under its legend.
pub(super) async fn share_map(
    analysis: &Analysis,
    frame: Frame,
    item: &ItemAnswers,
    label: usize,
    more_keys: Vec<Key>,
) -> Result<MapBuilder> {
    let values = item.percentages(label, analysis.active_sites().await?.compared);
    let grades = Grades::sequential(&values, &Ramp::sequential(analysis.document.style.monochrome));
    let title = text::share_of(analysis.language(), &item.labels[label], &item.name);
    GradedMap { values, grades, title }.painted(analysis, frame, more_keys).await
}
