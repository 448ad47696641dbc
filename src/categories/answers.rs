//! An atlas as counted answers, ready to be measured.

use std::{borrow::Cow, cmp::Reverse};

use hashbrown::{HashMap, HashSet};
use unicode_normalization::{UnicodeNormalization, is_nfc};

use super::CellSyntax;
use crate::{
    collections::lists::{Interner, Lists},
    input::Item,
};

/// Counts are kept in whole parts of one response, so that no sum depends on the order of the rows.
const PARTS: f64 = 1e6;

/// Sites stand in analysis order, and items in the order of their names.
#[derive(Clone, Debug, Default)]
pub struct Answers {
    /// The items that take part.
    pub items: Vec<ItemAnswers>,
    /// The number of sites in tree and map. Reference varieties follow them in [`ItemAnswers::cell_of_site`].
    pub compared: usize,
}

/// A label, with how often one site gave it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Answer {
    /// An index into [`ItemAnswers::labels`].
    pub label: u32,
    parts: u64,
}

impl Answer {
    /// More than 0. It need not be whole, since a file may give shares.
    pub fn count(self) -> f64 {
        self.parts as f64 / PARTS
    }
}

/// One item's answers.
#[derive(Clone, Debug, Default)]
pub struct ItemAnswers {
    /// The item's name.
    pub name: String,
    /// The different labels in the order of their texts, each under its name if the files give one.
    pub labels: Vec<String>,
    /// For each label, how often the compared sites gave it.
    pub totals: Vec<f64>,
    /// The different cells, each sorted by label. Cell 0 is the missing one.
    pub cells: Lists<Answer>,
    /// Each site's index into `cells`.
    pub cell_of_site: Vec<u32>,
    pub(crate) similar_labels: Vec<SimilarLabel>,
    /// The marks for no answer that could be answers, each with an entry of the atlas that has it.
    pub(crate) doubtful_gaps: Vec<(String, u32)>,
}

/// A label that differs from a commoner one only in case or spacing.
#[derive(Clone, Debug)]
pub(crate) struct SimilarLabel {
    /// The rarer and the commoner, as indices.
    pub labels: [usize; 2],
    /// The entries of the atlas that have the rarer.
    pub entries: Vec<u32>,
}

impl ItemAnswers {
    /// A site's answers; none if it lacks the item.
    pub fn of_site(&self, site: usize) -> &[Answer] {
        &self.cells[self.cell_of_site[site] as usize]
    }

    /// Each label of a cell, with its share of the cell.
    pub fn shares(cell: &[Answer]) -> impl Iterator<Item = (usize, f64)> + Clone {
        let total = cell.iter().map(|answer| answer.parts as f64).sum::<f64>();
        cell.iter().map(move |answer| (answer.label as usize, answer.parts as f64 / total))
    }

    /// The labels that the compared sites have, from the commonest down.
    pub fn commonest_first(&self) -> Vec<usize> {
        let mut labels: Vec<usize> = (0..self.labels.len()).filter(|&label| self.totals[label] > 0.0).collect();
        labels.sort_by(|&a, &b| self.totals[b].total_cmp(&self.totals[a]));
        labels
    }

    /// Whether one answer has at least three quarters of the responses.
    pub(crate) fn is_nearly_uniform(&self) -> bool {
        let most = self.totals.iter().copied().fold(0.0, f64::max);
        most >= 0.75 * self.totals.iter().sum::<f64>()
    }

    /// The labels that are another label with a note in brackets, as `spud (rare)` is beside `spud`.
    pub(crate) fn labels_with_notes(&self) -> impl Iterator<Item = &str> {
        let labels: HashSet<&str> = self.labels.iter().map(String::as_str).collect();
        let has_note = move |label: &&str| {
            let bare = label.strip_suffix(')').and_then(|label| label.rsplit_once(" ("));
            bare.is_some_and(|(bare, _)| labels.contains(bare))
        };
        self.labels.iter().map(String::as_str).filter(has_note)
    }

    /// A label's percentage at each of the first so many sites; `None` where a site lacks the item.
    pub fn percentages(&self, label: usize, sites: usize) -> Vec<Option<f64>> {
        let percentage =
            |cell: &[Answer]| Self::shares(cell).find(|own| own.0 == label).map_or(0.0, |own| 100.0 * own.1);
        (0..sites).map(|site| self.of_site(site)).map(|cell| (!cell.is_empty()).then(|| percentage(cell))).collect()
    }

    /// A site's answers from the commonest down, as in `attic ×3 / loft`.
    pub fn text(&self, site: usize) -> String {
        let mut answers = self.of_site(site).to_vec();
        answers.sort_by_key(|answer| Reverse(answer.parts));
        let written = |answer: &Answer| match &self.labels[answer.label as usize] {
            label if answer.count() == 1.0 => label.clone(),
            label => format!("{label} ×{}", answer.count()),
        };
        answers.iter().map(written).collect::<Vec<_>>().join(" / ")
    }
}

/// What is needed to read any item.
pub(crate) struct ItemReader<'a> {
    pub syntax: &'a CellSyntax,
    /// The sites in analysis order, as indices into the atlas.
    pub sites: &'a [usize],
    pub compared: usize,
    /// Whether labels that differ only in case or spacing are one.
    pub merges_similar: bool,
}

impl ItemReader<'_> {
    /// `names` has what the files call the item's codes.
    pub(crate) fn read(&self, item: &Item, names: Option<&HashMap<String, String>>) -> ItemAnswers {
        let mut read = ItemAnswers { name: item.name.clone(), ..ItemAnswers::default() };
        let mut of_entries = self.split_entries(item, &mut read);
        read.totals = self.totals(item, &of_entries, read.labels.len());
        read.similar_labels = similar_labels(&read, &of_entries);
        if self.merges_similar && !read.similar_labels.is_empty() {
            let mut usual: Vec<u32> = (0..read.labels.len() as u32).collect();
            read.similar_labels.drain(..).for_each(|similar| usual[similar.labels[0]] = similar.labels[1] as u32);
            of_entries = relabelled(&of_entries, &usual);
            read.totals = self.totals(item, &of_entries, read.labels.len());
        }
        (read.cells, read.cell_of_site) = self.cells(item, &of_entries, read.labels.len());
        for label in &mut read.labels {
            names.and_then(|names| names.get(label)).inspect(|name| label.clone_from(name));
        }
        read
    }

    /// Gives `read` its labels, and returns each entry's answers.
    fn split_entries(&self, item: &Item, read: &mut ItemAnswers) -> Lists<Answer> {
        let mut numbers = HashMap::<Cow<'_, str>, u32>::new();
        let mut of_entries = Lists::with_capacity(item.entry_count(), item.entry_count());
        let mut own = Vec::new();
        for entry in 0..item.entry_count() as u32 {
            own.clear();
            self.syntax.split(item.entry(entry).text, |text, count| {
                match count.map(|count| (count * PARTS).round() as u64) {
                    None if self.syntax.is_doubtful_gap(text) => read.doubtful_gaps.push((text.into(), entry)),
                    None | Some(0) => {}
                    Some(parts) => {
                        let text = if text.is_ascii() || is_nfc(text) {
                            text.into()
                        } else {
                            Cow::Owned(text.nfc().collect())
                        };
                        let next = numbers.len() as u32;
                        own.push(Answer { label: *numbers.entry(text).or_insert(next), parts });
                    }
                }
            });
            of_entries.push(&own);
        }
        let mut sorted: Vec<(Cow<'_, str>, u32)> = numbers.into_iter().collect();
        sorted.sort_unstable();
        let mut ranks = vec![0; sorted.len()];
        (0..).zip(&sorted).for_each(|(rank, &(_, number))| ranks[number as usize] = rank);
        read.labels = sorted.into_iter().map(|(text, _)| text.into_owned()).collect();
        relabelled(&of_entries, &ranks)
    }

    fn totals(&self, item: &Item, of_entries: &Lists<Answer>, labels: usize) -> Vec<f64> {
        let mut uses = vec![0_u64; of_entries.len()];
        for &site in &self.sites[..self.compared] {
            item.entries_at(site).for_each(|entry| uses[entry as usize] += 1);
        }
        let mut totals = vec![0_u128; labels];
        for (answers, uses) in of_entries.iter().zip(uses) {
            answers
                .iter()
                .for_each(|answer| totals[answer.label as usize] += u128::from(answer.parts) * u128::from(uses));
        }
        totals.into_iter().map(|parts| parts as f64 / PARTS).collect()
    }

    /// The different cells, and each site's.
    fn cells(&self, item: &Item, of_entries: &Lists<Answer>, labels: usize) -> (Lists<Answer>, Vec<u32>) {
        let mut cells = Interner::default();
        cells.intern(&[]);
        let mut sums = vec![0_u64; labels];
        let mut cell = Vec::new();
        let mut add_up = |site: usize| {
            cell.clear();
            for answer in item.entries_at(site).flat_map(|entry| &of_entries[entry as usize]) {
                let sum = &mut sums[answer.label as usize];
                cell.extend((*sum == 0).then_some(*answer));
                *sum = sum.saturating_add(answer.parts);
            }
            cell.iter_mut().for_each(|answer| answer.parts = std::mem::take(&mut sums[answer.label as usize]));
            cell.sort_unstable_by_key(|answer| answer.label);
            cells.intern(&cell)
        };
        let mut has_more = vec![false; item.first.len()];
        item.more.iter().for_each(|&(site, _)| has_more[site as usize] = true);
        // Most sites have one entry, which they share with many others.
        let mut cell_of_entry = vec![None; of_entries.len()];
        let cell_of = |&site: &usize| match has_more[site] {
            true => add_up(site),
            false => *cell_of_entry[item.first[site] as usize].get_or_insert_with(|| add_up(site)),
        };
        let cell_of_site = self.sites.iter().map(cell_of).collect();
        (cells.take(), cell_of_site)
    }
}

fn relabelled(of_entries: &Lists<Answer>, new_labels: &[u32]) -> Lists<Answer> {
    let mut new = Lists::with_capacity(of_entries.len(), of_entries.values().len());
    for answers in of_entries.iter() {
        new.extend(answers.iter().map(|answer| Answer { label: new_labels[answer.label as usize], ..*answer }));
    }
    new
}

fn similar_labels(read: &ItemAnswers, of_entries: &Lists<Answer>) -> Vec<SimilarLabel> {
    let folded =
        |label: &str| label.chars().filter(|sign| !sign.is_whitespace()).flat_map(char::to_lowercase).collect();
    let mut usual = HashMap::<String, usize>::new();
    let mut similar = Vec::new();
    let mut place_of_label = vec![None; read.labels.len()];
    let of_references = (0..read.labels.len()).filter(|&label| read.totals[label] == 0.0);
    for label in read.commonest_first().into_iter().chain(of_references) {
        let commoner = *usual.entry(folded(&read.labels[label])).or_insert(label);
        if commoner != label {
            place_of_label[label] = Some(similar.len());
            similar.push(SimilarLabel { labels: [label, commoner], entries: Vec::new() });
        }
    }
    for (entry, answers) in (0..).zip(of_entries.iter()) {
        for place in answers.iter().filter_map(|answer| place_of_label[answer.label as usize]) {
            let entries = &mut similar[place].entries;
            entries.extend((entries.last() != Some(&entry)).then_some(entry));
        }
    }
    similar
}
