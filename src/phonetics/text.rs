//! Messages of `phonetics`.

use crate::{
    language::Language,
    phonetics::{Class, Features, Notation},
};

messages! {
    reading_forms => "Reading the transcriptions", "Transcripties lezen";
    needs_segments =>
        "This needs transcriptions or spellings, and the cells of this data are of another kind.",
        "Hiervoor zijn transcripties of spellingen nodig, en de cellen van deze gegevens zijn van een andere soort.";
    needs_transcriptions =>
        "This needs transcriptions, and the data is a ready distance matrix.",
        "Hiervoor zijn transcripties nodig, en de gegevens zijn een kant-en-klare afstandsmatrix.";
    rnd_code => "RND code", "RND-code";
    plain_text => "plain text", "gewone tekst";
    read_as(notation: &str) => "Read as {notation}", "Lezen als {notation}";
    reading_of(ipa: &str, notation: &str) => "[{ipa}] in {notation}", "[{ipa}] in {notation}";
    notation_tie(file: &str, example: &str, readings: &str) =>
        "The forms in {file} fit more than one notation: “{example}” is {readings}. Choose the notation.",
        "De vormen in {file} passen bij meer dan één notatie: ‘{example}’ is {readings}. Kies de notatie.";
    question_marks(file: &str, example: &str) =>
        "The forms in {file} have question marks, as in “{example}”, and no IPA letters. A spreadsheet writes ? for each letter that it cannot save. If that happened, open the original workbook here, or save it as UTF-8. If ? is a glottal stop, read the file as X-SAMPA.",
        "De vormen in {file} hebben vraagtekens, zoals in ‘{example}’, en geen IPA-letters. Een spreadsheet schrijft ? voor elke letter die het niet kan opslaan. Open in dat geval de oorspronkelijke werkmap hier, of sla die op als UTF-8. Is ? een glottisslag, lees het bestand dan als X-SAMPA.";
    mark_or_word(mark: &str, items: &str) =>
        "“{mark}” is given for items whose other answers look quite different: {items}. Does it mean that there is no answer, or is it a word?",
        "‘{mark}’ staat bij items waarvan de andere antwoorden er heel anders uitzien: {items}. Betekent het dat er geen antwoord is, of is het een woord?";
    means_no_answer(mark: &str) => "“{mark}” means no answer", "‘{mark}’ betekent geen antwoord";
    is_word(word: &str) => "“{word}” is a word", "‘{word}’ is een woord";
    too_many_segments(count: usize, limit: usize) =>
        "a form has {count} segments, and the limit is {limit}",
        "een vorm heeft {count} segmenten, en de grens is {limit}";
    too_many_characters(count: usize, limit: usize) =>
        "a form has {count} characters, and the limit is {limit} segments",
        "een vorm heeft {count} tekens, en de grens is {limit} segmenten";
    too_many_variants(count: usize, limit: usize) =>
        "the cell has {count} variants, and the limit is {limit}",
        "de cel heeft {count} varianten, en de grens is {limit}";
    oversized_cell(site: &str, item: &str, excess: &str) =>
        "Site “{site}”, item “{item}”: {excess}. Correct the cell, or leave the site or item out.",
        "Plaats ‘{site}’, item ‘{item}’: {excess}. Verbeter de cel, of laat de plaats of het item weg.";
    leave_out(name: &str) => "Leave out {name}", "{name} weglaten";

    date => "Dates in place of forms", "Datums in plaats van vormen";
    date_advice =>
        "A spreadsheet has probably turned what was typed into a date. The cell counts as missing until you type the form again.",
        "Waarschijnlijk heeft een spreadsheet van het getypte een datum gemaakt. De cel telt als ontbrekend tot je de vorm opnieuw typt.";
    number => "Numbers in place of forms", "Getallen in plaats van vormen";
    number_advice =>
        "A number is not measured as sounds, so it counts as missing until you type the form. A spreadsheet may have turned what was typed into the number of a date.",
        "Een getal wordt niet als klanken gemeten en telt dus als ontbrekend tot je de vorm typt. Misschien heeft een spreadsheet van het getypte het nummer van een datum gemaakt.";
    error_value => "A spreadsheet’s error values in place of forms", "Foutwaarden van een spreadsheet in plaats van vormen";
    error_value_advice =>
        "The cell counts as missing. If it should have a form, repair the formula in the spreadsheet or type the form here.",
        "De cel telt als ontbrekend. Hoort er een vorm te staan, herstel dan de formule in de spreadsheet of typ de vorm hier.";
    punctuation => "Only punctuation in place of forms", "Alleen leestekens in plaats van vormen";
    punctuation_advice =>
        "Such a cell counts as missing. If the mark stands for a form, as a ditto mark does, type that form.",
        "Zo’n cel telt als ontbrekend. Staat het teken voor een vorm, zoals een herhalingsteken, typ die vorm dan.";
    comment => "Possible comments in place of forms", "Mogelijke opmerkingen in plaats van vormen";
    comment_advice =>
        "This text is in ordinary letters and resembles none of the item’s other forms. It is measured as a form until you say that it means no answer. If it stands for a form, as “idem” does, type that form.",
        "Deze tekst staat in gewone letters en lijkt op geen van de andere vormen van het item. Hij wordt als vorm gemeten tot je aangeeft dat hij geen antwoord betekent. Staat hij voor een vorm, zoals ‘idem’, typ die vorm dan.";
    punctuated_text => "Commas or brackets in plain text", "Komma’s of haakjes in gewone tekst";
    punctuated_text_advice =>
        "In plain text they are compared like letters. Write a slash between variants, and remove any notes.",
        "In gewone tekst worden ze als letters vergeleken. Zet een schuine streep tussen varianten en verwijder opmerkingen.";
    lost_ipa => "IPA that may have been lost", "Mogelijk verloren IPA";
    lost_ipa_advice =>
        "A spreadsheet writes ? for each letter that it cannot save. If that happened, open the original workbook here, or save it as UTF-8. If ? is a glottal stop, say so.",
        "Een spreadsheet schrijft ? voor elke letter die het niet kan opslaan. Open in dat geval de oorspronkelijke werkmap hier, of sla die op als UTF-8. Is ? een glottisslag, geef dat dan aan.";
    look_alike => "Symbols that only look like IPA", "Tekens die alleen op IPA lijken";
    look_alike_advice =>
        "Each counts as a sound of its own, different from the IPA letter, until you replace it.",
        "Elk telt als een eigen klank, anders dan de IPA-letter, totdat je het vervangt.";
    looks_like(letter: &str) => "looks like {letter}", "lijkt op {letter}";
    unknown => "Unknown symbols", "Onbekende tekens";
    unknown_advice =>
        "Each counts as a segment of its own. Map it to IPA or ignore it; for spellings, choose plain text as the notation.",
        "Elk telt als een eigen segment. Vervang het door IPA of negeer het; kies voor spellingen gewone tekst als notatie.";
    misfit => "Forms that do not fit the notation", "Vormen die niet bij de notatie passen";
    misfit_advice =>
        "Such a symbol is read as IPA, or else as a segment of its own. Correct the cell, ignore the symbol, or choose another notation.",
        "Zo’n teken wordt als IPA gelezen, of anders als een eigen segment. Verbeter de cel, negeer het teken of kies een andere notatie.";
    at_position(position: usize, form: &str, notation: &str) =>
        "character {position} of “{form}” is not {notation}", "teken {position} van ‘{form}’ is geen {notation}";
    stray => "Stray diacritics", "Losse diakritische tekens";
    stray_advice =>
        "A tie bar without a letter on each side is dropped. Another mark joins the letter before it, or else the first. Correct the cell if that is wrong.",
        "Een boog zonder letter aan beide kanten vervalt. Een ander teken hoort bij de letter ervoor, of anders bij de eerste. Verbeter de cel als dat niet klopt.";
    unclear_code => "RND symbols with an unclear IPA value", "RND-tekens met een onduidelijke IPA-waarde";
    unclear_code_advice =>
        "Each stays a symbol of its own, which is all that the 1996 method needs. Before you use features or export IPA, give its value in the table of the RND code.",
        "Elk blijft een eigen teken, en meer heeft de methode van 1996 niet nodig. Geef de waarde in de tabel van de RND-code voordat je kenmerken gebruikt of IPA exporteert.";
    note => "Notes in brackets", "Opmerkingen tussen haakjes";
    note_advice => "They are not compared. The forms beside them are.", "Ze worden niet vergeleken. De vormen ernaast wel.";
    ignore(symbol: &str) => "Ignore {symbol} everywhere", "{symbol} overal negeren";

    segments => "Segments", "Segmenten";
    segment => "Segment", "Segment";
    code_points => "Code points", "Codepunten";
    class_title => "Class", "Klasse";
    vowel => "vowel", "klinker";
    consonant => "consonant", "medeklinker";
    tone => "tone", "toon";
    occurrences => "Occurrences", "Aantal";
    in_items => "In items", "In items";
    examples => "Examples", "Voorbeelden";
    features => "Feature table (the built-in ones are model-made reconstructions)",
        "Kenmerkentabel (de ingebouwde zijn reconstructies door een taalmodel)";
    vieregge => "Vieregge-style (model-made reconstruction)", "Naar Vieregge (reconstructie door een taalmodel)";
    spe => "SPE-style (model-made reconstruction)", "Naar SPE (reconstructie door een taalmodel)";
    code => "Code", "Code";
    certainty => "Certainty", "Zekerheid";
    certain => "certain", "zeker";
    likely => "likely", "waarschijnlijk";
    unclear => "unclear: a stand-in", "onduidelijk: een plaatsvervanger";
    own_value => "your own", "eigen waarde";

    palette => "IPA keys", "IPA-toetsen";
    vowels => "Vowels", "Klinkers";
    consonants => "Consonants", "Medeklinkers";
    marks => "Diacritics, stress and tone", "Diakritische tekens, klemtoon en toon";
}

/// What a diacritic means, for those on the palette.
pub(crate) fn mark_name(language: Language, mark: &str) -> Option<&'static str> {
    let names = match mark {
        "ː" => ["long", "lang"],
        "ˑ" => ["half-long", "halflang"],
        "\u{306}" => ["extra-short", "extra kort"],
        "\u{303}" => ["nasalised", "genasaleerd"],
        "\u{329}" => ["syllabic", "syllabisch"],
        "\u{32f}" => ["non-syllabic", "niet-syllabisch"],
        "\u{325}" => ["voiceless", "stemloos"],
        "\u{32c}" => ["voiced", "stemhebbend"],
        "\u{31d}" => ["raised", "verhoogd"],
        "\u{31e}" => ["lowered", "verlaagd"],
        "\u{31f}" => ["advanced", "naar voren"],
        "\u{320}" => ["retracted", "naar achteren"],
        "\u{339}" => ["more rounded", "meer gerond"],
        "\u{31c}" => ["less rounded", "minder gerond"],
        "\u{308}" => ["centralised", "gecentraliseerd"],
        "\u{32a}" => ["dental", "dentaal"],
        "ʰ" => ["aspirated", "geaspireerd"],
        "ʲ" => ["palatalised", "gepalataliseerd"],
        "ʷ" => ["labialised", "gelabialiseerd"],
        "ˠ" => ["velarised", "gevelariseerd"],
        "ˤ" => ["pharyngealised", "gefaryngaliseerd"],
        "ⁿ" => ["nasal release", "nasale opheffing"],
        "˞" => ["rhotic", "r-gekleurd"],
        "\u{361}" => ["tie bar", "verbindingsboog"],
        "ˈ" => ["primary stress", "hoofdklemtoon"],
        "ˌ" => ["secondary stress", "nevenklemtoon"],
        _ => return None,
    };
    Some(names[language as usize])
}

pub(crate) fn class(language: Language, class: Class) -> String {
    match class {
        Class::Vowel => vowel(language),
        Class::Consonant => consonant(language),
        Class::Tone => tone(language),
    }
}

pub(crate) fn feature_table(language: Language, features: Features) -> String {
    match features {
        Features::Vieregge => vieregge(language),
        Features::Spe => spe(language),
    }
}

pub(crate) fn notation(language: Language, notation: Notation) -> String {
    match notation {
        Notation::Ipa => "IPA".into(),
        Notation::Xsampa => "X-SAMPA".into(),
        Notation::Rnd => rnd_code(language),
        Notation::Text => plain_text(language),
    }
}
