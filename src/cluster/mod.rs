//! Hierarchical clustering, in O(n²) time by `kodama`, and beside it density clustering and neighbour joining.
//!
//! ```
//! use tongval::{cluster::{Linkage, Tree}, collections::matrix::Matrix};
//!
//! let tree = Tree::new(&Matrix::new(3, vec![1.0, 4.0, 6.0]), Linkage::Upgma);
//! assert_eq!(tree.height(tree.root()), 5.0);
//! assert_eq!(tree.cut(2).group_of_site, [1, 1, 0]);
//! ```

pub mod density;
mod linkage;
mod neighbour_joining;
pub mod plain;
mod rounds;
pub mod text;
mod tree;
pub mod untangling;

pub use linkage::Linkage;
pub use neighbour_joining::UnrootedTree;
pub use tree::{Cut, Merge, Tree};

settings! {
    /// How sites become a tree, and where it is cut.
    pub struct Clustering {
        /// How the distance to a merged cluster is found
        linkage: Linkage = Linkage::Ward,
        /// The number of groups
        count: u32 = 6,
    }
}

impl Clustering {
    /// Moves the cut by so many groups, within what a tree of so many sites has.
    pub(crate) fn add_groups(&mut self, more: i32, sites: u32) {
        self.count = self.count.min(sites).saturating_add_signed(more).min(sites).max(1);
    }
}
