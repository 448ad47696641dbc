//! The sentences of the methods paragraph on what was done to the data before it was compared.

use super::text;
use crate::{
    Analysis, Language, Result,
    geo::placement::Origin,
    input::{MatrixValues, SIMILARITIES},
    language::{common, few_of},
};

/// A longer list of names is counted; the table of settings has them all.
const MOST_NAMED: usize = 8;

/// Which sites and items were left out, which cells were corrected, and how symbols were read.
pub(crate) async fn sentences(analysis: &Analysis) -> Result<Vec<String>> {
    let language = analysis.language();
    let edits = &analysis.document.edits;
    let spelling = &analysis.document.spelling;
    let replacements = spelling.map_symbol.iter().chain(&spelling.rnd_code);
    let replacements: Vec<String> =
        replacements.map(|symbol| text::read_as(language, &symbol.from, &symbol.to)).collect();
    let listed = |names: &[String], sentence: fn(Language, &str) -> String| {
        (!names.is_empty()).then(|| sentence(language, &few_of(language, names, MOST_NAMED)))
    };
    let counted =
        |count: usize, sentence: fn(Language, usize) -> String| (count > 0).then(|| sentence(language, count));
    let dataset = analysis.dataset().await?;
    let held_similarities = dataset.report.sheets.iter().any(|report| {
        report.matrix == Some(MatrixValues::Similarities)
            || report.findings.iter().any(|finding| finding.kind.name == SIMILARITIES.name)
    });
    let mut grids: Vec<String> = dataset.report.sheets.iter().filter_map(|report| report.grid.clone()).collect();
    grids.sort_unstable();
    grids.dedup();
    let sentences = [
        counted(empty_items(analysis).await?, text::empty_items),
        held_similarities.then(|| text::from_similarities(language)),
        listed(&edits.leave_out, text::sites_left_out),
        listed(&edits.leave_out_item, text::items_left_out),
        counted(edits.item_coverage as usize, text::thin_items),
        counted(edits.site_coverage as usize, text::thin_sites),
        listed(&edits.reference, text::references_apart),
        (edits.correct.len() == 1).then(|| text::one_correction(language)),
        (edits.correct.len() > 1).then(|| text::corrections(language, edits.correct.len())),
        listed(&replacements, text::symbols_replaced),
        listed(&spelling.ignore_symbol, text::symbols_ignored),
        listed(&spelling.missing_mark, text::marks_missing),
        analysis.document.reading.pool.then(|| text::pooled(language)),
        analysis.document.reading.symmetrise.then(|| text::symmetrised(language)),
        listed(&grids, text::converted_from),
    ];
    let mut sentences: Vec<String> = sentences.into_iter().flatten().collect();
    let placements = analysis.placements().await?;
    let placed =
        |origin: Origin| placements.iter().filter(|site| site.origin == origin && site.place.is_some()).count();
    if placed(Origin::Gazetteer) > 0 {
        sentences.push(text::placed_by_name(language, &common::sites(language, placed(Origin::Gazetteer))));
    }
    if placed(Origin::Hand) > 0 {
        sentences.push(text::placed_by_hand(language, &common::sites(language, placed(Origin::Hand))));
    }
    Ok(sentences)
}

/// The number of items that take part, but that no site answered.
async fn empty_items(analysis: &Analysis) -> Result<usize> {
    if analysis.dataset().await?.atlas().is_none() {
        return Ok(0);
    }
    let coverage = analysis.coverage().await?;
    Ok(analysis.active_sites().await?.input_items.iter().filter(|&&item| coverage.of_items[item] == 0).count())
}
