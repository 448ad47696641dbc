//! Change and convergence against independent results and a plain oracle.

use pollster::block_on;
use proptest::prelude::*;
use tongval::{
    Analysis,
    analysis::layers::Quantity,
    document::examples,
    figure::{self, Frame},
    input::SourceFile,
    table::{Cell, TableName},
};

use super::given;
use crate::support::{analysis, assert_close, file, rows, seeded};

#[test]
fn diareg_has_the_expected_change_and_convergence() {
    let files = ["om", "jv"].map(|layer| format!("atlases/diareg/diareg_{layer}_long_fixed.txt"));
    let files = [file(shared!(&files[0])), file(shared!(&files[1]))];
    let expected = rows(&std::fs::read_to_string(shared!("expected/kinds/diareg-change.tsv")).unwrap());
    let table = block_on(TableName::Change.make(&analysis(files, &[("split-by", "file")]))).unwrap();
    assert_eq!(table.rows.len(), expected.len() - 1);
    for (row, expected) in table.rows.iter().zip(&expected[1..]) {
        let [Cell::Site(site), Cell::Number(change), Cell::Number(convergence), ..] = &row[..] else {
            panic!("{row:?}")
        };
        assert_eq!(*site, expected[0]);
        assert_close(*change, expected[1].parse().unwrap(), 1e-5);
        assert_close(*convergence, expected[2].parse().unwrap(), 1e-5);
    }
}

/// By layer, site and item: an answer, of which 0 is missing.
type Answers = Vec<Vec<Vec<u8>>>;
const SITES: usize = 4;
const ITEMS: usize = 9;

fn of_answers(answers: &Answers) -> Analysis {
    let row = |layer: usize, site: usize| {
        let answer = |item: usize| ["", "A", "B", "C"][answers[layer][site][item] as usize];
        (0..ITEMS).map(|item| format!("⏎S{site}→{layer}→q{item}→{}", answer(item))).collect::<String>()
    };
    let rows: String = (0..2 * SITES).map(|index| row(index % 2, index / 2)).collect();
    let settings = [("split-by", "period"), ("kind", "categories"), ("towards", "S0")];
    given(&[("a.tsv", &format!("site→period→item→answer{rows}"))], &settings)
}

/// For each item that all four cells have, how much the distance of two sites has decreased.
fn decreases(answers: &Answers, a: usize, b: usize) -> Vec<f64> {
    let is_complete = |&item: &usize| answers.iter().all(|layer| layer[a][item] != 0 && layer[b][item] != 0);
    let differs = |layer: usize, item: usize| f64::from(answers[layer][a][item] != answers[layer][b][item]);
    (0..ITEMS).filter(is_complete).map(|item| differs(0, item) - differs(1, item)).collect()
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

/// The first item is never missing, so that every pair has a distance.
fn answers(least: u8) -> impl Strategy<Value = Answers> {
    let site =
        (1..4_u8, prop::collection::vec(least..4, ITEMS - 1)).prop_map(|(first, rest)| [vec![first], rest].concat());
    prop::collection::vec(prop::collection::vec(site, SITES), 2)
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn convergence_is_over_the_items_that_all_four_cells_have(answers in answers(0)) {
        let analysis = of_answers(&answers);
        let convergence = block_on(analysis.series(Quantity::Convergence)).unwrap();
        let approach = block_on(analysis.series(Quantity::Approach)).unwrap();
        for site in 0..SITES {
            let others = (0..SITES).filter(|&other| other != site);
            let means: Vec<f64> = others.map(|other| mean(&decreases(&answers, site, other))).collect();
            assert_close(convergence.sites[site].unwrap().value, mean(&means), 1e-9);
            if site > 0 {
                assert_close(approach.sites[site].unwrap().value, means[0], 1e-9);
            }
        }
        prop_assert!(approach.sites[0].is_none());
    }

    #[test]
    fn without_gaps_the_interval_is_students_over_items(answers in answers(1)) {
        let convergence = block_on(of_answers(&answers).series(Quantity::Convergence)).unwrap();
        let of_item = |item: usize| mean(&(1..SITES).map(|other| decreases(&answers, 0, other)[item]).collect::<Vec<_>>());
        let terms: Vec<f64> = (0..ITEMS).map(of_item).collect();
        let variance = terms.iter().map(|term| (term - mean(&terms)).powi(2)).sum::<f64>() / (ITEMS - 1) as f64;
        let [_, high] = convergence.sites[0].unwrap().interval.unwrap();
        assert_close(high - mean(&terms), 2.306_004 * (variance / ITEMS as f64).sqrt(), 1e-6);
    }
}

#[test]
fn of_three_layers_the_user_picks_two() {
    let table = "site→year→huis⏎A→1900→ɦus⏎A→1950→ɦys⏎A→2000→ɦys⏎B→1900→ɔs⏎B→1950→ɦɔs⏎B→2000→ɦys";
    let open = given(&[("a.tsv", table)], &[("split-by", "year")]);
    assert!(block_on(open.series(Quantity::Change)).unwrap_err().to_string().ends_with("1900, 1950, 2000."));
    let chosen = given(&[("a.tsv", table)], &[("split-by", "year"), ("first", "1950"), ("second", "2000")]);
    let change = block_on(chosen.series(Quantity::Change)).unwrap();
    assert_close(change.sites[0].unwrap().value, 0.0, 1e-6);
    assert_close(change.sites[1].unwrap().value, 2.0 / 3.0, 1e-6);
}

fn example() -> Analysis {
    let mut document = examples::simulated_change();
    document.placing.base_map = false;
    Analysis::new(document)
}

#[test]
fn the_example_converges_on_its_standard_and_has_every_figure() {
    let analysis = example();
    for quantity in [Quantity::Convergence, Quantity::Approach] {
        assert!(block_on(analysis.series(quantity)).unwrap().mean.unwrap().interval.unwrap()[0] > 0.0);
    }
    // Only the older speaker of Nes remains.
    let with_a_gap = analysis.variation(|document| {
        let table = String::from_utf8_lossy(&document.files[0].bytes).replace("Nes\tyounger", "Nes\t");
        document.files[0] = SourceFile::new("gap.tsv", table);
    });
    assert_eq!(block_on(with_a_gap.layer_pair()).unwrap().input_sites.len(), 19);
    assert!(block_on(with_a_gap.warnings()).unwrap().iter().any(|warning| warning.ends_with("not compared: Nes.")));
    for figure in figure::all().filter(|figure| figure.needs_layers()) {
        for side in [640.0, 40.0] {
            let scene = block_on(figure.scene(&with_a_gap, Frame::new(side, side))).unwrap();
            assert!(
                scene.description.ends_with("Simulated data.") && !format!("{scene:?}").contains("NaN"),
                "{figure:?}"
            );
        }
    }
}

#[test]
fn no_result_about_layers_outlives_its_settings() {
    let analysis = example();
    let tables = [TableName::Change, TableName::ChangeSummary, TableName::LayerCoordinates, TableName::LayerGroups];
    let about_layers = |analysis: &Analysis| tables.map(|table| block_on(table.make(analysis)).unwrap());
    about_layers(&analysis);
    let changes = [
        ("first", "younger"),
        ("layer", "younger"),
        ("towards", "Delft"),
        ("method", "vc"),
        ("leave-out", "Nes"),
        ("linkage", "single"),
    ];
    for (name, value) in changes {
        let changed = analysis.variation(|document| assert!(document.add(name, value)));
        assert!(about_layers(&changed) == about_layers(&Analysis::new((*changed.document).clone())), "{name}");
    }
}

#[test]
fn recordings_are_split_by_their_folders() {
    let sites = ["Aam", "Bes", "Cor", "Dal", "Elp"];
    let mut paths: Vec<_> =
        std::fs::read_dir(shared!("atlases/recordings/wav")).unwrap().map(|own| own.unwrap().path()).collect();
    paths.sort();
    // The first three words of the first five sites. In the second layer, the last site has the words of the first.
    let words: Vec<&[_]> = paths.chunks(10).take(sites.len()).map(|own| &own[..3]).collect();
    let mut files = Vec::new();
    for (layer, sources) in [("old", [0, 1, 2, 3, 4]), ("young", [0, 1, 2, 3, 0])] {
        for (site, source) in sites.iter().zip(sources) {
            let named =
                |(item, path)| SourceFile::new(format!("{layer}/{site}_{item}.wav"), std::fs::read(path).unwrap());
            files.extend(["armen", "deeg", "draden"].into_iter().zip(words[source]).map(named));
        }
    }
    let change =
        block_on(analysis(files, &[("split-by", "file"), ("method", "mfcc")]).series(Quantity::Change)).unwrap();
    let has_changed: Vec<bool> = change.sites.iter().map(|site| site.unwrap().value > 0.01).collect();
    assert_eq!(has_changed, [false, false, false, false, true]);
}

#[test]
fn numbers_are_averaged_within_a_layer() {
    let table = "site→period→F1→F2⏎A→1→300→900⏎A→1→500→1100⏎A→2→500→1000⏎B→1→700→1300⏎B→2→500→1000";
    let analysis = given(&[("a.tsv", table)], &[("split-by", "period"), ("scale", "none"), ("kind", "numbers")]);
    let values = |quantity| {
        block_on(analysis.series(quantity)).unwrap().sites.iter().map(|own| own.unwrap().value).collect::<Vec<_>>()
    };
    assert_eq!(values(Quantity::Change), [50.0, 250.0]);
    assert_eq!(values(Quantity::Convergence), [300.0, 300.0]);
}

#[test]
fn a_site_whose_layers_share_no_item_can_be_left_out_as_advised() {
    let mut answers: Answers = vec![vec![(0..ITEMS as u8).map(|item| 1 + item % 3).collect(); SITES]; 2];
    answers[0][2][1..].fill(0);
    answers[1][2][0] = 0;
    let analysis = of_answers(&answers);
    let error = block_on(TableName::LayerCoordinates.make(&analysis)).unwrap_err();
    assert_eq!(error.remedies(analysis.language())[0].settings, [("leave-out".into(), "S2".into())]);
}
