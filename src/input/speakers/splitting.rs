//! Finds the columns in which the speakers of one site differ, and so could split the sites into layers.
//!
//! It looks at the cells of a few items. A column *divides* a cell if the cell's responses have several of its values.

use hashbrown::HashSet;

use super::{table::Speakers, values::Values};
use crate::input::{layout::spread, names::fold_name, part::Part};

/// The items that are looked at, unless fewer have this many responses.
const SAMPLE_ITEMS: usize = 12;
const SAMPLE_RESPONSES: usize = 20_000;
/// A column with more values than this names no layers. Numbers, such as ages, may have more.
const MOST_LAYERS: usize = 24;
const MOST_NUMBERS: usize = 150;

/// A column that divides some cells.
pub(super) struct Dividing {
    pub name: String,
    /// Whether it divides many, by values that recur from site to site as the names of speakers do not.
    pub can_split: bool,
    /// Whether it still divides a cell among the records that count.
    pub is_pooled: bool,
}

/// None unless a quarter of the cells have several responses. `sites` has the site of each record.
pub(super) fn dividing_columns(
    speakers: &Speakers,
    parts: &[Part],
    sites: &Values,
    is_counted: &[bool],
) -> Vec<Dividing> {
    let responses = sample(speakers, parts, sites);
    let cells: Vec<&[([usize; 2], usize)]> = responses.chunk_by(|a, b| a.0 == b.0).collect();
    if cells.iter().filter(|cell| cell.len() > 1).count() * 4 < cells.len() {
        return Vec::new();
    }
    let items = cells.chunk_by(|a, b| a[0].0[0] == b[0].0[0]).count();
    let judged = |name: String| {
        let values = speakers.values(&name);
        let divided = |is_wanted: &dyn Fn(usize) -> bool| {
            let is_divided = |cell: &&&[([usize; 2], usize)]| {
                let mut own = cell.iter().filter(|own| is_wanted(own.1)).filter_map(|own| values.of_record[own.1]);
                own.next().is_some_and(|first| own.any(|value| value != first))
            };
            cells.iter().filter(is_divided).count()
        };
        let divided_cells = divided(&|_| true);
        let pairs = responses.iter().filter_map(|&([_, site], record)| Some([site, values.of_record[record]?]));
        let pairs = pairs.collect::<HashSet<_>>().len();
        // A speaker's age recurs from item to item, and the duration of a vowel does not.
        let is_of_speakers = values.texts.len() <= MOST_LAYERS || items < 4 || 3 * pairs <= responses.len();
        let recurs = 2 * values.texts.len() <= pairs && is_of_speakers;
        let most = if values.are_numbers() { MOST_NUMBERS } else { MOST_LAYERS };
        let can_split = divided_cells * 4 >= cells.len() && recurs && values.texts.len() <= most && !is_counter(&name);
        (divided_cells > 0).then(|| Dividing { name, can_split, is_pooled: divided(&|record| is_counted[record]) > 0 })
    };
    speakers.columns().into_iter().filter_map(judged).collect()
}

/// Nothing in its cells tells a column that numbers one speaker's repetitions from one that numbers generations.
fn is_counter(header: &str) -> bool {
    ["token", "repetition", "rep", "trial", "take", "variant", "herhaling"].contains(&fold_name(header).as_str())
}

/// The item and site of some responses, each with its record, sorted.
fn sample(speakers: &Speakers, parts: &[Part], sites: &Values) -> Vec<([usize; 2], usize)> {
    let items = Values::new(parts.iter().flat_map(|part| &part.items).map(|label| label.name.as_str()));
    let mut responses = Vec::new();
    for item in spread(items.texts.len(), SAMPLE_ITEMS) {
        let mut first_record = 0;
        let mut of_label = items.of_record.iter();
        for (part, sheet) in parts.iter().zip(&speakers.sheets) {
            for (local, _) in of_label.by_ref().take(part.items.len()).enumerate().filter(|own| *own.1 == Some(item)) {
                part.for_each_response(local, |response| {
                    let record = first_record + sheet.record_of(response);
                    let is_filled = !part.sheet.grid.cell(response.row as usize, response.column as usize).is_empty();
                    responses.extend(sites.of_record[record].filter(|_| is_filled).map(|site| ([item, site], record)));
                });
            }
            first_record += sheet.records.len();
        }
        if responses.len() > SAMPLE_RESPONSES {
            break;
        }
    }
    responses.sort_unstable();
    responses.dedup();
    responses
}
