//! Salzburg's view of a matrix: each site's similarities to all others, their shape, and their classes on a map.
//!
//! - Method: a similarity is 100 × (1 − distance). The classes lie half below the mean and half above it: of equal width on
//!   each side (MINMWMAX), or with equally many values on each side (MEDMW).
//! - Source: Goebl (1984, 2006).
//! - Invariant: a class holds its lower limit, and the last also its upper one.

use super::{Moments, mean};
use crate::{
    collections::{matrix::Matrix, quantiles::sorted},
    geo::{ClassBreaks, ClassCount},
};

/// Turns distances into similarities from 0 to 100.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SimilarityScale {
    /// The distance that is no similarity at all: 1, or the greatest distance if that is more.
    pub greatest: f64,
}

impl SimilarityScale {
    /// The scale on which no similarity of this matrix is negative.
    pub fn of(matrix: &Matrix) -> Self {
        Self { greatest: matrix.values().iter().copied().fold(1.0, f32::max).into() }
    }

    /// With four decimals, so that distances which differ only by rounding are in one class.
    pub fn similarity(self, distance: f32) -> f64 {
        (1e6 * (1.0 - f64::from(distance) / self.greatest)).round() / 1e4
    }
}

/// The shape of one site's similarities to all other sites.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Synopsis {
    /// `None`, as all that follows, if there is no other site.
    pub mean: Option<f64>,
    /// That of the most similar site.
    pub maximum: Option<f64>,
    /// The sample standard deviation.
    pub deviation: Option<f64>,
    /// Fisher's: the third moment over the second to the power 1.5. Equal values have none.
    pub skewness: Option<f64>,
}

impl Synopsis {
    /// Of these similarities.
    pub fn of(values: &[f64]) -> Self {
        let Some(centre) = mean(values.iter().copied()) else { return Self::default() };
        let moment = |power: i32| mean(values.iter().map(|value| (value - centre).powi(power))).unwrap_or(0.0);
        let deviation = Moments::of(values.iter().map(|&value| [value; 2])).deviations()[0];
        Self {
            mean: Some(centre),
            maximum: values.iter().copied().reduce(f64::max),
            deviation: (values.len() > 1).then_some(deviation),
            skewness: (deviation > 0.0).then(|| moment(3) / moment(2).sqrt().powi(3)),
        }
    }
}

/// Classes on both sides of the mean.
#[derive(Clone, Debug, PartialEq)]
pub struct Intervals {
    /// From the least value through the mean to the greatest. Equal values have one class.
    pub limits: Vec<f64>,
}

impl Intervals {
    /// The classes of these values.
    pub fn new(values: impl IntoIterator<Item = f64>, breaks: ClassBreaks, count: ClassCount) -> Self {
        let sorted = sorted(values.into_iter().map(without_noise));
        let middle = without_noise(mean(sorted.iter().copied()).unwrap_or(0.0));
        let (below, above) = sorted.split_at(sorted.partition_point(|&value| value < middle));
        let (Some(&least), Some(&most)) = (below.first(), above.last()) else {
            return Self { limits: vec![middle; 2] };
        };
        let a_side = count.on_each_side();
        let lower_limits = |values: &[f64], [start, end]: [f64; 2]| -> Vec<f64> {
            let limit = |class: usize| match breaks {
                ClassBreaks::EqualCounts if class > 0 => values[class * values.len() / a_side],
                _ => without_noise(start + (end - start) * class as f64 / a_side as f64),
            };
            (0..a_side).map(limit).collect()
        };
        Self {
            limits: [lower_limits(below, [least, middle]), lower_limits(above, [middle, most]), vec![most]].concat(),
        }
    }

    /// The class of a value, from 0.
    pub fn class(&self, value: f64) -> usize {
        let value = without_noise(value);
        self.limits[1..self.limits.len() - 1].partition_point(|&limit| limit <= value)
    }
}

/// A value that should lie on a limit must not fall just short of it.
fn without_noise(value: f64) -> f64 {
    (value * 1e9).round() / 1e9
}
