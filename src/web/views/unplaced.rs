//! What the overview has in place of the map, for data whose sites have no places.

use super::shared::factor_editor;
use crate::{
    queries::{numbers::LacksPlaces, statistics::Columns},
    stats,
    web::{prelude::*, text::numbers as text},
};

/// Whether the data does without places. Transcriptions and matrices nearly always have places to come, so their maps
/// say how to add those.
#[hook]
pub(super) fn use_lacks_places() -> bool {
    let capabilities = use_app().summary.capabilities;
    let may_lack_places = !capabilities.shows(capabilities.segments);
    let asked = use_query(may_lack_places.then_some(LacksPlaces));
    may_lack_places && asked.answer.is_some_and(|lacks| *lacks)
}

/// The sites in the scaling, in the colours of their groups or of a column, with that column's table.
#[component]
pub(super) fn Unplaced() -> Html {
    let app = use_app();
    let language = app.language;
    let names = use_query(Some(Columns)).answer.unwrap_or_default().to_vec();
    let column = app.document.inference.factor.clone().filter(|name| names.contains(name));
    let on_change = factor_editor(&app);
    let name = if column.is_some() { FigureName::ColumnMap } else { FigureName::GroupScatter };
    html! {
        <div class="pane wide unplaced">
            <FigureView {name} label={text::map_of_distances(language)} />
            <div class="toolbar">
                if !names.is_empty() {
                    <NamePicker label={text::colour_by(language)} {names} value={column.clone()} {on_change}
                        none={crate::cluster::text::groups_table(language)} />
                }
                <p class="hint">{text::unplaced_hint(language)}</p>
                <button type="button" onclick={app.handler(|app, _| app.go(DataTab::Places))}>
                    {text::place_sites(language)}
                </button>
            </div>
            if column.is_some() {
                <NamedTable name={TableName::GroupsByColumn} label={stats::text::groups_by_column(language)} />
            }
        </div>
    }
}
