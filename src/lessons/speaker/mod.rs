//! “Where do I sound from?”: the sites that are nearest to a new speaker, who types or says some of the data's words.

pub mod queries;
pub(crate) mod text;
pub mod voice_files;
mod words;

use std::rc::Rc;

use crate::{
    Analysis, Result,
    analysis::Depends,
    distance::{ItemDistances, ItemMeasure, text::measuring},
    error::NotComputable,
    stats::origin::{Calibration, Trial, WordSums, trial_sites},
};

/// The vector operations between two reports of progress.
const SLICE: usize = 4 << 20;

/// How near each compared site is to the speaker.
#[derive(Debug)]
pub struct SpeakerOrigin {
    /// The mean over the words; none for a site that has fewer than half of them.
    pub distances: Vec<Option<f64>>,
    /// As [`Calibration::areas`]. All are `None` without a calibration.
    pub areas: Vec<Option<usize>>,
    /// There is none if too few sites have a place.
    pub calibration: Option<Calibration>,
    /// The number of words that count.
    pub words: usize,
    /// The items of which the speaker's word could not be used.
    pub unusable: Vec<String>,
}

impl SpeakerOrigin {
    /// The sites that have a distance, with it, from the nearest on.
    pub fn ranking(&self) -> Vec<(usize, f64)> {
        let known = self.distances.iter().enumerate().filter_map(|(site, distance)| Some((site, (*distance)?)));
        let mut ranking: Vec<_> = known.collect();
        ranking.sort_by(|a, b| a.1.total_cmp(&b.1));
        ranking
    }
}

impl Analysis {
    /// For the words that were typed or said, or else for those of the first reference variety.
    pub async fn speaker_origin(&self) -> Result<Rc<SpeakerOrigin>> {
        let document = &self.document;
        let inputs = (&document.lesson.say, &document.voice, &document.placing, document.inference.seed);
        self.cached(Depends::Measure, inputs, async |analysis| {
            let mut sums = WordSums::new(analysis.active_sites().await?.compared);
            let mut items = Vec::new();
            let mut unusable = Vec::new();
            let words = analysis.speaker_words().await?;
            let measure = analysis.site_measure().await?;
            for (item, distances) in words {
                if distances.iter().any(Option::is_some) {
                    sums.add(&distances);
                    items.push(item);
                } else {
                    unusable.push(measure.items().item_name(item).into());
                }
            }
            let distances = sums.means();
            if distances.iter().all(Option::is_none) {
                return Err(NotComputable(text::nothing_usable).into());
            }
            let calibration = Option::clone(&*analysis.calibration(items.clone()).await?);
            let areas = calibration.as_ref().map_or(vec![None; distances.len()], |found| found.areas(&distances));
            Ok(SpeakerOrigin { distances, areas, calibration, words: items.len(), unusable })
        })
        .await
    }

    /// It stands while the speaker only changes words that were given before.
    async fn calibration(&self, items: Vec<usize>) -> Result<Rc<Option<Calibration>>> {
        let inputs = (items.clone(), &self.document.placing, self.document.inference.seed);
        self.cached(Depends::Measure, inputs, async move |analysis| analysis.try_sites(&items).await).await
    }

    /// Has sites stand in for a speaker who has said these items.
    async fn try_sites(&self, items: &[usize]) -> Result<Option<Calibration>> {
        let measure = self.site_measure().await?;
        let places = self.places().await?;
        let sites = trial_sites(&places, self.document.inference.seed);
        let mut sums = vec![WordSums::new(places.len()); sites.len()];
        for (done, &item) in items.iter().enumerate() {
            let table = self.filled_table(measure.items(), item, [done, items.len()]).await;
            for (sums, &site) in sums.iter_mut().zip(&sites) {
                sums.add(&row_of(&table, site, places.len()));
            }
        }
        let trial = |(sums, site): (&WordSums, usize)| {
            let has_enough = 2 * sums.words() as usize >= items.len();
            Trial::new(places[site].filter(|_| has_enough)?, &sums.means(), &places)
        };
        Ok(Calibration::new(&sums.iter().zip(sites).filter_map(trial).collect::<Vec<_>>()))
    }

    async fn filled_table(&self, measure: &dyn ItemMeasure, item: usize, [done, total]: [usize; 2]) -> ItemDistances {
        let mut filler = measure.start_table(item);
        loop {
            self.host.step(measuring, done, total).await;
            if filler.is_done() {
                return filler.finish();
            }
            filler.advance(SLICE);
        }
    }
}

/// From a site to each other compared one, where both have the item.
fn row_of(table: &ItemDistances, site: usize, compared: usize) -> Vec<Option<f32>> {
    let has_item = |site: usize| table.cell_of_site[site] != 0;
    let counts = |other: usize| other != site && has_item(site) && has_item(other);
    (0..compared).map(|other| table.between(site, other).filter(|_| counts(other))).collect()
}
