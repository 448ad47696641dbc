//! Single takes: their sound, the warping of two, and how far those of a new speaker are from the sites.

use serde::{Deserialize, Serialize};

use super::{Analysis, text, usable};
use crate::{
    distance::FrameSource,
    error::{NotComputable, Result},
    input::{NoRecordings, Resample, Take, sounds_of},
    runtime::progress::Progress,
    sound::{Frames, Levels, Warping, Word, mfcc_frames, spoken_part, warp},
};

/// One of two takes that are compared.
#[derive(Clone, Debug)]
pub struct WarpedWord {
    /// The take's name.
    pub name: String,
    /// The sample at which the first frame starts. Those before it were trimmed.
    pub start: usize,
    /// What is compared.
    pub frames: Frames,
    /// The whole take, or nothing if it has no sound.
    pub samples: Vec<f32>,
}

/// Two takes, laid over each other.
#[derive(Clone, Debug)]
pub struct WarpedPair {
    /// In the order of the sites.
    pub words: [WarpedWord; 2],
    /// The first word has the rows.
    pub warping: Warping,
}

/// A word of a speaker who is not in the data set.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SpokenWord {
    /// In analysis order.
    pub item: usize,
    /// Samples in a second.
    pub rate: u32,
    /// Mono, from −1 to 1.
    pub samples: Vec<f32>,
}

/// How far a new speaker is from the compared sites.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SpeakerDistances {
    /// For each word, its distance to each site that has the item. `None` for a word that is silent or too short.
    pub words: Vec<Option<Vec<Option<f32>>>>,
}

impl Analysis {
    /// The sound of a take, at [`crate::sound::RATE`].
    pub async fn samples(&self, take: &Take) -> Result<Vec<f32>> {
        Ok(sounds_of(&[take], &*self.host).await?[0].samples())
    }

    /// The warping of one take of each of two sites, which `takes` numbers within their cells.
    pub async fn warping(&self, item: usize, sites: [usize; 2], takes: [usize; 2]) -> Result<WarpedPair> {
        let words =
            [self.warped_word(item, sites[0], takes[0]).await?, self.warped_word(item, sites[1], takes[1]).await?];
        Ok(WarpedPair { warping: warp(&words[0].frames, &words[1].frames), words })
    }

    async fn warped_word(&self, item: usize, site: usize, number: usize) -> Result<WarpedWord> {
        let source = self.frame_source().await?;
        let dataset = self.dataset().await?;
        let takes = usable(&dataset, &*self.active_sites().await?, [site, item], source);
        let take = takes.get(number).ok_or(NotComputable(text::no_such_take))?;
        let samples = if take.has_sound() { self.samples(take).await? } else { Vec::new() };
        let start = if source == FrameSource::Learned { spoken_part(&samples).start } else { 0 };
        let frames = self.framed().await?.items[item].words_of(site)[number].clone();
        Ok(WarpedWord { name: take.name.clone(), start, frames, samples })
    }

    /// Measures a few words of one new speaker, which leaves the data set and what was learned from it as they are.
    pub async fn distances_of_speaker(&self, words: &[SpokenWord]) -> Result<SpeakerDistances> {
        if !self.capabilities().await?.recordings {
            return Err(NoRecordings.into());
        }
        // The user's own model is not at hand for new sound.
        if self.frame_source().await? == FrameSource::Given {
            let by_sound = self.variation(|document| document.measure.method = crate::distance::Method::Acoustic);
            return Box::pin(by_sound.distances_of_speaker(words)).await;
        }
        let framed = self.framed().await?;
        let compared = self.active_sites().await?.compared;
        let job = Resample(words.iter().map(|word| (word.rate, word.samples.clone())).collect());
        let mut sounds = self.host.send(&job).await?;
        sounds.iter_mut().zip(words).filter(|(_, word)| word.item >= framed.items.len()).for_each(|own| *own.0 = None);
        let heard: Vec<(usize, &[f32])> =
            words.iter().zip(&sounds).filter_map(|(word, sound)| Some((word.item, sound.as_deref()?))).collect();
        let frames: Vec<Frames> = match &framed.model {
            Some(model) => {
                let word = |&(item, sound): &(usize, &[f32])| Word { speaker: 0, item, levels: Levels::of(sound) };
                let words: Vec<Word> = heard.iter().map(word).collect();
                model.frames_of_speaker(&words.iter().collect::<Vec<_>>())
            }
            // A take from a microphone is not cut out, as the method expects.
            None => heard.iter().map(|(_, sound)| mfcc_frames(&sound[spoken_part(sound)])).collect(),
        };
        let items = &framed.items;
        let row = |word: usize| items[heard[word].0].distances_from(&frames[word])[..compared].to_vec();
        let mut rows =
            Progress::new(&*self.host, text::analysing).map(heard.len(), 20_000 * compared, row).await.into_iter();
        Ok(SpeakerDistances { words: sounds.iter().map(|sound| sound.as_ref().and_then(|_| rows.next())).collect() })
    }
}
