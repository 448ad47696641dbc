//! Change: what differs between two layers of the same sites.

mod controls;
mod speakers;

use controls::LayerControls;
pub(crate) use speakers::{Speakers, has_speakers};

use super::shared::TreeControls;
use crate::{
    analysis::layers::Quantity,
    language::Phrase,
    queries::layers::DescribeChange,
    stats::text::change as change_text,
    web::{prelude::*, text::layers as text},
};

/// The choice of layers, and their comparison in tabs.
#[component]
pub(crate) fn Change() -> Html {
    let app = use_app();
    let language = app.language;
    let speakers = &app.summary.speakers;
    if speakers.layers.is_none() {
        let hint = if speakers.splitting.is_empty() { text::no_layers_hint } else { text::not_split_hint };
        let button = |column: &String| {
            let label = text::split_by_column(language, column);
            let column = column.clone();
            let onclick = app.editor(move |document, _| document.reading.split_anew(Some(column.clone())));
            html!(<button type="button" {onclick}>{label}</button>)
        };
        return html! {
            <>
                <p class="hint across">{hint(language)}</p>
                <div class="toolbar">{for speakers.splitting.iter().map(button)}</div>
            </>
        };
    }
    let tabs: [(ChangeTab, Phrase); 5] = [
        (ChangeTab::Change, text::change),
        (ChangeTab::Convergence, change_text::convergence),
        (ChangeTab::Towards, text::towards),
        (ChangeTab::Scaling, text::scaling),
        (ChangeTab::Groups, text::groups),
    ];
    let tabs = tabs.map(|(tab, title)| (tab, title(language)));
    let tab = current_tab(&app, &tabs);
    let (name, hint, quantity): (FigureName, Phrase, _) = match tab {
        ChangeTab::Change => (FigureName::ChangeMap, text::change_hint, Some(Quantity::Change)),
        ChangeTab::Convergence => (FigureName::ConvergenceMap, text::convergence_hint, Some(Quantity::Convergence)),
        ChangeTab::Towards => (FigureName::TowardsMap, text::towards_hint, Some(Quantity::Approach)),
        ChangeTab::Scaling => (FigureName::LayerScatter, text::scaling_hint, None),
        ChangeTab::Groups => (FigureName::LayerGroups, text::groups_hint, None),
    };
    let class = if tab == ChangeTab::Groups { "twin" } else { "wide" };
    let lacks_target = tab == ChangeTab::Towards && app.document.target_name().is_none();
    html! {
        <>
            {tab_bar(&app, text::change(language), &tabs)}
            <div class="toolbar">
                <LayerControls />
                if tab == ChangeTab::Towards { {target_picker(&app)} }
                if tab == ChangeTab::Groups { <TreeControls /> }
                if quantity.is_none() { <p class="hint">{hint(language)}</p> }
            </div>
            if lacks_target {
                <p class="hint across">{text::choose_target(language)}</p>
            } else {
                <div class="figures" key={name.title(Language::English)}>
                    <FigureView {name} label={name.title(language)} {class} />
                    if let Some(quantity) = quantity { <Described {quantity} hint={hint(language)} /> }
                </div>
            }
        </>
    }
}

fn target_picker(app: &App) -> Html {
    let (compared, references) = app.summary.sites.split_at(app.summary.compared);
    let value = app.document.target_name().map(String::from);
    let none = value.is_none().then(|| text::choose(app.language));
    // A standard language has no generation, so it takes no part until it is a reference variety.
    let left_out = app.summary.left_out.clone();
    let names = [references, &left_out, compared].concat();
    let on_change = app.editor(move |document, name: Option<String>| {
        if let Some(name) = name.as_ref().filter(|name| left_out.contains(name)) {
            document.edits.leave_out.retain(|own| own != name);
            document.edits.reference.push(name.clone());
        }
        document.inference.towards = name;
    });
    html!(<NamePicker label={text::target(app.language)} {names} {value} {none} {on_change} />)
}

#[derive(PartialEq, Properties)]
struct Props {
    quantity: Quantity,
    hint: String,
}

/// The figure beside it says why there is no result, if there is none.
#[component]
fn Described(Props { quantity, hint }: &Props) -> Html {
    let label = change_text::summary(use_app().language);
    let described = use_query(Some(DescribeChange(*quantity))).answer;
    html! {
        <section class="pane change" aria-label={label.clone()}>
            if let Some(described) = &described { <p>{&described.0}</p> }
            <p class="hint">{hint}</p>
            if let Some(described) = &described { <TableView table={described.1.clone()} {label} /> }
        </section>
    }
}
