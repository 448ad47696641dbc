//! The whole analysis in one HTML file that needs nothing beside it.

mod categories;
mod command;
mod hot_spots;
mod html;
mod layers;
mod merges;
mod methods;
mod numbers;
mod preparation;
mod recordings;
mod regression;
mod settings;
mod text;

use command::Commands;
use html::ListedGroup;
pub(super) use html::Report;
pub(crate) use html::sha256;
use methods::Methods;

use super::picture::WEB_FONT;
use crate::{
    Analysis, Result,
    analysis::statistics::{EffectLine, Statistic, StatisticValue},
    error::Unavailable,
    figure::{FigureName, Frame, Scene, Theme, groups::Groups, legend::Swatch},
    language::common,
    table::{Cell, Table, TableName},
};

/// Each figure with its height. Those that the data cannot give are left out.
pub const FIGURES: &[(FigureName, f32)] = &[
    (FigureName::Dendrogram, 1120.0),
    (FigureName::Map, 720.0),
    (FigureName::Membership, 720.0),
    (FigureName::Continuum, 720.0),
    (FigureName::Scatter, 520.0),
    (FigureName::Kilometres, 440.0),
];
const WIDTH: f32 = 740.0;
/// Further problems of one kind are only counted.
const PROBLEMS_OF_A_KIND: usize = 8;

pub(super) async fn export(analysis: Analysis) -> Result<Vec<u8>> {
    let document = &analysis.document;
    let language = analysis.language();
    let active_sites = analysis.active_sites().await?;
    let groups = Groups::of(&analysis).await?;
    let methods = Methods::of(&analysis).await?;
    let of_tree = 18.0 * active_sites.compared as f32 + 110.0;
    let fitted = |&(figure, height): &(FigureName, f32)| {
        (figure, if figure == FigureName::Dendrogram { height.min(of_tree) } else { height })
    };
    let of_item = if hot_spots::is_subject_chosen(document) { hot_spots::FIGURES } else { &[] };
    let figures: Vec<_> = FIGURES.iter().chain(layers::FIGURES).chain(of_item).map(fitted).collect();
    let figures = scenes(&analysis, &figures).await?;
    let members = |sites: &[usize]| {
        let mut sites = sites.to_vec();
        sites.sort_unstable();
        sites.iter().map(|&site| active_sites.names[site].as_str()).collect::<Vec<_>>().join(", ")
    };
    let listed = |Swatch { paint, label, sites }| {
        let frame = Frame::new(24.0, 16.0);
        let mut swatch = Scene::new(&frame, String::new());
        paint.draw_sample(&mut swatch, frame.area.grown(-0.5), Theme::Light);
        ListedGroup { swatch, name: label, sites: members(&sites) }
    };
    let commands = Commands::of(document);
    let report = Report {
        language,
        title: document.style.title_of_analysis().map_or_else(|| text::heading(language), String::from),
        is_simulated: analysis.dataset().await?.is_simulated,
        paragraph: methods.sentences.join(" "),
        figures,
        groups: groups.swatches().into_iter().map(listed).collect(),
        split_warning: analysis.split_warning().await,
        merges: TableName::SoundMerges.make(&analysis).await.unwrap_or_default(),
        statistics: statistics(&analysis).await?,
        sections: regression::sections(&analysis).await?,
        problems: problems(&analysis).await?,
        hashes: hashes(&analysis).await,
        instructions: commands.instructions,
        commands: commands.lines,
        settings: settings::table(&analysis).await?,
        references: methods.references.into_iter().map(String::from).collect(),
        font: analysis.host.asset(WEB_FONT).await?.into_owned().into(),
    };
    Ok(analysis.host.send(&report).await?.into_bytes())
}

/// Each figure at its height. Those that the data cannot give are left out.
async fn scenes(analysis: &Analysis, figures: &[(FigureName, f32)]) -> Result<Vec<Scene>> {
    let untitled = analysis.variation(|document| document.style.clear_figure_titles());
    let mut scenes = Vec::new();
    for &(figure, height) in figures {
        match figure.scene(&untitled, Frame::new(WIDTH, height)).await {
            Ok(scene) => scenes.push(Scene { hits: Default::default(), ..scene }),
            Err(error) if error.cause::<Unavailable>().is_some() => return Err(error),
            Err(_) => {}
        }
    }
    Ok(scenes)
}

/// A line for each file, as `sha256sum` prints it.
async fn hashes(analysis: &Analysis) -> Vec<String> {
    let files = &analysis.document.files;
    let mut lines = Vec::new();
    for file in files.iter() {
        analysis.host.step(super::text::writing, lines.len(), files.len()).await;
        lines.push(format!("{}  {}\n", sha256(&file.bytes), file.name));
    }
    lines
}

/// Statistics, each with how to read it.
fn explained(analysis: &Analysis, statistics: Vec<Statistic>) -> Table {
    let language = analysis.language();
    let row = |Statistic { title, meaning, outcome, .. }| {
        let (value, remark) = match outcome {
            StatisticValue::Count(count) => (Cell::Count(count), meaning),
            StatisticValue::Number(number) => (number.into(), meaning),
            StatisticValue::Estimate(number) => (number.into(), text::estimate(language, &meaning)),
            StatisticValue::Absent(why) => (Cell::Empty, why),
        };
        vec![title.into(), value, remark.into()]
    };
    let rows = statistics.into_iter().map(row).collect();
    Table::new(analysis, &[("statistic", text::statistic), ("value", text::value), ("meaning", text::meaning)], rows)
}

async fn statistics(analysis: &Analysis) -> Result<Table> {
    let mut table = explained(analysis, analysis.summary().await?);
    if let Some(found) = analysis.chosen_effect().await {
        for EffectLine { title, value, meaning, .. } in found.lines(analysis.language()) {
            table.rows.push(vec![format!("{title} ({})", found.column).into(), value.into(), meaning.into()]);
        }
    }
    for row in TableName::ChangeSummary.make(analysis).await.unwrap_or_default().rows {
        let interval = match row[3..] {
            [Cell::Number(low), Cell::Number(high)] => layers::interval(analysis.language(), [low, high]),
            _ => String::new(),
        };
        table.rows.push(vec![row[1].clone(), row[2].clone(), interval.into()]);
    }
    Ok(table)
}

async fn problems(analysis: &Analysis) -> Result<Table> {
    let all = TableName::Problems.make(analysis).await?;
    let mut rows = Vec::new();
    for kind in all.rows.chunk_by(|a, b| a[0] == b[0]) {
        let (shown, rest) = kind.split_at(kind.len().min(PROBLEMS_OF_A_KIND));
        rows.extend_from_slice(shown);
        rows.extend(
            rest.first().map(|row| vec![row[0].clone(), common::and_more(analysis.language(), "…", rest.len()).into()]),
        );
    }
    Ok(Table { rows, ..all })
}
