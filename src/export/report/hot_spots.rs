//! What the report has on the item, pattern or column that the user chose to map.

use super::methods::{Citation, Methods};
use crate::{Analysis, Document, figure::FigureName};

/// They follow the other figures. Each comes with its height.
pub(super) const FIGURES: &[(FigureName, f32)] = &[(FigureName::ItemMap, 720.0), (FigureName::HotSpots, 720.0)];

const ORD_GETIS: Citation = (
    "Ord & Getis 1995",
    "Ord, J. K. & Getis, A. (1995). Local spatial autocorrelation statistics: distributional issues and an application. \
     Geographical Analysis 27(4), 286–306.",
);
const BENJAMINI_HOCHBERG: Citation = (
    "Benjamini & Hochberg 1995",
    "Benjamini, Y. & Hochberg, Y. (1995). Controlling the false discovery rate: a practical and powerful approach to \
     multiple testing. Journal of the Royal Statistical Society B 57(1), 289–300.",
);

messages! {
    sought(subject: &str, neighbours: usize, statistic: &str, correction: &str) =>
        "Hot spots ({subject}) were sought with Gi* ({statistic}) over each site and its {neighbours} nearest \
         neighbours. The two-sided p values came from random draws among all sites, and were corrected for the false \
         discovery rate ({correction}).",
        "Hotspots ({subject}) zijn gezocht met Gi* ({statistic}) over elke plaats en haar {neighbours} naaste buren. De \
         tweezijdige p-waarden kwamen uit willekeurige trekkingen uit alle plaatsen, en zijn gecorrigeerd voor de false \
         discovery rate ({correction}).";
}

pub(super) fn is_subject_chosen(document: &Document) -> bool {
    let subjects = [&document.focus.item, &document.mapping.pattern, &document.mapping.map_column];
    subjects.into_iter().flatten().any(|name| !name.is_empty())
}

/// Adds how the hot spots were found, if the report has their map.
pub(super) async fn describe(methods: &mut Methods, analysis: &Analysis) {
    if is_subject_chosen(&analysis.document)
        && let Ok(spots) = analysis.hot_spots().await
    {
        let statistic = methods.cite(ORD_GETIS);
        let correction = methods.cite(BENJAMINI_HOCHBERG);
        let sentence = sought(analysis.language(), &spots.subject.title, spots.neighbours, statistic, correction);
        methods.sentences.push(sentence);
    }
}
