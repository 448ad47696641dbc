//! The other columns of a long table that have a part in naming its sites.

use hashbrown::{HashMap, HashSet};

use crate::input::{
    cells::{has_digit, is_capitalised},
    continued::regions,
    headers::HeaderMeaning,
    infer::{draft::Draft, numbered::Numbered},
};

/// Whether a column such as the province is the same throughout each site, but for a few names that are two sites.
pub(super) fn tells_namesakes_apart(draft: &Draft, site: &Numbered<'_>, column: &Numbered<'_>) -> bool {
    let is_region = draft.means(column.column, &[HeaderMeaning::Group]);
    let is_like_region = draft.layout.headers[column.column].meaning.is_none()
        && column.having(is_capitalised) > 0.8
        && column.texts.len() < site.texts.len();
    if !is_region && !is_like_region {
        return false;
    }
    // What divides most sites is about their speakers, such as their age group.
    let divides_few = |names: usize, pairs: usize| {
        let extra = pairs.saturating_sub(names);
        let is_most = extra > names || names > 3 && extra * 3 > names * 2;
        !is_most && (is_region || extra * 4 <= names)
    };
    // A province may be written only once for each site.
    let filled_rows = (0..site.numbers.len()).filter(|&row| !column.text(row).is_empty());
    let sampled_pairs: HashSet<_> = filled_rows.map(|row| [site.numbers[row], column.numbers[row]]).collect();
    if !divides_few(site.texts.len(), sampled_pairs.len()) {
        return false;
    }
    // The sample may have missed the namesake, and a slip in one row makes none.
    let layout = &draft.layout;
    let headers = [site, column].map(|own| &layout.headers[own.column]);
    let regions = regions(layout.grid(), layout.body.clone(), headers.map(|header| header.column));
    let mut rows_by_site: HashMap<&str, HashMap<&str, usize>> = HashMap::new();
    for (site, region) in layout.column(headers[0]).zip(regions).filter(|pair| !pair.1.is_empty()) {
        *rows_by_site.entry(site).or_default().entry(region).or_default() += 1;
    }
    let is_split = |rows: &HashMap<&str, usize>| {
        let most = rows.values().max().copied().unwrap_or(0);
        rows.len() > 1 && rows.values().all(|count| count * 3 >= most)
    };
    let is_whole = |rows: &HashMap<&str, usize>| rows.len() == 1;
    divides_few(site.texts.len().max(rows_by_site.len()), rows_by_site.values().map(HashMap::len).sum())
        && rows_by_site.values().any(is_split)
        && rows_by_site.values().all(|rows| is_split(rows) || is_whole(rows))
}

/// Where codes lie within names, one or a few in each, the codes may be speakers and the names the sites.
pub(super) fn note_coarser_sites(draft: &mut Draft, site: &Numbered<'_>, columns: &[Numbered<'_>]) {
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
