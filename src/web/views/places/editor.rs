//! The ways to give one site a place.

use crate::{
    geo::{
        self,
        placement::{self, Doubt, Origin, Placement},
    },
    input::{self, Place},
    language::decimal,
    queries::places::{Candidate, Candidates},
    web::{browser::value_of, prelude::*, text::maps as text},
};

/// Replaces the user's choice for a site: a place, no place, or with `None` whatever the files or the gazetteer say.
pub(crate) fn put(app: &App, site: &str, choice: Option<Option<Place>>) {
    let site = site.to_owned();
    app.edit(move |document| {
        let settings = &mut document.placing.place;
        settings.retain(|setting| placement::read_setting(setting).is_ok_and(|(other, _)| other != site));
        settings.extend(choice.map(|place| placement::setting(&site, place)));
    });
}

/// The site that is being placed.
#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    /// Its name.
    pub site: AttrValue,
    /// Where it lies now.
    pub placement: Placement,
    /// Whether the next click on the map places the site.
    pub is_picking: bool,
    /// Starts or stops waiting for that click.
    pub on_pick: Callback<()>,
}

/// Places one site by a town, a typed position or a click.
#[component]
pub(crate) fn Editor(Props { site, placement, is_picking, on_pick }: &Props) -> Html {
    let app = use_app();
    let typed = use_state_eq(String::new);
    let language = app.language;
    let position = input::position(&typed);
    // Unasked, the gazetteer speaks only of sites that lack a place: the atlas may be from anywhere.
    let sought = match typed.trim() {
        "" => placement.place.is_none().then(|| site.to_string()),
        text => position.is_none().then(|| text.into()),
    };
    let candidates = use_query(sought.map(|text| Candidates { site: site.to_string(), text }));
    let give = |choice: Option<Option<Place>>| {
        let site = site.clone();
        let typed = typed.setter();
        app.handler(move |app, _: MouseEvent| {
            put(app, &site, choice);
            typed.set(String::new());
        })
    };
    let candidate = |Candidate { label, place, hint }: &Candidate| {
        let hint = hint.as_ref().map(|(name, km)| text::km_from(language, &decimal(language, *km, 0), name));
        let onclick = give(Some(Some(*place)));
        html!(<li><button type="button" {onclick}>{label}{" "}<small>{hint}</small></button></li>)
    };
    let towns = candidates.show(|towns| match towns.is_empty() {
        true => html!(<p class="hint">{text::no_town(language)}</p>),
        false => html!(<ul class="candidates">{for towns.iter().map(candidate)}</ul>),
    });
    // A town that lies far off is among the candidates already.
    let written = placement.rejected.filter(|(_, doubt)| matches!(doubt, Doubt::Swapped | Doubt::Implausible));
    let typing = typed.setter();
    html! {
        <section class="placing">
            <h2>{site}</h2>
            <p class="hint" aria-live="polite">
                {placement.origin.label(language)}
                if let Some(place) = placement.place { {" · "}{geo::text::position(language, place)} }
            </p>
            <label class="field">
                <span>{text::town_or_position(language)}</span>
                <input type="text" autocomplete="off" placeholder={text::position_example(language)}
                    value={(*typed).clone()} oninput={move |event: InputEvent| typing.set(value_of(&event))} />
            </label>
            if let Some(place) = position {
                <button type="button" class="primary" onclick={give(Some(Some(place)))}>
                    {text::put_at(language, &geo::text::position(language, place))}
                </button>
            }
            if let Some((place, _)) = written {
                <button type="button" onclick={give(Some(Some(place)))}>
                    {geo::text::as_written(language, &geo::text::position(language, place))}
                </button>
            }
            {towns}
            <div class="toolbar">
                <button type="button" aria-pressed={is_picking.to_string()} onclick={on_pick.reform(drop)}>
                    {if *is_picking { text::click_now(language, site) } else { text::click_map(language) }}
                </button>
                if placement.origin == Origin::Hand {
                    <button type="button" onclick={give(None)}>{text::restore(language)}</button>
                } else if placement.place.is_some() {
                    <button type="button" onclick={give(Some(None))}>{text::take_off(language)}</button>
                }
            </div>
        </section>
    }
}
