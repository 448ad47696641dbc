//! The Levenshtein table, filled in step by step.

use super::{
    operations::Operations,
    stepper::{CellSteps, Stepper, use_cell_steps},
};
use crate::{
    distance::text::cost,
    lessons::{Candidate, Grid, Move},
    web::{prelude::*, text::learn as text, views::explain::CostTableView},
};

/// A row and a column of the table.
pub(crate) type Position = [usize; 2];

/// The properties of [`Demonstration`].
#[derive(PartialEq, Properties)]
pub(crate) struct Props {
    /// The table of the two words.
    pub grid: Rc<Grid>,
    /// Whether it starts at its first step, and not finished.
    #[prop_or_default]
    pub starts_empty: bool,
}

/// The table with its stepper, and the sums of the current cell.
#[component]
pub(crate) fn Demonstration(Props { grid, starts_empty }: &Props) -> Html {
    let language = use_app().language;
    let rows = grid.pair.a.len();
    let columns = grid.pair.b.len();
    let cells = rows * columns;
    let CellSteps { at, current, on_go } = use_cell_steps(rows, columns, starts_empty.then_some(0));
    let cell = |[i, j]: Position| {
        let number = (i > 0 && j > 0).then(|| (i - 1) * columns + j);
        let onclick = number.map(|number| on_go.reform(move |_| number));
        let value = number.is_none_or(|number| number <= at).then(|| cost(language, grid.pair.alignment.table[i][j]));
        (classes(grid, [i, j], current, at > cells, true), html!(<div {onclick}>{value}</div>))
    };
    let status = match at {
        _ if at > cells => text::finished_table(language),
        0 => text::edges_only(language),
        _ => text::cell_of(language, at, cells),
    };
    html! {
        <div class="worksheet">
            <div>
                <Stepper {at} last={cells + 1} {status} milliseconds={if cells > 30 { 550 } else { 1100 }}
                    on_go={&on_go} />
                {table(grid, &cell)}
            </div>
            <div>
                if let Some(position) = current {
                    {candidates(grid, position, language, true)}
                } else if at > cells {
                    <Operations {grid} has_paths=true />
                } else {
                    <h2>{text::the_edges(language)}</h2>
                    <p>{text::edges_explained(language)}</p>
                }
            </div>
        </div>
    }
}

/// How a cell is marked while `current` is being worked out.
pub(crate) fn classes(
    grid: &Grid,
    position @ [i, j]: Position,
    current: Option<Position>,
    has_paths: bool,
    shows_winner: bool,
) -> Classes {
    let candidate =
        current.and_then(|[i, j]| grid.candidates[i][j].iter().find(|candidate| candidate.from == position));
    classes!(
        (current == Some(position)).then_some("current"),
        candidate.map(|candidate| if shows_winner && candidate.is_cheapest { "source winner" } else { "source" }),
        (has_paths && grid.is_on_a_cheapest_path[i][j]).then_some("cheapest"),
        (has_paths && grid.pair.alignment.path().contains(&position)).then_some("shown"),
    )
}

/// The table, with the classes and the content that `cell` gives.
pub(crate) fn table(grid: &Grid, cell: &dyn Fn(Position) -> (Classes, Html)) -> Html {
    let rows = 0..=grid.pair.a.len();
    let columns = 0..=grid.pair.b.len();
    let cells: Vec<Vec<_>> = rows.map(|i| columns.clone().map(|j| cell([i, j])).collect()).collect();
    html!(<CostTableView pair={&grid.pair} cell={Callback::from(move |[i, j]: Position| cells[i][j].clone())} />)
}

/// The three ways into a cell. Without `has_sums` they give the costs alone, and the student adds up.
pub(crate) fn candidates(grid: &Grid, [i, j]: Position, language: Language, has_sums: bool) -> Html {
    let pair = &grid.pair;
    let number = |value| cost(language, value);
    let row = &pair.a[i - 1];
    let column = &pair.b[j - 1];
    let line = |candidate: &Candidate| {
        let (arrow, origin, from, to) = match candidate.by {
            Move::Delete => ("↓", text::from_above(language), Some(row), None),
            Move::Substitute => ("↘", text::from_diagonal(language), Some(row), Some(column)),
            Move::Insert => ("→", text::from_left(language), None, Some(column)),
        };
        let before = number(pair.alignment.table[candidate.from[0]][candidate.from[1]]);
        let added = number(candidate.cost);
        let wins = has_sums && candidate.is_cheapest;
        let total = number(candidate.total);
        html! {
            <tr class={wins.then_some("winner")}>
                <th scope="row"><span aria-hidden="true">{arrow}{" "}</span>{origin}</th>
                <td class="ipa">{text::operation(language, from, to)}</td>
                <td class="number">
                    {if has_sums { format!("{before} + {added} = {total}") } else { format!("+ {added}") }}
                </td>
            </tr>
        }
    };
    html! {
        <>
            <h2>{text::turning_into(language, &pair.a[..i].concat(), &pair.b[..j].concat())}</h2>
            <table class="sums"><tbody>{for grid.candidates[i][j].iter().map(line)}</tbody></table>
            <p>
                if has_sums {
                    {text::takes_smallest(language, &number(pair.alignment.table[i][j]))}
                } else {
                    {text::take_smallest(language)}
                }
            </p>
        </>
    }
}
