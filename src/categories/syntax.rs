//! From the text of a cell to its answers.

use super::evidence::{self, SeparatorEvidence};
use crate::{
    input::{
        AnswerSeparator, Atlas, CellCounts, Reading,
        counts::{counted, surely_counted},
        is_missing,
        missing::{is_dash, is_same_ignoring_case},
    },
    phonetics::Segmentation,
};

/// How a data set writes several answers, counts and gaps.
#[derive(Clone, Debug, Default)]
pub(crate) struct CellSyntax {
    /// Those besides a line break and ` / `.
    pub separators: Vec<AnswerSeparator>,
    /// Signs that were left in the labels, but may separate answers.
    pub doubtful_separators: Vec<AnswerSeparator>,
    /// Whether a number beside a label is its count.
    pub has_counts: bool,
    /// Whether a point or comma in a count stands between thousands.
    has_thousands: bool,
    /// Whether some cell has `+`, beside which `-` is an answer.
    has_plus: bool,
    missing_marks: Vec<String>,
    real_words: Vec<String>,
}

/// The parts of a text, without the spaces around them. A line break and ` / ` always separate.
pub(super) fn pieces<'a>(text: &'a str, separators: &[AnswerSeparator]) -> Vec<&'a str> {
    let mut parts = Vec::new();
    for_each_piece(text, separators, &mut |part| parts.push(part));
    parts
}

fn for_each_piece<'a>(text: &'a str, separators: &[AnswerSeparator], visit: &mut impl FnMut(&'a str)) {
    if separators.contains(&AnswerSeparator::None) {
        return visit(text);
    }
    let bytes = text.as_bytes();
    let is_spaced = |at: usize| at > 0 && bytes[at - 1] == b' ' && bytes.get(at + 1) == Some(&b' ');
    let ends = (0..bytes.len()).filter(|&at| bytes[at] == b'/' && is_spaced(at) || matches!(bytes[at], b'\n' | b'\r'));
    let mut start = 0;
    for end in ends.chain([bytes.len()]) {
        split_further(text[start..end].trim(), separators, visit);
        start = end + 1;
    }
}

/// A mark such as `n/a` stays whole.
fn split_further<'a>(text: &'a str, separators: &[AnswerSeparator], visit: &mut impl FnMut(&'a str)) {
    let has_sign = text.bytes().any(|byte| matches!(byte, b'/' | b'~' | b'|' | b';' | b','));
    let last = separators.iter().rposition(|separator| has_sign && text.contains(separator.sign()));
    match last.filter(|_| !is_missing(text)) {
        None if text.is_empty() => {}
        None => visit(text),
        Some(last) => {
            for part in text.split(separators[last].sign()) {
                split_further(part.trim(), &separators[..last], visit);
            }
        }
    }
}

impl CellSyntax {
    /// As the user says, or else as the cells show.
    pub(crate) fn new(atlas: &Atlas, reading: &Reading, marks: &Segmentation) -> Self {
        let mut syntax =
            Self { missing_marks: marks.missing_mark.clone(), real_words: marks.real_word.clone(), ..Self::default() };
        match reading.answer_separator {
            Some(separator) => syntax.separators.push(separator),
            None => syntax.judge_separators(atlas),
        }
        let by_cells = || evidence::has_counts(atlas, &syntax.separators);
        syntax.has_counts = reading.cell_counts.map_or_else(by_cells, |counts| counts == CellCounts::Yes);
        syntax.has_thousands = syntax.has_counts && evidence::has_thousands(atlas, &syntax.separators);
        let is_plus =
            |text: &str| pieces(text, &syntax.separators).into_iter().any(|part| evidence::without_count(part) == "+");
        let with_plus = atlas.items.iter().filter(|item| item.joined_text().contains('+'));
        syntax.has_plus = with_plus.flat_map(evidence::entries).any(is_plus);
        syntax
    }

    fn judge_separators(&mut self, atlas: &Atlas) {
        for (separator, evidence) in SeparatorEvidence::of(atlas) {
            if evidence.separates(separator) {
                self.separators.push(separator);
            } else if evidence.is_doubtful() {
                self.doubtful_separators.push(separator);
            }
        }
    }

    /// Calls `visit` with each label of a cell and its count, or with `None` for a mark that says "no answer".
    pub(crate) fn split<'a>(&self, text: &'a str, mut visit: impl FnMut(&'a str, Option<f64>)) {
        for_each_piece(text, &self.separators, &mut |part| {
            let has_digit = part.bytes().any(|byte| byte.is_ascii_digit());
            let read = if self.has_counts { counted } else { surely_counted };
            let (label, count) = has_digit.then(|| read(part)).flatten().unwrap_or((part, 1.0));
            // Tongval itself writes no signs between thousands.
            let is_in_thousands =
                self.has_thousands && evidence::sign_in_count(part, label).is_some() && surely_counted(part).is_none();
            let count = if is_in_thousands { (1000.0 * count).round() } else { count };
            let is_minus = self.has_plus && label.parse().is_ok_and(is_dash);
            let label = if is_minus { "-" } else { label };
            visit(label, (!self.is_gap(label)).then_some(count));
        });
    }

    /// Whether a cell has any answer.
    pub(crate) fn has_answer(&self, text: &str) -> bool {
        let mut has_answer = false;
        self.split(text, |_, count| has_answer |= count.is_some_and(|count| count > 0.0));
        has_answer
    }

    /// Whether a mark for no answer could as well be an answer, as `*` and `null` can. A dash and `?` are too usual to tell.
    pub(crate) fn is_doubtful_gap(&self, mark: &str) -> bool {
        let is_usual = mark.chars().all(|sign| is_dash(sign) || sign == '?') || mark == "NA";
        !is_usual && !self.missing_marks.iter().any(|own| is_same_ignoring_case(own, mark))
    }

    fn is_gap(&self, label: &str) -> bool {
        let is_among = |marks: &[String]| marks.iter().any(|mark| is_same_ignoring_case(mark, label));
        let is_minus = || self.has_plus && label.trim_matches(['(', ')']).chars().all(is_dash);
        is_among(&self.missing_marks)
            || (label == "NA" || is_missing(label)) && !is_minus() && !is_among(&self.real_words)
    }
}
