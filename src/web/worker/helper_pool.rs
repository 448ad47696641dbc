//! Further copies of the worker, which it starts for long work and ends when they have been idle for a while.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use futures::future::LocalBoxFuture;
use gloo::timers::callback::Interval;

use super::{connection::Connection, format_worker, host::memory_bytes, protocol::RequestSubject};
use crate::{
    Document,
    analysis::helpers::{Bytes, Helpers, SeriesPart},
    queries::EncodedQuery,
    runtime::host::decode,
};

const MOST_HELPERS: usize = 7;
/// For all helpers together. Each needs what this worker did for the same files, and about as much again for its work.
const MOST_BYTES: usize = 3 << 29;
/// Less work than this many operations is over before a helper has read the files.
const LEAST_COST: f64 = 3.5e8;
const IDLE_MS: u32 = 10_000;

/// It has no helpers until it is told the number of cores, so a helper starts none of its own.
#[derive(Default)]
pub(super) struct HelperPool {
    pub cores: Cell<usize>,
    connections: Rc<RefCell<[Option<Connection>; MOST_HELPERS]>>,
    ending_idle: Cell<Option<Interval>>,
}

impl Helpers for HelperPool {
    fn count(&self, cost: f64) -> usize {
        let fitting = MOST_BYTES / memory_bytes().saturating_mul(2).saturating_add(format_worker::most_bytes_so_far());
        if cost < LEAST_COST { 0 } else { self.cores.get().saturating_sub(1).min(fitting).min(MOST_HELPERS) }
    }

    fn ask(&self, helper: usize, document: &Rc<Document>, part: SeriesPart) -> LocalBoxFuture<'_, Option<Vec<Bytes>>> {
        let connections = self.connections.clone();
        let end_idle = move || connections.borrow_mut().iter_mut().for_each(|it| drop(it.take_if(|it| !it.is_busy())));
        self.ending_idle.set(Some(Interval::new(IDLE_MS, end_idle)));

        let connection = &mut self.connections.borrow_mut()[helper];
        connection.take_if(|connection| connection.is_dead());
        let subject = RequestSubject { document: document.clone(), is_separate: false };
        let request = connection.get_or_insert_with(|| Connection::open(drop)).ask(&subject, &EncodedQuery::of(&part));
        Box::pin(async move { Some(decode(&request.await?.ok()?.0)) })
    }
}
