//! Figures for print, the report, the project file, and data for other programs.

mod files;

use crate::{
    settings::Choice,
    web::{
        prelude::*,
        text::{publish as text, shell},
    },
};

/// The view, with its tabs.
#[component]
pub(crate) fn Publish() -> Html {
    let app = use_app();
    let language = app.language;
    let tabs = vec![
        (PublishTab::Figures, text::figures(language)),
        (PublishTab::Report, text::analysis(language)),
        (PublishTab::Data, text::data(language)),
    ];
    let tab = current_tab(&app, &tabs);
    html! {
        <>
            <div class="toolbar">
                {tab_bar(&app, shell::publish(language), &tabs)}<p class="hint">{text::hint(language)}</p>
            </div>
            {match tab {
                PublishTab::Report => html!(<files::WholeAnalysis />),
                PublishTab::Data => html!(<files::DataFiles />),
                PublishTab::Figures => html!(<AnyFigure />),
            }}
        </>
    }
}

#[component]
fn AnyFigure() -> Html {
    let app = use_app();
    let lacks_places = super::unplaced::use_lacks_places();
    let usual = if lacks_places { FigureName::GroupScatter } else { FigureName::default() };
    let figure = app.document.route.publish.unwrap_or(usual);
    let offered = crate::figure::all().filter(|&other| other == figure || other.is_offered(app.summary.capabilities));
    let options: Vec<_> = offered.map(|figure| (figure.name().into(), figure.title(app.language))).collect();
    let on_change =
        app.handler(|app, name: String| app.look(move |document| document.route.publish = crate::figure::named(&name)));
    html! {
        <FigureExport {figure}>
            <Select label={text::figure(app.language)} {options} value={figure.name()} {on_change} />
        </FigureExport>
    }
}
