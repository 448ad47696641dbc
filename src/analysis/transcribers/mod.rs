//! Telling dialect from transcriber: what carries a split, which sounds are merged, and what that does to the groups.

mod columns;
mod listing;
mod merges;
mod sides;

use std::rc::Rc;

pub use listing::ListedCorrespondence;
pub use merges::{Regrouping, SoundMerge};
pub use sides::Sides;

use super::{Analysis, Depends};
use crate::{
    distance::{Aggregation, Correspondences, Measure, Method, one_sided_symbols, text},
    error::{Cause, Remedy, Result, remedy},
    language::{Language, few_of},
    phonetics::displayed,
};

/// A message names this many symbols.
const NAMED_SYMBOLS: usize = 6;

/// The method's distances are no sums over the columns of alignments.
#[derive(Debug)]
struct NeedsAlignments;

impl Cause for NeedsAlignments {
    fn message(&self, language: Language) -> String {
        text::needs_alignments(language)
    }

    fn remedies(&self, language: Language) -> Vec<Remedy> {
        vec![remedy!(text::use_1996(language), Measure { method: Method::Plain })]
    }
}

impl Analysis {
    /// What each correspondence adds to the distance between the [sides](Self::sides) that the settings name.
    pub async fn correspondences(&self) -> Result<Rc<Correspondences>> {
        self.corpus().await?;
        let definition = self.measure().await?.method.definition();
        if !definition.cost_model.aligns() || definition.aggregation != Aggregation::Mean {
            return Err(NeedsAlignments.into());
        }
        let sites = self.sides().await?.sites;
        self.cached(Depends::Measure, sites.clone(), async move |analysis| {
            // Two sites can be explained while others have no distance.
            let matrix = match (&sites[0][..], &sites[1][..]) {
                (&[a], &[b]) => analysis.explanation([a, b]).await.map(|_| Rc::default())?,
                _ => analysis.matrix().await?,
            };
            Ok(analysis.model().await?.correspondences(&*analysis.host, [&sites[0], &sites[1]], &matrix).await)
        })
        .await
    }

    /// A warning if the main split of the tree rests on symbols that only one side uses.
    pub async fn split_warning(&self) -> Option<String> {
        self.capabilities().await.ok().filter(|capabilities| capabilities.segments)?;
        let symbols = self.cached(Depends::Linkage, (), async |analysis| {
            let side_of_site = analysis.main_split().await?.side_of_site(analysis.active_sites().await?.compared);
            Ok(one_sided_symbols(&analysis.model().await?.corpus, &side_of_site))
        });
        Some(text::one_sided_split(self.language(), &self.named_symbols(&symbols.await.ok()?)?))
    }

    /// The same warning, with what the command can do about it.
    pub async fn split_advice(&self) -> Option<String> {
        Some(format!("{} {}", self.split_warning().await?, text::one_sided_flags(self.language())))
    }

    /// A warning if two sides differ by symbols that only one of them uses.
    pub(crate) async fn sides_warning(&self, sides: &Sides) -> Result<Option<String>> {
        let model = self.model().await?;
        let symbols = one_sided_symbols(&model.corpus, &sides.side_of_site(model.corpus.compared));
        Ok(self.named_symbols(&symbols).map(|symbols| text::one_sided_sides(self.language(), &symbols)))
    }

    fn named_symbols(&self, symbols: &[char]) -> Option<String> {
        let shown: Vec<String> = symbols.iter().map(|symbol| displayed(&symbol.to_string())).collect();
        (!shown.is_empty()).then(|| few_of(self.language(), &shown, NAMED_SYMBOLS))
    }
}
