//! Where a new speaker may come from, with areas whose certainty has been tried out on the sites themselves.
//!
//! - Method: a site's *excess* is how much further it is from the speaker than the nearest site, as a share of the mean
//!   distance. In a *trial*, a site of the data stands in for the speaker, and its *home* is the site that lies nearest
//!   to it on the map. The area for 80% holds the sites whose excess is at most that of the home in 80% of the trials.
//! - Source: conformal prediction, as in Vovk, Gammerman & Shafer (2005).
//! - Invariant: a speaker who is like one more site has its home in that area with a chance of at least 80%.

use super::{mean, random::spread_sample};
use crate::{collections::quantiles::sorted, geo::kilometres, input::Place};

/// The chances of the areas, in per cent, from the smallest area up.
pub const LEVELS: [usize; 3] = [50, 80, 95];
/// With fewer trials the areas would be a guess.
const LEAST_TRIALS: usize = 10;
const MOST_TRIALS: usize = 400;

/// The distances from one speaker to every site, added up word by word.
#[derive(Clone, Debug)]
pub struct WordSums {
    sums: Vec<f64>,
    shared: Vec<u32>,
    words: u32,
}

impl WordSums {
    /// Before the first word.
    pub fn new(sites: usize) -> Self {
        Self { sums: vec![0.0; sites], shared: vec![0; sites], words: 0 }
    }

    /// Adds a word's distance to each site. A site that lacks the word gets the mean of the others, for it must not
    /// come out near by lacking a word that is far everywhere.
    pub fn add(&mut self, distances: &[Option<f32>]) {
        let Some(usual) = mean(distances.iter().flatten().copied().map(f64::from)) else { return };
        for ((sum, shared), distance) in self.sums.iter_mut().zip(&mut self.shared).zip(distances) {
            *sum += distance.map_or(usual, f64::from);
            *shared += u32::from(distance.is_some());
        }
        self.words += 1;
    }

    /// The number of words that some site has.
    pub fn words(&self) -> u32 {
        self.words
    }

    /// The mean distance to each site that has at least half of the words.
    pub fn means(&self) -> Vec<Option<f64>> {
        let has_enough = |shared: u32| shared > 0 && 2 * shared >= self.words;
        let sites = self.sums.iter().zip(&self.shared);
        sites.map(|(sum, &shared)| has_enough(shared).then(|| sum / f64::from(self.words))).collect()
    }
}

fn least(distances: &[Option<f64>]) -> f64 {
    distances.iter().flatten().copied().fold(f64::INFINITY, f64::min)
}

fn excesses(distances: &[Option<f64>]) -> Vec<Option<f64>> {
    let nearest = least(distances);
    let scale = mean(distances.iter().flatten().copied()).filter(|&mean| mean > 0.0).unwrap_or(1.0);
    distances.iter().map(|distance| distance.map(|distance| (distance - nearest) / scale)).collect()
}

/// The sites that stand in for the speaker: all that have a place, or a sample of them.
pub fn trial_sites(places: &[Option<Place>], seed: u64) -> Vec<usize> {
    let placed: Vec<usize> = (0..places.len()).filter(|&site| places[site].is_some()).collect();
    spread_sample(placed.len(), MOST_TRIALS, seed).into_iter().map(|index| placed[index]).collect()
}

/// How one site fared in the speaker's place.
pub struct Trial {
    excess_of_home: f64,
    least_distance: f64,
    /// To the site that it sounds most like; the mean if there are several.
    error_km: f64,
    /// To any site.
    chance_km: f64,
}

impl Trial {
    /// From the distances of a site at `own` to the others. There is none if no other has a distance and a place.
    pub fn new(own: Place, distances: &[Option<f64>], places: &[Option<Place>]) -> Option<Self> {
        let known = |(excess, place): (Option<f64>, &Option<Place>)| Some((excess?, kilometres(own, (*place)?)));
        let others: Vec<(f64, f64)> = excesses(distances).into_iter().zip(places).filter_map(known).collect();
        let home = others.iter().min_by(|a, b| a.1.total_cmp(&b.1))?;
        let best = others.iter().map(|other| other.0).fold(f64::INFINITY, f64::min);
        Some(Self {
            excess_of_home: home.0,
            least_distance: least(distances),
            error_km: mean(others.iter().filter(|other| other.0 == best).map(|other| other.1))?,
            chance_km: mean(others.iter().map(|other| other.1))?,
        })
    }
}

/// What the trials say about a speaker who has said the same words.
#[derive(Clone, Debug, PartialEq)]
pub struct Calibration {
    /// How many there were.
    pub trials: usize,
    /// The median distance from a site to the one that it sounds most like.
    pub error_km: f64,
    /// The median distance from a site to one that is drawn at random.
    pub chance_km: f64,
    /// The greatest excess in the area of each of the [`LEVELS`].
    limits: [f64; 3],
    /// What the distance to the nearest site stays under at the highest level.
    usual_least_distance: f64,
}

impl Calibration {
    /// There is none for too few trials.
    pub fn new(trials: &[Trial]) -> Option<Self> {
        // One more value like these is at most the one of this rank, with the chance `level`.
        let limit = |value: fn(&Trial) -> f64, level: usize| {
            let values = sorted(trials.iter().map(value));
            let rank = ((values.len() + 1) * level).div_ceil(100);
            values.get(rank - 1).copied().unwrap_or(f64::INFINITY)
        };
        (trials.len() >= LEAST_TRIALS).then(|| Self {
            trials: trials.len(),
            error_km: limit(|trial| trial.error_km, 50),
            chance_km: limit(|trial| trial.chance_km, 50),
            limits: LEVELS.map(|level| limit(|trial| trial.excess_of_home, level)),
            usual_least_distance: limit(|trial| trial.least_distance, LEVELS[2]),
        })
    }

    /// For each site that has a distance, the smallest area that it is in, as an index into [`LEVELS`] or one past.
    pub fn areas(&self, distances: &[Option<f64>]) -> Vec<Option<usize>> {
        // Sums of the same numbers in another order must still tie.
        let area = |excess: f64| self.limits.partition_point(|limit| limit + 1e-9 < excess);
        excesses(distances).into_iter().map(|excess| excess.map(area)).collect()
    }

    /// Whether the speaker is further from every site than nearly all sites are from their nearest.
    pub fn is_outsider(&self, distances: &[Option<f64>]) -> bool {
        least(distances) > self.usual_least_distance + 1e-9
    }
}
