//! Cronbach's alpha, with pairs of sites as cases and items as variables.
//!
//! - Method: α = k·c / (v + (k − 1)·c), where v is the mean variance and c the mean covariance. Without gaps, c follows
//!   from the sum of all items in each case, in O(cases × items). With gaps that sum is only close, and `covariances.rs`
//!   corrects it: from all items, or, where the result is an estimate anyway, from a sample of them.
//! - Source: Cronbach (1951).
//! - Invariant: each covariance is over just the cases that have both items, and a result from a sample says so.

use wide::f32x4;

use super::{
    covariances::{Scores, pair_sums},
    random::spread_sample,
    tile::{self, EMPTY, Tile, WIDTH},
};
use crate::{
    collections::{lists::Lists, matrix::pair_count},
    distance::{ItemDistances, ItemMeasure},
    runtime::progress::Progress,
};

/// The pairs of sites in a sample.
pub(crate) const SAMPLE: usize = 20_000;
/// Up to this many items, an alpha from all pairs of sites is exact.
const MOST_ITEMS: usize = 2_000;
/// The items from which an estimate takes the effect of gaps.
const ITEM_SAMPLE: usize = 128;

/// How consistently the items rank the pairs of sites.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Alpha {
    /// At most 1.
    pub value: f64,
    /// Whether it comes from a sample.
    pub is_estimate: bool,
}

impl Alpha {
    /// `None` where nothing varies or no two items share two cases.
    pub async fn of(items: &dyn ItemMeasure, seed: u64, progress: Progress<'_>) -> Option<Self> {
        let pairs = pair_count(items.compared_sites());
        let is_small = pairs <= (16_000_000 / items.item_count().max(1)).min(500_000);
        Cases::at_most(if is_small { usize::MAX } else { SAMPLE }, items, seed).alpha(items, progress).await
    }
}

/// The pairs of sites and the items from which alpha is computed.
pub struct Cases {
    /// For each site, the later ones with which it is a case.
    partners: Lists<u32>,
    /// For each item, whether its covariances are found one by one.
    is_paired: Vec<bool>,
    is_sample: bool,
}

impl Cases {
    /// All pairs if there are no more than `most_pairs`, else a sample of that size.
    pub fn at_most(most_pairs: usize, items: &dyn ItemMeasure, seed: u64) -> Self {
        let sites = items.compared_sites();
        let mut pairs = spread_sample(pair_count(sites), most_pairs, seed).into_iter().peekable();
        let mut partners = Lists::default();
        let mut row_end = 0;
        for site in 0..sites {
            row_end += sites - site - 1;
            let in_row = std::iter::from_fn(|| pairs.next_if(|&pair| pair < row_end));
            partners.extend(in_row.map(|pair| (sites - (row_end - pair)) as u32));
        }
        let count = items.item_count();
        let is_sample = most_pairs < pair_count(sites) || count > MOST_ITEMS;
        // In this order, a sample has its share of items with few and with many gaps.
        let gaps = |item| items.cell_of_site(item)[..sites].iter().filter(|&&cell| cell == 0).count() as u64;
        let mut by_gaps: Vec<(u64, u64)> = (0..count).map(gaps).zip(0..).collect();
        by_gaps.sort_unstable();
        let mut is_paired = vec![false; count];
        for place in spread_sample(count, if is_sample { ITEM_SAMPLE } else { count }, seed) {
            is_paired[by_gaps[place].1 as usize] = true;
        }
        Self { partners, is_paired, is_sample }
    }

    /// Of the items for which these are the cases. `None` where nothing varies or no two items share two cases.
    pub async fn alpha(&self, items: &dyn ItemMeasure, progress: Progress<'_>) -> Option<Alpha> {
        let mut sums = AlphaSums::new(self);
        let of_item = |item| self.scores(&items.item_distances(item));
        let cost = 10 * items.compared_sites().pow(2);
        progress.part(0..3, 4).each(0..items.item_count(), cost, of_item, |scores| sums.add(scores)).await;
        sums.alpha(progress.part(3..4, 4)).await
    }

    fn count(&self) -> usize {
        self.partners.values().len()
    }

    /// `None` for an item with fewer than two cases, which takes no part.
    pub(crate) fn scores(&self, item: &ItemDistances) -> Option<Scores> {
        let mut tiles = vec![[f32x4::splat(f32::NAN); WIDTH / 4]; self.count().div_ceil(WIDTH)];
        let mut rest = tile::numbers_mut(&mut tiles);
        for (site, partners) in self.partners.iter().enumerate() {
            item.gather(site, partners, rest.split_off_mut(..partners.len())?);
        }
        Scores::new(tiles)
    }
}

/// Running sums over items, which give their covariances but for the effect of gaps.
struct Totals {
    /// For each case, the sum of the items' scores, each divided by the root of its number of cases less one.
    of_cases: Vec<Tile>,
    variances: f64,
    items: f64,
}

impl Totals {
    fn new(cases: &Cases) -> Self {
        Self { of_cases: vec![EMPTY; cases.count().div_ceil(WIDTH)], variances: 0.0, items: 0.0 }
    }

    #[inline(never)]
    fn add(&mut self, scores: &Scores) {
        let weight = 1.0 / ((scores.count - 1) as f32).sqrt();
        for (total, own) in self.of_cases.iter_mut().zip(&scores.tiles) {
            tile::add_weighted(total, [(own, weight)].into_iter());
        }
        self.variances += scores.variance;
        self.items += 1.0;
    }

    fn item_pairs(&self) -> f64 {
        self.items * (self.items - 1.0) / 2.0
    }

    fn mean_covariance(&self) -> f64 {
        let squares: f64 = tile::numbers(&self.of_cases).iter().map(|&total| f64::from(total).powi(2)).sum();
        (squares - self.variances) / 2.0 / self.item_pairs()
    }
}

/// Takes in the items one by one, in their order.
pub(crate) struct AlphaSums<'a> {
    cases: &'a Cases,
    next_item: usize,
    has_gaps: bool,
    all: Totals,
    paired: Vec<Scores>,
}

impl<'a> AlphaSums<'a> {
    pub(crate) fn new(cases: &'a Cases) -> Self {
        Self { cases, next_item: 0, has_gaps: false, all: Totals::new(cases), paired: Vec::new() }
    }

    pub(crate) fn add(&mut self, scores: Option<Scores>) {
        if let Some(scores) = scores {
            self.has_gaps |= scores.count < self.cases.count();
            self.all.add(&scores);
            self.paired.extend(self.cases.is_paired[self.next_item].then_some(scores));
        }
        self.next_item += 1;
    }

    /// `None` where nothing varies or no two items share two cases.
    pub(crate) async fn alpha(self, progress: Progress<'_>) -> Option<Alpha> {
        let mut c = self.all.mean_covariance();
        if self.has_gaps {
            let mut totals = Totals::new(self.cases);
            self.paired.iter().for_each(|scores| totals.add(scores));
            let sums = pair_sums(&self.paired, progress).await;
            // The running sums show how far the paired items differ from all, but shrink that by their overlap.
            let difference = (c - totals.mean_covariance()) * totals.item_pairs() / sums.overlaps;
            c = sums.covariances / sums.pairs + difference;
        }
        let k = self.all.items;
        let v = self.all.variances / k;
        let total = v + (k - 1.0) * c;
        (c.is_finite() && total > 1e-5 * v).then(|| Alpha { value: k * c / total, is_estimate: self.cases.is_sample })
    }
}
