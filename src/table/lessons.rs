//! The numbers behind the lessons' figures.

use super::{Cell, Heading, Table};
use crate::{
    Analysis, Result,
    language::common,
    lessons::{speaker, text},
    stats::origin::LEVELS,
};

pub(super) async fn merging(analysis: Analysis) -> Result<Table> {
    let merging = analysis.merging().await?;
    let columns: [Heading; _] = [
        ("merge", text::merge),
        ("first", text::first_cluster),
        ("second", text::second_cluster),
        ("height", text::merge_height),
    ];
    let made = &merging.stages[..merging.reached(analysis.document.lesson.lesson_merges)];
    let rows = made.iter().zip(1_usize..).filter_map(|(stage, number)| {
        let (a, b) = stage.closest?;
        let names = |cluster: usize| {
            stage.members[cluster]
                .iter()
                .map(|&site| merging.names[site].as_str())
                .collect::<Vec<_>>()
                .join(", ")
                .into()
        };
        Some(vec![number.into(), names(a), names(b), stage.distances[a][b].into()])
    });
    Ok(Table::new(&analysis, &columns, rows.collect()))
}

pub(super) async fn isoglosses(analysis: Analysis) -> Result<Table> {
    let all = analysis.isoglosses().await?;
    let corpus = analysis.corpus().await?;
    let columns: [Heading; _] = [
        ("item", common::item),
        ("form", text::typical_form),
        ("sites", text::sites_on_its_side),
        ("other_form", text::other_typical_form),
        ("other_sites", text::sites_on_its_side),
    ];
    let rows = all[..analysis.lesson_words().await?].iter().map(|isogloss| {
        let side = |kind: usize| {
            let form = isogloss.typical.map(|sites| Cell::Form(corpus.response(isogloss.item, sites[kind])));
            [form.into(), isogloss.is_second.iter().filter(|&&own| own == Some(kind == 1)).count().into()]
        };
        [corpus.items[isogloss.item].name.clone().into()].into_iter().chain((0..2).flat_map(side)).collect()
    });
    Ok(Table::new(&analysis, &columns, rows.collect()))
}

pub(super) async fn aggregate(analysis: Analysis) -> Result<Table> {
    let groups = analysis.aggregate_groups().await?;
    Table::by_site(&analysis, &[("group", common::group)], &|site| vec![groups[site].map(|group| group + 1).into()])
        .await
}

/// From the nearest on, each with the smallest area that it is in if there are areas.
pub(super) async fn speaker_sites(analysis: Analysis) -> Result<Table> {
    let origin = analysis.speaker_origin().await?;
    let active_sites = analysis.active_sites().await?;
    let has_areas = origin.calibration.is_some();
    let mut columns: Vec<Heading> = vec![("site", common::site), ("distance", common::distance)];
    if has_areas {
        columns.push(("area", speaker::text::area));
    }
    let row = |(site, distance): (usize, f64)| {
        let level = origin.areas[site].and_then(|area| LEVELS.get(area).copied());
        let mut cells = vec![Cell::Site(active_sites.names[site].clone()), distance.into()];
        cells.extend(has_areas.then(|| level.into()));
        cells
    };
    Ok(Table::new(&analysis, &columns, origin.ranking().into_iter().map(row).collect()))
}
