//! Tables of numbers as people keep them.

use pollster::block_on;
use tongval::{Language, input::CellKind};

use super::{given, read, read_with};

const SHARES: &str = "a: 0.1 0.5 1 0; b: 0.25 NaN 0.75 0.5; c: 0.9 0.3 0 0.6";
const FORMANTS: &str = "a F1: 800 750 900; a F2: 1300 1250 1400; i F1: 310 280 350; i F2: 2200 2100 2600";

/// The table of [`SHARES`] with one more column.
fn shares_with(header: &str, cells: [&str; 4]) -> String {
    let [a, b, c, d] = cells;
    format!("site→a→{header}→b→c⏎P→0.1→{a}→0.25→0.9⏎Q→0.5→{b}→→0.3⏎R→1→{c}→0.75→0⏎S→0→{d}→0.5→0.6")
}

#[test]
fn shares_are_the_same_however_they_are_written() {
    for table in [
        "site→a→b→c⏎P→0.1→0.25→0.9⏎Q→0.5→→0.3⏎R→1→0.75→0⏎S→0→0.5→0.6",
        "plaats;a;b;c⏎P;0,1;0,25;0,9⏎Q;0,5;n.v.t.;0,3⏎R;1;0,75;0⏎S;0;0,5;0,6",
        "site,a,b,c⏎P,10%,25%,90 %⏎Q,50,NA,30%⏎R,100%,75%,0⏎S,0%,50%,60%",
        "→a→b→c⏎S1→.1→2.5e-1→0.8 / 1⏎S2→0.5→#DIV/0!→0.3⏎S3→1→0.75→0⏎S4→0→0.5→0.6",
        "item→P→Q→R→S⏎a→0.1→0.5→1→0⏎year→1950→1962→1971→1955⏎b→0.25→-→0.75→0.5⏎c→0.9→0.3→0→0.6⏎region→x→x→y→y",
        "site→a→b→c⏎P→0.1→0.25→0.9⏎Q→0.5→→0.3⏎R→1→0.75→0⏎S→0→0.5→0.6⏎Total→1.6→1.5→1.8",
        "site→lat→lon→a→b→c⏎P→52.1→5.1→0.1→0.25→0.9⏎Q→52.2→5.4→0.5→→0.3⏎R→52.4→5.2→1→0.75→0⏎S→53.1→6.1→0→0.5→0.6",
        "site→region→a→b→c⏎P→North→0.1→0.25→0.9⏎Q→North→0.5→→0.3⏎R→South→1→0.75→0⏎S→South→0→0.5→0.6",
        "site,item,share,n⏎P,a,0.1,10⏎P,b,0.25,4⏎P,c,0.9,10⏎Q,a,0.5,2⏎Q,c,0.3,20⏎R,a,1,3⏎R,b,0.75,8⏎R,c,0,5⏎\
         S,a,0,7⏎S,b,0.4,5⏎S,b,0.6,5⏎S,c,0.6,15",
    ] {
        assert_eq!(read(table), SHARES, "{table}");
    }
}

#[test]
fn what_describes_a_site_is_not_measured_and_is_named() {
    for (header, cells) in [
        ("id", ["1", "2", "3", "4"]),
        ("Geburtsjahr", ["1950", "1962", "1971", "1955"]),
        ("syntymä", ["1950", "1962", "1971", "1955"]),
        ("wiek", ["34", "71", "58", "66"]),
        ("duration", ["0.21", "0.33", "0.18", "0.25"]),
        ("POINT_X", ["628200", "630600", "637600", "637300"]),
        ("sex", ["1", "0", "0", "1"]),
        ("yhteensä", ["1.25", "0.8", "1.75", "1.1"]),
    ] {
        let table = shares_with(header, cells);
        assert_eq!(read(&table), SHARES, "{header}");
        let warnings = block_on(given(&[&table], &[]).warnings_without_gazetteer()).unwrap();
        assert!(warnings.iter().any(|warning| warning.contains(header)), "{header}: {warnings:?}");
    }
}

#[test]
fn shares_are_items_whatever_they_are_called() {
    assert!(read(&shares_with("year", ["0.2", "0.4", "0", "1"])).ends_with("year: 0.2 0.4 0 1"));
}

#[test]
fn a_column_out_of_scale_is_a_question_with_two_answers() {
    let table = shares_with("hoek", ["52.31", "51.9", "53.02", "52.7"]);
    let error = block_on(given(&[&table], &[]).numbers()).unwrap_err();
    assert!(error.to_string().contains("“hoek”") && error.remedies(Language::English).len() == 2, "{error}");
    assert_eq!(read_with(&[&table], &[("column", "hoek=attribute")]), SHARES);
    assert!(read_with(&[&table], &[("column", "hoek=value")]).contains("hoek: 52.31"));
}

/// Writes a token from its index, its speaker, its vowel and its formants.
type Row = fn(usize, &str, &str, [u32; 2]) -> String;

#[test]
fn formants_are_the_same_in_every_layout() {
    let tokens = [
        ("s1", "a", [790, 1290]),
        ("s1", "a", [810, 1310]),
        ("s1", "i", [310, 2200]),
        ("s2", "a", [750, 1250]),
        ("s2", "i", [280, 2100]),
        ("s3", "a", [900, 1400]),
        ("s3", "i", [350, 2600]),
    ];
    let table = |header: &str, row: Row| {
        let rows = tokens.iter().enumerate().map(|(index, token)| row(index, token.0, token.1, token.2));
        [header.to_owned()].into_iter().chain(rows).collect::<Vec<_>>().join("⏎")
    };
    for table in [
        table("speaker,vowel,F1,F2", |_, who, vowel, [a, b]| format!("{who},{vowel},{a},{b}")),
        table("nr,Klinker,woord,F0,F1,F2,duur,spreker", |index, who, vowel, [a, b]| {
            format!("{},{vowel},p{vowel}t{},{},{a},{b},0.{},{who}", index + 1, index % 2, 120 + index, 11 + index)
        }),
        table("vp,phone,F1,F2", |_, who, vowel, [a, b]| format!("{who},{vowel},{a},{b}")),
        table("speaker,vowel,formant,hz", |_, who, vowel, [a, b]| format!("{who},{vowel},F1,{a}⏎{who},{vowel},F2,{b}")),
        "speaker,age,a F1,a F2,i F1,i F2⏎s1,34,800,1300,310,2200⏎s2,61,750,1250,280,2100⏎s3,22,900,1400,350,2600"
            .into(),
    ] {
        assert_eq!(read(&table), FORMANTS, "{table}");
    }
}

#[test]
fn a_code_for_no_answer_is_a_question() {
    let table = "site→a→b→c⏎P→0.1→0.25→0.9⏎Q→0.5→-99.0→0.3⏎R→1→0.75→0⏎S→0→0.5→0.6";
    assert!(read(table).contains("a code for no answer"), "{}", read(table));
    assert_eq!(read_with(&[table], &[("missing-mark", "-99")]), SHARES);
    assert!(read_with(&[table], &[("real-word", "-99")]).contains("0.25 -99 0.75"));
}

#[test]
fn text_among_numbers_is_missing_and_reported() {
    let table = "site→a→b→c⏎P→0.1→0.25→0.9⏎Q→0.5→see notes→0.3⏎R→1→0.75→0⏎S→0→0.5→0.6";
    assert_eq!(read(table), SHARES);
    let warnings = block_on(given(&[table], &[]).warnings_without_gazetteer()).unwrap();
    assert!(
        warnings.iter().any(|line| line.contains("without a number") && line.contains("see notes")),
        "{warnings:?}"
    );
}

#[test]
fn a_mark_that_may_group_thousands_is_a_question() {
    let table = "site→a→b⏎P→1,234→350⏎Q→980→410⏎R→1,020→365";
    assert!(read(table).contains("1,234"), "{}", read(table));
    assert_eq!(read_with(&[table], &[("decimal-mark", "point")]), "a: 1234 980 1020; b: 350 410 365");
}

#[test]
fn a_second_table_adds_items_or_describes_the_sites() {
    let first = "site→a→b⏎P→0.1→0.25⏎Q→0.5→⏎R→1→0.75⏎S→0→0.5";
    let second = "site→c⏎P→0.9⏎Q→0.3⏎R→0⏎S→0.6";
    let census = "site→wealth⏎P→31000⏎Q→28500⏎R→40100⏎S→35000";
    assert_eq!(read_with(&[first, census, second], &[]), SHARES);
    assert_eq!(block_on(given(&[first, census], &[]).dataset()).unwrap().attributes[0].name, "wealth");
}

#[test]
fn a_square_table_is_still_a_matrix() {
    let dataset = block_on(given(&["→A→B→C⏎A→0→0.2→0.5⏎B→0.2→0→0.4⏎C→0.5→0.4→0"], &[]).dataset()).unwrap();
    assert_eq!(dataset.kind(), None);
    let square = given(&["site→a→b→c⏎P→0.1→0.2→0.5⏎Q→0.2→0.7→0.4⏎R→0.5→0.4→0.3"], &[]);
    assert_eq!(block_on(square.dataset()).unwrap().kind(), Some(CellKind::Numbers));
}

#[test]
fn the_manuals_examples_are_read_as_it_says() {
    let blocks = include_str!("../../../docs/numbers.md").split("```").skip(1).step_by(2);
    let found: Vec<String> = blocks.map(|block| read(block.split_once('\n').unwrap().1)).collect();
    let wide = "hebben: 0.4 0.87 0.05; worden: 0.75 0.5 NaN; zijn: 0.25 0.13 0.9";
    assert_eq!(found, [wide, "a F1: 880 720; a F2: 1450 1240; i F1: 320 270; i F2: 2620 2150"]);
}

#[test]
fn two_rows_of_headers_are_joined() {
    let body = "s1,800,1300,310,2200⏎s2,750,1250,280,2100⏎s3,900,1400,350,2600";
    for above in [",a,,i,", ",a,a,i,i"] {
        assert_eq!(read(&format!("{above}⏎speaker,F1,F2,F1,F2⏎{body}")), FORMANTS, "{above}");
    }
}

#[test]
fn a_table_without_names_is_refused() {
    for table in
        ["P,0.1,0.2,0.9⏎Q,0.5,0.4,0.3⏎R,1,0.7,0.2⏎S,0.3,0.5,0.6⏎T,0.2,0.1,0.4", "a,b,c⏎0.1,0.2,0.9⏎0.5,0.4,0.3"]
    {
        assert!(read(table).contains("where a name should stand"), "{}", read(table));
    }
}

#[test]
fn numbered_features_are_no_formants() {
    let table = "site,F1,F2,F7⏎P,410.5,388,402⏎Q,395,421,377⏎R,430,365,415⏎S,380,399,440";
    assert!(read(table).ends_with("F7: 402 377 415 440"), "{}", read(table));
}

#[test]
fn a_long_table_needs_no_known_headers_or_names_for_its_speakers() {
    let row = |row: usize| {
        let [speaker, sound] = [row / 12, row % 6];
        format!(
            "⏎{},{},{}",
            101 + speaker,
            ["p", "t", "k", "b", "d", "g"][sound],
            90 - 15 * sound + speaker + row / 6 % 2 * 2
        )
    };
    let table = format!("vp,Laut,vot{}", (0..84).map(row).collect::<String>());
    assert!(read(&table).starts_with("b: 46 47 48 49 50 51 52; d: 31"), "{}", read(&table));
}

#[test]
fn percentages_without_their_sign_are_all_on_one_scale() {
    let table = "site,a,b⏎P,50%,30%⏎Q,2,0.5⏎R,1,1⏎S,0.5,90%⏎T,20%,10%";
    assert_eq!(read(table), "a: 0.5 0.02 0.01 0.005 0.2; b: 0.3 0.5 1 0.9 0.1");
}

#[test]
fn a_name_in_a_series_is_an_item() {
    let header: String = (0..8).map(|item| format!(",F{item}")).collect();
    let row =
        |site: usize| format!("⏎s{site}{}", (0..8).map(|item| format!(",0.{}", (site + item) % 7)).collect::<String>());
    let table = format!("site{header}{}", (0..4).map(row).collect::<String>());
    assert!(read(&table).starts_with("F0: 0 0.1 0.2 0.3;"), "{}", read(&table));
}

#[test]
fn an_account_is_no_dialect_data() {
    let table = "date,product,qty,price⏎2020-01-01,paper,2,0.16⏎2020-01-02,pen,9,1.77⏎2020-01-03,paper,4,8.50⏎\
         2020-01-04,pen,1,2.25⏎2020-01-05,pen,7,1.25⏎2020-01-06,paper,3,2.75";
    let error = block_on(given(&[table], &[]).matrix()).unwrap_err();
    assert!(error.to_string().contains("does not look like dialect data"), "{error}");
}

#[test]
fn formants_may_have_a_mark_for_thousands() {
    let table = "speaker→a F1→a F2→i F1→i F2⏎s1→800→1,300→310→2,200⏎s2→750→1,250→280→2,100⏎s3→900→1,400→350→2,600";
    assert!(read(table).contains("1,300"), "{}", read(table));
    assert_eq!(read_with(&[table], &[("decimal-mark", "point")]), FORMANTS);
}
