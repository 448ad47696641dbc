//! Plays one word at one site after another. Whatever is asked for takes the place of what was playing.

use std::cell::{Cell, RefCell};

use futures::future::{AbortHandle, abortable};

use super::device;
use crate::{
    queries::listening::{AudibleItems, Hear, Playlist},
    sound::Clip,
    web::{hover, prelude::*, text::listening as text},
};

/// What the bar says about the sound.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Status {
    pub message: String,
    pub is_playing: bool,
}

thread_local! {
    static UNDER_WAY: Cell<Option<AbortHandle>> = const { Cell::new(None) };
    pub(super) static ON_STATUS: RefCell<Callback<Status>> = RefCell::default();
    /// Whether a click on a site plays its word.
    pub(super) static PLAYS_ON_CLICK: Cell<bool> = const { Cell::new(true) };
}

fn report(message: String, is_playing: bool) {
    ON_STATUS.with_borrow(Callback::clone).emit(Status { message, is_playing });
}

/// Ends the sound, and what was still to come.
pub(crate) fn stop() {
    if let Some(work) = UNDER_WAY.take() {
        work.abort();
        device::stop();
        finish(String::new());
    }
}

fn finish(message: String) {
    hover::highlight_site(None);
    report(message, false);
}

/// The work gives what the bar is to say after it.
fn start(app: &App, work: impl AsyncFnOnce(&App) -> Result<String, WordedError> + 'static) {
    stop();
    let app = app.clone();
    let (work, handle) = abortable(async move {
        let outcome = work(&app).await;
        UNDER_WAY.take();
        finish(outcome.map_err(|error| app.alert(error.message)).unwrap_or_default());
    });
    UNDER_WAY.set(Some(handle));
    spawn_local(async { work.await.unwrap_or_default() });
}

/// Plays a sound that is no recording of the data.
pub(crate) fn play_clip(app: &App, clip: impl AsyncFnOnce(&App) -> Result<Clip, WordedError> + 'static) {
    start(app, async move |app| Ok(device::play(&clip(app).await?, app.language).await.map(|()| String::new())?));
}

/// Plays an item, or else the current word, at each site of the list.
pub(crate) fn play(app: &App, playlist: Playlist, item: Option<String>) {
    start(app, async move |app| {
        let language = app.language;
        let item = match item.or_else(|| app.document.focus.item.clone()) {
            Some(item) => item,
            None => app.ask(AudibleItems).await?.into_iter().next().unwrap_or_default(),
        };
        let sites = app.ask(playlist).await?;
        let mut message = String::new();
        for (number, site) in (1..).zip(&sites) {
            let clips = app.ask(Hear { site: site.clone(), item: item.clone() }).await?;
            message = if clips.is_empty() { text::no_recording } else { text::word_at }(language, &item, site);
            if sites.len() > 1 {
                hover::highlight_site(Some(site.clone()));
                report(text::one_of(language, &message, number, sites.len()), true);
            } else {
                report(message.clone(), true);
            }
            for clip in &clips {
                device::play(clip, language).await?;
            }
        }
        Ok(message)
    });
}

/// What a click on a site's word adds where there are recordings.
pub(crate) fn play_clicked(app: &App, sites: Vec<String>, item: Option<String>) {
    if app.summary.capabilities.recordings && PLAYS_ON_CLICK.get() {
        play(app, Playlist::Sites(sites), item);
    }
}

/// As [`play_clicked`], for the current word at a site or a pair. A whole branch waits for the bar's button.
pub(crate) fn play_clicked_sites(app: &App, sites: &[u32]) {
    if (1..=2).contains(&sites.len()) {
        play_clicked(
            app,
            sites.iter().filter_map(|&site| app.summary.sites.get(site as usize).cloned()).collect(),
            None,
        );
    }
}

/// A button that plays an item at one site.
pub(crate) fn play_button(app: &App, site: &str, item: &str, label: String) -> Html {
    let name = text::play_word_at(app.language, item, site);
    let site = site.to_owned();
    let item = item.to_owned();
    let onclick = app.handler(move |app, event: MouseEvent| {
        // It may stand in a row that opens at a click.
        event.stop_propagation();
        play(app, Playlist::Sites(vec![site.clone()]), Some(item.clone()));
    });
    html!(<button type="button" class="play" aria-label={name} {onclick}>{label}</button>)
}
