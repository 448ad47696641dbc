//! Graded scales: numbers sorted into a few classes, each with a shade.
//!
//! - Method: classes of one round width, where the outer ones take in the outliers. Where that would put most of the
//!   different values in one class, as with populations, the limits are rounded quantiles. A few different values,
//!   such as ratings, each get a class.
//! - Invariant: a class holds its lower limit, and the last also its upper one.

use super::{Colour, axis::round_step, colour::Ramp};
use crate::{
    collections::quantiles::{quantile, sorted},
    language::{Language, common, decimal, decimals_of, rounded, written_number},
};

/// A reader cannot match more shades of one ramp with the legend.
const MOST_CLASSES: usize = 7;
/// The classes on each side of the middle of a diverging scale.
const MOST_A_SIDE: f64 = 4.0;
/// The share of the values at each end that does not decide the width of the classes.
const OUTLIERS: f64 = 0.02;

/// Classes of numbers, from the lowest up.
#[derive(Clone, Debug)]
pub(crate) struct Grades {
    /// Each class's lower and upper limit, which are equal for a class of one value.
    limits: Vec<[f64; 2]>,
    colours: Vec<Colour>,
    /// Those of the labels, for limits that are not round.
    decimals: Option<usize>,
}

impl Grades {
    /// Diverging from zero if there are values on both sides of it, and otherwise sequential.
    pub(crate) fn fitting(values: &[Option<f64>], is_monochrome: bool) -> Self {
        let has = |test: fn(f64) -> bool| values.iter().flatten().copied().any(test);
        match has(|value| value < 0.0) && has(|value| value > 0.0) {
            true => Self::diverging(values, 0.0, is_monochrome),
            false => Self::sequential(values, &Ramp::sequential(is_monochrome)),
        }
    }

    /// From one end of the ramp to the other.
    pub(crate) fn sequential(values: &[Option<f64>], ramp: &Ramp) -> Self {
        // Means that differ only by rounding error are one value.
        let sorted = sorted(values.iter().flatten().map(|&value| rounded(value, 12)));
        let mut distinct = sorted.clone();
        distinct.dedup();
        let is_short = |value: &f64| rounded(*value, 4) == *value;
        if distinct.len() <= 1 || distinct.len() <= MOST_CLASSES && distinct.iter().all(is_short) {
            return Self::shaded(distinct.into_iter().map(|value| [rounded(value, 4); 2]).collect(), ramp);
        }
        let equal = equal_breaks(&sorted);
        let count = |class: &[f64]| distinct.iter().filter(|value| (class[0]..class[1]).contains(value)).count();
        let is_crowded = equal.windows(2).any(|class| 2 * count(class) > distinct.len().max(2 * MOST_CLASSES));
        Self::between(&if is_crowded { quantile_breaks(&distinct) } else { equal }, ramp)
    }

    /// Blue below `middle` and red above it, equally strong at equal distances.
    pub(crate) fn diverging(values: &[Option<f64>], middle: f64, is_monochrome: bool) -> Self {
        let offsets = sorted(values.iter().flatten().map(|value| value - middle));
        let sizes = sorted(offsets.iter().map(|offset| offset.abs()));
        let reach = [quantile(&sizes, 1.0 - OUTLIERS), quantile(&sizes, 1.0)].into_iter().find(|&reach| reach > 0.0);
        let reach = reach.unwrap_or(1.0);
        let step = step_of_at_least(reach / MOST_A_SIDE);
        let a_side = steps_above(reach, step);
        let lowest = steps_below(quantile(&offsets, 0.0), step);
        let highest = steps_above(quantile(&offsets, 1.0), step).max(lowest + 1);
        let first = lowest.clamp(-a_side, a_side - 1);
        let last = highest.clamp(first + 1, a_side);
        let limit = |steps: i64| rounded(middle + steps as f64 * step, 12);
        let limits = |class: i64| {
            [if class == first { lowest } else { class }, if class + 1 == last { highest } else { class + 1 }]
        };
        let ramp = Ramp::diverging(is_monochrome);
        let colour = |class: i64| ramp.at(0.5 + 0.5 * (class as f32 + 0.5) / (a_side as f32 - 0.3));
        Self {
            limits: (first..last).map(|class| limits(class).map(limit)).collect(),
            colours: (first..last).map(colour).collect(),
            decimals: None,
        }
    }

    /// A class between each two of these ascending numbers.
    pub(crate) fn between(breaks: &[f64], ramp: &Ramp) -> Self {
        Self::shaded(breaks.windows(2).map(|class| [class[0], class[1]]).collect(), ramp)
    }

    fn shaded(limits: Vec<[f64; 2]>, ramp: &Ramp) -> Self {
        // The darkest end would hide the borders and the sites.
        let share = |class: usize| if limits.len() > 1 { 0.94 * class as f32 / (limits.len() - 1) as f32 } else { 0.4 };
        Self { colours: (0..limits.len()).map(|class| ramp.at(share(class))).collect(), limits, decimals: None }
    }

    /// The same classes, with this many decimals in their labels.
    pub(crate) fn with_decimals(self, decimals: usize) -> Self {
        Self { decimals: Some(decimals), ..self }
    }

    /// The number of classes.
    pub(crate) fn count(&self) -> usize {
        self.limits.len()
    }

    /// The class of a value. One beyond the limits is in the nearest.
    pub(crate) fn class(&self, value: f64) -> usize {
        // A mean such as 0.1 + 0.2 must not fall just short of its limit.
        let value = rounded(value, 12);
        self.limits.partition_point(|limits| limits[0] <= value).saturating_sub(1)
    }

    pub(crate) fn colour(&self, class: usize) -> Colour {
        self.colours[class]
    }

    /// A class's limits, with as many decimals as any class needs.
    pub(crate) fn label(&self, class: usize, language: Language) -> String {
        let [low, high] = self.limits[class];
        if low == high && self.decimals.is_none() {
            return written_number(language, low);
        }
        let needed = self.limits.iter().flatten().map(|&limit| decimals_of(limit)).max();
        let decimals = self.decimals.or(needed).unwrap_or(0);
        let [low, high] = [low, high].map(|limit| decimal(language, limit, decimals));
        // A dash between negative numbers is hard to read.
        if self.limits[0][0] < 0.0 { common::from_to(language, &low, &high) } else { format!("{low}–{high}") }
    }
}

/// The least of 1, 2 and 5 times a power of ten that is at least `least`.
fn step_of_at_least(least: f64) -> f64 {
    1.0 / round_step((1.0 + 1e-9) / least)
}

fn steps_below(value: f64, step: f64) -> i64 {
    (value / step + 1e-9).floor() as i64
}

fn steps_above(value: f64, step: f64) -> i64 {
    (value / step - 1e-9).ceil() as i64
}

/// For at least two different values.
fn equal_breaks(sorted: &[f64]) -> Vec<f64> {
    let all = [0.0, 1.0].map(|share| quantile(sorted, share));
    let most = [OUTLIERS, 1.0 - OUTLIERS].map(|share| quantile(sorted, share));
    let [low, high] = if most[1] > most[0] { most } else { all };
    let step = step_of_at_least((high - low) / MOST_CLASSES as f64);
    let inner = (steps_below(low, step) + 1..steps_above(high, step)).take(MOST_CLASSES - 1);
    let steps = [steps_below(all[0], step)].into_iter().chain(inner).chain([steps_above(all[1], step)]);
    steps.map(|steps| rounded(steps as f64 * step, 12)).collect()
}

/// Each is rounded as far as keeps it apart from its neighbours.
fn quantile_breaks(distinct: &[f64]) -> Vec<f64> {
    const CLASSES: usize = MOST_CLASSES - 1;
    let exact: Vec<f64> = (0..=CLASSES).map(|class| quantile(distinct, class as f64 / CLASSES as f64)).collect();
    let steps: Vec<f64> = exact.windows(2).map(|class| round_step((class[1] - class[0]) / 2.0)).collect();
    let limit = |class: usize| match class {
        0 => steps_below(exact[0], steps[0]) as f64 * steps[0],
        CLASSES => steps_above(exact[class], steps[class - 1]) as f64 * steps[class - 1],
        _ => {
            let step = steps[class - 1].min(steps[class]);
            (exact[class] / step).round() * step
        }
    };
    (0..=CLASSES).map(|class| rounded(limit(class), 12)).collect()
}
