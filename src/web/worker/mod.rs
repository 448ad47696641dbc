//! All heavy work happens in a worker, which is only a cache: each request carries the document that it is about.

#[cfg(feature = "web")]
mod client;
mod connection;
mod delivery;
pub mod format_worker;
mod helper_pool;
mod host;
#[cfg(feature = "web")]
mod page_host;
mod protocol;
pub mod server;
mod text;
mod warm_up;

#[cfg(feature = "web")]
pub(crate) use client::{ask, on_progress, send};
pub(crate) use protocol::{ProgressReport, RequestSubject, Timing, WordedError};
