//! The recordings of one word at two sites: to hear, and to see warped.

use crate::{
    sound::listening_text,
    web::{
        listening::{pair::play_pair, player::play_button},
        prelude::*,
    },
};

/// The properties of [`Sounds`].
#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    /// It is the current word, which the figure shows.
    pub item: String,
}

/// The figure of the two selected sites' warping. Where their row shows transcriptions, the buttons to play stand here.
#[component]
pub(crate) fn Sounds(Props { item }: &Props) -> Html {
    let app = use_app();
    let button = |site: &String| play_button(&app, site, item, site.clone());
    html! {
        <div class="sounds">
            if app.summary.capabilities.recordings && app.summary.capabilities.segments { <p>{for app.document.focus.select.iter().map(button)}</p> }
            <FigureView name={FigureName::Warping} label={listening_text::warping(app.language)} on_click={play_pair(&app, item)} />
        </div>
    }
}
