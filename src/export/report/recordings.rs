//! The sentences of the methods paragraph on how recordings were compared.

use super::methods::Citation;
use crate::{
    Analysis, Result,
    distance::{CostModel, FrameSource, Missing, Variants},
    sound::SPEAKERS_FOR_CLASSES,
};

const SAKOE: Citation = (
    "Sakoe & Chiba 1978",
    "Sakoe, H. & Chiba, S. (1978). Dynamic programming algorithm optimization for spoken word recognition. IEEE \
     Transactions on Acoustics, Speech, and Signal Processing 26(1), 43–49.",
);
const BARTELDS: Citation = (
    "Bartelds et al. 2020",
    "Bartelds, M., Richter, C., Liberman, M. & Wieling, M. (2020). A new acoustic-based pronunciation distance measure. \
     Frontiers in Artificial Intelligence 3, 39.",
);
const LEE: Citation = (
    "Lee & Rose 1998",
    "Lee, L. & Rose, R. (1998). A frequency warping approach to speaker normalization. IEEE Transactions on Speech and \
     Audio Processing 6(1), 49–60.",
);

messages! {
    compared(sites: &str, items: &str) =>
        "We compared {sites} on recordings of {items}.", "We vergeleken {sites} op opnamen van {items}.";
    textbook(source: &str) =>
        "Each recording, as mono at 16 kHz, became nine mel-frequency cepstral coefficients every 10 ms, standardised over \
         the word (after {source}). Two frames were 1 minus their correlation apart.",
        "Elke opname, als mono op 16 kHz, is omgezet in negen mel-cepstrumcoëfficiënten per 10 ms, gestandaardiseerd over \
         het woord (naar {source}). Twee frames lagen 1 min hun correlatie uiteen.";
    normalised(source: &str) =>
        "Each recording, as mono at 16 kHz and trimmed of silence, became twelve mel-frequency cepstral coefficients and \
         their slopes every 10 ms. They were standardised by site, after each site’s frequency axis had been stretched to \
         fit the others (after {source}).",
        "Elke opname, als mono op 16 kHz en zonder stilte eromheen, is omgezet in twaalf mel-cepstrumcoëfficiënten en hun \
         hellingen per 10 ms. Die zijn per plaats gestandaardiseerd, nadat de frequentieas van elke plaats passend was \
         gerekt naar de andere (naar {source}).";
    classes =>
        "Each frame was then written as its shares in 24 classes of sound, fitted to all recordings of its item.",
        "Elk frame is daarna uitgedrukt als zijn aandelen in 24 klankklassen, geschat uit alle opnamen van zijn item.";
    cosine => "Two frames were 1 minus their cosine apart.", "Twee frames lagen 1 min hun cosinus uiteen.";
    given =>
        "The frames of each word were computed beforehand, and two frames were 1 minus their correlation apart.",
        "De frames van elk woord waren vooraf berekend, en twee frames lagen 1 min hun correlatie uiteen.";
    warped(source: &str) =>
        "Two words were compared by symmetric dynamic time warping ({source}), and the cost was divided by the sum of \
         their lengths.",
        "Twee woorden zijn vergeleken met symmetrische dynamic time warping ({source}), en de kosten zijn gedeeld door de \
         som van hun lengtes.";
    matched =>
        "Repeated takes had equal shares, which were matched at the least cost.",
        "Herhaalde opnamen hadden gelijke aandelen, die tegen de laagste kosten zijn gekoppeld.";
    all_pairs =>
        "Repeated takes were compared in all pairs, and averaged.", "Herhaalde opnamen zijn in alle paren vergeleken en gemiddeld.";
    inserted =>
        "An item that one of two sites lacked counted as a distance of 1.",
        "Een item dat bij één van twee plaatsen ontbrak telde als een afstand van 1.";
}

/// `cite` adds a work to the references, and gives its citation.
pub(super) async fn sentences(
    analysis: &Analysis,
    mut cite: impl FnMut(Citation) -> &'static str,
) -> Result<Vec<String>> {
    let language = analysis.language();
    let measure = analysis.measure().await?;
    let has_classes = analysis.active_sites().await?.compared >= SPEAKERS_FOR_CLASSES;
    let mut sentences = match measure.cost_model() {
        CostModel::Warping(FrameSource::Textbook) => vec![textbook(language, cite(BARTELDS))],
        CostModel::Warping(FrameSource::Given) => vec![given(language)],
        _ if has_classes => vec![normalised(language, cite(LEE)), classes(language), cosine(language)],
        _ => vec![normalised(language, cite(LEE)), cosine(language)],
    };
    sentences.push(warped(language, cite(SAKOE)));
    sentences.push(if measure.variants == Variants::Match { matched } else { all_pairs }(language));
    sentences.push(if measure.missing == Missing::Skip { super::text::skipped } else { inserted }(language));
    sentences.push(super::text::site_mean(language));
    Ok(sentences)
}
