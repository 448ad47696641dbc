//! Clusters many sites in rounds. These read the matrix along its rows, which is quick also when it is large.
//!
//! - Method: all clusters that are each other's nearest merge at once, and the matrix shrinks in place. It holds the
//!   mean over the pairs of sites; Ward's distance follows from that and from each cluster's own spread.
//! - Source: de Rham (1980); Murtagh (1983).
//! - Invariant: a merge brings no cluster nearer to a third, so without ties the tree is that of merging one by one.

use wide::f32x4;

use super::{Linkage, Merge};
use crate::collections::matrix::pair_count;

/// Rounds that merge little take cubic time. Past this many readings of the whole matrix, another way is quicker.
const MOST_PASSES: usize = 12;

#[derive(Clone, Copy)]
struct Cluster {
    node: usize,
    size: f32,
    /// Under Ward, half the mean over all ordered pairs of its sites.
    spread: f32,
    height: f32,
}

/// The one or two clusters of the last round that make one of the next, each with its weight.
type Members = [(usize, f32); 2];

/// The merges from low to high. `None` for a linkage that takes no means, and where the rounds merge too little.
pub(super) fn merges(linkage: Linkage, distances: impl FnOnce() -> Vec<f32>, sites: usize) -> Option<Vec<Merge>> {
    let mut values = match linkage {
        Linkage::Single | Linkage::Complete => return None,
        Linkage::Ward => distances().into_iter().map(|value| value * value).collect(),
        Linkage::WardUnsquared | Linkage::Upgma | Linkage::Wpgma => distances(),
    };
    let mut clusters: Vec<Cluster> =
        (0..sites).map(|node| Cluster { node, size: 1.0, spread: 0.0, height: 0.0 }).collect();
    let mut nearest = Nearest::new(&clusters, linkage);
    (0..sites).for_each(|site| nearest.read(site, &values[row_start(sites, site)..]));
    let mut merges = Vec::with_capacity(sites);
    let mut budget = MOST_PASSES * values.len();
    while clusters.len() > 1 {
        let count = clusters.len();
        budget = budget.checked_sub(pair_count(count))?;
        let mut all_members = Vec::new();
        let mut next = Vec::new();
        for (first, second) in nearest.pairs() {
            let (cluster, members) = match second {
                None => (clusters[first], [(first, 1.0), (first, 0.0)]),
                Some(second) => {
                    let [a, b] = [clusters[first], clusters[second]];
                    let size = a.size + b.size;
                    let [p, q] = if linkage == Linkage::Wpgma { [0.5; 2] } else { [a.size / size, b.size / size] };
                    let between = values[row_start(count, first) + second - first - 1];
                    let spread = p * p * a.spread + q * q * b.spread + p * q * between;
                    // Rounding must not put a merge below its own parts.
                    let height = nearest.least[first].max(a.height).max(b.height);
                    let node = sites + merges.len();
                    merges.push(Merge { children: [a.node, b.node], height: height.into() });
                    (Cluster { node, size, spread, height }, [(first, p), (second, q)])
                }
            };
            next.push(cluster);
            all_members.push(members);
        }
        clusters = next;
        nearest = Nearest::new(&clusters, linkage);
        shrink(&mut values, count, &all_members, &mut nearest);
    }
    if linkage == Linkage::Ward {
        merges.iter_mut().for_each(|merge| merge.height = merge.height.sqrt());
    }
    Some(by_height(&merges))
}

#[inline(always)]
fn row_start(count: usize, row: usize) -> usize {
    row * (2 * count - row - 1) / 2
}

/// Overwrites the matrix of `count` clusters with that of the next round. No row reaches one that is yet to be read.
fn shrink(values: &mut [f32], count: usize, all_members: &[Members], nearest: &mut Nearest) {
    let firsts: Vec<u32> = all_members.iter().map(|members| members[0].0 as u32).collect();
    let merged: Vec<(usize, Members)> =
        all_members.iter().copied().enumerate().filter(|(_, [first, second])| first.0 != second.0).collect();
    let mut waiting = merged.iter().map(|(_, members)| *members).peekable();
    let mut around: Vec<Members> = Vec::new();
    for row in 0..count {
        around.retain(|[_, second]| second.0 > row);
        mean_around(values, count, row, &around);
        around.extend(waiting.next_if(|[first, _]| first.0 == row));
    }
    let mut old_row = vec![0.0; count];
    for (row, &members) in all_members.iter().enumerate() {
        mean_row(values, members, &mut old_row);
        let new_row = &mut values[row_start(firsts.len(), row)..][..firsts.len() - row - 1];
        let later = &merged[merged.partition_point(|&(column, _)| column <= row)..];
        mean_columns(&old_row, &firsts[row + 1..], later, row + 1, new_row);
        nearest.read(row, new_row);
    }
}

/// Takes the row's distance to the second member of each pair that lies around it into the row of the first.
#[inline(never)]
fn mean_around(values: &mut [f32], count: usize, row: usize, around: &[Members]) {
    let (earlier, own) = values.split_at_mut(row_start(count, row));
    for &[(first, p), (second, q)] in around {
        let value = &mut earlier[row_start(count, first) + row - first - 1];
        *value = p * *value + q * own[second - row - 1];
    }
}

/// The mean of the members' rows, from the first member on. [`mean_around`] has done the part between them.
#[inline(never)]
fn mean_row(values: &[f32], [(first, p), (second, q)]: Members, row: &mut [f32]) {
    let count = row.len();
    row[first + 1..].copy_from_slice(&values[row_start(count, first)..][..count - first - 1]);
    if second > first {
        let after = row[second + 1..].iter_mut().zip(&values[row_start(count, second)..]);
        after.for_each(|(value, other)| *value = p * *value + q * other);
    }
}

/// `new_row` begins at the column `start`.
#[inline(never)]
fn mean_columns(old_row: &[f32], firsts: &[u32], merged: &[(usize, Members)], start: usize, new_row: &mut [f32]) {
    new_row.iter_mut().zip(firsts).for_each(|(value, &first)| *value = old_row[first as usize]);
    for &(column, [(first, p), (second, q)]) in merged {
        new_row[column - start] = p * old_row[first] + q * old_row[second];
    }
}

/// Finds each cluster's least distance, as the rows of the matrix go by in their order.
struct Nearest {
    is_ward: bool,
    spreads: Vec<f32>,
    /// 1 / (2 × size).
    half_inverses: Vec<f32>,
    least: Vec<f32>,
    /// The nearest cluster, where that is a later one.
    later: Vec<Option<usize>>,
    /// Those of the row at hand.
    distances: Vec<f32>,
}

impl Nearest {
    fn new(clusters: &[Cluster], linkage: Linkage) -> Self {
        Self {
            is_ward: !linkage.heights_are_distances(),
            spreads: clusters.iter().map(|cluster| cluster.spread).collect(),
            half_inverses: clusters.iter().map(|cluster| 0.5 / cluster.size).collect(),
            least: vec![f32::INFINITY; clusters.len()],
            later: vec![None; clusters.len()],
            distances: Vec::new(),
        }
    }

    /// `means` begins with the row.
    #[inline(never)]
    fn read(&mut self, row: usize, means: &[f32]) {
        let after = row + 1..self.least.len();
        let mut distances = &means[..after.len()];
        if self.is_ward {
            let (spread, half_inverse) = (self.spreads[row], self.half_inverses[row]);
            let others = self.spreads[after.clone()].iter().zip(&self.half_inverses[after.clone()]);
            let ward = |(mean, other): (&f32, (&f32, &f32))| (mean - (spread + other.0)) / (half_inverse + other.1);
            self.distances.clear();
            self.distances.extend(distances.iter().zip(others).map(ward));
            distances = &self.distances;
        }
        for (least, &distance) in self.least[after].iter_mut().zip(distances) {
            *least = if distance < *least { distance } else { *least };
        }
        let least = least_of(distances);
        if least < self.least[row] {
            self.least[row] = least;
            self.later[row] = place_of(least, distances).map(|place| row + 1 + place);
        }
    }

    /// Each cluster that stays, with the later one that merges into it.
    fn pairs(&self) -> Vec<(usize, Option<usize>)> {
        let mut is_taken = vec![false; self.least.len()];
        let mut pairs = Vec::new();
        for (first, &later) in self.later.iter().enumerate() {
            if !is_taken[first] {
                let second = later.filter(|&second| self.least[second] == self.least[first] && !is_taken[second]);
                second.inspect(|&second| is_taken[second] = true);
                pairs.push((first, second));
            }
        }
        pairs
    }
}

fn least_of(values: &[f32]) -> f32 {
    let (blocks, rest) = values.as_chunks::<16>();
    let mut least = [f32x4::splat(f32::INFINITY); 4];
    for block in blocks {
        least.iter_mut().zip(block.as_chunks::<4>().0).for_each(|(low, &four)| *low = low.fast_min(four.into()));
    }
    bytemuck::cast_slice(&least).iter().chain(rest).fold(f32::INFINITY, |low, &it| if it < low { it } else { low })
}

fn place_of(value: f32, values: &[f32]) -> Option<usize> {
    // A test without a branch for each value is done in vectors.
    let lacks = |block: &&[f32; 32]| !block.iter().fold(false, |has, &other| has | (other == value));
    let skipped = 32 * values.as_chunks::<32>().0.iter().take_while(lacks).count();
    values[skipped..].iter().position(|&other| other == value).map(|place| skipped + place)
}

/// Sorts the merges, and numbers their nodes anew.
fn by_height(merges: &[Merge]) -> Vec<Merge> {
    let sites = merges.len() + 1;
    let mut order: Vec<(u64, u64)> = merges.iter().map(|merge| merge.height.to_bits()).zip(0..).collect();
    order.sort_unstable();
    let mut new_nodes: Vec<usize> = (0..sites + merges.len()).collect();
    (sites..).zip(&order).for_each(|(node, &(_, old))| new_nodes[sites + old as usize] = node);
    let renumbered = |&(_, old): &(u64, u64)| {
        let Merge { children, height } = merges[old as usize];
        let [a, b] = children.map(|child| new_nodes[child]);
        Merge { children: [a.min(b), a.max(b)], height }
    };
    order.iter().map(renumbered).collect()
}
