//! Small services of the browser.

use std::borrow::Cow;

use gloo::{
    events::EventListener,
    file::{Blob, ObjectUrl},
    net::http::Request,
    timers::callback::Timeout,
    utils::{document, window},
};
use js_sys::{JsString, RegExp};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DataTransfer, HtmlAnchorElement};
use yew::prelude::*;

use crate::error::Unavailable;

/// Fails with the browser's own words, or the status.
pub(crate) async fn fetch(address: &str) -> Result<Vec<u8>, String> {
    let response = Request::get(address).send().await.map_err(|error| error.to_string())?;
    if !response.ok() {
        return Err(format!("HTTP {}", response.status()));
    }
    response.binary().await.map_err(|error| error.to_string())
}

/// A file below `assets/data`.
pub(crate) async fn asset(path: &str) -> crate::Result<Cow<'static, [u8]>> {
    let bytes = fetch(&format!("./data/{path}")).await;
    Ok(bytes.map_err(|cause| Unavailable { name: path.into(), cause })?.into())
}

/// Offers the bytes to the user as a file.
pub(crate) fn save(file_name: &str, bytes: &[u8]) {
    // A browser adds no extension of its own to this type.
    save_blob(file_name, Blob::new_with_options(bytes, Some("application/octet-stream")));
}

/// As [`save`], for a file that the browser already holds.
pub(crate) fn save_blob(file_name: &str, blob: Blob) {
    let address = ObjectUrl::from(blob);
    let link: HtmlAnchorElement = document().create_element("a").expect("the name is valid").unchecked_into();
    link.set_href(&address);
    link.set_download(file_name);
    link.click();
    // The download reads the address some time after the click.
    Timeout::new(30_000, move || drop(address)).forget();
}

/// Whether a media query holds, kept current.
#[hook]
pub(crate) fn use_media(query: &'static str) -> bool {
    let list = use_memo(query, |query| window().match_media(query).ok().flatten().expect("the query is valid"));
    let redraw = use_force_update();
    use_memo(query, |_| EventListener::new(&list, "change", move |_| redraw.force_update()));
    list.matches()
}

/// Whether the event comes from a place where the user types.
pub(crate) fn is_typing(event: &Event) -> bool {
    event.target_dyn_into().is_some_and(|target| is_field(&target))
}

/// Whether the element is a place where the user types.
pub(crate) fn is_field(element: &web_sys::Element) -> bool {
    element.matches("input:not([type=file], [type=checkbox], [type=radio])").unwrap_or(false)
}

/// Whether a dialog is open, which then has the keys to itself.
pub(crate) fn has_open_dialog() -> bool {
    document().query_selector("dialog[open]").is_ok_and(|dialog| dialog.is_some())
}

/// The clipboard of a copy or paste, unless a field or an earlier handler has its own use for it.
pub(crate) fn clipboard_of(event: &Event) -> Option<DataTransfer> {
    event.unchecked_ref::<ClipboardEvent>().clipboard_data().filter(|_| !is_typing(event) && !event.default_prevented())
}

/// A name as a search compares it: without case, accents, spacing and punctuation, except between digits. The
/// browser's tables of Unicode spare the page its own.
pub(crate) fn folded(name: &str) -> String {
    thread_local!(static IGNORED: RegExp = RegExp::new(r"\p{M}|(?<!\d)[\s\p{P}]|[\s\p{P}](?!\d)", "gu"));
    let lower = JsString::from(name).normalize("NFD").to_lower_case();
    String::from(IGNORED.with(|ignored| lower.replace_by_pattern(ignored, ""))).replace('ß', "ss")
}

/// Whether a name has a part that is already [`folded`].
pub(crate) fn has_part(name: &str, part: &str) -> bool {
    part.is_empty() || folded(name).contains(part)
}

/// The text of the field or list that an event comes from.
pub(crate) fn value_of(event: &impl TargetCast) -> String {
    // The three kinds of field share the property.
    event.target_unchecked_into::<web_sys::HtmlInputElement>().value()
}

/// Starts a worker that was built together with this code. `scripts/stamp` names their files after their hash, and
/// tells that to the page and to each of them.
pub(crate) fn worker(name: &str) -> web_sys::Worker {
    let hash = js_sys::Reflect::get(&js_sys::global(), &"workersHash".into()).ok().and_then(|hash| hash.as_string());
    web_sys::Worker::new(&format!("./{name}-{}.js", hash.unwrap_or_default())).expect("the address is valid")
}
