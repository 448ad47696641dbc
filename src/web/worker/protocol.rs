//! The messages between page and worker.

use js_sys::{Array, Uint8Array};
use serde::{Deserialize, Serialize};
use wasm_bindgen::JsValue;

use super::delivery::Delivery;
use crate::{
    Error, Language,
    error::{Remedy, Unavailable},
};

/// Bytes that are moved to the other side rather than copied.
#[derive(Serialize, Deserialize)]
pub(crate) struct MovedBytes(#[serde(with = "serde_wasm_bindgen::preserve")] Uint8Array);

impl MovedBytes {
    /// Also adds the bytes to the list of what the message moves.
    pub(crate) fn new(bytes: &[u8], moved: &Array) -> Self {
        let array = Uint8Array::from(bytes);
        moved.push(&array.buffer());
        Self(array)
    }

    pub(crate) fn bytes(&self) -> Vec<u8> {
        self.0.to_vec()
    }
}

/// A message from the page. A request is named by its `id`.
#[derive(Serialize, Deserialize)]
pub(crate) enum ToWorker {
    Ask {
        id: u32,
        query: MovedBytes,
        document: MovedBytes,
        /// Absent if the worker holds the document's list of files.
        files: Option<Delivery>,
        /// A document beside the user's own, whose files and results must not push those out.
        is_separate: bool,
    },
    Cancel(u32),
    /// The page's first message. Its own worker warms up, and may start helpers.
    Lead {
        cores: u32,
    },
}

/// A message from the worker. Each request gets one answer, failure or cancellation.
#[derive(Serialize, Deserialize)]
pub(crate) enum ToPage {
    Ready,
    Progress(ProgressReport),
    Answer(u32, MovedBytes, Timing),
    Failed(u32, WordedError),
    Cancelled(u32),
}

/// How far a task has come, from 0 to 1.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct ProgressReport {
    pub task: String,
    pub share: f64,
}

/// What a request is about.
#[derive(Clone)]
pub(crate) struct RequestSubject {
    pub document: std::rc::Rc<crate::Document>,
    pub is_separate: bool,
}

impl From<crate::Document> for RequestSubject {
    fn from(document: crate::Document) -> Self {
        Self { document: document.into(), is_separate: false }
    }
}

/// When the worker had a request and when it had the answer, in milliseconds since 1970.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Timing {
    pub received: f64,
    pub answered: f64,
}

/// An [`Error`] as text in the user's language, which can travel from a worker to the page.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct WordedError {
    pub message: String,
    pub remedies: Vec<Remedy>,
    /// Whether the same request may succeed later.
    pub is_passing: bool,
}

impl WordedError {
    pub(crate) fn of(error: &Error, language: Language) -> Self {
        Self {
            message: error.message(language),
            remedies: error.remedies(language),
            is_passing: error.cause::<Unavailable>().is_some(),
        }
    }
}

impl From<String> for WordedError {
    fn from(message: String) -> Self {
        Self { message, remedies: Vec::new(), is_passing: true }
    }
}

/// A message as it is posted.
pub(crate) fn pack(message: &impl Serialize) -> JsValue {
    serde_wasm_bindgen::to_value(message).expect("messages are plain data")
}

/// The message in a `message` event.
pub(crate) fn unpack<T: serde::de::DeserializeOwned>(event: &web_sys::Event) -> T {
    let event: &web_sys::MessageEvent = wasm_bindgen::JsCast::unchecked_ref(event);
    serde_wasm_bindgen::from_value(event.data()).expect("both ends come from one build")
}
