//! The formatting that changes what the cells of a sheet mean, and a way to read it from XML.

use std::{collections::BTreeMap, sync::LazyLock};

use hashbrown::HashMap;
use quick_xml::{
    Reader, XmlVersion,
    escape::resolve_predefined_entity,
    events::{BytesStart, Event},
};
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use crate::input::error::ErrorKind;

/// A row and a column, counted from 0.
pub(crate) type CellIndex = (u32, u32);

/// What the user should know about a cell.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) enum CellWarning {
    Struck,
    EmptyFormula,
    PlainSuperscript,
}

/// Of one sheet.
#[derive(Default)]
pub(crate) struct Markup {
    /// The cells with text that is struck through or raised.
    pub formatted: HashMap<CellIndex, Formatted>,
    /// The formulas that have no stored result.
    pub empty_formulas: BTreeMap<CellIndex, String>,
    /// In any order.
    pub merges: Vec<Merge>,
}

/// A rectangle of cells that is shown as one.
#[derive(Clone, Copy)]
pub(crate) struct Merge {
    /// The top left cell, which has the value.
    pub first: CellIndex,
    /// The bottom right cell.
    pub last: CellIndex,
}

/// How text is set.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Font {
    /// Whether a line runs through it.
    pub is_struck: bool,
    /// Whether it is a superscript.
    pub is_raised: bool,
}

impl Font {
    /// Whether the text means what it says.
    pub(crate) fn is_plain(self) -> bool {
        self == Self::default()
    }
}

/// A stretch of a cell's text.
#[derive(Clone, Default)]
pub(crate) struct Run {
    /// Without its formatting.
    pub text: String,
    /// `None` if it has the cell's.
    pub font: Option<Font>,
}

/// A cell whose text is not all plain.
#[derive(Clone)]
pub(crate) struct Formatted {
    font: Font,
    /// Empty if the whole value has the cell's font.
    runs: Vec<Run>,
}

impl Formatted {
    /// `None` if all of it is plain.
    pub(crate) fn new(font: Font, runs: &[Run]) -> Option<Self> {
        let is_plain = font.is_plain() && runs.iter().filter_map(|run| run.font).all(Font::is_plain);
        (!is_plain).then(|| Self { font, runs: runs.to_vec() })
    }

    /// The text without what is struck through, and with raised letters for superscripts.
    pub(crate) fn read(mut self, value: String) -> (String, Vec<(CellWarning, String)>) {
        if self.runs.is_empty() {
            self.runs.push(Run { text: value, font: None });
        }
        let mut text = String::new();
        let mut struck = String::new();
        let mut unraised = String::new();
        for run in self.runs {
            let font = run.font.unwrap_or(self.font);
            if font.is_struck {
                struck += &run.text;
            } else if font.is_raised {
                text.extend(run.text.chars().map(|letter| raised(letter).unwrap_or(letter)));
                unraised.extend(run.text.chars().filter(|&letter| lacks_raised_form(letter)));
            } else {
                text += &run.text;
            }
        }
        let warnings = [(CellWarning::Struck, struck.trim().to_owned()), (CellWarning::PlainSuperscript, unraised)];
        (text, warnings.into_iter().filter(|(_, about)| !about.is_empty()).collect())
    }
}

/// The superscript form of a letter or digit, as `ʰ` is of `h`.
fn raised(letter: char) -> Option<char> {
    static RAISED: LazyLock<BTreeMap<char, char>> = LazyLock::new(|| {
        // Unicode's superscripts decompose to their letters. Where two have the same letter, the later range counts.
        let ranges = [
            '\u{10780}'..='\u{107ba}',
            'ᴬ'..='ᵡ',
            'ᶛ'..='ᶿ',
            '⁰'..='⁹',
            'ⁿ'..='ⁿ',
            '²'..='³',
            '¹'..='¹',
            'ʰ'..='ʸ',
            'ˠ'..='ˤ',
        ];
        let decomposed = ranges.into_iter().flatten().filter_map(|raised| Some((raised.nfkd().next()?, raised)));
        let letters = decomposed.filter(|(letter, raised)| letter != raised && !matches!(letter, 'ː' | 'ˑ'));
        letters.chain([('ʔ', 'ˀ')]).collect()
    });
    RAISED.get(&letter).copied()
}

/// Marks, and letters that are raised already, need none.
fn lacks_raised_form(letter: char) -> bool {
    use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};
    let is_letter = letter.is_alphabetic() && letter.general_category() != GeneralCategory::ModifierLetter;
    is_letter && raised(letter).is_none()
}

/// One step through an XML text. An empty element is a start and an end.
pub(crate) enum Step<'a> {
    /// With the element's name, without its prefix.
    Start(&'a str, &'a BytesStart<'a>),
    End(&'a str),
    Text(&'a str),
}

/// Calls `visit` for each step through the XML.
pub(crate) fn walk(xml: &[u8], mut visit: impl FnMut(Step<'_>)) -> Result<(), ErrorKind> {
    let mut reader = Reader::from_reader(xml);
    reader.config_mut().expand_empty_elements = true;
    loop {
        match reader.read_event().map_err(|cause| ErrorKind::damaged("xlsx/ods", &cause))? {
            Event::Start(tag) => visit(Step::Start(tag.local_name().as_ref(), &tag)),
            Event::End(tag) => visit(Step::End(tag.local_name().as_ref())),
            Event::Text(text) => visit(Step::Text(&text)),
            Event::CData(text) => visit(Step::Text(&text)),
            Event::GeneralRef(entity) => match entity.resolve_char_ref() {
                Ok(Some(letter)) => visit(Step::Text(letter.encode_utf8(&mut [0; 4]))),
                _ => visit(Step::Text(resolve_predefined_entity(&entity).unwrap_or_default())),
            },
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}

/// The value of the attribute with this name, whatever its prefix.
pub(crate) fn attribute(tag: &BytesStart<'_>, name: &str) -> Option<String> {
    let found = tag.attributes().flatten().find(|attribute| attribute.key.local_name().as_ref() == name)?;
    Some(found.normalized_value(XmlVersion::Implicit1_0).ok()?.into())
}

/// The value of an attribute that is a whole number.
pub(crate) fn count(tag: &BytesStart<'_>, name: &str) -> Option<u32> {
    attribute(tag, name)?.parse().ok()
}
