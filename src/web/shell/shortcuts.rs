//! Keys and clicks that count anywhere on the page.

use gloo::{
    events::{EventListener, EventListenerOptions},
    utils::document,
};
use wasm_bindgen::JsCast;

use crate::{
    state::Action,
    web::{
        browser::{has_open_dialog, is_typing},
        busy::Busy,
        drag,
        prelude::*,
    },
};

/// Listens for undo, redo and Escape. It shows nothing.
#[component]
pub(crate) fn Shortcuts() -> Html {
    let app = use_app();
    // Whatever the user does may have to ask the worker, and the page is busy from that moment.
    use_memo((), |()| {
        let options = EventListenerOptions::run_in_capture_phase();
        ["click", "change", "input", "keydown", "pointerup"]
            .map(|kind| EventListener::new_with_options(&document(), kind, options, |_| drop(Busy::start())))
    });
    use_memo((), |()| drag::listen());
    use_memo(app, |app| {
        let app = app.clone();
        EventListener::new(&document(), "keydown", move |event| {
            if is_typing(event) || has_open_dialog() || event.default_prevented() {
                return;
            }
            let event: &KeyboardEvent = event.unchecked_ref();
            match (event.ctrl_key() || event.meta_key(), event.key().to_ascii_lowercase().as_str()) {
                (true, "z") if !event.shift_key() => app.dispatch(Action::Undo),
                (true, "z" | "y") => app.dispatch(Action::Redo),
                (false, "escape") => app.select(Vec::new(), false),
                _ => {}
            }
        })
    });
    Html::default()
}
