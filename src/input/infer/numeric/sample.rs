//! What a sample of one row or column of numbers is like.

use crate::{
    collections::quantiles::quantile,
    input::{
        artefacts::is_date,
        infer::numbered::scattered,
        layout::{Header, Layout},
        quantities::formant,
        values::{is_no_value, value},
    },
};

/// The cells of a line that are looked at.
pub(super) const SAMPLE: usize = 48;
/// Formants in hertz lie between these.
const HERTZ: std::ops::Range<f64> = 150.0..6000.0;

/// The numbers in some cells of a line.
pub(super) struct Sample<'a> {
    /// The line's header or name.
    pub name: &'a str,
    /// Ascending.
    pub values: Vec<f64>,
    /// The cells that hold something else than a number or a mark for none.
    texts: usize,
}

impl<'a> Sample<'a> {
    pub(super) fn new(name: &'a str, cells: impl Iterator<Item = &'a str>) -> Self {
        let mut sample = Self { name, values: Vec::new(), texts: 0 };
        for text in cells {
            match value(text).or_else(|| value(text.split(['/', ';', '|']).next()?.trim())) {
                Some(value) if text.len() < 8 || !is_date(text) => sample.values.push(value),
                _ => sample.texts += usize::from(!is_no_value(text)),
            }
        }
        sample.values.sort_unstable_by(f64::total_cmp);
        sample
    }

    /// A few remarks do not make a line of numbers one of text.
    pub(super) fn is_numeric(&self) -> bool {
        self.values.len() > self.texts
    }

    pub(super) fn is_empty(&self) -> bool {
        self.values.is_empty() && self.texts == 0
    }

    /// The value that this share of the sample lies below; 0 of none.
    pub(super) fn quantile(&self, share: f64) -> f64 {
        quantile(&self.values, share)
    }

    pub(super) fn is_whole(&self) -> bool {
        self.values.iter().all(|value| value.fract() == 0.0)
    }

    /// Whether it lies between these, but for a few codes or slips.
    pub(super) fn lies_within(&self, low: f64, high: f64) -> bool {
        self.quantile(0.1) >= low && self.quantile(0.9) <= high
    }

    /// Whether it has shares, and not only the 0 and 1 that could be codes.
    pub(super) fn has_shares(&self) -> bool {
        self.lies_within(0.0, 1.0) && !self.is_whole()
    }

    /// Whether it has numbers under the name of a formant.
    pub(super) fn names_formant(&self) -> bool {
        formant(self.name).is_some() && self.is_numeric()
    }

    /// Whether its name and its numbers are those of a formant.
    pub(super) fn is_formant(&self) -> bool {
        self.names_formant() && HERTZ.contains(&self.quantile(0.5))
    }

    /// Whether it numbers the `length` positions of its line: each has a number of its own, and few are left over.
    pub(super) fn is_counter(&self, length: usize) -> bool {
        let span = self.quantile(1.0) - self.quantile(0.0) + 1.0;
        let is_distinct = self.values.windows(2).all(|pair| pair[0] < pair[1]);
        self.values.len() >= 5 && self.is_whole() && is_distinct && span <= 1.1 * length as f64
    }
}

/// A sample of each column.
pub(super) fn samples(layout: &Layout) -> Vec<Sample<'_>> {
    let rows = scattered(layout, SAMPLE);
    let mut samples = Vec::new();
    for header in &layout.headers {
        let sample = Sample::new(&header.text, rows.iter().map(|&row| layout.grid().cell(row, header.column)));
        // The rows of the sample may have missed a column that few sites fill.
        let filled = layout.column(header).filter(|text| !text.is_empty()).take(SAMPLE);
        samples.push(if sample.values.len() < 4 { Sample::new(&header.text, filled) } else { sample });
    }
    samples
}

/// Whether a table has a column for each of two formants, or one column that names them.
pub(super) fn has_formants(layout: &Layout, samples: &[Sample<'_>]) -> bool {
    let names_formants =
        |header: &Header| layout.share([header], |text| text.len() == 2 && formant(text).is_some()) == 1.0;
    let is_in_hertz = |sample: &Sample<'_>| sample.is_numeric() && sample.lies_within(HERTZ.start, HERTZ.end);
    are_formants(samples.iter())
        || samples.iter().any(is_in_hertz)
            && layout.headers.iter().zip(samples).any(|(header, sample)| !sample.is_numeric() && names_formants(header))
}

/// Whether two of these lines are formants. One in hertz is enough, since `2,279` may not have been read as such yet.
pub(super) fn are_formants<'a, 'b: 'a>(mut lines: impl Iterator<Item = &'a Sample<'b>> + Clone) -> bool {
    lines.clone().filter(|line| line.names_formant()).count() >= 2 && lines.any(|line| line.is_formant())
}
