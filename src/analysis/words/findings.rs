//! What is doubtful in the transcriptions, gathered by symbol.

use std::collections::BTreeMap;

use super::questions::{is_word, mark_or_word};
use crate::{
    Analysis, Language, Result,
    error::remedy,
    input::{Atlas, Finding, FindingKind, Item, Location},
    language::few_of,
    phonetics::{
        Convention, Legibility, MissingReason, Notation, Remark, RemarkedEntry, Segmentation, SymbolMapping, Tokenizer,
        UnicodeNames, VariantSplitter, code_points, displayed, likely_comments, look_alike, rnd_rows, text,
    },
};

static DATE: FindingKind = FindingKind { name: "date", title: text::date, advice: text::date_advice };
static NUMBER: FindingKind = FindingKind { name: "number", title: text::number, advice: text::number_advice };
static ERROR_VALUE: FindingKind =
    FindingKind { name: "error-value", title: text::error_value, advice: text::error_value_advice };
static PUNCTUATION: FindingKind =
    FindingKind { name: "only-punctuation", title: text::punctuation, advice: text::punctuation_advice };
static COMMENT: FindingKind =
    FindingKind { name: "possible-comment", title: text::comment, advice: text::comment_advice };
static PUNCTUATED_TEXT: FindingKind =
    FindingKind { name: "punctuated-text", title: text::punctuated_text, advice: text::punctuated_text_advice };
static LOST_IPA: FindingKind = FindingKind { name: "lost-ipa", title: text::lost_ipa, advice: text::lost_ipa_advice };
static LOOK_ALIKE: FindingKind =
    FindingKind { name: "look-alike", title: text::look_alike, advice: text::look_alike_advice };
static UNKNOWN: FindingKind =
    FindingKind { name: "unknown-symbol", title: text::unknown, advice: text::unknown_advice };
static OUTSIDE_NOTATION: FindingKind =
    FindingKind { name: "outside-notation", title: text::misfit, advice: text::misfit_advice };
static STRAY: FindingKind = FindingKind { name: "stray-diacritic", title: text::stray, advice: text::stray_advice };
static UNCLEAR: FindingKind =
    FindingKind { name: "unclear-code", title: text::unclear_code, advice: text::unclear_code_advice };
static NOTE: FindingKind = FindingKind { name: "dropped-note", title: text::note, advice: text::note_advice };

/// The most characters of a cell that a finding quotes.
const QUOTED: usize = 60;

/// What one finding is about, from the most to the least harmful.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Topic {
    /// This text stands in place of a form.
    Missing(MissingReason, String),
    /// This text is measured, and may be no form.
    Comment(String),
    /// A question mark or replacement character in IPA.
    Lost(char),
    LookAlike(char, char),
    Unknown(char),
    OutsideNotation(char),
    Stray(char),
    Unclear(char),
    PunctuatedText,
    Notes,
}

#[derive(Default)]
struct Occurrences {
    locations: Vec<Location>,
    /// The first few, in words.
    examples: Vec<String>,
}

#[derive(Default)]
struct TopicCounter(BTreeMap<Topic, Occurrences>);

impl TopicCounter {
    fn add(&mut self, topic: Topic, (item, entry): (usize, u32), example: Option<String>) {
        let occurrences = self.0.entry(topic).or_default();
        let location = Location::Entry { item, entry };
        if occurrences.locations.last() != Some(&location) {
            occurrences.locations.push(location);
        }
        if occurrences.examples.len() < 3 {
            occurrences.examples.extend(example.filter(|example| !occurrences.examples.contains(example)));
        }
    }
}

impl Analysis {
    /// Findings about the cells that take part, with the symbols' code points. A ready matrix has none.
    pub async fn symbol_findings(&self) -> Result<Vec<Finding>> {
        let tally = self.tally().await?;
        let symbols =
            tally.0.into_iter().map(|(topic, occurrences)| finding(topic, occurrences, None, self.language()));
        Ok(symbols.collect())
    }

    /// The same with the symbols' Unicode names, for which the browser loads the format worker.
    pub async fn named_symbol_findings(&self) -> Result<Vec<Finding>> {
        let tally = self.tally().await?;
        let symbols: Vec<char> = tally.0.keys().filter_map(|topic| topic.symbol()).collect();
        let names = if symbols.is_empty() { Vec::new() } else { self.host.send(&UnicodeNames(symbols)).await? };
        let mut names = names.into_iter();
        let named = tally.0.into_iter().map(|(topic, occurrences)| {
            let name = topic.symbol().and_then(|_| names.next()?);
            finding(topic, occurrences, name, self.language())
        });
        Ok(named.collect())
    }

    async fn tally(&self) -> Result<TopicCounter> {
        let dataset = self.dataset().await?;
        let mut tally = TopicCounter::default();
        let Some(atlas) = dataset.atlas() else { return Ok(tally) };
        let segmented = self.segmented().await?;
        let conventions = self.conventions().await?;
        let tokenizer = self.tokenizer();
        let language = self.language();
        let mut item_conventions = BTreeMap::new();
        for (done, &(item, RemarkedEntry { number, ref unknown_symbols })) in
            segmented.entries_with_remarks.iter().enumerate()
        {
            if done % 2000 == 1999 {
                self.host.step(text::reading_forms, done, segmented.entries_with_remarks.len()).await;
            }
            let entry = atlas.items[item].entry(number);
            let of_source = conventions[usize::from(entry.source)];
            let for_item = || of_source.for_item(&atlas.items[item]);
            let remarks = match unknown_symbols {
                Some(symbols) => symbols.iter().copied().map(Remark::Unknown).collect(),
                None if of_source.depends_on_item(entry.text) => {
                    let convention = *item_conventions.entry((item, entry.source)).or_insert_with(for_item);
                    tokenizer.entry(entry, convention).remarks
                }
                None => tokenizer.entry(entry, of_source).remarks,
            };
            for remark in remarks {
                let (topic, example) = match remark {
                    Remark::Unknown(symbol @ ('?' | '\u{fffd}')) => (Topic::Lost(symbol), None),
                    Remark::Unknown(symbol) => (
                        look_alike(symbol).map_or(Topic::Unknown(symbol), |meant| Topic::LookAlike(symbol, meant)),
                        None,
                    ),
                    Remark::OutsideNotation { symbol, position, form } => {
                        let notation = text::notation(language, of_source.notation);
                        (Topic::OutsideNotation(symbol), Some(text::at_position(language, position, &form, &notation)))
                    }
                    Remark::Stray(symbol) => (Topic::Stray(symbol), None),
                    Remark::Note(note) => (Topic::Notes, Some(note)),
                    Remark::Missing(reason, text) => (Topic::Missing(reason, text), None),
                    Remark::PunctuatedText => (Topic::PunctuatedText, Some(entry.text.chars().take(QUOTED).collect())),
                };
                tally.add(topic, (item, number), example);
            }
        }
        self.tally_comments(atlas, &conventions, &mut tally).await?;
        if conventions.iter().any(|convention| convention.notation == Notation::Rnd) {
            self.tally_unclear_code(atlas, &conventions, &mut tally);
        }
        Ok(tally)
    }

    async fn tally_comments(&self, atlas: &Atlas, conventions: &[Convention], tally: &mut TopicCounter) -> Result<()> {
        let active_sites = self.active_sites().await?;
        let segmented = self.segmented().await?;
        let items: Vec<&Item> = active_sites.input_items.iter().map(|&index| &atlas.items[index]).collect();
        let takes_part = |&(index, number): &(usize, u32)| {
            active_sites.input_sites.iter().any(|&site| items[index].entries_at(site).any(|own| own == number))
        };
        let splitter = VariantSplitter::new(&self.document.spelling);
        for (text, entries) in likely_comments(&items, &segmented.plain_entries, conventions, &splitter) {
            for (index, number) in entries.into_iter().filter(takes_part) {
                tally.add(Topic::Comment(text.into()), (active_sites.input_items[index], number), None);
            }
        }
        Ok(())
    }

    fn tally_unclear_code(&self, atlas: &Atlas, conventions: &[Convention], tally: &mut TopicCounter) {
        let splitter = self.tokenizer().splitter;
        let is_decided = |code: &str| self.document.spelling.rnd_code.iter().any(|own| own.from == code);
        let unclear = rnd_rows().filter(|row| row.2 == Legibility::Unclear && !is_decided(row.0));
        let unclear: String = unclear.map(|row| row.0).collect();
        for (index, item) in atlas.items.iter().enumerate() {
            for number in 1..item.entry_count() as u32 {
                let entry = item.entry(number);
                let convention = conventions[usize::from(entry.source)];
                if convention.notation == Notation::Rnd && splitter.has_form(entry.text, convention) {
                    let symbols = entry.text.chars().filter(|&symbol| unclear.contains(symbol));
                    symbols.for_each(|symbol| tally.add(Topic::Unclear(symbol), (index, number), None));
                }
            }
        }
    }
}

impl Topic {
    fn symbol(&self) -> Option<char> {
        match *self {
            Self::LookAlike(symbol, _)
            | Self::Unknown(symbol)
            | Self::OutsideNotation(symbol)
            | Self::Stray(symbol) => Some(symbol),
            Self::Missing(..)
            | Self::Comment(_)
            | Self::Lost(_)
            | Self::Unclear(_)
            | Self::PunctuatedText
            | Self::Notes => None,
        }
    }
}

/// What an ASCII symbol among IPA may stand for: its own small letter, or its value in X-SAMPA.
fn readings(symbol: char) -> Vec<char> {
    let in_xsampa =
        Tokenizer::new(&Segmentation::default()).converted(&symbol.to_string(), Notation::Xsampa).parse().ok();
    let readings = [symbol.to_ascii_lowercase()].into_iter().chain(in_xsampa);
    readings.filter(|&meant| symbol.is_ascii() && meant != symbol).collect()
}

fn missing_form(reason: MissingReason, text: String, locations: Vec<Location>, language: Language) -> Finding {
    let mut finding = Finding::new(&PUNCTUATION, text, locations);
    match reason {
        MissingReason::Date => finding.kind = &DATE,
        MissingReason::ErrorValue => finding.kind = &ERROR_VALUE,
        MissingReason::Number => {
            finding.kind = &NUMBER;
            // Only a short one can be vowels in X-SAMPA.
            finding.remedies.extend((finding.text.len() <= 2).then(|| is_word(language, &finding.text)));
        }
        MissingReason::Punctuation | MissingReason::Stated => {
            finding.detail = code_points(&finding.text.chars().take(1).collect::<String>());
        }
    }
    finding
}

fn finding(
    topic: Topic,
    Occurrences { locations, examples }: Occurrences,
    name: Option<String>,
    language: Language,
) -> Finding {
    let shown = |symbol: char| displayed(&symbol.to_string());
    let map = |from: char, to: char| {
        let mapping = SymbolMapping { from: from.into(), to: to.into() };
        remedy!(text::read_as(language, &shown(to)), Segmentation { map_symbol: vec![mapping] })
    };
    let ignore = |symbol: char| {
        remedy!(text::ignore(language, &shown(symbol)), Segmentation { ignore_symbol: vec![symbol.into()] })
    };
    let (kind, symbol, remedies) = match topic {
        Topic::Lost('?') => (&LOST_IPA, '?', vec![map('?', 'ʔ')]),
        Topic::Lost(symbol) => (&LOST_IPA, symbol, Vec::new()),
        Topic::LookAlike(symbol, meant) => (&LOOK_ALIKE, symbol, vec![map(symbol, meant), ignore(symbol)]),
        Topic::Unknown(symbol) => {
            let readings = readings(symbol).into_iter().map(|meant| map(symbol, meant));
            (&UNKNOWN, symbol, readings.chain([ignore(symbol)]).collect())
        }
        Topic::OutsideNotation(symbol) => (&OUTSIDE_NOTATION, symbol, vec![ignore(symbol)]),
        // Ignoring the mark would take it from the letters that rightly have it too.
        Topic::Stray(symbol) => (&STRAY, symbol, Vec::new()),
        Topic::Unclear(symbol) => (&UNCLEAR, symbol, Vec::new()),
        Topic::Missing(reason, text) => return missing_form(reason, text, locations, language),
        Topic::Comment(text) => {
            return Finding { remedies: mark_or_word(language, &text), ..Finding::new(&COMMENT, text, locations) };
        }
        Topic::PunctuatedText => return Finding::new(&PUNCTUATED_TEXT, examples[0].clone(), locations),
        Topic::Notes => return Finding::new(&NOTE, few_of(language, &examples, examples.len()), locations),
    };
    let identity = topic.symbol().map(|symbol| code_points(&symbol.to_string())).into_iter().chain(name);
    let identity = Some(identity.collect::<Vec<_>>().join(" ")).filter(|identity| !identity.is_empty());
    let meant =
        if let Topic::LookAlike(_, meant) = topic { Some(text::looks_like(language, &shown(meant))) } else { None };
    let detail = identity.into_iter().chain(meant).chain(examples.into_iter().take(1)).collect::<Vec<_>>().join("; ");
    Finding { detail, remedies, ..Finding::new(kind, shown(symbol), locations) }
}
