//! What is doubtful in all recordings of a site, or of an item.

use std::collections::{BTreeMap, BTreeSet};

use hashbrown::HashSet;

use super::{
    fault::{NOTHING_USABLE, OUT_OF_STEP},
    name_parts::Cell,
    naming::take_number,
    take::Take,
};
use crate::input::{finding::Finding, names::fold_item};

/// The sites and items that have files, of which none can be used. They are in no table or figure.
pub(super) fn without_takes(planned: &[&Cell], takes: &[(Cell, Take)]) -> Vec<Finding> {
    let lost = |axis: usize| {
        let kept: HashSet<&String> = takes.iter().map(|take| &take.0[axis]).collect();
        let mut known: HashSet<String> = kept.into_iter().map(|name| fold_item(name)).collect();
        let names: BTreeSet<&String> = planned.iter().map(|cell| &cell[axis]).collect();
        names.into_iter().filter(move |name| known.insert(fold_item(name)))
    };
    (0..2).flat_map(lost).map(|name| Finding::new(&NOTHING_USABLE, name, Vec::new())).collect()
}

/// The sites whose files are only numbered, as a phone does, and end at another number than is usual.
pub(super) fn out_of_step(planned: &[&Cell]) -> Vec<Finding> {
    let mut items_of_site: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for [site, item] in planned {
        items_of_site.entry(site).or_default().push(item);
    }
    let ends: Vec<(&str, u32)> =
        items_of_site.iter().filter_map(|(&site, items)| Some((site, last_number(items)?))).collect();
    let mut numbers: Vec<u32> = ends.iter().map(|end| end.1).collect();
    numbers.sort_unstable();
    let usual = numbers.chunk_by(|a, b| a == b).rev().max_by_key(|same| same.len()).map(|same| same[0]);
    let finding = |&(site, last): &(&str, u32)| Finding {
        detail: last.to_string(),
        ..Finding::new(&OUT_OF_STEP, site, Vec::new())
    };
    ends.iter().filter(|end| Some(end.1) != usual).map(finding).collect()
}

/// The highest number, if the names differ in nothing else.
fn last_number(items: &[&str]) -> Option<u32> {
    let bases: HashSet<&str> = items.iter().map(|&item| take_number(item).map_or(item, |split| split.0)).collect();
    let highest = items.iter().filter_map(|item| take_number(item)).map(|split| split.1).max();
    highest.filter(|_| bases.len() == 1)
}
