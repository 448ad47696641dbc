//! Whether a sign in a data set's cells separates answers or counts them, or is part of their labels.
//!
//! The item's other cells decide. `A, B` is two answers where `A` and `B` also stand alone, and `yes, always` is one.

use hashbrown::{HashMap, HashSet};

use super::syntax::pieces;
use crate::input::{AnswerSeparator, Atlas, Item, counts::counted, is_missing};

/// With fewer different cells that have a usual separator, nothing speaks against it.
const LEAST_AGAINST: usize = 3;

/// The different texts that have a sign, and what becomes of them if it is a separator.
#[derive(Clone, Copy, Default)]
pub(super) struct SeparatorEvidence {
    texts: usize,
    /// Those of which a part is an answer elsewhere.
    partly_known: usize,
    /// Those of which each part is, or has a count.
    wholly_known: usize,
}

impl SeparatorEvidence {
    /// For each separator that may also be part of a label.
    pub(super) fn of(atlas: &Atlas) -> [(AnswerSeparator, Self); 5] {
        use AnswerSeparator::{Bar, Comma, Semicolon, Slash, Tilde};
        let mut all = [Slash, Tilde, Bar, Semicolon, Comma].map(|separator| (separator, Self::default()));
        for item in atlas.items.iter().filter(|item| has_open_sign(item.joined_text())) {
            let texts: HashSet<&str> = entries(item).flat_map(|text| pieces(text, &[])).collect();
            let labels: HashSet<&str> = texts.iter().map(|text| without_count(text)).collect();
            for (separator, evidence) in &mut all {
                texts.iter().for_each(|text| evidence.add(text, separator.sign(), &labels));
            }
        }
        all
    }

    fn add(&mut self, text: &str, sign: &str, labels: &HashSet<&str>) {
        if !text.contains(sign) || is_missing(text) {
            return;
        }
        let parts = || text.split(sign).map(str::trim).filter(|part| !part.is_empty());
        let is_known = |part: &str| labels.contains(without_count(part));
        let are_counted = parts().all(|part| counted(part).is_some());
        self.texts += 1;
        self.partly_known += usize::from(are_counted || parts().any(is_known));
        self.wholly_known += usize::from(are_counted || parts().all(is_known));
    }

    /// A slash, bar or tilde separates unless the cells speak against it, and a comma or semicolon only if they speak for it.
    pub(super) fn separates(self, separator: AnswerSeparator) -> bool {
        match separator {
            _ if self.texts == 0 => separator == AnswerSeparator::Slash,
            AnswerSeparator::Comma | AnswerSeparator::Semicolon => self.wholly_known * 2 >= self.texts,
            _ => self.texts < LEAST_AGAINST || self.partly_known * 4 >= self.texts,
        }
    }

    /// Whether the user should look at a sign that was not taken for a separator.
    pub(super) fn is_doubtful(self) -> bool {
        self.texts > 0 && self.partly_known * 2 >= self.texts
    }
}

/// Whether the text has any sign but the certain ` / `.
fn has_open_sign(text: &str) -> bool {
    let bytes = text.as_bytes();
    let is_bare_slash = |at: usize| at == 0 || bytes[at - 1] != b' ' || bytes.get(at + 1) != Some(&b' ');
    memchr::memchr3(b',', b';', b'|', bytes).or_else(|| memchr::memchr(b'~', bytes)).is_some()
        || memchr::memchr_iter(b'/', bytes).any(is_bare_slash)
}

/// An item's different cells.
pub(super) fn entries(item: &Item) -> impl Iterator<Item = &str> {
    (1..item.entry_count() as u32).map(|number| item.entry(number).text)
}

/// The label, if the text has a count.
pub(super) fn without_count(text: &str) -> &str {
    counted(text).map_or(text, |(label, _)| label)
}

/// Whether the numbers beside the labels are counts. `type (1)` and `type (2)` are labels, since only one word has them.
pub(super) fn has_counts(atlas: &Atlas, separators: &[AnswerSeparator]) -> bool {
    let mut with_numbers = 0;
    let mut with_counted_lists = 0;
    let mut with_varying_counts = 0;
    for item in atlas.items.iter().filter(|item| item.joined_text().bytes().any(|byte| byte.is_ascii_digit())) {
        let mut numbers = HashMap::<&str, HashSet<u64>>::new();
        let mut has_counted_list = false;
        for text in entries(item) {
            let parts = pieces(text, separators);
            let mut has_number = false;
            for (label, count) in parts.iter().filter_map(|part| counted(part)) {
                numbers.entry(label).or_default().insert(count.to_bits());
                has_number = true;
            }
            has_counted_list |= has_number && parts.iter().any(|part| without_count(part) != without_count(parts[0]));
        }
        with_numbers += usize::from(!numbers.is_empty());
        with_counted_lists += usize::from(has_counted_list);
        with_varying_counts += usize::from(numbers.len() > 1 && numbers.values().any(|counts| counts.len() > 1));
    }
    with_numbers > 0 && (with_counted_lists * 2 >= with_numbers || with_varying_counts * 2 >= atlas.items.len())
}

/// Whether `1,200` and `1.200` are more than a thousand. They are if no count has a sign in any other way, and some
/// cell with such a count does not add up to 100.
pub(super) fn has_thousands(atlas: &Atlas, separators: &[AnswerSeparator]) -> bool {
    let is_grouped = |(before, after): (&str, &str)| after.len() == 3 && before.len() <= 3 && !before.starts_with('0');
    let mut has_other_total = false;
    for text in atlas.items.iter().flat_map(entries).filter(|text| around_sign(text).is_some()) {
        let parts = pieces(text, separators);
        let counts =
            || parts.iter().filter_map(|part| counted(part).map(|(label, count)| (sign_in_count(part, label), count)));
        if text.contains('%') || !counts().filter_map(|(digits, _)| digits).all(is_grouped) {
            return false;
        }
        let total: f64 = counts().map(|(_, count)| count).sum();
        has_other_total |= counts().any(|(digits, _)| digits.is_some()) && (total - 100.0).abs() > 0.01;
    }
    has_other_total
}

/// The digits before and after a point or comma in the count of an answer that has this label.
pub(super) fn sign_in_count<'a>(answer: &'a str, label: &str) -> Option<(&'a str, &'a str)> {
    around_sign(answer.strip_prefix(label).or(answer.strip_suffix(label))?)
}

fn around_sign(text: &str) -> Option<(&str, &str)> {
    let numbers = text.split(|sign: char| !sign.is_ascii_digit() && !matches!(sign, '.' | ','));
    numbers
        .filter_map(|number| number.split_once(['.', ',']))
        .find(|(before, after)| !before.is_empty() && !after.is_empty())
}
