//! The report's table of the settings that were in force.

use super::{command::CHANGES_NUMBERS, text};
use crate::{Analysis, Result, table::Table};

/// The settings that have a value by default, but only apply to words in segments.
const OF_SEGMENTS: [&str; 9] =
    ["stress", "features", "sounds", "length-marks", "diacritics", "code-points", "as-typed", "semivowels", "learning"];

/// Each setting that has a value and applies to the data. The method is the one that measured it.
pub(super) async fn table(analysis: &Analysis) -> Result<Table> {
    let capabilities = analysis.capabilities().await?;
    let mut document = crate::Document::clone(&analysis.document);
    document.measure = capabilities.measure(&document.measure);
    let mut rows = Vec::new();
    for (group, settings) in document.groups() {
        if !CHANGES_NUMBERS.contains(&group) || group == "measure" && !capabilities.methods {
            continue;
        }
        for setting in settings {
            let applies = capabilities.segments || !OF_SEGMENTS.contains(&setting.name.as_str());
            let value = setting.values.join(", ");
            if applies && !value.is_empty() {
                rows.push(vec![setting.name.into(), value.into()]);
            }
        }
    }
    Ok(Table::new(analysis, &[("setting", text::setting), ("value", text::value)], rows))
}
