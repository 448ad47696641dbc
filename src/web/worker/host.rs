//! The library's host in a worker. A busy worker hears no messages, so long work gives way between slices.

use std::{
    borrow::Cow,
    cell::{Cell, RefCell},
    collections::VecDeque,
    rc::Rc,
};

use futures::{channel::oneshot, future::LocalBoxFuture};
use gloo::events::EventListener;
use js_sys::Array;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{DedicatedWorkerGlobalScope, MessageChannel, MessagePort};

use super::{
    format_worker,
    protocol::{ProgressReport, ToPage, pack},
};
use crate::{Language, Result, language::Phrase, runtime::host::Host, web::browser::asset};

/// Short enough for a figure to follow the pointer while long work goes on.
const SLICE_MS: f64 = 12.0;
const REPORT_EVERY_MS: f64 = 120.0;
const PAINTING_MS: f64 = 400.0;

/// The worker's global object.
pub(crate) fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

/// Sends a message to the page, and gives up the buffers in `moved`.
pub(crate) fn post(message: &ToPage, moved: &Array) {
    scope().post_message_with_transfer(&pack(message), moved).expect("messages can be cloned");
}

/// Milliseconds since 1970, on a clock that page and worker share.
pub(crate) fn now() -> f64 {
    thread_local! {
        static CLOCK: (web_sys::Performance, f64) = {
            let performance = scope().performance().expect("pages and workers have a clock");
            let origin = performance.time_origin();
            (performance, origin)
        };
    }
    CLOCK.with(|(performance, origin)| origin + performance.now())
}

/// The size of this module's memory, which never shrinks.
pub(crate) fn memory_bytes() -> usize {
    core::arch::wasm32::memory_size(0).saturating_mul(1 << 16)
}

type Asset = (String, Cow<'static, [u8]>);

/// Gives the library its turns, its bundled files and the heavy formats.
pub(crate) struct WorkerHost {
    slice_start: Cell<f64>,
    last_report: Cell<f64>,
    language: Cell<Language>,
    /// One handle for each request under way, and this one.
    requests: Rc<()>,
    requests_so_far: Cell<u32>,
    /// A message to oneself is a turn of the event loop without a timer's delay.
    own_port: MessagePort,
    paused: Rc<RefCell<VecDeque<oneshot::Sender<()>>>>,
    _listener: EventListener,
    /// All bundled files together take a few megabytes.
    assets: Rc<RefCell<Vec<Asset>>>,
    /// The host for whose work this one stands still. It reports no progress of its own.
    foreground: Option<Rc<WorkerHost>>,
}

impl WorkerHost {
    pub(crate) fn new() -> Self {
        let channel = MessageChannel::new().expect("workers have channels");
        let paused: Rc<RefCell<VecDeque<oneshot::Sender<()>>>> = Rc::default();
        let queue = paused.clone();
        let _listener = EventListener::new(&channel.port2(), "message", move |_| {
            let resume = queue.borrow_mut().pop_front();
            resume.map(|resume| resume.send(()));
        });
        channel.port2().start();
        let slice_start = Cell::new(now());
        let last_report = Cell::new(now());
        Self {
            slice_start,
            last_report,
            language: Cell::default(),
            requests: Rc::default(),
            requests_so_far: Cell::new(0),
            own_port: channel.port1(),
            paused,
            _listener,
            assets: Rc::default(),
            foreground: None,
        }
    }

    /// A host for work that may only use the time that `foreground` leaves.
    pub(crate) fn in_background_of(foreground: &Rc<Self>) -> Self {
        Self { assets: foreground.assets.clone(), foreground: Some(foreground.clone()), ..Self::new() }
    }

    /// Waits until the host that has priority is at rest.
    pub(crate) async fn wait_until_idle(&self) {
        self.yield_to_messages().await;
        while self.foreground.as_ref().is_some_and(|foreground| !foreground.is_at_rest()) {
            gloo::timers::future::TimeoutFuture::new(50).await;
        }
    }

    /// Starts a request. The host counts as busy until the handle is dropped.
    pub(crate) fn start_request(&self, language: Language) -> Rc<()> {
        if self.is_idle() {
            self.last_report.set(now());
        }
        self.slice_start.set(now());
        self.requests_so_far.set(self.requests_so_far.get().saturating_add(1));
        self.language.set(language);
        self.requests.clone()
    }

    fn is_idle(&self) -> bool {
        Rc::strong_count(&self.requests) == 1
    }

    /// Whether it is idle, and the page has had time to paint its answers. The page's first request is only a greeting.
    fn is_at_rest(&self) -> bool {
        self.is_idle() && (self.requests_so_far.get() <= 1 || now() - self.slice_start.get() > PAINTING_MS)
    }

    /// Lets waiting messages in.
    async fn yield_to_messages(&self) {
        let (resume, resumed) = oneshot::channel();
        self.paused.borrow_mut().push_back(resume);
        self.own_port.post_message(&JsValue::NULL).expect("null can be cloned");
        resumed.await.ok();
        self.slice_start.set(now());
    }
}

impl Host for WorkerHost {
    fn step(&self, task: Phrase, done: usize, total: usize) -> LocalBoxFuture<'_, ()> {
        Box::pin(async move {
            let now = now();
            if self.foreground.is_some() {
                return self.wait_until_idle().await;
            }
            if now - self.last_report.get() > REPORT_EVERY_MS {
                self.last_report.set(now);
                let progress =
                    ProgressReport { task: task(self.language.get()), share: done as f64 / total.max(1) as f64 };
                post(&ToPage::Progress(progress), &Array::new());
            }
            if now - self.slice_start.get() > SLICE_MS {
                self.yield_to_messages().await;
            }
        })
    }

    fn asset<'a>(&'a self, path: &'a str) -> LocalBoxFuture<'a, Result<Cow<'static, [u8]>>> {
        Box::pin(async move {
            let kept = self.assets.borrow().iter().find(|kept| kept.0 == path).map(|kept| kept.1.clone());
            if let Some(bytes) = kept {
                return Ok(bytes);
            }
            let bytes = asset(path).await?;
            self.assets.borrow_mut().push((path.into(), bytes.clone()));
            Ok(bytes)
        })
    }

    fn run_format_job(&self, name: &'static str, job: Vec<u8>) -> LocalBoxFuture<'_, Result<Vec<u8>>> {
        Box::pin(format_worker::send(name, job))
    }
}
