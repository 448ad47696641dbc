//! Distances between sites.

use std::{ops::Range, rc::Rc, sync::Arc};

use super::{Analysis, Depends, helpers::Series};
use crate::{
    collections::matrix::Matrix,
    distance::{
        Aggregation, CostModel, Explanation, FewShared, ItemMeasure, KeptTables, Measure, Missing, Model,
        NeedsReference, NoSharedItems, ShareMeasure, SiteMeasure, text,
    },
    error::{NotComputable, Result},
    input::{CellKind, Content},
    runtime::{host::encode, progress::Progress},
};

impl Analysis {
    /// The item distances with their aggregation. Fails, with a plain explanation, for a ready matrix.
    pub async fn site_measure(&self) -> Result<SiteMeasure> {
        let items = self.item_measure().await?;
        Ok(match self.measure().await?.method.definition().aggregation {
            Aggregation::Mean => SiteMeasure::mean(items),
            Aggregation::Cosine => SiteMeasure::cosine(items, self.first_reference().await?),
            aggregation => SiteMeasure::of_numbers(items, aggregation),
        })
    }

    /// Here each kind of data joins the rest of the analysis.
    async fn item_measure(&self) -> Result<Arc<dyn ItemMeasure>> {
        match self.dataset().await?.kind() {
            Some(CellKind::Transcriptions | CellKind::Spellings) => self.word_measure().await,
            Some(CellKind::Categories) => {
                Ok(Arc::new(ShareMeasure::new(self.answers().await?, &self.measure().await?)))
            }
            Some(CellKind::Numbers | CellKind::TaggedTexts) => Ok(self.numbers().await?),
            Some(CellKind::Recordings) => self.spoken_measure().await,
            None => Err(NotComputable(crate::phonetics::text::needs_transcriptions).into()),
        }
    }

    async fn word_measure(&self) -> Result<Arc<dyn ItemMeasure>> {
        let mut model = Model::clone(&*self.model().await?);
        model.kept_tables = self.kept_tables().await?;
        Ok(Arc::new(model))
    }

    async fn kept_tables(&self) -> Result<KeptTables> {
        Ok(KeptTables::clone(&*self.cached(Depends::Measure, (), async |_| Ok(KeptTables::default())).await?))
    }

    /// Where matching variants takes long, the tables are made by all workers, and kept for alpha and the bootstrap.
    async fn keep_slow_tables(&self) -> Result<()> {
        let model = self.model().await?;
        if let Some(cost) = model.matching_cost() {
            let mut tables = Vec::new();
            let progress = Progress::new(&*self.host, text::measuring);
            self.run_series(Series::ItemTables, (model.item_count(), cost), progress, &mut |it| tables.push(it))
                .await?;
            self.kept_tables().await?.set(tables).ok();
        }
        Ok(())
    }

    pub(super) async fn item_tables(
        &self,
        items: Range<usize>,
        progress: Progress<'_>,
        keep: &mut dyn FnMut(Vec<u8>),
    ) -> Result<()> {
        self.site_measure().await?.each_table(items, progress, &mut |table| keep(encode(&table))).await;
        Ok(())
    }

    /// The document's settings of the measure, with a method that suits the data.
    pub async fn measure(&self) -> Result<Measure> {
        Ok(self.capabilities().await?.measure(&self.document.measure))
    }

    pub(super) async fn measure_matrix(&self) -> Result<Rc<Matrix>> {
        self.cached(Depends::Measure, (), async |analysis| {
            let active_sites = analysis.active_sites().await?;
            if let Content::Distances { matrix, .. } = &analysis.dataset().await?.content {
                return Ok(matrix.select(&active_sites.input_sites[..active_sites.compared]));
            }
            let measure = analysis.site_measure().await?;
            if analysis.capabilities().await?.segments {
                analysis.keep_slow_tables().await?;
            }
            let matrix = measure.matrix(&*analysis.host).await;
            measure.gaps_in(&matrix, &active_sites.names).map_or(Ok(matrix), |gaps| Err(gaps.into()))
        })
        .await
    }

    /// From a site or reference variety to each compared site; `None` where the two share no item.
    pub async fn distances_from(&self, site: usize) -> Result<Vec<Option<f32>>> {
        let active_sites = self.active_sites().await?;
        if site < active_sites.compared {
            return Ok(self.matrix().await?.row(site).into_iter().map(Some).collect());
        }
        if let Content::Distances { matrix, .. } = &self.dataset().await?.content {
            let to = |&other: &usize| Some(matrix.get(active_sites.input_sites[site], other));
            return Ok(active_sites.input_sites[..active_sites.compared].iter().map(to).collect());
        }
        let row = self.cached(Depends::Measure, site, async move |analysis| {
            Ok(analysis.site_measure().await?.distances_from(&*analysis.host, site).await)
        });
        Ok(row.await?.to_vec())
    }

    /// The pairs of compared sites that share few items.
    pub async fn few_shared(&self) -> Result<Rc<FewShared>> {
        self.cached(Depends::Measure, (), async |analysis| Ok(analysis.site_measure().await?.few_shared())).await
    }

    /// What a user should know about the distances: merges and tables without effect, and pairs on few items.
    pub async fn distance_warnings(&self) -> Result<Vec<String>> {
        let capabilities = self.capabilities().await?;
        let mut warnings = self.merge_warnings().await?;
        if capabilities.segments {
            warnings.extend(self.unused_table_warnings().await?);
        }
        if capabilities.item_distances {
            warnings.extend(self.few_shared_warning().await?);
        }
        if capabilities.layers {
            warnings.extend(self.sites_in_one_layer().await.unwrap_or_default());
        }
        Ok(warnings)
    }

    async fn unused_table_warnings(&self) -> Result<Vec<String>> {
        let dataset = self.dataset().await?;
        let cost_model = self.document.measure.cost_model();
        let costs = dataset.costs.iter().filter(|_| cost_model != CostModel::UserTable);
        let features = dataset.features.iter().filter(|_| !cost_model.uses_features());
        let warnings = costs.map(|table| text::unused_costs(self.language(), &table.file));
        Ok(warnings.chain(features.map(|table| text::unused_features(self.language(), &table.file))).collect())
    }

    async fn few_shared_warning(&self) -> Result<Option<String>> {
        let is_well_filled = async |analysis: Analysis| Ok(analysis.site_measure().await?.is_well_filled());
        if *self.cached(Depends::Measure, (), is_well_filled).await? {
            return Ok(None);
        }
        let few = self.few_shared().await?;
        let active_sites = self.active_sites().await?;
        let is_skipped = self.measure().await?.missing_in_force() == Missing::Skip;
        // Where such a pair has no distance at all, the matrix fails and says so.
        let thinnest = few.thinnest.first().filter(|(_, shared)| *shared > 0 || !is_skipped);
        Ok(thinnest.map(|&([a, b], shared)| {
            let pair = text::pair(self.language(), &active_sites.names[a], &active_sites.names[b]);
            text::few_shared_warning(self.language(), few.count, &pair, shared)
        }))
    }

    /// The two selected sites.
    pub(crate) async fn selected_pair(&self) -> Result<[usize; 2]> {
        let pair = <[usize; 2]>::try_from(self.selection().await?).ok().filter(|[a, b]| a != b);
        pair.ok_or(NotComputable(text::select_two).into())
    }

    /// The distance of two different sites or reference varieties, item by item.
    pub async fn explanation(&self, sites: [usize; 2]) -> Result<Rc<Explanation>> {
        self.cached(Depends::Measure, sites, async move |analysis| {
            let explanation = analysis.site_measure().await?.explanation(&*analysis.host, sites).await;
            let active_sites = analysis.active_sites().await?;
            let [a, b] = sites.map(|site| active_sites.names[site].clone());
            explanation.ok_or(NoSharedItems { count: 1, leave_out: vec![b.clone()], examples: vec![[a, b]] }.into())
        })
        .await
    }

    /// The reference variety that was named first.
    async fn first_reference(&self) -> Result<usize> {
        let active_sites = self.active_sites().await?;
        let mut named = self.document.edits.reference.iter().filter_map(|name| active_sites.find(name).ok());
        let first =
            named.next().or((active_sites.compared < active_sites.names.len()).then_some(active_sites.compared));
        first.ok_or_else(|| NeedsReference.into())
    }
}
