//! Hearing the two recordings that the figure of the warping shows.

use super::player::play_clicked;
use crate::{queries::distances::ExplainPair, web::prelude::*};

/// The word that the figure shows: the current one, or else the one that adds most to the distance.
#[hook]
pub(crate) fn use_warped_item(is_shown: bool) -> Option<String> {
    let current = use_app().document.focus.item.clone();
    let pair = use_query((is_shown && current.is_none()).then_some(ExplainPair)).answer;
    let mut responses = pair.iter().filter_map(|pair| pair.words.as_ref()).flat_map(|words| &words.responses);
    let first = responses.find(|[_, a, b]| !a.is_empty() && !b.is_empty());
    current.or_else(|| first.map(|[item, ..]| item.clone())).filter(|_| is_shown)
}

/// What a click on the figure does. Without it, the click would end the selection and the figure with it.
pub(crate) fn play_pair<E>(app: &App, item: &str) -> Callback<E> {
    let item = item.to_owned();
    app.handler(move |app, _| play_clicked(app, app.document.focus.select.clone(), Some(item.clone())))
}
