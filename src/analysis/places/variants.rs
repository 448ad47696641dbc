//! Where each variant of an item is said, or where forms match a pattern.

use std::{cmp::Reverse, collections::BTreeMap, rc::Rc};

use crate::{
    Analysis, Language, Result,
    analysis::Depends,
    error::{Cause, NotComputable},
    geo::text,
    phonetics::{Corpus, Pattern, SegmentId, Words},
};

/// What a map of an item shows.
pub enum ItemMapSubject {
    /// Which sites have which variants.
    Variants {
        /// Those of most sites first.
        variants: Vec<String>,
        /// Each compared site's own, as ascending indices.
        of_site: Vec<Vec<usize>>,
    },
    /// Where forms match a pattern.
    Pattern {
        /// As the user typed it.
        pattern: String,
        /// For each compared site, how many of its forms match, and how many it has.
        counts: Vec<[usize; 2]>,
    },
}

/// The data behind a map of an item.
pub struct Distribution {
    /// An index into the corpus; `None` for a pattern that is sought in all items.
    pub item: Option<usize>,
    /// What each site has.
    pub subject: ItemMapSubject,
}

/// A pattern that is no regular expression.
#[derive(Debug)]
pub struct BadPattern(pub String);

impl Cause for BadPattern {
    fn message(&self, language: Language) -> String {
        text::bad_pattern(language, &self.0)
    }
}

impl Analysis {
    /// The chosen item. If none is chosen, a pattern is sought in all items, and variants are those of the item that
    /// most sites have answered. Among categories, an item on which the sites disagree goes first.
    pub(crate) async fn mapped_item(&self) -> Result<Option<usize>> {
        let coverage = self.coverage().await?;
        if let Some(name) = &self.document.focus.item {
            return self.find_item(name).await.map(Some);
        }
        let items = &self.active_sites().await?.input_items;
        let capabilities = self.capabilities().await?;
        if self.document.mapping.pattern.is_some() && capabilities.segments {
            return Ok(None);
        }
        let answers = if capabilities.answers { Some(self.answers().await?) } else { None };
        let is_uniform = |item: usize| answers.as_ref().is_some_and(|answers| answers.items[item].is_nearly_uniform());
        Ok((0..items.len()).min_by_key(|&item| (is_uniform(item), Reverse(coverage.of_items[items[item]]))))
    }

    /// Where the variants of the mapped item are said, or where forms match the pattern.
    pub async fn distribution(&self) -> Result<Rc<Distribution>> {
        let mapping = &self.document.mapping;
        let settings = (&self.document.focus.item, &mapping.pattern, mapping.map_diacritics);
        self.cached(Depends::Segmentation, settings, async |analysis| {
            let corpus = analysis.corpus().await?;
            let mapping = &analysis.document.mapping;
            let item = analysis.mapped_item().await?;
            let Some(pattern) = mapping.pattern.clone() else {
                let words = &corpus.items[item.ok_or(NotComputable(text::no_items))?];
                return Ok(Distribution { item, subject: variants(&corpus, words, mapping.map_diacritics) });
            };
            let sought = Pattern::new(&pattern, mapping.map_diacritics, &corpus.segments);
            let sought = sought.ok_or_else(|| BadPattern(pattern.clone()))?;
            let items = item.map_or(&corpus.items[..], |item| &corpus.items[item..=item]);
            let mut counts = vec![[0; 2]; corpus.compared];
            for (done, words) in items.iter().enumerate() {
                analysis.host.step(text::searching, done, items.len()).await;
                let matches: Vec<bool> = words.forms.iter().map(|form| sought.is_match(form)).collect();
                for (site, [matching, all]) in counts.iter_mut().enumerate() {
                    *matching += words.variants(site).iter().filter(|&&form| matches[form as usize]).count();
                    *all += words.variants(site).len();
                }
            }
            Ok(Distribution { item, subject: ItemMapSubject::Pattern { pattern, counts } })
        })
        .await
    }
}

fn variants(corpus: &Corpus, words: &Words, has_diacritics: bool) -> ItemMapSubject {
    let written = |form: &[SegmentId]| match has_diacritics {
        true => corpus.text(form),
        false => form.iter().map(|&segment| corpus.segments[segment as usize].base.as_str()).collect(),
    };
    let forms: Vec<String> = words.forms.iter().map(written).collect();
    let mut sites_of_variant = BTreeMap::<&str, Vec<usize>>::new();
    for site in 0..corpus.compared {
        for &form in words.variants(site) {
            let sites = sites_of_variant.entry(&forms[form as usize]).or_default();
            sites.extend((sites.last() != Some(&site)).then_some(site));
        }
    }
    let mut ranked: Vec<_> = sites_of_variant.into_iter().collect();
    ranked.sort_by_key(|(_, sites)| Reverse(sites.len()));
    let mut of_site = vec![Vec::new(); corpus.compared];
    for (variant, (_, sites)) in ranked.iter().enumerate() {
        sites.iter().for_each(|&site| of_site[site].push(variant));
    }
    ItemMapSubject::Variants { variants: ranked.into_iter().map(|(variant, _)| variant.into()).collect(), of_site }
}
