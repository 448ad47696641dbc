//! Takes in new files: has the worker try them out, and shows what [`Plan`] makes of them.

use std::cell::RefCell;

use gloo::file::File;

use super::{
    app::Notice,
    file_reading::{GivenFile, read, read_all},
    jobs::Job,
    prelude::*,
    session::record_compute,
    worker::{self, RequestSubject},
};
use crate::{
    error::Remedy,
    export::project,
    input::SourceFile,
    language::few_of,
    queries::{EncodedQuery, overview::Open, places::PrepareMap, regression::FurtherMatrixNote},
    runtime::host::decode,
    state::{
        Action,
        description::given_names,
        opening::{Outcome, Page, Plan, Replacement},
    },
    web::text::shell as text,
};

thread_local!(static WAITING_FILES: RefCell<Vec<SourceFile>> = RefCell::default());

impl Page for App {
    type WordedError = WordedError;

    fn document(&self) -> Document {
        Document::clone(&self.now().document)
    }

    async fn test_open(&self, document: Document, query: Open) -> Result<Option<usize>, WordedError> {
        let candidate = Document { files: document.files[query.earlier..].to_vec().into(), ..document.clone() };
        let request = worker::send(&RequestSubject::from(document), &EncodedQuery::of(&query));
        let (answer, timing) = request.await.expect("nothing cancels it")?;
        let sites: Option<usize> = decode(&answer);
        if sites.is_some() {
            record_compute(&candidate, timing);
            let preparing = worker::send(&RequestSubject::from(candidate), &EncodedQuery::of(&PrepareMap));
            spawn_local(async { drop(preparing.await) });
        }
        Ok(sites)
    }

    fn waiting_files(&self) -> Vec<SourceFile> {
        WAITING_FILES.with_borrow(Vec::clone)
    }

    fn set_waiting_files(&self, files: Vec<SourceFile>) {
        WAITING_FILES.set(files);
    }
}

/// Opens files that the user has chosen or dropped.
pub(crate) fn open_files(app: &App, files: Vec<GivenFile>) {
    start(app, async move |app| open(app, read_all(&files, app.language).await?).await);
}

/// Adds files to the open analysis, also if they could be a data set by themselves.
pub(crate) fn add_files(app: &App, files: Vec<GivenFile>) {
    start(app, async move |app| {
        execute(app, Plan::attach(read_all(&files, app.language).await?)).await;
        Ok(())
    });
}

/// Swaps one file of the open analysis for a new version, as one step of undo.
pub(crate) fn replace_file(app: &App, old: SourceFile, new: File) {
    start(app, async move |app| {
        execute(app, Plan::replace_file(old, read(&(new.name(), new.into()), app.language).await?)).await;
        Ok(())
    });
}

/// Opens files that are in memory already, such as pasted text.
pub(crate) fn open_sources(app: &App, sources: Vec<SourceFile>) {
    start(app, async move |app| open(app, sources).await);
}

/// A newer load cancels an older one, also that of an example.
pub(crate) fn start(app: &App, load: impl AsyncFnOnce(&App) -> Result<(), WordedError> + 'static) {
    let app = app.clone();
    Job::Opening.cancel();
    Job::Fetching.cancel();
    Job::Opening.spawn(async move { load(&app).await.unwrap_or_else(|error| app.alert(error.message)) });
}

async fn open(app: &App, files: Vec<SourceFile>) -> Result<(), WordedError> {
    let worded = |error| WordedError::of(&error, app.language);
    // A project by itself opens even if it cannot be computed, for the user may have saved it to mend it later.
    if let [_] = files[..]
        && let Some(saved) = project::open(&files).map_err(worded)?
    {
        app.open(saved);
        return Ok(());
    }
    execute(app, Plan::for_files(app, files).map_err(worded)?).await;
    Ok(())
}

async fn execute(app: &App, plan: Plan) {
    let outcome = plan.execute(app).await;
    let app = &app.now();
    match outcome {
        Outcome::Opened { document, replacement } => {
            app.open(document.clone());
            match replacement {
                Some(replacement) => offer_alternatives(app, *replacement),
                None => name_further_matrices(app, document).await,
            }
        }
        Outcome::Extended(extended) => {
            app.notify(None);
            let changed = extended.clone();
            app.edit(|document| *document = changed);
            name_further_matrices(app, extended).await;
        }
        Outcome::NothingToAttachTo => app.alert(text::nothing_to_attach_to(app.language)),
        Outcome::Waiting => app.alert(text::waiting_for_data(app.language)),
        Outcome::Refused(error, plan) => {
            let action = |remedy: Remedy| (remedy.label.clone(), retry(app, plan.clone().with_remedy(remedy)));
            let actions = error.remedies.into_iter().map(action).collect();
            app.notify(Some(Notice { actions, ..Notice::alert(error.message) }));
        }
    }
}

/// Says which files are analysed where there is a choice, so that this never changes unnoticed.
async fn name_further_matrices(app: &App, document: Document) {
    let reply = worker::send(&RequestSubject::from(document), &EncodedQuery::of(&FurtherMatrixNote)).await;
    if let Some(note) = reply.and_then(Result::ok).and_then(|(answer, _)| decode::<Option<String>>(&answer)) {
        app.notify(Some(Notice::remark(note)));
    }
}

/// Says that new files have replaced the handle's analysis, with the ways to have it otherwise.
fn offer_alternatives(app: &App, replacement: Replacement) {
    let names = given_names(&replacement.given);
    let message = text::replaced(app.language, &few_of(app.language, &names, 3));
    // The notice outlasts later edits, so one step back would not do.
    let undo = app.handler(|app, ()| {
        let mut earlier = Document::clone(&app.document_in_memory(app.analysis).unwrap_or(app.document.clone()));
        earlier.route = app.now().document.route.clone();
        app.dispatch(Action::Open(app.analysis, earlier));
    });
    let new_version = replacement.earlier_version().map(|old| {
        let plan = Plan::replace_file_instead(replacement.clone(), old.clone());
        (text::new_version_of(app.language, &old.name), retry(app, plan))
    });
    let add_instead = retry(app, Plan::add_instead(replacement));
    let others = [(text::add_instead(app.language), add_instead), (text::undo(app.language), undo)];
    let actions = new_version.into_iter().chain(others).collect();
    app.notify(Some(Notice { actions, ..Notice::remark(message) }));
}

/// The action of a button that tries another plan.
fn retry(app: &App, plan: Plan) -> Callback<()> {
    app.handler(move |app, ()| {
        let plan = plan.clone();
        start(app, async move |app| {
            execute(app, plan).await;
            Ok(())
        });
    })
}
