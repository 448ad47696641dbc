//! Opens what an address, the menu of examples or the list of recent analyses asks for.

use std::cell::Cell;

use super::{
    autosave, examples,
    history::{self, Visit},
    storage::{self, Loaded},
};
use crate::{
    document::examples::table_4,
    language::few_of,
    state::{Action, AnalysisId, Link},
    web::{
        app::{Notice, new_analysis_id},
        busy,
        jobs::Job,
        prelude::*,
        text::{persistence as text, shell},
    },
};

thread_local!(static SEARCHES: Cell<u32> = const { Cell::new(0) });

/// What the user has asked to see.
#[derive(Clone)]
enum Target {
    Example(LinkedExample),
    /// The entry with this key, from the list of recent analyses.
    Stored(String),
    /// An entry of the tab's history, with its address.
    Visit(Visit, Link),
    /// An address without data: a copy of the analysis at hand with the link's settings.
    Copy(Link),
    /// The bare address: the analysis at hand, else the latest, else the opening example.
    Home,
}

/// An example with a link's settings.
#[derive(Clone)]
struct LinkedExample {
    name: String,
    link: Link,
    /// Whether the user has agreed to fetch it from another host.
    may_fetch: bool,
    analysis: AnalysisId,
}

impl LinkedExample {
    fn new(name: String, link: Link) -> Self {
        Self { name, link, may_fetch: false, analysis: new_analysis_id() }
    }
}

/// An analysis to show.
struct Found {
    analysis: AnalysisId,
    document: Document,
    /// Whether the document is as the storage has it.
    is_stored: bool,
    /// The step of the tour that a link asks for.
    tour: Option<u32>,
    notice: Option<Notice>,
}

impl Found {
    fn new(analysis: AnalysisId, document: Document) -> Self {
        Self { analysis, document, is_stored: false, tour: None, notice: None }
    }

    fn linked(app: &App, analysis: AnalysisId, mut document: Document, link: &Link) -> Self {
        let unread = link.apply(&mut document);
        let notice = (!unread.is_empty()).then(|| text::link_misread(app.language, &few_of(app.language, &unread, 3)));
        Self { tour: document.lesson.tour, notice: notice.map(Notice::alert), ..Self::new(analysis, document) }
    }
}

/// Without an analysis, the notice says why there is none. Cancelling needs none.
type Search = Result<Found, Option<Notice>>;

/// Opens an example from the menu.
pub(crate) fn open_example(app: &App, name: &str) {
    // A link that only names the example leaves it its own settings.
    let link = Link { example: Some(name.into()), settings: Vec::new() };
    let example = LinkedExample { may_fetch: true, ..LinkedExample::new(name.into(), link) };
    go_to(app, Target::Example(example), false);
}

/// Opens the analysis that is stored under this key.
pub(super) fn open_stored(app: &App, key: String) {
    go_to(app, Target::Stored(key), false);
}

/// Goes where the address points: at the start, and after Back, Forward or a link.
pub(super) fn follow_address(app: &App) {
    let (link, visit) = history::follow();
    let target = match (visit, link.example.clone()) {
        (Some(visit), _) => Target::Visit(visit, link),
        (None, Some(name)) => Target::Example(LinkedExample::new(name, link)),
        (None, None) if link.settings.is_empty() => Target::Home,
        (None, None) => Target::Copy(link),
    };
    go_to(app, target, true);
}

/// Shows the target once it is found, unless the user has meanwhile opened something else.
fn go_to(app: &App, target: Target, is_address: bool) {
    Job::Opening.cancel();
    Job::Fetching.cancel();
    SEARCHES.set(SEARCHES.get() + 1);
    let number = SEARCHES.get();
    let app = app.clone();
    let is_revisit = matches!(target, Target::Visit(..));
    busy::spawn(async move {
        let search = find(&app, target, is_address).await;
        let is_found = search.is_ok();
        let shown = match search {
            // The page needs something to show, but the address keeps asking for what did not come.
            Err(notice) if app.document.files.is_empty() => {
                let found = opening_analysis(&app).await;
                Ok(Found { notice: notice.or(found.notice), ..found })
            }
            search => search,
        };
        if SEARCHES.get() != number || app.now().analysis != app.analysis {
            return;
        }
        match shown {
            Ok(found) => show(&app.now(), found, is_address && is_found, is_revisit),
            Err(notice) => app.notify(notice),
        }
    });
}

fn show(app: &App, found: Found, answers_address: bool, is_revisit: bool) {
    let Found { analysis, document, is_stored, tour, notice } = found;
    if is_stored {
        autosave::note_loaded(analysis, &document, !is_revisit && !app.document.files.is_empty());
    }
    let mut document = document.with_preferences_of(&app.document);
    document.lesson.tour = tour.or(document.lesson.tour);
    if answers_address {
        history::record_arrival(analysis, &document);
    }
    // A notice is about an analysis, whichever of its views shows.
    if notice.is_some() || analysis != app.analysis || !is_revisit {
        app.notify(notice);
    }
    let tour = document.lesson.tour;
    app.dispatch(if is_revisit { Action::Revisit(analysis, document) } else { Action::Open(analysis, document) });
    app.look(move |document| document.lesson.tour = tour);
}

/// It runs to its end, for the storage raises an error if nobody waits for its answer. Only a fetch can be cancelled.
async fn find(app: &App, target: Target, is_address: bool) -> Search {
    match target {
        Target::Example(linked) => example(app, linked, is_address).await,
        Target::Stored(key) => stored(app, autosave::analysis_in(&key)).await?.ok_or(None),
        Target::Visit(visit, address) => visited(app, visit, address).await,
        Target::Copy(link) => Ok(Found::linked(app, new_analysis_id(), opening_analysis(app).await.document, &link)),
        Target::Home => Ok(opening_analysis(app).await),
    }
}

/// `None` if the storage has no entry for it.
async fn stored(app: &App, analysis: AnalysisId) -> Result<Option<Found>, Option<Notice>> {
    match storage::load(&autosave::key_of(analysis)).await.unwrap_or(Loaded::Absent) {
        Loaded::Absent => Ok(None),
        Loaded::Damaged => Err(Some(Notice::alert(text::saved_damaged(app.language)))),
        Loaded::Found(document) => Ok(Some(Found { is_stored: true, ..Found::new(analysis, *document) })),
    }
}

async fn opening_analysis(app: &App) -> Found {
    if !app.document.files.is_empty() {
        return Found::new(app.analysis, Document::clone(&app.document));
    }
    let latest = match storage::list().await.unwrap_or_default().first() {
        Some((key, _)) => stored(app, autosave::analysis_in(key)).await,
        None => Ok(None),
    };
    match latest {
        Ok(Some(found)) => found,
        other => Found { notice: other.err().flatten(), ..Found::new(new_analysis_id(), table_4()) },
    }
}

/// The analysis as it now stands, in the view that the entry has.
async fn visited(app: &App, Visit { analysis, view }: Visit, address: Link) -> Search {
    let known = match app.document_in_memory(analysis) {
        Some(document) => Some(Found::new(analysis, Document::clone(&document))),
        None => stored(app, analysis).await?,
    };
    match (known, view.example.clone()) {
        (Some(found), _) => Ok(Found { document: found.document.with_view_of(&view.view()), ..found }),
        // An example that was never changed has no entry, and the address says all about it.
        (None, Some(name)) => {
            let link = Link { example: Some(name.clone()), ..address };
            let linked = LinkedExample { analysis, ..LinkedExample::new(name, link) };
            Ok(Found { tour: None, ..example(app, linked, true).await? })
        }
        // The analysis has been removed.
        (None, None) => Ok(opening_analysis(app).await),
    }
}

async fn example(app: &App, linked: LinkedExample, is_address: bool) -> Search {
    let agreed = Target::Example(LinkedExample { may_fetch: true, ..linked.clone() });
    let LinkedExample { name, link, may_fetch, analysis } = linked;
    let fetch = app.handler(move |app, ()| go_to(&app.now(), agreed.clone(), is_address));
    if !may_fetch && let Some((title, host)) = examples::needs_other_host(&name, app.language).await {
        let actions = vec![(text::fetch_from(app.language, &host), fetch)];
        return Err(Some(Notice { actions, ..Notice::remark(text::ask_to_fetch(app.language, &title, &host)) }));
    }
    let language = app.language;
    let fetching = Job::Fetching.run(async move { examples::document(&name, language).await });
    match fetching.await.ok_or(None)? {
        Ok(document) => Ok(Found::linked(app, analysis, document, &link)),
        Err(error) => {
            let actions = error.is_passing.then(|| (shell::try_again(app.language), fetch)).into_iter().collect();
            Err(Some(Notice { actions, ..Notice::alert(error.message) }))
        }
    }
}
