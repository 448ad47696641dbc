//! Which lines of numbers are measured, and which are ids, years, ages, totals or the like.
//!
//! A line is held against the others, wherever it stands. Its name counts unless its numbers contradict it: a column
//! of shares under `no` or `year` is an item. A line that nothing explains and that is far out of scale is a toss-up.
//! So is one whose name can be read in two ways, and a line that has the range of ages among percentages, if it is the
//! first, the last or the only one without decimals.

use super::sample::{Sample, are_formants};
use crate::input::{
    cells::has_digit,
    headers::{HeaderMeaning, meaning},
    infer::{draft::Draft, signs::LineContent},
    quantities::{Quantity, is_beyond_formants, is_everyday_word, may_name_variable},
    roles::Role,
};

/// A line is out of scale if its median is this many times the greatest of the usual lines.
const OUT_OF_SCALE: f64 = 3.0;
/// At most this many lines can be the exception.
const MOST_EXCEPTIONS: usize = 4;
/// So many lines may be those of a list of words.
const MANY_LINES: usize = 20;
/// Fewer lines do not show what the usual numbers are.
const LEAST_USUAL: usize = 3;
/// Speakers are seldom younger.
const LEAST_AGE: f64 = 15.0;

/// Gives each of these columns of numbers the role of values, or else the role `otherwise`.
pub(super) fn choose_values(draft: &mut Draft, samples: &[Sample<'_>], columns: &[usize], otherwise: Role) {
    let lines: Vec<&Sample<'_>> = columns.iter().map(|&column| &samples[column]).collect();
    for (&column, content) in columns.iter().zip(classify(&lines, draft.layout.body.len())) {
        draft.set_role(column, if content == LineContent::Attribute { otherwise } else { Role::Form });
        if content == LineContent::TossUp {
            draft.ask_about_column(column);
        }
    }
}

/// What each of these lines of numbers holds. They have `length` cells each.
pub(super) fn classify(lines: &[&Sample<'_>], length: usize) -> Vec<LineContent> {
    let verdict = |is_measured: bool| if is_measured { LineContent::Forms } else { LineContent::Attribute };
    if are_formants(lines.iter().copied()) && !lines.iter().any(|line| is_beyond_formants(line.name)) {
        return lines.iter().map(|line| verdict(line.names_formant())).collect();
    }
    // Among the frequencies of many words, `time` and `year` are words.
    let is_word = |line: &Sample<'_>| lines.len() >= MANY_LINES && !line.is_whole() && is_everyday_word(line.name);
    let named: Vec<Option<Quantity>> =
        lines.iter().map(|line| quantity(line).filter(|_| !is_word(line) && !is_in_series(line, lines))).collect();
    // Where all lines are permutations, they are ranks.
    let are_ranks = lines.len() > 2 && 2 * lines.iter().filter(|line| line.is_counter(length)).count() > lines.len();
    let is_excluded = |line: usize| {
        matches!(named[line], Some(Quantity::Circumstance | Quantity::Derived))
            || !are_ranks && lines[line].is_counter(length) && named[line] != Some(Quantity::Value)
    };
    let mut open: Vec<usize> = (0..lines.len()).filter(|&line| !is_excluded(line)).collect();
    let is_secondary = |line: &usize| named[*line] == Some(Quantity::Secondary);
    if 3 * open.iter().filter(|line| is_secondary(line)).count() <= 2 * open.len() {
        open.retain(|line| !is_secondary(line));
    }
    let mut contents = vec![LineContent::Attribute; lines.len()];
    open.iter().for_each(|&line| contents[line] = LineContent::Forms);
    let has_shares = open.iter().any(|&line| lines[line].has_shares());
    let usual: Vec<&Sample<'_>> = open.iter().map(|&line| lines[line]).collect();
    for (line, sample) in lines.iter().enumerate() {
        let is_set_aside = contents[line] == LineContent::Attribute && !sample.is_counter(length);
        if is_set_aside && may_name_variable(sample.name) && is_on_scale(sample, &usual) {
            // A sample size is no share, but a standard error may look like one.
            let is_plain = is_secondary(&line) && sample.has_shares();
            contents[line] = if is_plain { LineContent::Forms } else { LineContent::TossUp };
        }
    }
    for at in places_for_ages(&usual) {
        let line = open[at];
        let others = [&usual[..at], &usual[at + 1..]].concat();
        if named[line].is_none() && may_be_ages(usual[at], &others) {
            contents[line] = LineContent::TossUp;
        }
    }
    for line in out_of_scale(lines, open) {
        // Among shares, a whole number beyond 1 cannot be one.
        let is_plain = has_shares && lines[line].is_whole() || are_years(lines[line]);
        contents[line] = if is_plain { LineContent::Attribute } else { LineContent::TossUp };
    }
    contents
}

/// What a line's name announces, unless its numbers say otherwise.
fn quantity(line: &Sample<'_>) -> Option<Quantity> {
    let by_meaning = match meaning(line.name).map(|own| own.0) {
        Some(HeaderMeaning::Form) => Some(Quantity::Value),
        Some(HeaderMeaning::Site | HeaderMeaning::Variety | HeaderMeaning::Item) => Some(Quantity::Circumstance),
        Some(HeaderMeaning::Latitude | HeaderMeaning::Longitude) if line.quantile(0.5).abs() > 1e4 => {
            Some(Quantity::Derived)
        }
        Some(own) if own.is_attribute() => Some(Quantity::Circumstance),
        _ => None,
    };
    let named = Quantity::named(line.name).or(by_meaning);
    let is_contradicted = match named {
        Some(Quantity::Circumstance) => line.has_shares(),
        // `N` may also be an answer, such as no.
        Some(Quantity::Secondary) => line.name.len() == 1 && line.has_shares(),
        _ => false,
    };
    named.filter(|_| !is_contradicted)
}

/// Whether a name such as `F0` differs only in its number from those of most lines.
fn is_in_series(line: &Sample<'_>, lines: &[&Sample<'_>]) -> bool {
    let is_digit = |letter: char| letter.is_ascii_digit();
    let stem = line.name.trim_end_matches(is_digit);
    let alike = lines.iter().filter(|other| other.name.trim_end_matches(is_digit) == stem).count();
    stem != line.name && alike > 5 && 2 * alike > lines.len()
}

/// Whether a line's median lies among the numbers of the usual lines.
fn is_on_scale(line: &Sample<'_>, usual: &[&Sample<'_>]) -> bool {
    let median = line.quantile(0.5);
    usual.len() >= LEAST_USUAL
        && usual.iter().any(|other| other.quantile(0.0) <= median)
        && usual.iter().any(|other| other.quantile(1.0) >= median)
}

/// Whether a line has whole numbers in the range of ages, among percentages that mostly have decimals or reach lower.
fn may_be_ages(line: &Sample<'_>, others: &[&Sample<'_>]) -> bool {
    let is_between = |line: &Sample<'_>, least: f64| line.quantile(0.0) >= least && line.quantile(1.0) <= 100.0;
    let are_ages = |line: &Sample<'_>| line.is_whole() && is_between(line, LEAST_AGE);
    let are_percentages = others.iter().all(|other| is_between(other, 0.0))
        && 2 * others.iter().filter(|other| other.quantile(1.0) > 50.0).count() >= others.len();
    let alike = others.iter().filter(|other| are_ages(other)).count();
    let is_numbered = has_digit(line.name);
    let is_telling = line.values.len() >= 6 && others.len() >= LEAST_USUAL;
    is_telling && !is_numbered && are_ages(line) && are_percentages && 3 * alike <= others.len()
}

/// The lines in which ages are looked for: the first, the last, and the only one of whole numbers.
fn places_for_ages(lines: &[&Sample<'_>]) -> Vec<usize> {
    let mut whole = (0..lines.len()).filter(|&line| lines[line].is_whole());
    let only_whole = whole.next().filter(|_| whole.next().is_none());
    // Steps of 5 are the percentages of a round number of tokens.
    let is_uneven = |&line: &usize| lines[line].values.iter().any(|value| value % 5.0 != 0.0);
    let later = only_whole.into_iter().chain(lines.len().checked_sub(1)).filter(is_uneven);
    (0..lines.len()).take(1).chain(later).collect()
}

fn are_years(line: &Sample<'_>) -> bool {
    line.is_whole() && line.lies_within(1800.0, 2100.0)
}

/// The few lines whose numbers are far larger than those of all others.
fn out_of_scale(lines: &[&Sample<'_>], mut open: Vec<usize>) -> Vec<usize> {
    let size = |line: usize, share: f64| lines[line].quantile(share).abs();
    open.sort_by(|&a, &b| size(a, 0.5).total_cmp(&size(b, 0.5)));
    let is_gap = |&usual: &usize| {
        let greatest = open[..usual].iter().map(|&line| size(line, 0.9).max(size(line, 0.1))).fold(0.0, f64::max);
        let is_enough = usual >= 3 || open[..usual].iter().all(|&line| lines[line].has_shares());
        is_enough && size(open[usual], 0.5) > OUT_OF_SCALE * greatest.max(0.5)
    };
    let fewest = open.len().div_ceil(2).max(open.len().saturating_sub(MOST_EXCEPTIONS)).max(1);
    (fewest..open.len()).find(is_gap).map_or(Vec::new(), |usual| open[usual..].to_vec())
}

/// The line, of three or more, that is the sum of the others in each of these rows.
pub(super) fn total(rows: &[Vec<f64>]) -> Option<usize> {
    let is_total = |&line: &usize| {
        rows.iter().all(|row| (row.iter().sum::<f64>() - 2.0 * row[line]).abs() <= 0.015 * row[line].abs())
    };
    // A row of zeros is the sum of anything.
    let mut telling = rows.iter().filter(|row| row.iter().any(|&value| value != 0.0));
    let first = telling.next().filter(|first| first.len() >= 3 && telling.nth(1).is_some())?;
    (0..first.len()).max_by(|&a, &b| first[a].total_cmp(&first[b]).then(a.cmp(&b))).filter(is_total)
}
