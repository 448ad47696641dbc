//! Takes the files of recordings out from among the others, also where they share an archive.

use std::io::Cursor;

use hashbrown::HashSet;

use super::{
    member::{Archive, Member, SharedBytes, Storage},
    signatures::{FileKind, ending},
};
use crate::input::{
    error::ErrorKind,
    formats::{is_companion, is_hidden, is_zip},
    limits::{self, Limit},
    source::SourceFile,
};

/// Recordings are looked for in archives within archives, as when each site has its own, and no deeper.
const DEPTH: usize = 2;

/// All files, sorted out.
#[derive(Default)]
pub(super) struct Gathered {
    pub members: Vec<(FileKind, Member)>,
    /// The index of the first file that has any of them.
    pub first_file: usize,
    /// Of the names and contents of the files that have them.
    pub fingerprint: u64,
    /// All else, each with the index of the file that it is or that it came in.
    pub others: Vec<(usize, SourceFile)>,
    /// Of the other files that were taken out of archives.
    unpacked_bytes: u64,
}

impl Gathered {
    /// A file that is given twice counts once.
    pub(super) fn of(files: &[SourceFile]) -> crate::Result<Self> {
        let mut gathered = Self::default();
        let mut seen = HashSet::new();
        for (index, file) in files.iter().enumerate() {
            if !seen.insert((&file.name, file.fingerprint)) {
                continue;
            }
            let before = gathered.members.len();
            gathered.add(index, file, 0).map_err(|error_kind| error_kind.in_file(&file.name))?;
            if gathered.members.len() > before {
                let seed = gathered.fingerprint.rotate_left(1) ^ file.fingerprint;
                gathered.fingerprint = xxhash_rust::xxh3::xxh3_64_with_seed(file.name.as_bytes(), seed);
                gathered.first_file = if before == 0 { index } else { gathered.first_file };
            }
        }
        let sizes = gathered.members.iter().map(|(_, member)| member.size.min(u64::from(u32::MAX)) >> 10);
        let checked = Limit::Recordings.check(gathered.members.len() as u64);
        checked
            .and(Limit::SoundMebibytes.check(sizes.sum::<u64>() >> 10))
            .map_err(|error_kind| error_kind.in_file(""))?;
        Ok(gathered)
    }

    fn add(&mut self, index: usize, file: &SourceFile, depth: usize) -> Result<(), ErrorKind> {
        if depth < DEPTH && is_zip(&file.bytes) && self.add_archive(index, file, depth)? {
            return Ok(());
        }
        match FileKind::of(&file.name, &file.bytes) {
            Some(_) if is_hidden(&file.name) => {}
            Some(kind) => {
                let storage = Storage::Given(file.bytes.clone());
                let path = file.name.replace('\\', "/");
                self.members.push((kind, Member { path, size: file.bytes.len() as u64, storage }));
            }
            None => self.others.push((index, file.clone())),
        }
        Ok(())
    }

    /// Returns whether the archive has recordings. If not, it is left as it is to the reader of tables.
    fn add_archive(&mut self, index: usize, file: &SourceFile, depth: usize) -> Result<bool, ErrorKind> {
        let mut members = members_of(file);
        let kind_of = |member: &Member| FileKind::of(&member.path, &[]);
        let is_archive = |member: &Member| ending(&member.path) == "zip";
        members.retain(|member| kind_of(member).is_some() || !is_companion(&member.path));
        if !members.iter().any(|member| kind_of(member).is_some() || is_archive(member)) {
            return Ok(false);
        }
        let members_before = self.members.len();
        let others_before = self.others.len();
        let bytes_before = self.unpacked_bytes;
        for member in members {
            if let Some(kind) = kind_of(&member) {
                self.members.push((kind, member));
                continue;
            }
            self.unpacked_bytes = self.unpacked_bytes.saturating_add(member.size);
            Limit::UnpackedBytes.check(self.unpacked_bytes)?;
            let bytes = member.bytes(limits::BYTES).map_err(|_| ErrorKind::damaged("zip", &member.path))?;
            self.add(index, &SourceFile::new(member.path, std::sync::Arc::unwrap_or_clone(bytes)), depth + 1)?;
        }
        let has_recordings = self.members.len() > members_before;
        if !has_recordings {
            self.others.truncate(others_before);
            self.unpacked_bytes = bytes_before;
        }
        Ok(has_recordings)
    }
}

/// The visible files in an archive, or none if it is damaged, which the reader of tables then reports.
fn members_of(file: &SourceFile) -> Vec<Member> {
    let Ok(archive) = Archive::new(Cursor::new(SharedBytes(file.bytes.clone()))) else { return Vec::new() };
    let member = |index: usize| {
        let entry = archive.by_index_data(index).ok()?;
        let name = entry.name().ok().filter(|name| !entry.is_dir() && !is_hidden(name))?.replace('\\', "/");
        let storage = Storage::Zipped { archive: archive.clone(), index };
        Some(Member { path: format!("{}/{name}", file.name), size: entry.size(), storage })
    };
    (0..archive.len()).filter_map(member).collect()
}
