//! The page and its workers. The feature `web` adds the page to the feature `worker`.

#[cfg(feature = "web")]
pub(crate) mod app;
pub(crate) mod browser;
#[cfg(feature = "web")]
pub(crate) mod busy;
#[cfg(feature = "web")]
pub(crate) mod components;
#[cfg(feature = "web")]
mod downloads;
#[cfg(feature = "web")]
mod drag;
#[cfg(feature = "web")]
mod file_blobs;
#[cfg(feature = "web")]
mod file_reading;
#[cfg(feature = "web")]
pub(crate) mod hover;
#[cfg(feature = "web")]
mod jobs;
#[cfg(feature = "web")]
mod listening;
#[cfg(feature = "web")]
pub(crate) mod opening;
#[cfg(feature = "web")]
pub(crate) mod persistence;
#[cfg(feature = "web")]
mod preferences;
#[cfg(feature = "web")]
pub(crate) mod query;
#[cfg(feature = "web")]
mod session;
#[cfg(feature = "web")]
pub(crate) mod shell;
#[cfg(feature = "web")]
mod text;
#[cfg(feature = "web")]
pub(crate) mod views;
pub mod worker;

/// What a view needs.
#[cfg(feature = "web")]
pub(crate) mod prelude {
    pub(crate) use std::rc::Rc;

    pub(crate) use wasm_bindgen_futures::spawn_local;
    pub(crate) use yew::prelude::*;

    pub(crate) use super::{
        app::{App, use_app},
        components::*,
        preferences::use_preference,
        query::{QueryState, use_query},
        worker::WordedError,
    };
    pub(crate) use crate::{Document, Language, document::screen::*, figure::FigureName, table::TableName};
}

/// Faster and smaller than the standard allocator.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// Starts the page.
#[cfg(feature = "web")]
pub fn start() {
    console_error_panic_hook::set_once();
    yew::Renderer::<shell::Shell>::new().render();
}
