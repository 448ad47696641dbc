//! The room that an element has.

use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{HtmlElement, ResizeObserver};

use crate::{
    figure::Point,
    web::{
        busy::{Busy, before_idle},
        prelude::*,
    },
};

/// The element's width and height, kept current. The page is busy until what is rendered knows them.
#[hook]
pub(crate) fn use_size(app: &App, node: NodeRef) -> Option<Point> {
    let measured = use_mut_ref(|| (None, Some(Busy::start())));
    let redraw = use_force_update();
    let shared = measured.clone();
    let element = node.clone();
    let measure = move || {
        let size = element.cast::<HtmlElement>().map(|own| [own.client_width() as f32, own.client_height() as f32]);
        if size.is_some() && size != shared.borrow().0 {
            shared.replace((size, Some(Busy::start())));
            redraw.force_update();
        }
    };
    // A new document may move things around the element, and the observer would only tell after a wasted drawing.
    let remeasure = measure.clone();
    let document = &app.document;
    let layout =
        (document.example.clone(), document.files.len(), document.focus.select.len(), app.summary.capabilities);
    use_effect_with(layout, move |_| remeasure());
    use_effect_with((), move |()| {
        // The observer tells at the next frame, by when the page would have said that it is idle.
        let last_look = before_idle(measure.clone());
        let callback = Closure::<dyn Fn()>::new(measure);
        let observer = ResizeObserver::new(callback.as_ref().unchecked_ref()).expect("it is a function");
        observer.observe(&node.cast().expect("it was just rendered"));
        move || {
            observer.disconnect();
            drop((callback, last_look));
        }
    });
    let (size, busy) = &mut *measured.borrow_mut();
    busy.take_if(|_| size.is_some());
    *size
}
