//! What a map of one item shows of categories.

use crate::{
    Analysis, Result,
    categories::ItemAnswers,
    error::NotComputable,
    geo::{self, AnswerStyle},
};

/// Where more of the sites than this have several answers, a map shows their shares.
const MOST_MIXED: f64 = 0.2;

impl Analysis {
    /// The mapped item, for a map that cannot be about all items.
    pub(crate) async fn single_mapped_item(&self) -> Result<usize> {
        self.mapped_item().await?.ok_or_else(|| NotComputable(geo::text::no_items).into())
    }

    /// The label of the mapped item that the setting `map-answer` names, if it names one.
    pub(crate) async fn chosen_answer(&self) -> Result<Option<usize>> {
        if self.document.mapping.map_answer.as_ref().is_none_or(String::is_empty) {
            return Ok(None);
        }
        let rank = self.mapped_answer(&self.mappable_answers().await?)?;
        Ok(Some(self.answers().await?.items[self.single_mapped_item().await?].commonest_first()[rank]))
    }

    /// As the settings say, or else as suits the item.
    pub(crate) fn answer_style(&self, item: &ItemAnswers, compared: usize) -> AnswerStyle {
        let cells = || (0..compared).map(|site| item.of_site(site)).filter(|cell| !cell.is_empty());
        let mixed = cells().filter(|cell| cell.len() > 1).count();
        // Symbols would hide that.
        let unequal = cells().filter(|cell| cell.iter().any(|answer| answer.count() != cell[0].count())).count();
        let needs_shares = mixed as f64 > MOST_MIXED * cells().count() as f64 || unequal * 2 > mixed;
        let suited = if needs_shares { AnswerStyle::Shares } else { AnswerStyle::Symbols };
        self.document.mapping.answer_style.unwrap_or(suited)
    }
}
