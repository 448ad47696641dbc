//! Recordings as frames, whether they are measured or stand beside other cells.

mod listening;

use std::{rc::Rc, sync::Arc};

pub use listening::{SpeakerDistances, SpokenWord, WarpedPair, WarpedWord};

use super::{Analysis, Depends, data::ActiveSites, words::atlas_of};
use crate::{
    distance::{CostModel, FrameSource, ItemMeasure, SpokenItem, SpokenMeasure, text::spoken as text},
    error::{NotComputable, Result},
    input::{CellKind, Dataset, Finding, NoRecordings, TAKES_AT_ONCE, Take, limits, sounds_of},
    runtime::{parallel, progress::Progress},
    sound::{AcousticModel, Frames, Levels, Word, mfcc_frames},
};

/// The frames of all takes under one method.
struct Framed {
    items: Arc<[SpokenItem]>,
    /// Only the default method has one.
    model: Option<AcousticModel>,
}

/// The takes of a cell that a method can use. The site and the item are in analysis order.
fn usable<'a>(dataset: &'a Dataset, active: &ActiveSites, cell: [usize; 2], source: FrameSource) -> Vec<&'a Take> {
    let mut takes = dataset.takes(active.input_sites[cell[0]], active.input_items[cell[1]]);
    takes.retain(|take| if source == FrameSource::Given { take.has_frames() } else { take.has_sound() });
    takes
}

impl Analysis {
    pub(super) async fn spoken_measure(&self) -> Result<Arc<dyn ItemMeasure>> {
        let items = self.framed().await?.items.clone();
        Ok(Arc::new(SpokenMeasure::new(items, self.active_sites().await?.compared, &self.document.measure)))
    }

    pub(super) async fn take_findings(&self) -> Result<Vec<Finding>> {
        let dataset = self.dataset().await?;
        Ok(dataset.recordings.as_ref().ok_or(NoRecordings)?.unknown_names(atlas_of(&dataset)?))
    }

    /// Where the frames come from. Beside other cells, recordings have the method that they would have alone.
    async fn frame_source(&self) -> Result<FrameSource> {
        self.dataset().await?.recordings.as_ref().ok_or(NoRecordings)?;
        let mut capabilities = self.capabilities().await?;
        capabilities.cells = Some(CellKind::Recordings);
        match capabilities.measure(&self.document.measure).cost_model() {
            CostModel::Warping(source) => Ok(source),
            _ => Err(NoRecordings.into()),
        }
    }

    async fn framed(&self) -> Result<Rc<Framed>> {
        let source = self.frame_source().await?;
        self.cached(Depends::Edits, source, async move |analysis| {
            let dataset = analysis.dataset().await?;
            let active = analysis.active_sites().await?;
            let sites = active.names.len();
            let cells = (0..active.input_items.len()).flat_map(|item| (0..sites).map(move |site| [site, item]));
            let cells: Vec<Vec<&Take>> = cells.map(|cell| usable(&dataset, &active, cell, source)).collect();
            if cells.iter().any(|takes| takes.len() > limits::VARIANTS) {
                return Err(NotComputable(text::too_many_takes).into());
            }
            let (frames, model) = analysis.frames_of(&cells, &active, source).await?;
            let mut frames = frames.into_iter();
            let atlas = atlas_of(&dataset)?;
            let item = |(cells, &item): (&[Vec<&Take>], &usize)| {
                let counts = cells.iter().map(Vec::len);
                let words = frames.by_ref().take(counts.clone().sum()).collect();
                SpokenItem::new(atlas.items[item].name.clone(), words, counts)
            };
            Ok(Framed { items: cells.chunks(sites).zip(&active.input_items).map(item).collect(), model })
        })
        .await
    }

    /// The frames of all takes in these cells, which stand item by item.
    async fn frames_of(
        &self,
        cells: &[Vec<&Take>],
        active: &ActiveSites,
        source: FrameSource,
    ) -> Result<(Vec<Frames>, Option<AcousticModel>)> {
        const FILE_OF_FRAMES_COST: usize = 1_000_000;
        let takes = cells.concat();
        let sites = active.names.len();
        let progress = Progress::new(&*self.host, text::analysing);
        match source {
            FrameSource::Textbook => Ok((self.map_sounds(&takes, mfcc_frames, progress).await?, None)),
            FrameSource::Given => {
                let frames = progress.map(takes.len(), FILE_OF_FRAMES_COST, |take| takes[take].given_frames()).await;
                Ok((frames.into_iter().collect::<Result<_>>()?, None))
            }
            FrameSource::Learned => {
                let levels = self.map_sounds(&takes, Levels::of, progress.part(0..1, 4)).await?;
                let cell_of_take = cells.iter().enumerate().flat_map(|(cell, takes)| takes.iter().map(move |_| cell));
                let word = |(cell, levels): (usize, Levels)| Word { speaker: cell % sites, item: cell / sites, levels };
                let words: Vec<Word> = cell_of_take.zip(levels).map(word).collect();
                // Nothing is learned from a reference variety, so that it changes no distance among the sites.
                let (words, references): (Vec<_>, Vec<_>) =
                    words.into_iter().partition(|word| word.speaker < active.compared);
                let (model, mut frames) =
                    AcousticModel::fit(&words, active.compared, cells.len() / sites, progress.part(1..4, 4)).await;
                for reference in active.compared..sites {
                    progress.step(1, 1).await;
                    let own: Vec<&Word> = references.iter().filter(|word| word.speaker == reference).collect();
                    for (word, of_word) in own.iter().zip(model.frames_of_speaker(&own)) {
                        frames[word.item].push(of_word);
                    }
                }
                Ok((frames.into_iter().flatten().collect(), Some(model)))
            }
        }
    }

    /// The result of `work` on each take's samples, of which only a few are in memory at once.
    async fn map_sounds<T: Send>(
        &self,
        takes: &[&Take],
        work: fn(&[f32]) -> T,
        progress: Progress<'_>,
    ) -> Result<Vec<T>> {
        let mut results = Vec::with_capacity(takes.len());
        for batch in takes.chunks(TAKES_AT_ONCE) {
            progress.step(results.len(), takes.len()).await;
            results.extend(parallel::map(sounds_of(batch, &*self.host).await?, |pcm| work(&pcm.samples())));
        }
        Ok(results)
    }

    /// Where recordings stand beside other cells, the analysis that measures whichever this one does not.
    pub async fn other_measure(&self) -> Result<Analysis> {
        let capabilities = self.capabilities().await?;
        if !capabilities.both_measures {
            return Err(NotComputable(text::one_measure).into());
        }
        let kind = Some(CellKind::Recordings).filter(|&kind| capabilities.cells != Some(kind));
        Ok(self.variation(|document| document.reading.kind = kind))
    }
}
