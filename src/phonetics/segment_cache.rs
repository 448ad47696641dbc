//! Segments forms at the speed of a table look-up per character.
//!
//! A form is cut before each letter that nothing binds to its neighbour. The [`Tokenizer`] reads each distinct piece
//! once, and its answer is remembered: by character for a letter that stands alone, by one number for a short piece,
//! and by text for the rest.
//!
//! Invariant: the segments of a form's pieces, in a row, are those that the tokenizer gives for the whole form.

use foldhash::HashMap;

use super::{Notation, Remark, Segment, SegmentId, Tokenizer, normal::fold_symbols, symbols::SymbolRole};
use crate::collections::lists::{Interner, Lists};

/// The tables by character reach past the last block of phonetic symbols in common use.
const TABLE_SIZE: usize = 0x2100;
const NOT_ALONE: SegmentId = SegmentId::MAX;

/// The characters of a short piece, sixteen bits each.
type Key = u64;
const NO_KEY: Key = Key::MAX;

#[inline]
fn extended(key: Key, symbol: char) -> Key {
    let fits = key >> 48 == 0 && (1..0xffff).contains(&u32::from(symbol));
    if fits { key << 16 | Key::from(symbol) } else { NO_KEY }
}

/// What a character does to the piece that it stands in.
#[derive(Clone, Copy, PartialEq)]
enum CharacterEffect {
    /// A letter.
    Starts,
    /// A mark, which belongs to the letter before it unless it starts a word.
    Marks,
    /// A boundary.
    EndsWord,
    /// A tone, a stress mark or something invisible.
    Continues,
    /// Keeps the next letter in the piece.
    Binds,
    /// Makes the whole form one piece.
    JoinsAll,
}

/// The tokenizer's answers so far, and the segments in them.
pub(crate) struct SegmentCache<'a> {
    tokenizer: &'a Tokenizer,
    effects: Vec<Option<CharacterEffect>>,
    /// The segment of each letter that has stood alone.
    alone: Vec<SegmentId>,
    /// The segment of each short piece that is one segment without remarks.
    marked: HashMap<Key, SegmentId>,
    /// Where each piece of the form at hand ends, but the last.
    cuts: Vec<(usize, Key)>,
    /// Each piece's text, behind a byte that says how it was read.
    texts: Interner<u8>,
    key: Vec<u8>,
    answers: Lists<SegmentId>,
    remarks: Vec<Vec<Remark>>,
    ids: HashMap<String, SegmentId>,
    /// In the order in which they were met.
    pub segments: Vec<Segment>,
    /// Those on each piece that is read are added here.
    pub seen_remarks: Vec<Remark>,
}

impl<'a> SegmentCache<'a> {
    /// An empty cache.
    pub(crate) fn new(tokenizer: &'a Tokenizer) -> Self {
        Self {
            tokenizer,
            effects: vec![None; TABLE_SIZE],
            alone: vec![NOT_ALONE; TABLE_SIZE],
            marked: HashMap::default(),
            cuts: Vec::new(),
            texts: Interner::default(),
            key: Vec::new(),
            answers: Lists::default(),
            remarks: Vec::new(),
            ids: HashMap::default(),
            segments: Vec::new(),
            seen_remarks: Vec::new(),
        }
    }

    /// Fills `ids` if the text is nothing but letters that have stood alone before, as most forms are.
    #[inline]
    pub(crate) fn only_letters(&self, text: &str, ids: &mut Vec<SegmentId>) -> bool {
        ids.clear();
        text.chars().all(|symbol| {
            let id = self.id_alone(symbol);
            ids.push(id);
            id != NOT_ALONE
        })
    }

    /// Fills `ids` with the segments of a form in IPA.
    pub(crate) fn ipa(&mut self, form: &str, ids: &mut Vec<SegmentId>) {
        ids.clear();
        let mut cuts = std::mem::take(&mut self.cuts);
        cuts.clear();
        let mut key = 0;
        let mut wants_letter = true;
        let mut is_between_words = false;
        for (at, symbol) in form.char_indices() {
            match self.effect(symbol) {
                CharacterEffect::Starts => {
                    if !std::mem::take(&mut wants_letter) {
                        cuts.push((at, std::mem::take(&mut key)));
                    }
                    is_between_words = false;
                }
                CharacterEffect::Marks if !is_between_words => {}
                CharacterEffect::Binds if !is_between_words => wants_letter = true,
                CharacterEffect::EndsWord => is_between_words = true,
                CharacterEffect::Continues => {}
                CharacterEffect::Marks | CharacterEffect::Binds | CharacterEffect::JoinsAll => {
                    cuts.clear();
                    key = NO_KEY;
                    break;
                }
            }
            key = extended(key, symbol);
        }
        let mut start = 0;
        for (end, key) in cuts.iter().copied().chain([(form.len(), key)]) {
            match self.id_of_key(key) {
                NOT_ALONE => self.uncommon_piece(&form[start..end], key, ids),
                id => ids.push(id),
            }
            start = end;
        }
        self.cuts = cuts;
    }

    /// Appends a token's segment, if it has one.
    pub(crate) fn token(&mut self, token: &str, notation: Notation, ids: &mut Vec<SegmentId>) {
        let tokenizer = self.tokenizer;
        self.cached(notation as u8, token, ids, &|remarks| Vec::from_iter(tokenizer.token(token, notation, remarks)));
    }

    /// Fills `ids` with the graphemes of a form in plain text.
    pub(crate) fn text(&mut self, form: &str, ids: &mut Vec<SegmentId>) {
        ids.clear();
        for grapheme in self.tokenizer.graphemes(form) {
            ids.push(self.id(grapheme));
        }
    }

    #[inline]
    fn id_of_key(&self, key: Key) -> SegmentId {
        match key < TABLE_SIZE as Key {
            true => self.alone[key as usize],
            false => self.marked.get(&key).copied().unwrap_or(NOT_ALONE),
        }
    }

    fn uncommon_piece(&mut self, piece: &str, key: Key, ids: &mut Vec<SegmentId>) {
        let tokenizer = self.tokenizer;
        let index = self.cached(u8::MAX, piece, ids, &|remarks| tokenizer.ipa_segments(piece, remarks));
        let &[id] = &self.answers[index] else { return };
        if !self.remarks[index].is_empty() || key == NO_KEY {
            return;
        }
        if key >= TABLE_SIZE as Key {
            self.marked.insert(key, id);
        } else if piece.starts_with(|symbol| self.effect(symbol) == CharacterEffect::Starts) {
            self.alone[key as usize] = id;
        }
    }

    /// Appends the segments that `read` finds in the text, asking it only the first time. Returns the text's number.
    fn cached(
        &mut self,
        prefix: u8,
        text: &str,
        ids: &mut Vec<SegmentId>,
        read: &dyn Fn(&mut Vec<Remark>) -> Vec<String>,
    ) -> usize {
        self.key.clear();
        self.key.push(prefix);
        self.key.extend_from_slice(text.as_bytes());
        let index = self.texts.intern(&self.key) as usize;
        if index == self.answers.len() {
            let mut remarks = Vec::new();
            let answer: Vec<SegmentId> = read(&mut remarks).into_iter().map(|text| self.id(text)).collect();
            self.answers.push(&answer);
            self.remarks.push(remarks);
        }
        ids.extend_from_slice(&self.answers[index]);
        self.seen_remarks.extend_from_slice(&self.remarks[index]);
        index
    }

    fn id(&mut self, text: String) -> SegmentId {
        *self.ids.entry(text).or_insert_with_key(|text| {
            self.segments.push(Segment::new(text));
            self.segments.len() as SegmentId - 1
        })
    }

    #[inline]
    fn id_alone(&self, symbol: char) -> SegmentId {
        self.alone.get(symbol as usize).copied().unwrap_or(NOT_ALONE)
    }

    #[inline]
    fn effect(&mut self, symbol: char) -> CharacterEffect {
        match self.effects.get_mut(symbol as usize) {
            Some(known) => *known.get_or_insert_with(|| effect_of(symbol, self.tokenizer)),
            None => effect_of(symbol, self.tokenizer),
        }
    }
}

#[cold]
fn effect_of(symbol: char, tokenizer: &Tokenizer) -> CharacterEffect {
    let text = fold_symbols(symbol.encode_utf8(&mut [0; 4]));
    let roles: Vec<SymbolRole> = text.chars().map(SymbolRole::of).collect();
    match roles[..] {
        _ if text.chars().any(|part| tokenizer.has_distant_effect(part)) => CharacterEffect::JoinsAll,
        [SymbolRole::Vowel | SymbolRole::Consonant | SymbolRole::Unknown, ..] => CharacterEffect::Starts,
        [SymbolRole::Tie | SymbolRole::Prenasal] => CharacterEffect::Binds,
        [SymbolRole::Boundary, ..] => CharacterEffect::EndsWord,
        [SymbolRole::Mark, ..] => CharacterEffect::Marks,
        _ => CharacterEffect::Continues,
    }
}
