//! The numbers in the cells of an atlas.

use super::{
    artefacts::is_date,
    atlas::{Atlas, Entry, Item},
    choices::DecimalMark,
    missing::{is_missing, is_same_ignoring_case},
    numbers::{decimal_mark, number, number_with},
};
use crate::Result;

/// What separates several values in one cell.
const SEPARATORS: [char; 4] = ['/', ';', '|', '\n'];
/// Larger numbers would overflow the squares in single precision.
const LARGEST: f64 = 1e15;

/// Whether a cell of a table of numbers says that it has none.
pub(crate) fn is_no_value(text: &str) -> bool {
    is_missing(text) || ["na", "nan", "none", "x"].iter().any(|mark| mark.eq_ignore_ascii_case(text))
}

/// Without its per cent sign, and whether it had one.
fn split_percent(text: &str) -> (&str, bool) {
    text.strip_suffix(['%', '％']).map_or((text, false), |digits| (digits.trim_end(), true))
}

/// A single number with either decimal mark. A percentage is its share.
pub(crate) fn value(text: &str) -> Option<f64> {
    let (digits, is_percentage) = split_percent(text);
    number(digits).map(|number| if is_percentage { number / 100.0 } else { number })
}

/// Reads cells as the user's settings and each file's own habits say.
pub(crate) struct ValueReader {
    /// For each source of the atlas.
    decimal_marks: Vec<DecimalMark>,
    missing_marks: Vec<String>,
    /// The marks that are numbers, since `-99` may also be written `-99.0`.
    missing_codes: Vec<f64>,
}

impl ValueReader {
    /// Asks where `1,234` could be read in two ways, unless a mark is `chosen`.
    pub(crate) fn new(atlas: &Atlas, chosen: Option<DecimalMark>, missing_marks: &[String]) -> Result<Self> {
        let has_mark = |item: &Item| memchr::memchr2(b',', b'.', item.joined_text().as_bytes()).is_some();
        let chosen = chosen.or_else(|| (!atlas.items.iter().any(has_mark)).then_some(DecimalMark::Point));
        let judged = |source: usize| {
            let own = atlas.items.iter().flat_map(entries).filter(|entry| usize::from(entry.source) == source);
            let texts = own.flat_map(|entry| entry.text.split(SEPARATORS)).map(|text| split_percent(text.trim()).0);
            decimal_mark(texts).map_err(|error_kind| error_kind.in_file(&atlas.sources[source].name))
        };
        let decimal_marks = (0..atlas.sources.len()).map(|source| chosen.map_or_else(|| judged(source), Ok));
        let missing_codes = missing_marks.iter().filter_map(|mark| number(mark)).collect();
        Ok(Self {
            decimal_marks: decimal_marks.collect::<Result<_>>()?,
            missing_marks: missing_marks.to_vec(),
            missing_codes,
        })
    }

    /// Whether the text stands for no answer, by custom or by the user's word.
    pub(crate) fn is_mark(&self, text: &str) -> bool {
        is_no_value(text) || self.is_own_mark(text)
    }

    fn is_own_mark(&self, text: &str) -> bool {
        let is_code = || number(text).is_some_and(|number| self.missing_codes.contains(&number));
        self.missing_marks.iter().any(|mark| is_same_ignoring_case(mark, text))
            || !self.missing_codes.is_empty() && is_code()
    }

    /// The number in an entry, or the mean of its numbers.
    #[inline]
    pub(crate) fn entry(&self, entry: Entry<'_>) -> Option<f64> {
        let mark = self.decimal_marks[usize::from(entry.source)];
        if self.is_own_mark(entry.text) {
            return None;
        }
        plain_decimal(entry.text, mark).or_else(|| self.mean_of_parts(entry.text, mark))
    }

    fn mean_of_parts(&self, text: &str, mark: DecimalMark) -> Option<f64> {
        let read = |part: &str| {
            let (digits, is_percentage) = split_percent(part);
            let number = number_with(digits, mark).filter(|number| number.abs() < LARGEST)?;
            Some(if is_percentage { number / 100.0 } else { number })
        };
        if is_date(text) && text.len() > 7 {
            return None;
        }
        let parts = text.split(SEPARATORS).map(str::trim).filter(|part| !self.is_mark(part));
        let mut values: Vec<f64> = parts.map(read).collect::<Option<_>>()?;
        Some(mean(&mut values)).filter(|mean| !mean.is_nan())
    }

    /// The number of each of an item's distinct entries, or NaN.
    #[inline(never)]
    pub(crate) fn entry_values(&self, item: &Item) -> Vec<f64> {
        let mut values = Vec::with_capacity(item.entry_count());
        values.push(f64::NAN);
        values.extend(entries(item).map(|entry| self.entry(entry).unwrap_or(f64::NAN)));
        // Among percentages, 50 is 50% without its sign, and then 1 is 1%. Only numbers up to 1 may all be shares.
        if item.joined_text().contains('%') {
            let bare = entries(item).zip(&mut values[1..]).filter(|(entry, _)| !entry.text.contains('%'));
            let bare: Vec<&mut f64> = bare.map(|(_, value)| value).collect();
            if bare.iter().any(|value| **value > 1.0) {
                bare.into_iter().for_each(|value| *value /= 100.0);
            }
        }
        values
    }

    /// For each of these sites the mean of its entries, or NaN.
    #[inline(never)]
    pub(crate) fn site_values(&self, item: &Item, sites: &[usize]) -> Vec<f64> {
        let of_entry = self.entry_values(item);
        if item.more.is_empty() {
            return sites.iter().map(|&site| of_entry[item.first[site] as usize]).collect();
        }
        let mut repeats = Vec::new();
        let mean_at = |&site: &usize| {
            repeats.clear();
            repeats.extend(item.entries_at(site).map(|entry| of_entry[entry as usize]).filter(|value| !value.is_nan()));
            mean(&mut repeats)
        };
        sites.iter().map(mean_at).collect()
    }
}

/// All but the empty one.
fn entries(item: &Item) -> impl Iterator<Item = Entry<'_>> {
    (1..item.entry_count() as u32).map(|number| item.entry(number))
}

/// Summed from the least up, so that the order of the rows cannot change it. NaN of none.
fn mean(values: &mut [f64]) -> f64 {
    values.sort_unstable_by(f64::total_cmp);
    values.iter().sum::<f64>() / values.len() as f64
}

/// Reads digits with at most this decimal mark and a minus, as nearly every cell has. The digits and the power of ten
/// are both exact, so their quotient is the nearest number.
#[inline]
fn plain_decimal(text: &str, mark: DecimalMark) -> Option<f64> {
    const POWERS: [f64; 16] = [1e0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15];
    let mark = if mark == DecimalMark::Point { b'.' } else { b',' };
    let (sign, bytes) = match text.as_bytes() {
        [b'-', rest @ ..] => (-1.0, rest),
        bytes => (1.0, bytes),
    };
    if bytes.len() >= POWERS.len() || !bytes.last()?.is_ascii_digit() {
        return None;
    }
    let mut digits = 0_i64;
    let mut decimals = 0;
    for (index, &byte) in bytes.iter().enumerate() {
        match byte {
            b'0'..=b'9' => digits = 10 * digits + i64::from(byte - b'0'),
            _ if byte == mark && decimals == 0 => decimals = bytes.len() - index - 1,
            _ => return None,
        }
    }
    Some(sign * digits as f64 / POWERS[decimals])
}
