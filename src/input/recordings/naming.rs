//! Each file's site and item, from all names together.
//!
//! The names of sites and of items may both hold underscores, so one name does not show where they meet. Each rule for
//! cutting the names is therefore tried on them all, and the plainest that fills a table of sites by items is taken.

use hashbrown::{HashMap, HashSet};

use super::{
    affixes::without_affixes,
    name_parts::{Cell, MARKS},
};

/// A number after a name counts takes only up to this. Higher ones number items.
const MOST_TAKES: u32 = 5;
/// A plainer rule is preferred if its table is at least this full, as a share of the fullest.
const NEARLY_AS_FULL: f64 = 0.9;

/// The cells of some files.
pub(super) struct Naming {
    /// `None` where a name does not fit the rule.
    pub cells: Vec<Option<Cell>>,
    sites: usize,
    /// Whether there are more filled cells than sites and items, which names that are cut at random do not give.
    pub is_table: bool,
    /// The share of the cells that are filled, times that of the files that have a cell.
    fullness: f64,
}

#[derive(Clone)]
struct Name<'a> {
    /// Without those that all files are in.
    folders: Vec<&'a str>,
    stem: &'a str,
}

/// `paths` have no ending.
pub(super) fn cells(paths: &[&str]) -> Naming {
    let mut names = names(paths);
    remove_numbers_of_repeats(&mut names);
    let as_takes = without_take_numbers(&names).map(|names| best_rule(&names));
    let naming =
        as_takes.filter(|naming| naming.is_table && naming.fullness > 0.5).unwrap_or_else(|| best_rule(&names));
    match paths.first().and_then(|path| path.rsplit('/').nth(1)) {
        Some(folder) if naming.sites == 0 && names.len() > 1 => {
            Naming::new(names.iter().map(|name| cell(site_name(folder), name.stem)))
        }
        _ => naming,
    }
}

/// `huis_2` is a take of `huis` if that is a name too. But a folder with one name throughout holds the words as a phone
/// numbers them: `New Recording`, `New Recording 2`.
fn remove_numbers_of_repeats<'a>(names: &mut [Name<'a>]) {
    let unnumbered: HashSet<&str> =
        names.iter().filter(|name| take_number(name.stem).is_none()).map(|name| last_part(name.stem)).collect();
    let bare = |stem: &'a str| {
        let base = take_number(stem).map(|split| split.0);
        base.filter(|base| unnumbered.contains(last_part(base))).unwrap_or(stem)
    };
    let mut stems_in_folder: HashMap<Vec<&str>, Vec<&str>> = HashMap::new();
    for name in names.iter() {
        stems_in_folder.entry(name.folders.clone()).or_default().push(bare(name.stem));
    }
    stems_in_folder.retain(|_, stems| stems.len() > 2 && stems.iter().all(|stem| *stem == stems[0]));
    for name in names.iter_mut().filter(|name| !stems_in_folder.contains_key(&name.folders)) {
        name.stem = bare(name.stem);
    }
}

/// The sites of long recordings: their names, or their folders where the names repeat.
pub(super) fn sites(paths: &[&str]) -> Vec<String> {
    let names = names(paths);
    let stems: HashSet<&str> = names.iter().map(|name| name.stem).collect();
    let folders: HashSet<_> = names.iter().filter_map(|name| name.folders.last()).collect();
    let folder =
        |name: &Name<'_>| name.folders.last().filter(|_| folders.len() > stems.len()).map(|&own| own.to_owned());
    names.iter().map(|name| folder(name).unwrap_or_else(|| name.stem.into())).collect()
}

fn names<'a>(paths: &[&'a str]) -> Vec<Name<'a>> {
    let name = |path: &&'a str| {
        let mut parts = path.split('/');
        let stem = parts.next_back().unwrap_or_default().trim();
        Name { folders: parts.map(site_name).collect(), stem }
    };
    let mut names: Vec<Name<'a>> = paths.iter().map(name).collect();
    // An archive often holds one folder of its own name.
    names.iter_mut().for_each(|name| name.folders.dedup());
    let is_shared = |names: &[Name<'a>], folder: fn(&Name<'a>) -> Option<&'a str>| {
        let first = names.first().and_then(folder);
        first.is_some() && names.iter().all(|name| folder(name) == first)
    };
    while is_shared(&names, |name| name.folders.first().copied()) {
        names.iter_mut().for_each(|name| _ = name.folders.remove(0));
    }
    while is_shared(&names, |name| name.folders.last().copied()) {
        names.iter_mut().for_each(|name| _ = name.folders.pop());
    }
    if let Some(depth) = depth_of_sites(&names) {
        names.iter_mut().for_each(|name| name.folders.truncate(depth));
    }
    names
}

/// The depth at which all folders already differ, if what lies deeper names no sites. That is so if most folders have
/// nothing deeper or all the same, as in `Aalten`, `Makkum/sound` and `Urk/sound`, but not in `Anna/Urk` and `Bob/Ee`.
fn depth_of_sites(names: &[Name<'_>]) -> Option<usize> {
    let paths: HashSet<&[&str]> = names.iter().map(|name| &name.folders[..]).filter(|path| !path.is_empty()).collect();
    let deepest = paths.iter().map(|path| path.len()).max().filter(|_| paths.len() > 1)?;
    let tells_apart = |&depth: &usize| {
        let starts: HashSet<_> = paths.iter().map(|path| &path[..depth.min(path.len())]).collect();
        starts.len() == paths.len()
    };
    let depth = (1..deepest).find(tells_apart)?;
    let mut counts: HashMap<&[&str], usize> = HashMap::new();
    for path in &paths {
        *counts.entry(path.get(depth..).unwrap_or_default()).or_default() += 1;
    }
    let without_deeper = counts.remove(&[][..]).unwrap_or(0);
    let commonest = counts.into_values().max()?;
    (2 * (without_deeper + commonest) > paths.len()).then_some(depth)
}

fn site_name(folder: &str) -> &str {
    folder.strip_suffix(".zip").unwrap_or(folder)
}

fn last_part(stem: &str) -> &str {
    stem.rsplit('_').next().unwrap_or(stem)
}

/// The name and the number in `huis_2`, `huis-2`, `huis (2)` or `huis_take2`.
pub(super) fn take_number(stem: &str) -> Option<(&str, u32)> {
    let open = stem.strip_suffix(')').unwrap_or(stem);
    let before = open.trim_end_matches(|letter: char| letter.is_ascii_digit());
    let number = open[before.len()..].parse().ok()?;
    let marks = ['_', '-', '.', ' ', '('];
    let worded = ["take", "Take", "rep"].iter().find_map(|word| before.trim_end_matches(marks).strip_suffix(word));
    let marked = worded.into_iter().chain([before]).find(|base| base.ends_with(marks))?;
    Some((marked.trim_end_matches(marks), number)).filter(|split| !split.0.is_empty())
}

/// The names without their numbers, if these are all low.
fn without_take_numbers<'a>(names: &[Name<'a>]) -> Option<Vec<Name<'a>>> {
    let highest = names.iter().filter_map(|name| take_number(name.stem)).map(|split| split.1).max()?;
    let bare =
        |name: &Name<'a>| Name { stem: take_number(name.stem).map_or(name.stem, |split| split.0), ..name.clone() };
    (highest <= MOST_TAKES).then(|| names.iter().map(bare).collect())
}

fn cell(site: &str, item: &str) -> Option<Cell> {
    let [site, item] = [site, item].map(|name| name.trim_matches([' ', '_']));
    (!site.is_empty() && !item.is_empty()).then(|| [site.into(), item.into()])
}

fn cell_at_last_mark(stem: &str) -> Option<Cell> {
    let (site, item) = stem.rsplit_once(MARKS)?;
    cell(site.trim_end_matches(MARKS), item)
}

/// Whether each folder numbers one name, and some folders the same one. That name is then a phone's and not a site's.
fn are_only_numbered(names: &[Name<'_>]) -> bool {
    let mut base_in_folder = HashMap::new();
    let has_one_base = names.iter().all(|name| {
        let base = take_number(name.stem).map_or(name.stem, |split| split.0);
        !name.folders.is_empty() && *base_in_folder.entry(&name.folders).or_insert(base) == base
    });
    let bases: HashSet<_> = base_in_folder.values().collect();
    has_one_base && bases.len() < base_in_folder.len() && names.iter().any(|name| take_number(name.stem).is_some())
}

fn best_rule(names: &[Name<'_>]) -> Naming {
    let may_hold_sites = !are_only_numbered(names);
    let by_stem = |cell_of: &dyn Fn(&str) -> Option<Cell>| {
        Naming::new(names.iter().map(|name| cell_of(name.stem).filter(|_| may_hold_sites)))
    };
    let cut = |place: &dyn Fn(&str) -> Option<usize>| {
        by_stem(&|stem| place(stem).and_then(|at| cell(&stem[..at], &stem[at + 1..])))
    };
    let nested = || {
        let of_name = |name: &Name<'_>| name.folders.last_chunk().and_then(|[site, item]| cell(site, item));
        Naming::new(names.iter().map(of_name))
    };
    let is_number = |name: &Name<'_>| name.stem.trim_start_matches("take").parse().is_ok_and(|n: u32| n <= MOST_TAKES);
    let label = label_before_numbers(names);
    let by_last = cut(&|stem| stem.rfind('_').map(|at| at - label.len()));
    let by_folder = by_folder(names, &by_last);
    // A few folders that each hold many sites are sessions or batches.
    let are_batches = by_last.is_table && by_last.fullness > 0.5 && by_folder.sites <= 3 && by_last.sites > 3;
    let in_folders = (by_folder.fullness < NEARLY_AS_FULL).then(|| by_folder.cells.clone());
    let mut rules = Vec::from_iter(names.iter().all(is_number).then(nested));
    rules.extend(if are_batches { [by_last, by_folder] } else { [by_folder, by_last] });
    if !rules.iter().any(|naming| naming.is_table && naming.fullness >= NEARLY_AS_FULL) {
        let counts = PartCounts::of(names);
        rules.extend([cut(&|stem| stem.find('_')), cut(&|stem| counts.commonest_cut(stem)), nested()]);
        let dashed = ['-', ' '].map(|mark| cut(&|stem| stem.rfind(mark)));
        let bare = in_folders.map(|cells| Naming::new(without_affixes(&cells).into_iter()));
        let by_any_mark = by_stem(&cell_at_last_mark);
        // A cut that makes one site of several folders has cut within the items.
        let least_sites = bare.as_ref().filter(|bare| bare.fullness >= NEARLY_AS_FULL).map_or(0, |bare| bare.sites);
        let further = dashed.into_iter().chain(bare).chain([by_any_mark]);
        rules.extend(further.filter(|naming| naming.is_table && naming.sites >= least_sites));
    }
    let rank = |naming: &Naming| (naming.is_table, naming.sites.min(2));
    let highest = rules.iter().map(rank).max();
    rules.retain(|naming| Some(rank(naming)) == highest);
    let fullest = rules.iter().map(|naming| naming.fullness).fold(0.0, f64::max);
    rules.into_iter().find(|naming| naming.fullness >= NEARLY_AS_FULL * fullest).expect("one rule is the fullest")
}

/// What all names have just before a last number, as `Aalten_word_17` has `_word`. It belongs to the item.
fn label_before_numbers<'a>(names: &[Name<'a>]) -> &'a str {
    let label = |name: &Name<'a>| -> Option<&'a str> {
        let (before, number) = name.stem.rsplit_once('_')?;
        number.parse::<u32>().ok()?;
        Some(&before[before.rfind('_')?..])
    };
    let first = names.first().and_then(label);
    first.filter(|_| names.iter().all(|name| label(name) == first)).unwrap_or_default()
}

/// A file that lies beside the folders is named `SITE_ITEM`. Folders of one name that have the same item are two sites.
fn by_folder(names: &[Name<'_>], by_name: &Naming) -> Naming {
    let mut first_folders = HashMap::new();
    let mut namesakes = HashSet::new();
    for name in names {
        if *first_folders.entry((name.folders.last(), name.stem)).or_insert(&name.folders) != &name.folders {
            namesakes.insert(name.folders.last());
        }
    }
    let of_name = |(name, own): (&Name<'_>, &Option<Cell>)| match name.folders[..] {
        [] => own.clone(),
        [.., region, site] if namesakes.contains(&name.folders.last()) => {
            cell(&format!("{site} ({region})"), name.stem)
        }
        [.., site] => {
            cell(site, name.stem.strip_prefix(site).filter(|rest| rest.starts_with('_')).unwrap_or(name.stem))
        }
    };
    Naming::new(names.iter().zip(&by_name.cells).map(of_name))
}

/// How many names start with each possible site, and end with each possible item.
struct PartCounts<'a>([HashMap<&'a str, usize>; 2]);

impl<'a> PartCounts<'a> {
    fn of(names: &[Name<'a>]) -> Self {
        let mut counts = [HashMap::new(), HashMap::new()];
        for stem in names.iter().map(|name| name.stem) {
            for (at, _) in stem.match_indices('_') {
                *counts[0].entry(&stem[..at]).or_default() += 1;
                *counts[1].entry(&stem[at..]).or_default() += 1;
            }
        }
        Self(counts)
    }

    /// The underscore at which both parts recur most.
    fn commonest_cut(&self, stem: &str) -> Option<usize> {
        let recurrences = |&at: &usize| (self.0[0][&stem[..at]] - 1) * (self.0[1][&stem[at..]] - 1);
        stem.match_indices('_').map(|found| found.0).max_by_key(recurrences)
    }
}

impl Naming {
    fn new(cells: impl Iterator<Item = Option<Cell>>) -> Self {
        let cells: Vec<Option<Cell>> = cells.collect();
        let filled = cells.iter().flatten().collect::<HashSet<_>>().len();
        let [sites, items] =
            [0, 1].map(|axis| cells.iter().flatten().map(|cell| &cell[axis]).collect::<HashSet<_>>().len());
        let named = cells.iter().flatten().count() as f64 / cells.len().max(1) as f64;
        let fullness = named * filled as f64 / (sites as f64 * items as f64).max(1.0);
        let is_table = sites > 0 && filled >= sites + items;
        Self { cells, sites, is_table, fullness }
    }
}
