//! The worker's side of the connection to the page.

use std::{cell::RefCell, rc::Rc};

use futures::future::{AbortHandle, abortable};
use gloo::events::EventListener;
use js_sys::Array;
use wasm_bindgen_futures::spawn_local;

use super::{
    helper_pool::HelperPool,
    host::{WorkerHost, now, post, scope},
    protocol::{MovedBytes, Timing, ToPage, ToWorker, WordedError, unpack},
    warm_up::warm_up,
};
use crate::{Analysis, Document, analysis::Depends, input::FileList, queries::EncodedQuery, runtime::host::decode};

const SEPARATE_KEPT: usize = 3;

struct Server {
    host: Rc<WorkerHost>,
    helpers: Rc<HelperPool>,
    analysis: Analysis,
    separate: RefCell<Vec<(u64, Analysis)>>,
    file_lists: RefCell<Vec<FileList>>,
    running: RefCell<Vec<(u32, AbortHandle)>>,
}

/// Runs in the worker: says that it is ready, then answers.
pub fn serve() {
    console_error_panic_hook::set_once();
    let host = Rc::new(WorkerHost::new());
    let helpers = Rc::new(HelperPool::default());
    let analysis = Analysis::with_host(Document::default(), host.clone()).with_helpers(helpers.clone());
    let server = Rc::new(Server {
        host,
        helpers,
        analysis,
        separate: RefCell::default(),
        file_lists: RefCell::default(),
        running: RefCell::default(),
    });
    EventListener::new(&scope(), "message", move |event| server.receive(event)).forget();
    post(&ToPage::Ready, &Array::new());
}

impl Server {
    fn receive(self: &Rc<Self>, event: &web_sys::Event) {
        let received = now();
        match unpack(event) {
            ToWorker::Ask { id, query, document, files, is_separate } => {
                if let Some(delivery) = files {
                    if delivery.replaces_others {
                        self.separate.take();
                    }
                    delivery.add_to(&mut self.file_lists.borrow_mut());
                }
                let document = self.with_files(decode(&document.bytes()));
                let analysis =
                    if is_separate { self.separate_analysis(document) } else { self.analysis.revised(document) };
                self.start(id, decode(&query.bytes()), analysis, received);
            }
            ToWorker::Lead { cores } => {
                self.helpers.cores.set(cores as usize);
                spawn_local(warm_up(self.host.clone()));
            }
            ToWorker::Cancel(id) => {
                self.running.borrow().iter().filter(|job| job.0 == id).for_each(|job| job.1.abort());
            }
        }
    }

    /// The document with the files of which it has only the fingerprint.
    fn with_files(&self, document: Document) -> Document {
        let files = self.file_lists.borrow().iter().find(|list| **list == document.files).cloned();
        Document { files: files.expect("the page knows which files the worker holds"), ..document }
    }

    /// The few latest separate documents keep results of their own.
    fn separate_analysis(&self, document: Document) -> Analysis {
        let mut separate = self.separate.borrow_mut();
        let key = Depends::Measure.fingerprint(&document, &());
        let known = separate.extract_if(.., |known| known.0 == key).next();
        let analysis = known.map_or_else(|| self.analysis.variation(|_| {}), |known| known.1).revised(document);
        separate.insert(0, (key, analysis.clone()));
        separate.truncate(SEPARATE_KEPT);
        analysis
    }

    fn start(self: &Rc<Self>, id: u32, query: EncodedQuery, analysis: Analysis, received: f64) {
        let server = self.clone();
        let language = analysis.language();
        let (work, handle) = abortable(async move { query.answer(analysis).await });
        self.running.borrow_mut().push((id, handle));
        let request = self.host.start_request(language);
        spawn_local(async move {
            let result = work.await;
            let moved = Array::new();
            let timing = Timing { received, answered: now() };
            let message = match result {
                Ok(Ok(answer)) => ToPage::Answer(id, MovedBytes::new(&answer, &moved), timing),
                Ok(Err(error)) => ToPage::Failed(id, WordedError::of(&error, language)),
                Err(_) => ToPage::Cancelled(id),
            };
            post(&message, &moved);
            server.running.borrow_mut().retain(|job| job.0 != id);
            drop(request);
        });
    }
}
