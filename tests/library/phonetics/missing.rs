//! Marks for "no answer": the certain ones, and those that are a question.

use pollster::block_on;
use tongval::{
    Analysis, Language,
    analysis::words::MarkOrWord,
    input::is_missing,
    phonetics::{Notation, Remark},
    settings::Choice,
};

use super::tokenized;
use crate::support::{analysis, file, typed};

#[test]
fn the_usual_marks_are_missing_in_every_notation() {
    let words = ["n/a", "N/a", "N.V.T.", "nvt", "NULL", "No data", "k.A.", "[n/a]", "<NA>", "Н/Д", "Keine Angabe"];
    let errors = ["#REF!", "#N/B", "#NV", "#NAAM?", "#DEEL/0!", "#¿NOMBRE?", "#ЗНАЧ!", "#HIÁNYZIK", "Err:502", "####"];
    for mark in words.into_iter().chain(errors).chain(["-", "--", "?", "???", "…", "...", "*"]) {
        assert!(is_missing(mark), "{mark}");
        assert!(Notation::ALL.iter().all(|&notation| tokenized(mark, notation, &[]).forms.is_empty()), "{mark}");
    }
    for form in ["na", "x", "nul", "+", "@", "#A", "#EN", "#a:", "?a"] {
        assert!(!is_missing(form), "{form}");
    }
}

#[test]
fn punctuation_is_reported_unless_it_is_a_dash_or_a_question_mark() {
    let is_reported = |text| matches!(tokenized(text, Notation::Ipa, &[]).remarks[..], [Remark::Missing(..)]);
    assert_eq!(["*", "…", "\"", "∅", "#REF!"].map(is_reported), [true; 5]);
    assert_eq!(["-", "—", "?", "n/a", "#N/B"].map(is_reported), [false; 5]);
    assert_eq!(tokenized("@", Notation::Xsampa, &[]).forms.len(), 1);
}

#[test]
fn a_number_is_no_form_in_any_notation() {
    for &notation in Notation::ALL {
        for number in ["46147", "385", "0,5", "99", "9", "5-mei", "5/5/2026"] {
            let table = format!("site→x→y⏎A→{number}→pa⏎B→hus→pi⏎C→hys→pu");
            let analysis = typed(&table, &[("sites", "rows"), ("notation", notation.name())]);
            assert_eq!(block_on(analysis.corpus()).unwrap().response(0, 0), "", "{number} in {}", notation.name());
            assert_eq!(block_on(analysis.symbol_findings()).unwrap()[0].text, number);
        }
    }
}

/// An atlas in which three sites each have this text for another item.
fn with_gaps(mark: &str) -> Analysis {
    let rows = [
        format!("A→{mark}→mɛlk→vɔrk→bum"),
        format!("B→hʏs→{mark}→vœrk→boːm"),
        format!("C→hœys→mɔlk→{mark}→bɔm"),
        "D→huːs→mɪlk→fɔrk→bɛːm".into(),
    ];
    typed(&format!("site→house→milk→fork→tree⏎{}", rows.join("⏎")), &[("sites", "rows")])
}

#[test]
fn a_mark_that_could_be_a_word_is_a_question_with_two_answers() {
    let without = block_on(with_gaps("").matrix()).unwrap();
    for mark in ["na", "x", "X", "xxx", "n/b", "puuttuu", "onbekend", "ikke spurt"] {
        let asked = with_gaps(mark);
        let question = block_on(asked.matrix()).expect_err(mark);
        assert_eq!(question.cause::<MarkOrWord>().unwrap().items, ["fork", "house", "milk"]);
        let answers = question.remedies(Language::English);
        let [as_missing, as_word] = [0, 1].map(|answer| asked.variation(|document| document.apply(&answers[answer])));
        assert_eq!(block_on(as_missing.matrix()).unwrap().values(), without.values(), "{mark}");
        assert!(block_on(as_missing.extent()).unwrap().contains("81% of the cells"), "{mark}");
        assert_ne!(block_on(as_word.matrix()).unwrap().values(), without.values(), "{mark}");
    }
}

#[test]
fn one_cross_among_words_is_a_question_in_a_short_list() {
    let question = |table: &str| block_on(typed(table, &[("sites", "rows")]).matrix()).err();
    let among_words = question("site→house→milk⏎A→x→mɛlk⏎B→hʏs→mɛlək⏎C→hœys→mɔlk⏎D→huːs→mɪlk").unwrap();
    assert_eq!(among_words.cause::<MarkOrWord>().unwrap().items, ["house"]);
    assert!(question("site→g→milk⏎A→x→mɛlk⏎B→ɣ→mɛlək⏎C→ɦ→mɔlk⏎D→χ→mɪlk").is_none());
}

#[test]
fn a_word_that_resembles_the_other_answers_is_no_question() {
    let table = "site→after→to→near⏎A→na→na→nɑ⏎B→nɔ→nar→na⏎C→naː→nɔr→naː";
    assert_eq!(block_on(typed(table, &[("sites", "rows")]).corpus()).unwrap().response(0, 0), "na");
}

#[test]
fn a_real_word_outranks_a_usual_mark() {
    assert_eq!(tokenized("null", Notation::Text, &[("real-word", "null")]).forms[0].len(), 4);
}

#[test]
fn real_atlases_raise_no_question() {
    let atlases = shared!("atlases");
    for path in [
        "diareg/diareg_jv_long_fixed.txt",
        "diareg/diareg_om_long_fixed.txt",
        "pennsylvania/PA-fon.txt",
        "led-a/DutchRND050.xlsx",
    ] {
        assert_eq!(block_on(analysis([file(atlases.join(path))], &[]).corpus()).err().map(|e| e.to_string()), None);
    }
}

/// The texts that are listed as possible comments.
fn comments(analysis: &Analysis) -> Vec<String> {
    let findings = block_on(analysis.symbol_findings()).unwrap().into_iter();
    findings.filter(|finding| finding.kind.name == "possible-comment").map(|finding| finding.text).collect()
}

#[test]
fn a_comment_in_one_cell_is_listed_and_one_action_makes_it_missing() {
    let with = |text: &str, settings: &[(&str, &str)]| {
        let rows = format!("A→{text}→mɛlk⏎B→vɔːtər→mɛlək⏎C→ʋaːtər→mɔlk⏎D→ʋɛtər→mɪlk");
        typed(&format!("site→water→milk⏎{rows}"), settings)
    };
    let without = block_on(with("", &[]).matrix()).unwrap();
    for comment in ["weet niet", "onverstaanbaar", "Ei tiedä"] {
        let analysis = with(comment, &[]);
        assert_eq!(comments(&analysis), [comment]);
        let remedies = block_on(analysis.symbol_findings()).unwrap().remove(0).remedies;
        let [as_missing, as_word] = [0, 1].map(|own| analysis.variation(|document| document.apply(&remedies[own])));
        assert_eq!(block_on(as_missing.matrix()).unwrap().values(), without.values(), "{comment}");
        assert_eq!([comments(&as_missing), comments(&as_word)].concat(), [""; 0]);
        assert_eq!(comments(&with(comment, &[("leave-out", "A")])), [""; 0]);
    }
    let ditto = typed("site→house→milk⏎A→ɦuːs→mɛlk⏎B→idem→mɛlək⏎C→ɦyːs→mɔlk⏎D→hœːs→mɪlk", &[]);
    assert_eq!(comments(&ditto), ["idem"]);
    for form in ["water", "plons", "geen antwoord"] {
        assert_eq!(comments(&with(form, &[])), [""; 0], "{form}");
    }
}

#[test]
fn the_rare_words_of_real_atlases_are_no_comments() {
    let atlases = shared!("atlases");
    for path in ["diareg/diareg_jv_long_fixed.txt", "alt/ALT-standardized_forms.csv", "gtrp/Dutch613.txt"] {
        assert_eq!(comments(&analysis([file(atlases.join(path))], &[])), [""; 0], "{path}");
    }
}
