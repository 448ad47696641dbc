//! What holds for the cells of every kind: whether they are responses, what is doubtful in them, and how they are shown.

use std::{rc::Rc, sync::Arc};

use super::{Analysis, Depends, data::ActiveSites, words::atlas_of};
use crate::{
    categories::Answers,
    distance::Numbers,
    error::{Result, UnknownItem},
    input::{CellKind, Dataset, Entry, Finding, check_kinds, is_missing, missing::is_same_ignoring_case},
    language::{Language, short_number},
    phonetics::Corpus,
};

/// The cells that take part, as they are measured. Items and sites are in analysis order.
pub enum CellTexts {
    /// In IPA.
    Words(Arc<Corpus>),
    /// With their names and counts.
    Answers(Arc<Answers>),
    /// Each the mean of its cell, to be written in this language.
    Numbers(Arc<Numbers>, Language),
    /// As the files have them.
    Written(Rc<Dataset>, Rc<ActiveSites>),
}

impl CellTexts {
    /// What a site has for an item; empty if nothing.
    pub fn text(&self, item: usize, site: usize) -> String {
        match self {
            Self::Words(corpus) => corpus.response(item, site),
            Self::Answers(answers) => answers.items[item].text(site),
            Self::Numbers(numbers, language) => match numbers.items()[item].values[site] {
                value if value.is_nan() => String::new(),
                value => short_number(*language, value),
            },
            Self::Written(dataset, active) => {
                let item = dataset.atlas().map(|atlas| &atlas.items[active.input_items[item]]);
                item.map(|item| item.text_at(active.input_sites[site])).unwrap_or_default()
            }
        }
    }

    /// As the files have it.
    pub fn item_name(&self, item: usize) -> &str {
        match self {
            Self::Words(corpus) => &corpus.items[item].name,
            Self::Answers(answers) => &answers.items[item].name,
            Self::Numbers(numbers, _) => &numbers.items()[item].name,
            Self::Written(dataset, active) => {
                dataset.atlas().map_or("", |atlas| &atlas.items[active.input_items[item]].name)
            }
        }
    }
}

/// Whether an entry is a response, and no mark for a gap.
pub(super) type ResponseTest = Box<dyn Fn(Entry<'_>) -> bool>;

impl Analysis {
    /// Fails with the question if the cells leave one open, and with a plain explanation for a ready matrix.
    pub async fn cell_texts(&self) -> Result<CellTexts> {
        let dataset = self.dataset().await?;
        Ok(match dataset.kind() {
            Some(CellKind::Categories) => CellTexts::Answers(self.answers().await?),
            Some(CellKind::Numbers | CellKind::TaggedTexts) => {
                CellTexts::Numbers(self.shown_numbers().await?, self.language())
            }
            Some(CellKind::Recordings) => {
                self.check_kind().await?;
                CellTexts::Written(dataset, self.active_sites().await?)
            }
            Some(CellKind::Transcriptions | CellKind::Spellings) | None => CellTexts::Words(self.corpus().await?),
        })
    }

    /// Asks what the cells are, if that is in doubt and the user has named no notation for them.
    pub(crate) async fn check_kind(&self) -> Result<()> {
        if self.document.spelling.notation.is_some() { Ok(()) } else { check_kinds(&*self.dataset().await?) }
    }

    /// The index, among the items that take part, of the item of this name.
    pub(crate) async fn find_item(&self, name: &str) -> Result<usize> {
        let dataset = self.dataset().await?;
        let atlas = atlas_of(&dataset)?;
        let found = self.active_sites().await?.input_items.iter().position(|&item| atlas.items[item].name == name);
        found.ok_or_else(|| UnknownItem(name.into()).into())
    }

    async fn cell_kind(&self) -> CellKind {
        self.dataset().await.ok().and_then(|dataset| dataset.kind()).unwrap_or_default()
    }

    pub(super) async fn response_test(&self) -> ResponseTest {
        match self.cell_kind().await {
            CellKind::Transcriptions | CellKind::Spellings => Box::new(self.form_test().await),
            CellKind::Categories => {
                let syntax = self.cell_syntax().await.unwrap_or_default();
                Box::new(move |entry| syntax.has_answer(entry.text))
            }
            CellKind::Numbers | CellKind::TaggedTexts => match self.value_reader().await {
                Ok(reader) => Box::new(move |entry| reader.entry(entry).is_some()),
                // While the decimal mark is in doubt, any text may be a number.
                Err(_) => Box::new(|entry| !is_missing(entry.text)),
            },
            CellKind::Recordings => {
                let marks = self.document.spelling.missing_mark.clone();
                let is_marked = move |text: &str| marks.iter().any(|mark| is_same_ignoring_case(mark, text));
                Box::new(move |entry| !is_missing(entry.text) && entry.text != "NA" && !is_marked(entry.text))
            }
        }
    }

    /// What is doubtful in the cells; nothing while they cannot be read. The page asks after every change.
    pub(crate) async fn cell_findings(&self) -> Vec<Finding> {
        let findings =
            self.cached(Depends::Measure, self.language(), async |analysis| match analysis.cell_kind().await {
                CellKind::Transcriptions | CellKind::Spellings => analysis.symbol_findings().await,
                CellKind::Categories => analysis.answer_findings().await,
                CellKind::Numbers | CellKind::TaggedTexts => analysis.number_findings().await,
                CellKind::Recordings => analysis.take_findings().await,
            });
        findings.await.unwrap_or_default().to_vec()
    }

    /// The same with Unicode's names of symbols, which take a download.
    pub(super) async fn named_cell_findings(&self) -> Vec<Finding> {
        match self.cell_kind().await {
            CellKind::Transcriptions | CellKind::Spellings => self.named_symbol_findings().await.unwrap_or_default(),
            _ => self.cell_findings().await,
        }
    }

    /// What a cell is read as, variant by variant. The item and the site are indices into the data set.
    pub(crate) async fn cell_reading(&self, item: usize, site: usize) -> Result<Vec<String>> {
        let dataset = self.dataset().await?;
        let item = &atlas_of(&dataset)?.items[item];
        Ok(match self.cell_kind().await {
            CellKind::Transcriptions | CellKind::Spellings => {
                let forms = self.forms_at(item, site).await.into_iter();
                forms.map(|form| form.into_iter().map(|segment| segment.text).collect::<Vec<_>>().join(" ")).collect()
            }
            CellKind::Categories => self.answers_at(item, site).await?.into_iter().collect(),
            CellKind::Numbers | CellKind::TaggedTexts => {
                let values = self.value_reader().await?.site_values(item, &[site]).into_iter();
                values.filter(|value| !value.is_nan()).map(|value| short_number(self.language(), value)).collect()
            }
            CellKind::Recordings => {
                let is_response = self.response_test().await;
                let entries = item.entries_at(site).map(|number| item.entry(number));
                entries.filter(|&entry| is_response(entry)).map(|entry| entry.text.into()).collect()
            }
        })
    }
}
