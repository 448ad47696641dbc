//! Finds a text that could be a word, but recurs across unrelated items as a mark for "no answer" does.
//!
//! A word that several items share, such as an article, resembles the other answers to those items. A mark does not.
//! That holds in any language; the well-known marks only need less evidence.

use foldhash::HashMap;

use super::{Convention, MissingReason, entries, sentences::resemblance, variants::VariantSplitter};
use crate::input::{Item, missing::has_ipa_letter};

/// Usual marks that are also a possible word, or two one-letter variants.
const USUAL_MARKS: [&str; 23] = [
    "na", "nan", "nil", "none", "missing", "x", "xx", "xxx", "nd", "nr", "nb", "nv", "ka", "nn", "n/b", "n/d", "n/r",
    "n/c", "n/v", "s/d", "s/o", "k/a", "geen",
];
/// Shorter texts, unless usual, are too often real words.
const SHORTEST_UNUSUAL: usize = 4;
/// Data in which more unusual texts recur has a small vocabulary, as categories have.
const MOST_UNUSUAL: usize = 2;

/// A text that may mean "no answer".
#[derive(Debug, PartialEq)]
pub(crate) struct RecurringMark {
    /// As it is first written.
    pub text: String,
    /// The items whose other answers it does not resemble, as indices into those given.
    pub items: Vec<usize>,
}

/// The doubtful text that recurs most, of those that the user has not decided on. `plain` has the [`plain_entries`].
pub(crate) fn recurring_mark(
    items: &[&Item],
    plain: &[(usize, u32)],
    conventions: &[Convention],
    splitter: &VariantSplitter,
) -> Option<RecurringMark> {
    let mut occurrences = HashMap::<&str, Vec<usize>>::default();
    for (text, index, source) in frequent_candidates(items, plain) {
        if MissingReason::of(text, conventions[usize::from(source)]).is_none() {
            let seen_in = occurrences.entry(usual_spelling(text).unwrap_or(text)).or_default();
            seen_in.extend((seen_in.last() != Some(&index)).then_some(index));
        }
    }
    let mut marks: Vec<RecurringMark> = occurrences
        .into_iter()
        .filter(|(text, seen_in)| is_often(text, seen_in.len(), items.len()))
        .filter_map(|(text, seen_in)| {
            let foreign: Vec<usize> = seen_in.iter().copied().filter(|&index| is_foreign(text, items[index])).collect();
            let is_telling = foreign.len() > 1 || foreign.iter().any(|&index| has_long_answers(items[index]));
            let recurs = is_telling && is_often(text, foreign.len(), items.len()) && 2 * foreign.len() > seen_in.len();
            recurs.then(|| RecurringMark { text: as_written(text, items[foreign[0]]), items: foreign })
        })
        .collect();
    if marks.iter().filter(|mark| !is_usual(&mark.text)).count() > MOST_UNUSUAL {
        marks.retain(|mark| is_usual(&mark.text));
    }
    marks.retain(|mark| !splitter.is_decided(&mark.text));
    marks.into_iter().max_by(|a, b| a.items.len().cmp(&b.items.len()).then_with(|| b.text.cmp(&a.text)))
}

/// The entries without an IPA letter, each as an index into `items` and its number, in that order.
pub(crate) fn plain_entries(items: &[&Item]) -> Vec<(usize, u32)> {
    let mut plain = Vec::new();
    for (index, item) in items.iter().enumerate() {
        let numbers = (1..item.entry_count() as u32).filter(|&number| !has_ipa_letter(item.entry(number).text));
        plain.extend(numbers.map(|number| (index, number)));
    }
    plain
}

/// The entries that may be marks and occur often enough, each with its item and source, in the order of the items.
fn frequent_candidates<'a>(items: &[&'a Item], plain: &[(usize, u32)]) -> Vec<(&'a str, usize, u16)> {
    let mut candidates = Vec::new();
    let mut counts = HashMap::<&str, usize>::default();
    for &(index, number) in plain {
        let entry = items[index].entry(number);
        candidates.push((entry.text, index, entry.source));
        if entry.text.len() >= SHORTEST_UNUSUAL {
            *counts.entry(entry.text).or_default() += 1;
        }
    }
    let is_in_words = |symbol: char| symbol.is_alphabetic() || matches!(symbol, ' ' | '.');
    candidates.retain(|&(text, ..)| {
        let is_frequent = text.len() >= SHORTEST_UNUSUAL && counts[text] >= 3;
        is_usual(text) || is_frequent && text.chars().all(is_in_words)
    });
    candidates
}

fn usual_spelling(text: &str) -> Option<&'static str> {
    USUAL_MARKS.iter().copied().find(|mark| mark.eq_ignore_ascii_case(text))
}

fn is_usual(text: &str) -> bool {
    usual_spelling(text).is_some()
}

/// Whether the text is `x` or several. Without a vowel it is seldom a word.
fn is_cross(text: &str) -> bool {
    text.bytes().all(|byte| byte.eq_ignore_ascii_case(&b'x'))
}

/// Whether so many of all items are more than chance gives a real word.
fn is_often(text: &str, count: usize, all: usize) -> bool {
    let fewest = match is_usual(text) {
        true if is_cross(text) => (1 + all / 30).min(5),
        true => (2 + all / 30).min(5),
        false => all.div_ceil(20).max(3),
    };
    count >= fewest
}

/// Whether the text is unlike most other answers to the item. With a single other answer, it is the other of two choices.
fn is_foreign(text: &str, item: &Item) -> bool {
    let is_other = |other: &&str| !other.eq_ignore_ascii_case(text) && !crate::input::is_missing(other);
    let others: Vec<&str> = entries(item).map(|entry| entry.text).filter(is_other).collect();
    let lower_case = text.to_lowercase();
    let alike = others.iter().filter(|other| resemblance(&lower_case, &other.to_lowercase()) >= 0.5).count();
    let fewest_others = if is_usual(text) { 1 } else { 2 };
    others.len() >= fewest_others && 10 * alike < others.len()
}

/// Whether several answers to the item are words of some length. Among single sounds, `x` is one more.
fn has_long_answers(item: &Item) -> bool {
    entries(item).filter(|entry| entry.text.chars().count() >= 3).count() >= 3
}

fn as_written(text: &str, item: &Item) -> String {
    let spellings = entries(item).map(|entry| entry.text).filter(|own| own.eq_ignore_ascii_case(text));
    spellings.min().unwrap_or(text).into()
}
