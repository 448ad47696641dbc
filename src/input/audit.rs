//! Doubts about an atlas as a whole: copies, gaps, and names that may be one.

use hashbrown::HashMap;

use super::{
    atlas::Atlas,
    dataset::Dataset,
    finding::{Finding, FindingKind, Location, kinds},
    inclusion::{Coverage, Inclusion, Inclusions, taking_part},
    merge::Origins,
    names::{fold_item_loosely, fold_name},
    resemblance::RESPELT_NAME,
    roles::CellKind,
    shifts::shifted_sites,
};
use crate::collections::quantiles::median;

/// With fewer items than this, sites are often identical by chance.
const ITEMS_TO_TELL: usize = 5;

/// The reader's own findings and these, about the sites and items that take part.
pub fn audit(dataset: &Dataset, inclusions: &Inclusions, Coverage { of_sites, of_items }: &Coverage) -> Vec<Finding> {
    let report = &dataset.report;
    let read = report.sheets.iter().flat_map(|report| &report.findings).chain(&report.findings);
    let mut findings: Vec<Finding> = read.cloned().collect();
    // Several files often spell a name in the same way.
    let mut respelt = hashbrown::HashSet::new();
    findings.retain(|finding| finding.kind.name != RESPELT_NAME.name || respelt.insert(finding.text.clone()));
    let sites: Vec<&str> = dataset.sites().iter().map(String::as_str).collect();
    findings.extend(similar_names(&sites, fold_name, Location::Site));
    if let Some(atlas) = dataset.atlas() {
        let items: Vec<&str> = atlas.items.iter().map(|item| item.name.as_str()).collect();
        findings.extend(similar_names(&items, fold_item_loosely, Location::Item));
        // Numbers do not show by their spelling which item they belong to.
        if report.origins.are_wide_tables() && !dataset.kind().is_some_and(CellKind::has_numbers) {
            findings.extend(shifted_sites(atlas));
        }
        let site_cells = |site: usize| atlas.items.iter().map(|item| item.first[site] != 0).collect();
        findings.extend(misspelled(&sites, of_sites, site_cells, Location::Site));
        let item_cells = |item: usize| atlas.items[item].first.iter().map(|&entry| entry != 0).collect();
        findings.extend(misspelled(&items, of_items, item_cells, Location::Item));
        findings.extend(overlaps(atlas));
        findings.extend(unshared_sites(atlas, &report.origins));
        findings.extend(identical_sites(atlas, inclusions, of_sites));
        let across = taking_part(&inclusions.items);
        findings.extend(thin(&kinds::THIN_SITE, &sites, &inclusions.sites, (of_sites, across), Location::Site));
        let across = taking_part(&inclusions.sites);
        findings.extend(thin(&kinds::THIN_ITEM, &items, &inclusions.items, (of_items, across), Location::Item));
    }
    let stands = |location: &Location| match *location {
        Location::Site(site) | Location::Cell { site, .. } => inclusions.sites[site].takes_part(),
        Location::Item(item) => inclusions.items[item].takes_part(),
        _ => true,
    };
    findings.retain(|finding| finding.locations.iter().all(stands));
    findings
}

/// The indices that share a key with another, in groups, in their own order.
fn sharing(keys: impl Iterator<Item = (usize, u64)>) -> Vec<Vec<usize>> {
    let mut numbers = HashMap::new();
    let mut groups = Vec::<Vec<usize>>::new();
    for (index, key) in keys {
        let number = *numbers.entry(key).or_insert(groups.len());
        groups.resize_with(numbers.len(), Vec::new);
        groups[number].push(index);
    }
    groups.retain(|group| group.len() > 1);
    groups
}

fn together(kind: &'static FindingKind, names: &[&str], group: &[usize], location: fn(usize) -> Location) -> Finding {
    let text = group.iter().take(10).map(|&index| names[index]).collect::<Vec<_>>().join(" = ");
    Finding::new(kind, text, group.iter().copied().map(location).collect())
}

fn similar_names(names: &[&str], fold: fn(&str) -> String, location: fn(usize) -> Location) -> Vec<Finding> {
    let keys = names.iter().map(|name| xxhash_rust::xxh3::xxh3_64(fold(name).as_bytes()));
    let finding = |group: &Vec<usize>| {
        let mut finding = together(&kinds::SIMILAR_NAMES, names, group, location);
        // The remedy keeps the last name.
        finding.locations.sort_by_key(|location| match *location {
            Location::Site(site) => Some(care_in_spelling(names[site])),
            _ => None,
        });
        finding
    };
    sharing(keys.enumerate()).iter().map(finding).collect()
}

/// Greater for `Den Bosch` than for `den bosch`, `DEN BOSCH` or `DenBosch`, and for `Liège` than for `Liege`.
fn care_in_spelling(name: &str) -> (bool, usize, usize) {
    let capitalised = name.split([' ', '-']).filter(|word| word.starts_with(char::is_uppercase)).count();
    (name.contains(char::is_lowercase), capitalised, name.len())
}

/// Names that differ by a letter or two from one that fills the cells which they lack. The rarer one comes first.
fn misspelled(
    names: &[&str],
    counts: &[usize],
    filled: impl Fn(usize) -> Vec<bool>,
    location: fn(usize) -> Location,
) -> Vec<Finding> {
    let most = counts.iter().copied().max().unwrap_or(0);
    let rare: Vec<usize> =
        (0..names.len()).filter(|&index| counts[index] > 0 && counts[index] * 2 <= most).take(500).collect();
    let digits = |name: &str| name.matches(|letter: char| letter.is_ascii_digit()).collect::<String>();
    let is_typo = |wrong: usize, right: usize| {
        let length = names[right].len();
        let allowed = usize::from(length >= 3) + usize::from(length >= 9);
        let is_near = || strsim::osa_distance(names[wrong], names[right]) <= allowed;
        let is_complement = || {
            let shared = filled(wrong).into_iter().zip(filled(right)).filter(|&(a, b)| a && b).count();
            shared * 5 <= counts[wrong] && (counts[wrong] + counts[right]) * 4 >= most * 3
        };
        (counts[wrong], right) < (counts[right], wrong)
            && counts[wrong] + counts[right] <= most + counts[wrong] / 5
            && names[wrong].len().abs_diff(length) <= 2
            && is_near()
            && digits(names[wrong]) == digits(names[right])
            && fold_name(names[wrong]) != fold_name(names[right])
            && is_complement()
    };
    let pairs =
        rare.into_iter().filter_map(|wrong| Some([wrong, (0..names.len()).find(|&right| is_typo(wrong, right))?]));
    pairs.map(|pair| together(&kinds::SIMILAR_NAMES, names, &pair, location)).collect()
}

fn identical_sites(atlas: &Atlas, inclusions: &Inclusions, responses: &[usize]) -> Vec<Finding> {
    let mix = |hash: &mut u64, entry: u32| {
        *hash = (hash.rotate_left(23) ^ u64::from(entry)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    };
    let items = || atlas.items.iter().zip(&inclusions.items).filter(|item| item.1.takes_part()).map(|item| item.0);
    let mut hashes = vec![1; atlas.sites.len()];
    for item in items() {
        hashes.iter_mut().zip(&item.first).for_each(|(hash, &entry)| mix(hash, entry));
        item.more.iter().for_each(|&(site, entry)| mix(&mut hashes[site as usize], entry));
    }
    let is_candidate =
        |&(site, _): &(usize, u64)| inclusions.sites[site].takes_part() && responses[site] >= ITEMS_TO_TELL;
    let names: Vec<&str> = atlas.sites.iter().map(String::as_str).collect();
    let groups = sharing(hashes.into_iter().enumerate().filter(is_candidate));
    groups.iter().map(|group| together(&kinds::IDENTICAL_SITES, &names, group, Location::Site)).collect()
}

/// One finding for each pair of files that fill the same cells.
fn overlaps(atlas: &Atlas) -> Vec<Finding> {
    let mut cells = std::collections::BTreeMap::<[u16; 2], Vec<Location>>::new();
    for (index, item) in atlas.items.iter().enumerate() {
        for &(site, entry) in &item.more {
            let sources = [item.first[site as usize], entry].map(|entry| item.entry(entry).source);
            let location = Location::Cell { site: site as usize, item: index };
            if sources[0] != sources[1] {
                let locations = cells.entry(sources).or_default();
                locations.extend((locations.last() != Some(&location)).then_some(location));
            }
        }
    }
    let text = |sources: [u16; 2]| sources.map(|source| atlas.sources[source as usize].name.as_str()).join(" + ");
    cells.into_iter().map(|(sources, locations)| Finding::new(&kinds::OVERLAP, text(sources), locations)).collect()
}

/// Where the files are about the same sites, one that stands in a single file may be misspelled.
fn unshared_sites(atlas: &Atlas, origins: &Origins) -> Vec<Finding> {
    let is_unshared = |&site: &usize| origins.sources_of(site).min() == origins.sources_of(site).max();
    let unshared: Vec<usize> = (0..atlas.sites.len()).filter(is_unshared).collect();
    let is_exception = unshared.len() * 2 <= atlas.sites.len();
    let finding = |site: usize| Finding::new(&kinds::UNSHARED_SITE, &atlas.sites[site], vec![Location::Site(site)]);
    unshared.into_iter().filter(|_| is_exception).map(finding).collect()
}

/// Those with less than half the median count.
fn thin(
    kind: &'static FindingKind,
    names: &[&str],
    inclusions: &[Inclusion],
    (counts, across): (&[usize], usize),
    location: fn(usize) -> Location,
) -> Vec<Finding> {
    let taking = || (0..names.len()).filter(|&index| inclusions[index].takes_part());
    let median = median(taking().map(|index| counts[index] as f64)) as usize;
    let finding = |index: usize| Finding {
        detail: format!("{}/{across}", counts[index]),
        ..Finding::new(kind, names[index], vec![location(index)])
    };
    taking().filter(|&index| counts[index] * 2 < median.max(1)).map(finding).collect()
}
