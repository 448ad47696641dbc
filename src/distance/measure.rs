//! The settings of the measure, and the rules that are in force under them.

use serde::Serialize;

use super::{Aggregation, CostModel, Method, Phones, Scale};

settings! {
    /// How distances are measured.
    pub struct Measure {
        /// How two words are compared
        method: Method = Method::Plain,
        /// An item that one of two sites lacks is skipped, or costs the insertion of the other's word
        missing: Missing = Missing::Skip,
        /// The variants of two cells are matched as cheaply as possible, or all pairs of them are averaged
        variants: Variants = Variants::Match,
        /// The length that a word's cost is divided by, if not the method's own
        length: Option<Length> = None,
        /// Compare only the vowels or only the consonants
        sounds: Sounds = Sounds::All,
        /// Count the marks for long, half-long and short sounds
        length_marks: bool = true,
        /// Count the other diacritics
        diacritics: bool = true,
        /// Count every letter and diacritic as a phone of its own, under the methods 1996 and 1997-2
        code_points: bool = false,
        /// With --code-points, also count stress marks and boundaries, and read no symbol as another, as Gabmap does
        as_typed: bool = false,
        /// Under vc and pmi, let i, j, u and w align with either class, and schwa with sonorants
        semivowels: bool = false,
        /// How pmi learns: with smoothing, and listing alignments that agree with an item's other forms, or by the book
        learning: Learning = Learning::Refined,
        /// What is done to numbers first; without it, none if all lie from 0 to 1, shares for tagged texts, else standard
        scale: Option<Scale> = None,
    }
}

choice! {
    /// What an item counts for when one of two sites lacks it.
    pub enum Missing {
        #[default]
        Skip = "skip",
        Insert = "insert",
    }
}

choice! {
    /// How two cells with several variants are compared.
    pub enum Variants {
        #[default]
        Match = "match",
        AllPairs = "all-pairs",
    }
}

choice! {
    /// What the cost of two words is divided by.
    pub enum Length {
        #[default]
        Longer = "longer",
        Mean = "mean",
        Sum = "sum",
        /// The columns of the longest cheapest alignment.
        Alignment = "alignment",
        None = "none",
    }
}

choice! {
    /// The classes of sound that are compared.
    pub enum Sounds {
        #[default]
        All = "all",
        Vowels = "vowels",
        Consonants = "consonants",
    }
}

choice! {
    /// How `pmi` learns its costs.
    pub enum Learning {
        #[default]
        Refined = "refined",
        Textbook = "textbook",
    }
}

/// All that decides the cost of two words. The fields that a method has no use for hold their defaults.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct CostRules {
    pub(super) phones: Phones,
    pub(super) cost_model: CostModel,
    pub(super) sounds: Sounds,
    pub(super) length_marks: bool,
    pub(super) diacritics: bool,
    pub(super) semivowels: bool,
    pub(super) learning: Learning,
}

impl Measure {
    /// The method's cost model with the settings that apply to it.
    pub(crate) fn cost_rules(&self) -> CostRules {
        let cost_model = self.cost_model();
        CostRules {
            phones: self.phones_in_force(),
            cost_model,
            sounds: self.sounds,
            length_marks: self.length_marks,
            diacritics: self.diacritics,
            semivowels: self.semivowels && cost_model.separates_classes(),
            learning: if cost_model == CostModel::Learned { self.learning } else { Learning::default() },
        }
    }

    /// Where the method's costs come from.
    pub(crate) fn cost_model(&self) -> CostModel {
        self.method.definition().cost_model
    }

    /// The units that are compared.
    pub(crate) fn phones_in_force(&self) -> Phones {
        let definition = self.method.definition();
        if self.code_points && definition.allows_code_points { Phones::CodePoints } else { definition.phones }
    }

    /// Whether forms are read as plain text, whatever their notation.
    pub(crate) fn reads_as_typed(&self) -> bool {
        self.as_typed && self.phones_in_force() == Phones::CodePoints
    }

    /// The length that is divided by. Whole words have none.
    pub(crate) fn length_in_force(&self) -> Length {
        self.length.filter(|_| self.cost_model().aligns()).unwrap_or(self.method.definition().length)
    }

    /// The rule for missing items. A cosine compares only words that exist, and a number has no empty counterpart.
    pub(crate) fn missing_in_force(&self) -> Missing {
        match self.method.definition().aggregation {
            Aggregation::Mean if self.cost_model() != CostModel::Difference => self.missing,
            _ => Missing::Skip,
        }
    }
}

impl Missing {
    /// Whether an item counts for two sites that have these cells.
    #[inline]
    pub fn counts(self, a: u32, b: u32) -> bool {
        if self == Self::Insert { a != 0 || b != 0 } else { a != 0 && b != 0 }
    }

    /// How many items count for two sites, each given by a bit for every item that it has.
    pub(super) fn count(self, a: &[u64], b: &[u64]) -> usize {
        let counting = a.iter().zip(b).map(|(a, b)| if self == Self::Insert { a | b } else { a & b });
        counting.map(|bits| bits.count_ones() as usize).sum()
    }
}
