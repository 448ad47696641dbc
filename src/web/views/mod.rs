//! The views, in the order of the user's questions.

mod certainty;
mod comparison;
mod data;
mod distances;
pub(crate) mod explain;
mod geography;
mod layers;
mod learn;
pub(crate) mod maps;
mod method;
mod method_picker;
mod overview;
mod places;
pub(crate) mod publish;
mod shared;
mod split_notice;
mod traits;
mod unplaced;

use super::prelude::*;
use crate::{language::Phrase, web::text::shell as text};

/// The title of the view that a screen belongs to.
pub(crate) fn title(screen: Screen) -> Phrase {
    match screen {
        Screen::Overview => text::overview,
        Screen::Maps(_) => text::maps,
        Screen::Distances(_) => text::distances,
        Screen::Certainty(_) => text::certainty,
        Screen::Traits(_) => text::traits,
        Screen::Geography(_) => text::geography,
        Screen::Change(_) => crate::web::text::layers::change,
        Screen::Comparison(_) => text::comparison,
        Screen::Method(_) => text::method,
        Screen::Data(_) => text::data,
        Screen::Learn(_) => text::learn,
        Screen::Publish(_) => text::publish,
    }
}

/// Whether a view or tab has anything to show for this data. One that has not is hidden.
pub(crate) fn applies(app: &App, screen: Screen) -> bool {
    let capabilities = app.summary.capabilities;
    capabilities.shows(match screen {
        Screen::Change(_) => return app.summary.speakers.allows_layers(),
        Screen::Data(DataTab::Speakers) => return layers::has_speakers(app),
        Screen::Maps(MapTab::Item | MapTab::HotSpots) => capabilities.item_maps,
        Screen::Traits(TraitTab::Sounds | TraitTab::Correspondences) | Screen::Data(DataTab::Segments) => {
            capabilities.segments
        }
        Screen::Traits(_) => capabilities.traits,
        _ => true,
    })
}

/// The view that a screen belongs to. It shows the tab that the document names.
pub(crate) fn render(screen: Screen) -> Html {
    match screen {
        Screen::Overview => html!(<overview::Overview />),
        Screen::Maps(_) => html!(<maps::Maps />),
        Screen::Distances(_) => html!(<distances::Distances />),
        Screen::Certainty(_) => html!(<certainty::Certainty />),
        Screen::Traits(_) => html!(<traits::Traits />),
        Screen::Geography(_) => html!(<geography::Geography />),
        Screen::Change(_) => html!(<layers::Change />),
        Screen::Comparison(_) => html!(<comparison::Comparison />),
        Screen::Method(_) => html!(<method::MethodView />),
        Screen::Data(_) => html!(<data::Data />),
        Screen::Learn(_) => html!(<learn::Learn />),
        Screen::Publish(_) => html!(<publish::Publish />),
    }
}
