//! A table of any size, of which only the cells near the window exist.
//!
//! All rows are equally high and all columns equally wide, so the scroll position says which cells show. A table of
//! those and a margin around them lies at its place on a sheet of the full size, and is renewed a block at a time.

use std::ops::Range;

use gloo::events::EventListener;
use web_sys::{Element, HtmlElement};

use super::{Cursor, when};
use crate::{
    input::Inclusion,
    language::common,
    queries::data::{Names, Shown, Window},
    web::{
        browser::{clipboard_of, is_typing},
        listening::player,
        prelude::*,
        text::data as text,
    },
};

/// By axis, in pixels: the height of a row and the width of a column. The names take one of each.
const CELL: [usize; 2] = [30, 132];
/// By axis, in cells.
const BLOCK: [usize; 2] = [8, 2];

#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    pub node: NodeRef,
    pub names: Rc<Names>,
    pub cursor: Cursor,
    /// A field to show in this cell.
    pub input: Option<(Cursor, Html)>,
    pub on_move: Callback<Cursor>,
    /// With the text to start from, if that is not the cell's own.
    pub on_edit: Callback<(Cursor, Option<String>)>,
}

/// By axis, the scroll position and the extent of the window.
fn view_of(element: &Element) -> [[usize; 2]; 2] {
    [[element.scroll_top(), element.client_height()], [element.scroll_left(), element.client_width()]]
        .map(|axis| axis.map(|pixels| pixels.max(0) as usize))
}

/// By axis, the first block that shows and the one after the last.
fn blocks_of(element: &Element) -> [[usize; 2]; 2] {
    let view = view_of(element);
    [0, 1].map(|axis| {
        let [start, extent] = view[axis];
        let block = CELL[axis] * BLOCK[axis];
        [start / block, start / block + extent.div_ceil(block) + 1]
    })
}

fn reveal(element: &Element, cursor: Cursor) {
    let view = view_of(element);
    let [top, left] = [0, 1].map(|axis| {
        let [start, extent] = view[axis];
        let at = cursor[axis] * CELL[axis];
        let is_far = at + extent < start || at > start + 2 * extent;
        let start = if is_far { at.saturating_sub(extent / 3) } else { start };
        start.max((at + 2 * CELL[axis]).saturating_sub(extent)).min(at) as i32
    });
    element.set_scroll_top(top);
    element.set_scroll_left(left);
}

#[component]
pub(crate) fn Grid(props: &Props) -> Html {
    let Props { node, names, cursor, input, on_move, on_edit } = props;
    let app = use_app();
    let language = app.language;
    let blocks = use_state_eq(|| [[0_usize, 4]; 2]);
    let sizes = [names.sites.len(), names.items.len()];
    let around = |margin: usize| -> [Range<usize>; 2] {
        [0, 1].map(|axis| {
            let start = blocks[axis][0].saturating_sub(margin);
            let end = blocks[axis][1] + margin;
            (start * BLOCK[axis]).min(sizes[axis])..(end * BLOCK[axis]).min(sizes[axis])
        })
    };
    let [rows, columns] = around(1);
    let [sites, items] = around(4);
    let cells = use_query(Some(Window { sites, items })).answer;

    let element = node.clone();
    let setter = blocks.setter();
    let measure =
        Callback::from(move |()| element.cast().into_iter().for_each(|element| setter.set(blocks_of(&element))));
    let lengths = [
        ("--row", CELL[0]),
        ("--column", CELL[1]),
        ("--height", (sizes[0] + 1) * CELL[0]),
        ("--width", (sizes[1] + 1) * CELL[1]),
        ("--top", rows.start * CELL[0]),
        ("--left", columns.start * CELL[1]),
    ];
    let element = node.clone();
    let measuring = measure.clone();
    let revealed = use_mut_ref(|| None);
    use_effect_with((lengths, *cursor, input.is_some()), {
        move |&(lengths, cursor, is_editing)| {
            let Some(element) = element.cast::<HtmlElement>() else { return };
            lengths.iter().for_each(|(name, pixels)| _ = element.style().set_property(name, &format!("{pixels}px")));
            if revealed.replace(Some((cursor, is_editing))) != Some((cursor, is_editing)) {
                reveal(&element, cursor);
                measuring.emit(());
            }
        }
    });
    let resized = measure.clone();
    use_memo((), |()| EventListener::new(&gloo::utils::window(), "resize", move |_| resized.emit(())));

    let cell = |site: usize, item: usize| {
        let field = input.as_ref().filter(|input| input.0 == [site, item]).map(|input| input.1.clone());
        let is_out = !names.sites[site].1.takes_part() || !names.items[item].1.takes_part();
        cell(
            language,
            cells.as_ref().and_then(|cells| cells.get(site, item)),
            item,
            [*cursor == [site, item], is_out],
            field,
        )
    };
    let header = |(name, inclusion, _): &(String, Inclusion, usize), role: &'static str, column: usize| {
        let class = (!inclusion.takes_part()).then_some("data-out");
        html!(<th key={column} {role} {class} title={name.clone()} aria-colindex={column.to_string()}>{name}</th>)
    };
    let target = |event: &MouseEvent| {
        let cell = event.target_unchecked_into::<Element>().closest("td").ok()??;
        let index = |element: &Element, name| element.get_attribute(name)?.parse::<usize>().ok()?.checked_sub(2);
        Some([index(&cell.parent_element()?, "aria-rowindex")?, index(&cell, "aria-colindex")?])
    };
    let editing = input.as_ref().map(|input| input.0);
    let ondblclick = when(on_edit, move |event| Some((target(&event).filter(|&cell| Some(cell) != editing)?, None)));
    let all_names = names.clone();
    let on_move = on_move.clone();
    let on_click = app.handler(move |app, cell @ [site, item]: Cursor| {
        player::play_clicked(app, vec![all_names.sites[site].0.clone()], Some(all_names.items[item].0.clone()));
        on_move.emit(cell);
    });
    let at = *cursor;
    let copied = cells.as_ref().and_then(|cells| cells.get(at[0], at[1])).map(|shown| shown.text.clone());
    let oncopy = move |event: Event| {
        if let Some((clipboard, text)) = clipboard_of(&event).zip(copied.as_ref()) {
            clipboard.set_data("text/plain", text).ok();
            event.prevent_default();
        }
    };
    // More than one cell is a new table, as anywhere on the page.
    let onpaste = when(on_edit, move |event: Event| {
        let pasted = clipboard_of(&event)?.get_data("text/plain").ok()?.trim().to_owned();
        let is_one_cell = !pasted.is_empty() && !pasted.contains(['\t', '\n']);
        is_one_cell.then(|| event.prevent_default()).map(|()| (at, Some(pasted)))
    });
    let shows_cursor = rows.contains(&cursor[0]) && columns.contains(&cursor[1]);
    html! {
        <div ref={node} class="data-grid" role="grid" tabindex="0" aria-label={text::table(language)}
            aria-rowcount={(sizes[0] + 1).to_string()} aria-colcount={(sizes[1] + 1).to_string()}
            aria-activedescendant={shows_cursor.then_some("current-cell")}
            onscroll={measure.reform(|_| ())} onkeydown={keys(props, sizes)}
            onclick={when(&on_click, move |event| target(&event))} {ondblclick} {oncopy} {onpaste}>
            <div role="none"><table role="none">
                <thead role="rowgroup"><tr role="row" aria-rowindex="1">
                    {header(&(common::site(language), Inclusion::Compared, 0), "columnheader", 1)}
                    {for columns.clone().map(|item| header(&names.items[item], "columnheader", item + 2))}
                </tr></thead>
                <tbody role="rowgroup">
                    for site in rows {
                        <tr key={site} role="row" aria-rowindex={(site + 2).to_string()}>
                            {header(&names.sites[site], "rowheader", 1)}
                            {for columns.clone().map(|item| cell(site, item))}
                        </tr>
                    }
                </tbody>
            </table></div>
        </div>
    }
}

fn cell(
    language: Language,
    shown: Option<&Shown>,
    item: usize,
    [is_current, is_out]: [bool; 2],
    field: Option<Html>,
) -> Html {
    let (has_problem, is_corrected) = shown.map_or((false, false), |shown| (shown.has_problem, shown.is_corrected));
    let class = classes!(
        has_problem.then_some("data-marked"),
        is_corrected.then_some("data-corrected"),
        is_out.then_some("data-out")
    );
    let state = has_problem.then(|| text::has_problem(language)).or(is_corrected.then(|| text::is_corrected(language)));
    html! {
        <td key={item + 2} role="gridcell" {class} title={state} id={is_current.then_some("current-cell")}
            aria-colindex={(item + 2).to_string()}>
            {field.unwrap_or_else(|| shown.map_or("", |shown| &shown.text).into())}
        </td>
    }
}

/// The keys of a spreadsheet.
fn keys(props: &Props, sizes: [usize; 2]) -> Callback<KeyboardEvent> {
    let cursor @ [site, item] = props.cursor;
    let node = props.node.clone();
    let on_move = props.on_move.clone();
    let on_edit = props.on_edit.clone();
    Callback::from(move |event: KeyboardEvent| {
        if is_typing(&event) || event.alt_key() {
            return;
        }
        let page = node.cast().map_or(1, |element| (view_of(&element)[0][1] / CELL[0]).saturating_sub(2).max(1));
        let key = event.key();
        let is_far = event.ctrl_key() || event.meta_key();
        let step = if is_far { usize::MAX / 2 } else { 1 };
        let go = |to: Cursor| on_move.emit([0, 1].map(|axis| to[axis].min(sizes[axis] - 1)));
        match key.as_str() {
            "ArrowUp" => go([site.saturating_sub(step), item]),
            "ArrowDown" => go([site + step, item]),
            "ArrowLeft" => go([site, item.saturating_sub(step)]),
            "ArrowRight" => go([site, item + step]),
            "PageUp" => go([site.saturating_sub(page), item]),
            "PageDown" => go([site + page, item]),
            "Home" => go([if is_far { 0 } else { site }, 0]),
            "End" => go([if is_far { sizes[0] } else { site }, sizes[1]]),
            "Enter" | "F2" => on_edit.emit((cursor, None)),
            "Delete" | "Backspace" => on_edit.emit((cursor, Some(String::new()))),
            letter if letter.chars().count() == 1 && letter != " " && !is_far => on_edit.emit((cursor, Some(key))),
            _ => return,
        }
        event.prevent_default();
    })
}
