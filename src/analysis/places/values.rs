//! One number for each site, from the item or the column that is mapped.

use super::ItemMapSubject;
use crate::{
    Analysis, Language, Result,
    analysis::numbers::text,
    categories::ItemAnswers,
    error::{Cause, NotComputable, Remedy, remedy},
    geo::MapSettings,
    language::few_of,
};

/// What a graded map shows, and what hot spots are sought in.
pub struct SiteValues {
    /// What the numbers are.
    pub title: String,
    /// For each compared site.
    pub values: Vec<Option<f64>>,
}

/// A setting names a column of numbers, or an answer, that is not there.
#[derive(Debug)]
struct NotMappable {
    name: String,
    is_column: bool,
    /// Those that are there.
    others: Vec<String>,
}

impl Cause for NotMappable {
    fn message(&self, language: Language) -> String {
        let phrase = if self.is_column { text::no_such_column } else { text::no_such_answer };
        let others = (!self.others.is_empty()).then(|| text::there_are(language, &few_of(language, &self.others, 8)));
        [phrase(language, &self.name)].into_iter().chain(others).collect::<Vec<_>>().join(" ")
    }

    fn remedies(&self, language: Language) -> Vec<Remedy> {
        vec![match self.is_column {
            true => remedy!(text::map_an_item(language), MapSettings { map_column: Some(String::new()) }),
            false => remedy!(text::take_commonest(language), MapSettings { map_answer: Some(String::new()) }),
        }]
    }
}

impl Analysis {
    /// The name of the column that is mapped instead of an item, if one is.
    fn mapped_column(&self) -> Option<&str> {
        self.document.mapping.map_column.as_deref().filter(|name| !name.is_empty())
    }

    /// Whether the map of an item shows numbers, and no forms or answers.
    pub(crate) async fn maps_numbers(&self) -> Result<bool> {
        Ok(self.mapped_column().is_some() || self.capabilities().await?.numbers)
    }

    /// The user's columns that have numbers.
    pub(crate) async fn numeric_columns(&self) -> Result<Vec<SiteValues>> {
        let columns = self.site_columns().await?.into_iter();
        Ok(columns
            .filter_map(|column| Some(SiteValues { values: column.numbers()?.to_vec(), title: column.name }))
            .collect())
    }

    /// The mapped column or item of numbers, or else the share of each site's responses that match the pattern or are
    /// the mapped answer.
    pub async fn mapped_values(&self) -> Result<SiteValues> {
        if let Some(name) = self.mapped_column() {
            let mut columns = self.numeric_columns().await?;
            let found = columns.iter().position(|column| column.title.to_lowercase() == name.to_lowercase());
            return found.map(|index| columns.swap_remove(index)).ok_or_else(|| {
                let others = columns.into_iter().map(|column| column.title).collect();
                NotMappable { name: name.into(), is_column: true, others }.into()
            });
        }
        if self.capabilities().await?.numbers {
            let (title, values) = self.item_values(self.single_mapped_item().await?).await?;
            return Ok(SiteValues { title, values });
        }
        let (answer, values) = self.answer_shares().await?;
        let language = self.language();
        let title = match self.mapped_item().await? {
            Some(item) => text::share_in_item(language, &answer, self.cell_texts().await?.item_name(item)),
            None => text::share_in_all(language, &answer),
        };
        Ok(SiteValues { title, values })
    }

    /// The answers or variants of the mapped item, the commonest first. There are none while a pattern is mapped.
    pub(crate) async fn mappable_answers(&self) -> Result<Vec<String>> {
        if self.capabilities().await?.answers {
            let item = self.single_mapped_item().await?;
            return Ok(commonest_first(&self.answers().await?.items[item]));
        }
        Ok(match &self.distribution().await?.subject {
            ItemMapSubject::Variants { variants, .. } => variants.clone(),
            ItemMapSubject::Pattern { .. } => Vec::new(),
        })
    }

    /// The index of the answer that the setting `map-answer` names, or else of the commonest.
    pub(super) fn mapped_answer(&self, answers: &[String]) -> Result<usize> {
        let Some(name) = self.document.mapping.map_answer.as_ref().filter(|name| !name.is_empty()) else {
            return if answers.is_empty() { Err(NotComputable(text::no_answers).into()) } else { Ok(0) };
        };
        let found = answers.iter().position(|answer| answer == name);
        found.ok_or_else(|| NotMappable { name: name.clone(), is_column: false, others: answers.to_vec() }.into())
    }

    async fn answer_shares(&self) -> Result<(String, Vec<Option<f64>>)> {
        let share = |part: f64, all: f64| (all > 0.0).then(|| part / all);
        if self.capabilities().await?.answers {
            let answers = self.answers().await?;
            let item = &answers.items[self.single_mapped_item().await?];
            let label = item.commonest_first()[self.mapped_answer(&commonest_first(item))?];
            let shares = item.percentages(label, answers.compared).into_iter().map(|own| own.map(|own| own / 100.0));
            return Ok((item.labels[label].clone(), shares.collect()));
        }
        Ok(match &self.distribution().await?.subject {
            ItemMapSubject::Pattern { pattern, counts } => {
                (pattern.clone(), counts.iter().map(|&[matching, all]| share(matching as f64, all as f64)).collect())
            }
            ItemMapSubject::Variants { variants, of_site } => {
                let variant = self.mapped_answer(variants)?;
                let own_share = |own: &Vec<usize>| share(own.contains(&variant).into(), own.len() as f64);
                (variants[variant].clone(), of_site.iter().map(own_share).collect())
            }
        })
    }
}

fn commonest_first(item: &ItemAnswers) -> Vec<String> {
    item.commonest_first().into_iter().map(|label| item.labels[label].clone()).collect()
}
