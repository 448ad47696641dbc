//! Whether a table in which two columns cross is a wide one after all, with a row for each speaker of a site.

use hashbrown::HashMap;

use crate::input::{
    cells::{has_ipa, is_filled, is_numeric, resemblance},
    infer::numbered::Numbered,
    layout::spread,
    skeleton::Skeleton,
};

/// A table with more columns of words than this is a wide one.
const MOST_FORM_COLUMNS: usize = 5;
/// A column with so few values may name layers of speakers rather than items.
const MOST_LAYERS: usize = 4;

/// `responses` are the columns that neither of the two `keys` determines.
pub(super) fn has_speaker_rows(responses: &[&Numbered<'_>], keys: [&Numbered<'_>; 2]) -> bool {
    // Two or three generations cross with the sites as items would, but then the answers fill many columns.
    let has_layers = keys.iter().any(|key| key.texts.len() <= MOST_LAYERS) && responses.len() > MOST_FORM_COLUMNS;
    has_layers || !has_labels(responses, keys) && has_one_item_a_column(responses, keys)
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
        let filled_texts = |pair: [usize; 2]| {
            let texts = pair.map(|row| column.text(row));
            texts.into_iter().filter(|text| is_filled(text)).collect()
        };
        let resemblance_of = |pairs: Vec<[usize; 2]>| resemblance(pairs.into_iter().map(filled_texts));
        let within = keys.map(|key| {
            let mut previous = HashMap::new();
            let pairs = (0..rows).filter_map(|row| Some([previous.insert(key.numbers[row], row)?, row]));
            resemblance_of(pairs.take(300).collect())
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
