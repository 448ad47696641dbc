//! Warping beside Levenshtein: the two tables of the same two words, in which each letter is a moment of sound.
//!
//! With the costs of 1996 the two differ in one rule. A step down or to the right costs Levenshtein 1 whatever the
//! letters, and warping only the difference of the two letters that then meet.

use serde::{Deserialize, Serialize};

use super::{synthesis::spoken, warping_text as text};
use crate::{
    Analysis, Language, Result,
    analysis::{
        Query,
        playback::NamedWarping,
        recordings::{WarpedPair, WarpedWord},
    },
    distance::{Length, Uniform, WordPair, text::cost},
    error::NotComputable,
    language::decimal,
    phonetics::{Segment, SegmentId},
    sound::{Clip, mfcc_frames, warp, warp_costs},
};

/// A longer word's table cannot be followed by eye.
const MOST_LETTERS: usize = 12;

/// Asks for the two tables of the lesson's words.
#[derive(Serialize, Deserialize)]
pub struct CompareLetters;

/// The same words under Levenshtein and under warping.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LetterComparison {
    /// The letters down the side, and those along the top.
    pub letters: [Vec<String>; 2],
    /// Levenshtein's, then that of warping.
    pub tables: [LetterTable; 2],
}

/// A table with a first row and column for the empty word.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LetterTable {
    /// By row and column.
    pub cells: Vec<Vec<LetterCell>>,
    /// The division that gives the distance.
    pub result: String,
}

/// One cell, in words.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LetterCell {
    /// The least total cost.
    pub value: String,
    /// Whether the cheapest path that is shown goes through it.
    pub is_on_path: bool,
    /// For an inner cell, the sums from above, from the diagonal and from the left, and whether each is the least.
    pub sums: Vec<(String, bool)>,
}

impl Analysis {
    fn lesson_letters(&self) -> Result<[Vec<char>; 2]> {
        let lesson = &self.document.lesson;
        let letters = |word: &String| word.to_lowercase().chars().filter(|letter| letter.is_alphabetic()).collect();
        let words: [Vec<char>; 2] = [&lesson.first_sounds, &lesson.second_sounds].map(letters);
        let fits = |word: &Vec<char>| (1..=MOST_LETTERS).contains(&word.len());
        if words.iter().all(fits) { Ok(words) } else { Err(NotComputable(text::word_length).into()) }
    }

    fn lesson_samples(&self, side: usize) -> Result<Vec<f32>> {
        spoken(&self.lesson_letters()?[side]).ok_or_else(|| NotComputable(text::unknown_sound).into())
    }

    /// The lesson's words in a simulated voice, compared by the textbook method.
    pub(crate) fn lesson_warping(&self) -> Result<NamedWarping> {
        let names = self.lesson_letters()?.map(String::from_iter);
        let word = |side: usize| -> Result<WarpedWord> {
            let samples = self.lesson_samples(side)?;
            Ok(WarpedWord { name: names[side].clone(), start: 0, frames: mfcc_frames(&samples), samples })
        };
        let words = [word(0)?, word(1)?];
        let warping = warp(&words[0].frames, &words[1].frames);
        Ok(NamedWarping { names, subject: text::simulated_voice(self.language()), pair: WarpedPair { words, warping } })
    }
}

/// One of the lesson's two words, to be heard.
#[derive(Serialize, Deserialize)]
pub(crate) struct LessonSound(pub usize);

impl Query for LessonSound {
    type Answer = Clip;

    async fn answer(self, analysis: &Analysis) -> Result<Clip> {
        Ok(Clip::of(&analysis.lesson_samples(self.0)?))
    }
}

impl Query for CompareLetters {
    type Answer = LetterComparison;

    async fn answer(self, analysis: &Analysis) -> Result<LetterComparison> {
        let language = analysis.language();
        let [a, b] = analysis.lesson_letters()?;
        let difference = |i: usize, j: usize| f64::from(u8::from(a[i] != b[j]));

        let all = [&a[..], &b[..]].concat();
        let id = |letter: &char| all.iter().position(|other| other == letter).unwrap_or_default() as SegmentId;
        let [first, second] = [&a, &b].map(|word| word.iter().map(id).collect::<Vec<_>>());
        let phones: Vec<Segment> = all.iter().map(|&letter| Segment::new(letter)).collect();
        let edited = WordPair::new(&first, &second, &phones, &Uniform::PLAIN, Length::Sum);
        let edit_steps = |i, j| [1.0, 2.0 * difference(i, j), 1.0];

        let warped = warp_costs(a.len(), b.len(), difference);
        // Every moment must meet another, so no path runs along the edges.
        let mut totals = vec![vec![f64::INFINITY; b.len() + 1]; a.len() + 1];
        totals[0][0] = 0.0;
        for (row, inner) in totals[1..].iter_mut().zip(warped.totals.chunks(b.len())) {
            row[1..].copy_from_slice(inner);
        }
        let path: Vec<_> =
            [[0, 0]].into_iter().chain(warped.path.iter().map(|step| [step.a + 1, step.b + 1])).collect();
        let warp_steps = |i, j| [1.0, 2.0, 1.0].map(|weight| weight * difference(i, j));

        Ok(LetterComparison {
            letters: [&a, &b].map(|word| word.iter().map(char::to_string).collect()),
            tables: [
                worded(language, &edited.alignment.table, &edited.alignment.path(), &edit_steps),
                worded(language, &totals, &path, &warp_steps),
            ],
        })
    }
}

/// `steps` gives, for two letters, the costs of coming from above, from the diagonal and from the left.
fn worded(
    language: Language,
    totals: &[Vec<f64>],
    path: &[[usize; 2]],
    steps: &dyn Fn(usize, usize) -> [f64; 3],
) -> LetterTable {
    let number = |value: f64| if value.is_finite() { cost(language, value) } else { "∞".into() };
    let sums = |i: usize, j: usize| {
        let before = [totals[i - 1][j], totals[i - 1][j - 1], totals[i][j - 1]];
        let sum = |(before, added): (f64, f64)| {
            let total = before + added;
            (format!("{} + {} = {}", number(before), number(added), number(total)), total == totals[i][j])
        };
        before.into_iter().zip(steps(i - 1, j - 1)).map(sum).collect()
    };
    let cell = |i: usize, j: usize| LetterCell {
        value: number(totals[i][j]),
        is_on_path: path.contains(&[i, j]),
        sums: if i > 0 && j > 0 { sums(i, j) } else { Vec::new() },
    };
    let rows = totals.len() - 1;
    let columns = totals[0].len() - 1;
    let total = totals[rows][columns];
    let distance = decimal(language, total / (rows + columns) as f64, 2);
    LetterTable {
        cells: (0..=rows).map(|i| (0..=columns).map(|j| cell(i, j)).collect()).collect(),
        result: format!("{} / ({rows} + {columns}) = {distance}", number(total)),
    }
}
