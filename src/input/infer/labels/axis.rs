//! Along which axis a table of categories has its sites, where its names do not say.

use hashbrown::{HashMap, HashSet};

use super::lines::series;
use crate::input::{
    choices::Axis,
    description::AxisEvidence,
    infer::sides::{Side, leading_axis},
};

/// Shorter lines say nothing by the labels that they lack.
const LEAST_FOR_RANGES: usize = 12;

/// `None` for a toss-up. With `is_last_resort`, also from what is only usual: sites in rows, and numbered items.
pub(crate) fn site_axis(
    rows: &Side<'_>,
    columns: &Side<'_>,
    is_wide: bool,
    is_last_resort: bool,
) -> Option<(Axis, AxisEvidence)> {
    let has_enough = rows.names.len().min(columns.names.len()) >= 3;
    if let Some(axis) =
        leading_axis(own_answers(&columns.samples) - own_answers(&rows.samples), 0.4).filter(|_| has_enough)
    {
        return Some((axis, AxisEvidence::OwnAnswers));
    }
    if !is_last_resort {
        return None;
    }
    let lead = agreement(&columns.samples) - agreement(&rows.samples);
    let usual = match (series(&rows.names).is_some(), series(&columns.names).is_some()) {
        (false, true) => Some(Axis::Rows),
        (true, false) if !is_wide => Some(Axis::Columns),
        (true, false) => (lead > 0.1).then_some(Axis::Rows),
        _ if is_wide => (lead > -0.05).then_some(Axis::Rows),
        _ => leading_axis(lead, 0.1),
    };
    // An item has its own range of codes, while a site has some of every code.
    let length = [rows, columns].map(|side| typical_length(&side.samples)).into_iter().min()?;
    let by_ranges =
        leading_axis(lacking_labels(&columns.samples, length) - lacking_labels(&rows.samples, length), 0.25);
    usual.filter(|&axis| by_ranges.is_none_or(|other| other == axis)).map(|axis| (axis, AxisEvidence::Usual))
}

fn typical_length(lines: &[Vec<&str>]) -> usize {
    lines.iter().map(Vec::len).sum::<usize>() / lines.len().max(1)
}

/// The share of the lines whose first `length` cells lack a label that is too common to be missed by chance.
fn lacking_labels(lines: &[Vec<&str>], length: usize) -> f64 {
    let starts: Vec<&[&str]> = lines.iter().filter_map(|line| line.get(..length)).collect();
    let mut uses = HashMap::<&str, usize>::new();
    starts.iter().copied().flatten().for_each(|label| *uses.entry(label).or_default() += 1);
    uses.retain(|_, uses| *uses * 2 >= starts.len() * 5);
    let lacking = starts.iter().filter(|line| uses.keys().any(|label| !line.contains(label))).count();
    if length < LEAST_FOR_RANGES { 0.0 } else { lacking as f64 / starts.len().max(1) as f64 }
}

/// The share of the cells whose label no other line has.
fn own_answers(lines: &[Vec<&str>]) -> f64 {
    let mut users = HashMap::<&str, usize>::new();
    for line in lines {
        line.iter().collect::<HashSet<_>>().into_iter().for_each(|label| *users.entry(label).or_default() += 1);
    }
    let cells = || lines.iter().flatten();
    cells().filter(|label| users[**label] == 1).count() as f64 / cells().count().max(1) as f64
}

/// The share of the pairs of cells within a line that are equal.
fn agreement(lines: &[Vec<&str>]) -> f64 {
    let pairs =
        || lines.iter().flat_map(|line| (0..line.len()).flat_map(move |a| (0..a).map(move |b| line[a] == line[b])));
    pairs().filter(|&is_equal| is_equal).count() as f64 / pairs().count().max(1) as f64
}
