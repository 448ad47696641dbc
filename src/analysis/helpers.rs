//! Spreads long work over other workers, which have the same document and so give the same results.

use std::{cell::RefCell, future::poll_fn, ops::Range, pin::pin, rc::Rc, task::Poll};

use futures::future::{Either, join_all, pending, select};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{Analysis, LocalBoxFuture, Query};
use crate::{
    distance::Method,
    document::Document,
    error::Result,
    runtime::{host::decode, progress::Progress},
    stats::support::Noise,
};

/// The operations in one part. A helper finishes its part even if nobody awaits it any more.
const MOST_COST: usize = 2_000_000_000;
/// Finished parts wait for those before them. Beyond this many, a late one is done again instead of awaited.
const MOST_WAITING: usize = 64;

/// Workers beside the one that runs an analysis.
pub trait Helpers {
    /// How many there may be, for work of about this many operations.
    fn count(&self, cost: f64) -> usize;

    /// Has the helper of this number answer. `None` if it fails, for whatever reason.
    fn ask(&self, helper: usize, document: &Rc<Document>, part: SeriesPart) -> LocalBoxFuture<'_, Option<Vec<Bytes>>>;
}

/// One result of a series, encoded.
pub type Bytes = serde_bytes::ByteBuf;

/// Numbered results, of which none depends on another or on which are made together.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Series {
    /// The merges of each replicate.
    NoisyTrees(Noise),
    /// The merges of each replicate.
    BootstrapTrees,
    /// The scores of each method, if it can be applied.
    MethodScores(Vec<Method>),
    /// The distances of each item.
    ItemTables,
}

/// Asks for some results of a series.
#[derive(Clone, Serialize, Deserialize)]
pub struct SeriesPart {
    series: Series,
    numbers: Range<usize>,
}

impl Query for SeriesPart {
    type Answer = Vec<Bytes>;

    async fn answer(self, analysis: &Analysis) -> Result<Vec<Bytes>> {
        self.results(analysis, Progress::new(&*analysis.host, crate::distance::text::measuring)).await
    }
}

impl SeriesPart {
    async fn results(self, analysis: &Analysis, progress: Progress<'_>) -> Result<Vec<Bytes>> {
        let mut results = Vec::new();
        self.run(analysis, progress, &mut |result| results.push(result.into())).await?;
        Ok(results)
    }

    fn run<'a>(
        self,
        analysis: &'a Analysis,
        progress: Progress<'a>,
        keep: &'a mut dyn FnMut(Vec<u8>),
    ) -> LocalBoxFuture<'a, Result<()>> {
        let Self { series, numbers } = self;
        match series {
            Series::NoisyTrees(noise) => Box::pin(analysis.noisy_trees(noise, numbers, progress, keep)),
            Series::BootstrapTrees => Box::pin(analysis.bootstrap_trees(numbers, progress, keep)),
            Series::MethodScores(methods) => Box::pin(analysis.scores_of(methods[numbers].to_vec(), keep)),
            Series::ItemTables => Box::pin(analysis.item_tables(numbers, progress, keep)),
        }
    }
}

impl Series {
    /// More parts keep the workers evenly busy, but each part of a bootstrap compares all cells again.
    fn parts_per_worker(&self) -> usize {
        match self {
            Self::BootstrapTrees => 2,
            Self::NoisyTrees(_) | Self::ItemTables => 12,
            Self::MethodScores(methods) => methods.len(),
        }
    }
}

/// Which parts have been handed out, and the results of those that are done but not yet kept.
struct Parts {
    handed_out: usize,
    kept: usize,
    results: Vec<Option<Vec<Bytes>>>,
}

impl Parts {
    fn hand_out(&mut self) -> Option<usize> {
        let is_open = self.handed_out < self.results.len().min(self.kept + MOST_WAITING);
        is_open.then(|| {
            self.handed_out += 1;
            self.handed_out - 1
        })
    }

    fn finish(&mut self, part: usize, results: Vec<Bytes>) {
        if part >= self.kept {
            self.results[part] = Some(results);
        }
    }
}

impl Analysis {
    /// The same analysis, which may spread its long work over these.
    pub fn with_helpers(self, helpers: Rc<dyn Helpers>) -> Self {
        Self { helpers: Some(helpers), ..self }
    }

    /// How many helpers would take part in work of about `cost` operations.
    pub(super) async fn helper_count(&self, cost: f64) -> Result<usize> {
        // Each would have to decode all recordings again.
        let has_recordings = self.dataset().await?.recordings.is_some();
        Ok(self.helpers.as_ref().filter(|_| !has_recordings).map_or(0, |helpers| helpers.count(cost)))
    }

    /// Hands `keep` the first `count` results of the series in their order. Each takes about `cost` operations.
    pub(super) async fn run_series<T: DeserializeOwned>(
        &self,
        series: Series,
        (count, cost): (usize, usize),
        progress: Progress<'_>,
        keep: &mut dyn FnMut(T),
    ) -> Result<()> {
        let keep = &mut |bytes: &[u8]| keep(decode(bytes));
        let helper_count = self.helper_count(count as f64 * cost as f64).await?;
        let Some(helpers) = self.helpers.as_deref().filter(|_| helper_count > 0) else {
            return SeriesPart { series, numbers: 0..count }.run(self, progress, &mut |bytes| keep(&bytes)).await;
        };
        let even_size = count.div_ceil((helper_count + 1) * series.parts_per_worker());
        let size = even_size.min(MOST_COST / cost.max(1)).max(1);
        let part = |first: usize| SeriesPart { series: series.clone(), numbers: first..count.min(first + size) };
        let queries: Vec<SeriesPart> = (0..count).step_by(size).map(part).collect();
        self.spread(helpers, helper_count, &queries, progress, keep).await
    }

    /// This worker takes parts too. At the end it also starts on those that are still out, so that a helper which is
    /// slow or has failed holds nothing up.
    async fn spread(
        &self,
        helpers: &dyn Helpers,
        helper_count: usize,
        queries: &[SeriesPart],
        progress: Progress<'_>,
        keep: &mut dyn FnMut(&[u8]),
    ) -> Result<()> {
        let total = queries.len();
        // The first part is this worker's, so that the first result does not wait for a helper to start.
        let parts = RefCell::new(Parts { handed_out: 1, kept: 0, results: vec![None; total] });
        let hand_out = || parts.borrow_mut().hand_out();

        let help = async |helper: usize| {
            // Whatever changes the parts happens in this task, which polls here first. So no waker is needed.
            let next = || poll_fn(|_| hand_out().map_or(Poll::Pending, Poll::Ready));
            loop {
                let part = next().await;
                let Some(results) = helpers.ask(helper, &self.document, queries[part].clone()).await else { break };
                parts.borrow_mut().finish(part, results);
            }
        };
        let helping = async {
            join_all((0..helper_count).map(help)).await;
            pending().await
        };
        let working = async {
            for due in 0..total {
                let is_done = || parts.borrow().results[due].is_some();
                while !is_done() {
                    let part = if due == 0 { due } else { hand_out().unwrap_or(due) };
                    let own = queries[part].clone().results(self, progress.part(due..due, total));
                    let arrival = poll_fn(|_| if part == due && is_done() { Poll::Ready(()) } else { Poll::Pending });
                    if let Either::Right((results, _)) = select(arrival, pin!(own)).await {
                        parts.borrow_mut().finish(part, results?);
                    }
                }
                let results = parts.borrow_mut().results[due].take().unwrap_or_default();
                parts.borrow_mut().kept += 1;
                for result in results {
                    keep(&result);
                    progress.step(due + 1, total).await;
                }
            }
            Ok(())
        };
        select(pin!(helping), pin!(working)).await.factor_first().0
    }
}
