//! What follows from clustering again and again.

use std::{ops::Range, rc::Rc};

use super::{Analysis, Depends, Scaling, text};
use crate::{
    analysis::helpers::Series,
    cluster::Tree,
    collections::matrix::{Matrix, pair_count},
    error::{Cause, Remedy, Result, remedy},
    language::Language,
    runtime::{host::encode, progress::Progress},
    stats::{
        StatisticsSettings,
        bootstrap::Bootstrap,
        support::{CLUSTERING_COST, Noise, Shares, SupportCounter},
    },
};

/// The fuzzy map's noise, in standard deviations, and its replicates unless the document asks for others.
const FUZZY_LEVEL: f64 = 0.5;
const FUZZY_REPLICATES: u32 = 100;

/// Why the support that the settings ask for cannot be given.
#[derive(Debug)]
enum Unsupported {
    BothKinds,
    NoItems { replicates: u32 },
}

impl Cause for Unsupported {
    fn message(&self, language: Language) -> String {
        match self {
            Self::BothKinds => text::both_kinds_of_support(language),
            Self::NoItems { .. } => text::no_items_to_resample(language),
        }
    }

    fn remedies(&self, language: Language) -> Vec<Remedy> {
        let label = text::use_noise(language);
        vec![match *self {
            Self::BothKinds => remedy!(label, StatisticsSettings { bootstrap: 0 }),
            Self::NoItems { replicates } => remedy!(label, StatisticsSettings { bootstrap: 0, noise: replicates }),
        }]
    }
}

impl Analysis {
    pub(in crate::analysis) async fn resample_support(&self) -> Result<Option<Rc<Vec<f64>>>> {
        let inference = &self.document.inference;
        let shares = match (inference.bootstrap, inference.noise) {
            (0, 0) => return Ok(None),
            (replicates, 0) => self.bootstrap_support(replicates).await?,
            (0, replicates) => self.noise_support(inference.noise_level, replicates).await?,
            _ => return Err(Unsupported::BothKinds.into()),
        };
        Ok(Some(shares.by(inference.support)))
    }

    /// The scaling of the mean cophenetic distance under noise, for the fuzzy map.
    pub async fn fuzzy_scaling(&self) -> Result<Rc<Scaling>> {
        let replicates = self.document.inference.noise.max(FUZZY_REPLICATES);
        self.cached(Depends::Linkage, (replicates, self.document.inference.seed), async move |analysis| {
            let sites = analysis.matrix().await?.size();
            let mut sums = Matrix::new(sites, vec![0.0; pair_count(sites)]);
            analysis.cluster_with_noise(FUZZY_LEVEL, replicates, &mut |tree| tree.add_cophenetic(&mut sums)).await?;
            for site in 0..sites {
                sums.after_mut(site).iter_mut().for_each(|sum| *sum /= replicates as f32);
            }
            Ok(analysis.scale(&sums).await)
        })
        .await
    }

    async fn noise_support(&self, level: f64, replicates: u32) -> Result<Rc<Shares>> {
        self.cached(Depends::Linkage, (level, replicates, self.document.inference.seed), async move |analysis| {
            let tree = analysis.tree().await?;
            let mut counter = SupportCounter::new(&tree);
            analysis.cluster_with_noise(level, replicates, &mut |tree| counter.add(&tree)).await?;
            Ok(counter.shares())
        })
        .await
    }

    /// Hands each replicate's tree to `keep`.
    async fn cluster_with_noise(&self, level: f64, replicates: u32, keep: &mut dyn FnMut(Tree)) -> Result<()> {
        let matrix = self.matrix().await?;
        let series = Series::NoisyTrees(Noise::new(&matrix, level, self.document.inference.seed));
        let work = (replicates as usize, matrix.values().len() * CLUSTERING_COST);
        let progress = self.progress(text::clustering_with_noise);
        self.run_series(series, work, progress, &mut |merges| keep(Tree::from_merges(merges))).await
    }

    pub(in crate::analysis) async fn noisy_trees(
        &self,
        noise: Noise,
        replicates: Range<usize>,
        progress: Progress<'_>,
        keep: &mut dyn FnMut(Vec<u8>),
    ) -> Result<()> {
        let matrix = &*self.matrix().await?;
        let linkage = self.document.clustering.linkage;
        let merges = |replicate| encode(noise.tree(matrix, linkage, replicate).merges());
        progress.each(replicates, matrix.values().len() * CLUSTERING_COST, merges, keep).await;
        Ok(())
    }

    async fn bootstrap_support(&self, replicates: u32) -> Result<Rc<Shares>> {
        self.cached(Depends::Linkage, (replicates, self.document.inference.seed), async move |analysis| {
            if !analysis.capabilities().await?.item_distances {
                return Err(Unsupported::NoItems { replicates }.into());
            }
            let tree = analysis.tree().await?;
            let items = analysis.active_sites().await?.input_items.len();
            let cost = pair_count(tree.site_count()).saturating_mul(2 * CLUSTERING_COST + items / 10);
            let mut counter = SupportCounter::new(&tree);
            let count = &mut |merges| counter.add(&Tree::from_merges(merges));
            let progress = analysis.progress(text::resampling);
            analysis.run_series(Series::BootstrapTrees, (replicates as usize, cost), progress, count).await?;
            Ok(counter.shares())
        })
        .await
    }

    pub(in crate::analysis) async fn bootstrap_trees(
        &self,
        replicates: Range<usize>,
        progress: Progress<'_>,
        keep: &mut dyn FnMut(Vec<u8>),
    ) -> Result<()> {
        let linkage = self.document.clustering.linkage;
        self.resample(replicates, progress, &|matrix| encode(Tree::new(&matrix, linkage).merges()), keep).await
    }

    /// Hands what `summarise` makes of each bootstrap replicate's matrix to `keep`.
    pub(super) async fn resample<R: Send>(
        &self,
        replicates: Range<usize>,
        progress: Progress<'_>,
        summarise: &(dyn Fn(Matrix) -> R + Sync),
        keep: &mut dyn FnMut(R),
    ) -> Result<()> {
        let measure = self.site_measure().await?;
        let matrix = self.matrix().await?;
        let seed = self.document.inference.seed;
        Bootstrap { measure: &measure, matrix: &matrix, replicates, seed }.run(progress, summarise, keep).await;
        Ok(())
    }
}
