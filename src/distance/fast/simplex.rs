//! The cheapest matching of two cells with many variants.
//!
//! - Method: the transportation simplex. A solution is a tree of edges between rows and columns. Each edge keeps the
//!   nodes on its far side from the root as bits, so a pivot is a few vector steps and never walks the tree.
//! - Source: Dantzig (1951); Orden (1956), for the small extra supplies that keep every flow above zero.
//! - Invariant: each pivot lowers the cost, so the search ends. It compares costs in whole millionths of the largest,
//!   and the result is summed from the costs themselves.

use std::{array::from_fn, hint::select_unpredictable};

use bytemuck::{cast, cast_slice, cast_slice_mut};
use wide::{f32x4, i32x4};

use crate::{distance::transport::Repeats, input::limits::VARIANTS};

/// The distinct variants of one cell, which are the bits of a lane.
pub(super) const MOST_DISTINCT: usize = 32;
const NODES: usize = 2 * MOST_DISTINCT;

/// A cost leaves its low bits free for the number of a row or column, so that a minimum also says where it stands.
const COST_SHIFT: i32 = 5;
const NODE_BITS: i32 = (1 << COST_SHIFT) - 1;
const COST_STEPS: f32 = 1e6;
/// Rounding parts equal costs by about this much, which is not worth a pivot.
const TOLERANCE: i32 = 2 << COST_SHIFT;
/// Keeps every reduced cost above zero and below [`NEVER`].
const BIAS: i32 = 1 << 30;
const NEVER: i32x4 = i32x4::splat(0x7f00_0000);

/// Likewise, a flow leaves its low bits for the number of its edge.
const EDGE_BITS: i32 = NODES as i32 - 1;
const EXTRA_SUPPLY: i32 = NODES as i32;
/// The extra supplies of all rows round away in one unit of flow.
const UNIT: i32 = 4 * MOST_DISTINCT as i32 * EXTRA_SUPPLY;
const _: () = assert!(VARIANTS * VARIANTS * (UNIT as usize) < BIAS as usize);

/// The cell whose variants are the columns, with their costs against every word.
#[derive(Default)]
pub(super) struct Columns {
    costs: Vec<i32x4>,
    vectors: usize,
}

impl Columns {
    /// The cell's words are rows of the square table `values`.
    #[inline(never)]
    pub(super) fn load(&mut self, cell: &Repeats, values: &[f32], stride: usize) {
        let last = cell.words.len() - 1;
        let row = |column: usize| values[cell.words[column.min(last)] as usize * stride..][..stride].as_chunks::<4>().0;
        let greater = |most: f32x4, &costs: &[f32; 4]| most.fast_max(f32x4::from_array(costs));
        let most = (0..=last).fold(f32x4::ZERO, |most, column| row(column).iter().fold(most, greater));
        let scale = f32x4::splat(COST_STEPS / most.to_array().into_iter().fold(1e-20, f32::max));
        self.vectors = last / 4 + 1;
        self.costs.resize(stride * self.vectors, i32x4::ZERO);
        for vector in 0..self.vectors {
            let rows = four!(|k| row(4 * vector + k));
            for (word, costs) in self.costs.chunks_exact_mut(4 * self.vectors).enumerate() {
                let turned = f32x4::transpose(four!(|k| f32x4::from_array(rows[k][word])));
                let _ =
                    four!(|k| costs[k * self.vectors + vector] = (turned[k] * scale).fast_round_int() << COST_SHIFT);
            }
        }
    }
}

/// A number for each edge, or for each node. The rows are the first half of the nodes, and the columns the second.
#[derive(Default)]
struct Numbers([i32x4; NODES / 4]);

impl Numbers {
    #[inline(always)]
    fn at(&mut self, index: usize) -> &mut i32 {
        &mut cast_slice_mut(&mut self.0)[index % NODES]
    }
}

/// A solver, whose buffers serve many problems.
#[derive(Default)]
pub(super) struct Simplex {
    edges: usize,
    flows: Numbers,
    /// The rows, and the columns, that each edge parts from the root.
    far_rows: Numbers,
    far_columns: Numbers,
    /// Each edge's row, as a bit, and its column.
    row_bits: Numbers,
    columns: Numbers,
    /// Of the nodes. Those of an edge's row and column add up to its cost.
    potentials: Numbers,
}

/// An edge whose cost is below the sum of its potentials.
struct Entering {
    row: usize,
    column: usize,
    reduced_cost: i32,
}

impl Simplex {
    /// The least mean cost between two cells. `costs` is loaded with `columns` and the same table.
    #[inline(always)]
    pub(super) fn solve(&mut self, [rows, columns]: [&Repeats; 2], costs: &Columns, table: (&[f32], usize)) -> f32 {
        let optimise = [
            Self::optimise::<1>,
            Self::optimise::<2>,
            Self::optimise::<3>,
            Self::optimise::<4>,
            Self::optimise::<5>,
            Self::optimise::<6>,
            Self::optimise::<7>,
            Self::optimise::<8>,
        ];
        optimise[costs.vectors - 1](self, rows, columns, &costs.costs);
        let (values, stride) = table;
        let cost_of = |edge: usize| {
            let row = rows.words[self.row_bits.at(edge).trailing_zeros() as usize];
            let column = columns.words[*self.columns.at(edge) as usize];
            let units = (*self.flows.at(edge) + UNIT / 2) >> UNIT.ilog2();
            units as f32 * values[column as usize * stride + row as usize]
        };
        let edges = rows.words.len() + columns.words.len() - 1;
        (0..edges).map(cost_of).sum::<f32>() / (rows.total * columns.total) as f32
    }

    #[inline(never)]
    fn optimise<const VECTORS: usize>(&mut self, rows: &Repeats, columns: &Repeats, costs: &[i32x4]) {
        let costs = costs.as_chunks::<VECTORS>().0;
        let padding = from_fn(|k| lane_numbers(k).simd_gt(i32x4::splat(columns.words.len() as i32 - 1)) & NEVER);
        self.start_greedily(rows, columns, costs, padding);
        while let Some(entering) = self.most_saving(&rows.words, costs, padding) {
            let [far_rows, far_columns] = self.exchange(&entering);
            let is_row_far = far_rows >> entering.row & 1 == 1;
            let shift = i32x4::splat(select_unpredictable(is_row_far, entering.reduced_cost, -entering.reduced_cost));
            let (of_rows, of_columns) = self.potentials.0.split_at_mut(MOST_DISTINCT / 4);
            for (k, potentials) in of_rows.iter_mut().enumerate().take(rows.words.len().div_ceil(4)) {
                *potentials += shift & lanes_in(far_rows, k);
            }
            for (k, potentials) in of_columns.iter_mut().enumerate().take(VECTORS) {
                *potentials -= shift & lanes_in(far_columns, k);
            }
        }
    }

    /// Each row in turn fills the open columns for which it is cheapest, against their means. Each step uses up a row or
    /// a column, which then hangs from the other in the tree.
    #[inline(always)]
    fn start_greedily<const VECTORS: usize>(
        &mut self,
        rows: &Repeats,
        columns: &Repeats,
        costs: &[[i32x4; VECTORS]],
        mut closed: [i32x4; VECTORS],
    ) {
        let mut left = [0; NODES];
        let mut subtrees: [u64; NODES] = from_fn(|node| 1 << node);
        let (supplies, demands) = left.split_at_mut(MOST_DISTINCT);
        for (supply, count) in supplies.iter_mut().zip(&rows.counts) {
            *supply = (count * columns.total) as i32 * UNIT + EXTRA_SUPPLY;
        }
        for (demand, count) in demands.iter_mut().zip(&columns.counts) {
            *demand = (count * rows.total) as i32 * UNIT;
        }
        demands[columns.words.len() - 1] += rows.words.len() as i32 * EXTRA_SUPPLY;

        let means = column_means(&rows.words, costs);
        let offsets: [i32x4; VECTORS] = from_fn(|k| i32x4::splat(BIAS) + lane_numbers(k) - means[k]);
        self.edges = rows.words.len() + columns.words.len() - 1;
        // The lanes after the last edge must lie on no cycle.
        self.far_rows.0[self.edges / 4] = i32x4::ZERO;
        self.far_columns.0[self.edges / 4] = i32x4::ZERO;
        let mut links = [(0_u8, 0_u8, 0); NODES];
        let mut row = 0;
        for (edge, link) in links.iter_mut().enumerate().take(self.edges) {
            let own = &costs[rows.words[row] as usize];
            let cheapest = (0..VECTORS).fold(NEVER, |low, k| lower(low, higher(own[k] + offsets[k], closed[k])));
            let cheapest = lowest(cheapest) & i32x4::splat(NODE_BITS);
            let column = cheapest.to_array()[0] as usize;
            let ends = [row % NODES, (MOST_DISTINCT + column) % NODES];
            let [supply, demand] = [left[ends[0]], left[ends[1]]];
            let is_row_done = supply < demand;
            let (child, parent) = select_unpredictable(is_row_done, (ends[0], ends[1]), (ends[1], ends[0]));
            left[parent] = (supply - demand).abs();
            subtrees[parent] |= subtrees[child];
            *link = (child as u8, parent as u8, cast_slice::<_, i32>(own)[column]);
            *self.flows.at(edge) = supply.min(demand) + edge as i32;
            *self.far_rows.at(edge) = subtrees[child] as i32;
            *self.far_columns.at(edge) = (subtrees[child] >> MOST_DISTINCT) as i32;
            *self.row_bits.at(edge) = 1 << row;
            *self.columns.at(edge) = column as i32;
            row += usize::from(is_row_done);
            let closing = cheapest | i32x4::splat(-i32::from(is_row_done));
            closed = from_fn(|k| closed[k] | lane_numbers(k).simd_eq(closing) & NEVER);
        }
        self.potentials = Numbers::default();
        for &(child, parent, cost) in links[..self.edges].iter().rev() {
            *self.potentials.at(child.into()) = cost - *self.potentials.at(parent.into());
        }
    }

    /// `None` once no edge saves anything.
    #[inline(always)]
    fn most_saving<const VECTORS: usize>(
        &mut self,
        words: &[u32],
        costs: &[[i32x4; VECTORS]],
        padding: [i32x4; VECTORS],
    ) -> Option<Entering> {
        let mut of_columns = [NEVER; VECTORS];
        for (row, &word) in words.iter().enumerate() {
            let own = &costs[word as usize];
            let offset = i32x4::splat(BIAS + row as i32 - *self.potentials.at(row));
            of_columns = from_fn(|k| lower(of_columns[k], own[k] + offset));
        }
        let reduced: [i32x4; VECTORS] =
            from_fn(|k| higher(of_columns[k] - self.potentials.0[MOST_DISTINCT / 4 + k], padding[k]));
        let least = lowest(reduced.into_iter().fold(NEVER, lower));
        let value = least.to_array()[0] - BIAS;
        (value < -TOLERANCE).then(|| {
            let places = (0..VECTORS).fold(0, |places, k| places | reduced[k].simd_eq(least).to_bitmask() << (4 * k));
            let row = (value & NODE_BITS) as usize;
            Entering { row, column: places.trailing_zeros() as usize, reduced_cost: value & !NODE_BITS }
        })
    }

    /// Sends flow round the cycle that the entering edge closes, and puts it in the place of the edge that runs dry.
    /// Returns the rows and the columns on its far side.
    #[inline(always)]
    fn exchange(&mut self, entering: &Entering) -> [i32; 2] {
        let vectors = self.edges.div_ceil(4).min(NODES / 4);
        let row_bit = i32x4::splat(1 << entering.row);
        let column_bit = i32x4::splat(1 << entering.column);
        // Which edges lie on the cycle, and which of those lose flow.
        let cycle = |own: &Self, k: usize| {
            let is_column_far = has(own.far_columns.0[k], column_bit);
            let is_on_cycle = is_column_far ^ has(own.far_rows.0[k], row_bit);
            (is_on_cycle, is_on_cycle & (is_column_far ^ has(own.far_rows.0[k], own.row_bits.0[k])))
        };
        let least_flow = |least, k| lower(least, higher(self.flows.0[k], !cycle(self, k).1 & NEVER));
        let least = lowest((0..vectors).fold(NEVER, least_flow));
        let leaving = least & i32x4::splat(EDGE_BITS);
        let amount = least - leaving;
        let place = leaving.to_array()[0] as usize;
        let far_side = [*self.far_rows.at(place), *self.far_columns.at(place)];
        for k in 0..vectors {
            let (is_on_cycle, loses) = cycle(self, k);
            let is_leaving = lane_numbers(k).simd_eq(leaving);
            let changes = is_on_cycle & !is_leaving;
            self.flows.0[k] += ((amount ^ loses) - loses) & changes;
            self.far_rows.0[k] ^= i32x4::splat(far_side[0]) & changes;
            self.far_columns.0[k] ^= i32x4::splat(far_side[1]) & changes;
            self.row_bits.0[k] = self.row_bits.0[k] & !is_leaving | row_bit & is_leaving;
        }
        *self.columns.at(place) = entering.column as i32;
        far_side
    }
}

#[inline(always)]
fn column_means<const VECTORS: usize>(words: &[u32], costs: &[[i32x4; VECTORS]]) -> [i32x4; VECTORS] {
    let add = |sums: [i32x4; VECTORS], &word: &u32| from_fn(|k| sums[k] + costs[word as usize][k]);
    let sums = words.iter().fold([i32x4::ZERO; VECTORS], add);
    let share = f32x4::splat(1.0 / (words.len() << COST_SHIFT) as f32);
    from_fn(|k| (sums[k].round_float() * share).fast_round_int() << COST_SHIFT)
}

/// The numbers of the lanes of the `k`-th vector.
#[inline(always)]
fn lane_numbers(k: usize) -> i32x4 {
    i32x4::from_array([0, 1, 2, 3]) + i32x4::splat(4 * k as i32)
}

/// Which lanes of the `k`-th vector have their bit in `bits`.
#[inline(always)]
fn lanes_in(bits: i32, k: usize) -> i32x4 {
    has(i32x4::splat(bits >> (4 * k)), i32x4::from_array([1, 2, 4, 8]))
}

#[inline(always)]
fn has(bits: i32x4, bit: i32x4) -> i32x4 {
    (bits & bit).simd_eq(bit)
}

/// Numbers from 0 to [`NEVER`] are in the same order as floats, whose minimum is one instruction everywhere.
#[inline(always)]
fn lower(a: i32x4, b: i32x4) -> i32x4 {
    cast(cast::<_, f32x4>(a).fast_min(cast(b)))
}

#[inline(always)]
fn higher(a: i32x4, b: i32x4) -> i32x4 {
    cast(cast::<_, f32x4>(a).fast_max(cast(b)))
}

/// The lowest lane, in every lane.
#[inline(always)]
fn lowest(numbers: i32x4) -> i32x4 {
    let [a, b, c, d] = numbers.to_array();
    let pairs = lower(numbers, i32x4::from_array([c, d, a, b]));
    let [a, b, c, d] = pairs.to_array();
    lower(pairs, i32x4::from_array([b, a, d, c]))
}
