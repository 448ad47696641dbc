//! The controls that several views have.

use super::method_picker::own_method_picker;
use crate::{
    cluster,
    queries::statistics::Columns,
    web::{
        downloads::downloader,
        prelude::*,
        text::{shell as text, statistics},
    },
};

/// The properties of [`TreeControls`].
#[derive(PartialEq, Properties)]
pub(crate) struct TreeProps {
    /// Whether the tree's groups show. If not, only the method is offered.
    #[prop_or(true)]
    pub has_groups: bool,
}

/// The settings that decide the tree.
#[component]
pub(crate) fn TreeControls(props: &TreeProps) -> Html {
    let app = use_app();
    let language = app.language;
    html! {
        <>
            if app.summary.capabilities.methods {
                {own_method_picker(&app, text::measure(language))}
            }
            if app.summary.capabilities.numbers { <super::method::ScalePicker /> }
            if props.has_groups {
                {choice_select(&app, text::linkage(language), bound!(app, clustering.linkage), cluster::text::linkage)}
                {group_count(&app, cluster::text::groups_table(language))}
            }
        </>
    }
}

/// The field for the number of groups.
pub(crate) fn group_count(app: &App, label: String) -> Html {
    let on_change = app.handler(|app, count: f64| app.look(move |document| document.clustering.count = count as u32));
    let max = app.summary.compared.max(1) as f64;
    let value = f64::from(app.document.clustering.count).min(max);
    html!(<NumberField {label} {value} min={1.0} {max} has_buttons=true {on_change} />)
}

/// Chooses the column whose effect shows. How the last one was read does not hold for it.
pub(crate) fn factor_editor(app: &App) -> Callback<Option<String>> {
    app.editor(|document, name| {
        document.inference.factor = name;
        document.inference.factor_kind = None;
    })
}

/// The button that saves the matrix.
#[component]
pub(crate) fn DownloadDistances() -> Html {
    let app = use_app();
    let onclick = downloader(&app, "distances", "distances.tsv");
    html!(<button type="button" {onclick}>{text::download_distances(app.language)}</button>)
}

/// The field for the seed of all random steps.
#[component]
pub(crate) fn SeedField() -> Html {
    let app = use_app();
    let on_change = app.editor(|document, seed: f64| document.inference.seed = seed as u64);
    let label = statistics::seed(app.language);
    let value = app.document.inference.seed as f64;
    html!(<NumberField {label} {value} min={0.0} max={f64::from(u32::MAX)} {on_change} />)
}

/// The properties of [`ColumnPicker`].
#[derive(PartialEq, Properties)]
pub(crate) struct PickerProps {
    /// Its name, on the page and for screen readers.
    pub label: AttrValue,
    /// What it shows as chosen.
    pub value: Option<String>,
    /// Gets the new value.
    pub on_change: Callback<Option<String>>,
}

/// A list of the columns about the sites, if there are any.
#[component]
pub(crate) fn ColumnPicker(PickerProps { label, value, on_change }: &PickerProps) -> Html {
    let names = use_query(Some(Columns)).answer.unwrap_or_default().to_vec();
    let value = value.as_ref().filter(|name| !name.is_empty()).or(names.first()).cloned();
    html!(if !names.is_empty() { <NamePicker {label} {names} {value} {on_change} /> })
}
