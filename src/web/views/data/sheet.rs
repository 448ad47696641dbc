//! The table of transcriptions, with what is known of the current cell below it.

use super::{Cursor, cell::CellBar, grid::Grid};
use crate::{
    input::Correction,
    queries::data::{CellDetail, Detail, EdgeNames, Names, NextFinding, Window},
    web::{
        app::Notice,
        browser::{folded, value_of},
        components::palette::Palette,
        prelude::*,
        text::{data as text, shell},
    },
};

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub cursor: Cursor,
    pub on_move: Callback<Cursor>,
}

#[component]
pub(crate) fn Sheet(Props { cursor, on_move }: &Props) -> Html {
    // A matrix has no cells, and the worker says why.
    let names = use_query(Some(EdgeNames));
    let cells = use_query(Some(Window::default()));
    if cells.error.is_some() {
        return cells.show(|_| Html::default());
    }
    names.show(|names| {
        let cursor =
            [cursor[0].min(names.sites.len().saturating_sub(1)), cursor[1].min(names.items.len().saturating_sub(1))];
        match names.sites.is_empty() || names.items.is_empty() {
            true => Html::default(),
            false => html!(<Editor {names} {cursor} {on_move} />),
        }
    })
}

#[derive(PartialEq, Properties)]
struct EditorProps {
    names: Rc<Names>,
    cursor: Cursor,
    on_move: Callback<Cursor>,
}

/// A correction that is being typed.
#[derive(Clone, PartialEq)]
struct Draft {
    cell: Cursor,
    text: String,
}

#[component]
fn Editor(props: &EditorProps) -> Html {
    let &EditorProps { ref names, cursor, ref on_move } = props;
    let app = use_app();
    let draft = use_state_eq(|| None::<Draft>);
    let field = use_node_ref();
    let grid = use_node_ref();
    let language = app.language;
    let QueryState { answer: detail, is_pending, .. } = use_query(Some(CellDetail(cursor)));
    let editing = draft
        .as_ref()
        .map(|draft| draft.cell)
        .filter(|cell| cell[0] < names.sites.len() && cell[1] < names.items.len());
    use_effect_with((editing, field.clone()), |(_, field)| super::focus(field));
    // The link that led here from a problem is gone, and has left the focus nowhere.
    use_effect_with(grid.clone(), |grid| {
        if gloo::utils::document().active_element().is_none_or(|active| active.tag_name() == "BODY") {
            super::focus(grid);
        }
    });

    // Keys can come faster than renderings, so the handlers read the draft from here.
    let latest = use_mut_ref(|| None::<Draft>);
    let set_draft = {
        let latest = latest.clone();
        let setter = draft.setter();
        Callback::from(move |draft: Option<Draft>| {
            latest.replace(draft.clone());
            setter.set(draft);
        })
    };
    // The draft that was last saved or discarded, which leaving the field does not save again.
    let handled = use_mut_ref(|| None::<Draft>);
    let keep = {
        let latest = latest.clone();
        let handled = handled.clone();
        let names = names.clone();
        let detail = detail.clone().filter(|_| !is_pending && editing == Some(cursor));
        app.handler(move |app, ()| {
            let is_in_table = |draft: &Draft| draft.cell[0] < names.sites.len() && draft.cell[1] < names.items.len();
            let typed = latest.borrow().clone().filter(is_in_table);
            if let Some(draft) = typed.clone().filter(|_| handled.replace(typed.clone()) != typed) {
                correct(app, &names, draft, detail.as_deref());
            }
        })
    };
    use_leaving(keep.clone());
    let cancel = {
        let handled = handled.clone();
        let latest = latest.clone();
        let set_draft = set_draft.clone();
        let grid = grid.clone();
        Callback::from(move |()| {
            handled.replace(latest.take());
            set_draft.emit(None);
            super::focus(&grid);
        })
    };
    let keeping = keep.clone();
    let save = cancel.reform(move |()| keeping.emit(()));
    let setter = set_draft.clone();
    let confirm = save.clone();
    let on_edit = app.handler(move |app, (cell, typed): (Cursor, Option<String>)| {
        let app = app.clone();
        let setter = setter.clone();
        let handled = handled.clone();
        let current = latest.clone();
        handled.take();
        let is_typed_in = move || current.borrow().as_ref().is_some_and(|draft| draft.cell == cell);
        match typed {
            // A second key may reach the table before the field is there.
            Some(key) => {
                let earlier = latest.take().filter(|draft| draft.cell == cell && editing.is_none());
                let text = earlier.map(|draft| draft.text).unwrap_or_default() + &key;
                setter.emit(Some(Draft { cell, text }));
            }
            // So may Enter.
            None if editing.is_none() && is_typed_in() => confirm.emit(()),
            None => spawn_local(async move {
                let unchanged = app.ask(CellDetail(cell)).await.ok().map(|detail| Draft { cell, text: detail.text });
                // What was typed while the worker was busy stays.
                if !is_typed_in() {
                    handled.replace(unchanged.clone());
                    setter.emit(unchanged);
                }
            }),
        }
    });
    // As in a spreadsheet, going to another cell keeps what was typed.
    let saving = save.clone();
    let moving = on_move.clone();
    let on_move = Callback::from(move |cell| {
        editing.filter(|&edited| edited != cell).into_iter().for_each(|_| saving.emit(()));
        moving.emit(cell);
    });
    let on_change = set_draft.reform(move |text| editing.map(|cell| Draft { cell, text }));
    let input = editing.zip(draft.as_ref()).map(|(cell, draft)| {
        let save = save.clone();
        let cancel = cancel.clone();
        let onkeydown = move |event: KeyboardEvent| match event.key().as_str() {
            "Enter" if !event.is_composing() => save.emit(()),
            "Escape" => cancel.emit(()),
            _ => {}
        };
        let label = text::correction(language, &names.sites[cell[0]].0, &names.items[cell[1]].0);
        (
            cell,
            html! {
                <input ref={field.clone()} value={draft.text.clone()} aria-label={label} spellcheck="false"
                    autocapitalize="off" autocomplete="off" {onkeydown} onblur={keep.reform(drop)}
                    oninput={on_change.reform(|event: InputEvent| value_of(&event))} />
            },
        )
    });
    // The field keeps the focus, or leaving it would save what Cancel is about to discard.
    let onmousedown = move |event: MouseEvent| {
        if editing.is_some() {
            event.prevent_default();
        }
    };
    let all = names.clone();
    let on_restore = app.handler(move |app, ()| restore(app, &all, cursor));
    html! {
        <>
            {toolbar(&app, names, cursor, &on_move)}
            <Grid node={grid} {names} {cursor} {input} {on_move} on_edit={on_edit.clone()} />
            <section class="data-cell" aria-label={text::this_cell(language)} {onmousedown}>
                if editing.is_some() {
                    <Palette {field} {on_change} />
                    <div class="data-remedies">
                        <button type="button" class="primary" onclick={save.reform(drop)}>
                            {text::save(language)}
                        </button>
                        <button type="button" onclick={cancel.reform(drop)}>{shell::cancel(language)}</button>
                    </div>
                } else if let Some(detail) = detail {
                    <CellBar {names} {cursor} {detail} {on_restore}
                        on_edit={on_edit.reform(move |()| (cursor, None))} />
                }
            </section>
        </>
    }
}

fn toolbar(app: &App, names: &Rc<Names>, cursor: Cursor, on_move: &Callback<Cursor>) -> Html {
    let language = app.language;
    let moving = on_move.clone();
    let next = app.handler(move |app, _| {
        let app = app.clone();
        let on_move = moving.clone();
        spawn_local(async move {
            match app.ask(NextFinding(cursor)).await {
                Ok(Some(cell)) => on_move.emit(cell),
                Ok(None) => app.notify(Some(Notice::remark(text::no_marks(language)))),
                Err(error) => app.alert(error.message),
            }
        });
    });
    let finder = |axis: usize, label: String| {
        let names = names.clone();
        let oninput = super::when(on_move, move |event: InputEvent| {
            let wanted = folded(&value_of(&event));
            let mut cell = cursor;
            let list: Vec<String> = [&names.sites, &names.items][axis].iter().map(|row| folded(&row.0)).collect();
            let tests: [fn(&str, &str) -> bool; 3] = [|a, b| a == b, |a, b| a.starts_with(b), |a, b| a.contains(b)];
            cell[axis] = tests.iter().find_map(|test| list.iter().position(|name| test(name, &wanted)))?;
            (!wanted.is_empty()).then_some(cell)
        });
        html!(<input type="search" class="data-finder" placeholder={label.clone()} aria-label={label} {oninput} />)
    };
    html! {
        <div class="toolbar">
            <p class="hint">{text::table_hint(language)}</p>
            {finder(0, text::go_to_site(language))}
            {finder(1, text::go_to_item(language))}
            <button type="button" onclick={next}>{text::next_problem(language)}</button>
        </div>
    }
}

/// Text that the cell has already is no correction, and what the files have takes one back. It does not wait for the
/// worker to say so, since the page may be about to close.
fn correct(app: &App, names: &Names, Draft { cell, text }: Draft, detail: Option<&Detail>) {
    let text = text.trim().to_owned();
    if detail.is_some_and(|detail| detail.original.as_ref() == Some(&text)) {
        restore(app, names, cell);
    } else if detail.is_none_or(|detail| detail.text != text) {
        let correction = Correction {
            site: app.summary.speakers.site_in_corrections(&names.sites[cell[0]].0),
            item: names.items[cell[1]].0.clone(),
            text,
        };
        app.edit(move |document| {
            document.edits.forget_correction(&correction.site, &correction.item);
            document.edits.correct.push(correction);
        });
    }
}

fn restore(app: &App, names: &Names, [site, item]: Cursor) {
    let site = app.summary.speakers.site_in_corrections(&names.sites[site].0);
    let item = names.items[item].0.clone();
    app.edit(move |document| document.edits.forget_correction(&site, &item));
}
