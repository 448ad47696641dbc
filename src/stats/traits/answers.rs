//! The answers that set a group apart. A label is a whole, and has no letters to find a pattern in.

use super::{PatternCounts, Split, Trait};
use crate::categories::ItemAnswers;

/// How many times as common an answer must be in the group. One that nearly everybody gives is so representative that it
/// would outrank most that set the group apart.
const LEAST_RATIO: f64 = 1.5;

/// The item's answers that are clearly more common in the group than elsewhere. Counts that are not whole are rounded.
pub(crate) fn defining_answers(item: &ItemAnswers, is_inside: &[bool]) -> Vec<Trait> {
    let mut sums = vec![[0.0_f64; 2]; item.labels.len()];
    for (site, &is_inside) in is_inside.iter().enumerate() {
        for answer in item.of_site(site) {
            sums[answer.label as usize][usize::from(is_inside)] += answer.count();
        }
    }
    // A sum of counts must fit in a `u32`, so that vast counts are scaled down.
    let scale = (1e9 / sums.as_flattened().iter().sum::<f64>()).min(1.0);
    let whole = |count: f64| (count * scale).round() as u32;
    let by_label: Vec<Split> =
        sums.iter().map(|&[outside, inside]| Split { inside: whole(inside), outside: whole(outside) }).collect();
    let mut all = Split::default();
    by_label.iter().for_each(|&split| all += split);
    let Some(usual) = (0..by_label.len()).rev().max_by_key(|&label| by_label[label].outside) else { return Vec::new() };
    let described = |(label, &with_pattern): (usize, &Split)| {
        let evidence = PatternCounts { with_pattern, all };
        let share_outside = f64::from(with_pattern.outside) / f64::from(all.outside);
        let sets_apart = evidence.representativeness() >= LEAST_RATIO * share_outside;
        Some(Trait {
            score: evidence.score().filter(|_| sets_apart)?,
            evidence,
            pattern: item.labels[label].clone(),
            item: item.name.clone(),
            example: item.labels[label].clone(),
            elsewhere: item.labels[usual].clone(),
            items: 1,
            forms: vec![label],
            search: String::new(),
        })
    };
    by_label.iter().enumerate().filter_map(described).collect()
}
