//! Describes a table that has a row for each response.
//!
//! Two of its columns cross: each of their values recurs, and together they tell most rows apart. Those are the site
//! and the item. A column that either of them determines is an attribute. Of the others, the one that is most like
//! transcriptions has the forms.

use hashbrown::{HashMap, HashSet};

use super::{
    draft::Draft,
    kind::kind_of,
    lines::{Lines, Symbols},
    site_tables,
};
use crate::input::{
    cells::{has_ascii_code, has_digit, has_ipa, is_capitalised, is_filled, is_numeric, resemblance, share},
    choices::{Reading, SheetRole},
    headers::HeaderMeaning,
    layout::{Layout, spread},
    names::{NameIndex, fold_name},
    question::Question,
    roles::{CellKind, Role},
    skeleton::Skeleton,
};

/// The rows that are looked at first, and then if each site or item is too rare among those to recur.
const SAMPLES: [usize; 2] = [1500, 40_000];
/// The columns that are looked at, besides those with a known header.
const MOST_COLUMNS: usize = 40;
/// A table with more columns of words than this is a wide one.
const MOST_FORM_COLUMNS: usize = 5;
/// A column with so few values may name layers of speakers rather than items.
const MOST_LAYERS: usize = 4;
/// Two columns that tell fewer rows apart than this do not cross.
const LEAST_CROSSING: f64 = 0.25;

/// A column's sampled cells, with a number for each different text.
pub(super) struct Numbered<'a> {
    pub column: usize,
    pub numbers: Vec<u32>,
    pub texts: Vec<&'a str>,
}

impl<'a> Numbered<'a> {
    pub(super) fn new(layout: &'a Layout, column: usize, rows: &[usize]) -> Self {
        let mut known = HashMap::new();
        let mut texts = Vec::new();
        let number = |&row: &usize| {
            let text = layout.grid().cell(row, layout.headers[column].column);
            *known.entry(text).or_insert_with(|| {
                texts.push(text);
                texts.len() as u32 - 1
            })
        };
        let numbers = rows.iter().map(number).collect();
        Self { column, numbers, texts }
    }

    /// The share of its different texts that pass a test.
    pub(super) fn having(&self, test: impl Fn(&str) -> bool) -> f64 {
        share(spread(self.texts.len(), 60).map(|index| self.texts[index]).filter(|text| is_filled(text)), test)
    }

    /// The share of its cells that are not empty.
    fn filled(&self) -> f64 {
        share(self.numbers.iter().map(|&number| self.texts[number as usize]), |text| !text.is_empty())
    }

    pub(super) fn recurs(&self) -> bool {
        self.texts.len() > 1 && self.texts.len() * 3 <= self.numbers.len() * 2 + 1
    }

    /// The number of different pairs of its values with another column's.
    pub(super) fn pairs(&self, other: &Self) -> usize {
        let pairs = self.numbers.iter().zip(&other.numbers);
        let room = self.texts.len().saturating_mul(other.texts.len());
        if room > 32 * self.numbers.len() {
            return pairs.collect::<HashSet<_>>().len();
        }
        let mut is_seen = vec![false; room];
        pairs
            .filter(|&(&a, &b)| !std::mem::replace(&mut is_seen[a as usize * other.texts.len() + b as usize], true))
            .count()
    }

    /// Whether nearly each of its values always has the same value of `other` beside it, or none.
    pub(super) fn determines(&self, other: &Self) -> bool {
        let mut firsts = vec![None; self.texts.len()];
        let mut exceptions = HashSet::new();
        for (&own, &beside) in self.numbers.iter().zip(&other.numbers) {
            if !other.texts[beside as usize].is_empty() && *firsts[own as usize].get_or_insert(beside) != beside {
                exceptions.insert([own, beside]);
                if exceptions.len() > firsts.len() / 10 {
                    return false;
                }
            }
        }
        let values = firsts.iter().flatten().count();
        self.texts.len() < self.numbers.len() && exceptions.len() <= values / 10 && other.filled() > 0.2
    }
}

/// Describes a table as a long one, if it is. With `is_certain`, its format or the user says that it is.
pub(crate) fn describe(layout: &Layout, reading: &Reading, places: &NameIndex, is_certain: bool) -> Option<Draft> {
    let mut draft = Draft::new(layout.clone(), SheetRole::Long);
    let chosen = draft.chosen_roles(reading);
    let is_chosen = |role| chosen.contains(&Some(role));
    let is_certain = is_certain || is_chosen(Role::Site) && is_chosen(Role::Item) && !has_row_names(layout);
    let is_announced = has_headers(layout, &chosen);
    let seems_wide = !is_certain && !is_announced && has_row_names(layout);
    if layout.headers.len() < 3 || seems_wide && (layout.headers.len() > 8 || layout.body.len() < 6) {
        return None;
    }
    let is_considered = |&column: &usize| {
        (column < MOST_COLUMNS || layout.headers[column].meaning.is_some() || chosen[column].is_some())
            && chosen[column] != Some(Role::Unused)
    };
    let considered: Vec<usize> = (0..layout.headers.len()).filter(is_considered).collect();
    let mut sizes = SAMPLES.map(|size| size.min(layout.body.len())).to_vec();
    sizes.dedup();
    let (columns, keys) = sizes.into_iter().find_map(|size| {
        let rows = scattered(layout, size);
        let columns: Vec<Numbered<'_>> =
            considered.iter().map(|&column| Numbered::new(layout, column, &rows)).collect();
        let keys = best_keys(&draft, &columns, &chosen, places, is_certain || is_announced)?;
        Some((columns, keys))
    })?;
    let [site, item] = keys.map(|key| &columns[key]);
    let is_key = |column: &&Numbered<'_>| column.column == site.column || column.column == item.column;
    let is_response = |column: &&Numbered<'_>| match chosen[column.column] {
        Some(role) => matches!(role, Role::Form | Role::Tokens),
        None => {
            draft.means(column.column, &[HeaderMeaning::Form, HeaderMeaning::Tokens])
                || !site.determines(column) && !item.determines(column) && column.filled() > 0.0
        }
    };
    let responses: Vec<&Numbered<'_>> = columns.iter().filter(|column| !is_key(column)).filter(is_response).collect();
    let is_named = |key: &Numbered<'_>| layout.headers[key.column].meaning.is_some();
    let is_full = site.pairs(item) == site.numbers.len();
    let is_plain = is_certain
        || is_announced
        || is_full && !seems_wide && draft.means(item.column, &[HeaderMeaning::Item])
        || is_named(site) && draft.means(item.column, &[HeaderMeaning::Item]);
    // Two or three generations cross with the sites as items would, but then the answers fill many columns.
    let has_row_a_speaker =
        site.texts.len().min(item.texts.len()) <= MOST_LAYERS && responses.len() > MOST_FORM_COLUMNS;
    if responses.is_empty()
        || !is_plain && has_row_a_speaker
        || seems_wide && !is_full
        || !is_plain && !has_labels(&responses, [site, item]) && has_one_item_a_column(&responses, [site, item])
    {
        return None;
    }

    let forms = describe_forms(&mut draft, &responses, &chosen);
    draft.set_role(site.column, Role::Site);
    draft.set_role(item.column, Role::Item);
    let coordinates = site_tables::coordinate_columns(layout, &chosen);
    for column in &columns {
        let index = column.column;
        if draft.description.columns[index].role != Role::Unused {
            continue;
        }
        let role = match chosen[index] {
            _ if coordinates.contains(&index) => Role::Coordinate,
            Some(role) => role,
            None if draft.means(index, &[HeaderMeaning::Form, HeaderMeaning::Tokens]) => Role::Unused,
            None if tells_namesakes_apart(&draft, site, column) => Role::Site,
            None if site.determines(column) || item.determines(column) => Role::Attribute,
            None if draft.means(index, &[HeaderMeaning::Speaker]) || column.recurs() && column.determines(site) => {
                Role::Speaker
            }
            None => Role::Unused,
        };
        draft.set_role(index, role);
        draft.description.columns[index].is_about_items = item.determines(column) && !site.determines(column);
    }
    // The column that names the sites comes before the one that tells namesakes apart.
    if let Some(first) = draft.position(Role::Site).filter(|&first| first != site.column) {
        draft.description.columns.swap(first, site.column);
        draft.layout.headers.swap(first, site.column);
    }
    let recurs = |key: &Numbered<'_>| key.texts.contains(&layout.headers[key.column].text.as_str());
    draft.decide_first_row(reading, !is_named(site) && !is_named(item) && (recurs(site) || recurs(item)));
    draft.skip_chosen_rows(reading);
    let says_site =
        chosen[site.column].is_some() || draft.means(site.column, &[HeaderMeaning::Site, HeaderMeaning::Variety]);
    let says_item = chosen[item.column].is_some() || draft.means(item.column, &HeaderMeaning::ITEMS);
    draft.needs_orientation = !says_site && !says_item;
    if !says_site {
        note_coarser_sites(&mut draft, site, &columns);
    }
    draft.description.kind = reading.kind.or_else(|| kind(&draft, forms, [item, site], is_plain));
    Some(draft)
}

/// Whether the first column has a name of its own in nearly each row, as that of a wide table does.
fn has_row_names(layout: &Layout) -> bool {
    let names: Vec<&str> = layout.headers.iter().take(1).flat_map(|first| layout.column(first).take(300)).collect();
    let is_unique = names.iter().collect::<HashSet<_>>().len() * 10 >= names.len() * 9;
    is_unique && share(names, |name| has_digit(name) || has_ipa(name)) < 0.5
}

/// Whether headers announce a site, an item and a form. A wide table may have items called `village`, `word` and
/// `answer`, but then it has forms under them, or a word of its own for each site.
pub(crate) fn has_headers(layout: &Layout, chosen: &[Option<Role>]) -> bool {
    let find = |role: Role, meanings: &[HeaderMeaning]| {
        chosen.iter().position(|own| *own == Some(role)).map(|column| &layout.headers[column]).or(layout.find(meanings))
    };
    let site = find(Role::Site, &[HeaderMeaning::Site, HeaderMeaning::Variety]);
    let item = find(Role::Item, &HeaderMeaning::ITEMS);
    let form = find(Role::Form, &[HeaderMeaning::Form, HeaderMeaning::Tokens, HeaderMeaning::Word]);
    let (Some(site), Some(item), Some(form)) = (site, item, form) else { return false };
    let repeats = |header| {
        let mut seen = HashSet::new();
        layout.column(header).take(SAMPLES[1]).any(|name| !seen.insert(name))
    };
    let shares_nothing = item.means(&[HeaderMeaning::Word]) && layout.body.len() > 1 && !repeats(item);
    let is_wide = layout.headers[0].text.is_empty() && has_row_names(layout)
        || layout.share([item], has_ipa) > 0.3
        || (layout.headers.len() > 16 || shares_nothing) && !repeats(site);
    item.column != form.column && !is_wide
}

/// Rows from all over the table. Steps of the golden ratio cannot fall in with the period of a sorted table.
pub(super) fn scattered(layout: &Layout, count: usize) -> Vec<usize> {
    let all = layout.body.len();
    if count >= all {
        return layout.body.clone().collect();
    }
    let fraction = |index: u64| index.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
    let mut rows: Vec<usize> =
        (0..count as u64).map(|index| layout.body.start + ((fraction(index) * all as u64) >> 32) as usize).collect();
    rows.sort_unstable();
    rows.dedup();
    rows
}

/// The two columns that are best taken for the site and the item, as indices into `columns`.
fn best_keys(
    draft: &Draft,
    columns: &[Numbered<'_>],
    chosen: &[Option<Role>],
    places: &NameIndex,
    is_certain: bool,
) -> Option<[usize; 2]> {
    let weight = |key: &Numbered<'_>, role: Role| {
        let header = &draft.layout.headers[key.column];
        let said = match (chosen[key.column], header.meaning.map(|own| own.0), role) {
            (Some(own), ..) => return (own == role).then_some(10.0),
            (_, Some(HeaderMeaning::Site), Role::Site) | (_, Some(HeaderMeaning::Item), Role::Item) => 0.95,
            (_, Some(HeaderMeaning::Variety | HeaderMeaning::Name), Role::Site) => 0.3,
            (_, Some(HeaderMeaning::Word | HeaderMeaning::Gloss), Role::Item) => 0.3,
            (
                _,
                Some(HeaderMeaning::Form | HeaderMeaning::Tokens | HeaderMeaning::Latitude | HeaderMeaning::Longitude),
                _,
            ) => return None,
            (_, Some(HeaderMeaning::Speaker), Role::Site) => -0.1,
            (_, Some(_), _) => -0.4,
            (_, None, _) => 0.0,
        };
        // The items of a study of vowels are named in IPA.
        let has_names = key.having(|text| has_ipa(text) && !is_title(text)) < 0.3
            || role == Role::Item && key.having(|text| text.chars().count() <= 2) > 0.9;
        let is_possible = key.recurs() && key.filled() > 0.8 && has_names || is_certain && said > 0.0;
        let placed = if role == Role::Site { key.having(|name| places.find(name).is_some()) } else { 0.0 };
        // Among equals, names are better than codes, and the earlier header or column is better than the later.
        let order = header.meaning.map_or(0, |own| own.1) as f64 / 1e3 + key.column as f64 / 1e5;
        is_possible.then(|| said + placed - 0.05 * key.having(has_digit) - 0.25 * key.having(is_numeric) - order)
    };
    let candidates = |role: Role| -> Vec<(usize, f64)> {
        columns.iter().enumerate().filter_map(|(index, key)| Some((index, weight(key, role)?))).take(12).collect()
    };
    let items = candidates(Role::Item);
    let mut best = None;
    let mut most = f64::MIN;
    for (site, site_weight) in candidates(Role::Site) {
        for &(item, item_weight) in items.iter().filter(|item| item.0 != site) {
            let crossing = crossing(&columns[site], &columns[item], draft.layout.body.len());
            let order = if site < item { 1e-4 } else { 0.0 };
            let score = crossing + site_weight + item_weight + order;
            if score > most
                && (crossing >= LEAST_CROSSING || is_certain || crossing > 0.0 && site_weight + item_weight > 1.5)
            {
                best = Some([site, item]);
                most = score;
            }
        }
    }
    best
}

/// Whether the text reads as the title of a map, which may quote forms.
fn is_title(text: &str) -> bool {
    let mut words = text.split(' ');
    words.next().is_some_and(|first| is_capitalised(first) && !has_ipa(first)) && words.count() >= 2
}

/// From 0 to 1: how nearly the values of two columns make a full grid with one row of the table in each cell.
fn crossing(a: &Numbered<'_>, b: &Numbered<'_>, rows: usize) -> f64 {
    let pairs = a.pairs(b);
    let is_nested = pairs * 10 < a.texts.len().max(b.texts.len()) * 13;
    if is_nested || pairs < 4 {
        return 0.0;
    }
    let unique = pairs as f64 / a.numbers.len() as f64;
    let room = (a.texts.len() * b.texts.len()) as f64 / rows as f64;
    // Measurements are often repeated many times in each cell.
    let is_full_grid = a.texts.len().min(b.texts.len()) >= 8 && pairs * 10 >= a.texts.len() * b.texts.len() * 8;
    let crossing = if room < 1.0 { unique.min(room) } else { unique / room.sqrt().sqrt() };
    if is_full_grid { crossing.max(0.7 + unique / 10.0) } else { crossing }
}

/// Whether the only column of responses has a few plain labels for many sites and items. Those are alike in all items.
fn has_labels(responses: &[&Numbered<'_>], keys: [&Numbered<'_>; 2]) -> bool {
    let [labels] = responses else { return false };
    let are_many = keys.iter().all(|key| key.texts.len() >= 5);
    are_many && labels.texts.len() * 10 <= labels.numbers.len() && labels.having(has_ipa) == 0.0
}

/// Whether each column has the forms of one item, as in a wide table that has several speakers for each site. In a
/// long table, the forms of rows that share neither key are far less alike than those of one item.
fn has_one_item_a_column(responses: &[&Numbered<'_>], keys: [&Numbered<'_>; 2]) -> bool {
    let texts: Vec<_> = responses.iter().filter(|column| column.having(is_numeric) < 0.5).collect();
    let rows = keys[0].numbers.len();
    let is_one_item = |column: &Numbered<'_>| {
        let resemblance_of = |pairs: Vec<[usize; 2]>| {
            resemblance(
                pairs
                    .into_iter()
                    .map(|pair| pair.map(|row| column.text(row)).into_iter().filter(|text| is_filled(text)).collect()),
            )
        };
        let within = keys.map(|key| {
            let mut previous = HashMap::new();
            resemblance_of(
                (0..rows).filter_map(|row| Some([previous.insert(key.numbers[row], row)?, row])).take(300).collect(),
            )
        });
        let pairs = spread(rows, 25).flat_map(|a| spread(rows - 1, 23).map(move |b| [a, b + 1]));
        let across =
            resemblance_of(pairs.filter(|&[a, b]| keys.iter().all(|key| key.numbers[a] != key.numbers[b])).collect());
        across >= 0.55 * within[0].max(within[1])
    };
    let phonetic: Vec<_> = texts.iter().filter(|column| column.having(has_ipa) > 0.15).copied().collect();
    if phonetic.len() > 1 && has_own_word_in_each(&phonetic, rows) {
        return true;
    }
    let telling = if phonetic.is_empty() { texts } else { phonetic };
    telling.len() > MOST_FORM_COLUMNS || telling.iter().filter(|column| is_one_item(column)).count() * 2 > telling.len()
}

/// Whether the forms down each column resemble each other, and those along a row do not. This shows even in a few rows.
fn has_own_word_in_each(columns: &[&&Numbered<'_>], rows: usize) -> bool {
    let skeletons = |column: &Numbered<'_>| -> Vec<Option<Skeleton>> {
        let texts = spread(rows, 12).map(|row| column.text(row));
        texts.map(|text| is_filled(text).then(|| Skeleton::new(text))).collect()
    };
    let share_alike = |pairs: &mut dyn Iterator<Item = (&Option<Skeleton>, &Option<Skeleton>)>| {
        let are_alike: Vec<bool> = pairs.filter_map(|(a, b)| Some(a.as_ref()?.resembles(b.as_ref()?))).collect();
        are_alike.iter().filter(|&&is_alike| is_alike).count() as f64 / are_alike.len().max(1) as f64
    };
    let columns: Vec<_> = columns.iter().map(|column| skeletons(column)).collect();
    let is_one_word =
        |own: &Vec<_>| share_alike(&mut (1..own.len()).flat_map(|step| own.iter().zip(&own[step..]))) > 0.6;
    let mut along_rows = columns.windows(2).flat_map(|pair| pair[0].iter().zip(&pair[1]));
    columns.iter().all(is_one_word) && share_alike(&mut along_rows) < 0.5
}

/// Gives the roles of form and tokens, and returns the column that is measured first.
fn describe_forms<'a>(draft: &mut Draft, responses: &[&'a Numbered<'a>], chosen: &[Option<Role>]) -> &'a Numbered<'a> {
    let said: Vec<_> = responses.iter().filter_map(|column| Some((*column, chosen[column.column]?))).collect();
    if let Some(&(first, _)) = said.first() {
        said.iter().for_each(|(column, role)| draft.set_role(column.column, *role));
        draft.symbols = Symbols::of(first.texts.iter().copied().take(200));
        return first;
    }
    let score = |column: &Numbered<'_>| {
        let said = match draft.layout.headers[column.column].meaning {
            Some((HeaderMeaning::Form, rank)) => 1.5 - rank as f64 / 100.0,
            Some((HeaderMeaning::Word, _)) => 1.0,
            Some((HeaderMeaning::Tokens, _)) => 0.8,
            Some(_) => -2.5,
            None => 0.0,
        };
        let symbols =
            if column.having(has_ipa) > 0.15 { 3.0 } else { f64::from(column.having(has_ascii_code) > 0.2) * 2.0 };
        let is_numbering = column.texts.len() == column.numbers.len() && column.having(has_digit) > 0.9;
        let variety = (column.texts.len() as f64 / column.numbers.len() as f64).min(0.2);
        said + symbols + column.filled() + variety - 0.5 * column.having(is_numeric) - f64::from(is_numbering)
    };
    let mut ranked: Vec<(&Numbered<'_>, f64)> = responses.iter().map(|&column| (column, score(column))).collect();
    ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
    let (best, most) = ranked[0];
    draft.symbols = Symbols::of(best.texts.iter().copied().take(200));
    // Columns such as `form` and `form 2` hold variants.
    let headers = draft.layout.headers.clone();
    let stem = |column: &Numbered<'_>| fold_name(headers[column.column].text.trim_end_matches(char::is_numeric));
    for &(other, score) in &ranked {
        let is_alike = draft.symbols == Symbols::Ipa && other.having(has_ipa) > 0.15;
        let is_copy = || (0..best.numbers.len()).all(|row| best.text(row) == other.text(row).replace(' ', ""));
        if draft.means(other.column, &[HeaderMeaning::Tokens]) && draft.position(Role::Tokens).is_none() {
            draft.set_role(other.column, Role::Tokens);
        } else if other.column == best.column || is_alike && stem(other) == stem(best) && !stem(best).is_empty() {
            draft.set_role(other.column, Role::Form);
        } else if is_alike
            && other.filled() < 0.6 * best.filled()
            && draft.layout.headers[other.column].meaning.is_none()
        {
            // A second column that only some rows fill has their second variants.
            draft.set_role(other.column, Role::Form);
        } else if is_alike && draft.layout.headers[best.column].meaning.is_none() && score > most - 0.5 && !is_copy() {
            draft.question = Some(
                Question::WhichColumn { role: Role::Form, columns: [best, other].map(|own| draft.option(own.column)) }
                    .into(),
            );
        }
    }
    best
}

impl Numbered<'_> {
    fn text(&self, row: usize) -> &str {
        self.texts[self.numbers[row] as usize]
    }
}

/// Whether a column such as the province is the same throughout each site, but for a few names that are two sites.
fn tells_namesakes_apart(draft: &Draft, site: &Numbered<'_>, column: &Numbered<'_>) -> bool {
    let is_region = draft.means(column.column, &[HeaderMeaning::Group]);
    let is_like_region = draft.layout.headers[column.column].meaning.is_none()
        && column.having(is_capitalised) > 0.8
        && column.texts.len() < site.texts.len();
    let extra = site.pairs(column) - site.texts.len();
    // What divides most sites is about their speakers, such as their age group.
    if site.texts.len() > 3 && extra * 3 > site.texts.len() * 2 {
        return false;
    }
    if !is_region && (!is_like_region || extra * 4 > site.texts.len()) || extra > site.texts.len() {
        return false;
    }
    // The sample may have missed the namesake, and a slip in one row makes none.
    let [sites, regions] = [site, column].map(|own| draft.layout.column(&draft.layout.headers[own.column]));
    let mut rows_by_site: HashMap<&str, HashMap<&str, usize>> = HashMap::new();
    for (site, region) in sites.zip(regions).filter(|pair| !pair.1.is_empty()) {
        *rows_by_site.entry(site).or_default().entry(region).or_default() += 1;
    }
    let is_split = |rows: &HashMap<&str, usize>| {
        let most = rows.values().max().copied().unwrap_or(0);
        rows.len() > 1 && rows.values().all(|count| count * 3 >= most)
    };
    let is_whole = |rows: &HashMap<&str, usize>| rows.len() == 1;
    rows_by_site.values().any(is_split) && rows_by_site.values().all(|rows| is_split(rows) || is_whole(rows))
}

/// Where codes lie within names, one or a few in each, the codes may be speakers and the names the sites.
fn note_coarser_sites(draft: &mut Draft, site: &Numbered<'_>, columns: &[Numbered<'_>]) {
    let is_coarser = |other: &&Numbered<'_>| {
        let is_few_each = other.column != site.column
            && other.texts.len() <= site.texts.len()
            && site.texts.len() <= other.texts.len() * 4;
        let is_free = draft.layout.headers[other.column].meaning.is_none_or(|own| own.0 == HeaderMeaning::Variety);
        is_few_each
            && is_free
            && other.having(is_capitalised) > 0.8
            && other.having(has_digit) < 0.5
            && site.determines(other)
    };
    draft.rival_names = columns.iter().filter(is_coarser).map(|other| other.column).collect();
}

fn kind(draft: &Draft, forms: &Numbered<'_>, keys: [&Numbered<'_>; 2], is_named: bool) -> Option<CellKind> {
    let by_key = keys.map(|key| {
        let mut cells = vec![Vec::new(); key.texts.len()];
        (0..key.numbers.len()).for_each(|row| cells[key.numbers[row] as usize].push(forms.text(row)));
        cells
    });
    let lines = [0, 1].map(|axis| {
        let cells = &by_key[axis];
        let length = cells.iter().map(Vec::len).max().unwrap_or(0);
        let cell = move |line: usize, position: usize| cells[line].get(position).copied().unwrap_or("");
        Lines { names: keys[axis].texts.clone(), length, cell: Box::new(cell) }
    });
    let views = [&lines[0], &lines[1]];
    kind_of(&views[..if draft.needs_orientation { 2 } else { 1 }], draft.symbols, is_named)
}
