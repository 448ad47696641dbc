//! Finds a fieldworker's comment, such as `no idea`, in a cell among transcriptions in IPA.
//!
//! It is in ordinary letters, and resembles none of the item's other forms. So may a rare word of one syllable, but a
//! longer word nearly always needs an IPA letter.

use std::collections::BTreeMap;

use super::{Convention, MissingReason, Notation, entries, variants::VariantSplitter};
use crate::input::{Item, is_missing, missing::is_same_ignoring_case, skeleton::Skeleton, without_case_or_accents};

/// Shorter texts are too often real words.
const SHORTEST: usize = 4;
/// A text is held against at least and at most so many other forms.
const COMPARED_FORMS: [usize; 2] = [2, 400];
/// The search ends when it has found so many.
const MOST_COMMENTS: usize = 100;

/// Each text that may be a comment and that the user has not decided on, with its entries.
/// `plain` has the [`plain_entries`](super::plain_entries) of the items.
pub(crate) fn likely_comments<'a>(
    items: &[&'a Item],
    plain: &[(usize, u32)],
    conventions: &[Convention],
    splitter: &VariantSplitter,
) -> Vec<(&'a str, Vec<(usize, u32)>)> {
    let all: usize = items.iter().map(|item| item.entry_count() - 1).sum();
    if 2 * plain.len() >= all {
        return Vec::new();
    }
    let mut by_text = BTreeMap::<&str, Vec<(usize, u32)>>::new();
    for &(index, number) in plain {
        let entry = items[index].entry(number);
        let convention = conventions[usize::from(entry.source)];
        if convention.notation == Notation::Ipa
            && !entry.is_tokens
            && is_long_spelling(entry.text)
            && MissingReason::of(entry.text, convention).is_none()
            && !splitter.is_decided(entry.text)
        {
            by_text.entry(entry.text).or_default().push((index, number));
        }
    }
    // The user's answer holds for every item, so a text that is a form of another item is left alone.
    let is_comment = |(text, found): &(&str, Vec<(usize, u32)>)| {
        let unlike = found.iter().filter(|&&(index, _)| is_unlike_all_forms(text, items[index]));
        2 * unlike.count() > found.len()
    };
    by_text.into_iter().filter(is_comment).take(MOST_COMMENTS).collect()
}

/// Whether the text has two or more syllables, in letters that are not typical of IPA.
fn is_long_spelling(text: &str) -> bool {
    let is_ordinary = |symbol: char| {
        symbol.is_ascii_alphabetic()
            || " .?!'-".contains(symbol)
            || matches!(symbol, 'À'..='ÿ') && !"æçðøãõ".contains(symbol)
    };
    let syllables = || {
        let letters = without_case_or_accents(text);
        letters.split(|letter| !"aeiouy".contains(letter)).filter(|vowels| !vowels.is_empty()).count()
    };
    text.len() >= SHORTEST && text.chars().all(is_ordinary) && syllables() >= 2
}

fn is_unlike_all_forms(text: &str, item: &Item) -> bool {
    let [least, most] = COMPARED_FORMS;
    let skeleton = Skeleton::new(text);
    let forms = entries(item).flat_map(|entry| entry.text.split(['/', ',', ';', '\n'])).map(str::trim);
    let others = forms.filter(|form| !is_same_ignoring_case(text, form) && !is_missing(form));
    // A phrase has so many sounds that it may resemble a single word by chance.
    let resembles = |form: &str| match text.contains(' ') && !form.contains(' ') {
        true => Skeleton::new(form) == skeleton,
        false => Skeleton::new(form).resembles(&skeleton),
    };
    let mut compared = 0;
    let is_alike = others.take(most).inspect(|_| compared += 1).any(resembles);
    !is_alike && compared >= least
}
