//! Categories are recognised in every layout and coding.

use pollster::block_on;
use tongval::{
    Analysis,
    analysis::Query,
    document::examples,
    input::{CellKind, SourceFile},
    queries::overview::Open,
};

use super::{answered, cells};
use crate::support::{analysis, file, typed};

const SITES: usize = 24;

/// A name that no gazetteer has.
fn site(number: usize) -> String {
    format!("{}{}xwil", ["Qa", "Xe", "Zhi", "Yo"][number % 4], ["bb", "dd", "kk", "ll", "mm", "rr"][number / 4])
}

/// The labels of an item, by its number.
type Coding = fn(usize) -> Vec<&'static str>;

/// The answers of each site to twelve items.
fn answers(coding: Coding) -> Vec<Vec<&'static str>> {
    let answer = |site: usize, item: usize| {
        let labels = coding(item);
        labels[((site * 12 + item).wrapping_mul(2_654_435_761) >> 9) % labels.len()]
    };
    (0..SITES).map(|site| (0..12).map(|item| answer(site, item)).collect()).collect()
}

/// The same answers in several layouts, of which the first is the plainest.
fn layouts(answers: &[Vec<&str>]) -> Vec<String> {
    let items: Vec<String> = (10..22).map(|item| format!("Q{item}")).collect();
    let wide = |corner: &str, about: &dyn Fn(usize) -> String| {
        let rows = (0..SITES).map(|own| format!("⏎{}{}→{}", site(own), about(own), answers[own].join("→")));
        format!("{corner}→{}{}", items.join("→"), rows.collect::<String>())
    };
    let long = |header: &str| {
        let rows =
            (0..SITES * 12).map(|at| format!("⏎{}→{}→{}", site(at / 12), items[at % 12], answers[at / 12][at % 12]));
        format!("{header}{}", rows.collect::<String>())
    };
    let about = |own: usize| format!("→{}→47.{own}→8.{}", ["Bern", "Luzern"][own / 12], own % 7);
    vec![
        wide("site", &|_| String::new()),
        wide("Gemeinde", &|_| String::new()),
        wide("Gemeinde→Kanton→lat→lon", &about),
        long("site→item→answer"),
        long("Gemeinde→Karte→Beleg"),
    ]
}

#[track_caller]
fn kind(analysis: &Analysis) -> CellKind {
    block_on(analysis.matrix()).unwrap_or_else(|error| panic!("{error}"));
    block_on(analysis.dataset()).unwrap().kind().unwrap()
}

#[test]
fn every_coding_opens_alike_in_every_layout() {
    let codings: [Coding; 8] = [
        |item| {
            [
                ["bang (2) / schouw (3)", "schouw (5)", "bang (1) / schouw (4)"],
                ["ui (4) / look (1)", "look (5)", "ui (5)"],
            ][item % 2]
                .into()
        },
        |item| ["A", "B", "C", "D"][..2 + item % 3].into(),
        |_| vec!["+", "-"],
        |_| vec!["0", "1"],
        |_| vec!["1", "2", "3"],
        |item| ["1", "2", "3", "4", "5", "6"][..[2, 3, 2, 6, 3, 4][item % 6]].into(),
        |_| vec!["да", "нет", "иногда"],
        |item| [["om te", "voor te"], ["zich", "hem"], ["dan", "als"], ["1-2-3", "3-2-1"]][item % 4].into(),
    ];
    for coding in codings {
        let tables = layouts(&answers(coding));
        let expected = cells(&typed(&tables[0], &[("kind", "categories")]));
        for table in &tables {
            let analysis = typed(table, &[]);
            let start: String = table.chars().take(150).collect();
            let found = block_on(analysis.answers()).map(|_| cells(&analysis)).map_err(|error| error.to_string());
            assert_eq!(found.as_ref(), Ok(&expected), "{start}");
        }
    }
}

#[test]
fn one_range_of_small_numbers_in_all_items_is_a_question() {
    let analysis = typed(&layouts(&answers(|_| vec!["1", "2", "3", "4", "5"]))[0], &[]);
    assert_eq!([0, 1].map(|remedy| kind(&answered(&analysis, remedy))), [CellKind::Numbers, CellKind::Categories]);
    assert_eq!(kind(&typed(&layouts(&answers(|_| vec!["0", "1", "0.5"]))[0], &[])), CellKind::Numbers);
}

#[test]
fn a_column_of_counts_weighs_the_answers() {
    let rows = "North→potato→spud→12⏎North→potato→tater→3⏎North→girl→lass→15⏎South→potato→tater→9⏎South→girl→lass→2⏎\
                South→girl→maid→7⏎South→potato→spud→0";
    for (header, settings) in [
        ("site→item→answer→count", &[][..]),
        ("site→Karte→Beleg→Nennungen", &[]),
        ("a→b→c→d", &[("column", "d=count"), ("sites", "rows")]),
    ] {
        let analysis = typed(&format!("{header}⏎{rows}"), settings);
        assert_eq!(cells(&analysis), "lass ×15→spud ×12 / tater ×3⏎maid ×7 / lass ×2→tater ×9", "{header}");
    }
    let ranks = "site→item→answer→Rang⏎N→q1→A→1⏎N→q1→B→2⏎N→q2→A→1⏎S→q1→B→1⏎S→q2→B→1⏎S→q2→A→2⏎W→q1→A→1⏎W→q2→A→1";
    assert_eq!(cells(&typed(ranks, &[])), "A / B→A⏎B→A / B⏎A→A");
}

#[test]
fn a_second_file_has_more_items_and_a_table_of_groups_has_none() {
    let table = layouts(&answers(|_| vec!["yes", "no"])).swap_remove(0);
    let groups: String = (0..SITES).map(|own| format!("⏎{}→{}", site(own), ["coast", "hills"][own / 12])).collect();
    let texts = [table.replace("→Q", "→R"), format!("site→landscape{groups}"), table];
    let files = texts
        .iter()
        .zip(["a", "b", "c"])
        .map(|(text, name)| SourceFile::new(name, text.replace('→', "\t").replace('⏎', "\n")));
    let analysis = analysis(files, &[]);
    assert_eq!(block_on(analysis.answers()).unwrap().items.len(), 24);
    assert_eq!(block_on(analysis.dataset()).unwrap().attributes[0].name, "landscape");
}

#[test]
fn real_atlases_of_categories_open_without_a_setting() {
    let atlases = shared!("atlases");
    for path in ["swiss/4168_nicht_mehr_categ.txt", "pennsylvania/PA-lex.txt"] {
        assert_eq!(kind(&analysis([file(atlases.join(path))], &[])), CellKind::Categories, "{path}");
    }
}

#[test]
fn different_words_in_plain_letters_are_not_taken_for_transcriptions() {
    let table = |rows: [&str; 4]| {
        let rows: String = (0..12).map(|own| format!("⏎{}→{}", site(own), rows[own / 3])).collect();
        typed(&format!("site→potato→dragonfly→gutter→children{rows}"), &[])
    };
    let lexical = table([
        "tatie→horse-stinger→spouting→bairns",
        "spud→adderbolt→launder→childer",
        "tater→dragonfly→troughing→children",
        "potato→dragonfly→gutter→kids",
    ]);
    let kinds = [0, 1].map(|remedy| kind(&answered(&lexical, remedy)));
    assert_eq!(kinds, [CellKind::Categories, CellKind::Transcriptions]);
    let spelled = table([
        "potato→dragonfly→gutter→children",
        "potata→dragenflee→gooter→childer",
        "pertater→draganfloy→gutta→chillern",
        "patatie→dragonfla→guttur→childern",
    ]);
    assert_eq!(kind(&spelled), CellKind::Transcriptions);
}

#[test]
fn codes_with_counts_are_found_under_any_headers() {
    let scattered = |number: usize| number.wrapping_mul(2_654_435_761) >> 9;
    let table = |header: &str| {
        let cells = (0..SITES * 12).flat_map(|cell| (1..=2 + cell % 3).map(move |code| (cell, code)));
        let given = cells.filter(|&(cell, code)| code == 1 + cell / 12 % 2 || scattered(cell * 7 + code) % 3 == 0);
        let row = |(cell, code): (usize, usize)| {
            format!("⏎{}→Q{}→{code}→{}", site(cell / 12), cell % 12, 1 + scattered(cell * 5 + code) % 17)
        };
        typed(&format!("{header}{}", given.map(row).collect::<String>()), &[("sites", "rows")])
    };
    let expected = cells(&table("site→item→answer→count"));
    assert!(expected.contains(" ×"));
    assert_eq!(cells(&table("site→item→code→count")), expected);
    for header in ["kylä→kysymys→koodi→kpl", "site→item→code→how many", "site→item→variant→informants"]
    {
        let analysis = table(header);
        assert_eq!(cells(&answered(&analysis, 0)), expected, "{header}");
        assert_eq!(kind(&answered(&analysis, 1)), CellKind::Numbers, "{header}");
    }
}

#[test]
fn unnamed_counts_may_stand_before_their_codes() {
    let scattered = |number: usize| number.wrapping_mul(2_654_435_761) >> 9;
    for most in [9, 200] {
        let table = |header: &str| {
            let cells = (0..SITES * 12).flat_map(|cell| (1..=4).map(move |code| (cell, code)));
            let given = cells.filter(|&(cell, code)| code == 1 + cell / 12 % 4 || scattered(cell * 7 + code) % 4 == 0);
            let row = |(cell, code): (usize, usize)| {
                format!("⏎{}→Q{}→{}→{code}", site(cell / 12), cell % 12, 1 + scattered(cell * cell + code) % most)
            };
            typed(&format!("{header}{}", given.map(row).collect::<String>()), &[("sites", "rows")])
        };
        let expected = cells(&table("site→item→count→answer"));
        assert!(expected.contains(" ×"));
        assert_eq!(cells(&answered(&table("kylä→kysymys→kpl→koodi"), 0)), expected, "{most}");
    }
}

#[test]
fn items_in_rows_with_their_own_ranges_of_codes_are_not_taken_for_sites() {
    let answers = answers(|item| ["1", "2", "3"][..2 + item % 2].into());
    // Each item stands twice, so that the lines are long enough to tell.
    let row = |item: usize| {
        let cells: Vec<&str> = answers.iter().map(|own| own[item % 12]).collect();
        format!("⏎{}→{}", site(item).to_lowercase().replace("xwil", "ung"), cells.join("→"))
    };
    let sites: Vec<String> = (0..SITES).map(site).collect();
    let analysis = typed(&format!("Karte→{}{}", sites.join("→"), (0..24).map(row).collect::<String>()), &[]);
    let found = block_on(answered(&analysis, 1).active_sites()).unwrap();
    assert!(found.names.contains(&site(0)));
}

#[test]
fn a_table_with_coordinates_opens_over_data_of_other_sites() {
    let words: fn(usize) -> &'static str = |own| ["tatie→launder→bairn", "spud→gutter→kid"][own / 6];
    let shares: fn(usize) -> &'static str = |own| ["0.1→0.5→0.7", "0.6→0.3→0.2"][own / 6];
    for (cells, settings) in [(words, &[("kind", "categories")][..]), (shares, &[])] {
        let rows: String = (0..12).map(|own| format!("⏎{}→54.{own}→-1.{own}→{}", site(own), cells(own))).collect();
        let text = format!("site→lat→lon→potato→gutter→child{rows}").replace('→', "\t").replace('⏎', "\n");
        let given = vec![SourceFile::new("own", text)];
        let earlier = examples::table_4().files.to_vec();
        let open = Open { earlier: earlier.len(), given: given.clone() };
        assert_eq!(block_on(open.answer(&analysis([earlier, given].concat(), settings))).unwrap(), Some(12));
    }
}

#[test]
fn different_words_at_a_few_sites_or_for_a_few_items_are_a_question() {
    let few_sites = "site→potato→girl→word order⏎North→spud→lass→V2⏎East→spud / tater→lass→V2⏎\
                     South→tater→maid→V3⏎West→tater→maid→V2";
    let answers = ["spud→lass→beck", "tater→maid→brook", "murphy→lass→beck", "spud→wench→brook"];
    let rows: String = (0..8).map(|own| format!("⏎{}→{}", site(own), answers[own / 2])).collect();
    let few_items = format!("site→potato→girl→stream{rows}");
    for table in [few_sites, &few_items] {
        let kinds = [0, 1].map(|remedy| kind(&answered(&typed(table, &[]), remedy)));
        assert_eq!(kinds, [CellKind::Categories, CellKind::Transcriptions], "{table}");
    }
}

#[test]
fn numbered_answers_between_other_labels_are_an_item() {
    let few = "site→verb order→negation→pronoun⏎North→A→1→+⏎East→A / B→1→+⏎South→B→2→-⏎West→B→3→+";
    assert_eq!(block_on(typed(few, &[]).answers()).unwrap().items.len(), 3);
    let row = |(own, given): (usize, &Vec<&str>)| {
        let [before, after] = [&given[..2], &given[2..4]].map(|letters| letters.join("→"));
        format!("⏎{}→{}→{before}→{}→{after}", site(own), 1 + own % 2, 1 + own % 3)
    };
    let rows: String = answers(|_| vec!["A", "B"]).iter().enumerate().map(row).collect();
    let analysis = typed(&format!("site→cohort→order→article→negation→pronoun→plural{rows}"), &[]);
    let answers = block_on(analysis.answers()).unwrap();
    let items: Vec<&str> = answers.items.iter().map(|item| item.name.as_str()).collect();
    assert_eq!(items, ["article", "negation", "order", "plural", "pronoun"]);
}
