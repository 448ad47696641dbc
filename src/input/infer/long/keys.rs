//! Which two columns of a long table are its keys: the site and the item.

use crate::input::{
    cells::{has_digit, has_ipa, is_capitalised, is_numeric},
    headers::HeaderMeaning,
    infer::{draft::Draft, numbered::Numbered},
    names::NameIndex,
    roles::Role,
};

/// Two columns that tell fewer rows apart than this do not cross.
const LEAST_CROSSING: f64 = 0.25;

/// The two columns that are best taken for the site and the item, as indices into `columns`.
pub(super) fn best_keys(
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
    let cells = a.texts.len() as f64 * b.texts.len() as f64;
    let room = cells / rows as f64;
    // Measurements are often repeated many times in each cell.
    let is_full_grid = a.texts.len().min(b.texts.len()) >= 8 && pairs as f64 * 10.0 >= cells * 8.0;
    let crossing = if room < 1.0 { unique.min(room) } else { unique / room.sqrt().sqrt() };
    if is_full_grid { crossing.max(0.7 + unique / 10.0) } else { crossing }
}
