//! Which method? All methods or linkages with their scores, and any two results as maps.

mod linkages;
mod methods;
mod score_table;
mod side_by_side;

use super::shared::ColumnPicker;
use crate::{
    cluster::Linkage,
    distance::Method,
    web::{
        prelude::*,
        text::{shell, statistics as text},
    },
};

/// Methods, linkages or two maps, one to a tab.
#[component]
pub(crate) fn Comparison() -> Html {
    let app = use_app();
    let language = app.language;
    let tabs = vec![
        (ComparisonTab::Methods, text::methods(language)),
        (ComparisonTab::Linkages, text::linkages(language)),
        (ComparisonTab::SideBySide, text::side_by_side(language)),
    ];
    let content = match current_tab(&app, &tabs) {
        ComparisonTab::Linkages => html!(<linkages::LinkageTable />),
        ComparisonTab::SideBySide => html!(<side_by_side::SideBySide />),
        ComparisonTab::Methods | ComparisonTab::AllMethods => html!(<methods::MethodTable />),
    };
    html!(<>{tab_bar(&app, shell::comparison(language), &tabs)}{content}</>)
}

fn expert_picker(app: &App) -> Html {
    let on_change = app.editor(|document, name| document.inference.experts = name);
    html! {
        <ColumnPicker label={text::expert_groups(app.language)}
            value={app.document.inference.experts.clone()} {on_change} />
    }
}

/// A handler that shows the current result beside that of another method or linkage.
fn versus(app: &App, method: Option<Method>, linkage: Option<Linkage>) -> Callback<MouseEvent> {
    app.handler(move |app, _| {
        app.look(move |document| {
            document.inference.versus_method = method;
            document.inference.versus_linkage = linkage;
            document.route.view = ComparisonTab::SideBySide.into();
        });
    })
}
