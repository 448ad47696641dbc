//! The rows or the columns of a table, and what a sample of each one's cells is like.

use hashbrown::HashSet;

use crate::input::{
    cells::{first_variant, has_ascii_code, has_digit, has_ipa, is_capitalised, is_filled, is_numeric, share, words},
    headers::{HeaderMeaning, meaning},
    layout::spread,
    missing::is_same_ignoring_case,
    skeleton::Skeleton,
};

/// The cells of a line that are looked at for signs.
pub(crate) const SAMPLE: usize = 24;
/// A line in which those have no phonetic symbol is searched this far for one.
pub(crate) const DEEP_SAMPLE: usize = 400;
/// The different values of a line that are compared with each other.
const COMPARED_VALUES: usize = 8;

/// The symbols by which a table's forms can be told from ordinary text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Symbols {
    /// There are none.
    #[default]
    Plain,
    /// X-SAMPA or the RND code.
    AsciiCode,
    /// IPA.
    Ipa,
}

impl Symbols {
    /// The symbols that a fair part of these cells have.
    pub(crate) fn of<'a>(cells: impl Iterator<Item = &'a str> + Clone) -> Self {
        let texts = cells.filter(|text| is_filled(text) && !is_numeric(text));
        if share(texts.clone(), has_ipa) >= 0.08 {
            Self::Ipa
        } else if share(texts, has_ascii_code) >= 0.2 {
            Self::AsciiCode
        } else {
            Self::Plain
        }
    }

    /// Whether the text has such a symbol.
    pub(crate) fn are_in(self, text: &str) -> bool {
        has_ipa(text) || self == Self::AsciiCode && has_ascii_code(text)
    }
}

/// The rows or the columns of a table.
pub(crate) struct Lines<'a> {
    /// Each line's header or name.
    pub names: Vec<&'a str>,
    /// The number of cells in each line.
    pub length: usize,
    /// The text at a line and a position.
    pub cell: Box<dyn Fn(usize, usize) -> &'a str + 'a>,
}

impl<'a> Lines<'a> {
    /// At most `most` filled cells of a line, from all over it.
    pub(crate) fn sample(&self, line: usize, most: usize) -> impl Iterator<Item = &'a str> + Clone {
        spread(self.length, most).map(move |position| (self.cell)(line, position)).filter(|text| is_filled(text))
    }

    /// Whether a line has numbers, dates or times.
    pub(crate) fn is_numeric(&self, line: usize) -> bool {
        share(self.sample(line, SAMPLE), is_numeric) > 0.7
    }

    /// The different values among a line's sampled cells, and the number of those cells.
    fn values(&self, line: usize, most: usize) -> (Vec<&'a str>, usize) {
        let cells: Vec<&str> = self.sample(line, most).collect();
        let mut seen = HashSet::new();
        (cells.iter().copied().filter(|text| seen.insert(*text)).collect(), cells.len())
    }

    /// Whether enough of a line's different words have phonetic symbols to make it a line of forms.
    pub(crate) fn is_phonetic(&self, line: usize, symbols: Symbols) -> bool {
        if symbols == Symbols::Plain {
            return false;
        }
        let is_remarks = || meaning(self.names[line]).is_some_and(|own| own.0 == HeaderMeaning::Remarks);
        let is_one_form = |text: &&str| symbols.are_in(text) && !first_variant(text).contains(' ');
        // Nearly every line of an atlas passes here, after a few cells.
        if self.sample(line, SAMPLE).take(8).filter(is_one_form).nth(1).is_some() && !is_remarks() {
            return true;
        }
        let share_in =
            |cells| share(self.values(line, cells).0.into_iter().flat_map(words), |word| symbols.are_in(word));
        // And nearly every line of sentences passes on the smaller sample.
        share_in(SAMPLE) >= 0.7 || share_in(DEEP_SAMPLE) >= if is_remarks() { 0.6 } else { 0.2 }
    }

    /// What a line's sampled cells are like.
    pub(crate) fn profile(&self, line: usize) -> Profile<'a> {
        let (mut values, mut cells) = self.values(line, SAMPLE);
        if cells < SAMPLE / 4 && self.length > SAMPLE {
            (values, cells) = self.values(line, DEEP_SAMPLE);
            values.truncate(SAMPLE);
        }
        let skeletons = values.iter().take(COMPARED_VALUES).map(|text| Skeleton::new(text)).collect();
        Profile { name: self.names[line], values, cells, skeletons }
    }
}

/// A summary of one line.
pub(crate) struct Profile<'a> {
    /// Its header or name.
    pub name: &'a str,
    /// The different values.
    pub values: Vec<&'a str>,
    /// The number of cells that they were found in.
    pub cells: usize,
    /// Of the first few values.
    pub skeletons: Vec<Skeleton>,
}

impl Profile<'_> {
    /// Whether the different values resemble each other, as the forms of one item do. Unknown of a single value.
    pub(crate) fn is_coherent(&self) -> Option<bool> {
        (self.skeletons.len() > 1).then(|| self.coherence() >= 0.2)
    }

    /// The share of the pairs of different values that resemble each other.
    fn coherence(&self) -> f64 {
        let count = self.skeletons.len();
        let pairs = (0..count).flat_map(|a| (0..a).map(move |b| (a, b)));
        let alike = pairs.clone().filter(|&(a, b)| self.skeletons[a].resembles(&self.skeletons[b]));
        alike.count() as f64 / pairs.count().max(1) as f64
    }

    /// Whether a value resembles the line's name, as `kni` does `knee`.
    pub(crate) fn resembles_name(&self) -> bool {
        self.likeness_to_name() > 0.0
    }

    /// The share of the values that do. With more words, as `Speaker 3` under `speaker`, none does.
    pub(crate) fn likeness_to_name(&self) -> f64 {
        let name = Skeleton::new(self.name.split('(').next().unwrap_or_default());
        let is_longer = |text: &str| first_variant(text).split(' ').count() > self.name.split(' ').count();
        let values = self.values.iter().zip(&self.skeletons);
        let alike = values.filter(|(text, skeleton)| {
            (name.length() > 1 || text.chars().next() == self.name.chars().next())
                && skeleton.resembles(&name)
                && !is_longer(text)
        });
        alike.count() as f64 / self.skeletons.len().max(1) as f64
    }

    /// Whether it could only be the forms of one item: they resemble each other or its name.
    pub(crate) fn is_like_forms(&self) -> bool {
        let is_text = !self.most_values(is_numeric) && !self.has_attribute_header();
        let are_names = self.most_values(|text| is_capitalised(text) && has_digit(text));
        is_text && !are_names && (self.is_coherent() == Some(true) || self.resembles_name())
    }

    /// Whether its name lists its different values, as `m/f` does.
    pub(crate) fn is_named_after_values(&self) -> bool {
        let parts = || self.name.split(|letter: char| !letter.is_alphanumeric());
        let is_listed = |text: &&&str| parts().any(|part| is_same_ignoring_case(part, text));
        self.has_few_values() && self.values.iter().filter(is_listed).count() >= 2 && !self.is_clearly_coherent()
    }

    /// Whether its header is one such as `sex` or `gloss`.
    pub(crate) fn has_attribute_header(&self) -> bool {
        meaning(self.name).is_some_and(|own| own.0.is_attribute())
    }

    /// Whether the values resemble each other more than short words do by chance, as `homme` and `femme` do.
    pub(crate) fn is_clearly_coherent(&self) -> bool {
        match self.values[..] {
            [a, b] => {
                self.skeletons[0] == self.skeletons[1] || strsim::levenshtein(a, b) == 1 && self.coherence() > 0.0
            }
            _ => self.coherence() > 0.35,
        }
    }

    /// Whether a few values fill many cells.
    pub(crate) fn has_few_values(&self) -> bool {
        self.values.len() <= 4 && self.values.len() * 3 <= self.cells * 2
    }

    /// Whether at least half of the values pass a test.
    pub(crate) fn most_values(&self, test: impl Fn(&str) -> bool) -> bool {
        share(self.values.iter().copied(), test) >= 0.5
    }

    /// Each letter that the line uses, with a doubled one as a letter of its own.
    pub(crate) fn letters(&self) -> HashSet<[char; 2]> {
        self.values.iter().flat_map(|text| letters(text)).collect()
    }
}

/// The letters of a text, with a doubled one as a letter of its own.
pub(crate) fn letters(text: &str) -> impl Iterator<Item = [char; 2]> {
    let previous = ['\0'].into_iter().chain(text.chars());
    let pairs = previous.zip(text.chars()).filter(|pair| !matches!(pair.1, ' ' | '/' | ','));
    pairs.map(|(previous, letter)| [letter, if previous == letter { letter } else { '\0' }])
}
