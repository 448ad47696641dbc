//! The takes that each sound file should hold, by its name or by its TextGrid.

use hashbrown::HashSet;

use super::{
    decode::Span,
    fault::{Fault, UnusableTake},
    intervals::are_single_words,
    member::Member,
    name_parts::Cell,
    naming,
    text_grid::Tier,
};
use crate::input::{limits::TAKE_SECONDS, names::fold_item};

/// A sound file with the takes in it.
pub(super) struct Plan<'a> {
    pub member: &'a Member,
    /// One for each take.
    pub cells: Vec<Cell>,
    /// One for each take, or none if the whole file is the take.
    pub spans: Vec<Span>,
    /// The name of the tier that gave the spans.
    pub tier: Option<String>,
}

/// What a take is called.
pub(super) fn take_name(file: &str, span: Option<&Span>) -> String {
    span.map_or_else(|| file.into(), |[start, end]| format!("{file} {start:.2}–{end:.2}"))
}

/// `tiers` has each sound file's tier of items. What gets no site and item is added to `faults`.
pub(super) fn plans<'a>(
    sounds: &[&'a Member],
    tiers: Vec<Option<Tier>>,
    faults: &mut Vec<UnusableTake>,
) -> Vec<Plan<'a>> {
    let are_words = are_single_words(tiers.iter().flatten()) && naming::cells(&paths(sounds.iter().copied())).is_table;
    let (long, words): (Vec<_>, Vec<_>) =
        sounds.iter().copied().zip(tiers).partition(|(_, tier)| tier.is_some() && !are_words);
    let mut plans = Vec::new();
    let cells = naming::cells(&paths(words.iter().map(|word| word.0))).cells;
    // Among long recordings, a file that names none of their items is one more, which has lost its TextGrid.
    let intervals = long.iter().filter_map(|long| long.1.as_ref()).flat_map(|tier| &tier.intervals);
    let labels: HashSet<String> = intervals.map(|interval| fold_item(&interval.1)).collect();
    let is_word = |[_, item]: &Cell| labels.is_empty() || labels.contains(&fold_item(item));
    for ((member, tier), cell) in words.into_iter().zip(cells) {
        match (cell.filter(is_word), tier) {
            (None, _) => faults.push(Fault::Unnamed.in_take(&member.path)),
            (Some(cell), None) => plans.push(Plan { member, cells: vec![cell], spans: Vec::new(), tier: None }),
            (Some(cell), Some(Tier { name, intervals })) => {
                let span = [intervals[0].0[0], intervals[intervals.len() - 1].0[1]];
                plans.extend(cut(member, name, vec![(span, cell)], faults));
            }
        }
    }
    let sites = naming::sites(&paths(long.iter().map(|long| long.0)));
    for ((member, tier), site) in long.into_iter().zip(sites) {
        let Tier { name, intervals } = tier.expect("a long recording has a tier");
        let takes = intervals.into_iter().map(|(span, item)| (span, [site.clone(), item])).collect();
        plans.extend(cut(member, name, takes, faults));
    }
    plans
}

pub(super) fn paths<'a>(members: impl Iterator<Item = &'a Member>) -> Vec<&'a str> {
    members.map(Member::stem_path).collect()
}

fn cut<'a>(
    member: &'a Member,
    tier: String,
    takes: Vec<(Span, Cell)>,
    faults: &mut Vec<UnusableTake>,
) -> Option<Plan<'a>> {
    let (overlong, takes): (Vec<_>, Vec<_>) =
        takes.into_iter().partition(|([start, end], _)| end - start > TAKE_SECONDS as f64);
    faults.extend(overlong.iter().map(|(span, _)| Fault::Overlong.in_take(&take_name(&member.path, Some(span)))));
    let (spans, cells): (Vec<Span>, Vec<Cell>) = takes.into_iter().unzip();
    (!spans.is_empty()).then_some(Plan { member, cells, spans, tier: Some(tier) })
}
