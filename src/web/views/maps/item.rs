//! One item's variants or numbers, a searched pattern, or a column of the user's own.

use crate::{
    geo,
    language::common,
    queries::{numbers::NumericColumns, places::MappedItem},
    web::{
        browser::value_of,
        prelude::*,
        text::{maps as text, numbers},
    },
};

/// The map of an item, with its pickers and its table.
#[component]
pub(crate) fn ItemMap() -> Html {
    let app = use_app();
    let language = app.language;
    let has_answers = app.summary.capabilities.answers && !maps_numbers(&app);
    let hint = match has_answers {
        true => text::answers_hint,
        false if maps_numbers(&app) => numbers::graded_hint,
        false => text::item_hint,
    };
    let map = html!(<FigureView name={FigureName::ItemMap} label={geo::text::item_map(language)} class="wide" />);
    super::map_with_sidebar(
        map,
        html!(<><SubjectPicker /> if has_answers { <super::answers::AnswerControls /> }</>),
        hint(language),
        html!(<super::Numbers figure={FigureName::ItemMap} />),
    )
}

fn mapped_column(app: &App) -> Option<String> {
    app.document.mapping.map_column.clone().filter(|name| !name.is_empty())
}

/// Whether what is mapped is a number, and no form or answer.
pub(super) fn maps_numbers(app: &App) -> bool {
    app.summary.capabilities.numbers || mapped_column(app).is_some()
}

/// The controls that choose what is mapped.
#[component]
pub(super) fn SubjectPicker() -> Html {
    let app = use_app();
    let language = app.language;
    let mapping = &app.document.mapping;
    let items = &app.summary.items;
    let column = mapped_column(&app);
    let has_segments = app.summary.capabilities.segments && column.is_none();
    let has_pattern = has_segments && mapping.pattern.is_some();
    let mapped = use_query((!items.is_empty()).then_some(MappedItem)).answer;
    let columns = use_query(Some(NumericColumns)).answer.unwrap_or_default().to_vec();
    let item = app.document.focus.item.clone().or_else(|| mapped.as_deref().cloned().flatten());
    let shown = item.clone();
    // The first letter of a pattern must not turn the item that is shown into all items.
    let on_pattern = app.handler(move |app, event: InputEvent| {
        let pattern = Some(value_of(&event)).filter(|pattern| !pattern.is_empty());
        let item = shown.clone();
        app.look(|document| {
            document.mapping.pattern = pattern;
            document.focus.item = item;
        });
    });
    let on_item = app.handler(|app, item| {
        app.look(|document| {
            document.focus.item = item;
            document.mapping.map_answer = None;
        })
    });
    html! {
        <>
            if !items.is_empty() && column.is_none() {
                <NamePicker label={common::item(language)} names={items.clone()} value={item.map(AttrValue::from)}
                    none={has_pattern.then(|| text::all_items(language))} on_change={on_item} />
            }
            if has_segments {
                <label class="field">
                    <span>{text::pattern(language)}</span>
                    <input type="search" class="ipa pattern" spellcheck="false" autocapitalize="off" autocomplete="off"
                        value={mapping.pattern.clone().unwrap_or_default()} oninput={on_pattern} />
                </label>
                {switch(&app, text::diacritics(language), bound!(app, mapping.map_diacritics))}
            }
            if !columns.is_empty() {
                <NamePicker label={numbers::column(language)} names={columns} value={column.map(AttrValue::from)}
                    none={numbers::no_column(language)}
                    on_change={app.handler(|app, name| app.look(|document| document.mapping.map_column = name))} />
            }
        </>
    }
}
