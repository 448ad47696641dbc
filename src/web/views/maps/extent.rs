//! The controls for the part of the Earth that the maps show, and for areas or dots.

use crate::{
    geo::{Extent, MapStyle, look_text as text},
    settings::Value,
    web::prelude::*,
};

const BY_HAND: &str = "degrees";

/// They hold for every map, on the page and in files.
#[component]
pub(crate) fn ExtentControls() -> Html {
    let app = use_app();
    let language = app.language;
    let is_typing = use_state_eq(|| false);
    let extent = app.document.mapping.extent;
    // An undo may take the typed box away again.
    let stops_typing = is_typing.setter();
    use_effect_with(extent, move |_| stops_typing.set(false));
    let has_box = matches!(extent, Extent::Degrees(_));
    let is_by_hand = has_box || *is_typing;
    let written = extent.written().concat();
    let options = vec![
        ("auto".into(), text::automatic(language)),
        ("all".into(), text::all_sites(language)),
        (BY_HAND.into(), text::in_degrees(language)),
    ];
    let set = app.handler(move |app, typed: String| match Extent::read(&[&typed]) {
        Some(extent) => app.edit(move |document| document.mapping.extent = extent),
        None if typed == BY_HAND || typed.trim().is_empty() => {}
        None => app.alert(text::bad_extent(language)),
    });
    let choose = set.reform(move |choice: String| {
        is_typing.set(choice == BY_HAND);
        choice
    });
    let style = |language, style| match style {
        MapStyle::Auto => text::automatic(language),
        MapStyle::Areas => text::areas(language),
        MapStyle::Dots => text::dots(language),
    };
    html! {
        <>
            {choice_select(&app, text::sites_as(language), bound!(app, mapping.map_style), style)}
            <Select label={text::extent(language)} {options} on_change={choose}
                value={if is_by_hand { BY_HAND.to_owned() } else { written.clone() }} />
            if is_by_hand {
                <label class="field">
                    <span>{text::sides(language)}</span>
                    <TextBox label={text::sides(language)} on_change={set}
                        value={if has_box { written.replace(',', ", ") } else { String::new() }} />
                </label>
            }
        </>
    }
}
