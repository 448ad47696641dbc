//! Whether a row or a column holds forms, judged by how it differs from the table's other rows or columns.
//!
//! A line in phonetic symbols holds forms, and a line of numbers does not. Any other line is searched for the
//! [`Sign`]s of an attribute. As in naive Bayes, a sign counts by the logarithm of how much rarer it is among this
//! table's lines of forms than among attributes, so that plain letters tell much in a table of IPA and nothing in one
//! of spellings. The sum must outweigh a presumption that is small at the table's edge, where people put attributes,
//! and grows with the number of lines within. Rows and columns are judged alike, whichever are the sites.

use std::cell::OnceCell;

use hashbrown::HashMap;

use super::lines::{DEEP_SAMPLE, Lines, Profile, SAMPLE, Symbols, letters};
use crate::input::{
    cells::{first_variant, has_ascii_code, has_digit, is_capitalised, is_filled, share, without_digits},
    layout::spread,
    skeleton::Skeleton,
};

/// The lines that others are held against.
const REFERENCE_LINES: usize = 32;
/// What the signs must outweigh in a line that has only attributes between it and the table's edge.
const PRESUMPTION_AT_EDGE: f64 = 3.0;
/// The same for any other line, before the logarithm of the number of lines is added.
const PRESUMPTION_WITHIN: f64 = 2.5;
/// What a header such as `sex` or `gloss` adds.
const HEADER_WEIGHT: f64 = 4.0;
/// What a few single letters, such as `m` and `f`, add among transcriptions.
const CODE_WEIGHT: f64 = 2.5;
/// What a header such as `item12` takes off.
const SERIES_WEIGHT: f64 = 5.5;
/// Between the negative of this and itself, the balance is a toss-up.
const TOSS_UP: f64 = 0.5;

/// What a line was found to hold.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum LineContent {
    Forms,
    Attribute,
    TossUp,
}

/// Something that lines of attributes often show.
#[derive(Clone, Copy)]
enum Sign {
    NoPhoneticSymbols,
    /// The same in many different words, which is all but impossible for transcriptions.
    ManyPlainWords,
    /// Letters, digits or punctuation that the other lines do not use.
    ForeignLetters,
    /// Hardly any other, as in another alphabet.
    OnlyForeignLetters,
    Capitals,
    /// Every value is written as a name is, which even X-SAMPA's capitals do not explain.
    ProperNames,
    Phrases,
    Abbreviations,
    FewValues,
    UnlikeEachOther,
    UnlikeName,
    /// Mostly unlike what the other lines have in the same position.
    UnlikeOtherLines,
    /// The same in every position.
    WhollyUnlikeOtherLines,
}

impl Sign {
    const ALL: [Self; 13] = [
        Self::NoPhoneticSymbols,
        Self::ManyPlainWords,
        Self::ForeignLetters,
        Self::OnlyForeignLetters,
        Self::Capitals,
        Self::ProperNames,
        Self::Phrases,
        Self::Abbreviations,
        Self::FewValues,
        Self::UnlikeEachOther,
        Self::UnlikeName,
        Self::UnlikeOtherLines,
        Self::WhollyUnlikeOtherLines,
    ];

    /// Roughly the share of all attributes that show it.
    fn rate_among_attributes(self) -> f64 {
        match self {
            Self::NoPhoneticSymbols | Self::UnlikeName | Self::UnlikeOtherLines => 0.9,
            _ => 0.5,
        }
    }
}

/// For each sign, whether a line shows it, if that can be told.
type Signs = [Option<bool>; Sign::ALL.len()];

/// The lines of forms that others are held against.
struct TypicalLines<'a, 'b> {
    lines: &'a Lines<'b>,
    symbols: Symbols,
    /// Some lines, with their signs.
    reference: Vec<(usize, Signs)>,
    /// For each letter, the reference lines that use it.
    users: HashMap<[char; 2], Vec<usize>>,
    /// The skeletons at a few positions of a few reference lines.
    crosswise: Vec<(usize, Vec<Skeleton>)>,
}

impl<'a, 'b> TypicalLines<'a, 'b> {
    /// Takes some of the `candidates`, and leaves out those that stand out themselves.
    fn new(lines: &'a Lines<'b>, symbols: Symbols, candidates: &[usize]) -> Self {
        let chosen: Vec<usize> = spread(candidates.len(), REFERENCE_LINES).map(|index| candidates[index]).collect();
        let first = Self::of(lines, symbols, &chosen);
        let is_typical =
            |&line: &usize| lines.is_phonetic(line, symbols) || first.score(line) < PRESUMPTION_AT_EDGE - TOSS_UP;
        let typical: Vec<usize> = chosen.iter().copied().filter(is_typical).collect();
        if typical.is_empty() || typical.len() == chosen.len() { first } else { Self::of(lines, symbols, &typical) }
    }

    fn of(lines: &'a Lines<'b>, symbols: Symbols, chosen: &[usize]) -> Self {
        let profiles: Vec<Profile<'_>> = chosen.iter().map(|&line| profile_of(lines, symbols, line)).collect();
        let mut users: HashMap<[char; 2], Vec<usize>> = HashMap::new();
        for (&line, profile) in chosen.iter().zip(&profiles) {
            profile.letters().into_iter().for_each(|letter| users.entry(letter).or_default().push(line));
        }
        let few = spread(chosen.len(), 5).map(|index| chosen[chosen.len() - 1 - index]);
        let crosswise = few.map(|line| (line, skeletons_by_position(lines, line))).collect();
        let mut typical = Self { lines, symbols, reference: Vec::new(), users, crosswise };
        let signs = |(&line, profile)| (line, typical.signs(profile, lines.is_phonetic(line, symbols), line));
        typical.reference = chosen.iter().zip(&profiles).map(signs).collect();
        typical
    }

    /// How much more speaks for an attribute than for forms, in a line without phonetic symbols.
    fn score(&self, line: usize) -> f64 {
        let profile = profile_of(self.lines, self.symbols, line);
        let signs = self.signs(&profile, false, line);
        let weight = |sign: Sign| {
            let rarity = sign.rate_among_attributes() / self.rate(sign, line);
            if signs[sign as usize] == Some(true) { libm::log(rarity).max(0.0) } else { 0.0 }
        };
        let header = if profile.has_attribute_header() { HEADER_WEIGHT } else { 0.0 };
        let is_lettered = profile.values.len() > 1 && profile.values.iter().all(|text| text.len() == 1);
        let are_codes = is_lettered && profile.has_few_values() && !profile.is_clearly_coherent();
        let header = header + if are_codes && self.symbols != Symbols::Plain { CODE_WEIGHT } else { 0.0 };
        // One or two other lines set no standard.
        let others = self.reference.iter().filter(|other| other.0 != line).count();
        let trust = (others as f64 / 4.0).min(1.0);
        trust * Sign::ALL.into_iter().map(weight).sum::<f64>() + header - self.likeness_to_forms(&profile, &signs, line)
    }

    /// The weight of what speaks for forms.
    fn likeness_to_forms(&self, profile: &Profile<'_>, signs: &Signs, line: usize) -> f64 {
        let lacks = |sign: Sign| signs[sign as usize] == Some(false) && self.rate(sign, line) <= 0.5;
        // A standard spelling resembles the transcriptions beside it.
        let is_spelled = signs[Sign::ManyPlainWords as usize] == Some(true);
        // Where the lines resemble each other they are sites, which need not resemble their names.
        let are_items = self.rate(Sign::UnlikeOtherLines, line) > 0.3;
        let evidence = [
            // This holds even where the other lines have names in another language.
            (profile.likeness_to_name() >= 0.5 && are_items, 6.5),
            (profile.resembles_name(), 1.0),
            (lacks(Sign::UnlikeName), 1.5),
            (profile.is_clearly_coherent(), 2.5),
            (lacks(Sign::UnlikeOtherLines) && !is_spelled, 2.0),
            (lacks(Sign::ForeignLetters), 1.0),
            (self.is_in_series(profile.name), SERIES_WEIGHT),
        ];
        evidence.into_iter().filter(|(holds, _)| *holds).map(|(_, weight)| weight).sum()
    }

    /// The share of the other reference lines that show a sign, drawn towards a half where they are few.
    fn rate(&self, sign: Sign, line: usize) -> f64 {
        let others = self.reference.iter().filter(|other| other.0 != line);
        let known = others.filter_map(|other| other.1[sign as usize]);
        (known.clone().filter(|&shows| shows).count() as f64 + 0.5) / (known.count() as f64 + 1.0)
    }

    /// Whether a name, such as `item12`, differs only in its number from those of most other lines.
    fn is_in_series(&self, name: &str) -> bool {
        let stem = without_digits(name);
        let alike = self.reference.iter().filter(|other| without_digits(self.lines.names[other.0]) == stem);
        has_digit(name) && alike.count() * 2 > self.reference.len()
    }

    fn signs(&self, profile: &Profile<'_>, is_phonetic: bool, line: usize) -> Signs {
        let is_coherent = profile.is_coherent();
        let count = profile.values.len();
        let has_many_words = count >= 8 && is_coherent == Some(false) || count >= 4 && count == profile.cells;
        let is_foreign = |letter| self.users.get(&letter).is_none_or(|users| users.iter().all(|&user| user == line));
        let is_plain = (self.symbols != Symbols::Plain).then_some(!is_phonetic);
        let alike_crosswise = self.share_alike_crosswise(line);
        Sign::ALL.map(|sign| match sign {
            Sign::NoPhoneticSymbols => is_plain,
            Sign::ManyPlainWords => is_plain.map(|is| is && has_many_words && !profile.is_clearly_coherent()),
            Sign::ForeignLetters => Some(profile.most_values(|text| letters(text).any(is_foreign))),
            Sign::OnlyForeignLetters => {
                Some(profile.most_values(|text| text.len() > 2 && letters(text).all(is_foreign)))
            }
            Sign::Capitals => Some(profile.most_values(|text| is_capitalised(text) && text.len() > 2)),
            Sign::ProperNames => Some(profile.values.iter().all(|text| is_proper_name(text))),
            Sign::Phrases => Some(profile.most_values(|text| first_variant(text).contains(' '))),
            Sign::Abbreviations => Some(profile.skeletons.iter().all(|skeleton| skeleton.length() <= 2)),
            Sign::FewValues => Some(profile.has_few_values()),
            Sign::UnlikeEachOther => is_coherent.map(|is| !is || count == 2 && !profile.is_clearly_coherent()),
            Sign::UnlikeName => Some(!profile.resembles_name()),
            Sign::UnlikeOtherLines => alike_crosswise.map(|share| share < 1.0 / 3.0),
            Sign::WhollyUnlikeOtherLines => alike_crosswise.map(|share| share == 0.0),
        })
    }

    /// Whether a line without phonetic symbols has the same words as the other lines, as a site does that was typed in
    /// X-SAMPA or in spelling. Plain spelling at the table's edge is the standard language.
    fn may_be_site(&self, line: usize, is_at_edge: bool) -> bool {
        let has_code = share(self.lines.sample(line, SAMPLE), has_ascii_code) >= 0.2;
        self.symbols != Symbols::Plain
            && (has_code || !is_at_edge)
            && !self.lines.profile(line).has_attribute_header()
            && self.share_alike_crosswise(line).is_some_and(|share| share >= 2.0 / 3.0)
    }

    /// The share of a line's cells that resemble another line's cell in the same position.
    fn share_alike_crosswise(&self, line: usize) -> Option<f64> {
        let own = skeletons_by_position(self.lines, line);
        let others = || self.crosswise.iter().filter(|other| other.0 != line);
        let filled = || own.iter().enumerate().filter(|(_, skeleton)| skeleton.length() > 0);
        let alike =
            filled().filter(|&(position, skeleton)| others().any(|other| other.1[position].resembles(skeleton)));
        let compared = filled().count();
        (compared >= 3 && others().count() > 0).then(|| alike.count() as f64 / compared as f64)
    }
}

/// A line's profile, without a name that lists its values. They resemble such a name, but not as forms do their item's.
fn profile_of<'a>(lines: &Lines<'a>, symbols: Symbols, line: usize) -> Profile<'a> {
    let profile = lines.profile(line);
    // Among plain words, a name such as `who/whom` is that of an item.
    let may_be_item = symbols == Symbols::Plain && profile.values.iter().any(|text| text.chars().count() > 1);
    let is_listing = !may_be_item && profile.is_named_after_values();
    if is_listing && !profile.has_attribute_header() { Profile { name: "", ..profile } } else { profile }
}

fn is_proper_name(text: &str) -> bool {
    is_capitalised(text) && text.chars().skip(1).take_while(|letter| letter.is_lowercase()).count() >= 3
}

fn skeletons_by_position(lines: &Lines<'_>, line: usize) -> Vec<Skeleton> {
    let texts = spread(lines.length, 12).map(|position| (lines.cell)(line, position));
    texts.map(|text| if is_filled(text) { Skeleton::new(text) } else { Skeleton::default() }).collect()
}

/// Among transcriptions, the plain lines that share their few answers with several others, as `yes` and `no` are
/// shared. They may be so many that they would pass for typical.
fn lines_of_shared_answers(lines: &Lines<'_>, symbols: Symbols, plain: Vec<usize>) -> Vec<usize> {
    let profiles = plain.into_iter().map(|line| (line, profile_of(lines, symbols, line)));
    let profiles: Vec<(usize, Profile<'_>)> = profiles.filter(|(_, profile)| profile.has_few_values()).collect();
    let mut users: HashMap<&str, usize> = HashMap::new();
    profiles.iter().flat_map(|(_, profile)| &profile.values).for_each(|text| *users.entry(text).or_default() += 1);
    let is_shared = |profile: &Profile<'_>| {
        profile.values.iter().all(|text| users[text] >= 4)
            && !profile.resembles_name()
            && !profile.is_clearly_coherent()
    };
    profiles.iter().filter(|(_, profile)| is_shared(profile)).map(|(line, _)| *line).collect()
}

/// What each line holds, where that is not `known`.
pub(crate) fn classify(lines: &Lines<'_>, symbols: Symbols, mut known: Vec<Option<LineContent>>) -> Vec<LineContent> {
    for (line, content) in known.iter_mut().enumerate().filter(|(_, content)| content.is_none()) {
        if lines.is_phonetic(line, symbols) || lines.sample(line, DEEP_SAMPLE).next().is_none() {
            *content = Some(LineContent::Forms);
        } else if lines.is_numeric(line) {
            *content = Some(LineContent::Attribute);
        }
    }
    let count = known.len();
    let plain: Vec<usize> = (0..count).filter(|&line| known[line].is_none()).collect();
    if symbols != Symbols::Plain && plain.len() * 4 > count {
        lines_of_shared_answers(lines, symbols, plain)
            .into_iter()
            .for_each(|line| known[line] = Some(LineContent::Attribute));
    }
    let candidates: Vec<usize> = (0..count).filter(|&line| known[line] != Some(LineContent::Attribute)).collect();
    let typical = OnceCell::new();
    let within = PRESUMPTION_WITHIN + libm::log(count as f64) / 2.0;
    let content = |line: usize, is_at_edge: bool| {
        // Most plain lines of an atlas pass here, and spare the work of finding what is typical.
        let profile = profile_of(lines, symbols, line);
        if profile.likeness_to_name() >= 0.5
            && (profile.values.len() == 1 || profile.is_clearly_coherent())
            && !profile.has_attribute_header()
        {
            return LineContent::Forms;
        }
        let typical = typical.get_or_init(|| TypicalLines::new(lines, symbols, &candidates));
        let presumption = if is_at_edge { PRESUMPTION_AT_EDGE } else { within };
        match typical.score(line) - presumption {
            balance if balance > TOSS_UP && !typical.may_be_site(line, is_at_edge) => LineContent::Attribute,
            balance if balance < -TOSS_UP => LineContent::Forms,
            _ => LineContent::TossUp,
        }
    };
    let mut from_edge = |order: &mut dyn Iterator<Item = usize>| {
        for line in order {
            if *known[line].get_or_insert_with(|| content(line, true)) == LineContent::Forms {
                break;
            }
        }
    };
    from_edge(&mut (0..count));
    from_edge(&mut (0..count).rev());
    known.into_iter().enumerate().map(|(line, known)| known.unwrap_or_else(|| content(line, false))).collect()
}
