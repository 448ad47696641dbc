//! The fast corpus against the plain tokenizer, and its limits.

use pollster::block_on;
use proptest::{collection::vec, prelude::*, sample::select};
use tongval::{
    analysis::words::{OversizedCell, atlas_of},
    input::{Entry, Item},
    phonetics::{Convention, Corpus, CorpusBuilder, Notation, OverLimit, Segment, Tokenizer, inventory},
    settings::Choice,
};

use super::{corpus_of, tokenizer};
use crate::support::{analysis, file, seeded};

/// A site's variants in an order of their own, since a cell keeps none.
fn sorted(forms: impl Iterator<Item = Vec<Segment>>) -> Vec<Vec<String>> {
    let mut forms: Vec<Vec<String>> =
        forms.map(|form| form.into_iter().map(|segment| segment.text).collect()).collect();
    forms.sort();
    forms
}

fn fast(corpus: &Corpus, item: usize, site: usize) -> Vec<Vec<String>> {
    let words = &corpus.items[item];
    let segments =
        |&form: &u32| words.forms[form as usize].iter().map(|&id| corpus.segments[id as usize].clone()).collect();
    sorted(words.variants(site).iter().map(segments))
}

fn plain(tokenizer: &Tokenizer, notation: Notation, item: &Item, site: usize) -> Vec<Vec<String>> {
    let convention = Convention::from(notation).for_item(item);
    sorted(item.entries_at(site).flat_map(|entry| tokenizer.entry(item.entry(entry), convention).forms))
}

fn cell() -> impl Strategy<Value = String> {
    let common =
        "aaoitdsncgːːʰⁿᵐ\u{303}\u{327}\u{361}\u{35c}\u{329}õçʦ˥˩⁵ˈ'. -/,;()[]§εNA?@_\\:`鸡ꭧ  əɚ˔ᶮ↗’|~29\u{200b}\u{30a}";
    let symbol = prop_oneof![20 => select(common.chars().collect::<Vec<_>>()), 1 => any::<char>()];
    vec(symbol, 0..9).prop_map(|symbols| String::from_iter(symbols).trim().to_owned())
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn the_builder_agrees_with_the_tokenizer(
        cells in vec((cell(), prop::bool::weighted(0.1)), 12..30),
        notation in prop_oneof![3 => Just(Notation::Ipa), 2 => select(Notation::ALL)],
        settings in prop::sample::subsequence(vec![
            ("stress", "true"), ("map-symbol", "ε=ɛ"), ("map-symbol", "ts=ʦ"), ("map-symbol", "ç=ʰ"),
            ("ignore-symbol", "§"), ("ignore-symbol", "õ"), ("ignore-symbol", "d"),
        ], 0..3),
        sites in 10..13_usize,
    ) {
        let mut item = Item::new("item".into(), sites);
        for (index, (text, is_tokens)) in cells.iter().enumerate() {
            let entry = item.push(Entry { text, source: 0, is_tokens: *is_tokens });
            match item.first.get_mut(index) {
                Some(first) => *first = entry,
                None => item.more.push(((index % sites) as u32, entry)),
            }
        }
        item.more.sort_unstable();
        let tokenizer = tokenizer(&settings);
        let conventions = [Convention::from(notation)];
        let convention = conventions[0].for_item(&item);
        let mut builder = CorpusBuilder::new(&tokenizer, &conventions);
        let words = builder.words(&item, &Vec::from_iter(0..sites)).unwrap();
        for number in 1..item.entry_count() as u32 {
            let remarks = tokenizer.entry(item.entry(number), convention).remarks;
            let noted = builder.entries_with_remarks.iter().find(|entry| entry.number == number);
            prop_assert!(remarks.is_empty() || noted.is_some(), "{}", item.entry(number).text);
            if let Some(symbols) = noted.and_then(|entry| entry.unknown_symbols.as_ref()) {
                prop_assert_eq!(remarks, Vec::from_iter(symbols.iter().copied().map(tongval::phonetics::Remark::Unknown)));
            }
        }
        let corpus = Corpus { segments: builder.into_segments(), items: vec![words], compared: sites };
        for site in 0..sites {
            prop_assert_eq!(fast(&corpus, 0, site), plain(&tokenizer, notation, &item, site));
        }
    }
}

#[test]
fn real_atlases_read_as_the_tokenizer_reads_them() {
    for path in ["rnd/Nederlands-ipa.txt", "pad/words.csv", "alt/ALT-standardized_forms.csv", "edictor/Tujia.tsv"] {
        let analysis = analysis([file(shared!("atlases").join(path))], &[]);
        let corpus = block_on(analysis.corpus()).unwrap();
        let active_sites = block_on(analysis.active_sites()).unwrap();
        let dataset = block_on(analysis.dataset()).unwrap();
        for (item, &input_item) in active_sites.input_items.iter().enumerate().step_by(16) {
            let written = &atlas_of(&dataset).unwrap().items[input_item];
            for (site, &input_site) in active_sites.input_sites.iter().enumerate().step_by(3) {
                let expected = sorted(block_on(analysis.forms_at(written, input_site)).into_iter());
                assert_eq!(fast(&corpus, item, site), expected, "{path}");
            }
        }
    }
}

#[test]
fn the_order_of_rows_changes_no_number() {
    let rows = ["A→x→pa", "A→x→ˈki", "B→x→ku / pa", "B→y→mə", "A→y→mɔ", "C→x→ki"];
    let read =
        |rows: Vec<&str>| format!("{:?}", corpus_of(&format!("site→item→form⏎{}", rows.join("⏎")), &[]).unwrap());
    assert_eq!(read(rows.to_vec()), read(rows.into_iter().rev().collect()));
}

#[test]
fn a_cell_past_a_limit_is_named_with_its_size() {
    let over_limit = |cell: String| {
        let result = corpus_of(&format!("site→x→y⏎A→pə→ta⏎B→{cell}→ta"), &[]);
        result.err().map(|error| {
            let cause = error.cause::<OversizedCell>().unwrap();
            assert_eq!((&*cause.site, &*cause.item), ("B", "x"));
            assert!(error.to_string().contains("256"));
            cause.over_limit
        })
    };
    assert_eq!(over_limit("aː".repeat(256)), None);
    assert_eq!(over_limit("a".repeat(257)), Some(OverLimit::Segments(257)));
    assert_eq!(over_limit("a".repeat(100_000)), Some(OverLimit::Characters(100_000)));
    assert_eq!(over_limit(["a"; 256].join("/")), None);
    assert_eq!(over_limit(["a"; 300].join("/")), Some(OverLimit::Variants(300)));
}

#[test]
fn the_inventory_counts_every_variant_at_every_site() {
    let corpus = corpus_of("site→x→y⏎A→papa→tə⏎B→papa / pi→pə⏎C→pi→", &[]).unwrap();
    let usage = &inventory(&corpus)[0];
    assert_eq!((&*corpus.segments[usage.segment as usize].text, usage.count, usage.items), ("p", 7, 2));
    let examples = usage.examples.iter().map(|example| corpus.text(&corpus.items[example.item].forms[example.form]));
    assert_eq!(examples.collect::<Vec<_>>(), ["papa", "pə"]);
}
