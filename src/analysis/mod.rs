//! The pipeline: each result of a [`Document`], computed when first asked for and kept while its inputs stand.

mod cache;
mod capabilities;
pub mod categories;
pub mod cells;
pub mod data;
pub(crate) mod distances;
pub mod helpers;
pub mod layers;
mod model;
pub mod numbers;
pub mod places;
pub(crate) mod playback;
mod query;
pub mod recordings;
mod stages;
pub mod statistics;
pub mod transcribers;
pub(crate) mod tree;
pub mod words;

use std::rc::Rc;

pub(crate) use cache::Depends;
pub use capabilities::Capabilities;
pub(crate) use futures::future::LocalBoxFuture;
pub use query::Query;
pub(crate) use stages::StageFunctions;

use crate::{document::Document, language::Language, runtime::host::Host};

/// A document with its results. Cloning is cheap, and clones share the results.
#[derive(Clone)]
pub struct Analysis {
    /// The files and settings from which all results follow.
    pub document: Rc<Document>,
    /// The program around the library.
    pub host: Rc<dyn Host>,
    helpers: Option<Rc<dyn helpers::Helpers>>,
    stages: &'static StageFunctions,
    cache: cache::Cache,
}

impl Analysis {
    /// An analysis with no results yet.
    pub fn with_host(document: Document, host: Rc<dyn Host>) -> Self {
        Self::with_stage_functions(document, host, &stages::ALL_STAGES)
    }

    /// An analysis that takes its heavy stages from this table.
    pub(crate) fn with_stage_functions(
        document: Document,
        host: Rc<dyn Host>,
        stages: &'static StageFunctions,
    ) -> Self {
        Self { document: Rc::new(document), host, helpers: None, stages, cache: cache::Cache::default() }
    }

    /// The analysis of the next state of the document. Its results replace those that they outdate.
    pub fn revised(&self, document: Document) -> Self {
        Self { document: Rc::new(document), ..self.clone() }
    }

    /// A what-if: it reuses the results so far, and leaves this analysis its own.
    pub fn variation(&self, change: impl FnOnce(&mut Document)) -> Self {
        let mut document = Document::clone(&self.document);
        change(&mut document);
        Self { document: Rc::new(document), cache: self.cache.fork(), ..self.clone() }
    }

    /// The language of all words in its results.
    pub fn language(&self) -> Language {
        self.document.language
    }
}
