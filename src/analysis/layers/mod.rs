//! Two layers of the same sites, such as two generations. One measure is fitted to both, so that learned costs, weights
//! and scales are the same in each.

mod change;
mod wording;

use std::rc::Rc;

pub use change::{LayerGroups, Quantity};
pub(crate) use wording::with_interval;

use super::{Analysis, Depends, StageFunctions, stages::ALL_STAGES};
use crate::{
    Document, Language,
    collections::matrix::Matrix,
    distance::NoSharedItems,
    error::{Cause, NotComputable, Remedy, Result, remedy},
    input::{self, Dataset, Inclusion, Inclusions, Layer, Layers, Reading},
    language::few_of,
    stats::{change::LayeredSite, text::change as text},
};

static BOTH_LAYERS: StageFunctions = StageFunctions {
    dataset: |analysis| Box::pin(async { Ok(analysis.stacked().await?.0.clone()) }),
    inclusions: |analysis| Box::pin(async { Ok(analysis.stacked().await?.1.clone()) }),
    matrix: |analysis| Box::pin(analysis.stacked_matrix()),
    ..ALL_STAGES
};

/// The two layers that are compared.
pub struct LayerPair {
    /// The first and the second.
    pub layers: [Layer; 2],
    /// The sites that are compared in both, sorted by name, as indices into the data set.
    pub input_sites: Vec<usize>,
    /// The same as sites of `both`.
    sites: Vec<LayeredSite>,
    /// For each site of the data set that takes part in both layers, its sites in `both`.
    of_input: Vec<Option<LayeredSite>>,
    /// An analysis that has each site once for each layer.
    both: Analysis,
}

impl LayerPair {
    /// For each compared site of an analysis, its position among these sites.
    pub(crate) async fn positions_in(&self, analysis: &Analysis) -> Result<Vec<Option<usize>>> {
        let active_sites = analysis.active_sites().await?;
        let mut positions = vec![None; self.of_input.len()];
        self.input_sites.iter().enumerate().for_each(|(position, &site)| positions[site] = Some(position));
        Ok(active_sites.input_sites[..active_sites.compared].iter().map(|&site| positions[site]).collect())
    }
}

impl Analysis {
    async fn two_layers(&self) -> Result<[Layer; 2]> {
        let dataset = self.dataset().await?;
        let layers = dataset.speakers().layers.as_ref().ok_or(NotComputable(text::needs_layers))?;
        layers.pair().map(|pair| pair.map(Layer::clone)).ok_or_else(|| WhichLayers(layers.clone()).into())
    }

    /// Fails, with a plain explanation, unless the sites are split into layers of which two are chosen.
    pub async fn layer_pair(&self) -> Result<LayerPair> {
        let layers = self.two_layers().await?;
        let kept =
            self.cached(Depends::Files, (), async |analysis| Ok(analysis.with_other_stages(&BOTH_LAYERS))).await?;
        let mut document = Document::clone(&self.document);
        // The cosine looks its reference up by name.
        document.edits.reference.extend(self.document.edits.reference.iter().map(|name| layers[0].site(name)));
        let both = kept.revised(document);
        let dataset = self.dataset().await?;
        let names = dataset.sites();
        let inclusions = both.inclusions().await?;
        let mut input_sites: Vec<usize> =
            (0..names.len()).filter(|&site| inclusions.sites[site] == Inclusion::Compared).collect();
        if input_sites.len() < 2 {
            return Err(NotComputable(text::too_few_in_both).into());
        }
        input_sites.sort_unstable_by_key(|&site| &names[site]);
        let mut numbers = vec![None; 2 * names.len()];
        both.active_sites().await?.input_sites.iter().enumerate().for_each(|(own, &site)| numbers[site] = Some(own));
        let of_input: Vec<_> =
            (0..names.len()).map(|site| Some([numbers[site]?, numbers[names.len() + site]?])).collect();
        let sites = input_sites.iter().filter_map(|&site| of_input[site]).collect();
        Ok(LayerPair { layers, input_sites, sites, of_input, both })
    }

    /// Both layers in one data set. A site or item takes part if it does so in each.
    async fn stacked(&self) -> Result<Rc<(Rc<Dataset>, Rc<Inclusions>)>> {
        self.cached(Depends::Edits, (), async |analysis| {
            let plain = analysis.with_other_stages(&ALL_STAGES);
            let shown = |layer: Layer| plain.variation(|document| document.reading.layer = Some(layer.value));
            let [first, second] = plain.two_layers().await?.map(shown);
            let dataset = input::stacked([&*first.dataset().await?, &*second.dataset().await?]);
            let first = first.inclusions().await?;
            let second = second.inclusions().await?;
            let in_both = |first: &[Inclusion], second: &[Inclusion]| -> Vec<Inclusion> {
                first.iter().zip(second).map(|(&a, &b)| if a == b { a } else { Inclusion::LeftOut }).collect()
            };
            let sites = in_both(&first.sites, &second.sites).repeat(2);
            Ok((Rc::new(dataset), Rc::new(Inclusions { sites, items: in_both(&first.items, &second.items) })))
        })
        .await
    }

    /// A site can only be left out of both layers, so the advice for a gap names it without its layer.
    async fn stacked_matrix(&self) -> Result<Rc<Matrix>> {
        let matrix = self.measure_matrix().await;
        let Some(gaps) = matrix.as_ref().err().and_then(|error| error.cause::<NoSharedItems>()) else { return matrix };
        let layers = self.two_layers().await?;
        let sites = gaps.leave_out.iter().filter_map(|name| layers.iter().find_map(|layer| layer.site_of(name)));
        let mut leave_out: Vec<String> = sites.map(String::from).collect();
        leave_out.sort_unstable();
        leave_out.dedup();
        Err(NoSharedItems { count: gaps.count, examples: gaps.examples.clone(), leave_out }.into())
    }
}

/// A column has more than two layers, and the user has not chosen.
#[derive(Debug)]
struct WhichLayers(Layers);

impl Cause for WhichLayers {
    fn message(&self, language: Language) -> String {
        let values: Vec<&String> = self.0.all.iter().map(|layer| &layer.value).collect();
        text::which_layers(language, &self.0.column, &few_of(language, &values, 30))
    }

    fn remedies(&self, language: Language) -> Vec<Remedy> {
        let first = &self.0.first;
        let remedy = |second: &Layer| {
            let label = text::from_to(language, &first.label, &second.label);
            remedy!(label, Reading { first: Some(first.value.clone()), second: Some(second.value.clone()) })
        };
        self.0.all.iter().filter(|&layer| layer != first).take(4).map(remedy).collect()
    }
}
