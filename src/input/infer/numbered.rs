//! A sample of one column, for seeing how its values go together with those of other columns.

use hashbrown::{HashMap, HashSet};

use crate::input::{
    cells::{is_filled, share},
    layout::{Layout, spread},
};

/// A column's sampled cells, with a number for each different text.
pub(super) struct Numbered<'a> {
    pub column: usize,
    pub numbers: Vec<u32>,
    pub texts: Vec<&'a str>,
}

impl<'a> Numbered<'a> {
    pub(super) fn new(layout: &'a Layout, column: usize, rows: &[usize]) -> Self {
        let mut known = HashMap::new();
        let mut texts = Vec::new();
        let number = |&row: &usize| {
            let text = layout.grid().cell(row, layout.headers[column].column);
            *known.entry(text).or_insert_with(|| {
                texts.push(text);
                texts.len() as u32 - 1
            })
        };
        let numbers = rows.iter().map(number).collect();
        Self { column, numbers, texts }
    }

    /// Its text in one of the sampled rows.
    pub(super) fn text(&self, row: usize) -> &'a str {
        self.texts[self.numbers[row] as usize]
    }

    /// The share of its different texts that pass a test.
    pub(super) fn having(&self, test: impl Fn(&str) -> bool) -> f64 {
        share(spread(self.texts.len(), 60).map(|index| self.texts[index]).filter(|text| is_filled(text)), test)
    }

    /// The share of its cells that are not empty.
    pub(super) fn filled(&self) -> f64 {
        share(self.numbers.iter().map(|&number| self.texts[number as usize]), |text| !text.is_empty())
    }

    pub(super) fn recurs(&self) -> bool {
        self.texts.len() > 1 && self.texts.len() * 3 <= self.numbers.len() * 2 + 1
    }

    /// The number of different pairs of its values with another column's.
    pub(super) fn pairs(&self, other: &Self) -> usize {
        let pairs = self.numbers.iter().zip(&other.numbers);
        let room = self.texts.len().saturating_mul(other.texts.len());
        if room > 32 * self.numbers.len() {
            return pairs.collect::<HashSet<_>>().len();
        }
        let mut is_seen = vec![false; room];
        pairs
            .filter(|&(&a, &b)| !std::mem::replace(&mut is_seen[a as usize * other.texts.len() + b as usize], true))
            .count()
    }

    /// The number of different triples of its values with those of two other columns.
    pub(super) fn triples(&self, [second, third]: [&Numbered<'_>; 2]) -> usize {
        let triple = |row: usize| [self.numbers[row], second.numbers[row], third.numbers[row]];
        (0..self.numbers.len()).map(triple).collect::<HashSet<_>>().len()
    }

    /// Whether nearly each of its values always has the same value of `other` beside it, or none.
    pub(super) fn determines(&self, other: &Self) -> bool {
        let mut firsts = vec![None; self.texts.len()];
        let mut exceptions = HashSet::new();
        for (&own, &beside) in self.numbers.iter().zip(&other.numbers) {
            if !other.texts[beside as usize].is_empty() && *firsts[own as usize].get_or_insert(beside) != beside {
                exceptions.insert([own, beside]);
                if exceptions.len() > firsts.len() / 10 {
                    return false;
                }
            }
        }
        let values = firsts.iter().flatten().count();
        self.texts.len() < self.numbers.len() && exceptions.len() <= values / 10 && other.filled() > 0.2
    }
}

/// Rows from all over the table. Steps of the golden ratio cannot fall in with the period of a sorted table.
pub(super) fn scattered(layout: &Layout, count: usize) -> Vec<usize> {
    let all = layout.body.len();
    if count >= all {
        return layout.body.clone().collect();
    }
    let fraction = |index: u64| index.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
    let mut rows: Vec<usize> =
        (0..count as u64).map(|index| layout.body.start + ((fraction(index) * all as u64) >> 32) as usize).collect();
    rows.sort_unstable();
    rows.dedup();
    rows
}
