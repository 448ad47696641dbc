//! Messages of `distance`.

mod choices;
pub(crate) mod numbers;
pub(crate) mod spoken;
mod transcribers;

pub(crate) use choices::*;
pub(crate) use transcribers::*;

use crate::language::{Language, decimal};

messages! {
    unsuited_method(asked: &str, offered: &str) =>
        "The method {asked} cannot measure this kind of data. Choose one of {offered}, or say with --kind what the cells are.",
        "De methode {asked} kan dit soort gegevens niet meten. Kies uit {offered}, of zeg met --kind wat de cellen zijn.";
    measuring => "Measuring distances", "Afstanden meten";
    pair(a: &str, b: &str) => "{a} and {b}", "{a} en {b}";
    one_pair_unshared(pair: &str, sites: &str) =>
        "{pair} share no item, so they have no distance. Leave out {sites} to compare the rest.",
        "{pair} hebben geen item gemeen en dus geen afstand. Laat {sites} weg om de rest te vergelijken.";
    pairs_unshared(count: usize, pairs: &str, sites: &str) =>
        "{count} pairs of sites share no item, so they have no distance; among them {pairs}. To compare the rest, leave out {sites}.",
        "{count} paren plaatsen hebben geen item gemeen en dus geen afstand; onder meer {pairs}. Laat {sites} weg om de rest te vergelijken.";
    leave_out(sites: &str) => "Leave out {sites}", "{sites} weglaten";
    too_many_forms(item: &str, count: usize, limit: usize) =>
        "The item “{item}” has {count} different forms and sets of variants; the limit is {limit}. Leave out the item, or some sites.",
        "Het item ‘{item}’ heeft {count} verschillende vormen en combinaties van varianten; de grens is {limit}. Laat het item of een aantal plaatsen weg.";
    needs_reference =>
        "The cosine method compares sites by how they differ from a reference variety, such as the standard language. Mark one site as the reference.",
        "De cosinusmethode vergelijkt plaatsen naar hoe ze afwijken van een referentievariëteit, zoals de standaardtaal. Markeer één plaats als referentie.";
    learning => "Learning the costs", "De kosten leren";
    deriving_costs => "Deriving the costs", "De kosten afleiden";
    aligning => "Aligning words", "Woorden oplijnen";
    needs_table =>
        "This method needs your own table of costs: segments along the top and down the side, with a row and a column named “-” for insertions and deletions. Add such a file, or choose another method.",
        "Deze methode vraagt een eigen kostentabel: segmenten bovenaan en links, met een rij en een kolom ‘-’ voor invoegen en weglaten. Voeg zo’n bestand toe of kies een andere methode.";
    costs_not_square(file: &str, segment: &str) =>
        "The cost table {file} has a column “{segment}” but no such row. Give it the same segments along the top and down the side.",
        "De kostentabel {file} heeft een kolom ‘{segment}’, maar geen rij met die naam. Zet bovenaan en links dezelfde segmenten.";
    bad_cost(file: &str, a: &str, b: &str, there: &str, back: &str, most: f64) =>
        "In the cost table {file}, “{a}” to “{b}” costs {there} and “{b}” to “{a}” costs {back}. Make the two equal, and between 0 and {most}.",
        "In de kostentabel {file} kost ‘{a}’ naar ‘{b}’ {there} en ‘{b}’ naar ‘{a}’ {back}. Maak de twee gelijk, en tussen 0 en {most}.";
    large_feature(file: &str, value: f64, most: f64) =>
        "The feature table {file} gives a segment the value {value}; the limit is ±{most}. Scale the feature down.",
        "De kenmerkentabel {file} geeft een segment de waarde {value}; de grens is ±{most}. Verklein de schaal van het kenmerk.";
    symbol_at(symbol: &str, count: usize, site: &str, item: &str) =>
        "“{symbol}” ({count}×, first at {site}, item “{item}”)", "‘{symbol}’ ({count}×, het eerst in {site}, item ‘{item}’)";
    unlisted_symbols(table: &str, symbols: &str) =>
        "This method cannot compare {symbols}: the table {table} has no row for that. Read it as another symbol, ignore it, add a row to the table, or choose a method without a table.",
        "Deze methode kan {symbols} niet vergelijken: de tabel {table} heeft er geen rij voor. Lees het als een ander teken, negeer het, voeg een rij aan de tabel toe of kies een methode zonder tabel.";
    read_symbol_as(symbol: &str, other: char) => "Read {symbol} as {other}", "{symbol} lezen als {other}";
    ignore_symbols(symbols: &str) => "Ignore {symbols}", "{symbols} negeren";
    select_two => "Select two different sites to see where their distance comes from.", "Selecteer twee verschillende plaatsen om te zien waar hun afstand vandaan komt.";
    too_many_rows(rows: usize, limit: usize) =>
        "This table would have {rows} rows; the limit is {limit}. Choose one item, or select fewer sites.",
        "Deze tabel zou {rows} rijen krijgen; de grens is {limit}. Kies één item of selecteer minder plaatsen.";
    alignments => "Alignments", "Oplijningen";
    first_word => "First word", "Eerste woord";
    second_word => "Second word", "Tweede woord";
    first_site => "First site", "Eerste plaats";
    second_site => "Second site", "Tweede plaats";
    pair_words => "Words of two sites", "Woorden van twee plaatsen";
    contribution => "Contribution", "Bijdrage";
    pairs => "Distances with their errors", "Afstanden met hun standaardfout";
    item_distances => "Distances by item", "Afstanden per item";
    items => "Items", "Items";
    standard_error => "Standard error", "Standaardfout";
    interval_from => "95% interval, from", "95%-interval, van";
    interval_to => "95% interval, to", "95%-interval, tot";
    few_shared => "Pairs that share few items", "Paren met weinig gemeenschappelijke items";
    information_gain => "Information gain", "Informatiewinst";
    feature => "Feature", "Kenmerk";
    gain_in_bits => "Information gain (bits)", "Informatiewinst (bits)";
    costs => "Segment costs", "Segmentkosten";
    segment => "Segment", "Segment";
    no_costs =>
        "This method compares whole words, so segments have no costs. Choose a method that aligns words.",
        "Deze methode vergelijkt hele woorden, dus segmenten hebben geen kosten. Kies een methode die woorden oplijnt.";
    segment_plot => "Segments by their costs", "Segmenten naar hun kosten";
    cost_by(method: &str) => "Cost, by method {method}", "Kosten, volgens methode {method}";
    cost_of(a: &str, b: &str, cost: &str) => "{a} : {b} costs {cost}", "{a} : {b} kost {cost}";
    vowels => "Vowels", "Klinkers";
    consonants => "Consonants", "Medeklinkers";
    plot_fit(class: &str, r: &str) => "{class} (r = {r} with the costs)", "{class} (r = {r} met de kosten)";
    costs_description(count: usize, total: usize) =>
        "The costs of replacing, inserting or deleting the {count} commonest of {total} phones.",
        "De kosten van vervangen, invoegen of weglaten van de {count} meest voorkomende van {total} klanken.";
    plot_description =>
        "The commonest vowels and consonants, placed so that those that are cheap to exchange lie close together.",
        "De meest voorkomende klinkers en medeklinkers, zo geplaatst dat wat goedkoop te verwisselen is dicht bijeen ligt.";
    gains_description(count: usize) =>
        "The information gain of {count} features, from the greatest down.", "De informatiewinst van {count} kenmerken, van groot naar klein.";
    nothing_to_plot =>
        "By this method all common sounds of a class are equally far apart, so there is nothing to plot. The methods with features, and pmi, tell them apart.",
        "Volgens deze methode liggen alle gewone klanken van een klasse even ver uiteen, dus er valt niets te tekenen. De methoden met kenmerken en pmi maken wel onderscheid.";
    no_phones => "The words have none of the sounds that are compared.", "De woorden bevatten geen van de klanken die worden vergeleken.";
    few_shared_warning(count: usize, pair: &str, least: usize) =>
        "Pairs of sites that share few items: {count}. Their distances are less sure; {pair} share the fewest, {least}.",
        "Paren plaatsen met weinig gemeenschappelijke items: {count}. Hun afstanden zijn minder zeker; {pair} hebben er het minst, {least}.";
    unused_costs(file: &str) =>
        "The cost table {file} is not in use. Choose the method “costs” to use it.",
        "De kostentabel {file} wordt niet gebruikt. Kies de methode ‘costs’ om hem te gebruiken.";
    unused_features(file: &str) =>
        "The feature table {file} is not in use. The methods 1997-3 to 1997-14 use it.",
        "De kenmerkentabel {file} wordt niet gebruikt. De methoden 1997-3 tot en met 1997-14 gebruiken hem.";
    use_1996 => "Use the method of 1996", "De methode van 1996 gebruiken";
}

/// A cost, with up to three decimals.
pub(crate) fn cost(language: Language, value: f64) -> String {
    match value.is_infinite() {
        true => "∞".into(),
        false => decimal(language, value, 3).trim_end_matches('0').trim_end_matches(['.', ',']).into(),
    }
}
