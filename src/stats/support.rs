//! The support of branches: how well they return in replicate trees.
//!
//! - Method: for each branch, the sites are carried up the replicate tree, which gives their overlap with every node
//!   above them.
//! - Source: Felsenstein (1985), for exact returns; Hennig (2007), for the overlap; Kleiweg, Nerbonne & Bosveld (2004),
//!   for noise.
//! - Invariant: a merge that is as high as its parent is no branch, so the breaking of a tie earns no support.

use std::rc::Rc;

use rand::RngExt;

use super::{
    Moments,
    random::{RandomStream, generator},
};
use crate::{
    cluster::{Linkage, Tree},
    collections::matrix::Matrix,
};

/// Operations for each pair of sites in one clustering.
pub(crate) const CLUSTERING_COST: usize = 9;
/// From here on the matrix outgrows the processor's cache, and clustering in rounds pays.
const MANY_SITES: usize = 1_000;

choice! {
    /// What a branch scores in one replicate.
    pub enum Scoring {
        /// 1 if the replicate has a branch with the same sites, else 0.
        #[default]
        Exact = "exact",
        /// The Jaccard index of its sites and those of the most similar branch (after Hennig 2007).
        Overlap = "overlap",
    }
}

/// Adds up what each merge of a tree scores in replicates.
pub struct SupportCounter<'a> {
    tree: &'a Tree,
    exact: Vec<f64>,
    overlap: Vec<f64>,
    replicates: u32,
}

/// Each merge's support from 0 to 1, by each [`Scoring`].
pub struct Shares {
    exact: Rc<Vec<f64>>,
    overlap: Rc<Vec<f64>>,
}

impl Shares {
    /// One for each merge.
    pub fn by(&self, scoring: Scoring) -> Rc<Vec<f64>> {
        match scoring {
            Scoring::Exact => self.exact.clone(),
            Scoring::Overlap => self.overlap.clone(),
        }
    }
}

impl<'a> SupportCounter<'a> {
    /// Before any replicate.
    pub fn new(tree: &'a Tree) -> Self {
        let zeros = vec![0.0; tree.merges().len()];
        Self { tree, exact: zeros.clone(), overlap: zeros, replicates: 0 }
    }

    /// Scores one replicate. Only the nodes above a branch's sites overlap with it, and few are.
    pub fn add(&mut self, replicate: &Tree) {
        self.replicates += 1;
        let parents = replicate.parents();
        // A merge as high as its parent is only the order in which a tie was broken.
        let is_branch = |node: usize| {
            let is_lower = |&parent: &usize| replicate.height(node) < replicate.height(parent) * (1.0 - 1e-9);
            parents.get(node).is_none_or(is_lower)
        };
        let mut shared = vec![0; replicate.root() + 1];
        let mut pending = vec![0_u8; replicate.root() + 1];
        for merge in 0..self.tree.merges().len() {
            let sites = self.tree.sites(self.tree.site_count() + merge);
            let mut best = 0.0_f64;
            // First each node learns how many of its children hold some of the sites, then it waits for those.
            for mut node in sites.iter().copied() {
                while let Some(&parent) = parents.get(node).filter(|_| pending[node] <= 1) {
                    pending[parent] += 1;
                    node = parent;
                }
            }
            for mut node in sites.iter().copied() {
                let mut count = 1;
                loop {
                    if is_branch(node) {
                        best = best.max(count as f64 / (sites.len() + replicate.leaf_range(node).len() - count) as f64);
                    }
                    let Some(&parent) = parents.get(node) else { break };
                    shared[parent] += count;
                    pending[parent] -= 1;
                    if pending[parent] > 0 {
                        break;
                    }
                    node = parent;
                    count = std::mem::take(&mut shared[parent]);
                }
            }
            self.exact[merge] += f64::from(best == 1.0);
            self.overlap[merge] += best;
        }
    }

    /// The means over the replicates.
    pub fn shares(self) -> Shares {
        let mean = |sum: f64| sum / f64::from(self.replicates.max(1));
        let [exact, overlap] = [self.exact, self.overlap].map(|sums| Rc::new(sums.into_iter().map(mean).collect()));
        Shares { exact, overlap }
    }
}

/// Clustering with noise (Kleiweg, Nerbonne & Bosveld 2004).
#[derive(Clone, Copy, serde::Serialize, serde::Deserialize)]
pub(crate) struct Noise {
    /// The most that is added to a distance.
    most: f32,
    /// With a replicate's number, it fixes the noise.
    seed: u64,
}

impl Noise {
    /// `level` is the most that is added to a distance, in standard deviations of all distances.
    pub(crate) fn new(matrix: &Matrix, level: f64, seed: u64) -> Self {
        // Bounded so that an absurd level still gives distances with finite squares.
        Self { most: (level * Moments::of_matrices(matrix, matrix).deviations()[0]).min(1e12) as f32, seed }
    }

    /// The tree of one replicate.
    pub(crate) fn tree(self, matrix: &Matrix, linkage: Linkage, replicate: usize) -> Tree {
        let distances = || noisy(matrix, self.most, self.seed, replicate);
        let in_rounds = (matrix.size() >= MANY_SITES).then(|| Tree::in_rounds(distances, matrix.size(), linkage));
        in_rounds.flatten().unwrap_or_else(|| Tree::rough(distances(), matrix.size(), linkage))
    }
}

#[inline(never)]
fn noisy(matrix: &Matrix, most: f32, seed: u64, replicate: usize) -> Vec<f32> {
    let mut random = generator(seed, RandomStream::Noise, replicate);
    matrix.values().iter().map(|value| value + most * random.random::<f32>()).collect()
}
