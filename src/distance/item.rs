//! The seam between the kinds of data and all that follows: one item's distances between sites.

use super::{Missing, Numbers, fast::WIDTH};

/// A data set under a measure, item by item. This is all that a kind of data must give: the matrix, alpha, the
/// bootstrap, the explanation and the comparison of methods follow from it.
///
/// Sites with equal responses to an item share a *cell*, so that these are compared once. Cell 0 is the missing one.
/// Sites are in analysis order: the compared ones, then the reference varieties.
pub trait ItemMeasure: Send + Sync {
    /// The number of sites in the matrix.
    fn compared_sites(&self) -> usize;

    /// The number of items, which are sorted by name.
    fn item_count(&self) -> usize;

    /// The item's name in the user's files.
    fn item_name(&self, item: usize) -> &str;

    /// Each site's cell, also that of each reference variety.
    fn cell_of_site(&self, item: usize) -> &[u32];

    /// Whether an item counts for two sites of which one lacks it.
    fn missing(&self) -> Missing;

    /// The rows of the item's table, known before it is filled so that only a few large ones are held at once.
    fn table_rows(&self, item: usize) -> usize;

    /// Starts on the distances between all of the item's cells.
    fn start_table(&self, item: usize) -> Box<dyn TableFiller>;

    /// One value of that table, if the item counts for these sites. It is found by the plainest algorithm, for it is what
    /// an explanation shows and what the table is tested against.
    fn plain_distance(&self, item: usize, sites: [usize; 2]) -> Option<f64>;

    /// Roughly the operations that [`Self::plain_distance`] takes for one item, by which work is cut into slices.
    fn plain_distance_cost(&self, sites: [usize; 2]) -> usize;

    /// The item's whole table at once.
    fn item_distances(&self, item: usize) -> ItemDistances {
        self.start_table(item).finish()
    }

    /// Itself, if its items are numbers. Their matrix needs no tables.
    fn numbers(&self) -> Option<&Numbers> {
        None
    }
}

/// A table that is being filled. Between its steps the page can report progress or cancel.
pub trait TableFiller: Send {
    /// Whether nothing is left to do.
    fn is_done(&self) -> bool;

    /// Goes on for about this many vector operations.
    fn advance(&mut self, budget: usize);

    /// Does all that is left.
    fn finish(self: Box<Self>) -> ItemDistances;
}

/// One item's distances between its distinct cells.
#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub struct ItemDistances {
    /// As [`ItemMeasure::cell_of_site`].
    pub(crate) cell_of_site: Vec<u32>,
    pub(crate) cell_count: usize,
    pub(super) missing: Missing,
    /// The distance between cells `a` and `b` stands at `a * stride + b`; it is 0 where the pair does not count.
    pub(crate) values: Vec<f32>,
    /// A multiple of the kernels' width.
    pub(crate) stride: usize,
    /// Each cell's number, where distances are their differences. There are then no `values`.
    numbers: Vec<f32>,
}

impl ItemDistances {
    /// From the distance of any two of `cell_count` cells, the missing one included.
    pub fn from_fn(
        cell_of_site: Vec<u32>,
        cell_count: usize,
        missing: Missing,
        distance: impl Fn(usize, usize) -> f32,
    ) -> Self {
        let mut table = Self::zeroed(cell_of_site, cell_count, cell_count, missing);
        for (a, row) in table.values.chunks_exact_mut(table.stride).take(cell_count).enumerate() {
            row[..cell_count].iter_mut().enumerate().for_each(|(b, value)| *value = distance(a, b));
        }
        table.clear_uncounted();
        table
    }

    /// All zero, with at least `rows` rows and columns. Those beyond the cells are working space.
    pub(super) fn zeroed(cell_of_site: Vec<u32>, cell_count: usize, rows: usize, missing: Missing) -> Self {
        let stride = rows.next_multiple_of(WIDTH);
        Self { cell_of_site, cell_count, missing, values: vec![0.0; stride * stride], stride, numbers: Vec::new() }
    }

    /// From a number for each cell, without a square table.
    pub(super) fn of_numbers(cell_of_site: Vec<u32>, numbers: Vec<f32>) -> Self {
        Self { cell_of_site, cell_count: numbers.len(), missing: Missing::Skip, values: Vec::new(), stride: 0, numbers }
    }

    /// The same with a square table of just its cells, as the kernels of `fast::means` need it.
    pub(super) fn tabulated(&self) -> Self {
        Self::from_fn(self.cell_of_site.clone(), self.cell_count, self.missing, |a, b| self.of_cells(a, b))
    }

    #[inline]
    fn of_cells(&self, a: usize, b: usize) -> f32 {
        if self.numbers.is_empty() {
            self.values[a * self.stride + b]
        } else {
            (self.numbers[a] - self.numbers[b]).abs()
        }
    }

    /// The item's distance between two sites, if it counts for them.
    #[inline]
    pub fn between(&self, a: usize, b: usize) -> Option<f32> {
        let a = self.cell_of_site[a];
        let b = self.cell_of_site[b];
        self.missing.counts(a, b).then(|| self.of_cells(a as usize, b as usize))
    }

    /// Writes the distances from a site to these others, or NaN where the item does not count.
    #[inline(never)]
    pub(crate) fn gather(&self, site: usize, others: &[u32], distances: &mut [f32]) {
        let own = self.cell_of_site[site];
        let pairs = distances.iter_mut().zip(others);
        if own == 0 || !self.numbers.is_empty() {
            return pairs.for_each(|(out, &other)| *out = self.between(site, other as usize).unwrap_or(f32::NAN));
        }
        let row = &self.values[own as usize * self.stride..][..self.cell_count];
        let least_counted = u32::from(!self.missing.counts(own, 0));
        for (out, &other) in pairs {
            let cell = self.cell_of_site[other as usize];
            // Gaps come at random, so a branch on them would often be mistaken.
            let gap_bits = if cell < least_counted { u32::MAX } else { 0 };
            *out = f32::from_bits(row[cell as usize].to_bits() | gap_bits);
        }
    }

    /// The distances from a site's cell to every cell.
    pub(super) fn row_of_site(&self, site: usize) -> Vec<f32> {
        (0..self.cell_count).map(|cell| self.of_cells(self.cell_of_site[site] as usize, cell)).collect()
    }

    #[inline]
    pub(super) fn set(&mut self, a: usize, b: usize, distance: f32) {
        self.values[a * self.stride + b] = distance;
        self.values[b * self.stride + a] = distance;
    }

    /// Sums run over all values without a test, so those of pairs that do not count must be 0.
    pub(super) fn clear_uncounted(&mut self) {
        match self.missing {
            Missing::Skip => (0..self.cell_count).for_each(|cell| self.set(0, cell, 0.0)),
            Missing::Insert => self.set(0, 0, 0.0),
        }
    }
}

/// A table that is quick to fill needs no steps.
impl TableFiller for ItemDistances {
    fn is_done(&self) -> bool {
        true
    }

    fn advance(&mut self, _: usize) {}

    fn finish(self: Box<Self>) -> Self {
        *self
    }
}
