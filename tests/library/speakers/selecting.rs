//! Which speakers count, in every layout of table.

use pollster::block_on;

use super::{first_cells, found, given, refusal};
use crate::support::assert_close;

/// The site, speaker, generation and age of each speaker, and the forms of two items.
const SPEAKERS: [[&str; 6]; 7] = [
    ["Aam", "s1", "old", "71", "ɦuːs", "mɛlək"],
    ["Aam", "s2", "young", "23", "ɦœys", "mɛlk"],
    ["Bes", "s3", "old", "80", "uːs", "mælək"],
    ["Bes", "s4", "young", "31", "ɦyːs", "mɛlk"],
    ["Cor", "s5", "old", "66", "ɦʊs", "mɔlkə"],
    ["Cor", "s6", "Young", "19", "ɦœs", "mɛlək"],
    ["Dal", "s7", "old", "90", "ɦɔs", "mɛlkə"],
];

fn table(header: &str, rows: impl Fn([&str; 6]) -> String) -> String {
    SPEAKERS.into_iter().map(rows).fold(header.into(), |all, own| format!("{all}⏎{own}"))
}

fn wide() -> String {
    table("site→speaker→generation→age→huis→melk", |row| row.join("→"))
}

/// The same data as people keep it.
fn layouts() -> Vec<Vec<(&'static str, String)>> {
    let long = |header, keys: usize| {
        table(header, |row| format!("{0}→huis→{1}⏎{0}→melk→{2}", row[..keys].join("→"), row[4], row[5]))
    };
    let names = ["site", "speaker", "generation", "age", "huis", "melk"];
    let turned = (0..6).map(|line| format!("{}→{}", names[line], SPEAKERS.map(|row| row[line]).join("→")));
    vec![
        vec![("wide.tsv", wide())],
        vec![("turned.tsv", turned.collect::<Vec<_>>().join("⏎").replacen("site", "item", 1))],
        vec![("long.tsv", long("site→speaker→generation→age→item→form", 4))],
        vec![
            ("long.tsv", long("site→speaker→item→form", 2)),
            ("speakers.tsv", table("speaker→generation→age", |row| row[1..4].join("→"))),
        ],
    ]
}

#[test]
fn every_layout_is_pooled_filtered_and_split_alike() {
    for files in layouts() {
        let files: Vec<(&str, &str)> = files.iter().map(|(name, text)| (*name, text.as_str())).collect();
        let cells = |settings: &[(&str, &str)]| first_cells(&given(&files, settings)).join("; ");
        assert_eq!(cells(&[]), "Aam: ɦuːs / ɦœys; Bes: uːs / ɦyːs; Cor: ɦʊs / ɦœs; Dal: ɦɔs", "{files:?}");
        assert_eq!(cells(&[("where", "Generation=young")]), "Aam: ɦœys; Bes: ɦyːs; Cor: ɦœs");
        assert_eq!(cells(&[("where", "age=..20"), ("where", "age=80..")]), "Bes: uːs; Cor: ɦœs; Dal: ɦɔs");
        assert_eq!(cells(&[("where", "generation=old"), ("where", "age=60..75")]), "Aam: ɦuːs; Cor: ɦʊs");
        assert_eq!(cells(&[("split-by", "generation")]), "Aam: ɦuːs; Bes: uːs; Cor: ɦʊs; Dal: ɦɔs");
        assert_eq!(cells(&[("split-by", "generation"), ("first", "young")]), "Aam: ɦœys; Bes: ɦyːs; Cor: ɦœs");
        assert_eq!(cells(&[("least-speakers", "2")]).matches(':').count(), 3);
        let dataset = block_on(given(&files, &[]).dataset()).unwrap();
        assert_eq!(dataset.speakers().splitting, ["generation"], "{files:?}");
        assert!(dataset.attributes.is_empty(), "a site has no age: {:?}", dataset.attributes);
    }
}

#[test]
fn pooling_rows_is_never_silent() {
    assert_eq!(found(&given(&[("a.tsv", &wide())], &[]), "pooled-rows"), ["Aam, … (3/4)"]);
}

#[test]
fn a_column_or_value_that_does_not_exist_is_refused_with_those_that_do() {
    let refused = |settings: &[(&str, &str)]| refusal(&given(&[("a.tsv", &wide())], settings));
    assert!(refused(&[("split-by", "year")]).ends_with("columns: site, speaker, generation, age, file."));
    assert!(refused(&[("where", "generation=middle")]).ends_with("values: old, Young."));
    assert!(refused(&[("split-by", "generation"), ("first", "x")]).ends_with("values: old, Young."));
    assert!(refused(&[("where", "generation=old"), ("where", "age=19")]).contains("No speaker meets"));
    assert!(refused(&[("split-by", "file")]).contains("no two layers"));
    assert!(refused(&[("split-by", "age"), ("first", "..70"), ("second", "60..")]).contains("in common"));
}

#[test]
fn a_column_of_another_table_filters_and_pools_sites() {
    let files = [("a.tsv", &*wide()), ("groups.tsv", "site→province⏎Aam→North⏎Bes→North⏎Cor→South⏎Dal→South")];
    assert_eq!(first_cells(&given(&files, &[("where", "province=South")])), ["Cor: ɦʊs / ɦœs", "Dal: ɦɔs"]);
    let pooled = given(&files, &[("pool-by", "province"), ("where", "generation=old")]);
    assert_eq!(first_cells(&pooled), ["North: ɦuːs / uːs", "South: ɦʊs / ɦɔs"]);
    assert!(found(&pooled, "unmatched-name").is_empty());
}

#[test]
fn a_site_that_is_pooled_across_the_date_line_lies_between_its_speakers() {
    let words = "site→huis⏎Aam→ɦuːs⏎Bes→uːs⏎Cor→ɦʊs⏎Dal→ɦɔs";
    let places =
        "site→lat→lon→island⏎Aam→-16.8→179.9→East⏎Bes→-16.6→-179.7→East⏎Cor→-17.8→178→West⏎Dal→-17.6→178.2→West";
    let pooled = given(&[("a.tsv", words), ("places.tsv", places)], &[("pool-by", "island")]);
    let places = block_on(pooled.places()).unwrap();
    assert_close(places[0].unwrap().longitude, -179.9, 1e-9);
    assert_close(places[1].unwrap().longitude, 178.1, 1e-9);
}

#[test]
fn a_reference_variety_serves_every_layer_and_makes_none() {
    let files = [
        ("atlas_1950.tsv", "site→huis⏎Aam→ɦuːs⏎Bes→uːs"),
        ("atlas_2000.tsv", "site→huis⏎Aam→ɦœs⏎Bes→ɦyːs"),
        ("standard.tsv", "site→huis⏎Standard→ɦœys"),
    ];
    let analysis = given(&files, &[("split-by", "file"), ("reference", "Standard"), ("layer", "atlas_2000")]);
    assert_eq!(first_cells(&analysis), ["Aam: ɦœs", "Bes: ɦyːs", "Standard: ɦœys"]);
    assert_eq!(block_on(analysis.layer_pair()).unwrap().layers.map(|layer| layer.label), ["1950", "2000"]);
}

#[test]
fn a_correction_holds_for_the_layer_that_it_names() {
    let settings = [("split-by", "generation"), ("correct", "Aam (old)::huis::ɦus"), ("correct", "Bes::huis::ɦus")];
    let analysis = given(&[("a.tsv", &wide())], &settings);
    assert_eq!(first_cells(&analysis)[..2], ["Aam: ɦus", "Bes: uːs"]);
    assert_eq!(
        first_cells(&analysis.variation(|document| document.reading.layer = Some("young".into())))[0],
        "Aam: ɦœys"
    );
    let inactive = block_on(analysis.inactive()).unwrap();
    assert!(matches!(&inactive[..], [only] if only.reason.to_string().contains("“Bes (old)”")));
}

#[test]
fn a_name_with_spaces_goes_before_one_without_in_either_order() {
    let files = [("a.tsv", "site→huis⏎DenBurg→ɦuːs⏎Bes→uːs"), ("b.tsv", "site→huis⏎Den Burg→ɦœs⏎Bes→ɦyːs")];
    for files in [files, [files[1], files[0]]] {
        assert_eq!(first_cells(&given(&files, &[("where", "file=a")])), ["Bes: uːs", "Den Burg: ɦuːs"]);
    }
}

#[test]
fn layers_that_cross_with_the_sites_do_not_make_a_table_of_answers_long() {
    let answer = |row: usize, item: usize| ["A", "B", "C", ""][(row * row + item * (row + 3) + item / 2) % 4];
    let answers = |row| (0..9).map(|item| answer(row, item)).collect::<Vec<_>>().join("→");
    let rows: String =
        (0..24).map(|row| format!("⏎Dorf {}→{}→{}", row / 2, ["alt", "jung"][row % 2], answers(row))).collect();
    let table = format!("Ort→Alter→F1→F2→F3→F4→F5→F6→F7→F8→F9{rows}");
    let dataset = block_on(given(&[("a.tsv", &table)], &[("split-by", "Alter")]).dataset()).unwrap();
    assert_eq!([dataset.sites().len(), dataset.atlas().unwrap().items.len()], [12, 9]);
}
