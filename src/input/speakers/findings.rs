//! What the user should know about respondents who were pooled or passed over.

use hashbrown::HashSet;

use super::{table::Speakers, values::Values};
use crate::input::{
    finding::{Finding, FindingKind, Location},
    names::excerpt,
};

/// The speakers that one finding points to.
const MOST_LOCATED: usize = 50;

/// The number of speakers who count at each site.
pub(super) fn speaker_counts(speakers: &Speakers, sites: &Values, is_counted: &[bool]) -> Vec<usize> {
    let mut seen = HashSet::new();
    let mut of_sites = vec![0; sites.texts.len()];
    for (record, key) in speakers.speaker_keys().into_iter().enumerate().filter(|own| is_counted[own.0]) {
        if let Some(site) = sites.of_record[record].filter(|&site| seen.insert((site, key))) {
            of_sites[site] += 1;
        }
    }
    of_sites
}

/// One finding about all speakers with such a record, with the first few names and their share of all.
pub(super) fn about_records(
    kind: &'static FindingKind,
    speakers: &Speakers,
    is_meant: impl Fn(usize) -> bool,
) -> Option<Finding> {
    let keys = speakers.speaker_keys();
    let records = speakers.sheets.iter().flat_map(|sheet| sheet.records.iter().map(move |record| (sheet, record)));
    let mut seen = HashSet::new();
    let meant = records.enumerate().filter(|&(record, _)| is_meant(record) && seen.insert(keys[record]));
    let meant: Vec<_> = meant.collect();
    meant.first()?;
    let names: Vec<&str> = meant.iter().take(3).map(|&(record, _)| keys[record].0).collect();
    let text = excerpt(&names.join(", ")) + if meant.len() > names.len() { ", …" } else { "" };
    let rows = meant
        .iter()
        .take(MOST_LOCATED)
        .map(|(_, (own, record))| own.layout.sheet.position(Some(record.row as usize), None));
    let detail = format!("{}/{}", meant.len(), keys.iter().collect::<HashSet<_>>().len());
    Some(Finding { detail, ..Finding::new(kind, text, rows.map(Location::File).collect()) })
}
