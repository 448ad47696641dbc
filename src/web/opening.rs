//! Takes in new files: reads them, has the worker try them out, and shows what [`Plan`] makes of them.

use std::cell::RefCell;

use futures::future::try_join_all;
use gloo::file::{Blob, File, FileReadError, futures::read_as_bytes};

use super::{
    app::Notice,
    file_blobs,
    jobs::{self, Job},
    prelude::*,
    session::record_compute,
    worker::{self, ProgressReport, RequestSubject},
};
use crate::{
    error::Remedy,
    export::project,
    input::{SourceFile, limits, size_checks},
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

/// A file that is yet to be read, with its name and the folders that it came in.
pub(crate) type GivenFile = (String, Blob);

const FILES_AT_ONCE: usize = 128;
/// Of all files that are opened together. Their project file must stay under the 2 GiB that can be read again.
const MOST_MIB: u64 = 1536;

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

/// A few at a time, for the browser holds a copy of each while it is being read.
async fn read_all(files: &[GivenFile], language: Language) -> Result<Vec<SourceFile>, WordedError> {
    let mut sources = Vec::new();
    let bytes: u64 = files.iter().map(|file| file.1.size()).sum();
    if files.len() > 1 && bytes >> 20 > MOST_MIB {
        return Err(text::too_much(language, files.len(), bytes >> 20, MOST_MIB).into());
    }
    let report = |share| jobs::report(ProgressReport { task: crate::input::text::labels::reading(language), share });
    if bytes > file_blobs::MOST_IN_MEMORY && may_be_sound(files) {
        for file in files {
            check_size(file, language).await?;
        }
        let all = file_blobs::blob_of(&files.iter().map(|file| AsRef::<web_sys::Blob>::as_ref(&file.1)).collect());
        let index = files.iter().map(|(name, file)| (name.clone(), file.size())).collect();
        return file_blobs::split(&all, index, &report)
            .await
            .map_err(|error| unreadable(&files[0].0, &error, language));
    }
    for batch in files.chunks(FILES_AT_ONCE) {
        if !sources.is_empty() {
            report(sources.len() as f64 / files.len() as f64);
        }
        sources.extend(try_join_all(batch.iter().map(|file| read(file, language))).await?);
    }
    Ok(sources)
}

/// Adds files to the open analysis, also if they could be a data set by themselves.
pub(crate) fn add_files(app: &App, files: Vec<GivenFile>) {
    start(app, async move |app| {
        execute(app, Plan::attach(read_all(&files, app.language).await?)).await;
        Ok(())
    });
}

/// The names only decide where the bytes are kept. A project has to be read in the page.
fn may_be_sound(files: &[GivenFile]) -> bool {
    let has = |endings: &[&str]| {
        let has_ending = |name: &str| endings.iter().any(|ending| ending.eq_ignore_ascii_case(name));
        files.iter().any(|file| file.0.rsplit('.').next().is_some_and(has_ending))
    };
    has(&["wav", "flac", "mp3", "ogg", "m4a", "npy", "zip"]) && !has(&["tongval"])
}

/// Swaps one file of the open analysis for a new version, as one step of undo.
pub(crate) fn replace_file(app: &App, old: SourceFile, new: File) {
    start(app, async move |app| {
        execute(app, Plan::replace_file(old, read(&(new.name(), new.into()), app.language).await?)).await;
        Ok(())
    });
}

/// Refuses a file that is too large, before it is read.
async fn check_size((name, file): &GivenFile, language: Language) -> Result<(), WordedError> {
    if file.size() <= limits::BYTES as u64 {
        return Ok(());
    }
    let start = read_as_bytes(&file.slice(0, size_checks::START_BYTES as u64)).await;
    let start = start.map_err(|error| unreadable(name, &error, language))?;
    size_checks::check_file(name, file.size(), &start).map_err(|error| WordedError::of(&error, language))
}

fn unreadable(name: &str, error: &FileReadError, language: Language) -> WordedError {
    text::unreadable(language, name, &error.to_string()).into()
}

async fn read(given @ (name, file): &GivenFile, language: Language) -> Result<SourceFile, WordedError> {
    check_size(given, language).await?;
    Ok(SourceFile::new(name, read_as_bytes(file).await.map_err(|error| unreadable(name, &error, language))?))
}

/// Opens files that are in memory already, such as pasted text.
pub(crate) fn open_sources(app: &App, sources: Vec<SourceFile>) {
    start(app, async move |app| open(app, sources).await);
}

/// A newer load cancels an older one.
fn start(app: &App, load: impl AsyncFnOnce(&App) -> Result<(), WordedError> + 'static) {
    let app = app.clone();
    Job::Opening.cancel();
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
