//! One worker, as seen by whoever started it: the page, or the worker that it helps.

use std::{
    cell::RefCell,
    pin::Pin,
    rc::{Rc, Weak},
    task::{Context, Poll},
};

use futures::{FutureExt, channel::oneshot};
use gloo::events::{EventListener, EventListenerOptions};
use js_sys::Array;
use wasm_bindgen::JsValue;
use web_sys::Worker;

use super::{
    delivery::Delivered,
    protocol::{MovedBytes, ProgressReport, RequestSubject, Timing, ToPage, ToWorker, WordedError, pack, unpack},
    text,
};
use crate::{Language, queries::EncodedQuery, runtime::host::encode};

/// An encoded answer, or why there is none.
pub(crate) type Reply = Result<(Vec<u8>, Timing), WordedError>;

/// Dropping it ends the worker.
pub(super) struct Connection {
    state: Rc<RefCell<State>>,
    _listeners: [EventListener; 2],
}

struct State {
    worker: Worker,
    /// Messages that wait for the worker's code to load; `None` once it has.
    queued: Option<Vec<(JsValue, Array)>>,
    is_dead: bool,
    delivered: Delivered,
    last_id: u32,
    waiting: Vec<(u32, oneshot::Sender<Reply>)>,
    language: Language,
}

impl Connection {
    pub(super) fn open(on_progress: fn(ProgressReport)) -> Self {
        let worker = crate::web::browser::worker("worker");
        let state = Rc::new(RefCell::new(State {
            worker: worker.clone(),
            queued: Some(Vec::new()),
            is_dead: false,
            delivered: Delivered::default(),
            last_id: 0,
            waiting: Vec::new(),
            language: Language::default(),
        }));
        let (hearing, failing) = (state.clone(), state.clone());
        let hear = move |event: &web_sys::Event| match unpack(event) {
            ToPage::Progress(progress) => on_progress(progress),
            ToPage::Ready => hearing.borrow_mut().post_queued(),
            ToPage::Answer(id, answer, timing) => hearing.borrow_mut().finish(id, Some(Ok((answer.bytes(), timing)))),
            ToPage::Failed(id, error) => hearing.borrow_mut().finish(id, Some(Err(error))),
            ToPage::Cancelled(id) => hearing.borrow_mut().finish(id, None),
        };
        let fail = move |event: &web_sys::Event| {
            // Left alone, a helper's error would pass on to the page as that of the worker which it helps.
            event.prevent_default();
            failing.borrow_mut().fail();
        };
        let _listeners = [
            EventListener::new(&worker, "message", hear),
            EventListener::new_with_options(&worker, "error", EventListenerOptions::enable_prevent_default(), fail),
        ];
        Self { state, _listeners }
    }

    /// Whether the worker's code has loaded, and it still lives.
    pub(super) fn is_ready(&self) -> bool {
        self.state.borrow().queued.is_none() && !self.is_dead()
    }

    pub(super) fn is_dead(&self) -> bool {
        self.state.borrow().is_dead
    }

    pub(super) fn is_busy(&self) -> bool {
        !self.state.borrow().waiting.is_empty()
    }

    /// Sends a message that gets no answer.
    pub(super) fn tell(&self, message: &ToWorker) {
        self.state.borrow_mut().post(pack(message), Array::new());
    }

    pub(super) fn ask(&self, subject: &RequestSubject, query: &EncodedQuery) -> Request {
        let mut state = self.state.borrow_mut();
        state.last_id += 1;
        let id = state.last_id;
        let moved = Array::new();
        let (sender, reply) = oneshot::channel();
        state.waiting.push((id, sender));
        state.language = subject.document.language;
        let files = state.delivered.next(&subject.document.files, subject.is_separate, &moved);
        let query = MovedBytes::new(&encode(query), &moved);
        let document = MovedBytes::new(&encode(&subject.document), &moved);
        state.post(pack(&ToWorker::Ask { id, query, document, files, is_separate: subject.is_separate }), moved);
        Request { id, reply, state: Rc::downgrade(&self.state) }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.state.borrow().worker.terminate();
    }
}

impl State {
    fn post(&mut self, message: JsValue, moved: Array) {
        match &mut self.queued {
            Some(queued) => queued.push((message, moved)),
            None => self.worker.post_message_with_transfer(&message, &moved).expect("messages can be cloned"),
        }
    }

    fn post_queued(&mut self) {
        self.queued.take().into_iter().flatten().for_each(|(message, moved)| self.post(message, moved));
    }

    fn finish(&mut self, id: u32, reply: Option<Reply>) {
        let Some(position) = self.waiting.iter().position(|waiting| waiting.0 == id) else { return };
        let (_, sender) = self.waiting.swap_remove(position);
        if let Some(reply) = reply {
            // Whoever asked may have stopped listening.
            sender.send(reply).ok();
        }
    }

    fn fail(&mut self) {
        self.is_dead = true;
        self.worker.terminate();
        let message = if self.queued.is_some() { text::worker_absent } else { text::worker_died };
        for (_, sender) in self.waiting.drain(..) {
            sender.send(Err(message(self.language).into())).ok();
        }
    }
}

/// A question under way. It gives `None` if it was cancelled in time. Dropping it cancels it.
pub(crate) struct Request {
    id: u32,
    reply: oneshot::Receiver<Reply>,
    state: Weak<RefCell<State>>,
}

impl Request {
    /// One that no worker answers.
    pub(super) fn answered_by(reply: oneshot::Receiver<Reply>) -> Self {
        Self { id: 0, reply, state: Weak::new() }
    }

    /// Stops the work at its next step.
    pub(crate) fn canceller(&self) -> impl Fn() + use<> {
        let (id, state) = (self.id, self.state.clone());
        move || {
            let state = state.upgrade().filter(|state| state.borrow().waiting.iter().any(|waiting| waiting.0 == id));
            state.inspect(|state| state.borrow_mut().post(pack(&ToWorker::Cancel(id)), Array::new()));
        }
    }
}

impl Future for Request {
    type Output = Option<Reply>;

    fn poll(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Self::Output> {
        self.reply.poll_unpin(context).map(Result::ok)
    }
}

impl Drop for Request {
    fn drop(&mut self) {
        self.canceller()();
    }
}
