//! Describes a long table of numbers, which has one or more columns of values.
//!
//! The site and the item are two columns of names that cross. A column that either determines is an attribute. A third
//! column of names that tells the rows of one site and item apart, such as the formant, is part of the item's name.

use super::{
    measured::choose_values,
    sample::{Sample, has_formants},
};
use crate::input::{
    cells::{has_ipa, is_numeric},
    choices::{Reading, SheetRole},
    headers::HeaderMeaning,
    infer::{
        draft::Draft,
        numbered::{Numbered, scattered},
        site_tables,
    },
    layout::Layout,
    names::NameIndex,
    quantities::{Quantity, formant, names_vowels},
    roles::Role,
};

/// The rows that are looked at.
const ROWS: usize = 20_000;
/// With more columns of values than this, only headers can show that a table is a long one.
const MOST_UNNAMED_VALUES: usize = 4;
/// A wider table is not searched for the site and the item.
const MOST_COLUMNS: usize = 60;

/// A table with what is known of its columns.
struct Table<'a> {
    draft: Draft,
    samples: &'a [Sample<'a>],
    chosen: Vec<Option<Role>>,
    /// Whether it has a column for each formant, or one that names the formants.
    has_formants: bool,
}

/// `None` if no two columns cross. With `is_certain`, the format or the user says that they do.
pub(super) fn describe<'a>(
    layout: &'a Layout,
    samples: &'a [Sample<'a>],
    reading: &Reading,
    places: &NameIndex,
    is_certain: bool,
) -> Option<Draft> {
    let draft = Draft::new(layout.clone(), SheetRole::Long);
    let chosen = draft.chosen_roles(reading);
    let is_certain = is_certain || chosen.contains(&Some(Role::Site)) && chosen.contains(&Some(Role::Item));
    let mut table = Table { draft, samples, chosen, has_formants: has_formants(layout, samples) };
    let may_name: Vec<usize> = (0..samples.len()).filter(|&column| table.may_name(column)).take(12).collect();
    if may_name.len() < 2 || samples.len() > MOST_COLUMNS && !is_certain {
        return None;
    }
    let rows = scattered(layout, ROWS);
    let keys: Vec<Numbered<'_>> = may_name.iter().map(|&column| Numbered::new(layout, column, &rows)).collect();
    let [site, item] = table.best_keys(&keys, places, is_certain)?;
    let coordinates = site_tables::coordinate_columns(layout, &table.chosen);
    let mut numeric = Vec::new();
    for (column, sample) in samples.iter().enumerate() {
        let key = keys.iter().find(|key| key.column == column);
        // The first rows of a column of values already vary within a site and within an item.
        let numbered = (key.is_none() && !sample.is_formant()).then(|| Numbered::new(layout, column, &rows));
        let own = key.or(numbered.as_ref());
        let is_of = |key: &Numbered<'_>| own.is_some_and(|own| key.determines(own));
        let role = match table.chosen[column] {
            _ if column == site.column => Role::Site,
            _ if column == item.column => Role::Item,
            _ if coordinates.contains(&column) => Role::Coordinate,
            Some(role) => role,
            None if (is_of(site) || is_of(item)) && !table.draft.means(column, &[HeaderMeaning::Form]) => {
                Role::Attribute
            }
            None if table.draft.means(column, &[HeaderMeaning::Speaker]) => Role::Speaker,
            None if key.is_some_and(|key| key.recurs() && key.determines(site)) => Role::Speaker,
            None => Role::Unused,
        };
        table.draft.set_role(column, role);
        table.draft.description.columns[column].is_about_items = is_of(item) && !is_of(site);
        let is_open = role == Role::Unused && table.chosen[column].is_none() && sample.is_numeric();
        if is_open && !own.is_some_and(|own| counts_repeats(sample, own, [site, item])) {
            numeric.push(column);
        }
    }
    if !table.chosen.contains(&Some(Role::Form)) {
        choose_values(&mut table.draft, samples, &numeric, Role::Unused);
        table.ask_about_unnamed_values();
    }
    if table.draft.positions(Role::Form).len() == 1
        && let Some(part) = keys.iter().find(|key| table.completes_item(key, [site, item]))
    {
        table.draft.set_role(part.column, Role::Item);
    }
    table.draft.position(Role::Form)?;
    table.draft.skip_chosen_rows(reading);
    let is_said = table.site_weight(site, places) >= Some(0.3) || table.item_weight(item) >= Some(0.3);
    table.draft.needs_orientation = !is_said && table.draft.positions(Role::Item).len() == 1;
    Some(table.draft)
}

impl Table<'_> {
    /// Whole numbers name sites or items under a header that says so, or in a first column that announces nothing.
    fn may_name(&self, column: usize) -> bool {
        let sample = &self.samples[column];
        let is_announced = || {
            let meanings = [HeaderMeaning::Site, HeaderMeaning::Variety, HeaderMeaning::Speaker, HeaderMeaning::Item];
            let name = sample.name.to_lowercase();
            let is_first = column == 0 && Quantity::named(&name).is_none() && !sample.is_formant();
            is_first || self.draft.means(column, &meanings) || name.ends_with("id") || name.starts_with("subj")
        };
        match self.chosen[column] {
            Some(role) => matches!(role, Role::Site | Role::Item),
            None => !sample.is_empty() && (!sample.is_numeric() || sample.is_whole() && is_announced()),
        }
    }

    fn meaning(&self, key: &Numbered<'_>) -> Option<HeaderMeaning> {
        self.draft.layout.headers[key.column].meaning.map(|own| own.0)
    }

    /// How much speaks for a column as that of the sites; `None` if it cannot be.
    fn site_weight(&self, key: &Numbered<'_>, places: &NameIndex) -> Option<f64> {
        let said = match (self.chosen[key.column], self.meaning(key)) {
            (Some(role), _) => return (role == Role::Site).then_some(10.0),
            (_, Some(HeaderMeaning::Site)) => 1.5,
            (_, Some(HeaderMeaning::Speaker)) => 0.6,
            (_, Some(HeaderMeaning::Variety | HeaderMeaning::Name)) => 0.3,
            (_, Some(HeaderMeaning::Group | HeaderMeaning::Id) | None) => 0.0,
            (_, Some(_)) => return None,
        };
        let is_excluded = names_vowels(self.samples[key.column].name)
            || key.having(|name| formant(name).is_some() && name.len() == 2) == 1.0 && key.texts.len() <= 4;
        (!is_excluded).then(|| said + 2.0 * key.having(|name| places.find(name).is_some()) - key.having(has_ipa))
    }

    /// The same for the items.
    fn item_weight(&self, key: &Numbered<'_>) -> Option<f64> {
        let are_sounds = key.having(|name| name.chars().count() <= 3 && !is_numeric(name)) > 0.9 && key.texts.len() > 2;
        let by_content = if self.has_formants && are_sounds { 0.2 + key.having(has_ipa).min(0.1) } else { 0.0 };
        match (self.chosen[key.column], self.meaning(key)) {
            (Some(role), _) => (role == Role::Item).then_some(10.0),
            _ if names_vowels(self.samples[key.column].name) => Some(2.0),
            (_, Some(HeaderMeaning::Segment)) => Some(1.5),
            (_, Some(HeaderMeaning::Item)) => Some(1.0),
            (_, Some(HeaderMeaning::Word | HeaderMeaning::Gloss)) => Some(0.3),
            (_, Some(HeaderMeaning::Form | HeaderMeaning::Name) | None) => {
                let is_circumstance = Quantity::named(self.samples[key.column].name) == Some(Quantity::Circumstance);
                (!is_circumstance || key.texts.len() > 4).then_some(2.0 * by_content)
            }
            (_, Some(_)) => None,
        }
    }

    fn best_keys<'k, 'c>(
        &self,
        keys: &'k [Numbered<'c>],
        places: &NameIndex,
        is_certain: bool,
    ) -> Option<[&'k Numbered<'c>; 2]> {
        let values = self.samples.iter().filter(|sample| sample.is_numeric() && Quantity::named(sample.name).is_none());
        let has_few_values = values.count() <= MOST_UNNAMED_VALUES;
        let has_bare_formants =
            self.samples.iter().any(|sample| sample.is_formant() && sample.name.starts_with(['F', 'f']));
        // A column of text that names each row is that of a wide table, or of the tokens of a long one.
        let names_rows =
            |key: &&Numbered<'_>| key.texts.len() == key.numbers.len() && !self.samples[key.column].is_numeric();
        let row_names: Vec<Option<f64>> =
            keys.iter().filter(names_rows).map(|key| self.site_weight(key, places)).collect();
        let least_item_weight = match row_names.iter().any(|&weight| weight >= Some(0.6)) {
            true => 1.0,
            false => 0.3 * f64::from(!row_names.is_empty()),
        };
        let mut best = None;
        let mut most = f64::MIN;
        for (site, site_weight) in keys.iter().filter_map(|key| Some((key, self.site_weight(key, places)?))) {
            let items = keys.iter().filter(|key| key.column != site.column);
            for (item, item_weight) in items.filter_map(|key| Some((key, self.item_weight(key)?))) {
                let pairs = site.pairs(item);
                let rows = site.numbers.len();
                let is_crossed = pairs * 10 >= site.texts.len().max(item.texts.len()) * 13 && pairs >= 4;
                let is_filled = pairs * 4 >= site.texts.len() * item.texts.len() || rows < self.draft.layout.body.len();
                let is_unique = pairs * 10 >= rows * 8;
                let is_evident = match item_weight >= 0.3 {
                    true => has_few_values || has_bare_formants || item_weight >= 1.0,
                    false => has_few_values && is_filled && (is_unique || site.texts.len().min(item.texts.len()) >= 6),
                };
                // Among equals, finer is better than coarser, and the earlier column than the later.
                let order = (2 * site.column + item.column) as f64 / 1e5;
                let score = site_weight + item_weight + libm::log10(pairs as f64) / 4.0 - order;
                if score > most && (is_certain || is_crossed && is_evident && item_weight >= least_item_weight) {
                    best = Some([site, item]);
                    most = score;
                }
            }
        }
        best
    }

    /// Whether a column tells apart values that must not be averaged.
    fn completes_item(&self, key: &Numbered<'_>, [site, item]: [&Numbered<'_>; 2]) -> bool {
        let is_free =
            self.draft.description.columns[key.column].role == Role::Unused && self.chosen[key.column].is_none();
        if !is_free || !key.recurs() || Quantity::named(self.samples[key.column].name) == Some(Quantity::Circumstance) {
            return false;
        }
        let names_formants = key.having(|name| formant(name).is_some()) == 1.0;
        let is_unknown = self.meaning(key).is_none_or(|own| own == HeaderMeaning::Form);
        names_formants || is_unknown && !key.determines(item) && tells_repeats_apart(key, [site, item])
    }

    /// Beside a column that is called the value, another of unknown meaning may be anything.
    fn ask_about_unnamed_values(&mut self) {
        let is_named = |column: &usize| {
            let sample = &self.samples[*column];
            Quantity::named(sample.name).is_some()
                || sample.names_formant()
                || self.draft.means(*column, &[HeaderMeaning::Form])
        };
        let (named, unnamed): (Vec<usize>, Vec<usize>) =
            self.draft.positions(Role::Form).into_iter().partition(is_named);
        if let Some(&column) = unnamed.first().filter(|_| !named.is_empty()) {
            self.draft.ask_about_column(column);
        }
    }
}

/// Whether the rows of one site and item are several, and nearly always differ in this column.
fn tells_repeats_apart(column: &Numbered<'_>, [site, item]: [&Numbered<'_>; 2]) -> bool {
    let rows = column.numbers.len();
    site.pairs(item) * 10 <= rows * 7 && column.triples([site, item]) * 100 >= rows * 97
}

/// Whether a column numbers the repetitions of each site and item, from 1 up.
fn counts_repeats(sample: &Sample<'_>, column: &Numbered<'_>, keys: [&Numbered<'_>; 2]) -> bool {
    let repeats = column.numbers.len().div_ceil(keys[0].pairs(keys[1]));
    sample.is_whole() && column.texts.len() <= 2 * repeats && tells_repeats_apart(column, keys)
}
