//! Names of sites and items, and how they match across files.
//!
//! A name matches its exact self first. Failing that it matches by its folded form, if just one name on each side has
//! that form.

use hashbrown::HashMap;
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

use super::cell_text::unguarded;

/// A name as it is kept: composed, and with single spaces.
pub(crate) fn clean_name(text: &str) -> String {
    if text.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return text.into();
    }
    let words: Vec<&str> = unguarded(text).split_whitespace().collect();
    let name = words.join(" ");
    if name.is_ascii() { name } else { name.nfc().collect() }
}

/// The step with which every loose comparison of place names starts.
pub(crate) fn without_case_or_accents(name: &str) -> String {
    match name.is_ascii() {
        true => name.to_ascii_lowercase(),
        false => name.nfd().filter(|&letter| !is_combining_mark(letter)).flat_map(char::to_lowercase).collect(),
    }
}

/// A site's name without case, accents, spacing and the punctuation that stands in for spacing.
pub(crate) fn fold_name(name: &str) -> String {
    let mut folded = String::with_capacity(name.len());
    let mut has_gap = false;
    for letter in without_case_or_accents(name).chars() {
        if letter.is_whitespace() || matches!(letter, '-' | '–' | '_' | '.' | ',' | '\'' | '’' | '‘') {
            has_gap = true;
            continue;
        }
        // Sites 1.12 and 11.2 are not the same.
        if has_gap && letter.is_ascii_digit() && folded.ends_with(|last: char| last.is_ascii_digit()) {
            folded.push(' ');
        }
        has_gap = false;
        if letter == 'ß' { folded.push_str("ss") } else { folded.push(letter) }
    }
    if folded.is_empty() { name.into() } else { folded }
}

/// An item's name without case. Its accents stay, since they tell words apart.
pub(crate) fn fold_item(name: &str) -> String {
    name.to_lowercase()
}

/// An item's name as it may be mistyped: also without a final full stop, and in letters of the usual width.
pub(crate) fn fold_item_loosely(name: &str) -> String {
    let narrowed: String = if name.is_ascii() { name.into() } else { name.nfkc().collect() };
    fold_item(narrowed.trim_end_matches('.'))
}

/// Distinct names, in the order of their arrival.
#[derive(Debug)]
pub(crate) struct NameIndex {
    pub names: Vec<String>,
    fold: fn(&str) -> String,
    exact: HashMap<String, usize>,
    /// `None` where several names fold to the same.
    folded: HashMap<String, Option<usize>>,
}

impl NameIndex {
    pub(crate) fn new(fold: fn(&str) -> String) -> Self {
        Self { names: Vec::new(), fold, exact: HashMap::new(), folded: HashMap::new() }
    }

    pub(crate) fn of_sites(names: &[String]) -> Self {
        let mut name_index = Self::new(fold_name);
        for name in names {
            name_index.add(name);
        }
        name_index
    }

    /// The name's index, new or not.
    pub(crate) fn add(&mut self, name: &str) -> usize {
        self.exactly(name).unwrap_or_else(|| {
            let index = self.names.len();
            self.names.push(name.into());
            self.exact.insert(name.into(), index);
            self.folded.entry((self.fold)(name)).and_modify(|only| *only = None).or_insert(Some(index));
            index
        })
    }

    /// Shows a name in another spelling that folds to the same. Both then match it exactly.
    pub(crate) fn respell(&mut self, index: usize, name: &str) {
        self.names[index] = name.into();
        self.exact.insert(name.into(), index);
    }

    pub(crate) fn exactly(&self, name: &str) -> Option<usize> {
        self.exact.get(name).copied()
    }

    pub(crate) fn find(&self, name: &str) -> Option<usize> {
        self.exactly(name).or_else(|| *self.folded.get(&(self.fold)(name))?)
    }

    /// For each of another file's names, the one here that it stands for. Different names never get the same one.
    pub(crate) fn matches(&self, others: &[String]) -> Vec<Option<usize>> {
        let found: Vec<Option<usize>> = others.iter().map(|name| self.find(name)).collect();
        let mut claims: HashMap<usize, Option<&str>> = HashMap::new();
        for (name, index) in others.iter().zip(&found).filter_map(|(name, index)| Some((name.as_str(), (*index)?))) {
            let claim = claims.entry(index).or_insert(Some(name));
            *claim = claim.filter(|&first| first == name);
        }
        let is_clear = |name: &String, index: &usize| self.names[*index] == *name || claims[index].is_some();
        others.iter().zip(found).map(|(name, index)| index.filter(|index| is_clear(name, index))).collect()
    }
}

/// Gives the second and later bearers of a name a number, as in `Ede (2)`. Returns each repeated name with the indices
/// of all its bearers.
pub(crate) fn number_repeats(names: &mut [String]) -> Vec<(String, Vec<usize>)> {
    let mut bearers: HashMap<String, Vec<usize>> = HashMap::new();
    names.iter().enumerate().for_each(|(index, name)| bearers.entry_ref(name).or_default().push(index));
    let mut repeats = Vec::new();
    for index in 0..names.len() {
        let Some(all) = bearers.get(&names[index]).filter(|all| all.len() > 1 && all[0] == index) else { continue };
        let name = names[index].clone();
        let free = (2..).map(|number| format!("{name} ({number})")).filter(|new| !bearers.contains_key(new));
        all[1..].iter().zip(free).for_each(|(&later, new)| names[later] = new);
        repeats.push((name, all.clone()));
    }
    repeats
}

/// The name and number that [`number_repeats`] put together.
pub(crate) fn split_number(name: &str) -> Option<(&str, usize)> {
    let (stem, number) = name.strip_suffix(')')?.rsplit_once(" (")?;
    Some((stem, number.parse().ok().filter(|&number| number > 1)?))
}

/// A name without colons, since they separate the parts of a value.
pub(crate) fn escaped(name: &str) -> String {
    name.replace('%', "%25").replace(':', "%3A")
}

/// The name that [`escaped`] was given.
pub(crate) fn unescaped(name: &str) -> String {
    name.replace("%3A", ":").replace("%25", "%")
}

/// As much of the user's text as a message has room for.
pub(crate) fn excerpt(text: &str) -> String {
    let shown = text.char_indices().nth(100).map_or(text.into(), |(end, _)| format!("{}…", &text[..end]));
    shown.replace(char::is_control, " ")
}
