//! What a single cell looks like.

use super::{
    artefacts::{is_date, is_number},
    missing::is_missing,
    names::excerpt,
    numbers::number,
};

/// Whether the cell says anything. `NA` is what R writes in a gap.
pub(crate) fn is_filled(text: &str) -> bool {
    !is_missing(text) && text != "NA"
}

/// Whether the text is a number, a date or a time.
pub(crate) fn is_numeric(text: &str) -> bool {
    // In X-SAMPA, `2:` is a long vowel.
    has_digit(text) && !text.ends_with(':') && (is_number(text) || is_date(text) || number(text).is_some())
}

/// Whether the text has a letter or mark that only phonetics uses.
pub(crate) fn has_ipa(text: &str) -> bool {
    text.contains(|letter| {
        matches!(letter, '\u{250}'..='\u{2b8}' | '\u{2c8}'..='\u{2e9}' | '\u{316}'..='\u{322}' | '\u{324}'..='\u{325}')
            || matches!(letter, '\u{329}'..='\u{330}' | '\u{361}' | 'ŋ' | '¹' | '²' | '³' | '⁴' | '⁵')
    })
}

/// Whether the text has what X-SAMPA and the RND code write for IPA, and ordinary spelling does not.
pub(crate) fn has_ascii_code(text: &str) -> bool {
    let is_code = |pair: &[u8]| pair[0].is_ascii_lowercase() && (pair[1].is_ascii_uppercase() || pair[1] == b':');
    text.contains(['@', '\\', '{', '}', '~', '`']) || text.as_bytes().windows(2).any(is_code)
}

/// Whether the text starts as a name does.
pub(crate) fn is_capitalised(text: &str) -> bool {
    text.starts_with(char::is_uppercase)
}

/// Whether the text has a digit.
pub(crate) fn has_digit(text: &str) -> bool {
    text.bytes().any(|byte| byte.is_ascii_digit())
}

/// What the names in a series such as `item1`, `item2` have in common.
pub(crate) fn without_digits(name: &str) -> String {
    name.replace(|letter: char| letter.is_ascii_digit(), "")
}

/// The words of a cell, in all its variants.
pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split([' ', '/', ',', ';']).filter(|word| !word.is_empty())
}

/// The first variant of a cell.
pub(crate) fn first_variant(text: &str) -> &str {
    text.split(['/', ',', ';']).map(str::trim).find(|variant| !variant.is_empty()).unwrap_or("")
}

/// The share of some texts that pass a test, or 0 of none.
pub(crate) fn share<'a>(texts: impl IntoIterator<Item = &'a str>, test: impl Fn(&str) -> bool) -> f64 {
    let mut passed = 0;
    let mut all = 0;
    for text in texts {
        passed += u32::from(test(text));
        all += 1;
    }
    f64::from(passed) / f64::from(all.max(1))
}

/// The first few different texts.
pub(crate) fn examples<'a>(texts: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut shown: Vec<String> = Vec::new();
    for text in texts.take(500).filter(|text| is_filled(text)).map(excerpt) {
        if shown.len() < 4 && !shown.contains(&text) {
            shown.push(text);
        }
    }
    shown
}

/// Whether the text looks like `Frisian` or `A`, as forms do not.
pub(crate) fn is_label(text: &str) -> bool {
    let first_word = text.split([' ', '-']).next().unwrap_or(text);
    is_capitalised(first_word) && first_word.chars().all(char::is_alphanumeric)
}

/// The resemblance of forms that have nothing to do with each other.
const UNRELATED: f64 = 0.25;

/// The mean Jaccard index of two texts' sets of characters, over all pairs within each line.
pub(crate) fn resemblance<'a>(lines: impl Iterator<Item = Vec<&'a str>>) -> f64 {
    let letters = |text: &&str| text.chars().fold(0_u128, |set, letter| set | 1 << (letter as u32 % 127));
    let mut sum = 0.0;
    let mut pairs = 0;
    for line in lines {
        let sets: Vec<u128> = line.iter().map(letters).collect();
        for (index, &a) in sets.iter().enumerate() {
            for &b in &sets[..index] {
                sum += f64::from((a & b).count_ones()) / f64::from((a | b).count_ones());
                pairs += 1;
            }
        }
    }
    if pairs == 0 { UNRELATED } else { sum / f64::from(pairs) }
}
