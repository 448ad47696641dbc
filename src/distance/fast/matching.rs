//! The distances between one cell and a block of cells that have equally many variants.
//!
//! - Method: matching cuts both cells into equal units. The units of the block's cells are handed out in turn, and the
//!   state is how many each variant of the one cell has taken. That is a shortest path through a lattice which depends
//!   only on the two numbers of variants, so all lanes walk it together. Large lattices go to the simplex, lane by
//!   lane, and cells that are too large for that to the general solver.
//! - Invariant: all three are exact, so the choice between them changes only the time and the rounding.

use super::{
    Row, WIDTH,
    lanes::transpose,
    simplex::{Columns, MOST_DISTINCT, Simplex},
};
use crate::distance::{Transport, Variants, transport::Repeats};

/// The simplex takes about as long as this many edges for each distinct variant of the two cells.
const EDGES_PER_VARIANT: usize = 14;
/// And the general solver as long as this many for each pair of them.
const EDGES_PER_PAIR: usize = 7;
const MOST_EDGES: usize = 12_000;

/// A block of cells, with buffers that serve many blocks.
#[derive(Default)]
pub(crate) struct Matcher {
    /// For each variant of the block's cells, its distance to every word.
    panels: Vec<Row>,
    size: usize,
    stride: usize,
    lanes: Vec<Repeats>,
    /// For each lane, once the simplex has been needed for this block.
    simplex_costs: Vec<Columns>,
    has_simplex_costs: bool,
    rows: Repeats,
    /// The distances of the variants at hand: row by row, `size` to a row.
    costs: Vec<Row>,
    /// By the number of variants that stand against the block's.
    lattices: Vec<Option<Lattice>>,
    best: Vec<Row>,
    simplex: Simplex,
    transport: Transport,
}

impl Matcher {
    /// `block` has the cells' variants, as rows of the square table `values`.
    pub(crate) fn load(&mut self, block: &[&[u32]], values: &[f32], stride: usize) {
        if self.size != block[0].len() {
            self.size = block[0].len();
            self.lattices = (0..=self.size).map(|_| None).collect();
        }
        self.lanes.resize_with(block.len(), Repeats::default);
        self.lanes.iter_mut().zip(block).for_each(|(lane, cell)| lane.set(cell));
        self.has_simplex_costs = false;
        self.stride = stride;
        self.panels.resize(self.size * stride, Row::default());
        for (variant, panel) in self.panels.chunks_exact_mut(stride).enumerate() {
            let mut starts = [0; WIDTH];
            starts.iter_mut().zip(block).for_each(|(start, cell)| *start = cell[variant] as usize * stride);
            transpose(values, &starts, panel);
        }
    }

    /// The distances of a cell with no more variants than the block's, from the lane `first` on, and the work done in
    /// vector steps. `values` is the table of [`Self::load`].
    #[inline(never)]
    pub(crate) fn distances(&mut self, cell: &[u32], rule: Variants, first: usize, values: &[f32]) -> (Row, usize) {
        let count = cell.len() * self.size;
        if cell.len() == 1 || rule == Variants::AllPairs {
            let mut sum = Row::default();
            for &word in cell {
                sum = self.panels.chunks_exact(self.stride).fold(sum, |sum, panel| sum + panel[word as usize]);
            }
            return (sum / Row::splat(count as f32), count);
        }
        self.rows.set(cell);
        let singly = self.lanes[first..].iter().map(|lane| solver_work(&self.rows, lane)).sum();
        let edges = Lattice::edge_count(cell.len(), self.size);
        if edges > MOST_EDGES.min(singly) {
            return (self.lane_by_lane(first, values), singly);
        }
        self.costs.resize(count, Row::default());
        for (costs, &word) in self.costs.chunks_exact_mut(self.size).zip(cell) {
            for (variant, cost) in costs.iter_mut().enumerate() {
                *cost = self.panels[variant * self.stride + word as usize];
            }
        }
        let lattice = self.lattices[cell.len()].get_or_insert_with(|| Lattice::new(cell.len(), self.size));
        (lattice.cheapest(&self.costs, &mut self.best), edges)
    }

    #[inline(never)]
    fn lane_by_lane(&mut self, first: usize, values: &[f32]) -> Row {
        let Self { rows, stride, .. } = self;
        if !std::mem::replace(&mut self.has_simplex_costs, true) {
            self.simplex_costs.resize_with(WIDTH, Columns::default);
            self.simplex_costs.iter_mut().zip(&self.lanes).for_each(|(costs, lane)| costs.load(lane, values, *stride));
        }
        let mut distances = Row::default();
        for (lane, columns) in self.lanes.iter().enumerate().skip(first) {
            distances.lanes_mut()[lane] = if suits_simplex(rows, columns) {
                self.simplex.solve([rows, columns], &self.simplex_costs[lane], (values, *stride))
            } else {
                let of_row = |&row: &u32| {
                    let costs = &values[row as usize * *stride..];
                    columns.words.iter().map(move |&column| f64::from(costs[column as usize]))
                };
                let costs: Vec<f64> = rows.words.iter().flat_map(of_row).collect();
                self.transport.solve(&costs, &rows.counts, &columns.counts) as f32
            };
        }
        distances
    }
}

fn suits_simplex(rows: &Repeats, columns: &Repeats) -> bool {
    rows.words.len().max(columns.words.len()) <= MOST_DISTINCT
}

/// The time of one matching, in edges of a lattice.
fn solver_work(rows: &Repeats, columns: &Repeats) -> usize {
    match suits_simplex(rows, columns) {
        true => EDGES_PER_VARIANT * (rows.words.len() + columns.words.len()),
        false => EDGES_PER_PAIR * rows.words.len() * columns.words.len(),
    }
}

fn greatest_common_divisor(a: usize, b: usize) -> usize {
    if b == 0 { a } else { greatest_common_divisor(b, a % b) }
}

struct Lattice {
    units: usize,
    /// The state that each edge comes from and the index of its cost, by the state it leads to.
    edges: Vec<(u16, u16)>,
    /// The number of edges into each state after the first.
    edge_counts: Vec<u8>,
}

impl Lattice {
    fn edge_count(height: usize, width: usize) -> usize {
        let row_units = width / greatest_common_divisor(height, width);
        (row_units + 1).saturating_pow(height as u32 - 1).saturating_mul(height * row_units)
    }

    fn new(height: usize, width: usize) -> Self {
        let divisor = greatest_common_divisor(height, width);
        let row_units = width / divisor;
        let column_units = height / divisor;
        let mut lattice = Self { units: height * row_units, edges: Vec::new(), edge_counts: Vec::new() };
        // A state's digits are the units that each row has taken.
        let mut digits = vec![0; height];
        for state in 1..(row_units + 1).pow(height as u32) {
            let carried = digits.iter().take_while(|&&digit| digit == row_units).count();
            digits[..carried].fill(0);
            digits[carried] += 1;
            let column = (digits.iter().sum::<usize>() - 1) / column_units;
            let before = lattice.edges.len();
            for row in (0..height).filter(|&row| digits[row] > 0) {
                lattice.edges.push(((state - (row_units + 1).pow(row as u32)) as u16, (row * width + column) as u16));
            }
            lattice.edge_counts.push((lattice.edges.len() - before) as u8);
        }
        lattice
    }

    #[inline(never)]
    fn cheapest(&self, costs: &[Row], best: &mut Vec<Row>) -> Row {
        best.resize(self.edge_counts.len() + 1, Row::default());
        let mut edges = &self.edges[..];
        for (state, &count) in self.edge_counts.iter().enumerate() {
            let (own, rest) = edges.split_at(usize::from(count));
            let mut least = Row::splat(f32::INFINITY);
            for &(from, cost) in own {
                least = least.min(best[usize::from(from)] + costs[usize::from(cost)]);
            }
            best[state + 1] = least;
            edges = rest;
        }
        best[self.edge_counts.len()] / Row::splat(self.units as f32)
    }
}
