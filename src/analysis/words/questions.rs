//! What only the user can decide about the forms. Each question stops the analysis, and its remedies are the answers.

use crate::{
    error::{Cause, Remedy, remedy},
    language::{Language, few_of},
    phonetics::{Notation, Segmentation, text},
};

/// A file's forms fit several notations equally well, and mean something else in each.
#[derive(Debug)]
pub struct NotationTie {
    /// The name of the file or sheet.
    pub file: String,
    /// A form that the notations read differently.
    pub example: String,
    /// The example in IPA, by each notation.
    pub readings: Vec<(Notation, String)>,
}

impl Cause for NotationTie {
    fn message(&self, language: Language) -> String {
        let readings = self.readings.iter();
        let readings =
            readings.map(|(notation, ipa)| text::reading_of(language, ipa, &text::notation(language, *notation)));
        text::notation_tie(language, &self.file, &self.example, &readings.collect::<Vec<_>>().join(", "))
    }

    fn remedies(&self, language: Language) -> Vec<Remedy> {
        let notations = self.readings.iter().map(|reading| reading.0).chain([Notation::Text]);
        notations.map(|notation| read_as(language, notation)).collect()
    }
}

/// A file has question marks and no IPA letters: they are glottal stops, or the letters were lost in saving it.
#[derive(Debug)]
pub struct QuestionMarks {
    /// The name of the file or sheet.
    pub file: String,
    /// A form with a question mark.
    pub example: String,
}

impl Cause for QuestionMarks {
    fn message(&self, language: Language) -> String {
        text::question_marks(language, &self.file, &self.example)
    }

    fn remedies(&self, language: Language) -> Vec<Remedy> {
        vec![read_as(language, Notation::Xsampa), read_as(language, Notation::Text)]
    }
}

/// A text such as `na` recurs across unrelated items: it is a word, or it means "no answer".
#[derive(Debug)]
pub struct MarkOrWord {
    /// As it is written.
    pub text: String,
    /// The names of the items whose other answers it does not resemble.
    pub items: Vec<String>,
}

impl Cause for MarkOrWord {
    fn message(&self, language: Language) -> String {
        text::mark_or_word(language, &self.text, &few_of(language, &self.items, 4))
    }

    fn remedies(&self, language: Language) -> Vec<Remedy> {
        mark_or_word(language, &self.text)
    }
}

/// The remedies that have a text count as no answer, or as a word.
pub(super) fn mark_or_word(language: Language, word: &str) -> Vec<Remedy> {
    let is_mark = remedy!(text::means_no_answer(language, word), Segmentation { missing_mark: vec![word.into()] });
    vec![is_mark, is_word(language, word)]
}

/// The remedy that has a text measured as a word.
pub(super) fn is_word(language: Language, word: &str) -> Remedy {
    remedy!(text::is_word(language, word), Segmentation { real_word: vec![word.into()] })
}

fn read_as(language: Language, notation: Notation) -> Remedy {
    remedy!(text::read_as(language, &text::notation(language, notation)), Segmentation { notation: Some(notation) })
}
