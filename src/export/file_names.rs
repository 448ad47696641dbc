//! The names under which the page saves files.

use crate::Document;

/// A download's name: that of the data, then what it holds.
pub(crate) fn file_name(document: &Document, ending: &str) -> String {
    let is_places = |name: &str| [".kml", ".kmz", ".geojson"].iter().any(|kind| name.ends_with(kind));
    let first = document.files.iter().find(|file| !is_places(&file.name));
    let first = first.map_or("tongval", |file| file.given_name());
    format!("{}-{ending}", document.example.as_deref().unwrap_or(first.rsplit_once('.').map_or(first, |parts| parts.0)))
}

/// The name of the project file, which the report's commands refer to.
pub(crate) fn project_file_name(document: &Document) -> String {
    file_name(document, "analysis.tongval")
}
