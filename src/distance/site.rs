//! Distances between sites, from the item distances of any kind of data.
//!
//! - Method: the mean over the items that count for a pair, the cosine of `cosine.rs`, or one of those in `numbers`.
//! - Source: Nerbonne and others (1996).
//! - Invariant: a pair for which no item counts is NaN or `None`, never 0.

use std::{ops::Range, sync::Arc};

use super::{Aggregation, ItemDistances, ItemMeasure, Numbers, fast};
use crate::{
    collections::matrix::{Matrix, pair_count, pairs},
    distance::text::measuring,
    runtime::{host::Host, parallel, progress::Progress},
};

/// An [`ItemMeasure`] with the way in which its items are aggregated. Cloning is cheap.
#[derive(Clone)]
pub struct SiteMeasure {
    pub(super) items: Arc<dyn ItemMeasure>,
    /// The reference variety of a cosine; a mean has none.
    pub(super) reference: Option<usize>,
    aggregation: Aggregation,
}

impl SiteMeasure {
    /// Two sites are as far apart as the mean of their item distances.
    pub fn mean(items: Arc<dyn ItemMeasure>) -> Self {
        Self { items, reference: None, aggregation: Aggregation::Mean }
    }

    /// Two sites are compared by how each differs from the site `reference`, over the items that all three have.
    pub fn cosine(items: Arc<dyn ItemMeasure>, reference: usize) -> Self {
        Self { items, reference: Some(reference), aggregation: Aggregation::Cosine }
    }

    /// Items that are [`Numbers`], under an aggregation that only those allow.
    pub(crate) fn of_numbers(items: Arc<dyn ItemMeasure>, aggregation: Aggregation) -> Self {
        Self { items, reference: None, aggregation }
    }

    /// The items, if they are numbers and their distances are not simply averaged.
    pub(super) fn unaveraged_numbers(&self) -> Option<&Numbers> {
        self.items.numbers().filter(|_| self.reference.is_none() && self.aggregation != Aggregation::Mean)
    }

    /// The distances that are aggregated.
    pub fn items(&self) -> &dyn ItemMeasure {
        &*self.items
    }

    /// How they are aggregated.
    pub(crate) fn aggregation(&self) -> Aggregation {
        self.aggregation
    }

    /// The reference variety through which these two sites are compared. The reference has no direction from itself,
    /// so its own distances are means.
    pub fn reference_for(&self, sites: [usize; 2]) -> Option<usize> {
        self.reference.filter(|reference| !sites.contains(reference))
    }

    /// The pairs of sites whose item distances make up the distance of these two.
    pub fn compared_pairs(&self, sites: [usize; 2]) -> Vec<[usize; 2]> {
        self.reference_for(sites).map_or(vec![sites], |reference| sites.map(|site| [site, reference]).into())
    }

    /// The compared sites' distances; NaN for a pair for which no item counts.
    pub async fn matrix(&self, host: &dyn Host) -> Matrix {
        self.weighted_matrices(host, &[vec![1; self.items.item_count()]]).await.remove(0)
    }

    /// The matrix, while `watch` sees the distances of all items in their order, if it is their mean.
    pub(crate) async fn matrix_watched(&self, host: &dyn Host, watch: &mut dyn FnMut(&[ItemDistances])) -> Matrix {
        if self.items.numbers().is_some() && self.aggregation == Aggregation::Mean {
            // Their matrix is made without the items' distances.
            (0..self.items.item_count()).for_each(|item| watch(&[self.items.item_distances(item)]));
        }
        self.matrices(host, &[vec![1; self.items.item_count()]], watch).await.remove(0)
    }

    /// A matrix for each weighting, which says how often each item counts; NaN for a pair for which none does. Cells are
    /// compared once for all weightings.
    pub async fn weighted_matrices(&self, host: &dyn Host, weightings: &[Vec<u32>]) -> Vec<Matrix> {
        self.matrices(host, weightings, &mut |_| {}).await
    }

    /// How many matrices' memory each weighting takes.
    pub(crate) fn sums_per_weighting(&self) -> usize {
        match self.aggregation() {
            Aggregation::Mean | Aggregation::RootMeanSquare | Aggregation::Profile { .. } => 1,
            Aggregation::Cosine => 3,
        }
    }

    async fn matrices(
        &self,
        host: &dyn Host,
        weightings: &[Vec<u32>],
        watch: &mut dyn FnMut(&[ItemDistances]),
    ) -> Vec<Matrix> {
        if let Some(reference) = self.reference {
            return self.cosines(host, reference, weightings).await;
        }
        if let Some(numbers) = self.items.numbers() {
            return numbers.matrices(host, self.aggregation, weightings).await;
        }
        let start_table = |item| self.items.start_table(item);
        fast::means(host, self.items.compared_sites(), &self.table_sizes(), &start_table, weightings, watch).await
    }

    /// The distance from any site to each compared one, where an item counts. Under a cosine it is the mean.
    pub async fn distances_from(&self, host: &dyn Host, site: usize) -> Vec<Option<f32>> {
        if let Some(numbers) = self.unaveraged_numbers() {
            let distance = |other| Some(numbers.explanation(self.aggregation, [site, other])?.distance as f32);
            let cost = 300 * self.items.item_count();
            return Progress::new(host, measuring).map(self.items.compared_sites(), cost, distance).await;
        }
        let missing = self.items.missing();
        let mut sums = vec![(0.0, 0_u32); self.items.compared_sites()];
        for (cell_of_site, row) in self.cells_by_item().zip(self.rows_of(host, site).await) {
            for ((sum, count), &cell) in sums.iter_mut().zip(cell_of_site) {
                if missing.counts(cell_of_site[site], cell) {
                    *sum += f64::from(row[cell as usize]);
                    *count += 1;
                }
            }
        }
        sums.into_iter().map(|(sum, count)| (count > 0).then(|| (sum / f64::from(count)) as f32)).collect()
    }

    /// Hands `keep` each of these items, with its distance for every pair of these sites.
    pub(crate) async fn each_item(
        &self,
        host: &dyn Host,
        items: Vec<usize>,
        sites: &[usize],
        keep: &mut dyn FnMut((usize, Vec<Option<f32>>)),
    ) {
        let distances = |item: usize| {
            let table = self.items.item_distances(item);
            (item, pairs(sites.len()).map(|(a, b)| table.between(sites[a], sites[b])).collect())
        };
        let cost = 10 * pair_count(sites.len()) + 500 * self.items.compared_sites();
        Progress::new(host, measuring).each(items.into_iter(), cost, distances, keep).await;
    }

    /// Hands `keep` the table of each of these items, without its working space.
    pub(crate) async fn each_table(
        &self,
        items: Range<usize>,
        progress: Progress<'_>,
        keep: &mut dyn FnMut(ItemDistances),
    ) {
        let at_once = 4 * parallel::width();
        for first in items.clone().step_by(at_once) {
            let done = first - items.start;
            progress.step(done, items.len()).await;
            let batch = first..items.end.min(first + at_once);
            let start_table = |item| self.items.start_table(item);
            let tables = fast::filled_tables(progress.part(done..done, items.len()), batch, &start_table).await;
            tables.iter().map(ItemDistances::tabulated).for_each(&mut *keep);
        }
    }

    /// For each item, the distances from a site's cell to every cell.
    pub(super) async fn rows_of(&self, host: &dyn Host, site: usize) -> Vec<Vec<f32>> {
        let count = self.items.item_count();
        let values: f64 = self.table_sizes().iter().map(|&size| size as f64).sum();
        let row = |item: usize| self.items.item_distances(item).row_of_site(site);
        Progress::new(host, measuring).map(count, (10.0 * values / count as f64) as usize, row).await
    }

    pub(super) fn cells_by_item(&self) -> impl Iterator<Item = &[u32]> {
        (0..self.items.item_count()).map(|item| self.items.cell_of_site(item))
    }

    pub(super) fn table_sizes(&self) -> Vec<usize> {
        (0..self.items.item_count()).map(|item| self.items.table_rows(item).pow(2)).collect()
    }
}
