//! Reads the files that the user gives, within the limits on their size.

use futures::future::try_join_all;
use gloo::file::{Blob, FileReadError, futures::read_as_bytes};

use super::{
    file_blobs, jobs,
    text::shell as text,
    worker::{ProgressReport, WordedError},
};
use crate::{
    Language,
    input::{SourceFile, is_sound, limits, size_checks},
};

/// A file that is yet to be read, with its name and the folders that it came in.
pub(crate) type GivenFile = (String, Blob);

const FILES_AT_ONCE: usize = 128;
/// Of all files that are opened together. Their project file must stay under the 2 GiB that can be read again.
const MOST_MIB: u64 = 1536;

/// A few at a time, for the browser holds a copy of each while it is being read.
pub(super) async fn read_all(files: &[GivenFile], language: Language) -> Result<Vec<SourceFile>, WordedError> {
    let mut sources = Vec::new();
    let bytes: u64 = files.iter().map(|file| file.1.size()).sum();
    if files.len() > 1 && bytes >> 20 > MOST_MIB {
        return Err(text::too_much(language, files.len(), bytes >> 20, MOST_MIB).into());
    }
    let report = |share| jobs::report(ProgressReport { task: crate::input::text::labels::reading(language), share });
    if bytes > file_blobs::MOST_IN_MEMORY && may_be_sound(files) {
        for file in files {
            check_size(file, language).await?;
        }
        let all = file_blobs::blob_of(&files.iter().map(|file| AsRef::<web_sys::Blob>::as_ref(&file.1)).collect());
        let index = files.iter().map(|(name, file)| (name.clone(), file.size())).collect();
        return file_blobs::split(&all, index, &report)
            .await
            .map_err(|error| unreadable(&files[0].0, &error, language));
    }
    for batch in files.chunks(FILES_AT_ONCE) {
        if !sources.is_empty() {
            report(sources.len() as f64 / files.len() as f64);
        }
        sources.extend(try_join_all(batch.iter().map(|file| read(file, language))).await?);
    }
    Ok(sources)
}

/// The names only decide where the bytes are kept. A project has to be read in the page.
fn may_be_sound(files: &[GivenFile]) -> bool {
    let has_ending = |wanted: &str| {
        files.iter().any(|file| file.0.rsplit('.').next().is_some_and(|ending| ending.eq_ignore_ascii_case(wanted)))
    };
    let has_sound = files.iter().any(|file| is_sound(&file.0, &[]));
    (has_sound || has_ending("npy") || has_ending("zip")) && !has_ending("tongval")
}

/// Refuses a file that is too large, before it is read.
async fn check_size((name, file): &GivenFile, language: Language) -> Result<(), WordedError> {
    if file.size() <= limits::BYTES as u64 {
        return Ok(());
    }
    let start = read_as_bytes(&file.slice(0, size_checks::START_BYTES as u64)).await;
    let start = start.map_err(|error| unreadable(name, &error, language))?;
    size_checks::check_file(name, file.size(), &start).map_err(|error| WordedError::of(&error, language))
}

fn unreadable(name: &str, error: &FileReadError, language: Language) -> WordedError {
    text::unreadable(language, name, &error.to_string()).into()
}

/// Reads one file into the page's memory.
pub(super) async fn read(given @ (name, file): &GivenFile, language: Language) -> Result<SourceFile, WordedError> {
    check_size(given, language).await?;
    Ok(SourceFile::new(name, read_as_bytes(file).await.map_err(|error| unreadable(name, &error, language))?))
}
