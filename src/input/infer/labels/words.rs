//! Whether cells that look like words are the labels of categories.
//!
//! Forms as they were heard have many spellings that one site alone has. An atlas that sorts them into types has a few
//! labels for hundreds of sites, and those often describe or list forms. The answers to an item of a lexical atlas are
//! different words, while its transcriptions resemble each other.

use std::ops::ControlFlow;

use hashbrown::{HashMap, HashSet};

use super::cells::for_each_cell;
use crate::input::{
    cells::{first_variant, is_filled},
    counts::counted,
    infer::{draft::Draft, kind::is_code, lines::Symbols},
    layout::spread,
    roles::{CellKind, Role},
    skeleton::Skeleton,
};

/// The items that are looked at.
const SAMPLED_ITEMS: usize = 24;
/// The cells that are counted.
const MOST_CELLS: usize = 30_000;
/// With fewer cells for each item, the lack of rare forms says nothing.
const CELLS_TO_TELL: usize = 100;
/// The cells of an item that are compared with each other, at least and at most.
const COMPARED_CELLS: [usize; 2] = [4, 24];
/// Three items can show that the answers are different words, and so can two with this many cells each.
const CELLS_OF_TWO_ITEMS: usize = 8;

/// The kind of a table that seems to have transcriptions, and the kind that it may as well have.
pub(super) fn kinds(draft: &Draft) -> (Option<CellKind>, Option<CellKind>) {
    let transcriptions = Some(CellKind::Transcriptions);
    let categories = Some(CellKind::Categories);
    let layout = &draft.layout;
    let forms = draft.positions(Role::Form);
    let share = |test: fn(&str) -> bool| layout.share(forms.iter().map(|&column| &layout.headers[column]), test);
    let is_plain = draft.symbols == Symbols::Plain;
    if draft.position(Role::Tokens).is_some() {
        return (transcriptions, None);
    }
    if is_plain && (share(has_ideograph) > 0.6 || share(is_code) > 0.8 || share(has_count) > 0.5) {
        return (categories, None);
    }
    let are_descriptions = share(is_description) > 0.4;
    if !are_descriptions && !is_plain {
        return (transcriptions, None);
    }
    let Counts { items, cells, different, unique } = Counts::of(draft, |text| text);
    let are_types = cells >= CELLS_TO_TELL * items && different * 15 <= cells && unique * 200 <= cells;
    match (are_descriptions && different * 10 <= cells, is_plain && are_types) {
        (true, _) => (categories, None),
        (_, true) if items == 1 => (categories, None),
        (_, true) => (categories, transcriptions),
        _ if is_plain && are_different_words(draft) => (categories, transcriptions),
        _ => (transcriptions, None),
    }
}

/// Whether most items that vary have answers which recur, and which are mostly unlike each other.
fn are_different_words(draft: &Draft) -> bool {
    let [least, most] = COMPARED_CELLS;
    let of_items = first_items(draft);
    let sample = |answers: &Vec<&str>| -> Vec<Skeleton> {
        spread(answers.len(), most).map(|index| Skeleton::new(first_answer(answers[index]))).collect()
    };
    let samples = of_items.iter().filter(|answers| answers.len() >= least).map(sample);
    let verdicts: Vec<bool> = samples.filter_map(|answers| has_different_words(&answers)).collect();
    let lexical = verdicts.iter().filter(|&&is_lexical| is_lexical).count();
    let are_long = of_items.iter().all(|answers| answers.is_empty() || answers.len() >= CELLS_OF_TWO_ITEMS);
    let fewest = if are_long { 2 } else { 3 };
    lexical >= fewest && lexical * 3 >= verdicts.len() * 2
}

/// The same for one item; `None` if its answers do not vary.
fn has_different_words(answers: &[Skeleton]) -> Option<bool> {
    let pairs = (0..answers.len()).flat_map(|a| (0..a).map(move |b| [answers[a], answers[b]]));
    let unequal: Vec<[Skeleton; 2]> = pairs.filter(|[a, b]| a != b).collect();
    let unlike = unequal.iter().filter(|[a, b]| !a.resembles(b)).count();
    let different = answers.iter().collect::<HashSet<_>>().len();
    (different > 1).then(|| different * 3 <= answers.len() * 2 && unlike * 3 >= unequal.len() * 2)
}

/// Whether a table has one item, whose answers are not counted.
pub(super) fn is_lone_item(draft: &Draft) -> bool {
    draft.position(Role::Count).is_none() && Counts::of(draft, |text| text).items == 1
}

/// Whether cells that were not recognised have a few labels for many sites, in ever different lists and with counts.
pub(super) fn are_listed_answers(draft: &Draft) -> bool {
    let Counts { items, cells, different, .. } = Counts::of(draft, |text| {
        let first = first_answer(text);
        counted(first).map_or(first, |(label, _)| label)
    });
    items >= 3 && cells >= 4 * items && different * 3 <= cells * 2 && has_lists(draft)
}

fn has_lists(draft: &Draft) -> bool {
    let forms = draft.positions(Role::Form).into_iter().map(|column| &draft.layout.headers[column]);
    draft.layout.share(forms, |text| first_answer(text) != text || has_count(text)) > 0.3
}

fn first_answer(text: &str) -> &str {
    first_variant(text.split(['|', '\n']).next().unwrap_or(text))
}

fn has_count(text: &str) -> bool {
    counted(first_answer(text)).is_some()
}

/// A Chinese character stands for a word, and says nothing about its sounds.
fn has_ideograph(text: &str) -> bool {
    text.contains(|letter| matches!(letter, '\u{3400}'..='\u{9fff}'))
}

/// Whether a cell's first variant is several words or an ending, as in `ss : s` and `-lla, -lle etc.`.
fn is_description(text: &str) -> bool {
    let first = text.split(" / ").next().unwrap_or(text);
    first.contains(' ') || first.starts_with('-')
}

/// Over all items that were met.
struct Counts {
    items: usize,
    cells: usize,
    /// The different texts of each item.
    different: usize,
    /// Those of them that stand once.
    unique: usize,
}

impl Counts {
    fn of(draft: &Draft, label: fn(&str) -> &str) -> Self {
        let mut counts = Self { items: 0, cells: 0, different: 0, unique: 0 };
        for cells in first_items(draft).iter().filter(|cells| !cells.is_empty()) {
            let mut uses = HashMap::<&str, usize>::new();
            cells.iter().for_each(|text| *uses.entry(label(text)).or_default() += 1);
            counts.items += 1;
            counts.cells += cells.len();
            counts.different += uses.len();
            counts.unique += uses.values().filter(|&&count| count == 1).count();
        }
        counts
    }
}

/// The filled cells of the first items, so that each is seen whole however the rows are sorted.
fn first_items(draft: &Draft) -> Vec<Vec<&str>> {
    let mut of_items = vec![Vec::new(); SAMPLED_ITEMS];
    let mut cells = 0;
    _ = for_each_cell(draft, |item, text| {
        if item < SAMPLED_ITEMS && is_filled(text) {
            of_items[item].push(text);
            cells += 1;
        }
        if cells < MOST_CELLS { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    });
    of_items
}
