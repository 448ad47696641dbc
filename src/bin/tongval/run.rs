//! One run of the command, from its files to its output.

use std::path::PathBuf;

use clap::ArgMatches;
use tongval::{
    Analysis, Language, cluster, document::examples, error::UnknownSite, input::InactiveSetting, table::TableName,
};

use crate::{
    arguments::{self, chosen},
    error::CommandError,
    files,
    output::Output,
    progress,
    request::Request,
    results, text,
};

/// Wrong usage is refused before any work is done.
pub async fn run(command: &str, matches: &ArgMatches) -> Result<(), CommandError> {
    let asked_language = chosen::<Language>(matches, "language");
    let language = asked_language.unwrap_or_default();
    let output = Output::new(matches.get_one("output"));
    let request = Request::new(command, matches, output.ending().as_deref(), language)?;
    let inputs = files::list(matches.get_many::<PathBuf>("files").into_iter().flatten())?;
    output.check_apart_from(&inputs, language)?;

    let example = matches.get_one::<String>("example").and_then(|name| examples::named(name)).unwrap_or_default();
    let (mut document, is_project) = files::read(&inputs, example, language)?;
    document.language = asked_language.unwrap_or(document.language);
    arguments::apply(matches, &mut document)?;

    let language = document.language;
    let worded = |error| CommandError::of(&error, language);
    let (host, bar) = progress::host(language);
    let analysis = Analysis::with_host(document, host);
    let warn = |warning: String| bar.suspend(|| eprintln!("warning: {warning}"));
    check_flags(matches, &analysis).await?;
    // What a project holds was accepted when it was made.
    if !is_project {
        analysis.check_matches(&analysis.document.files).await.map_err(worded)?;
    }
    if matches.contains_id("method") || matches.contains_id("preset") {
        // The page would take the usual method instead, and show that.
        analysis.check_method(analysis.document.measure.method).await.map_err(worded)?;
    }
    if matches.contains_id("method") && !analysis.capabilities().await.map_err(worded)?.methods {
        warn(text::unused_method(language));
    }
    let warnings = match command {
        // Its result lists them.
        "check" => Ok(Vec::new()),
        "distances" | "tree" | "groups" | "align" => analysis.warnings_without_gazetteer().await,
        _ => analysis.warnings().await,
    };
    warnings.map_err(worded)?.into_iter().for_each(warn);
    if request.table().is_some_and(TableName::is_about_model) {
        analysis.model_warnings().await.map_err(worded)?.into_iter().for_each(warn);
    }

    let result = results::make(request, matches, &analysis).await.map_err(worded);
    // The other commands need not build a tree just to warn about it.
    let shows_split = matches!(command, "distances" | "tree" | "groups" | "stats" | "figure");
    if shows_split && result.is_ok() {
        analysis.split_advice().await.into_iter().for_each(warn);
    }
    bar.finish_and_clear();
    // The process is about to end, and freeing a large atlas takes time.
    std::mem::forget(analysis);
    output.write(&result?, language)
}

/// Refuses flags that ask for groups or sites that the data does not have.
async fn check_flags(matches: &ArgMatches, analysis: &Analysis) -> Result<(), CommandError> {
    let document = &analysis.document;
    let language = analysis.language();
    let worded = |error| CommandError::of(&error, language);
    let active_sites = analysis.active_sites().await.map_err(worded)?;
    let count = document.clustering.count as usize;
    if matches.contains_id("count") && count > active_sites.compared {
        return Err(CommandError::Input(cluster::text::too_many_groups(language, count, active_sites.compared)));
    }
    // A saved edit may be inactive, but one that was just typed is a slip.
    let is_typed = |edit: &InactiveSetting| matches.get_many::<String>(edit.setting).is_some();
    if let Some(edit) = analysis.inactive().await.map_err(worded)?.into_iter().find(is_typed) {
        return Err(worded(edit.reason));
    }
    for name in &document.focus.select {
        active_sites.find(name).map_err(worded)?;
    }
    // Figures pass over a name or colour for a site that is gone, but one that was just typed is a slip.
    for assignment in
        ["group-name", "group-colour"].iter().filter_map(|flag| matches.get_many::<String>(flag)).flatten()
    {
        let mut sites = assignment.match_indices('=').map(|(sign, _)| &assignment[..sign]);
        if !sites.clone().any(|site| active_sites.find(site).is_ok()) {
            return Err(worded(UnknownSite(sites.next().unwrap_or(assignment).into()).into()));
        }
    }
    Ok(())
}
