//! The distances beside a second matrix: how well they agree, where, and in their trees.

use crate::{
    distance::Method,
    language::Phrase,
    queries::regression::{MatrixAgreement, SecondChoices, SecondMatrices},
    stats::text::regression as words,
    web::{
        prelude::*,
        shell::FileAdder,
        text::{geography as text, statistics},
        views::{method_picker::method_picker, shared::TreeControls},
    },
};

/// The plot, the map and the numbers, with the trees below them.
#[component]
pub(super) fn TwoMatrices() -> Html {
    let app = use_app();
    let language = app.language;
    let choices = use_query(Some(SecondMatrices)).answer.unwrap_or_default();
    let agreement = use_query(Some(MatrixAgreement));
    let figure = |name: FigureName, title: Phrase, class: &'static str| html!(<FigureView {name} label={title(language)} {class} />);
    html! {
        <>
            <div class="toolbar"><TreeControls /></div>
            <div class="toolbar">
                {second_picker(&app, &choices)}
                <FileAdder label={text::add_matrix(language)} />
                if choices.names.is_empty() { <p class="hint">{text::two_matrices_hint(language)}</p> }
            </div>
            {agreement.show(|agreement| html! {
                <div class="two-matrices">
                    {figure(FigureName::MatrixPlot, words::matrix_plot, "")}
                    {figure(FigureName::CorrelationMap, words::site_correlations, "")}
                    <section class="pane" aria-label={text::agreement(language)} tabindex="0">
                        <h2 class="pane-head">{text::agreement(language)}</h2>
                        {facts(agreement.iter().cloned().map(|own| Fact::of_statistic(language, own)).collect())}
                    </section>
                    {figure(FigureName::Tanglegram, words::tanglegram, "facing")}
                </div>
            })}
        </>
    }
}

fn second_picker(app: &App, choices: &SecondChoices) -> Html {
    let language = app.language;
    let other = app.summary.capabilities.another_method(app.measure().method);
    let on_change = app.editor(move |document, name: Option<String>| {
        document.inference.versus_method = other.filter(|_| name.is_none());
        document.inference.versus_matrix = name;
    });
    let set_method: fn(&mut Document, Method) = |document, method| document.inference.versus_method = Some(method);
    html! {
        <>
            if !choices.names.is_empty() {
                <NamePicker label={text::compare_with(language)} names={choices.names.clone()} value={choices.name.clone()}
                    none={other.map(|_| text::another_method(language))} {on_change} />
            }
            if let Some(method) = choices.method { {method_picker(app, statistics::second_method(language), method, set_method)} }
        </>
    }
}
