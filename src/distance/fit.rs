//! From a measure and a corpus to a model.

use std::{rc::Rc, sync::Arc};

use super::{
    CostModel, CostRules, CostTable, Costs, Measure, Model, Phones, Uniform,
    almeida_braun::{ChartCosts, Span, position},
    costs::{Classes, Diacritics, Tokens},
    errors::{BadCosts, NeedsTable, TooManyForms, UnlistedSymbol, UnlistedSymbols},
    features::{FeatureCosts, derived_indel, information_gains, mean_vectors},
    phones::{self, PhoneParts},
    pmi::{self, Associations, LearnedCosts},
    user_costs::{MOST_COST, UserCosts},
    word_table::row_count,
};
use crate::{
    error::Result,
    phonetics::{Corpus, FeatureTable, NoRow, Segment},
    runtime::host::Host,
};

/// An item's table takes four bytes for each pair of its rows: 576 MB at this limit.
const MOST_ROWS: usize = 12_000;

/// What some methods need besides the words.
#[derive(Default)]
pub(crate) struct MethodInputs {
    /// For the methods with features.
    pub features: Option<Rc<FeatureTable>>,
    /// For the method `costs`.
    pub costs: Option<Arc<CostTable>>,
    /// The sites' names, for messages.
    pub sites: Vec<String>,
    /// What is given here is not derived from the corpus again.
    pub derived: Derived,
}

/// What a method takes from the data as a whole.
#[derive(Clone, Default)]
pub(crate) struct Derived {
    /// Each feature's information gain, in bits.
    pub gains: Option<Vec<f64>>,
    /// Half the mean cost of a substitution.
    pub indel: Option<f64>,
    associations: Option<Arc<Associations>>,
    spans: Option<[Span; 2]>,
}

impl Model {
    /// Only the compared sites shape the costs, so a reference variety changes no distance among them.
    pub(crate) async fn fit(
        host: &dyn Host,
        source: &Arc<Corpus>,
        measure: &Measure,
        inputs: &MethodInputs,
    ) -> Result<Self> {
        let rules = measure.cost_rules();
        let semivowels = rules.semivowels;
        let mut derived = inputs.derived.clone();
        let (corpus, parts) = phones::rewritten(source, rules);
        if let Some(words) = corpus.items.iter().find(|words| row_count(words) > MOST_ROWS) {
            return Err(TooManyForms { item: words.name.clone(), count: row_count(words), limit: MOST_ROWS }.into());
        }
        let mut indel_for = async |costs: &dyn Costs| match inputs.derived.indel {
            Some(given) => given,
            None => *derived.indel.insert(derived_indel(host, &corpus, costs).await),
        };
        let costs: Arc<dyn Costs> = match rules.cost_model {
            CostModel::Plain | CostModel::Identity { .. } | CostModel::Difference | CostModel::Warping(_) => {
                Arc::new(Uniform::PLAIN)
            }
            CostModel::Diacritics => Arc::new(Diacritics::new(&corpus.segments)),
            CostModel::Classes => Arc::new(Classes::new(&corpus.segments, semivowels)),
            CostModel::HalfIndels => Arc::new(Classes::with_half_indels(&corpus.segments)),
            CostModel::Tokens => Arc::new(Tokens::new(&corpus.segments)),
            CostModel::Chart => {
                let chart = inputs.features.as_ref().ok_or(NeedsTable)?;
                let position = |segment: &Segment| position(chart, segment);
                let positions = table_rows(&corpus, &parts, &inputs.sites, &chart.name, position)?;
                let in_data = phones::commonest_phones(&corpus);
                let costs = ChartCosts::new(&corpus.segments, positions, &in_data, derived.spans);
                derived.spans = Some(costs.spans);
                Arc::new(costs)
            }
            CostModel::Features { metric, is_weighted } => {
                let table = inputs.features.as_ref().ok_or(NeedsTable)?;
                let vector = |segment: &Segment| table.vector(segment).map_err(|NoRow(letter)| letter);
                let rows = table_rows(&corpus, &parts, &inputs.sites, &table.name, vector)?;
                if let Some(&value) = rows.iter().flatten().find(|value| value.abs() > MOST_COST) {
                    return Err(BadCosts::Feature { file: table.name.clone(), value }.into());
                }
                let vectors = mean_vectors(&parts, &rows, table.features.len());
                let gains =
                    derived.gains.get_or_insert_with(|| information_gains(&corpus, &vectors, table.features.len()));
                let mut costs =
                    FeatureCosts::new(&vectors, metric, is_weighted.then_some(gains), table.first_of_tones());
                costs.indel = indel_for(&costs).await;
                Arc::new(costs)
            }
            CostModel::UserTable => {
                let table = inputs.costs.clone().ok_or(NeedsTable)?;
                let place = |segment: &Segment| table.place(segment).ok_or(segment.text_keeping(|_| false));
                let places = table_rows(&corpus, &parts, &inputs.sites, &table.file, place)?;
                let mut costs = UserCosts { table, place_of_phone: places, indel: 0.0 };
                if costs.table.gap().is_none() {
                    costs.indel = indel_for(&costs).await;
                }
                Arc::new(costs)
            }
            CostModel::Learned => {
                let associations = match derived.associations {
                    Some(ref given) => given.clone(),
                    None => {
                        derived.associations.insert(pmi::learn(host, &corpus, rules.learning, semivowels).await).clone()
                    }
                };
                Arc::new(LearnedCosts::new(associations, &corpus.segments, semivowels))
            }
        };
        let length = measure.length_in_force();
        let missing = measure.missing_in_force();
        let variants = measure.variants;
        Ok(Self { corpus, costs, derived, rules, length, missing, variants, kept_tables: Arc::default() })
    }

    /// The same model of the words with their marks, if it has dropped those only because they cost nothing.
    pub(crate) fn with_marks(&self, source: &Arc<Corpus>) -> Self {
        if self.rules.cost_model != CostModel::Classes {
            return self.clone();
        }
        let rules = CostRules { phones: Phones::Segments, ..self.rules };
        let (corpus, _) = phones::rewritten(source, rules);
        Self { costs: Arc::new(Classes::new(&corpus.segments, rules.semivowels)), corpus, rules, ..self.clone() }
    }
}

/// What a table says about each segment. `look_up` fails with the symbol that the table lacks, which matters only if
/// it is in a word.
fn table_rows<T: Default>(
    corpus: &Corpus,
    parts: &PhoneParts,
    sites: &[String],
    table: &str,
    look_up: impl Fn(&Segment) -> std::result::Result<T, String>,
) -> Result<Vec<T>> {
    let found: Vec<_> = parts.segments.iter().map(look_up).collect();
    let lacking: Vec<Option<&String>> = found.iter().map(|row| row.as_ref().err()).collect();
    let symbols =
        if lacking.iter().any(Option::is_some) { occurrences(corpus, parts, sites, &lacking) } else { Vec::new() };
    if symbols.is_empty() {
        Ok(found.into_iter().map(std::result::Result::unwrap_or_default).collect())
    } else {
        Err(UnlistedSymbols { table: table.into(), symbols }.into())
    }
}

fn occurrences(
    corpus: &Corpus,
    parts: &PhoneParts,
    sites: &[String],
    lacking: &[Option<&String>],
) -> Vec<UnlistedSymbol> {
    let mut symbols = Vec::new();
    let mut places = foldhash::HashMap::default();
    for words in &corpus.items {
        for (site, name) in sites.iter().enumerate() {
            let phones = words.variants(site).iter().flat_map(|&form| &words.forms[form as usize]);
            let segments = phones.flat_map(|&phone| &parts.of_phone[phone as usize]);
            for symbol in segments.filter_map(|&segment| lacking[segment as usize]) {
                let place = *places.entry(symbol).or_insert_with(|| {
                    symbols.push(UnlistedSymbol {
                        symbol: symbol.clone(),
                        site: name.clone(),
                        item: words.name.clone(),
                        count: 0,
                    });
                    symbols.len() - 1
                });
                symbols[place].count += 1;
            }
        }
    }
    symbols
}
