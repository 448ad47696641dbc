//! Says which analysis a document is, in words that tell it from others.

use super::text;
use crate::{Document, cluster, document::examples, input::SourceFile, language::few_of};

/// The name of the data.
pub(crate) fn data_name(document: &Document) -> String {
    let language = document.language;
    match document.example.as_deref() {
        Some(examples::TABLE_4) => text::table_4(language),
        Some(examples::SIMULATED) => text::simulated_example(language),
        Some(examples::CHANGE) => text::change_example(language),
        Some(examples::CATEGORIES) => text::categories_example(language),
        _ if document.files.is_many() => {
            text::many_files(language, document.files[0].given_name(), document.files.len())
        }
        _ => few_of(language, &given_names(&document.files), 2),
    }
}

/// The files by their names, and those that came in one folder by the name of that.
pub(crate) fn given_names(files: &[SourceFile]) -> Vec<&str> {
    let mut names: Vec<&str> = files.iter().map(SourceFile::given_name).collect();
    names.dedup();
    names
}

/// The user's title for the analysis, else the name of the data.
pub fn title(document: &Document) -> String {
    document.style.title_of_analysis().map_or_else(|| data_name(document), String::from)
}

/// What the user has set, the most telling first.
pub fn settings(document: &Document) -> Vec<String> {
    let language = document.language;
    let mut parts = Vec::new();
    parts.extend(document.style.title_of_analysis().map(|_| data_name(document)));
    let mut others = 0;
    for setting in document.analysis_part().changed_settings() {
        match setting.name.as_str() {
            "method" => parts.push(text::with_method(language, &setting.values.concat())),
            "correct" => parts.push(text::corrections(language, setting.values.len())),
            "linkage" | "count" | "analysis-title" => {}
            _ => others += 1,
        }
    }
    parts.push(cluster::text::linkage(language, document.clustering.linkage));
    parts.push(text::groups(language, document.clustering.count));
    parts.extend((others > 0).then(|| text::other_settings(language, others)));
    parts
}
