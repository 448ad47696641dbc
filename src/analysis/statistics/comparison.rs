//! The same data under other methods and linkages.

use std::{cell::RefCell, future::poll_fn, pin::pin, rc::Rc, task::Poll};

use foldhash::HashMap;
use futures::future::select;
use serde::{Deserialize, Serialize};

use super::{Analysis, Depends, text};
use crate::{
    analysis::helpers::Series,
    cluster::{Cut, Linkage, Tree},
    collections::matrix::{Matrix, pair_count},
    distance::{Aggregation, ItemDistances, Measure, Method, NoSharedItems, Requirement},
    error::{Error, NotComputable, Result, Unavailable},
    runtime::{host::encode, parallel},
    settings::Choice,
    stats::{
        agreement::{Classes, adjusted_rand, concordance, renumbered},
        alpha::{Alpha, AlphaSums, Cases, SAMPLE},
        silhouette::suggested,
    },
};

/// What the data allows of a method's scores.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct MethodScores {
    /// The correlation with kilometres.
    pub(crate) r_km: Option<f64>,
    /// The correlation with their logarithm.
    pub(crate) r_log_km: Option<f64>,
    /// Lower is better.
    pub local_incoherence: Option<f64>,
    /// Only a mean of items has one.
    pub alpha: Option<Alpha>,
    /// With the expert groups, for the cut into as many groups as they have.
    pub adjusted_rand: Option<f64>,
    /// How often a pair within an expert group is closer than a pair across groups.
    pub concordance: Option<f64>,
    /// Why the method cannot be applied to this data.
    pub error: Option<String>,
}

/// How well the tree of one linkage fits the distances and the expert groups.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LinkageScores {
    /// The one that is scored.
    pub linkage: Linkage,
    /// The correlation of the distances with the heights at which the sites join.
    pub(crate) r_cophenetic: Option<f64>,
    /// The suggested number of groups, and its silhouette width.
    pub(crate) suggested: Option<(usize, f64)>,
    /// With the expert groups, for the cut into as many groups as they have.
    pub adjusted_rand: Option<f64>,
}

/// The second of two results, cut into as many groups as the first.
pub struct SecondResult {
    /// Of the second result.
    pub method: Method,
    /// Of the second result.
    pub linkage: Linkage,
    /// A group has the number of its match in the first cut, if it has one.
    pub cut: Cut,
    /// For each group, whether it has such a match.
    pub(crate) is_matched: Vec<bool>,
    /// Between the two cuts.
    pub adjusted_rand: Option<f64>,
}

/// The methods that have been run.
type Known = Rc<RefCell<HashMap<Method, Result<MethodScores>>>>;

fn agreement(tree: &Tree, experts: &Classes) -> Option<f64> {
    let groups = tree.cut(experts.names.len()).group_of_site;
    adjusted_rand(groups.into_iter().zip(&experts.of_site).filter_map(|(group, &class)| Some([group, class?])))
}

impl Analysis {
    /// The methods that the setting `only-method` names, or else all that have what they need.
    async fn compared_methods(&self) -> Result<Vec<Method>> {
        if !self.capabilities().await?.methods {
            return Err(NotComputable(text::methods_need_items).into());
        }
        if !self.document.inference.only_method.is_empty() {
            return Ok(self.document.inference.only_method.clone());
        }
        let dataset = self.dataset().await?;
        let active_sites = self.active_sites().await?;
        let is_met = |requirement| match requirement {
            Requirement::CostTable => dataset.costs.is_some(),
            Requirement::Reference => active_sites.compared < active_sites.names.len(),
        };
        let suited = self.capabilities().await?.offered_methods();
        Ok(suited.filter(|method| method.definition().requirements().all(is_met)).collect())
    }

    /// Each compared method with its scores under the document's other settings, as far as they are known after `more`
    /// further methods have been run. They are kept when the document adopts another method.
    pub async fn method_scores(&self, mut more: usize) -> Result<Vec<(Method, Option<MethodScores>)>> {
        let document = &self.document;
        let methods = self.compared_methods().await?;
        let experts = self.experts().await?;
        let rules = Measure { method: Method::default(), ..document.measure.clone() };
        let linkage = experts.is_some().then_some(document.clustering.linkage);
        let extra = (rules, linkage, &experts, self.places().await?, document.inference.seed);
        let known: Known = self.cached(Depends::Segmentation, &extra, async |_| Ok(RefCell::default())).await?;
        if more > 0 {
            more = more.saturating_sub(self.score_with_helpers(&methods, more, &known, encode(&extra)).await?);
        }
        let mut rows = Vec::new();
        for method in methods {
            if more > 0 && !known.borrow().contains_key(&method) {
                let scores = self.scores_under(method, experts.as_ref()).await;
                if let Some(error) = scores.as_ref().err().filter(|error| error.cause::<Unavailable>().is_some()) {
                    return Err(error.clone());
                }
                known.borrow_mut().insert(method, scores);
                more -= 1;
            }
            // Sites that share no item stop every mean alike, so that is no matter for one row.
            let noted = |error: Error| match error.cause::<NoSharedItems>() {
                Some(_) if method.definition().aggregation == Aggregation::Mean => Err(error),
                _ => Ok(MethodScores { error: Some(error.message(self.language())), ..MethodScores::default() }),
            };
            let scores: Option<Result<MethodScores>> = known.borrow().get(&method).cloned();
            rows.push((method, scores.map(|scores| scores.or_else(noted)).transpose()?));
        }
        Ok(rows)
    }

    /// Where there are helpers, has all methods run until `more` further ones are known. The work goes on from there at
    /// the next call. Returns how many it has added, which are never methods that fail.
    async fn score_with_helpers(
        &self,
        methods: &[Method],
        more: usize,
        known: &Known,
        inputs: Vec<u8>,
    ) -> Result<usize> {
        let active_sites = self.active_sites().await?;
        let of_item = 100_000 + pair_count(active_sites.compared) / 5;
        let cost = of_item.saturating_mul(active_sites.input_items.len());
        if self.helper_count(methods.len() as f64 * cost as f64).await? == 0 {
            return Ok(0);
        }
        let before = known.borrow().len();
        let unknown: Vec<Method> = methods.iter().copied().filter(|it| !known.borrow().contains_key(it)).collect();
        let filled = known.clone();
        let scoring = self.cached(Depends::Segmentation, (inputs, methods), async move |analysis| {
            let series = Series::MethodScores(unknown.clone());
            let keep = &mut |(method, scores): (Method, Option<MethodScores>)| {
                filled.borrow_mut().extend(scores.map(|scores| (method, Ok(scores))));
            };
            analysis.run_series(series, (unknown.len(), cost), analysis.progress(text::scoring), keep).await
        });
        let added = || known.borrow().len() - before;
        // The scoring wakes this task, and is polled first.
        select(pin!(scoring), poll_fn(|_| if added() >= more { Poll::Ready(()) } else { Poll::Pending })).await;
        Ok(added())
    }

    pub(in crate::analysis) async fn scores_of(
        &self,
        methods: Vec<Method>,
        keep: &mut dyn FnMut(Vec<u8>),
    ) -> Result<()> {
        let experts = self.experts().await?;
        for method in methods {
            keep(encode(&(method, self.scores_under(method, experts.as_ref()).await.ok())));
        }
        Ok(())
    }

    async fn scores_under(&self, method: Method, experts: Option<&Classes>) -> Result<MethodScores> {
        self.check_method(method).await?;
        self.prepare_variations().await?;
        self.variation(|document| document.measure.method = method).scores(experts).await
    }

    /// Computes what no method changes, so that the variations that are made afterwards share it.
    pub(crate) async fn prepare_variations(&self) -> Result<()> {
        // Without places there is no geo_distances, and each variation does without.
        self.geo_distances().await.ok();
        if self.capabilities().await?.cells.is_some() {
            self.cell_texts().await?;
        }
        Ok(())
    }

    async fn scores(&self, experts: Option<&Classes>) -> Result<MethodScores> {
        let (matrix, alpha) = self.matrix_and_alpha().await?;
        let mut scores = MethodScores { alpha, ..MethodScores::default() };
        let progress = self.progress(text::scoring);
        if let Ok(geo_distances) = self.geo_distances().await {
            let placed = matrix.select(&geo_distances.sites);
            let fit = geo_distances.fit(&placed);
            scores.r_km = fit.r_km;
            scores.r_log_km = fit.r_log_km;
            scores.local_incoherence = geo_distances.local_incoherence(&placed, progress).await;
        }
        if let Some(experts) = experts {
            scores.adjusted_rand = agreement(&Tree::new(&matrix, self.document.clustering.linkage), experts);
            scores.concordance = concordance(&matrix, experts, progress).await;
        }
        Ok(scores)
    }

    /// Both from one pass over the items. Every method gets the same sample of pairs.
    async fn matrix_and_alpha(&self) -> Result<(Matrix, Option<Alpha>)> {
        let measure = self.site_measure().await?;
        let seed = self.document.inference.seed;
        let cases = Cases::at_most(SAMPLE, measure.items(), seed);
        let mut sums = AlphaSums::new(&cases);
        let mut watch = |tables: &[ItemDistances]| {
            parallel::map(tables, |table| cases.scores(table)).into_iter().for_each(|scores| sums.add(scores));
        };
        let progress = self.progress(text::scoring);
        let matrix = measure.matrix_watched(&progress.part(0..2, 3), &mut watch).await;
        match measure.gaps_in(&matrix, &self.active_sites().await?.names) {
            Some(gaps) => Err(gaps.into()),
            None => Ok((matrix, sums.alpha(progress.part(2..3, 3)).await)),
        }
    }

    /// Every linkage on the current distances. Fails, with a plain explanation, below three sites.
    pub async fn linkage_scores(&self) -> Result<Vec<LinkageScores>> {
        let experts = self.experts().await?;
        if self.matrix().await?.size() < 3 {
            return Err(NotComputable(text::too_few_sites).into());
        }
        let rows = self.cached(Depends::Measure, experts.clone(), async move |analysis| {
            let mut rows = Vec::new();
            for &linkage in Linkage::ALL {
                analysis.progress(text::scoring).step(rows.len(), Linkage::ALL.len()).await;
                let other = analysis.variation(|document| document.clustering.linkage = linkage);
                let tree = other.tree().await?;
                rows.push(LinkageScores {
                    linkage,
                    r_cophenetic: other.r_cophenetic().await?,
                    suggested: suggested(&other.silhouettes().await?),
                    adjusted_rand: experts.as_ref().and_then(|experts| agreement(&tree, experts)),
                });
            }
            Ok(rows)
        });
        Ok(rows.await?.to_vec())
    }

    /// The result that the settings `versus-method` and `versus-linkage` name.
    pub async fn versus(&self) -> Result<SecondResult> {
        let own_method = self.measure().await?.method;
        let own_cut = self.cut().await?;
        let (method, linkage) = self.document.inference.versus(own_method, self.document.clustering.linkage);
        if method != own_method && !self.capabilities().await?.methods {
            return Err(NotComputable(text::methods_need_items).into());
        }
        self.check_method(method).await?;
        let tree = self.cached(Depends::Measure, (method, linkage), async move |analysis| {
            let other = analysis.variation(|document| {
                document.measure.method = method;
                document.clustering.linkage = linkage;
            });
            other.tree().await
        });
        let (cut, is_matched) = renumbered(&tree.await?.cut(own_cut.nodes.len()), &own_cut);
        let adjusted_rand = adjusted_rand(own_cut.group_of_site.iter().zip(&cut.group_of_site).map(|(&a, &b)| [a, b]));
        Ok(SecondResult { method, linkage, cut, is_matched, adjusted_rand })
    }
}
