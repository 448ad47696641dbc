//! Where an item's distance comes from: its pairs of words, and each pair's table. All of it is worked out by the plain
//! algorithms, so it is also the oracle of the vector kernels.

use serde::{Deserialize, Serialize};

use super::{
    Alignment, CostModel, Costs, Length, Model, Transport, Variants, align, transport::Repeats,
    word_table::identity_costs,
};
use crate::phonetics::{Segment, SegmentId};

/// Two words, with all that goes into their distance.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WordPair {
    /// The phones of the first word.
    pub a: Vec<String>,
    /// The phones of the second word.
    pub b: Vec<String>,
    /// A cheapest one.
    pub alignment: Alignment,
    /// For each phone of `a`, against each of `b`; infinite where the two may not be aligned.
    pub(crate) substitutions: Vec<Vec<f64>>,
    /// For each phone of `a`.
    pub(crate) deletions: Vec<f64>,
    /// For each phone of `b`.
    pub(crate) insertions: Vec<f64>,
    /// The rule for the divisor.
    pub length: Length,
    /// What the cost is divided by.
    pub divisor: f64,
    /// The result.
    pub distance: f64,
    /// Whether the words are only equal or not, so that the alignment has no part in the distance.
    pub is_whole: bool,
}

impl WordPair {
    /// Aligns two words, whose phones are indices into `phones`.
    pub fn new(a: &[SegmentId], b: &[SegmentId], phones: &[Segment], costs: &dyn Costs, length: Length) -> Self {
        let alignment = align(a, b, phones, costs);
        let texts = |word: &[SegmentId]| word.iter().map(|&phone| phones[phone as usize].text.clone()).collect();
        let indels = |word: &[SegmentId]| word.iter().map(|&phone| costs.indel(phone)).collect();
        Self {
            a: texts(a),
            b: texts(b),
            substitutions: a.iter().map(|&x| b.iter().map(|&y| costs.between(x, y)).collect()).collect(),
            deletions: indels(a),
            insertions: indels(b),
            length,
            divisor: alignment.divisor(length),
            distance: alignment.distance(length),
            is_whole: false,
            alignment,
        }
    }
}

impl Model {
    /// Two forms of an item; `None` is the empty word of a missing cell.
    pub fn word_pair(&self, item: usize, forms: [Option<u32>; 2]) -> WordPair {
        let words = &self.corpus.items[item];
        let [a, b] = forms.map(|form| words.form_or_empty(form));
        let pair = WordPair::new(a, b, &self.corpus.segments, &*self.costs, self.length);
        let CostModel::Identity { is_weighted } = self.rules.cost_model else { return pair };
        let distance = match forms {
            [Some(a), Some(b)] if a == b => identity_costs(words, self.corpus.compared, is_weighted)[a as usize],
            _ => 1.0,
        };
        WordPair { distance, is_whole: true, ..pair }
    }

    /// The pairs of words that make up an item's distance between two sites, each with its share. There are none if
    /// the item does not count for them.
    pub fn matched_words(&self, item: usize, sites: [usize; 2]) -> Vec<(f64, WordPair)> {
        let matched = self.matched_forms(item, sites).into_iter();
        matched.map(|(share, forms)| (share, self.word_pair(item, forms))).collect()
    }

    /// The same pairs, as indices into the item's forms.
    pub(super) fn matched_forms(&self, item: usize, sites: [usize; 2]) -> Vec<(f64, [Option<u32>; 2])> {
        let words = &self.corpus.items[item];
        if !self.missing.counts(words.cell_of_site[sites[0]], words.cell_of_site[sites[1]]) {
            return Vec::new();
        }
        let [(a, a_counts), (b, b_counts)] = sites.map(|site| match words.variants(site) {
            [] => (vec![None], vec![1]),
            variants => {
                let mut repeats = Repeats::default();
                repeats.set(variants);
                (repeats.words.into_iter().map(Some).collect(), repeats.counts)
            }
        });
        let forms: Vec<[Option<u32>; 2]> = a.iter().flat_map(|&a| b.iter().map(move |&b| [a, b])).collect();
        let shares: Vec<f64> = if self.variants == Variants::Match && a.len().min(b.len()) > 1 {
            let costs: Vec<f64> = forms.iter().map(|&forms| self.word_pair(item, forms).distance).collect();
            let mut transport = Transport::default();
            transport.solve(&costs, &a_counts, &b_counts);
            transport.shares().collect()
        } else {
            let total = f64::from(a_counts.iter().sum::<u32>() * b_counts.iter().sum::<u32>());
            a_counts.iter().flat_map(|a| b_counts.iter().map(move |b| f64::from(a * b) / total)).collect()
        };
        shares.into_iter().zip(forms).filter(|(share, _)| *share > 0.0).collect()
    }
}
