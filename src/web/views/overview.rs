//! The first screen: the dendrogram beside the map.

use super::{
    shared::{DownloadDistances, TreeControls},
    split_notice::SplitNotice,
};
use crate::{
    cluster,
    document::examples,
    web::{persistence, prelude::*, text::shell as text},
};

/// The two main figures, under the settings that decide them.
#[component]
pub(crate) fn Overview() -> Html {
    let app = use_app();
    let language = app.language;
    let example = app.document.example.as_deref();
    let unfold = app.handler(|app, _| app.look(|document| document.focus.fold.clear()));
    let simulate = app.handler(|app, _| persistence::open_example(app, examples::SIMULATED));
    let lacks_places = super::unplaced::use_lacks_places();
    html! {
        <>
            if example.is_some_and(|name| examples::NAMES.contains(&name)) {
                <div class="welcome">
                    <p><strong>{text::welcome(language)}</strong>{" "}{text::stays_here(language)}</p>
                    if example == Some(examples::TABLE_4) {
                        <button type="button" onclick={simulate}>{text::try_simulated(language)}</button>
                    }
                    <button type="button" onclick={app.handler(|app, _| app.go(LessonTab::Tour))}>
                        {text::how_it_works(language)}
                    </button>
                </div>
            }
            if app.summary.capabilities.numbers { <super::method::FormantNotice /> }
            <div class="toolbar">
                <TreeControls />
                if !app.document.focus.fold.is_empty() {
                    <button type="button" onclick={unfold}>{text::unfold_all(language)}</button>
                }
                <DownloadDistances />
            </div>
            <SplitNotice />
            <div class="figures overview">
                <FigureView name={FigureName::Dendrogram} label={cluster::text::dendrogram(language)} />
                if lacks_places {
                    <super::unplaced::Unplaced />
                } else {
                    <FigureView name={FigureName::Map} label={text::map(language)} class="wide" />
                }
            </div>
        </>
    }
}
