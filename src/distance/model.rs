//! The item measure of transcriptions: a method fitted to a corpus.

use std::sync::{Arc, OnceLock};

use super::{
    Alignment, CostModel, CostRules, Costs, Derived, ItemDistances, ItemMeasure, Learning, Length, Measure, Missing,
    TableFiller, Variants,
    pmi::ConsistentAligner,
    word_table::{WordTableFiller, row_count},
};
use crate::{
    collections::matrix::pairs,
    phonetics::{Corpus, SegmentId},
};

/// A method fitted to a corpus: its phones and their costs. Cloning is cheap.
#[derive(Clone)]
pub struct Model {
    /// The corpus in the measure's own phones, with the same sites and items. If only vowels or consonants count, a
    /// form can be empty.
    pub corpus: Arc<Corpus>,
    /// Plain costs where whole words are compared, so that those can still be aligned.
    pub costs: Arc<dyn Costs>,
    /// What the costs take from the data.
    pub(crate) derived: Derived,
    pub(super) rules: CostRules,
    pub(super) length: Length,
    pub(super) missing: Missing,
    pub(super) variants: Variants,
    /// The items' tables, once they are kept because matching their variants takes long.
    pub(crate) kept_tables: KeptTables,
}

/// Room for the table of each item, under one measure.
pub(crate) type KeptTables = Arc<OnceLock<Vec<ItemDistances>>>;

/// The distances in all kept tables together.
const MOST_KEPT: usize = 48 << 20;

impl Model {
    /// The same costs under another measure's rules for length, missing items and variants.
    pub(crate) fn under(&self, measure: &Measure) -> Self {
        Self {
            length: measure.length_in_force(),
            missing: measure.missing_in_force(),
            variants: measure.variants,
            kept_tables: KeptTables::default(),
            ..self.clone()
        }
    }

    /// The operations that the matchings of an average item take, if that makes the tables worth keeping.
    pub(crate) fn matching_cost(&self) -> Option<usize> {
        let mut cost = 0.0;
        let mut size = 0.0;
        for words in &self.corpus.items {
            let large = words.cells.iter().map(<[u32]>::len).filter(|&variants| variants > 4);
            cost += 30.0 * large.clone().count() as f64 * large.sum::<usize>() as f64;
            size += (words.cells.len() as f64).powi(2);
        }
        let is_worth_it = self.variants == Variants::Match && cost > 20.0 * size && size <= MOST_KEPT as f64;
        is_worth_it.then(|| (cost / self.item_count() as f64) as usize)
    }

    /// Aligns two words in the model's phones.
    pub(crate) fn align(&self, a: &[SegmentId], b: &[SegmentId]) -> Alignment {
        super::align(a, b, &self.corpus.segments, &*self.costs)
    }

    /// Each pair of an item's distinct, `wanted` forms, with the positions in each column of its alignment. Refined `pmi` lets
    /// the item's other forms have a say, so that its alignments need not be the cheapest.
    pub(crate) fn alignments(
        &self,
        item: usize,
        wanted: impl Fn(usize) -> bool,
    ) -> impl Iterator<Item = ([usize; 2], Vec<[Option<usize>; 2]>)> {
        let forms = &self.corpus.items[item].forms;
        let is_in_context = self.rules.cost_model == CostModel::Learned && self.rules.learning == Learning::Refined;
        let mut context = is_in_context.then(|| ConsistentAligner::new(self, item));
        let chosen: Vec<usize> = (0..forms.len()).filter(|&form| wanted(form)).collect();
        pairs(chosen.len()).map(move |(a, b)| {
            let a = chosen[a];
            let b = chosen[b];
            let cheapest =
                || self.align(&forms[a], &forms[b]).columns.iter().map(|column| [column.a, column.b]).collect();
            ([a, b], context.as_mut().map_or_else(cheapest, |context| context.align(a, b)))
        })
    }
}

impl ItemMeasure for Model {
    fn compared_sites(&self) -> usize {
        self.corpus.compared
    }

    fn item_count(&self) -> usize {
        self.corpus.items.len()
    }

    fn item_name(&self, item: usize) -> &str {
        &self.corpus.items[item].name
    }

    fn cell_of_site(&self, item: usize) -> &[u32] {
        &self.corpus.items[item].cell_of_site
    }

    fn missing(&self) -> Missing {
        self.missing
    }

    fn table_rows(&self, item: usize) -> usize {
        row_count(&self.corpus.items[item])
    }

    fn start_table(&self, item: usize) -> Box<dyn TableFiller> {
        match self.kept_tables.get() {
            Some(tables) => Box::new(tables[item].clone()),
            None => Box::new(WordTableFiller::new(self, item)),
        }
    }

    fn plain_distance(&self, item: usize, sites: [usize; 2]) -> Option<f64> {
        let pairs = self.matched_words(item, sites);
        (!pairs.is_empty()).then(|| pairs.iter().map(|(share, pair)| share * pair.distance).sum())
    }

    fn plain_distance_cost(&self, sites: [usize; 2]) -> usize {
        let items = &self.corpus.items;
        let mean_phones = |site: usize| {
            let lengths = items
                .iter()
                .flat_map(|words| words.variants(site).iter().map(|&form| words.forms[form as usize].len()));
            1 + lengths.sum::<usize>() / items.len().max(1)
        };
        100 * mean_phones(sites[0]) * mean_phones(sites[1])
    }
}
