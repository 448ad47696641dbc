//! Weighted means over items, for all pairs of sites.
//!
//! - Method: sums are kept in strips: a block of sites, as lanes, against every site up to them. An item's panel holds
//!   each of its cells against the strip's sites, so a site adds one row of it. O(sites² × items) in all.
//! - Invariant: the order of additions is fixed by the data alone, so the result is the same on any number of threads.

use std::ops::Range;

use super::{Row, WIDTH, lanes::transpose};
use crate::{
    collections::matrix::{Matrix, pair_count},
    distance::{ItemDistances, Missing, TableFiller, text::measuring},
    runtime::{host::Host, parallel, progress::Progress},
};

/// Items whose tables exist at one time. Summing them apart first also keeps rounding errors small.
const BATCH_ITEMS: usize = 32;
const BATCH_VALUES: usize = 8 << 20;
/// Tables that stay in the processor's cache. A batch grows beyond this only as far as the sums are large too.
const CACHED_VALUES: usize = 1 << 17;
/// Vector steps between reports to the host: a few milliseconds.
const SLICE: usize = 4 << 20;

/// For each weighting of the items, the mean distances of the first `sites` sites; NaN where no item counts. `begin`
/// starts an item's table, and `watch` sees the finished ones. The weights of one weighting add up to less than 2²⁴.
pub(crate) async fn means(
    host: &dyn Host,
    sites: usize,
    table_sizes: &[usize],
    begin: &(dyn Fn(usize) -> Box<dyn TableFiller> + Sync),
    weightings: &[Vec<u32>],
    watch: &mut dyn FnMut(&[ItemDistances]),
) -> Vec<Matrix> {
    let strip =
        |first: usize| Strip { first, sums: vec![vec![Row::default(); sites.min(first + WIDTH)]; weightings.len()] };
    let mut strips: Vec<Strip> = (0..sites).step_by(WIDTH).map(strip).collect();
    let mut gaps = Gaps { of_site: vec![Vec::new(); sites], counts_one_sided: false };
    // The batches decide the rounding, so they may not depend on how many replicates are made together.
    let is_resampled = weightings.iter().flatten().any(|&weight| weight != 1);
    let held_sums = if is_resampled { usize::MAX } else { pair_count(sites) };
    let mut done = 0;
    let total = table_sizes.len();
    while done < total {
        let items = done..done + batch_length(&table_sizes[done..], held_sums);
        let tables = filled_tables(Progress::new(host, measuring).part(done..done, total), items.clone(), begin).await;
        watch(&tables);
        gaps.counts_one_sided = tables[0].missing == Missing::Insert;
        let heights = items.clone().zip(&tables).map(|(item, table)| gaps.note(item, &table.cell_of_site)).collect();
        let batch = Batch { items, tables, heights };
        for slice in strips.chunks_mut((2 * SLICE / (sites * batch.tables.len() * weightings.len()).max(1)).max(2)) {
            host.step(measuring, done, total).await;
            parallel::map_with(slice, Scratch::default, |scratch, strip| strip.add(&batch, weightings, scratch));
        }
        done = batch.items.end;
    }

    let mut matrices = Vec::new();
    for (index, weights) in weightings.iter().enumerate() {
        for slice in strips.chunks_mut((2 * SLICE / (gaps.total() + sites)).max(2)) {
            host.step(measuring, total, total).await;
            parallel::map(slice, |strip| {
                let counts = gaps.counts(strip.first, weights);
                strip.sums[index].iter_mut().zip(counts).for_each(|(sum, count)| *sum = *sum / count);
            });
        }
        matrices.push(assembled(sites, strips.iter_mut().map(|strip| std::mem::take(&mut strip.sums[index]))));
    }
    matrices
}

/// Fills the tables of these items side by side, in slices.
pub(crate) async fn filled_tables(
    progress: Progress<'_>,
    items: Range<usize>,
    begin: &(dyn Fn(usize) -> Box<dyn TableFiller> + Sync),
) -> Vec<ItemDistances> {
    let budget = SLICE / items.len();
    let mut fillers = parallel::map(items, |item| {
        let mut filler = begin(item);
        filler.advance(budget);
        filler
    });
    while !fillers.iter().all(|filler| filler.is_done()) {
        progress.step(0, 1).await;
        parallel::map(&mut fillers, |filler| filler.advance(budget));
    }
    fillers.into_iter().map(TableFiller::finish).collect()
}

/// How many of these tables make the next batch. Items are summed in fours.
fn batch_length(table_sizes: &[usize], sums: usize) -> usize {
    let count_to = |limit: usize| {
        let sizes = table_sizes.iter().take(BATCH_ITEMS);
        sizes.scan(0, |held, size| (std::mem::replace(held, *held + size) < limit).then_some(())).count()
    };
    count_to(CACHED_VALUES + sums.saturating_mul(2).min(BATCH_VALUES)).next_multiple_of(4).min(count_to(BATCH_VALUES))
}

/// For each pair of the first `sites` sites, the number of items that both have.
pub(crate) fn shared_counts<'a>(sites: usize, items: impl ExactSizeIterator<Item = &'a [u32]>) -> Matrix {
    let mut gaps = Gaps { of_site: vec![Vec::new(); sites], counts_one_sided: false };
    let weights = vec![1; items.len()];
    for (item, cell_of_site) in items.enumerate() {
        gaps.note(item, cell_of_site);
    }
    assembled(sites, (0..sites).step_by(WIDTH).map(|first| gaps.counts(first, &weights)))
}

fn assembled(sites: usize, strips: impl Iterator<Item = Vec<Row>>) -> Matrix {
    let mut matrix = Matrix::new(sites, vec![0.0; pair_count(sites)]);
    (0..).step_by(WIDTH).zip(strips).for_each(|(first, strip)| store_strip(&mut matrix, first, &strip));
    matrix
}

/// Writes the distances of the block of sites that starts at `first`, to each site before its end.
pub(super) fn store_strip(matrix: &mut Matrix, first: usize, strip: &[Row]) {
    for (site, row) in strip.iter().enumerate() {
        let start = first.max(site + 1);
        let lanes = &row.lanes()[start - first..strip.len() - first];
        matrix.after_mut(site)[start - site - 1..][..lanes.len()].copy_from_slice(lanes);
    }
}

struct Strip {
    first: usize,
    /// For each weighting, a row for each site.
    sums: Vec<Vec<Row>>,
}

/// The tables of some items in a row.
struct Batch {
    items: Range<usize>,
    tables: Vec<ItemDistances>,
    /// For each table and strip, how many cells the sites up to there need.
    heights: Vec<Vec<u32>>,
}

#[derive(Default)]
struct Scratch {
    panels: Vec<Vec<Row>>,
    /// Zero between uses.
    batch_sums: Vec<Row>,
}

/// One item's part in a strip's sums.
struct Term<'a> {
    panel: &'a [Row],
    cell_of_site: &'a [u32],
    weight: f32,
}

impl Strip {
    fn add(&mut self, batch: &Batch, weightings: &[Vec<u32>], Scratch { panels, batch_sums }: &mut Scratch) {
        let sites = self.first..self.sums.first().map_or(self.first, Vec::len);
        batch_sums.resize(sites.end, Row::default());
        panels.resize(batch.tables.len().max(4), Vec::new());
        // Several weightings share all panels. A single one uses each at once, while it is in the nearest cache.
        let is_shared = weightings.len() > 1;
        if is_shared {
            (0..batch.tables.len()).for_each(|index| batch.make_panel(index, &sites, &mut panels[index]));
        }
        for (sums, weights) in self.sums.iter_mut().zip(weightings) {
            let weights = &weights[batch.items.clone()];
            let counting: Vec<usize> = (0..weights.len()).filter(|&index| weights[index] > 0).collect();
            for group in counting.chunks(4) {
                if !is_shared {
                    group.iter().zip(&mut *panels).for_each(|(&index, panel)| batch.make_panel(index, &sites, panel));
                }
                let term = |place: usize| {
                    // A short group is filled up with its first item, at no weight.
                    let (place, weight) = group.get(place).map_or((0, 0.0), |&index| (place, weights[index] as f32));
                    let panel = &panels[if is_shared { group[place] } else { place }];
                    Term { panel, cell_of_site: &batch.tables[group[place]].cell_of_site, weight }
                };
                let terms = four!(|place| term(place));
                match terms.iter().all(|term| term.weight == 1.0) {
                    true => add_terms::<false>(batch_sums, &terms),
                    false => add_terms::<true>(batch_sums, &terms),
                }
            }
            move_sums(batch_sums, sums);
        }
    }
}

impl Batch {
    fn make_panel(&self, index: usize, sites: &Range<usize>, panel: &mut Vec<Row>) {
        let table = &self.tables[index];
        let mut starts = [0; WIDTH];
        for (start, &cell) in starts.iter_mut().zip(&table.cell_of_site[sites.clone()]) {
            *start = cell as usize * table.stride;
        }
        let height = self.heights[index][sites.start / WIDTH].next_multiple_of(4) as usize;
        if panel.len() < height {
            panel.resize(table.stride, Row::default());
        }
        transpose(&table.values, &starts, &mut panel[..height]);
    }
}

#[inline(never)]
fn move_sums(from: &mut [Row], to: &mut [Row]) {
    for (part, sum) in from.iter().zip(to) {
        *sum = *sum + *part;
    }
    from.fill(Row::default());
}

#[inline(never)]
fn add_terms<const IS_WEIGHTED: bool>(sums: &mut [Row], terms: &[Term<'_>; 4]) {
    let panels = four!(|k| terms[k].panel);
    let cells = four!(|k| &terms[k].cell_of_site[..sums.len()]);
    let weights = four!(|k| Row::splat(terms[k].weight));
    for (site, sum) in sums.iter_mut().enumerate() {
        let rows = four!(|k| &panels[k][cells[k][site] as usize]);
        let term = |k: usize| if IS_WEIGHTED { *rows[k] * weights[k] } else { *rows[k] };
        *sum = *sum + (term(0) + term(1) + term(2) + term(3));
    }
}

/// The items that each site lacks. They are usually few, so counting starts from all items and takes these off.
struct Gaps {
    of_site: Vec<Vec<u32>>,
    /// Whether an item counts for two sites as soon as one of them has it.
    counts_one_sided: bool,
}

impl Gaps {
    /// Returns, for each strip, the number of cells up to the highest that the sites so far have.
    #[inline(never)]
    fn note(&mut self, item: usize, cell_of_site: &[u32]) -> Vec<u32> {
        let mut highest = 0;
        let strips = self.of_site.chunks_mut(WIDTH).zip(cell_of_site.chunks(WIDTH));
        let note_strip = |(sites, cells): (&mut [Vec<u32>], &[u32])| {
            for (gaps, &cell) in sites.iter_mut().zip(cells) {
                highest = highest.max(cell);
                if cell == 0 {
                    gaps.push(item as u32);
                }
            }
            highest + 1
        };
        strips.map(note_strip).collect()
    }

    fn total(&self) -> usize {
        self.of_site.iter().map(Vec::len).sum()
    }

    /// The weight of the items that count, for the strip that begins at `first`.
    #[inline(never)]
    fn counts(&self, first: usize, weights: &[u32]) -> Vec<Row> {
        let sites = &self.of_site[..self.of_site.len().min(first + WIDTH)];
        let mut all = Row::splat(weights.iter().sum::<u32>() as f32);
        // What a site that lacks the item takes off.
        let mut losses = vec![Row::default(); weights.len()];
        for (lane, gaps) in sites[first..].iter().enumerate() {
            gaps.iter().for_each(|&item| losses[item as usize].lanes_mut()[lane] = weights[item as usize] as f32);
        }
        if !self.counts_one_sided {
            for (loss, &weight) in losses.iter_mut().zip(weights) {
                all = all - *loss;
                *loss = Row::splat(weight as f32) - *loss;
            }
        }
        sites.iter().map(|gaps| gaps.iter().fold(all, |count, &item| count - losses[item as usize])).collect()
    }
}
