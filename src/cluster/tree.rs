//! A binary tree over the sites, and its cuts.
//!
//! - Method: nodes are numbered as in SciPy's linkage matrix, and a cut into k groups undoes the last k − 1 merges.
//! - Invariant: a node comes after its children, and its sites are one stretch in the order of the leaves.

use std::ops::Range;

use super::Linkage;
use crate::collections::matrix::{Matrix, pair_count};

/// Two nodes that become one.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Merge {
    /// The nodes, as [`Tree`] numbers them.
    pub children: [usize; 2],
    /// Their distance, by the tree's linkage.
    pub height: f64,
}

/// Nodes `0..n` are the sites; node `n + i` is the `i`-th merge, counted from the lowest.
#[derive(Clone, Debug, PartialEq)]
pub struct Tree {
    merges: Vec<Merge>,
    order: Vec<usize>,
    leaf_ranges: Vec<Range<usize>>,
}

/// The groups that are left when the highest merges are undone, numbered in the order of the leaves.
#[derive(Clone, Debug, PartialEq)]
pub struct Cut {
    /// Each group's node.
    pub nodes: Vec<usize>,
    /// Indices into `nodes`.
    pub group_of_site: Vec<usize>,
}

impl Tree {
    /// Clusters one site or more.
    pub fn new(matrix: &Matrix, linkage: Linkage) -> Self {
        Self::from_merges(linkage.merges(matrix.values().iter().copied().map(f64::from).collect(), matrix.size()))
    }

    /// Clusters in single precision and in place, which is faster and will do for distances with noise in them.
    pub fn rough(distances: Vec<f32>, sites: usize, linkage: Linkage) -> Self {
        Self::from_merges(linkage.merges(distances, sites))
    }

    /// As [`Self::rough`], but twice as fast on thousands of sites. `None` for the single and the complete linkage, and
    /// for distances on which it would be slow.
    pub fn in_rounds(distances: impl FnOnce() -> Vec<f32>, sites: usize, linkage: Linkage) -> Option<Self> {
        super::rounds::merges(linkage, distances, sites).map(Self::from_merges)
    }

    /// Lays out the leaves, with the tighter child of each merge first.
    pub fn from_merges(merges: Vec<Merge>) -> Self {
        let sites = merges.len() + 1;
        let mut sizes = vec![1; sites];
        for merge in &merges {
            sizes.push(sizes[merge.children[0]] + sizes[merge.children[1]]);
        }
        let mut leaf_ranges = vec![0..sites; sizes.len()];
        for (index, Merge { children: [first, second], .. }) in merges.iter().enumerate().rev() {
            let Range { start, end } = leaf_ranges[sites + index];
            leaf_ranges[*first] = start..start + sizes[*first];
            leaf_ranges[*second] = start + sizes[*first]..end;
        }
        let mut order = vec![0; sites];
        (0..sites).for_each(|site| order[leaf_ranges[site].start] = site);
        Self { merges, order, leaf_ranges }
    }

    /// The number of leaves.
    pub fn site_count(&self) -> usize {
        self.order.len()
    }

    /// From the lowest up.
    pub fn merges(&self) -> &[Merge] {
        &self.merges
    }

    /// The node that holds all sites.
    pub fn root(&self) -> usize {
        self.leaf_ranges.len() - 1
    }

    /// `None` for a site.
    pub fn children(&self, node: usize) -> Option<[usize; 2]> {
        self.merge_at(node).map(|merge| merge.children)
    }

    /// 0 for a site.
    pub fn height(&self, node: usize) -> f64 {
        self.merge_at(node).map_or(0.0, |merge| merge.height)
    }

    /// The sites in the order of the leaves.
    pub(crate) fn order(&self) -> &[usize] {
        &self.order
    }

    /// Where the node's sites stand in [`Self::order`].
    pub(crate) fn leaf_range(&self, node: usize) -> Range<usize> {
        self.leaf_ranges[node].clone()
    }

    /// The node's sites, in the order of the leaves.
    pub fn sites(&self, node: usize) -> &[usize] {
        &self.order[self.leaf_range(node)]
    }

    /// The merge whose sites are exactly these, which are distinct.
    pub fn merge_of(&self, sites: &[usize]) -> Option<usize> {
        let leaves = &self.leaf_ranges[..self.site_count()];
        let positions: Vec<usize> = sites.iter().map(|&site| Some(leaves.get(site)?.start)).collect::<Option<_>>()?;
        let leaf_range = *positions.iter().min()?..positions.iter().max()? + 1;
        self.leaf_ranges[leaves.len()..].iter().position(|own| *own == leaf_range && own.len() == sites.len())
    }

    /// Undoes the last `count - 1` merges. A count outside `1..=n` is brought within it.
    pub fn cut(&self, count: usize) -> Cut {
        let first_undone = self.leaf_ranges.len() + 1 - count.clamp(1, self.site_count());
        let undone = &self.merges[first_undone - self.site_count()..];
        let tops = undone.iter().flat_map(|merge| merge.children).chain([self.root()]);
        let mut nodes: Vec<usize> = tops.filter(|&node| node < first_undone).collect();
        nodes.sort_by_key(|&node| self.leaf_ranges[node].start);
        let mut group_of_site = vec![0; self.site_count()];
        for (group, &node) in nodes.iter().enumerate() {
            self.sites(node).iter().for_each(|&site| group_of_site[site] = group);
        }
        Cut { nodes, group_of_site }
    }

    /// The node above each node but the root.
    pub(crate) fn parents(&self) -> Vec<usize> {
        let mut parents = vec![0; self.root()];
        for (parent, merge) in (self.site_count()..).zip(&self.merges) {
            merge.children.into_iter().for_each(|child| parents[child] = parent);
        }
        parents
    }

    /// The height at which each pair of sites joins.
    pub fn cophenetic(&self) -> Matrix {
        let mut heights = Matrix::new(self.site_count(), vec![0.0; pair_count(self.site_count())]);
        self.add_cophenetic(&mut heights);
        heights
    }

    /// Adds those heights to `sums`.
    #[inline(never)]
    pub(crate) fn add_cophenetic(&self, sums: &mut Matrix) {
        let sites = self.site_count();
        let parents = self.parents();
        let leaves: Vec<usize> = self.leaf_ranges[..sites].iter().map(|leaf_range| leaf_range.start).collect();
        let mut by_leaf = vec![0.0; sites];
        for site in 0..sites {
            let mut node = site;
            while let Some(&parent) = parents.get(node) {
                let Merge { children: [first, second], height } = self.merges[parent - sites];
                by_leaf[self.leaf_range(first + second - node)].fill(height as f32);
                node = parent;
            }
            sums.after_mut(site).iter_mut().zip(&leaves[site + 1..]).for_each(|(sum, &leaf)| *sum += by_leaf[leaf]);
        }
    }

    fn merge_at(&self, node: usize) -> Option<&Merge> {
        self.merges.get(node.checked_sub(self.site_count())?)
    }
}
