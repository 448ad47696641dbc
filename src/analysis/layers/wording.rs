//! The results about two layers in sentences, for the page and the report.

use super::Quantity;
use crate::{
    Analysis, Language, Result,
    input::Inclusion,
    language::{Phrase, decimal, few_of},
    stats::{
        change::{Measured, Series},
        text::change as text,
    },
};

/// As in `0.048 (95% interval 0.021 to 0.075)`.
pub(crate) fn with_interval(language: Language, measured: Measured) -> String {
    let written = |number: f64| decimal(language, number, 3);
    let value = written(measured.value);
    measured
        .interval
        .map_or(value.clone(), |[low, high]| text::with_interval(language, &value, &written(low), &written(high)))
}

/// Which way the mean points, and how many sites clearly go either way.
fn direction(language: Language, series: &Series, [closer, further]: [Phrase; 2]) -> Vec<String> {
    let Some(mean) = series.mean.filter(|mean| mean.interval.is_some()) else { return Vec::new() };
    let overall = if mean.value > 0.0 { closer } else { further };
    let overall = if mean.differs_from(0.0) { overall } else { text::no_clear_direction };
    let sites = || series.sites.iter().flatten();
    let clear = |sign: f64| sites().filter(|site| site.differs_from(0.0) && site.value * sign > 0.0).count();
    vec![overall(language), text::clear_sites(language, clear(1.0), clear(-1.0), sites().count())]
}

impl Analysis {
    /// What a quantity is called.
    pub(crate) fn quantity_title(&self, quantity: Quantity) -> String {
        match quantity {
            Quantity::Change => text::change(self.language()),
            Quantity::Convergence => text::convergence(self.language()),
            Quantity::Approach => text::approach_to(self.language(), self.document.target_name().unwrap_or_default()),
        }
    }

    /// What a quantity comes to over all sites.
    pub(crate) async fn change_sentences(&self, quantity: Quantity) -> Result<Vec<String>> {
        let language = self.language();
        let [first, second] = self.layer_pair().await?.layers.map(|layer| layer.label);
        let series = self.series(quantity).await?;
        let Some(mean) = series.mean.map(|mean| with_interval(language, mean)) else { return Ok(Vec::new()) };
        let (sentence, directions): (String, [Phrase; 2]) = match quantity {
            Quantity::Change => return Ok(vec![text::changed(language, &first, &second, &mean)]),
            Quantity::Convergence => {
                let distances = self.convergence().await?.mean_distances.unwrap_or_default();
                let [before, after] = distances.map(|distance| decimal(language, distance, 3));
                (
                    text::distances_went(language, &before, &first, &after, &second, &mean),
                    [text::converged, text::diverged],
                )
            }
            Quantity::Approach => {
                let target = self.document.target_name().unwrap_or_default();
                (text::approached(language, target, &mean), [text::came_closer, text::moved_away])
            }
        };
        let mut sentences = [vec![sentence], direction(language, &series, directions)].concat();
        sentences.extend(self.dataset().await?.speakers().pooling.is_some().then(|| text::unequal_samples(language)));
        Ok(sentences)
    }

    /// Names the sites that the user has not left out, and that still are not compared.
    pub(crate) async fn sites_in_one_layer(&self) -> Result<Option<String>> {
        let pair = self.layer_pair().await?;
        let dataset = self.dataset().await?;
        let inclusions = self.inclusions().await?;
        let lacks = |&site: &usize| pair.of_input[site].is_none() && inclusions.sites[site] != Inclusion::LeftOut;
        let names: Vec<&String> = (0..pair.of_input.len()).filter(lacks).map(|site| &dataset.sites()[site]).collect();
        Ok((!names.is_empty()).then(|| text::without_both(self.language(), &few_of(self.language(), &names, 8))))
    }
}
