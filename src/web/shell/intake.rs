//! The three ways in: choosing, dropping and pasting.

use futures::{channel::oneshot, future::join_all};
use gloo::{
    events::{EventListener, EventListenerOptions},
    file::{File, FileList},
    utils::window,
};
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::{DataTransfer, FileSystemDirectoryEntry, FileSystemEntry, FileSystemFileEntry, HtmlInputElement};

use crate::{
    document,
    input::SourceFile,
    web::{
        browser::clipboard_of,
        busy,
        file_reading::GivenFile,
        opening::{add_files, open_files, open_sources},
        prelude::*,
        text::shell as text,
    },
};

/// Files from a chosen folder keep their path, and those that are hidden there are passed over.
fn listed(files: Option<web_sys::FileList>) -> Vec<GivenFile> {
    let given = |file: &File| {
        let path = js_sys::Reflect::get(AsRef::<web_sys::File>::as_ref(file), &"webkitRelativePath".into());
        let path = path.ok().and_then(|path| path.as_string()).filter(|path| !path.is_empty());
        let name = path.unwrap_or_else(|| file.name());
        (!name.contains("/.")).then(|| (name, file.clone().into()))
    };
    files.map(|files| FileList::from(files).iter().filter_map(given).collect()).unwrap_or_default()
}

/// Browsers list a folder in no particular order.
fn by_name(mut files: Vec<GivenFile>) -> Vec<GivenFile> {
    files.sort_unstable_by(|a, b| a.0.cmp(&b.0));
    files
}

/// The buttons “Open files” and “Open folder”.
#[component]
pub(crate) fn FileChooser() -> Html {
    let app = use_app();
    let onchange = on_choosing(&app, open_files);
    html! {
        <>
            <label class="button primary">
                {text::open_files(app.language)}<input type="file" multiple=true class="unseen" onchange={&onchange} />
            </label>
            <label class="button open-folder">
                {text::open_folder(app.language)}<input type="file" webkitdirectory=true class="unseen" {onchange} />
            </label>
        </>
    }
}

/// The properties of [`FileAdder`].
#[derive(PartialEq, Properties)]
pub(crate) struct AdderProps {
    /// The text of the button.
    pub label: String,
}

/// A button for files that join the open analysis.
#[component]
pub(crate) fn FileAdder(AdderProps { label }: &AdderProps) -> Html {
    let onchange = on_choosing(&use_app(), add_files);
    html!(<label class="button">{label}<input type="file" multiple=true class="unseen" {onchange} /></label>)
}

fn on_choosing(app: &App, take: fn(&App, Vec<GivenFile>)) -> Callback<Event> {
    app.handler(move |app, event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let files = listed(input.files());
        // Else choosing the same file again, after mending it, would go unnoticed.
        input.set_value("");
        if !files.is_empty() {
            take(app, if input.has_attribute("webkitdirectory") { by_name(files) } else { files });
        }
    })
}

/// Listens for drops and pastes anywhere on the page.
#[component]
pub(crate) fn Intake() -> Html {
    let app = use_app();
    let is_dragging = use_state_eq(|| false);
    let dragging = is_dragging.setter();
    use_memo((), |()| {
        ["dragover", "dragleave", "drop", "paste"].map(|kind| {
            let app = app.clone();
            let dragging = dragging.clone();
            EventListener::new_with_options(
                &window(),
                kind,
                EventListenerOptions::enable_prevent_default(),
                move |event| dragging.set(respond(&app.now(), kind, event)),
            )
        })
    });
    html!(if *is_dragging { <div class="drop-veil"><p>{text::drop_here(app.language)}</p></div> })
}

/// Returns whether files are being held over the page.
fn respond(app: &App, kind: &str, event: &Event) -> bool {
    let transfer = match kind {
        "paste" => clipboard_of(event),
        _ => {
            event.unchecked_ref::<DragEvent>().data_transfer().filter(|data| data.types().includes(&"Files".into(), 0))
        }
    };
    let Some(transfer) = transfer else { return false };
    event.prevent_default();
    match kind {
        "paste" => paste(app, &transfer),
        "drop" => take_drop(app, &transfer),
        _ => return kind == "dragover" || event.unchecked_ref::<DragEvent>().related_target().is_some(),
    }
    false
}

fn paste(app: &App, transfer: &DataTransfer) {
    let pasted = transfer.get_data("text/plain").unwrap_or_default();
    let files = listed(transfer.files());
    // A spreadsheet puts a picture of the range beside its text, and a file manager the file's name beside the file.
    if files.iter().any(|file| !file.1.raw_mime_type().starts_with("image/")) {
        open_files(app, files);
    } else if !pasted.trim().is_empty() {
        open_sources(app, vec![SourceFile::new(document::text::pasted(app.language), pasted)]);
    }
}

fn take_drop(app: &App, transfer: &DataTransfer) {
    let items = transfer.items();
    let mut entries: Vec<_> =
        (0..items.length()).filter_map(|index| items.get(index)?.webkit_get_as_entry().ok()?).collect();
    if !entries.iter().any(FileSystemEntry::is_directory) {
        return open_files(app, listed(transfer.files()));
    }
    let app = app.clone();
    busy::spawn(async move {
        let mut files = Vec::new();
        while !entries.is_empty() {
            entries.retain(|entry| !entry.name().starts_with('.'));
            let (folders, plain): (Vec<_>, Vec<_>) = entries.drain(..).partition(FileSystemEntry::is_directory);
            files
                .extend(join_all(plain.iter().map(|entry| file_of(entry.unchecked_ref()))).await.into_iter().flatten());
            for folder in folders {
                entries.extend(entries_of(folder.unchecked_ref()).await);
            }
        }
        open_files(&app, by_name(files));
    });
}

/// With its folders, as in a zip: they tell a data set's own tables from its sources, and may name a site.
async fn file_of(entry: &FileSystemFileEntry) -> Option<GivenFile> {
    let file = called_back(|done| entry.file_with_callback_and_callback(done, done)).await;
    Some((entry.full_path().trim_start_matches('/').into(), file.dyn_into::<web_sys::Blob>().ok()?.into()))
}

async fn entries_of(folder: &FileSystemDirectoryEntry) -> Vec<FileSystemEntry> {
    let reader = folder.create_reader();
    let mut entries = Vec::new();
    loop {
        // A reader gives its entries in batches, and then an empty one.
        let batch =
            called_back(|done| reader.read_entries_with_callback_and_callback(done, done).unwrap_or_default()).await;
        match batch.dyn_into::<js_sys::Array>() {
            Ok(batch) if batch.length() > 0 => entries.extend(batch.iter().map(JsCast::unchecked_into)),
            _ => return entries,
        }
    }
}

async fn called_back(start: impl FnOnce(&js_sys::Function)) -> JsValue {
    let (sender, value) = oneshot::channel();
    let done = Closure::once(move |value: JsValue| sender.send(value).unwrap_or_default());
    start(done.as_ref().unchecked_ref());
    value.await.unwrap_or_default()
}
