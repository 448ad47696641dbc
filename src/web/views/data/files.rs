//! What was understood of each file, with a preview.

use web_sys::HtmlInputElement;

use super::{judgements::controls, preview::RolePreview};
use crate::{
    input::{CellKind, Reading, SheetReport, SheetRole, text::sheet_reports},
    phonetics::Notation,
    queries::data::{DescribeSheets, Template},
    web::{downloads::download, opening::replace_file, prelude::*, text::data as text},
};

#[component]
pub(crate) fn Files() -> Html {
    let app = use_app();
    let shown = use_state(|| 12);
    let language = app.language;
    let descriptions = use_query(Some(DescribeSheets(*shown)));
    let template = app.handler(|app, _| download(app, text::template_file(app.language), Template));
    let forget = app.editor(|document, _| {
        document.reading = Reading::default();
        document.spelling.notation = None;
    });
    let has_choices = app.document.reading != Reading::default() || app.document.spelling.notation.is_some();
    let content = descriptions.show(|descriptions| {
        let shown = shown.clone();
        let has_several =
            descriptions.sheet_reports.iter().filter(|read| read.0.description.sheet_role.is_content()).count() > 1;
        let sheet_reports = &descriptions.sheet_reports;
        let section = |(index, (report, notation)): (usize, &(SheetReport, Option<Notation>))| {
            let is_first_of_file = index == 0 || sheet_reports[index - 1].0.file != report.file;
            let can_go = has_several || !report.description.sheet_role.is_content();
            sheet(&app, index, report, *notation, is_first_of_file.then(|| file_buttons(&app, report, can_go)))
        };
        let files = sheet_reports.iter().enumerate().map(section);
        html! {
            <>
                <h2>{&descriptions.extent}</h2>
                {in_order(files)}
                if descriptions.more > 0 {
                    <button type="button" onclick={move |_| shown.set(*shown + 50)}>
                        {text::more_files(language, descriptions.more)}
                    </button>
                }
            </>
        }
    });
    html! {
        <div class="data-page">
            <div class="toolbar">
                <p class="hint">{text::files_hint(language)}</p>
                if has_choices { <button type="button" onclick={forget}>{text::forget_choices(language)}</button> }
                <button type="button" onclick={template}>{text::template(language)}</button>
            </div>
            {content}
        </div>
    }
}

fn sheet(app: &App, index: usize, read: &SheetReport, notation: Option<Notation>, buttons: Option<Html>) -> Html {
    let language = app.language;
    html! {
        <section class="data-file" aria-label={read.name.clone()}>
            <div class="data-file-head">
                <h3>{&read.name}</h3>
                <p class="hint">{sheet_reports::summary(language, read)}</p>
                {buttons}
            </div>
            <div class="data-choices">
                {controls(app, read, notation)}
                if let Some(note) = sheet_reports::orientation(language, read) { <p class="hint">{note}</p> }
            </div>
            <RolePreview {index} name={read.name.clone()} sheet_role={if read.is_fixed { SheetRole::Nothing } else { read.description.sheet_role }} />
        </section>
    }
}

/// Replaces the file that a sheet came from by a new version, or removes it.
fn file_buttons(app: &App, read: &SheetReport, can_go: bool) -> Html {
    let language = app.language;
    // The recordings are one sheet of many files.
    let is_one_file = read.description.kind != Some(CellKind::Recordings);
    let Some(file) = app.document.files.get(read.file).filter(|_| is_one_file) else { return html!() };
    let old = file.clone();
    let onchange = app.handler(move |app, event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        if let Some(new) = input.files().and_then(|files| files.get(0)) {
            replace_file(app, old.clone(), new.into());
        }
        // Else choosing the same file again, after mending it, would go unnoticed.
        input.set_value("");
    });
    let gone = file.clone();
    let remove = app.editor(move |document, ()| {
        document.example = None;
        document.files.retain(|file| *file != gone);
    });
    html! {
        <div class="data-file-buttons">
            <label class="button">
                {text::replace_file(language)}
                <input type="file" class="unseen" aria-label={text::replace_named_file(language, &file.name)} {onchange} />
            </label>
            if can_go && file.name == read.name {
                <IconButton icon={Icon::Close} label={text::remove_file(language, &file.name)} on_press={remove} />
            }
        </div>
    }
}
