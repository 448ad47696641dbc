//! Categories as counted answers, and what is doubtful in them.

use std::{collections::BTreeMap, rc::Rc, sync::Arc};

use super::{Analysis, Depends, words::atlas_of};
use crate::{
    categories::{Answers, CellSyntax, ItemAnswers, ItemReader, SimilarLabel, text},
    error::{Cause, NotComputable, Remedy, Result, remedy},
    input::{AnswerSeparator, Atlas, CellKind, Finding, FindingKind, Item, Location, Reading, SimilarLabels},
    language::{Language, few_of},
    phonetics::Segmentation,
    runtime::progress::Progress,
};

static SIMILAR: FindingKind =
    FindingKind { name: "similar-labels", title: text::similar_labels, advice: text::similar_labels_advice };
static NOTE: FindingKind =
    FindingKind { name: "answer-with-note", title: text::noted_answer, advice: text::noted_answer_advice };
static GAP: FindingKind =
    FindingKind { name: "no-answer", title: text::doubtful_gap, advice: text::doubtful_gap_advice };
static SEPARATOR: FindingKind =
    FindingKind { name: "several-answers", title: text::doubtful_separator, advice: text::doubtful_separator_advice };

static CODES: FindingKind =
    FindingKind { name: "numbers-as-codes", title: text::numbers_as_codes, advice: text::numbers_as_codes_advice };

/// If similar labels hold more of the responses than this, they could change the result, and the user must decide first.
const MOST_SIMILAR: f64 = 0.005;

/// Many answers differ from others only in case or spacing.
#[derive(Debug)]
pub struct SameOrDifferent {
    /// The item of the example.
    pub item: String,
    /// The rarer and the commoner label.
    pub labels: [String; 2],
}

impl Cause for SameOrDifferent {
    fn message(&self, language: Language) -> String {
        text::same_or_different(language, &self.labels[0], &self.labels[1], &self.item)
    }

    fn remedies(&self, language: Language) -> Vec<Remedy> {
        same_or_different(language)
    }
}

fn same_or_different(language: Language) -> Vec<Remedy> {
    vec![
        remedy!(text::are_the_same(language), Reading { similar_labels: Some(SimilarLabels::Same) }),
        remedy!(text::are_different(language), Reading { similar_labels: Some(SimilarLabels::Different) }),
    ]
}

impl Analysis {
    pub(crate) async fn cell_syntax(&self) -> Result<Rc<CellSyntax>> {
        self.cached(Depends::Edits, (), async |analysis| {
            let document = &analysis.document;
            Ok(CellSyntax::new(atlas_of(&*analysis.dataset().await?)?, &document.reading, &document.spelling))
        })
        .await
    }

    /// Fails, with a plain explanation, for data of another kind.
    pub async fn answers(&self) -> Result<Arc<Answers>> {
        let answers = self.cached(Depends::Edits, (), async |analysis| {
            let dataset = analysis.dataset().await?;
            if dataset.kind() != Some(CellKind::Categories) {
                return Err(NotComputable(text::needs_categories).into());
            }
            analysis.check_kind().await?;
            let atlas = atlas_of(&dataset)?;
            let active_sites = analysis.active_sites().await?;
            let syntax = analysis.cell_syntax().await?;
            let reader = analysis.item_reader(&syntax, &active_sites.input_sites, active_sites.compared);
            let items: Vec<&Item> = active_sites.input_items.iter().map(|&item| &atlas.items[item]).collect();
            let work = |item: &&Item| 10 * (item.first.len() + item.more.len() + item.joined_text().len());
            let cost = items.iter().map(|item| work(item) / items.len()).sum();
            let names = &*dataset.code_names;
            let read = |item: usize| reader.read(items[item], names.get(&items[item].name));
            let items = Progress::new(&*analysis.host, text::reading_answers).map(items.len(), cost, read).await;
            if analysis.document.reading.similar_labels.is_none() {
                check_similar_labels(&items)?;
            }
            Ok(Arc::new(Answers { items, compared: active_sites.compared }))
        });
        Ok(Arc::clone(&*answers.await?))
    }

    fn item_reader<'a>(&self, syntax: &'a CellSyntax, sites: &'a [usize], compared: usize) -> ItemReader<'a> {
        let merges_similar = self.document.reading.similar_labels == Some(SimilarLabels::Same);
        ItemReader { syntax, sites, compared, merges_similar }
    }

    /// The answers of one cell of the atlas, if it has any.
    pub(super) async fn answers_at(&self, item: &Item, site: usize) -> Result<Option<String>> {
        let dataset = self.dataset().await?;
        let syntax = self.cell_syntax().await?;
        let sites: Vec<usize> = (0..item.first.len()).collect();
        let read = self.item_reader(&syntax, &sites, sites.len()).read(item, dataset.code_names.get(&item.name));
        Ok(Some(read.text(site)).filter(|text| !text.is_empty()))
    }

    /// How the cells were read, in a sentence or two.
    pub(crate) async fn answer_judgements(&self) -> Result<Vec<String>> {
        let language = self.language();
        let syntax = self.cell_syntax().await?;
        let signs: Vec<String> = syntax.separators.iter().map(|own| format!("“{}”", own.sign().trim())).collect();
        let separation = match syntax.separators[..] {
            [AnswerSeparator::None] => text::whole_cells(language),
            [] => text::separated_by(language, "“ / ”"),
            _ => text::separated_by(language, &signs.join(", ")),
        };
        Ok([separation].into_iter().chain(syntax.has_counts.then(|| text::numbers_are_counts(language))).collect())
    }

    pub(super) async fn answer_findings(&self) -> Result<Vec<Finding>> {
        let language = self.language();
        let answers = self.answers().await?;
        let active_sites = self.active_sites().await?;
        let dataset = self.dataset().await?;
        let atlas = atlas_of(&dataset)?;
        let is_undecided = self.document.reading.similar_labels.is_none();
        let mut findings = Vec::new();
        let mut gaps = BTreeMap::<&str, Vec<Location>>::new();
        for (read, &item) in answers.items.iter().zip(&active_sites.input_items) {
            for SimilarLabel { labels, entries } in read.similar_labels.iter().filter(|_| is_undecided) {
                let both = labels.map(|label| read.labels[label].as_str()).join(" = ");
                let locations = entries.iter().map(|&entry| Location::Entry { item, entry }).collect();
                findings
                    .push(Finding { remedies: same_or_different(language), ..Finding::new(&SIMILAR, both, locations) });
            }
            for label in read.labels_with_notes() {
                findings.push(Finding::new(&NOTE, label, entries_with(atlas, item, label).collect()));
            }
            for &(ref mark, entry) in &read.doubtful_gaps {
                gaps.entry(mark).or_default().push(Location::Entry { item, entry });
            }
        }
        for (mark, locations) in gaps {
            let remedy = remedy!(text::is_answer(language, mark), Segmentation { real_word: vec![mark.into()] });
            findings.push(Finding { remedies: vec![remedy], ..Finding::new(&GAP, mark, locations) });
        }
        if self.document.reading.kind.is_none() {
            findings.extend(codes_finding(&answers, language));
        }
        for &separator in &self.cell_syntax().await?.doubtful_separators {
            findings.push(self.separator_finding(separator).await?);
        }
        Ok(findings)
    }

    async fn separator_finding(&self, separator: AnswerSeparator) -> Result<Finding> {
        let dataset = self.dataset().await?;
        let atlas = atlas_of(&dataset)?;
        let sign = separator.sign();
        let items = &self.active_sites().await?.input_items;
        let locations = items.iter().flat_map(|&item| entries_with(atlas, item, sign)).collect();
        let remedy = remedy!(text::separates(self.language(), sign), Reading { answer_separator: Some(separator) });
        Ok(Finding { remedies: vec![remedy], ..Finding::new(&SEPARATOR, sign, locations) })
    }
}

/// The entries of one item of the atlas that have this text in them.
fn entries_with(atlas: &Atlas, item: usize, text: &str) -> impl Iterator<Item = Location> {
    let read = &atlas.items[item];
    let entries = (0..read.entry_count() as u32).filter(move |&entry| read.entry(entry).text.contains(text));
    entries.map(move |entry| Location::Entry { item, entry })
}

/// Two values are equally far apart as codes and as numbers, but with more the user should know what was taken.
fn codes_finding(answers: &Answers, language: Language) -> Option<Finding> {
    let are_numbers = answers.items.iter().flat_map(|item| &item.labels).all(|label| label.parse::<u32>().is_ok());
    let item = answers.items.iter().find(|item| are_numbers && item.labels.len() > 2)?;
    let remedy = remedy!(text::are_numbers(language), Reading { kind: Some(CellKind::Numbers) });
    Some(Finding { remedies: vec![remedy], ..Finding::new(&CODES, few_of(language, &item.labels, 3), Vec::new()) })
}

fn check_similar_labels(items: &[ItemAnswers]) -> Result<()> {
    let all: f64 = items.iter().flat_map(|item| &item.totals).sum();
    let similar = || items.iter().flat_map(|item| item.similar_labels.iter().map(move |own| (item, own.labels)));
    let affected: f64 = similar().map(|(item, [rare, _])| item.totals[rare]).sum();
    match similar().next().filter(|_| affected > MOST_SIMILAR * all) {
        Some((item, labels)) => {
            Err(SameOrDifferent { item: item.name.clone(), labels: labels.map(|label| item.labels[label].clone()) }
                .into())
        }
        None => Ok(()),
    }
}
