//! Whether the first site of a wide table in plain letters is a translation of the items.
//!
//! Among spellings, glosses in a related language show none of the signs of an attribute. But they stand next to the
//! names of the items, and are much further from the sites than those are from each other. So is an outlying dialect,
//! and therefore the user is asked.

use hashbrown::HashSet;

use super::{
    chosen,
    draft::{Draft, row_lines},
    lines::{Lines, SAMPLE, Symbols},
};
use crate::input::{
    cells::{first_variant, is_filled},
    choices::{Reading, SheetRole},
    layout::spread,
    names::NameIndex,
    roles::Role,
};

/// Fewer sites set no standard.
const LEAST_SITES: usize = 5;
/// A list of glosses has at least so many different words.
const LEAST_WORDS: usize = 8;
/// Glosses differ from the nearest answer in at least this share of their letters.
const LEAST_DIFFERENCE: f64 = 0.3;
/// They also differ so many times as much as the median site does.
const LEAST_RATIO: f64 = 1.5;
/// Longer answers are compared by their beginning.
const COMPARED_LETTERS: usize = 24;

/// Notes a question about the first site if it may be a translation. `places` has the names that are certainly sites.
pub(super) fn ask_about_first_site(draft: &mut Draft, reading: &Reading, places: &NameIndex) {
    let has_words = draft.description.kind.is_some_and(|kind| !kind.has_numbers());
    if draft.description.sheet_role != SheetRole::Wide || draft.symbols != Symbols::Plain || !has_words {
        return;
    }
    let is_doubtful = |sites: &Lines<'_>| has_outlying_first(sites) && places.find(sites.names[0]).is_none();
    let forms = draft.positions(Role::Form);
    let Some(names) = draft.position(Role::Site) else {
        if is_doubtful(&draft.form_columns()) && draft.chosen_roles(reading)[forms[0]].is_none() {
            draft.ask_about_column(forms[0]);
        }
        return;
    };
    let layout = draft.layout.clone();
    let rows: Vec<usize> = draft.description.data_rows().collect();
    let sites = row_lines(&layout, rows.clone(), forms, names);
    let is_placed = draft.position(Role::Coordinate).is_some();
    if !is_placed && is_doubtful(&sites) && chosen::row_role(reading, &layout, rows[0], sites.names[0]).is_none() {
        draft.ask_about_row(sites.names[0], sites.sample(0, SAMPLE));
    }
}

/// Whether the first line is a list of different words that lies far from the other lines.
fn has_outlying_first(sites: &Lines<'_>) -> bool {
    if sites.names.len() < LEAST_SITES {
        return false;
    }
    let is_word = |text: &&str| text.contains(char::is_lowercase);
    let words: HashSet<&str> = sites.sample(0, SAMPLE).filter(is_word).collect();
    if words.len() < LEAST_WORDS {
        return false;
    }
    let answers: Vec<Vec<String>> = spread(sites.names.len(), SAMPLE).map(|site| answers_of(sites, site)).collect();
    let mut differences: Vec<f64> = (0..answers.len()).map(|site| difference_from_nearest(&answers, site)).collect();
    let first = differences.remove(0);
    differences.sort_by(f64::total_cmp);
    first >= LEAST_DIFFERENCE && first >= LEAST_RATIO * differences[differences.len() / 2]
}

/// A site's first answer to each of some items, which is empty where it has none.
fn answers_of(sites: &Lines<'_>, site: usize) -> Vec<String> {
    let cells = spread(sites.length, SAMPLE).map(|item| (sites.cell)(site, item));
    let answers = cells.map(|text| if is_filled(text) { first_variant(text) } else { "" });
    answers.map(|answer| answer.chars().take(COMPARED_LETTERS).collect()).collect()
}

/// The mean share of letters in which a site's answer differs from the most similar answer of another site.
fn difference_from_nearest(answers: &[Vec<String>], site: usize) -> f64 {
    let difference = |(item, own): (usize, &String)| {
        let others = (0..answers.len()).filter(|&other| other != site).map(|other| &answers[other][item]);
        let likenesses =
            others.filter(|other| !other.is_empty()).map(|other| strsim::normalized_levenshtein(own, other));
        Some(1.0 - likenesses.reduce(f64::max)?)
    };
    let given = answers[site].iter().enumerate().filter(|(_, own)| !own.is_empty());
    let differences: Vec<f64> = given.filter_map(difference).collect();
    differences.iter().sum::<f64>() / differences.len().max(1) as f64
}
