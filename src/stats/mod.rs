//! Statistics on distances: how sure a result is, what defines a group, and how language follows geography.

pub mod agreement;
pub mod alpha;
pub mod bootstrap;
pub mod change;
mod covariances;
pub mod density;
pub mod departure;
pub mod effect;
mod eigen;
pub mod geography;
pub mod hot_spots;
pub mod membership;
mod moments;
pub mod origin;
mod random;
pub mod regions;
pub mod regression;
mod scaling;
pub mod silhouette;
pub mod similarity;
pub mod support;
pub(crate) mod text;
mod tile;
pub mod traits;
pub mod tsne;

pub(crate) use moments::Moments;
pub use moments::{Line, mean};

pub(crate) use scaling::Scaler;
pub use scaling::{Scaling, scale};

use self::effect::FactorKind;
use crate::{cluster::Linkage, distance::Method};

settings! {
    /// What the statistics are asked for, and how they draw at random.
    pub struct StatisticsSettings {
        /// The seed of every random step
        seed: u64 = 1996,
        /// Give each branch its support from this many resamplings of the items
        bootstrap: u32 = 0,
        /// Give each branch its support from this many clusterings with noise
        noise: u32 = 0,
        /// The most noise that --noise adds to a distance, in standard deviations of all distances
        noise_level: f64 = 0.2,
        /// Whether support counts only replicates with exactly a branch's sites, or the overlap with the most similar branch
        support: support::Scoring = support::Scoring::Exact,
        /// Test the correlation with kilometres by 999 permutations
        mantel: bool = false,
        /// About how many neighbours of each site t-SNE keeps together
        perplexity: u32 = 30,
        /// The fewest sites that make a dense group; without it, one in forty and at least three
        least_group: Option<u32> = None,
        /// The group of the cut that is described when no sites are selected
        group: u32 = 1,
        /// The column with expert groups, against which methods and linkages are scored
        experts: Option<String> = None,
        /// The column whose effect beyond geography is measured
        factor: Option<String> = None,
        /// Whether the numbers in that column are codes for categories, or quantities; without it, they are judged
        factor_kind: Option<FactorKind> = None,
        /// A column or a further matrix in the regression; an empty name drops those before it. Without any, the
        /// regression takes the matrices and up to seven well-filled columns
        predictor: Vec<String> = Vec::new(),
        /// A column whose numbers are codes for categories
        as_categories: Vec<String> = Vec::new(),
        /// A column whose numbers are quantities
        as_numbers: Vec<String> = Vec::new(),
        /// How the kilometres enter the regression; without it, by their logarithm if most sites have a place
        km: Option<regression::KmTerm> = None,
        /// The rearrangements of the sites in each test of the regression, and of two matrices; at least 39 are made
        regression_permutations: u32 = 999,
        /// The further matrix that the distances are compared with; without it, that of --versus-method or else the first
        versus_matrix: Option<String> = None,
        /// The number of the one group that the map of membership shows
        membership_of: Option<u32> = None,
        /// The variety towards which movement between two layers is measured; without it, the first reference variety
        towards: Option<String> = None,
        /// Compare only this method, and others that are named so
        only_method: Vec<Method> = Vec::new(),
        /// The method of the second of two maps side by side, or of two matrices
        versus_method: Option<Method> = None,
        /// The linkage of the second of two maps side by side
        versus_linkage: Option<Linkage> = None,
    }
}

impl StatisticsSettings {
    /// The predictors that the user has chosen, which may be none; `None` if they have left the choice to Tongval.
    pub(crate) fn named_predictors(&self) -> Option<&[String]> {
        self.predictor.rsplit(String::is_empty).next().filter(|_| !self.predictor.is_empty())
    }

    /// How the user wants this column to be read.
    pub(crate) fn kind_of(&self, column: &str) -> Option<FactorKind> {
        let is_named = |name: &String| name.to_lowercase() == column.to_lowercase();
        let lists = [(&self.as_numbers, FactorKind::Numbers), (&self.as_categories, FactorKind::Categories)];
        let listed = lists.into_iter().find(|(names, _)| names.iter().any(is_named)).map(|(_, kind)| kind);
        self.factor_kind.filter(|_| self.factor.as_ref().is_some_and(is_named)).or(listed)
    }

    /// Has this column read so from now on.
    pub(crate) fn set_kind(&mut self, column: &str, kind: FactorKind) {
        self.factor_kind = None;
        self.as_categories.retain(|name| name != column);
        self.as_numbers.retain(|name| name != column);
        match kind {
            FactorKind::Categories => self.as_categories.push(column.into()),
            FactorKind::Numbers => self.as_numbers.push(column.into()),
        }
    }

    /// What a result is set against. Unless the settings name another result, that is the same method under another
    /// linkage.
    pub fn versus(&self, method: Method, linkage: Linkage) -> (Method, Linkage) {
        let named = (self.versus_method.unwrap_or(method), self.versus_linkage.unwrap_or(linkage));
        if named != (method, linkage) {
            return named;
        }
        (method, if linkage == Linkage::Upgma { Linkage::Ward } else { Linkage::Upgma })
    }
}
