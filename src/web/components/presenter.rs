//! One figure on the whole screen, in large type. Keys, buttons and swipes go to the next figure, or in a lesson to its
//! next step.

use std::cell::RefCell;

use gloo::{events::EventListener, utils::document};
use wasm_bindgen::JsCast;
use web_sys::Element;

use crate::{
    language::Phrase,
    queries::figures::NeighbouringFigure,
    web::{
        listening::{
            pair::{play_pair, use_warped_item},
            player::play_button,
        },
        prelude::*,
        text::{learn, shell as text},
    },
};

/// How far a finger must travel sideways to turn the page.
const SWIPE_PIXELS: i32 = 60;

thread_local!(static LESSON_STEP: RefCell<Option<Callback<bool>>> = RefCell::default());

/// Lets a presented figure step the lesson that calls this. `step` is told whether to go forward.
#[hook]
pub(crate) fn use_presented_steps(step: Callback<bool>) {
    use_effect(move || {
        LESSON_STEP.set(Some(step));
        || LESSON_STEP.set(None)
    });
}

/// Whether a key goes forward or back, if it does either. A lecturer's clicker sends these keys.
pub(crate) fn direction_of(event: &KeyboardEvent) -> Option<bool> {
    let is_modified = event.alt_key() || event.ctrl_key() || event.meta_key() || event.shift_key();
    match event.key().as_str() {
        _ if is_modified || event.default_prevented() => None,
        "ArrowRight" | "PageDown" => Some(true),
        "ArrowLeft" | "PageUp" => Some(false),
        _ => None,
    }
}

/// The properties of [`Presenter`].
#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    /// The figure to show.
    pub figure: FigureName,
}

/// A figure in a dialog that fills the screen.
#[component]
pub(crate) fn Presenter(&Props { figure }: &Props) -> Html {
    let app = use_app();
    let language = app.language;
    let title = figure.title(language);
    let step = app.handler(move |app, is_forward: bool| {
        if app.is_separate {
            return LESSON_STEP.with_borrow(Clone::clone).into_iter().for_each(|step| step.emit(is_forward));
        }
        let app = app.clone();
        spawn_local(async move {
            let next = app.ask(NeighbouringFigure { from: figure, is_forward }).await;
            let is_still_shown = app.now().document.route.present == Some(figure);
            if let (Ok(next), true) = (next, is_still_shown) {
                app.present(Some(next));
            }
        });
    });
    let leave = app.handler(|app, ()| app.present(None));
    use_full_screen(leave.clone());
    use_keys(step.clone());
    let Swipe { onpointerdown, onpointermove, onpointerup } = use_swipe(step.clone());
    let warped_item = use_warped_item(figure == FigureName::Warping);
    let on_click = warped_item.as_ref().map(|item| play_pair(&app, item));
    let audible = warped_item.filter(|_| app.summary.capabilities.recordings);
    let button = |site: &String| Some(play_button(&app, site, audible.as_ref()?, site.clone()));

    let [back, hint, onward]: [Phrase; 3] = match app.is_separate {
        true => [learn::step_back, text::lesson_keys, learn::step_onward],
        false => [text::previous_figure, text::presenter_keys, text::next_figure],
    };
    html! {
        <div {onpointerdown} {onpointermove} {onpointerup}>
            <Dialog class="presenter" title={title.clone()} on_close={leave}>
                <FigureView name={figure} label={title} is_presented=true {on_click} />
                if !app.is_separate || LESSON_STEP.with_borrow(Option::is_some) {
                    <div class="presenter-steps">
                        <IconButton icon={Icon::Previous} label={back(language)} on_press={step.reform(|()| false)} />
                        <>{for app.document.focus.select.iter().filter_map(button)}</>
                        <p>{hint(language)}</p>
                        <IconButton icon={Icon::Next} label={onward(language)} on_press={step.reform(|()| true)} />
                    </div>
                }
            </Dialog>
        </div>
    }
}

#[hook]
fn use_full_screen(on_leave: Callback<()>) {
    use_effect_with((), move |()| {
        // A link opens without a click, and then the browser keeps its own bars.
        let is_clicked = js_sys::Reflect::get(&gloo::utils::window().navigator(), &"userActivation".into())
            .and_then(|activation| js_sys::Reflect::get(&activation, &"isActive".into()));
        if is_clicked.is_ok_and(|is_active| is_active.is_truthy()) {
            gloo::utils::document_element().request_fullscreen().ok();
        }
        let listener = EventListener::new(&document(), "fullscreenchange", move |_| {
            if document().fullscreen_element().is_none() {
                on_leave.emit(());
            }
        });
        move || {
            drop(listener);
            if document().fullscreen_element().is_some() {
                document().exit_fullscreen();
            }
        }
    });
}

/// Listens on the document, since the element that has the focus may go with the figure.
#[hook]
fn use_keys(step: Callback<bool>) {
    let app = use_app();
    use_effect(move || {
        let listener = EventListener::new(&document(), "keydown", move |event| {
            let event: &KeyboardEvent = event.unchecked_ref();
            let most = app.summary.compared as u32;
            let add_groups = |more: i32| app.look(move |document| document.clustering.add_groups(more, most));
            match event.key().as_str() {
                _ if event.default_prevented() => {}
                "ArrowUp" => add_groups(1),
                "ArrowDown" => add_groups(-1),
                _ => direction_of(event).into_iter().for_each(|is_forward| step.emit(is_forward)),
            }
        });
        move || drop(listener)
    });
}

struct Swipe {
    onpointerdown: Callback<PointerEvent>,
    onpointermove: Callback<PointerEvent>,
    onpointerup: Callback<PointerEvent>,
}

#[hook]
fn use_swipe(step: Callback<bool>) -> Swipe {
    let start = use_mut_ref(|| None::<i32>);
    let handler = |handle: fn(&mut Option<i32>, &PointerEvent) -> Option<bool>| {
        let start = start.clone();
        let step = step.clone();
        Callback::from(move |event: PointerEvent| {
            let direction = handle(&mut start.borrow_mut(), &event);
            direction.into_iter().for_each(|is_forward| step.emit(is_forward));
        })
    };
    Swipe {
        onpointerdown: handler(|start, event| {
            *start = (event.pointer_type() == "touch" && event.is_primary()).then(|| event.client_x());
            None
        }),
        onpointermove: handler(|start, event| {
            // There the finger pans the figure, or drags its cut.
            start.take_if(|_| event.target_unchecked_into::<Element>().matches(".zoomed, .on-cut").unwrap_or(false));
            None
        }),
        onpointerup: handler(|start, event| {
            let travel = event.client_x() - start.take()?;
            (travel.abs() > SWIPE_PIXELS).then_some(travel < 0)
        }),
    }
}
