//! The module with the heavy formats. Its worker waits a little for another job, and then goes with its memory.

use std::cell::Cell;

use futures::{StreamExt, channel::mpsc};
use gloo::{
    events::{EventListener, EventListenerOptions},
    timers::callback::Timeout,
};
use js_sys::Array;
use wasm_bindgen::JsCast;
use web_sys::{ErrorEvent, Worker};

use super::{
    host::{memory_bytes, scope},
    protocol::{MovedBytes, pack, unpack},
};

use crate::error::Unavailable;

/// Runs in the format worker: says that it is ready, then answers.
pub fn serve() {
    console_error_panic_hook::set_once();
    let reply = |bytes: &[u8]| {
        let moved = Array::new();
        let message = pack(&(MovedBytes::new(bytes, &moved), memory_bytes() as u32));
        scope().post_message_with_transfer(&message, &moved).expect("bytes can be moved");
    };
    let answer = move |event: &web_sys::Event| {
        let (name, job): (String, MovedBytes) = unpack(event);
        reply(&crate::bundled::run(&name, &job.bytes()));
    };
    EventListener::new(&scope(), "message", answer).forget();
    reply(&[]);
}

struct FormatWorker(Worker);

impl Drop for FormatWorker {
    fn drop(&mut self) {
        self.0.terminate();
    }
}

const WAITING_MS: u32 = 10_000;

thread_local! {
    static IDLE: Cell<Option<FormatWorker>> = const { Cell::new(None) };
    static SHUTDOWN: Cell<Option<Timeout>> = const { Cell::new(None) };
    static MOST_BYTES: Cell<u32> = const { Cell::new(0) };
}

/// The most memory that a format worker has taken for this worker.
pub(super) fn most_bytes_so_far() -> usize {
    MOST_BYTES.get() as usize
}

/// A job that fails or is dropped takes its worker with it.
pub(crate) async fn send(name: &'static str, job: Vec<u8>) -> crate::Result<Vec<u8>> {
    let idle = IDLE.take();
    let is_new = idle.is_none();
    let format_worker = idle.unwrap_or_else(|| FormatWorker(crate::web::browser::worker("formats")));
    let (sender, mut replies) = mpsc::unbounded();
    let _listeners = ["message", "error"].map(|kind| {
        let sender = sender.clone();
        EventListener::new_with_options(
            &format_worker.0,
            kind,
            EventListenerOptions::enable_prevent_default(),
            move |event| {
                let reply = if kind == "message" {
                    let (answer, memory): (MovedBytes, u32) = unpack(event);
                    MOST_BYTES.set(MOST_BYTES.get().max(memory));
                    Ok(answer.bytes())
                } else {
                    // Left alone, the error would pass on to the page as this worker's own.
                    event.prevent_default();
                    Err(event.dyn_ref().map_or_else(|| "formats.js".into(), ErrorEvent::message))
                };
                sender.unbounded_send(reply).ok();
            },
        )
    });
    let mut next = async || {
        replies
            .next()
            .await
            .expect("the listeners hold the channel open")
            .map_err(|cause| Unavailable { name: name.into(), cause })
    };
    if is_new {
        next().await?;
    }
    let moved = Array::new();
    let message = pack(&(name, MovedBytes::new(&job, &moved)));
    format_worker.0.post_message_with_transfer(&message, &moved).expect("bytes can be moved");
    let answer = next().await?;
    IDLE.set(Some(format_worker));
    SHUTDOWN.set(Some(Timeout::new(WAITING_MS, || drop(IDLE.take()))));
    Ok(answer)
}
