//! Takes from the names of one site's files what is no part of the items, as in `Anna_huis` or `01 huis`.
//!
//! Students each name their files in their own way. A part goes only if all of a site's names have it, and if more of them
//! then agree with the names at other sites.

use std::iter::successors;

use hashbrown::{HashMap, HashSet};

use super::name_parts::{Cell, MARKS};
use crate::input::names::fold_item;

/// Fewer names than this may share a word by chance.
const LEAST_NAMES: usize = 3;
/// The most words that go from one end of a name.
const MOST_WORDS: usize = 4;

/// The cells with the items that are left.
pub(super) fn without_affixes(cells: &[Option<Cell>]) -> Vec<Option<Cell>> {
    let mut files_of_site: HashMap<&str, (Vec<usize>, Vec<&str>)> = HashMap::new();
    for (file, cell) in cells.iter().enumerate() {
        let Some([site, item]) = cell else { continue };
        let (files, names) = files_of_site.entry(site).or_default();
        files.push(file);
        names.push(item);
    }
    let sites: Vec<_> =
        files_of_site.into_iter().map(|(site, (files, names))| (site, files, readings(names))).collect();
    let mut sites_with_item: HashMap<String, usize> = HashMap::new();
    for (_, _, readings) in &sites {
        for item in distinct(&readings.concat()) {
            *sites_with_item.entry(item).or_default() += 1;
        }
    }
    let agreement = |items: &&Vec<&str>| items.iter().map(|item| sites_with_item[&fold_item(item)]).sum::<usize>();
    let mut bare = vec![None; cells.len()];
    for (site, files, readings) in &sites {
        // Of equals, the one that removes least.
        let best = readings.iter().rev().max_by_key(agreement).expect("the names are a reading themselves");
        for (&file, item) in files.iter().zip(best) {
            bare[file] = Some([site.to_string(), item.to_string()]);
        }
    }
    bare
}

fn distinct(items: &[&str]) -> HashSet<String> {
    items.iter().map(|item| fold_item(item)).collect()
}

/// The items that these names may stand for. The first reading is the names as they are.
fn readings<'a>(names: Vec<&'a str>) -> Vec<Vec<&'a str>> {
    let count = distinct(&names).len();
    if count < LEAST_NAMES {
        return vec![names];
    }
    // Numbers alone do not say that two sites have the same word.
    let are_items = |items: &Vec<&str>| {
        items.iter().all(|item| item.contains(char::is_alphabetic)) && distinct(items).len() == count
    };
    let mut readings = vec![names];
    for cut in [Cut::Number, Cut::FirstWord, Cut::Number, Cut::LastWord] {
        let further = |start: &Vec<&'a str>| {
            let next = |items: &Vec<&'a str>| cut.of_all(items).filter(are_items);
            successors(next(start), next).take(MOST_WORDS).collect::<Vec<_>>()
        };
        let more: Vec<_> = readings.iter().flat_map(further).collect();
        readings.extend(more);
    }
    readings
}

/// A part that every name has.
#[derive(Clone, Copy, PartialEq)]
enum Cut {
    /// Any number, at the start.
    Number,
    /// The same word, at the start.
    FirstWord,
    /// The same word, at the end.
    LastWord,
}

impl Cut {
    /// The part, and the rest of the name.
    fn split(self, name: &str) -> Option<(&str, &str)> {
        let (part, rest) = match self {
            Self::LastWord => name.rsplit_once(MARKS).map(|(rest, part)| (part, rest))?,
            Self::Number | Self::FirstWord => name.split_once(MARKS)?,
        };
        Some((part, rest.trim_matches(MARKS)))
    }

    fn of_all<'a>(self, names: &[&'a str]) -> Option<Vec<&'a str>> {
        let shared = fold_item(self.split(names[0])?.0);
        let fits =
            |part: &str| if self == Self::Number { part.parse::<u32>().is_ok() } else { fold_item(part) == shared };
        names.iter().map(|name| self.split(name).filter(|split| fits(split.0)).map(|split| split.1)).collect()
    }
}
