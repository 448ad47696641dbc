//! The group that is described, outlined: on its own, or over the sites that have one of its traits.

use super::{Key, MapBuilder, answers, item};
use crate::{
    Analysis, Result,
    figure::{
        Frame, Pen, Scene,
        groups::{Groups, Paint},
        legend::Swatch,
        plots::unplaced,
    },
    geo::{AnswerStyle, text},
    language::common,
    stats,
};

pub(in crate::figure) async fn draw(analysis: Analysis, frame: Frame) -> Result<Scene> {
    let language = analysis.language();
    let groups = Groups::of(&analysis).await?;
    let sites = analysis.described_sites().await?;
    let is_inside = |site: usize| sites.binary_search(&site).is_ok();
    let name = match analysis.described_group().await? {
        Some(group) => groups.list[group].name.clone(),
        None => text::the_selection(language),
    };
    if analysis.lacks_places().await? {
        return plot(&analysis, frame, name, &sites).await;
    }
    let pen = Pen::new(frame.theme.ink(), 2.2);
    let key = Key::Lines(vec![(pen, format!("{name} ({})", sites.len()))]);
    let outlined = text::outlined_description(language, &name, &common::sites(language, sites.len()));

    let Some(mapped) = analysis.mapped_trait().await? else {
        let mut map = MapBuilder::new(&analysis, frame, vec![key]).await?;
        let outside = Paint::from(frame.theme.faint());
        map.areas(|site| Some(if is_inside(site) { groups.of_site(site).paint } else { outside }));
        map.outline(pen, is_inside);
        return Ok(map.finish(outlined, |site| groups.of_site(site).name.clone()));
    };
    let cells = analysis.cell_texts().await?;
    let answers = analysis.answers().await.ok();
    let with_shares = answers
        .as_ref()
        .map(|answers| &answers.items[mapped.item])
        .filter(|item| analysis.answer_style(item, mapped.counts.len()) == AnswerStyle::Shares);
    let mut map = match with_shares
        .and_then(|item| Some((item, item.labels.iter().position(|label| *label == mapped.pattern)?)))
    {
        Some((item, label)) => answers::share_map(&analysis, frame, item, label, vec![key]).await?,
        None => {
            let classes = item::Classes::of_matches(&analysis, &frame, &mapped.pattern, &mapped.counts);
            classes.map(&analysis, frame, mapped.item, vec![key]).await?
        }
    };
    map.outline(pen, is_inside);
    let description = text::trait_description(language, &mapped.pattern, cells.item_name(mapped.item));
    Ok(map.finish(format!("{description} {outlined}"), |site| cells.text(mapped.item, site)))
}

/// The group and the rest in the scaling, each divided by the mapped trait if there is one.
async fn plot(analysis: &Analysis, frame: Frame, name: String, group: &[usize]) -> Result<Scene> {
    let language = analysis.language();
    let compared = analysis.active_sites().await?.compared;
    let mapped = analysis.mapped_trait().await?;
    let has_trait = |site: usize| mapped.as_ref().is_none_or(|mapped| mapped.counts[site][0] > 0);
    let mut classes = Vec::new();
    // Among the paints of categories, the seventh and the eighth are pale shades of the first two.
    for (is_inside, has, paint) in [(true, true, 0), (true, false, 6), (false, true, 1), (false, false, 7)] {
        let is_member = |&site: &usize| group.binary_search(&site).is_ok() == is_inside && has_trait(site) == has;
        let sites: Vec<usize> = (0..compared).filter(is_member).collect();
        let side = if is_inside { name.clone() } else { stats::text::elsewhere(language) };
        let label = match &mapped {
            Some(mapped) if has => format!("{side}: {}", mapped.pattern),
            Some(_) => format!("{side}: {}", text::other_forms(language).to_lowercase()),
            None => side,
        };
        let paint = Paint::category(paint, analysis.document.style.monochrome);
        classes.extend((!sites.is_empty()).then(|| Swatch::counted(paint, &label, sites)));
    }
    let heading = match &mapped {
        Some(mapped) => text::quoted(language, analysis.cell_texts().await?.item_name(mapped.item)),
        None => text::trait_map(language),
    };
    unplaced::draw(analysis, frame, heading, classes).await
}
