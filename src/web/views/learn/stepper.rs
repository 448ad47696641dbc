//! The controls of anything that goes step by step.

use gloo::{
    events::{EventListener, EventListenerOptions},
    timers::callback::Timeout,
    utils::document,
};
use wasm_bindgen::JsCast;
use web_sys::Element;

use crate::web::{
    browser::{has_open_dialog, value_of},
    prelude::*,
    text::learn as text,
};

/// The properties of [`Stepper`].
#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    /// The first step.
    #[prop_or_default]
    pub first: usize,
    /// The current step.
    pub at: usize,
    /// The last step.
    pub last: usize,
    /// Says where that is, as in “Cell 3 of 64”.
    pub status: AttrValue,
    /// The time between steps while it plays.
    pub milliseconds: u32,
    /// Whether the last step is still being worked out, so that playing waits.
    #[prop_or_default]
    pub is_waiting: bool,
    /// Gets the step that the user asks for.
    pub on_go: Callback<usize>,
}

/// Play, back, forward and a slider.
#[component]
pub(crate) fn Stepper(props: &Props) -> Html {
    let &Props { first, at, last, milliseconds, is_waiting, .. } = props;
    let app = use_app();
    let playing = use_state_eq(|| false);
    let language = app.language;
    let is_playing = *playing && at < last;
    let on_go = props.on_go.clone();
    let ending = playing.setter();
    use_effect_with((is_playing && !is_waiting, at), move |&(goes_on, at)| {
        let timer = goes_on.then(|| {
            Timeout::new(milliseconds, move || {
                on_go.emit(at + 1);
                ending.set(at + 1 < last);
            })
        });
        move || drop(timer)
    });
    let on_go = props.on_go.clone();
    let stopping = playing.setter();
    let go = Callback::from(move |to: usize| {
        stopping.set(false);
        on_go.emit(to.clamp(first, last.max(first)));
    });
    let step = go.reform(move |is_forward| if is_forward { at + 1 } else { at.saturating_sub(1) });
    // In the tour, the keys turn its pages.
    let has_keys = use_context::<InTour>().is_none();
    use_turning_keys(has_keys.then(|| step.clone()));
    use_presented_steps(step.clone());
    let on_go = props.on_go.clone();
    let play = move |_| {
        if at >= last {
            on_go.emit(first);
        }
        playing.set(!is_playing);
    };
    html! {
        <div class="stepper" role="group" aria-label={text::steps(language)}>
            <button type="button" class="primary" onclick={play}>
                {if is_playing { text::pause(language) } else { text::play(language) }}
            </button>
            <IconButton icon={Icon::Previous} label={text::step_back(language)} on_press={step.reform(|()| false)} />
            <IconButton icon={Icon::Next} label={text::step_onward(language)} on_press={step.reform(|()| true)} />
            <input type="range" min={first.to_string()} max={last.to_string()} value={at.to_string()}
                aria-label={text::step(language)} aria-valuetext={&props.status}
                oninput={go.reform(move |event: InputEvent| value_of(&event).parse().unwrap_or(at))} />
            <span aria-live={if is_playing { "off" } else { "polite" }}>{&props.status}</span>
        </div>
    }
}

/// How far a table has been filled in. It has a step for each inner cell, row by row, and a last for the paths.
pub(crate) struct CellSteps {
    /// The current step.
    pub at: usize,
    /// The row and column that are being worked out.
    pub current: Option<[usize; 2]>,
    /// Goes to a step.
    pub on_go: Callback<usize>,
}

/// The steps through a table with so many inner rows and columns. It starts at `first`, or else finished.
#[hook]
pub(crate) fn use_cell_steps(rows: usize, columns: usize, first: Option<usize>) -> CellSteps {
    // `None` is the last step, whatever the words.
    let step = use_state_eq(|| first);
    let cells = rows * columns;
    let at = step.unwrap_or(usize::MAX).min(cells + 1);
    let current = (1..=cells).contains(&at).then(|| [(at - 1) / columns + 1, (at - 1) % columns + 1]);
    let on_go = Callback::from(move |to| step.set(Some(to).filter(|&to| to <= cells)));
    CellSteps { at, current, on_go }
}

/// The context of the tour, in which the keys turn its pages.
#[derive(Clone, PartialEq)]
pub(crate) struct InTour;

/// Lets the keys of a lecturer's clicker go back and onward. `step` is told whether to go forward.
#[hook]
pub(crate) fn use_turning_keys(step: Option<Callback<bool>>) {
    use_effect(move || {
        let listener = step.map(|step| {
            let options = EventListenerOptions::enable_prevent_default();
            EventListener::new_with_options(&document(), "keydown", options, move |event| {
                let event: &KeyboardEvent = event.unchecked_ref();
                let with_own_use = match event.key().starts_with("Page") {
                    true => "select, .table",
                    false => "input, select, canvas, .palette, .table",
                };
                let has_own_use = |target: Element| target.closest(with_own_use).is_ok_and(|found| found.is_some());
                let is_free = !has_open_dialog() && !event.target_dyn_into().is_some_and(has_own_use);
                if let Some(is_forward) = direction_of(event).filter(|_| is_free) {
                    event.prevent_default();
                    step.emit(is_forward);
                }
            })
        });
        move || drop(listener)
    });
}
