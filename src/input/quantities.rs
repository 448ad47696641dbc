//! What the header of a column of numbers says about it. This is evidence, which `infer` weighs with the numbers.

use super::names::without_case_or_accents;

/// What a word in a header announces.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Quantity {
    /// Something that numbers, dates or describes a site, a speaker or a recording.
    Circumstance,
    /// Something that is computed from the other columns, or a position. It may look just like them.
    Derived,
    /// Something that is kept beside other measurements, and is measured only where there are none.
    Secondary,
    /// What was measured.
    Value,
}

/// In lower case and without accents. The first list that has a word of the header decides.
#[rustfmt::skip]
const VOCABULARY: [(Quantity, &[&str]); 4] = [
    (Quantity::Circumstance, &[
        "id", "nr", "no", "num", "nummer", "numero", "code", "kode", "index", "key", "row", "line", "token", "trial",
        "rep", "repetition", "session", "block", "order", "list", "zip", "postcode", "plz", "fips", "year", "yr", "yob",
        "dob", "jaar", "jahr", "annee", "ano", "anno", "vuosi", "date", "datum", "born", "birth", "birthyear",
        "geboortejaar", "geburtsjahr", "jahrgang", "age", "leeftijd", "alter", "edad", "eta", "idade", "alder", "ika",
        "sex", "gender", "geslacht", "geschlecht", "sexe", "sexo", "education", "opleiding", "bildung", "generation",
        "population", "pop", "inhabitants", "inwoners", "einwohner", "habitants", "altitude", "elevation", "hoogte",
        "hohe", "income", "respondents", "speakers", "informants",
    ]),
    (Quantity::Derived, &[
        "total", "totaal", "gesamt", "sum", "som", "summe", "sd", "se", "lat", "latitude", "lon", "lng", "longitude",
        "easting", "northing", "utm", "xcoord", "ycoord", "coord",
    ]),
    (Quantity::Secondary, &[
        "dur", "duration", "duur", "dauer", "duree", "duracion", "durata", "ms", "time", "tijd", "zeit", "start", "beg",
        "begin", "end", "onset", "offset", "rt", "n", "f0", "pitch", "intensity", "average", "avg", "gemiddelde",
    ]),
    (Quantity::Value, &[
        "value", "waarde", "wert", "valeur", "valor", "rating", "score", "judgement", "judgment", "oordeel",
        "acceptability", "share", "proportion", "percent", "percentage", "pct", "aandeel", "anteil", "freq", "frequency",
        "frequentie", "count", "aantal", "anzahl", "hz",
    ]),
];

/// The words for a column that names vowels.
const VOWELS: &[&str] =
    &["vowel", "vowels", "klinker", "vocaal", "vokal", "voyelle", "vocal", "vocale", "vogal", "vokaali"];

/// The words of a header such as `birth_year`, `SpeakerID` or `iF1`.
fn words(header: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut is_after_small = false;
    for letter in header.chars() {
        spaced.extend((is_after_small && letter.is_uppercase()).then_some(' '));
        spaced.push(if letter.is_alphanumeric() { letter } else { ' ' });
        is_after_small = letter.is_lowercase();
    }
    spaced.split_whitespace().map(without_case_or_accents).collect()
}

impl Quantity {
    /// What a header announces, if anything.
    pub(crate) fn named(header: &str) -> Option<Self> {
        let words = words(header);
        let has_word = |list: &[&str]| words.iter().any(|word| list.contains(&word.as_str()));
        VOCABULARY.iter().find(|(_, list)| has_word(list)).map(|(quantity, _)| *quantity)
    }
}

/// Whether a header announces something only by a word that is also a linguist's, as `n-deletion` and `word order` do.
pub(crate) fn may_name_variable(header: &str) -> bool {
    const TERMS: [&str; 12] =
        ["n", "no", "se", "som", "order", "gender", "code", "onset", "start", "begin", "end", "time"];
    let (known, unknown): (Vec<String>, Vec<String>) =
        words(header).into_iter().partition(|word| Quantity::named(word).is_some());
    let is_term = |word: &String| TERMS.contains(&word.as_str());
    !known.is_empty() && !unknown.is_empty() && known.iter().all(is_term)
}

/// The number of the formant in a name such as `F1`, `f2_50` or `aF1`.
pub(crate) fn formant(name: &str) -> Option<usize> {
    let bytes = name.as_bytes();
    let is_at = |&at: &usize| {
        matches!(bytes[at..], [b'F' | b'f', b'1'..=b'4', ..]) && !bytes.get(at + 2).is_some_and(u8::is_ascii_digit)
    };
    (0..bytes.len()).find(is_at).map(|at| usize::from(bytes[at + 1] - b'0'))
}

/// Whether a header announces the names of vowels.
pub(crate) fn names_vowels(header: &str) -> bool {
    words(header).iter().any(|word| VOWELS.contains(&word.as_str()))
}

/// Whether a name such as `F7` shows that `F1` and `F2` beside it are numbered features.
pub(crate) fn is_beyond_formants(name: &str) -> bool {
    name.strip_prefix(['F', 'f']).is_some_and(|digits| digits.parse().is_ok_and(|number: u32| number > 5))
}

/// Whether a header that usually announces an attribute is also a common word, whose frequency may be measured.
pub(crate) fn is_everyday_word(header: &str) -> bool {
    #[rustfmt::skip]
    const WORDS: [&str; 24] = [
        "time", "year", "no", "number", "area", "end", "start", "begin", "order", "list", "key", "line", "class", "group",
        "country", "place", "town", "city", "question", "tijd", "jaar", "zeit", "jahr", "se",
    ];
    WORDS.contains(&header)
}
