//! Work outside the document that the user can cancel. Cancelling it takes nothing back.

use std::cell::RefCell;

use futures::{
    FutureExt,
    future::{AbortHandle, abortable},
};
use yew::Callback;

use super::worker::ProgressReport;

/// A kind of work that can be cancelled.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Job {
    /// Trying out the user's files.
    Opening,
    /// Getting an example.
    Fetching,
    Download,
}

thread_local! {
    static UNDER_WAY: RefCell<Vec<(Job, AbortHandle)>> = RefCell::default();
    static ON_PROGRESS: RefCell<Callback<ProgressReport>> = RefCell::default();
}

impl Job {
    pub(crate) const ALL: [Self; 3] = [Self::Opening, Self::Fetching, Self::Download];

    /// Gives `None` if the work was cancelled, which it can be from this call on.
    pub(crate) fn run<T: 'static>(self, work: impl Future<Output = T> + 'static) -> impl Future<Output = Option<T>> {
        let (work, handle) = abortable(work.boxed_local());
        UNDER_WAY.with_borrow_mut(|jobs| jobs.push((self, handle.clone())));
        work.map(move |result| {
            // Handles cannot be compared, so this one is marked.
            handle.abort();
            UNDER_WAY.with_borrow_mut(|jobs| jobs.retain(|job| !job.1.is_aborted()));
            result.ok()
        })
    }

    /// Starts the work, and keeps the page busy until it ends.
    pub(crate) fn spawn(self, work: impl Future<Output = ()> + 'static) {
        super::busy::spawn(self.run(work).map(drop));
    }

    /// Returns whether there was any work of this kind.
    pub(crate) fn cancel(self) -> bool {
        UNDER_WAY.with_borrow_mut(|jobs| jobs.extract_if(.., |job| job.0 == self).map(|job| job.1.abort()).count() > 0)
    }
}

/// Says what is going on, until the page is idle.
pub(crate) fn report(progress: ProgressReport) {
    ON_PROGRESS.with_borrow(Callback::clone).emit(progress);
}

/// Names who shows all progress, that of the worker too.
pub(crate) fn on_progress(callback: Callback<ProgressReport>) {
    super::worker::on_progress(report.into());
    ON_PROGRESS.set(callback);
}
