//! The findings by kind, each with its remedies and the cells that it is in.

use super::{
    Cursor,
    changes::Changes,
    code::{MapTo, Target},
};
use crate::{
    input::{self, Occurrence},
    queries::data::{self, FindingGroup, ShownFinding},
    web::{
        prelude::*,
        text::{data as text, shell},
    },
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub on_show: Callback<Cursor>,
}

#[component]
pub(crate) fn Problems(Props { on_show }: &Props) -> Html {
    let app = use_app();
    let opened = use_state(Vec::new);
    let language = app.language;
    let list = use_query(Some(data::ListFindings { opened: (*opened).clone() }));
    let on_more = Callback::from(move |more| opened.set([(*opened).clone(), vec![more]].concat()));
    let view = View { app: &app, on_show, on_more };
    let content = list.show(|list| {
        html! {
            <>
                if list.kinds.is_empty() && list.notes.is_empty() { <h2>{input::text::no_problems(language)}</h2> }
                if !list.notes.is_empty() {
                    <section class="data-kind">
                        <h2>{text::about_distances(language)}</h2>
                        for note in &list.notes { <p class="hint">{note}</p> }
                    </section>
                }
                for kind in &list.kinds { {view.kind(kind)} }
            </>
        }
    });
    html! {
        <div class="data-page">
            <p class="hint">{text::problems_hint(language)}</p>
            {content}
            <Changes />
        </div>
    }
}

struct View<'a> {
    app: &'a App,
    on_show: &'a Callback<Cursor>,
    on_more: Callback<(String, Option<usize>)>,
}

impl View<'_> {
    fn more(&self, hidden: usize, kind: &FindingGroup, finding: Option<usize>) -> Html {
        let label = shell::show_more(self.app.language, hidden);
        let name = kind.name.clone();
        let onclick = self.on_more.reform(move |_| (name.clone(), finding));
        html!(if hidden > 0 { <button type="button" class="link" {onclick}>{label}</button> })
    }

    fn kind(&self, kind: &FindingGroup) -> Html {
        let findings = kind.findings.iter().enumerate().map(|(index, finding)| self.finding(kind, index, finding));
        html! {
            <section key={kind.name.clone()} class="data-kind" aria-label={kind.title.clone()}>
                <h2>{&kind.title}{" "}<span class="data-count">{kind.count.to_string()}</span></h2>
                <div class="toolbar"><p class="hint">{&kind.advice}</p>{remedy_buttons(self.app, &kind.remedies)}</div>
                <ul>{in_order(findings)}</ul>
                {self.more(kind.count - kind.findings.len(), kind, None)}
            </section>
        }
    }

    fn finding(&self, kind: &FindingGroup, index: usize, finding: &ShownFinding) -> Html {
        html! {
            <li>
                <div><span class="ipa">{&finding.text}</span>{" "}<span class="hint">{&finding.detail}</span></div>
                <div class="data-places">
                    {in_order(finding.places.iter().map(|place| self.place(place, finding.places.len() == 1)))}
                    {self.more(finding.count - finding.places.len(), kind, Some(index))}
                </div>
                <div class="data-remedies">
                    {remedy_buttons(self.app, &finding.remedies)}
                    if let Some(symbol) = ignored_symbol(finding) {
                        <MapTo target={Target::Symbols} from={symbol.to_owned()} />
                    }
                </div>
            </li>
        }
    }

    fn place(&self, place: &Occurrence, is_only: bool) -> Html {
        let position = place.position.as_ref().map(|position| position.worded(self.app.language));
        let cell = [&place.site, &place.item].map(|named| named.as_ref().map(|named| named.0));
        if cell == [None, None] || self.app.summary.items.is_empty() {
            return html!(<span class="hint">{position.unwrap_or_default()}</span>);
        }
        // The finding's own text is the name already.
        let label = position.clone().filter(|_| is_only && cell.contains(&None)).unwrap_or_else(|| place.names());
        let onclick = self.on_show.reform(move |_| cell.map(|index| index.unwrap_or(0)));
        html! {
            <span>
                <button type="button" class="link" title={position} {onclick}>{label}</button>
                {" "}<span class="ipa">{&place.text}</span>
            </span>
        }
    }
}

/// A symbol that can be ignored can also be mapped.
fn ignored_symbol(finding: &ShownFinding) -> Option<&str> {
    let mut settings = finding.remedies.iter().flat_map(|remedy| &remedy.settings);
    settings.find(|setting| setting.0 == "ignore-symbol").map(|setting| setting.1.as_str())
}
