//! One model of the distances: the choice of its predictors, what it explains, and what it leaves.

use super::factor::Factor;
use crate::{
    analysis::statistics::{Conclusion, ModelSummary, PredictorChoice},
    queries::regression::{Predictors, SummariseModel},
    settings::{Choice, Value},
    stats::{effect::FactorKind, regression::KmTerm, text::regression as words},
    web::{
        prelude::*,
        shell::FileAdder,
        text::{geography as text, statistics},
        views::shared::{SeedField, factor_editor},
    },
};

#[component]
pub(super) fn Model() -> Html {
    let app = use_app();
    let language = app.language;
    let offer = use_query(Some(Predictors)).answer.unwrap_or_default();
    let summary = use_query(Some(SummariseModel));
    let (choices, km) = &*offer;
    let factor = app.document.inference.factor.as_deref().unwrap_or_default().to_lowercase();
    let mapped = choices.iter().find(|choice| choice.kind.is_some() && choice.name.to_lowercase() == factor);
    let set_km: fn(&mut Document, KmTerm) = |document, km| document.inference.km = Some(km);
    html! {
        <>
            <div class="toolbar">
                if !choices.is_empty() {
                    <div class="predictors" role="group" aria-label={text::predictors(language)}>
                        <span>{text::predictors(language)}</span>
                        {in_order(choices.iter().map(|choice| checkbox(&app, choices, choice)))}
                    </div>
                }
                <FileAdder label={text::add_file(language)} />
                if !choices.iter().any(|choice| choice.is_chosen) { <p class="hint">{text::model_hint(language)}</p> }
            </div>
            <div class="toolbar">
                {map_controls(&app, choices, mapped)}
                {choice_select(&app, text::kilometres(language), (app.document.inference.km.unwrap_or(*km), set_km), km_name)}
                <SeedField />
            </div>
            if let Some(column) = mapped {
                // A column's own effect also shows where there is no model.
                {beside_map(language, FigureName::ColumnMap, column.name.clone(),
                    html!(<><Factor />{summary.show(|summary| results(language, summary))}</>))}
            } else {
                {summary.show(|summary| {
                    beside_map(language, FigureName::Residuals, words::residuals(language), results(language, summary))
                })}
            }
        </>
    }
}

fn km_name(language: Language, km: KmTerm) -> String {
    match km {
        KmTerm::Log => text::by_logarithm(language),
        KmTerm::Plain => text::as_they_are(language),
        KmTerm::None => text::left_out(language),
    }
}

/// The document has the latest ticks, which the worker may not have answered yet.
fn is_ticked(document: &Document, choice: &PredictorChoice) -> bool {
    document
        .inference
        .named_predictors()
        .map_or(choice.is_chosen, |names| names.iter().any(|name| choice.is_named(name)))
}

fn checkbox(app: &App, all: &[PredictorChoice], choice: &PredictorChoice) -> Html {
    let all = all.to_vec();
    let name = choice.name.clone();
    let on_change = app.editor(move |document, is_checked: bool| {
        let is_wanted =
            |other: &&PredictorChoice| if other.name == name { is_checked } else { is_ticked(document, other) };
        let names: Vec<String> = all.iter().filter(is_wanted).map(|other| other.name.clone()).collect();
        document.inference.predictor = if names.is_empty() { vec![String::new()] } else { names };
    });
    html!(<Checkbox label={choice.name.clone()} checked={is_ticked(&app.document, choice)} {on_change} />)
}

/// The choice of a column for the map, and of how that column is read.
fn map_controls(app: &App, choices: &[PredictorChoice], mapped: Option<&PredictorChoice>) -> Html {
    let language = app.language;
    let columns = choices.iter().filter(|choice| choice.kind.is_some());
    let names: Vec<String> = columns.map(|choice| choice.name.clone()).collect();
    let on_change = factor_editor(app);
    html! {
        <>
            if !names.is_empty() {
                <NamePicker label={text::map_of(language)} {names} none={words::residuals(language)} {on_change}
                    value={mapped.map(|choice| choice.name.clone())} />
            }
            if let Some(column) = mapped.filter(|choice| choice.is_either_kind) { {kind_select(app, column)} }
        </>
    }
}

fn kind_select(app: &App, column: &PredictorChoice) -> Html {
    let language = app.language;
    let options = choice_options(|kind| match kind {
        FactorKind::Categories => statistics::categories(language),
        FactorKind::Numbers => statistics::quantities(language),
    });
    let value = app.document.inference.kind_of(&column.name).or(column.kind).unwrap_or_default().name();
    let name = column.name.clone();
    let on_change = app.editor(move |document, kind: String| {
        FactorKind::read(&[&kind]).into_iter().for_each(|kind| document.inference.set_kind(&name, kind));
    });
    html!(<Select label={statistics::read_column_as(language)} {options} {value} {on_change} />)
}

fn beside_map(language: Language, name: FigureName, label: String, content: Html) -> Html {
    html! {
        <div class="figures">
            <FigureView {name} {label} />
            <section class="pane model wide" aria-label={text::model(language)} tabindex="0">{content}</section>
        </div>
    }
}

fn results(language: Language, summary: &ModelSummary) -> Html {
    let fact = |Conclusion { term, p, text }| Fact { title: term, value: p, meaning: text };
    let table = |name: TableName, label: String, hint: String| html!(<><h2 class="pane-head">{label.clone()}</h2><NamedTable {name} {label} /><p class="hint">{hint}</p></>);
    html! {
        <>
            <FigureView name={FigureName::Shares} label={words::shares(language)} />
            <p>{&summary.overall}</p>
            {facts(summary.conclusions.iter().cloned().map(fact).collect())}
            {table(TableName::Regression, words::regression(language), text::regression_hint(language))}
            {table(TableName::Mantel, words::mantel_tests(language), text::mantel_hint(language))}
        </>
    }
}
