//! The transcriptions in segments.

mod findings;
mod questions;

use std::{rc::Rc, sync::Arc};

pub use questions::{MarkOrWord, NotationTie, QuestionMarks};

use super::{Analysis, Depends};
use crate::{
    error::{Cause, NotComputable, Remedy, Result, remedy},
    input::{Atlas, CellKind, Dataset, Edits, Entry, Item, limits},
    language::Language,
    phonetics::{
        Convention, Corpus, CorpusBuilder, Detection, FeatureTable, Notation, OverLimit, RemarkedEntry, Segment,
        Tokenizer, VariantSplitter, detect_notations, plain_entries, recurring_mark, text,
    },
};

/// Roughly the cells that are read in a few milliseconds.
const CELLS_PER_STEP: usize = 100_000;

struct Segmented {
    corpus: Arc<Corpus>,
    /// The entries that the tokenizer may have remarks on, each with its item in the atlas.
    entries_with_remarks: Vec<(usize, RemarkedEntry)>,
    /// The entries without an IPA letter, each with its item in the corpus.
    plain_entries: Vec<(usize, u32)>,
}

impl Analysis {
    /// The words as they were transcribed, before any sounds are merged.
    pub(super) async fn written_corpus(&self) -> Result<Arc<Corpus>> {
        Ok(self.segmented().await?.corpus.clone())
    }

    /// The notation of each source of the atlas: the user's choice, or else what its forms show.
    pub async fn notations(&self) -> Result<Vec<Notation>> {
        let dataset = self.dataset().await?;
        let atlas = atlas_of(&dataset)?;
        if !self.capabilities().await?.segments {
            return Err(NotComputable(text::needs_segments).into());
        }
        if self.document.measure.reads_as_typed() {
            return Ok(vec![Notation::Text; atlas.sources.len()]);
        }
        if let Some(notation) = self.document.spelling.notation {
            return Ok(vec![notation; atlas.sources.len()]);
        }
        self.check_kind().await?;
        if dataset.kind() == Some(CellKind::Spellings) {
            return Ok(vec![Notation::Text; atlas.sources.len()]);
        }
        let detections = self
            .cached(Depends::Edits, (), async |analysis| Ok(detect_notations(atlas_of(&*analysis.dataset().await?)?)))
            .await?;
        let decided = detections.iter().zip(&atlas.sources).map(|(detection, source)| match detection {
            Detection::Clear(notation) => Ok(*notation),
            Detection::Tie { notations, example } => {
                let tokenizer = self.tokenizer();
                let readings =
                    notations.iter().map(|&notation| (notation, tokenizer.to_ipa(example, notation))).collect();
                Err(NotationTie { file: source.name.clone(), example: example.clone(), readings }.into())
            }
            Detection::QuestionMarks { example } => {
                Err(QuestionMarks { file: source.name.clone(), example: example.clone() }.into())
            }
        });
        decided.collect()
    }

    /// How each source of the atlas is written.
    async fn conventions(&self) -> Result<Rc<Vec<Convention>>> {
        self.cached(Depends::Edits, (), async |analysis| {
            Ok(Convention::of_sources(atlas_of(&*analysis.dataset().await?)?, &analysis.notations().await?))
        })
        .await
    }

    /// Whether an entry has a form in it. While the notation is in doubt, any text may be one.
    pub(super) async fn form_test(&self) -> impl Fn(Entry<'_>) -> bool + use<> {
        let conventions = self.conventions().await.unwrap_or_default();
        let splitter = VariantSplitter::new(&self.document.spelling);
        move |entry| {
            let convention = conventions.get(usize::from(entry.source)).copied();
            splitter.has_form(entry.text, convention.unwrap_or(Notation::Text.into()))
        }
    }

    /// The variants of one cell of the atlas, in segments. There are none while the notation is in doubt.
    pub async fn forms_at(&self, item: &Item, site: usize) -> Vec<Vec<Segment>> {
        let Ok(conventions) = self.conventions().await else { return Vec::new() };
        let tokenizer = self.tokenizer();
        let forms =
            |entry: Entry<'_>| tokenizer.entry(entry, conventions[usize::from(entry.source)].for_item(item)).forms;
        item.entries_at(site).map(|number| item.entry(number)).flat_map(forms).collect()
    }

    /// The rules of reading, with the user's own.
    pub fn tokenizer(&self) -> Tokenizer {
        Tokenizer::new(&self.document.spelling)
    }

    /// The user's own table if a file gives one, else the chosen built-in one with the data's tones.
    pub async fn feature_table(&self) -> Result<Rc<FeatureTable>> {
        self.cached(Depends::Segmentation, (), async |analysis| {
            if let Some(table) = &analysis.dataset().await?.features {
                return Ok(FeatureTable::new(table));
            }
            let path = analysis.document.spelling.features.path();
            let table = FeatureTable::built_in(&path, &analysis.host.asset(&path).await?);
            Ok(table.with_tones(&analysis.corpus().await.unwrap_or_default().segments))
        })
        .await
    }

    async fn segmented(&self) -> Result<Rc<Segmented>> {
        self.cached(Depends::Edits, self.document.spelling.without_merges(), async |analysis| {
            let dataset = analysis.dataset().await?;
            let active_sites = analysis.active_sites().await?;
            let atlas = atlas_of(&dataset)?;
            let conventions = analysis.conventions().await?;
            let tokenizer = analysis.tokenizer();
            let compared: Vec<&Item> = active_sites.input_items.iter().map(|&index| &atlas.items[index]).collect();
            let plain_entries = plain_entries(&compared);
            if let Some(mark) = recurring_mark(&compared, &plain_entries, &conventions, &tokenizer.splitter) {
                let items = mark.items.iter().map(|&index| compared[index].name.clone()).collect();
                return Err(MarkOrWord { text: mark.text, items }.into());
            }
            let mut builder = CorpusBuilder::new(&tokenizer, &conventions);
            let mut items = Vec::new();
            let mut entries_with_remarks = Vec::new();
            let mut work = 0;
            for (index, item) in active_sites.input_items.iter().map(|&index| (index, &atlas.items[index])) {
                work += active_sites.names.len() + item.more.len() + 8 * item.entry_count();
                if work > CELLS_PER_STEP {
                    analysis.host.step(text::reading_forms, items.len(), active_sites.input_items.len()).await;
                    work = 0;
                }
                items.push(builder.words(item, &active_sites.input_sites).map_err(|(site, over_limit)| {
                    OversizedCell { site: active_sites.names[site].clone(), item: item.name.clone(), over_limit }
                })?);
                entries_with_remarks.extend(builder.entries_with_remarks.drain(..).map(|entry| (index, entry)));
            }
            let corpus = Corpus { segments: builder.into_segments(), items, compared: active_sites.compared };
            Ok(Segmented { corpus: Arc::new(corpus), entries_with_remarks, plain_entries })
        })
        .await
    }
}

/// Fails, with a plain explanation, for a ready matrix.
pub fn atlas_of(dataset: &Dataset) -> Result<&Atlas> {
    dataset.atlas().ok_or_else(|| NotComputable(text::needs_transcriptions).into())
}

/// A cell passes the limit on segments or variants.
#[derive(Debug)]
pub struct OversizedCell {
    /// The site's name.
    pub site: String,
    /// The item's name.
    pub item: String,
    /// Which limit it passes, and by what.
    pub over_limit: OverLimit,
}

impl Cause for OversizedCell {
    fn message(&self, language: Language) -> String {
        let over_limit = match self.over_limit {
            OverLimit::Segments(count) => text::too_many_segments(language, count, limits::SEGMENTS),
            OverLimit::Characters(count) => text::too_many_characters(language, count, limits::SEGMENTS),
            OverLimit::Variants(count) => text::too_many_variants(language, count, limits::VARIANTS),
        };
        text::oversized_cell(language, &self.site, &self.item, &over_limit)
    }

    fn remedies(&self, language: Language) -> Vec<Remedy> {
        vec![
            remedy!(text::leave_out(language, &self.site), Edits { leave_out: vec![self.site.clone()] }),
            remedy!(text::leave_out(language, &self.item), Edits { leave_out_item: vec![self.item.clone()] }),
        ]
    }
}
