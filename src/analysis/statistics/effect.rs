//! The effect of a column of the user's own, with how sure it is.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::{Analysis, Depends, regression::Loaded, text};
use crate::{
    error::{NotComputable, Result},
    language::{Language, decimal},
    stats::{
        agreement::adjusted_rand,
        effect::{Effect, EffectModel, Factor, FactorKind, Intervals},
        regression::KmTerm,
    },
};

/// The bootstrap replicates behind an effect's interval.
pub(crate) const EFFECT_REPLICATES: usize = 200;
/// The customary highest p of an effect.
pub(super) const SIGNIFICANT: f64 = 0.05;

/// The effect of a column beyond geography.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FactorEffect {
    /// The column's name.
    pub column: String,
    /// What its values were taken for.
    pub kind: FactorKind,
    /// The sites that have both a place and a value.
    pub sites: usize,
    /// For numbers: the difference in the column that the effect is given for.
    pub step: Option<f64>,
    /// The estimate.
    pub effect: Effect,
    /// There are none for a ready matrix, which has no items to resample.
    pub intervals: Intervals,
    /// Against the column shuffled over the sites.
    pub p: f64,
    /// For a division into regions: against random contiguous divisions of the same sizes.
    pub p_regions: Option<f64>,
    /// For a column that forms a pattern on the map: against that pattern moved at random.
    pub p_moved: Option<f64>,
    /// Whether the categories are exactly a cut of the tree, from which they may have been taken.
    pub(crate) is_tree_cut: bool,
}

/// One number of an effect, as the page and the report show it.
pub struct EffectLine {
    /// What it is called.
    pub title: String,
    /// The number.
    pub value: f64,
    /// The decimals that it deserves.
    pub(crate) decimals: usize,
    /// Its interval, and how to read it.
    pub(crate) meaning: String,
}

impl FactorEffect {
    /// What the tests show, in one sentence.
    pub fn conclusion(&self, language: Language) -> String {
        let sentence = match self.p_regions {
            _ if self.is_tree_cut => text::groups_of_the_tree,
            _ if self.p > SIGNIFICANT => text::no_effect,
            Some(p) if p > SIGNIFICANT && self.effect.difference > 0.0 => text::like_any_regions,
            _ if self.p_moved.is_some_and(|p| p > SIGNIFICANT) => text::regression::like_any_pattern,
            _ if self.effect.difference < 0.0 => text::more_alike,
            None => text::more_different,
            Some(_) => text::beyond_any_regions,
        };
        sentence(language, &self.column)
    }

    /// The numbers that the data gives, the most telling first.
    pub fn lines(&self, language: Language) -> Vec<EffectLine> {
        let line = |title: String, value: Option<f64>, interval: Option<[f64; 2]>, decimals: usize, meaning: String| {
            let written = |value: f64| decimal(language, value, decimals);
            let interval = interval.map(|[low, high]| text::interval(language, &written(low), &written(high)) + " ");
            Some(EffectLine { title, value: value?, decimals, meaning: interval.unwrap_or_default() + &meaning })
        };
        let Self { effect, intervals, .. } = self;
        let added = match self.step {
            Some(step) => {
                // Three significant digits.
                let decimals = (2.0 - step.log10().floor()).clamp(0.0, 12.0) as usize;
                text::step_meaning(language, &self.column, &decimal(language, step, decimals))
            }
            None => text::difference_meaning(language, &self.column),
        };
        let size_meaning = text::effect_size_meaning(language);
        let lines = [
            line(text::difference(language), Some(effect.difference), intervals.difference, 3, added),
            line(text::p_shuffled(language), Some(self.p), None, 3, text::p_shuffled_meaning(language)),
            line(text::p_regions(language), self.p_regions, None, 3, text::p_regions_meaning(language)),
            line(
                text::regression::p_moved(language),
                self.p_moved,
                None,
                3,
                text::regression::p_moved_meaning(language),
            ),
            line(text::effect_size(language), effect.standardised, intervals.standardised, 2, size_meaning),
            line(text::km_ratio(language), effect.km_ratio, intervals.km_ratio, 2, text::km_ratio_meaning(language)),
        ];
        lines.into_iter().flatten().collect()
    }
}

impl Analysis {
    /// The effect for a report: only that of a column which the user has chosen, and only if the data gives one.
    pub(crate) async fn chosen_effect(&self) -> Option<Rc<FactorEffect>> {
        self.document.inference.factor.as_ref().filter(|name| !name.is_empty())?;
        self.factor_effect().await.ok()
    }

    /// The effect of the column that the settings name, or else of the first.
    pub async fn factor_effect(&self) -> Result<Rc<FactorEffect>> {
        let factor = self.factor().await?;
        let is_tree_cut = self.is_tree_cut(&factor).await?;
        let seed = self.document.inference.seed;
        let extra = (self.places().await?, factor.clone(), is_tree_cut, self.draws());
        self.cached(Depends::Measure, extra, async move |analysis| {
            let geo_distances = analysis.geo_distances().await?;
            let matrix = analysis.matrix().await?;
            let model =
                EffectModel::new(&geo_distances, &factor, &matrix).ok_or(NotComputable(text::factor_is_geography))?;
            let shuffling = analysis.progress(text::permuting);
            let test = model.permutation_test(seed, shuffling.part(0..1, 2)).await;
            let p_regions = model.region_test(seed, shuffling.part(1..2, 2)).await;
            let moved = analysis.test_alone(KmTerm::Log, Loaded::Column(factor.clone())).await;
            let mut replicates = Vec::new();
            if analysis.capabilities().await?.item_distances {
                let mut keep = |matrix| replicates.push(model.replicate(&matrix, seed, replicates.len()));
                let progress = analysis.progress(text::resampling);
                analysis.resample(0..EFFECT_REPLICATES, progress, &|matrix| matrix, &mut keep).await?;
            }
            Ok(FactorEffect {
                column: factor.column().into(),
                kind: factor.kind(),
                sites: model.site_count(),
                step: model.step(),
                effect: model.effect(),
                intervals: model.intervals(&replicates.into_iter().flatten().collect::<Vec<_>>(), test),
                p: test.p,
                p_regions,
                p_moved: moved.and_then(|(_, tests)| tests.moved),
                is_tree_cut,
            })
        })
        .await
    }

    pub(super) async fn is_tree_cut(&self, factor: &Factor) -> Result<bool> {
        let Factor::Categories(classes) = factor else { return Ok(false) };
        let cut = self.tree().await?.cut(classes.names.len());
        let both = classes.of_site.iter().zip(cut.group_of_site).filter_map(|(&class, group)| Some([class?, group]));
        Ok(adjusted_rand(both) == Some(1.0))
    }
}
