//! The settings of the branches' support.

use crate::{
    stats::{support::Scoring, text},
    web::{prelude::*, text::statistics, views::shared::SeedField},
};

const USUAL_REPLICATES: u32 = 100;

/// The kind of support, and the settings that it has.
#[component]
pub(crate) fn SupportControls() -> Html {
    let app = use_app();
    let language = app.language;
    let inference = &app.document.inference;
    let (kind, replicates) = match (inference.bootstrap, inference.noise) {
        (0, 0) => ("", USUAL_REPLICATES),
        (0, replicates) => ("noise", replicates),
        (replicates, _) => ("bootstrap", replicates),
    };
    let mut options =
        vec![(String::new(), statistics::no_support(language)), ("noise".into(), statistics::by_noise(language))];
    if app.summary.capabilities.item_distances || kind == "bootstrap" {
        options.insert(1, ("bootstrap".into(), statistics::by_bootstrap(language)));
    }
    let set = |document: &mut Document, kind: &str, replicates: u32| {
        document.inference.bootstrap = if kind == "bootstrap" { replicates } else { 0 };
        document.inference.noise = if kind == "noise" { replicates } else { 0 };
    };
    let hint = match inference.support {
        _ if kind.is_empty() => statistics::ask_for_support,
        Scoring::Exact => statistics::support_hint,
        Scoring::Overlap => statistics::overlap_hint,
    };
    let scoring_name = |language, scoring| match scoring {
        Scoring::Exact => statistics::exact_returns(language),
        Scoring::Overlap => statistics::overlap(language),
    };
    html! {
        <div class="toolbar">
            <Select label={text::support(language)} {options} value={kind}
                on_change={app.editor(move |document, kind: String| set(document, &kind, replicates))} />
            if !kind.is_empty() {
                <NumberField label={statistics::replicates(language)} value={f64::from(replicates)} min={1.0} max={10_000.0}
                    on_change={app.editor(move |document, count: f64| set(document, kind, count as u32))} />
                if kind == "noise" {
                    <NumberField label={statistics::noise_level(language)} value={inference.noise_level}
                        min=0.0 max=5.0 step=0.1
                        on_change={app.editor(|document, level| document.inference.noise_level = level)} />
                }
                {choice_select(&app, statistics::scoring(language), bound!(app, inference.support), scoring_name)}
                <SeedField />
            }
            <p class="hint">
                {hint(language)}
            </p>
        </div>
    }
}
