//! Which records count: those that meet the conditions, and of those the ones in the layer that is shown.

use super::{
    choices::Condition,
    error::SpeakerError,
    summary::{Layer, Layers},
    table::{FILE, Speakers},
    values::Values,
};
use crate::{
    Result,
    input::{choices::Reading, names::fold_name, numbers::number},
};

/// Numbers with more values than this, such as ages, are split at their median unless the user names the layers.
const MOST_NUMBERED_LAYERS: usize = 12;

fn matching(column: &str, values: &Values, wanted: &str) -> Result<Vec<bool>> {
    let error =
        || SpeakerError::NoSuchValue { column: column.into(), value: wanted.into(), values: values.texts.clone() };
    values.matching(wanted).ok_or_else(|| error().into())
}

/// Clears the records that fail a condition. Of several conditions on one column, any will do.
pub(super) fn filter(speakers: &Speakers, conditions: &[Condition], is_counted: &mut [bool]) -> Result<()> {
    let mut conditions: Vec<&Condition> = conditions.iter().collect();
    conditions.sort_by_cached_key(|condition| fold_name(&condition.column));
    for alternatives in conditions.chunk_by(|a, b| fold_name(&a.column) == fold_name(&b.column)) {
        let (column, values) = speakers.column(&alternatives[0].column)?;
        let mut allowed = vec![false; values.texts.len()];
        for condition in alternatives {
            let matches = matching(&column, &values, &condition.value)?;
            allowed.iter_mut().zip(matches).for_each(|(is_allowed, is_match)| *is_allowed |= is_match);
        }
        is_counted
            .iter_mut()
            .enumerate()
            .for_each(|(record, is_counted)| *is_counted &= values.is_among(record, &allowed));
    }
    Ok(())
}

/// Finds the layers among the records that count, and clears those outside the one that is shown. The values of
/// reference varieties make no layer.
pub(super) fn split(
    speakers: &Speakers,
    column: &str,
    reading: &Reading,
    is_reference: &[bool],
    is_counted: &mut [bool],
) -> Result<Layers> {
    let (column, values) = speakers.column(column)?;
    let records = (0..is_counted.len()).filter(|&record| is_counted[record] && !is_reference[record]);
    let present: Vec<usize> = records.filter_map(|record| values.of_record[record]).collect();
    let mut all = offered(&column, &values, present);
    if all.len() < 2 {
        return Err(SpeakerError::OneLayer(column).into());
    }
    let has_two = all.len() == 2;
    let mut named =
        |wanted: &Option<String>| wanted.as_deref().map(|own| layer(&column, &values, own, &mut all)).transpose();
    let first = named(&reading.first)?;
    let second = named(&reading.second)?;
    let shown = named(&reading.layer)?;
    let other_than = |layer: Option<&Layer>| all[usize::from(Some(&all[0]) == layer)].clone();
    let first = first.unwrap_or_else(|| other_than(second.as_ref()));
    let second = second.or_else(|| (has_two && all[..2].contains(&first)).then(|| other_than(Some(&first))));
    let members = |layer: &Layer| matching(&column, &values, &layer.value);
    if let Some(second) = &second
        && members(&first)?.into_iter().zip(members(second)?).any(|(in_first, in_second)| in_first && in_second)
    {
        return Err(SpeakerError::SameLayers([first.value, second.value.clone()]).into());
    }
    let shown = shown.unwrap_or_else(|| first.clone());
    let shown_values = members(&shown)?;
    is_counted
        .iter_mut()
        .enumerate()
        .for_each(|(record, is_counted)| *is_counted &= values.is_among(record, &shown_values));
    Ok(Layers { column, all, first, second, shown })
}

/// The layer that a setting names. A range is added to those that can be chosen.
fn layer(column: &str, values: &Values, wanted: &str, all: &mut Vec<Layer>) -> Result<Layer> {
    let value = values.find(wanted).map_or(wanted, |value| values.texts[value].as_str());
    let known = all.iter().find(|layer| layer.value == value).or_else(|| all.iter().find(|layer| layer.label == value));
    if let Some(known) = known {
        return Ok(known.clone());
    }
    matching(column, values, value)?;
    Ok(all.push_mut(plain_layer(value.into())).clone())
}

fn plain_layer(value: String) -> Layer {
    let label = match value.split_once("..") {
        Some(("", high)) => format!("≤ {high}"),
        Some((low, "")) => format!("≥ {low}"),
        _ => value.replace("..", "–"),
    };
    Layer { value, label }
}

/// Files come in the order in which they were given, and other values in their own. `present` has each record's value.
fn offered(column: &str, values: &Values, mut present: Vec<usize>) -> Vec<Layer> {
    if column == FILE {
        let mut seen = hashbrown::HashSet::new();
        present.retain(|&value| seen.insert(value));
        return file_layers(&present.iter().map(|&value| values.texts[value].as_str()).collect::<Vec<_>>());
    }
    present.sort_unstable();
    let mut different = present.clone();
    different.dedup();
    if different.len() <= MOST_NUMBERED_LAYERS || !values.are_numbers() {
        return different.into_iter().map(|value| plain_layer(values.texts[value].clone())).collect();
    }
    let is_number = |value: &usize| number(&values.texts[*value]).is_some();
    present.retain(is_number);
    different.retain(is_number);
    let median = present.get(present.len().saturating_sub(1) / 2);
    let below = different.partition_point(|value| Some(value) <= median).min(different.len().saturating_sub(1)).max(1);
    let Some(&[low, high]) = different.get(below - 1..=below) else { return Vec::new() };
    vec![plain_layer(format!("..{}", values.texts[low])), plain_layer(format!("{}..", values.texts[high]))]
}

/// Their labels leave out the words with which all names start and end: `atlas_old_v2` is `old` beside `atlas_new_v2`.
fn file_layers(names: &[&str]) -> Vec<Layer> {
    let words: Vec<Vec<&str>> = names.iter().map(|name| name.split(['_', '-', ' ', '.', '/']).collect()).collect();
    let spare = words.iter().map(Vec::len).min().unwrap_or(1) - 1;
    let start = (0..spare).take_while(|&at| words.iter().all(|own| own[at] == words[0][at])).count();
    let from_end = |own: &[&str], at: usize| own[own.len() - 1 - at].to_owned();
    let end = (0..spare - start).take_while(|&at| words.iter().all(|own| from_end(own, at) == from_end(&words[0], at)));
    let end = end.count();
    let layer = |(name, own): (&&str, &Vec<&str>)| {
        let label = own[start..own.len() - end].join(" ");
        Layer {
            value: (*name).into(),
            label: if start + end == 0 || label.is_empty() { (*name).into() } else { label },
        }
    };
    names.iter().zip(&words).map(layer).collect()
}
