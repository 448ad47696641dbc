//! How much each site and item has, and which of them take part.

use super::rename::Renamer;
use crate::{
    input::{self, Edits, Inclusion, taking_part},
    language::common,
    queries::data::EdgeNames,
    web::{
        browser::{folded, has_part, value_of},
        prelude::*,
        text::data as text,
    },
};

#[component]
pub(crate) fn Coverage() -> Html {
    let app = use_app();
    let names = use_query(Some(EdgeNames));
    let language = app.language;
    let edits = &app.document.edits;
    let everything = Edits { rename: edits.rename.clone(), correct: edits.correct.clone(), ..Edits::default() };
    let is_whole = *edits == everything;
    let restore = app.editor(move |document, _| document.edits = everything.clone());
    let least = |label: String, (percent, set): (u32, fn(&mut Document, u32))| {
        let on_change = app.editor(move |document, least: f64| set(document, least as u32));
        html!(<NumberField {label} value={f64::from(percent)} min=0.0 max=100.0 {on_change} />)
    };
    let content = names.show(|names| {
        let lists_items = !names.items.is_empty();
        let count =
            |list: &[(String, Inclusion, usize)]| taking_part(&list.iter().map(|row| row.1).collect::<Vec<_>>());
        html! {
            <>
                <div class="toolbar">
                    if lists_items {
                        {least(text::least_for_sites(language), bound!(app, edits.site_coverage))}
                        {least(text::least_for_items(language), bound!(app, edits.item_coverage))}
                    }
                    <button type="button" disabled={is_whole} onclick={restore}>
                        {text::bring_all_back(language)}
                    </button>
                </div>
                <div class="figures">
                    <CoverageList rows={names.sites.clone()} across={count(&names.items)} is_sites=true />
                    if lists_items {
                        <CoverageList rows={names.items.clone()} across={count(&names.sites)} is_sites=false />
                        <FigureView name={FigureName::Coverage} label={text::coverage_map(language)} class="wide" />
                    }
                </div>
            </>
        }
    });
    html!(<><div class="toolbar"><p class="hint">{text::coverage_hint(language)}</p></div>{content}</>)
}

#[derive(PartialEq, Properties)]
struct Props {
    rows: Vec<(String, Inclusion, usize)>,
    /// The responses that a row could have.
    across: usize,
    is_sites: bool,
}

/// Sites or items, those with least data first.
#[component]
fn CoverageList(props: &Props) -> Html {
    let &Props { ref rows, across, is_sites } = props;
    let app = use_app();
    let filter = use_state(String::new);
    let row_limit = use_row_limit(50);
    let language = app.language;
    let wanted = folded(&filter);
    let mut order: Vec<usize> = (0..rows.len()).filter(|&index| has_part(&rows[index].0, &wanted)).collect();
    order.sort_by_key(|&index| rows[index].2);
    let (title, column, total) = match is_sites {
        true => (text::sites(language), common::site(language), common::sites as fn(Language, usize) -> String),
        false => (text::items(language), common::item(language), common::items as _),
    };
    let row = |&index: &usize| {
        let (name, inclusion, count) = &rows[index];
        html! {
            <tr key={name.clone()} class={(!inclusion.takes_part()).then_some("data-out")}>
                <td>if is_sites && inclusion.takes_part() { <SiteLink name={name.clone()} /> } else { {name} }</td>
                if across > 0 { <td class="number">{format!("{}%", count * 100 / across)}</td> }
                <td>{status(&app, name, *inclusion, is_sites)} if is_sites { <Renamer site={name.clone()} /> }</td>
            </tr>
        }
    };
    let typed = filter.setter();
    let compared = rows.iter().filter(|row| row.1 == Inclusion::Compared).count();
    let all = total(language, rows.len());
    html! {
        <section class="pane data-roll" aria-label={title.clone()}>
            <div class="figure-head">
                <span>{if compared == rows.len() { all } else { text::some_of(language, compared, &all) }}</span>
                <input type="search" value={(*filter).clone()} placeholder={text::filter(language)}
                    aria-label={format!("{}: {title}", text::filter(language))}
                    oninput={move |event: InputEvent| typed.set(value_of(&event))} />
            </div>
            <div class="table">
                <table>
                    <thead><tr>
                        <th scope="col">{column}</th>
                        if across > 0 { <th scope="col" class="number">{text::coverage_map(language)}</th> }
                        <th scope="col">{input::text::status(language)}</th>
                    </tr></thead>
                    <tbody>{for order.iter().take(row_limit.shown).map(row)}</tbody>
                </table>
                {row_limit.button(language, order.len())}
            </div>
        </section>
    }
}

/// The list that changes the part that a site or item plays.
pub(crate) fn status(app: &App, name: &str, inclusion: Inclusion, is_site: bool) -> Html {
    let first = if inclusion == Inclusion::Sparse { Inclusion::Sparse } else { Inclusion::Compared };
    let choices = [first, Inclusion::LeftOut, Inclusion::Reference];
    let options = choices[..2 + usize::from(is_site)].iter().map(|&choice| choice.worded(app.language));
    let options: Vec<(String, String)> = options.map(|label| (label.clone(), label)).collect();
    let label = text::status_of(app.language, name);
    let name = name.to_owned();
    let language = app.language;
    let on_change = app.editor(move |document, chosen: String| {
        let Edits { leave_out, leave_out_item, reference, .. } = &mut document.edits;
        let lists = match is_site {
            true => vec![(leave_out, Inclusion::LeftOut), (reference, Inclusion::Reference)],
            false => vec![(leave_out_item, Inclusion::LeftOut)],
        };
        for (list, inclusion) in lists {
            list.retain(|other| *other != name);
            list.extend((chosen == inclusion.worded(language)).then(|| name.clone()));
        }
    });
    html! {
        <span class="data-status">
            <Select {label} {options} value={inclusion.worded(language)} {on_change} />
        </span>
    }
}
