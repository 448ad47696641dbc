//! The part that each character plays in IPA, and the characters that only look like IPA.

use std::sync::LazyLock;

use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

use super::Class;
pub(crate) use super::normal::normalise;

/// The tie bar, which joins two letters.
pub(crate) const TIE: char = '\u{361}';

const VOWELS: &str = "iyɨʉɯuɪʏʊeøɘɵɤoəɛœɜɞʌɔæɐaɶɑɒɷʚᵻᵿɿʅ";
/// The chart's consonants, then withdrawn and Sinological ones that atlases still use.
const CONSONANTS: &str = "pbtdʈɖcɟkɡqɢʔmɱnɳɲŋɴʙrʀⱱɾɽɸβfvθðszʃʒʂʐçʝxɣχʁħʕhɦɬɮʋɹɻjɰlɭʎʟʘǀǃǂǁɓɗʄɠʛʍwɥʜʢʡɕʑɺɧɼȶȡȵȴʆʓᶑ";

/// What a character does in a form.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum SymbolRole {
    Vowel,
    Consonant,
    Mark,
    /// A raised nasal, which can belong to the consonant after it.
    Prenasal,
    Tie,
    Tone,
    Stress,
    Boundary,
    Unknown,
}

impl SymbolRole {
    /// The role of a character of normalised text.
    pub(crate) fn of(symbol: char) -> Self {
        /// Up to the end of the combining marks.
        static COMMON: LazyLock<Vec<SymbolRole>> =
            LazyLock::new(|| ('\0'..='\u{36f}').map(SymbolRole::looked_up).collect());
        COMMON.get(symbol as usize).copied().unwrap_or_else(|| Self::looked_up(symbol))
    }

    fn looked_up(symbol: char) -> Self {
        match symbol {
            'ˈ' | 'ˌ' | '\'' => Self::Stress,
            '.' | '‿' | '|' | '‖' | '-' | '+' | '_' => Self::Boundary,
            // The global rise and fall belong to the utterance, not to a sound.
            '↗' | '↘' => Self::Boundary,
            'ⁿ' | 'ᵐ' | 'ᵑ' | 'ᶮ' | 'ᶬ' | 'ᶯ' | 'ᶰ' => Self::Prenasal,
            TIE => Self::Tie,
            '˥'..='˩' | '꜀'..='꜖' | '⁰' | '¹' | '²' | '³' | '⁴'..='⁹' | '₀'..='₉' => Self::Tone,
            _ if symbol.is_whitespace() => Self::Boundary,
            _ if VOWELS.contains(symbol) => Self::Vowel,
            _ if CONSONANTS.contains(symbol) => Self::Consonant,
            _ => match symbol.general_category() {
                GeneralCategory::NonspacingMark | GeneralCategory::ModifierLetter | GeneralCategory::ModifierSymbol => {
                    Self::Mark
                }
                _ => Self::Unknown,
            },
        }
    }

    /// Whether it belongs to a letter, and is no segment by itself.
    pub(crate) fn is_mark(self) -> bool {
        matches!(self, Self::Mark | Self::Prenasal | Self::Tie | Self::Stress)
    }

    /// Whether it is a letter of IPA.
    pub(crate) fn is_letter(self) -> bool {
        matches!(self, Self::Vowel | Self::Consonant)
    }

    /// The class of a segment that starts with it.
    pub(crate) fn class(self) -> Class {
        match self {
            Self::Vowel => Class::Vowel,
            Self::Tone => Class::Tone,
            _ => Class::Consonant,
        }
    }
}

/// Every IPA letter that Tongval knows.
pub fn letters() -> impl Iterator<Item = char> {
    VOWELS.chars().chain(CONSONANTS.chars())
}

/// Whether a letter is a sound that can be ejective.
pub(crate) fn is_voiceless_obstruent(letter: char) -> bool {
    "ptʈckqɸfθsʃʂçxχɬɕȶ".contains(letter)
}

/// Whether a mark says long, half-long or extra-short.
pub(crate) fn is_length_mark(symbol: char) -> bool {
    matches!(symbol, 'ː' | 'ˑ' | '\u{306}')
}

/// Whether a mark says primary or secondary stress.
pub(crate) fn is_stress_mark(symbol: char) -> bool {
    matches!(symbol, 'ˈ' | 'ˌ')
}

/// Whether a character is drawn on the one before it.
pub(crate) fn is_combining(symbol: char) -> bool {
    match symbol {
        // This spares most phonetic symbols the search in Unicode's table.
        ..'\u{370}' => symbol >= '\u{300}',
        _ => symbol.general_category() == GeneralCategory::NonspacingMark,
    }
}

/// A symbol as it can be shown alone: a combining mark stands on a dotted circle.
pub(crate) fn displayed(symbol: &str) -> String {
    if symbol.starts_with(is_combining) { format!("◌{symbol}") } else { symbol.into() }
}

/// The characters' numbers in Unicode, as in `U+0061 U+02D0`.
pub(crate) fn code_points(text: &str) -> String {
    text.chars().map(|symbol| format!("U+{:04X}", u32::from(symbol))).collect::<Vec<_>>().join(" ")
}

/// The IPA character that was probably meant by a Greek, Cyrillic, mathematical or typographic one.
pub fn look_alike(symbol: char) -> Option<char> {
    const ALIKE: &[(&str, char)] = &[
        ("а", 'a'),
        ("α⍺", 'ɑ'),
        ("әӘƏ∂", 'ə'),
        ("εϵєԑƐ∊∈", 'ɛ'),
        ("е", 'e'),
        ("з", 'ɜ'),
        ("і", 'i'),
        ("ιɩı", 'ɪ'),
        ("οо", 'o'),
        ("ↄͻƆ⊃", 'ɔ'),
        ("∅Ø⌀", 'ø'),
        ("ө", 'ɵ'),
        ("ӕ", 'æ'),
        ("Λ∧ᴧ", 'ʌ'),
        ("Ʊ℧", 'ʊ'),
        ("у", 'y'),
        ("υ", 'ʋ'),
        ("γƔ", 'ɣ'),
        ("δ", 'ð'),
        ("ϑ", 'θ'),
        ("φϕф", 'ɸ'),
        ("ßꞵϐ", 'β'),
        ("ꭓ", 'χ'),
        ("х×", 'x'),
        ("∫Ʃ", 'ʃ'),
        ("ӡƷȝ", 'ʒ'),
        ("ηƞ", 'ŋ'),
        ("ł", 'ɫ'),
        ("ɂɁ", 'ʔ'),
        ("ћ", 'ħ'),
        ("с", 'c'),
        ("р", 'p'),
        ("ѕ", 's'),
        ("ј", 'j'),
        ("κк", 'k'),
        ("∶：", 'ː'),
        ("′", 'ˈ'),
    ];
    if symbol.is_ascii() {
        return None;
    }
    ALIKE.iter().find(|(symbols, _)| symbols.contains(symbol)).map(|&(_, meant)| meant)
}
