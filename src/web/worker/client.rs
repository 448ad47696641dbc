//! The page's way to the worker. A worker that dies is replaced at the next request.

use std::cell::RefCell;

use futures::channel::oneshot;
use wasm_bindgen_futures::spawn_local;
use yew::Callback;

use super::{
    connection::{Connection, Request},
    host::now,
    page_host::FRONT_PAGE,
    protocol::{ProgressReport, RequestSubject, Timing, ToWorker, WordedError},
};
use crate::{
    queries::{EncodedQuery, ListedQuery, overview::Summarise},
    runtime::host::decode,
    web::busy,
};

thread_local! {
    static CONNECTION: RefCell<Option<Connection>> = RefCell::default();
    static ON_PROGRESS: RefCell<Callback<ProgressReport>> = RefCell::default();
}

/// Sends an encoded query.
pub(crate) fn send(subject: &RequestSubject, query: &EncodedQuery) -> Request {
    answer_in_page(subject, query).unwrap_or_else(|| to_worker(subject, query))
}

fn to_worker(subject: &RequestSubject, query: &EncodedQuery) -> Request {
    CONNECTION.with_borrow_mut(|connection| {
        connection.take_if(|connection| connection.is_dead());
        connection.get_or_insert_with(start_worker).ask(subject, query)
    })
}

fn start_worker() -> Connection {
    let connection = Connection::open(|progress| ON_PROGRESS.with_borrow(Callback::clone).emit(progress));
    connection.tell(&ToWorker::Lead { cores: gloo::utils::window().navigator().hardware_concurrency() as u32 });
    connection
}

/// Asks once. Dropping the future cancels the work.
pub(crate) async fn ask<Q: ListedQuery>(subject: &RequestSubject, query: &Q) -> Result<Q::Answer, WordedError> {
    let reply = send(subject, &EncodedQuery::of(query)).await.expect("only dropping it cancels it");
    reply.map(|(answer, _)| decode(&answer))
}

/// Names who hears the worker's reports of progress.
pub(crate) fn on_progress(callback: Callback<ProgressReport>) {
    ON_PROGRESS.set(callback);
}

/// Answers in the page itself if the worker is not there yet and the query is about the opening example. The worker then loads once
/// the page is idle, so that the first figures have the connection to themselves.
fn answer_in_page(subject: &RequestSubject, query: &EncodedQuery) -> Option<Request> {
    if CONNECTION.with_borrow(|connection| connection.as_ref().is_some_and(Connection::is_ready)) {
        return None;
    }
    let work = FRONT_PAGE.with(|front| front.answer(&subject.document, query))?;
    let (sender, reply) = oneshot::channel();
    let language = subject.document.language;
    let received = now();
    let subject = subject.clone();
    spawn_local(async move {
        let answer = work.await.map_err(|error| WordedError::of(&error, language));
        sender.send(answer.map(|bytes| (bytes, Timing { received, answered: now() }))).ok();
        busy::idle().await;
        if CONNECTION.with_borrow(|connection| connection.as_ref().is_none_or(Connection::is_dead)) {
            // A first exchange, so that the user's own does not wait for the browser to compile the protocol.
            to_worker(&subject, &EncodedQuery::of(&Summarise)).await;
        }
    });
    Some(Request::answered_by(reply))
}
