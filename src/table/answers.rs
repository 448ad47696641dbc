//! Tables about one item of categories.

use super::{Cell, Heading, Table};
use crate::{Analysis, Result, categories::text, language::common};

/// The mapped item's answers, the commonest first.
pub(super) async fn answers(analysis: Analysis) -> Result<Table> {
    let answers = analysis.answers().await?;
    let item = &answers.items[analysis.single_mapped_item().await?];
    let all: f64 = item.totals.iter().sum();
    let mut sites = vec![0_usize; item.labels.len()];
    (0..answers.compared).flat_map(|site| item.of_site(site)).for_each(|answer| sites[answer.label as usize] += 1);
    let row = |label: usize| {
        let total = item.totals[label];
        vec![
            Cell::Form(item.labels[label].clone()),
            item.name.clone().into(),
            sites[label].into(),
            total.into(),
            (total / all).into(),
        ]
    };
    let headings: [Heading; _] = [
        ("answer", text::answer),
        ("item", common::item),
        ("sites", crate::stats::text::sites),
        ("responses", crate::input::text::responses),
        ("share", crate::input::text::share),
    ];
    Ok(Table::new(&analysis, &headings, item.commonest_first().into_iter().map(row).collect()))
}

/// Each site's answers to the mapped item, and its percentage of the chosen answer if there is one.
pub(super) async fn of_sites(analysis: Analysis) -> Result<Table> {
    let answers = analysis.answers().await?;
    let item = &answers.items[analysis.single_mapped_item().await?];
    let percentages = analysis.chosen_answer().await?.map(|label| item.percentages(label, answers.compared));
    let headings: [Heading; _] = [("answers", text::answers), ("percentage", |_| "%".into())];
    let cells = |site: usize| {
        [Cell::Form(item.text(site))].into_iter().chain(percentages.iter().map(|all| all[site].into())).collect()
    };
    Table::by_site(&analysis, &headings[..1 + usize::from(percentages.is_some())], &cells).await
}
