//! Whether small whole numbers are codes for answers, or quantities.
//!
//! Codes run from 1 up to as many as each item has answers. Ratings have one range for all items, but so has a
//! questionnaire with equally many choices everywhere, and that is left to the user.

use std::ops::ControlFlow;

use super::{
    cells::for_each_cell,
    counted::{GREATEST_CODE, names_quantity},
};
use crate::input::{
    cells::is_filled,
    infer::draft::Draft,
    roles::{CellKind, Role},
};

/// A greater number is no code in a range that all items share.
const GREATEST_CHOICE: u32 = 9;

/// The kind of a table of numbers, and the kind that it may as well have.
pub(super) fn kinds(draft: &Draft) -> (Option<CellKind>, Option<CellKind>) {
    let numbers = Some(CellKind::Numbers);
    let categories = Some(CellKind::Categories);
    let is_announced = draft.description.with_role(Role::Form).all(|column| names_quantity(&column.header));
    let Some((of_items, has_lists)) = (!is_announced).then(|| codes_of_items(draft)).flatten() else {
        return (numbers, None);
    };
    let all = of_items.iter().fold(0, |all, codes| all | codes);
    let greatest = |codes: u64| codes.checked_ilog2().unwrap_or(0);
    let has_no_gaps = |codes: u64| (codes | 1).wrapping_add(1).is_power_of_two();
    let share = |test: &dyn Fn(u64) -> bool| {
        of_items.iter().filter(|&&codes| test(codes)).count() as f64 / of_items.len() as f64
    };
    let run_from_one = all & 1 == 0 && share(&has_no_gaps) >= 0.9;
    let differ_in_length = of_items.len() >= 5 && share(&|codes| greatest(codes) + 1 >= greatest(all)) <= 0.4;
    let is_yes_or_no = all == 0b11 || all == 0b110;
    if is_yes_or_no || all == 0b1110 || run_from_one && (differ_in_length || has_lists) {
        (categories, None)
    } else if has_no_gaps(all) && (2..=GREATEST_CHOICE).contains(&greatest(all)) || run_from_one {
        (numbers, categories)
    } else {
        (numbers, None)
    }
}

/// For each item that has any, its numbers as the bits of a set; and whether a cell has several. `None` as soon as a
/// number cannot be a code.
fn codes_of_items(draft: &Draft) -> Option<(Vec<u64>, bool)> {
    let mut of_items = Vec::new();
    let mut has_lists = false;
    let scan = for_each_cell(draft, |item, text| {
        of_items.resize(of_items.len().max(item + 1), 0_u64);
        if let [digit @ b'0'..=b'9'] = text.as_bytes() {
            of_items[item] |= 1 << (digit - b'0');
        } else if is_filled(text) && text.contains(|sign: char| sign.is_ascii_digit()) {
            // A program may write the code 2 as 2.0, while 1,2 may be a decimal.
            for part in text.split(['/', ';', '|']).map(|part| part.trim().trim_end_matches(".0")) {
                let Some(code) = part.parse::<u32>().ok().filter(|&code| code <= GREATEST_CODE) else {
                    return ControlFlow::Break(());
                };
                of_items[item] |= 1 << code;
            }
            has_lists |= text.contains(['/', ';', '|']);
        }
        ControlFlow::Continue(())
    });
    of_items.retain(|&codes| codes != 0);
    (scan.is_continue() && !of_items.is_empty()).then_some((of_items, has_lists))
}
