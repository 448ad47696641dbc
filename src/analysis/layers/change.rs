//! What differs between two layers: each site's change and convergence, the scaling of both, and their groups.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::LayerPair;
use crate::{
    Analysis, Result,
    analysis::Depends,
    cluster::{Cut, Tree},
    collections::matrix::Matrix,
    distance::Aggregation,
    error::{NotComputable, UnknownSite},
    runtime::progress::Progress,
    stats::{
        Scaling,
        agreement::{adjusted_rand, renumbered},
        change::{self, Convergence, Series},
        text::change as text,
    },
};

/// What is measured for each site.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Quantity {
    /// The distance between its layers.
    Change,
    /// How much closer it has come to the other sites.
    Convergence,
    /// How much closer it has come to one variety.
    Approach,
}

/// Each layer's sites clustered by themselves, in the order of [`LayerPair::input_sites`].
pub struct LayerGroups {
    /// Of the first layer.
    pub(crate) tree: Tree,
    /// The groups of the second have the numbers of their matches in the first.
    pub cuts: [Cut; 2],
    /// For each group of the second, whether it has a match.
    pub(crate) is_matched: Vec<bool>,
    /// How well the two agree.
    pub adjusted_rand: Option<f64>,
}

impl LayerPair {
    async fn matrices(&self) -> Result<[Matrix; 2]> {
        let matrix = self.both.matrix().await?;
        Ok([0, 1].map(|layer| matrix.select(&self.sites.iter().map(|site| site[layer]).collect::<Vec<_>>())))
    }

    /// One scaling of both layers, with each site's position in the first and in the second.
    pub(crate) async fn scaling(&self) -> Result<(Rc<Scaling>, Vec<[[f64; 3]; 2]>)> {
        let scaling = self.both.scaling().await?;
        let positions = self.sites.iter().map(|site| site.map(|own| scaling.coordinates[own])).collect();
        Ok((scaling, positions))
    }
}

impl Analysis {
    fn comparing(&self) -> Progress<'_> {
        Progress::new(&*self.host, text::comparing)
    }

    /// A value for each site of [`Self::layer_pair`].
    pub async fn series(&self, quantity: Quantity) -> Result<Series> {
        Ok(match quantity {
            Quantity::Change => Series::clone(&*self.change().await?),
            Quantity::Convergence => self.convergence().await?.series.clone(),
            Quantity::Approach => Series::clone(&*self.approach().await?),
        })
    }

    async fn change(&self) -> Result<Rc<Series>> {
        self.cached(Depends::Measure, (), async |analysis| {
            let pair = analysis.layer_pair().await?;
            let measure = pair.both.site_measure().await?;
            if measure.aggregation() == Aggregation::Mean {
                return Ok(change::change(measure.items(), &pair.sites, analysis.comparing()).await);
            }
            let matrix = pair.both.matrix().await?;
            let values: Vec<_> = pair.sites.iter().map(|&[a, b]| Some(f64::from(matrix.get(a, b)))).collect();
            Ok(Series::without_intervals(&values))
        })
        .await
    }

    /// Each site's convergence, and the mean distance in each layer.
    pub async fn convergence(&self) -> Result<Rc<Convergence>> {
        self.cached(Depends::Measure, (), async |analysis| {
            let pair = analysis.layer_pair().await?;
            let measure = pair.both.site_measure().await?;
            if measure.aggregation() == Aggregation::Mean {
                return Ok(change::convergence(measure.items(), &pair.sites, analysis.comparing()).await);
            }
            Ok(change::convergence_of_matrices(pair.matrices().await?.each_ref()))
        })
        .await
    }

    async fn approach(&self) -> Result<Rc<Series>> {
        self.cached(Depends::Measure, self.document.target_name(), async |analysis| {
            let pair = analysis.layer_pair().await?;
            let name = analysis.document.target_name().ok_or(NotComputable(text::needs_target))?;
            let site = analysis.dataset().await?.find_site(name).ok_or_else(|| UnknownSite(name.into()))?;
            let target = pair.of_input[site].ok_or(NotComputable(text::target_in_one_layer))?;
            let measure = pair.both.site_measure().await?;
            if measure.aggregation() == Aggregation::Mean {
                return Ok(change::approach(measure.items(), &pair.sites, target, analysis.comparing()).await);
            }
            let before = pair.both.distances_from(target[0]).await?;
            let after = pair.both.distances_from(target[1]).await?;
            let decrease = |&[a, b]: &[usize; 2]| Some(f64::from(before[a]? - after[b]?)).filter(|_| [a, b] != target);
            Ok(Series::without_intervals(&pair.sites.iter().map(decrease).collect::<Vec<_>>()))
        })
        .await
    }

    /// The chosen number of groups in each layer.
    pub async fn layer_groups(&self) -> Result<LayerGroups> {
        let trees = self.cached(Depends::Linkage, (), async |analysis| {
            let matrices = analysis.layer_pair().await?.matrices().await?;
            Ok(matrices.map(|matrix| Tree::new(&matrix, analysis.document.clustering.linkage)))
        });
        let trees = trees.await?;
        let [first, second] = [0, 1].map(|layer| trees[layer].cut(self.document.clustering.count as usize));
        let (second, is_matched) = renumbered(&second, &first);
        let adjusted_rand = adjusted_rand(first.group_of_site.iter().zip(&second.group_of_site).map(|(&a, &b)| [a, b]));
        Ok(LayerGroups { tree: trees[0].clone(), cuts: [first, second], is_matched, adjusted_rand })
    }
}
