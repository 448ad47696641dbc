//! The frames of the default method, learned from the sound of all words of a data set.
//!
//! - Method: a speaker's colouring is what their mean spectrum has beyond that of the items which they said. Each voice
//!   is stretched so that its words fit the items' mean words best (`voice.rs`). Each item then gets its own classes of
//!   sound (`classes.rs`), in which its words are written.
//! - Invariant: nothing is known of a speaker but their words. All speakers count alike, and no step is random.

use super::{
    Frames,
    classes::{Classes, mean_word},
    lanes::{Block, Warper},
    levels::{BANDS, Levels, Spectrum},
    vectors::{less, mean},
    voice::{FEATURES, Features, Transform, Voice},
};
use crate::runtime::progress::Progress;

/// The logarithms of the factors that are tried: from 0.82 to 1.22.
const STRETCHES: [f32; 9] = [-0.2, -0.15, -0.1, -0.05, 0.0, 0.05, 0.1, 0.15, 0.2];
/// The mean words are made and the voices are fitted to them this many times.
const STRETCH_ROUNDS: usize = 2;
/// A stretch that fits worse by this much, summed over the words, counts e times less. So the result moves smoothly with
/// the sound, and few words stretch a voice less than many do.
const STRETCH_TOLERANCE: f32 = 0.1;
/// Voices are fitted on every second frame, to mean words of 16 frames.
const STRETCH_STEP: usize = 2;
const MEAN_WORD_FRAMES: usize = 16;
/// With fewer speakers, classes of sound would be those of single speakers, so the features themselves are compared.
pub const SPEAKERS_FOR_CLASSES: usize = 8;
/// Roughly the operations that one pass over a word takes.
const WORD_COST: usize = 40_000;

/// One take.
pub struct Word {
    /// Who said it.
    pub speaker: usize,
    /// What was said.
    pub item: usize,
    /// How it sounds.
    pub levels: Levels,
}

/// What was learned about the items, by which the words of any speaker become frames.
pub struct AcousticModel {
    /// Each item's mean spectrum, without its speakers' colouring.
    spectra: Vec<Spectrum>,
    mean_words: Vec<Block>,
    /// One for each of [`STRETCHES`].
    transforms: Vec<Transform>,
    /// The speakers' mean stretch, which is taken off each.
    usual_stretch: f32,
    /// For each item, or for none.
    classes: Vec<Classes>,
}

fn grouped(words: &[Word], count: usize, key: fn(&Word) -> usize) -> Vec<Vec<&Word>> {
    let mut groups = vec![Vec::new(); count];
    words.iter().for_each(|word| groups[key(word)].push(word));
    groups
}

impl AcousticModel {
    /// The model, and for each item the frames of its words, in their order.
    pub async fn fit(
        words: &[Word],
        speakers: usize,
        items: usize,
        progress: Progress<'_>,
    ) -> (Self, Vec<Vec<Frames>>) {
        let of_speakers = grouped(words, speakers, |word| word.speaker);
        let of_items = grouped(words, items, |word| word.item);
        let speaker_cost = WORD_COST * words.len().div_ceil(speakers.max(1));
        let item_cost = WORD_COST * words.len().div_ceil(items.max(1));
        let heard = of_speakers.iter().filter(|own| !own.is_empty()).count();
        let mut model = Self {
            spectra: item_spectra(&of_speakers, &of_items),
            mean_words: Vec::new(),
            transforms: STRETCHES.map(Transform::new).into(),
            usual_stretch: 0.0,
            classes: Vec::new(),
        };
        let mut stretches = vec![0.0; speakers];
        let mut voices = Vec::new();
        for round in 0..=STRETCH_ROUNDS {
            let part = |steps| progress.part(round..round + 1, STRETCH_ROUNDS + 1).part(steps, 10);
            let voice = |speaker: usize| model.stretched(&of_speakers[speaker], stretches[speaker]);
            voices = part(0..1).map(speakers, speaker_cost, voice).await;
            if round == STRETCH_ROUNDS {
                break;
            }
            let mean_word = |item: usize| mean_block(&features(&of_items[item], &voices, STRETCH_STEP));
            model.mean_words = part(1..2).map(items, item_cost, mean_word).await;
            let stretch = |speaker: usize| model.best_stretch(&of_speakers[speaker]);
            stretches = part(2..10).map(speakers, STRETCHES.len() * speaker_cost, stretch).await;
            model.usual_stretch = stretches.iter().sum::<f32>() / heard.max(1) as f32;
        }
        let written = |item: usize| {
            let words = features(&of_items[item], &voices, 1);
            let classes = (speakers >= SPEAKERS_FOR_CLASSES).then(|| Classes::fit(&words));
            let frames: Vec<Frames> = words.iter().map(|word| frames(word, classes.as_ref())).collect();
            (classes, frames)
        };
        let last = progress.part(STRETCH_ROUNDS..STRETCH_ROUNDS + 1, STRETCH_ROUNDS + 1).part(1..10, 10);
        let (classes, frames): (Vec<_>, Vec<_>) = last.map(items, 10 * item_cost, written).await.into_iter().unzip();
        model.classes = classes.into_iter().flatten().collect();
        (model, frames)
    }

    /// The frames of the words of one speaker, who need not be among those that the model was fitted to.
    pub fn frames_of_speaker(&self, words: &[&Word]) -> Vec<Frames> {
        // An item that nobody else has said does not tell the voice from the word.
        let known: Vec<&Word> = words.iter().copied().filter(|word| self.spectra[word.item] != [0.0; BANDS]).collect();
        let telling = if known.is_empty() { words } else { &known };
        let voice = self.stretched(telling, self.best_stretch(telling));
        words.iter().map(|word| frames(&voice.features(&word.levels, 1), self.classes.get(word.item))).collect()
    }

    fn stretched(&self, words: &[&Word], stretch: f32) -> Voice {
        let transform = Transform::new(stretch - self.usual_stretch);
        Voice::new(&levels_of(words), colouring(words, &self.spectra), transform)
    }

    /// The mean of the stretches, each weighted by how well it fits. It is 0 without words.
    fn best_stretch(&self, words: &[&Word]) -> f32 {
        let levels = levels_of(words);
        let colouring = colouring(words, &self.spectra);
        let mut warper = Warper::default();
        let misfit = |transform: &Transform| {
            let voice = Voice::new(&levels, colouring, transform.clone());
            let distance = |word: &&Word| {
                warper.set(&frames(&voice.features(&word.levels, STRETCH_STEP), None));
                warper.distances(&self.mean_words[word.item])[0]
            };
            words.iter().map(distance).sum()
        };
        let misfits: Vec<f32> = self.transforms.iter().map(misfit).collect();
        let least = misfits.iter().copied().fold(f32::INFINITY, f32::min);
        let weights = misfits.iter().map(|misfit| libm::expf((least - misfit) / STRETCH_TOLERANCE));
        let weighted: f32 = weights.clone().zip(STRETCHES).map(|(weight, stretch)| weight * stretch).sum();
        weighted / weights.sum::<f32>()
    }
}

fn levels_of<'a>(words: &[&'a Word]) -> Vec<&'a Levels> {
    words.iter().map(|word| &word.levels).collect()
}

fn features(words: &[&Word], voices: &[Voice], step: usize) -> Vec<Vec<Features>> {
    words.iter().map(|word| voices[word.speaker].features(&word.levels, step)).collect()
}

fn frames(word: &[Features], classes: Option<&Classes>) -> Frames {
    classes.map_or_else(|| Frames::of_directions(word.as_flattened(), FEATURES), |classes| classes.frames(word))
}

fn mean_block(words: &[Vec<Features>]) -> Block {
    Block::new(&[&frames(&mean_word::<MEAN_WORD_FRAMES>(words), None)])
}

/// What a speaker's words have beyond the spectra of their items. Which items a speaker lacks thus does not matter.
fn colouring(words: &[&Word], spectra: &[Spectrum]) -> Spectrum {
    mean(words.iter().map(|word| less(word.levels.mean, &spectra[word.item])))
}

/// Colourings and item spectra follow from each other. Without gaps one round is enough.
fn item_spectra(of_speakers: &[Vec<&Word>], of_items: &[Vec<&Word>]) -> Vec<Spectrum> {
    const ROUNDS: usize = 3;
    let mut spectra = vec![[0.0; BANDS]; of_items.len()];
    for _ in 0..ROUNDS {
        let colourings: Vec<Spectrum> = of_speakers.iter().map(|own| colouring(own, &spectra)).collect();
        let spectrum =
            |own: &Vec<&Word>| mean(own.iter().map(|word| less(word.levels.mean, &colourings[word.speaker])));
        spectra = of_items.iter().map(spectrum).collect();
    }
    spectra
}
