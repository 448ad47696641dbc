//! Builds a [`Corpus`] item by item, reading each distinct entry once.

use super::{Convention, Notation, Remark, Segment, SegmentId, Tokenizer, Words, segment_cache::SegmentCache};
use crate::{
    collections::lists::{Interner, Lists},
    input::{
        Entry, Item,
        limits::{SEGMENTS, VARIANTS},
    },
};

/// No form within the limit on segments needs this many bytes, so a longer one is refused unread.
const MOST_BYTES: usize = 64 * SEGMENTS;
const UNREAD: u32 = u32::MAX;

/// How a cell passes a limit.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OverLimit {
    /// A form has this many segments.
    Segments(usize),
    /// A form has this many characters, and was not cut into segments.
    Characters(usize),
    /// The cell has this many variants.
    Variants(usize),
}

/// Turns items into [`Words`] that share one list of segments.
pub struct CorpusBuilder<'a> {
    tokenizer: &'a Tokenizer,
    /// One for each source of the atlas.
    conventions: &'a [Convention],
    /// Those that have been needed with what the item at hand shows, by source.
    item_conventions: Vec<(u16, Convention)>,
    cache: SegmentCache<'a>,
    forms: Interner<SegmentId>,
    cells: Cells,
    cell_of_entry: Vec<u32>,
    ids: Vec<SegmentId>,
    variants: Vec<u32>,
    converted: String,
    /// Whether the entry at hand has remarks besides those on its pieces.
    has_own_remarks: bool,
    /// Those of the latest item.
    pub entries_with_remarks: Vec<RemarkedEntry>,
}

/// An entry that the tokenizer may have remarks on.
pub struct RemarkedEntry {
    /// Its number in the item.
    pub number: u32,
    /// Its unknown symbols, if they are all that there is to say. Some atlases have those in most cells, and this spares
    /// reading them again.
    pub unknown_symbols: Option<Box<[char]>>,
}

impl<'a> CorpusBuilder<'a> {
    /// `conventions` has one for each source of the atlas.
    pub fn new(tokenizer: &'a Tokenizer, conventions: &'a [Convention]) -> Self {
        Self {
            tokenizer,
            conventions,
            item_conventions: Vec::new(),
            cache: SegmentCache::new(tokenizer),
            forms: Interner::default(),
            cells: Cells::default(),
            cell_of_entry: Vec::new(),
            ids: Vec::new(),
            variants: Vec::new(),
            converted: String::new(),
            has_own_remarks: false,
            entries_with_remarks: Vec::new(),
        }
    }

    /// The item's responses at these sites of the atlas. A failure names the site, as an index into `sites`.
    pub fn words(&mut self, item: &Item, sites: &[usize]) -> Result<Words, (usize, OverLimit)> {
        self.entries_with_remarks.clear();
        self.item_conventions.clear();
        self.cells.restart();
        self.cell_of_entry.clear();
        self.cell_of_entry.resize(item.entry_count(), UNREAD);
        self.cell_of_entry[0] = 0;
        let mut cell_of_site = Vec::with_capacity(sites.len());
        for (index, &site) in sites.iter().enumerate() {
            let cell = if item.more.is_empty() { self.cell(item, item.first[site]) } else { self.pooled(item, site) };
            cell_of_site.push(cell.map_err(|over_limit| (index, over_limit))?);
        }
        let mut words =
            Words { name: item.name.clone(), forms: self.forms.take(), cells: self.cells.lists.take(), cell_of_site };
        if !item.more.is_empty() {
            drop_unused_cells(&mut words);
        }
        Ok(words)
    }

    /// Every segment that was met, by its id.
    pub fn into_segments(self) -> Vec<Segment> {
        self.cache.segments
    }

    #[inline]
    fn cell(&mut self, item: &Item, entry: u32) -> Result<u32, OverLimit> {
        match self.cell_of_entry[entry as usize] {
            UNREAD => self.read(item, entry),
            cell => Ok(cell),
        }
    }

    /// The cell of a site that may have several entries. They are read in the order of their text, not of their rows.
    fn pooled(&mut self, item: &Item, site: usize) -> Result<u32, OverLimit> {
        let mut entries: Vec<(&str, u32)> =
            item.entries_at(site).map(|entry| (item.entry(entry).text, entry)).collect();
        entries.sort_unstable();
        let mut variants = Vec::new();
        let mut count = 0;
        for (_, entry) in entries {
            let cell = self.cell(item, entry)? as usize;
            count += self.cells.lists[cell].len();
            if count <= VARIANTS {
                variants.extend_from_slice(&self.cells.lists[cell]);
            }
        }
        if count > VARIANTS { Err(OverLimit::Variants(count)) } else { Ok(self.cells.number(&mut variants)) }
    }

    fn read(&mut self, item: &Item, number: u32) -> Result<u32, OverLimit> {
        let entry = item.entry(number);
        let is_ipa = self.conventions[usize::from(entry.source)].notation == Notation::Ipa && !entry.is_tokens;
        self.variants.clear();
        let splitter = &self.tokenizer.splitter;
        let is_only_letters =
            is_ipa && entry.text.len() <= SEGMENTS && self.cache.only_letters(entry.text, &mut self.ids);
        if is_only_letters && !splitter.may_be_missing_word(entry.text) {
            self.keep_form()?;
        } else if is_ipa && splitter.is_single_ipa_form(entry.text) {
            self.form(entry.text, Notation::Ipa)?;
        } else if is_ipa && splitter.is_plain_ipa_list(entry.text) {
            entry.text.split('/').try_for_each(|form| self.form(form.trim_matches(' '), Notation::Ipa))?;
        } else {
            let convention = self.convention(item, entry);
            self.read_variants(entry, convention)?;
        }
        let has_own_remarks = std::mem::take(&mut self.has_own_remarks);
        if has_own_remarks || !self.cache.seen_remarks.is_empty() {
            let symbol = |remark| if let Remark::Unknown(symbol) = remark { Some(symbol) } else { None };
            let symbols: Option<Box<[char]>> = self.cache.seen_remarks.drain(..).map(symbol).collect();
            let unknown_symbols = symbols.filter(|_| is_ipa && !has_own_remarks);
            self.entries_with_remarks.push(RemarkedEntry { number, unknown_symbols });
        }
        let cell = self.cells.number(&mut self.variants);
        self.cell_of_entry[number as usize] = cell;
        Ok(cell)
    }

    /// The item's other cells are studied only for an entry whose reading can depend on them.
    fn convention(&mut self, item: &Item, entry: Entry<'_>) -> Convention {
        let of_source = self.conventions[usize::from(entry.source)];
        if !of_source.depends_on_item(entry.text) {
            return of_source;
        }
        if let Some(&(_, known)) = self.item_conventions.iter().find(|(source, _)| *source == entry.source) {
            return known;
        }
        let convention = of_source.for_item(item);
        self.item_conventions.push((entry.source, convention));
        convention
    }

    fn read_variants(&mut self, entry: Entry<'_>, convention: Convention) -> Result<(), OverLimit> {
        let splitter = &self.tokenizer.splitter;
        let mut remarks = Vec::new();
        let mut outcome = Ok(());
        if entry.is_tokens {
            check_size(entry.text)?;
            self.ids.clear();
            let mut add = |token: &str| self.cache.token(token, convention.notation, &mut self.ids);
            splitter.tokens(entry.text, convention, &mut remarks, &mut add);
            outcome = self.keep_form();
        } else {
            splitter.split(entry.text, convention, &mut remarks, &mut |form| {
                outcome = match outcome {
                    Ok(()) if self.variants.len() == VARIANTS => Err(OverLimit::Variants(VARIANTS + 1)),
                    Ok(()) => self.form(form, convention.notation),
                    Err(OverLimit::Variants(count)) => Err(OverLimit::Variants(count + 1)),
                    Err(over_limit) => Err(over_limit),
                };
            });
        }
        self.has_own_remarks |= !remarks.is_empty();
        outcome
    }

    fn form(&mut self, form: &str, notation: Notation) -> Result<(), OverLimit> {
        check_size(form)?;
        if let Some(code) = self.tokenizer.code(notation) {
            self.converted.clear();
            code.convert(form, &mut self.converted, |_, _| self.has_own_remarks = true);
            self.cache.ipa(&self.converted, &mut self.ids);
        } else if notation == Notation::Text {
            self.cache.text(form, &mut self.ids);
        } else {
            self.cache.ipa(form, &mut self.ids);
        }
        self.keep_form()
    }

    #[inline]
    fn keep_form(&mut self) -> Result<(), OverLimit> {
        match self.ids.len() {
            0 => {}
            1..=SEGMENTS => self.variants.push(self.forms.intern(&self.ids)),
            count => return Err(OverLimit::Segments(count)),
        }
        Ok(())
    }
}

fn check_size(form: &str) -> Result<(), OverLimit> {
    if form.len() > MOST_BYTES { Err(OverLimit::Characters(form.chars().count())) } else { Ok(()) }
}

/// Pooling leaves behind the cells of entries that never stand alone.
fn drop_unused_cells(words: &mut Words) {
    let mut kept = Interner::default();
    kept.intern(&[]);
    for cell in &mut words.cell_of_site {
        *cell = kept.intern(&words.cells[*cell as usize]);
    }
    words.cells = kept.take();
}

/// An item's distinct cells. Those with one form, which are nearly all, are found without hashing.
#[derive(Default)]
struct Cells {
    lists: Lists<u32>,
    of_one_form: Vec<u32>,
    several: Interner<u32>,
    of_several: Vec<u32>,
}

impl Cells {
    fn restart(&mut self) {
        self.lists.clear();
        self.lists.push(&[]);
        self.of_one_form.clear();
        self.several.clear();
        self.of_several.clear();
    }

    #[inline]
    fn number(&mut self, variants: &mut [u32]) -> u32 {
        match *variants {
            [] => 0,
            [form] => {
                let form = form as usize;
                while self.of_one_form.len() <= form {
                    self.of_one_form.push(0);
                }
                if self.of_one_form[form] == 0 {
                    self.of_one_form[form] = self.lists.push(variants);
                }
                self.of_one_form[form]
            }
            _ => {
                variants.sort_unstable();
                let index = self.several.intern(variants) as usize;
                if index == self.of_several.len() {
                    self.of_several.push(self.lists.push(variants));
                }
                self.of_several[index]
            }
        }
    }
}
