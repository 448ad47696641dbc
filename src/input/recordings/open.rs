//! Makes one sheet of all recordings: a long table with a row for each take.

use std::{
    cell::RefCell,
    collections::BTreeSet,
    sync::{Arc, Weak},
};

use hashbrown::HashMap;

use super::{
    collector::Collector,
    fault::{NoRecordings, UnusableTake},
    gather::Gathered,
    intervals::item_tiers,
    member::Member,
    plan::plans,
    signatures::{FileKind, ending},
    site_checks::{out_of_step, without_takes},
    take::Take,
};
use crate::{
    Error, Result,
    input::{
        cell_text::trimmed,
        choices::{Reading, SheetRole},
        formats::Sheet,
        grid::Grid,
        names::number_repeats,
        source::SourceFile,
    },
    runtime::host::Host,
};

/// All recordings among the files.
#[derive(Debug)]
pub(crate) struct Opened {
    /// It has an error in place of rows if no take can be used.
    pub sheet: Arc<Sheet>,
    /// By their names, which are the sheet's cells.
    pub(super) takes: HashMap<String, Take>,
    /// The formats, and the tiers that were used.
    pub format: String,
    /// The names of all tiers with labels, those that were used first.
    pub tiers: Vec<String>,
}

/// The last recordings, for as long as a data set has them. A file that joins them does not make them be read again.
#[derive(Default)]
pub(crate) struct RecordingCache(RefCell<(u64, Option<String>, Weak<Opened>)>);

/// Something with the index of the file that it is in.
type InFile<T> = (usize, T);

impl RecordingCache {
    /// The recordings, if there are any, and all other files.
    pub(crate) async fn open(
        &self,
        files: &[SourceFile],
        reading: &Reading,
        host: &(dyn Host + 'static),
    ) -> Result<(Option<InFile<Arc<Opened>>>, Vec<InFile<SourceFile>>)> {
        let mut gathered = Gathered::of(files)?;
        if gathered.members.is_empty() {
            return Ok((None, gathered.others));
        }
        let (fingerprint, tier, kept) = self.0.borrow().clone();
        let kept = kept.upgrade().filter(|_| fingerprint == gathered.fingerprint && tier == reading.tier);
        let opened = match kept.filter(|kept| kept.sheet.error.is_none()) {
            Some(kept) => kept,
            None => Arc::new(open(&mut gathered, reading.tier.as_deref(), host).await?),
        };
        self.0.replace((gathered.fingerprint, reading.tier.clone(), Arc::downgrade(&opened)));
        Ok((Some((gathered.first_file, opened)), gathered.others))
    }
}

async fn open(gathered: &mut Gathered, tier: Option<&str>, host: &(dyn Host + 'static)) -> Result<Opened> {
    gathered.members.sort_by(|a, b| a.1.path.cmp(&b.1.path));
    let members = &gathered.members;
    let of_kind = |kind: FileKind| -> Vec<&Member> {
        members.iter().filter(|member| member.0 == kind).map(|member| &member.1).collect()
    };
    let mut collector = Collector::default();
    let sounds = of_kind(FileKind::Sound);
    let mut tier_names = BTreeSet::new();
    let tiers = item_tiers(&sounds, &of_kind(FileKind::TextGrid), tier, &mut collector.faults, &mut tier_names);
    let plans = plans(&sounds, tiers, &mut collector.faults);
    collector.add_sounds(&plans, host).await?;
    collector.add_frames(&of_kind(FileKind::Frames), host).await;
    let Collector { takes, faults, doubts, .. } = collector;

    let endings = members.iter().filter(|member| member.0 != FileKind::TextGrid).map(|member| ending(&member.1.path));
    let endings: BTreeSet<String> = endings.map(|ending| ending.to_uppercase()).collect();
    let used: BTreeSet<&String> = plans.iter().filter_map(|plan| plan.tier.as_ref()).collect();
    let mut tiers = Vec::from_iter(tier_names);
    tiers.sort_by_key(|name| !used.contains(name));
    let used = used.into_iter().take(3).map(|tier| format!("TextGrid “{tier}”"));
    let format = endings.into_iter().take(8).chain(used).collect::<Vec<_>>().join(", ");

    let first = &members[0].1.path;
    let folder = shared_folder(first, &members[members.len() - 1].1.path);
    let with_sound = sounds.first().map_or(first, |sound| &sound.path);
    let name =
        if folder.is_empty() { format!("*.{}", ending(with_sound)) } else { folder.trim_end_matches('/').into() };
    if takes.is_empty() {
        let error = faults.into_iter().next().map_or(Error::from(NoRecordings), Error::from);
        // Beside other files, these may have come along by chance.
        let sheet = Sheet { name, error: Some(error), is_member: !gathered.others.is_empty(), ..Sheet::default() };
        return Ok(Opened { sheet: Arc::new(sheet), takes: HashMap::new(), format, tiers });
    }
    let mut names: Vec<String> = takes.iter().map(|(_, take)| trimmed(&take.name[folder.len()..]).into()).collect();
    number_repeats(&mut names);
    let mut grid = Grid::default();
    let rows = takes.iter().zip(&names).map(|(([site, item], _), name)| [site.as_str(), item, name]);
    for (line, row) in (1..).zip([["site", "item", "recording"]].into_iter().chain(rows)) {
        grid.push_row(line, &row).map_err(|error_kind| error_kind.in_file(&name))?;
    }
    let planned: Vec<_> = plans.iter().flat_map(|plan| &plan.cells).collect();
    let mut findings = without_takes(&planned, &takes);
    findings.extend(out_of_step(&planned));
    findings.extend(faults.iter().map(UnusableTake::finding).chain(doubts));
    let sheet_role = Some(SheetRole::Long);
    let sheet = Sheet { name, grid, sheet_role, findings, has_recordings: true, ..Sheet::default() };
    let takes = takes.into_iter().zip(names).map(|((_, take), name)| (name.clone(), Take { name, ..take })).collect();
    Ok(Opened { sheet: Arc::new(sheet), takes, format, tiers })
}

/// The folders that two paths start with, and the slash after them.
fn shared_folder<'a>(first: &'a str, last: &str) -> &'a str {
    let mut folders = first.rmatch_indices('/').map(|(slash, _)| &first[..=slash]);
    folders.find(|folder| last.starts_with(folder)).unwrap_or_default()
}
