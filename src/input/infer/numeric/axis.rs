//! Along which axis a table of numbers has its sites, where its names do not say.
//!
//! Items differ more in their level than sites do: a vowel decides its formant, and a word its frequency.

use crate::input::{
    choices::Axis,
    infer::sides::{Side, leading_axis},
    quantities::formant,
    values::value,
};

/// A lead in the share of the variance that settles the matter.
const PLAIN: f64 = 0.25;

/// `None` for a toss-up. Most wide tables have their sites in rows, so only evidence against that raises a doubt.
pub(crate) fn site_axis(rows: &Side<'_>, columns: &Side<'_>, is_wide: bool) -> Option<Axis> {
    let are_formants = |names: &[&str]| 2 * names.iter().filter(|name| formant(name).is_some()).count() > names.len();
    let lead = explained(&columns.samples) - explained(&rows.samples);
    match (are_formants(&rows.names), are_formants(&columns.names)) {
        (true, false) => Some(Axis::Columns),
        (false, true) => Some(Axis::Rows),
        _ if is_wide => (lead > -PLAIN).then_some(Axis::Rows),
        _ => leading_axis(lead, PLAIN),
    }
}

/// The share of the variance that lies between the lines, beyond what chance gives.
fn explained(lines: &[Vec<&str>]) -> f64 {
    let lines: Vec<Vec<f64>> =
        lines.iter().map(|cells| cells.iter().filter_map(|text| value(text)).collect()).collect();
    let squares = |values: &[f64]| {
        let mean = values.iter().sum::<f64>() / values.len().max(1) as f64;
        values.iter().map(|value| (value - mean).powi(2)).sum::<f64>()
    };
    let all = lines.concat();
    let freedom_within: usize = lines.iter().map(|line| line.len().saturating_sub(1)).sum();
    let within = lines.iter().map(|line| squares(line)).sum::<f64>() / freedom_within as f64;
    let share = 1.0 - within / (squares(&all) / (all.len() as f64 - 1.0));
    if share.is_finite() { share.max(0.0) } else { 0.0 }
}
