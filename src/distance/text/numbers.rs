//! The methods and scales for numbers.

use crate::{
    distance::{Aggregation, Scale},
    language::Language,
};

messages! {
    mean_difference => "mean difference", "gemiddeld verschil";
    root_mean_square => "root mean square", "kwadratisch gemiddeld";
    correlation => "1 − r of the profiles", "1 − r van de profielen";
    cosine => "1 − cosine of the profiles", "1 − cosinus van de profielen";

    about_mean =>
        "Two sites are as far apart as their numbers differ, on average over the items that both have.",
        "Twee plaatsen liggen zo ver uiteen als hun getallen gemiddeld verschillen, over de items die ze allebei hebben.";
    about_root_mean_square =>
        "The differences are squared before they are averaged, so one large difference counts for more than several small ones.",
        "De verschillen worden gekwadrateerd voor het middelen, zodat één groot verschil zwaarder telt dan meerdere kleine.";
    about_correlation =>
        "Two sites are close if they are high and low on the same items, whatever their general level.",
        "Twee plaatsen liggen dicht bijeen als ze op dezelfde items hoog en laag scoren, ongeacht hun algemene niveau.";
    about_cosine =>
        "Two sites are close if their numbers are in the same proportions, whatever their totals. This suits frequencies in texts of different lengths.",
        "Twee plaatsen liggen dicht bijeen als hun getallen zich gelijk verhouden, ongeacht de totalen. Dit past bij frequenties in teksten van verschillende lengte.";

    unscaled => "As they are", "Zoals ze zijn";
    standard => "Z-scores by item", "Z-scores per item";
    speaker => "Z-scores by speaker (Lobanov)", "Z-scores per spreker (Lobanov)";
    shares => "Shares of the site’s total", "Aandelen in het totaal van de plaats";

    about_unscaled =>
        "The numbers are compared as they are. This suits shares, and ratings on one scale.",
        "De getallen worden vergeleken zoals ze zijn. Dit past bij aandelen, en bij oordelen op één schaal.";
    about_standard =>
        "Each item is expressed in its own standard deviations, so all items weigh alike whatever their units.",
        "Elk item wordt uitgedrukt in zijn eigen standaardafwijking, zodat alle items even zwaar wegen, ongeacht hun eenheid.";
    about_speaker =>
        "Each column of values, such as F1, is expressed in standard deviations over one site’s items. This removes the size of a speaker’s vocal tract.",
        "Elke kolom met waarden, zoals F1, wordt uitgedrukt in standaardafwijkingen over de items van één plaats. Zo valt de grootte van het spraakkanaal weg.";
    about_shares =>
        "Each number is divided by the total of its site. This removes the length of a text or the size of a sample.",
        "Elk getal wordt gedeeld door het totaal van zijn plaats. Zo valt de lengte van een tekst of de grootte van een steekproef weg.";
}

/// A method for numbers in a few words.
pub(super) fn gist(language: Language, aggregation: Aggregation) -> String {
    match aggregation {
        Aggregation::Mean => mean_difference(language),
        Aggregation::RootMeanSquare => root_mean_square(language),
        Aggregation::Profile { is_centred: true } => correlation(language),
        Aggregation::Profile { is_centred: false } | Aggregation::Cosine => cosine(language),
    }
}

/// The same in a sentence or two.
pub(super) fn about(language: Language, aggregation: Aggregation) -> String {
    match aggregation {
        Aggregation::Mean => about_mean(language),
        Aggregation::RootMeanSquare => about_root_mean_square(language),
        Aggregation::Profile { is_centred: true } => about_correlation(language),
        Aggregation::Profile { is_centred: false } | Aggregation::Cosine => about_cosine(language),
    }
}

/// The name of a scale.
pub(crate) fn scale(language: Language, scale: Scale) -> String {
    match scale {
        Scale::None => unscaled(language),
        Scale::Standard => standard(language),
        Scale::Speaker => speaker(language),
        Scale::Shares => shares(language),
    }
}

/// What a scale does, and what for.
pub(crate) fn about_scale(language: Language, scale: Scale) -> String {
    match scale {
        Scale::None => about_unscaled(language),
        Scale::Standard => about_standard(language),
        Scale::Speaker => about_speaker(language),
        Scale::Shares => about_shares(language),
    }
}
