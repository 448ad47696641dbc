//! Every figure and table of categories, and Salzburg's numbers.

use pollster::block_on;
use tongval::{
    Analysis,
    analysis::statistics::TraitKind,
    document::examples,
    export::svg,
    figure::{self, FigureName, Frame},
    geo::{ClassBreaks, ClassCount},
    stats::similarity::{Intervals, Synopsis},
    table,
};

use crate::support::{assert_close, typed};

fn example(settings: &[(&str, &str)]) -> Analysis {
    let mut document = examples::categories();
    [&[("base-map", "false")], settings].concat().iter().for_each(|(name, value)| assert!(document.add(name, value)));
    Analysis::new(document)
}

fn drawn(figure: FigureName, analysis: &Analysis, side: f32) -> String {
    svg::write(&block_on(figure.scene(analysis, Frame::new(side, side))).unwrap())
}

#[test]
fn whatever_is_offered_for_categories_needs_no_segments() {
    let analysis = example(&[("select", "Nes"), ("select", "Delft"), ("bootstrap", "3")]);
    let capabilities = block_on(analysis.capabilities()).unwrap();
    let figures = figure::all().filter(|name| name.is_offered(capabilities));
    let figures =
        figures.map(|name| (format!("{name:?}"), block_on(name.scene(&analysis, Frame::new(400.0, 400.0))).err()));
    let tables = table::all().filter(|name| name.is_offered(capabilities));
    for (name, error) in figures.chain(tables.map(|name| (format!("{name:?}"), block_on(name.make(&analysis)).err()))) {
        assert!(error.as_ref().is_none_or(|error| !error.to_string().contains("transcriptions")), "{name}: {error:?}");
    }
    let methods = block_on(analysis.method_scores(usize::MAX)).unwrap();
    assert_eq!(methods.iter().filter(|row| row.1.as_ref().is_some_and(|scores| scores.alpha.is_some())).count(), 2);
    let unsuited = analysis.variation(|document| {
        assert!(document.set("only-method", &["pmi"]) && document.set("versus-method", &["mfcc"]));
    });
    assert!(block_on(unsuited.method_scores(1)).unwrap()[0].1.as_ref().unwrap().error.is_some());
    assert!(block_on(unsuited.versus()).is_err_and(|error| error.to_string().contains("mfcc cannot measure")));
    let report = block_on((tongval::export::named("report").unwrap().write)(analysis)).unwrap();
    assert!(String::from_utf8(report).unwrap().contains("24 items, whose answers were categories"));
}

#[test]
fn a_group_is_defined_by_whole_answers() {
    let table = "site→q1→q2⏎A→red (3)→x⏎B→red (2) / blue (1)→y⏎C→reed (4)→x⏎D→reed (1) / blue (1)→y";
    let analysis = typed(table, &[("kind", "categories"), ("select", "A"), ("select", "B")]);
    let best = &block_on(analysis.traits(TraitKind::Items)).unwrap()[0];
    assert_eq!([&best.item, &best.pattern, &best.elsewhere], ["q1", "red", "reed"]);
    assert_eq!([best.evidence.representativeness(), best.evidence.distinctiveness()], [5.0 / 6.0, 1.0]);
}

#[test]
fn the_legend_explains_every_sign_however_many_answers_there_are() {
    let rows: String =
        (0..40).map(|site| format!("⏎S{site}→{}→{}→answer {}", 52 + site / 7, 5 + site % 7, site % 30)).collect();
    let analysis = typed(&format!("site→lat→lon→q{rows}"), &[("kind", "categories"), ("base-map", "false")]);
    assert!(drawn(FigureName::ItemMap, &analysis, 900.0).contains("10 other answers (10)"));
    let small = drawn(FigureName::ItemMap, &analysis, 300.0);
    assert!(small.contains("other answers") && !small.contains(" more<"));
    let one = example(&[("item", "potato"), ("map-answer", "patat")]);
    assert!(drawn(FigureName::ItemMap, &one, 900.0).contains("patat"));
}

#[test]
fn a_crowded_map_of_answers_names_the_sites_that_have_room() {
    let row = |site: u32| format!("⏎Site{site}→52.{}→5.{}→{}", site / 8, site % 8, ["red", "blue"][site as usize % 2]);
    let rows: String = (0..64).map(row).collect();
    let analysis = typed(&format!("site→lat→lon→q{rows}"), &[("kind", "categories"), ("base-map", "false")]);
    let named = drawn(FigureName::ItemMap, &analysis, 560.0).matches(">Site").count();
    assert!(named >= 8, "{named}");
}

#[test]
fn classes_lie_on_both_sides_of_the_mean() {
    let values = [10.0, 11.0, 12.0, 13.0, 30.0, 38.0, 50.0, 76.0];
    let limits = |breaks| Intervals::new(values, breaks, ClassCount::Four).limits;
    assert_eq!(limits(ClassBreaks::EqualWidths), [10.0, 20.0, 30.0, 53.0, 76.0]);
    assert_eq!(limits(ClassBreaks::EqualCounts), [10.0, 12.0, 30.0, 50.0, 76.0]);
    let intervals = Intervals::new(values, ClassBreaks::EqualCounts, ClassCount::Four);
    assert_eq!(values.map(|value| intervals.class(value)), [0, 0, 1, 1, 2, 2, 3, 3]);
    assert_eq!(Intervals::new([7.0; 3], ClassBreaks::EqualWidths, ClassCount::Six).class(7.0), 0);
}

#[test]
fn a_synopsis_leaves_out_the_site_itself() {
    let analysis = typed("→A→B→C→D⏎A→0→0.1→0.8→0.9⏎B→0.1→0→0.5→0.5⏎C→0.8→0.5→0→0.5⏎D→0.9→0.5→0.5→0", &[]);
    let Synopsis { mean, maximum, deviation, skewness } = block_on(analysis.synopses()).unwrap()[0];
    // The similarities are 90, 20 and 10: 50, −20 and −30 from their mean.
    let expected = [40.0, 90.0, 1900_f64.sqrt(), 30_000.0 / (3800.0_f64 / 3.0).powf(1.5)];
    for (found, expected) in [mean, maximum, deviation, skewness].into_iter().zip(expected) {
        assert_close(found.unwrap(), expected, 1e-9);
    }
    let large = typed("→A→B→C⏎A→0→20→80⏎B→20→0→40⏎C→80→40→0", &[]);
    assert_eq!(block_on(large.similarities_to(0)).unwrap(), [None, Some(75.0), Some(0.0)]);
}

#[test]
fn an_answer_that_nearly_everybody_gives_defines_no_group() {
    let table = "site→bacon→pail⏎A→bacon (9)→pail (2) / bucket (7)⏎B→bacon (9)→pail (2) / bucket (7)⏎\
                 C→bacon (8) / flitch (1)→bucket (9)⏎D→bacon (9)→bucket (9)";
    let analysis = typed(table, &[("kind", "categories"), ("select", "A"), ("select", "B")]);
    let traits = block_on(analysis.traits(TraitKind::Forms)).unwrap();
    assert_eq!(traits.iter().map(|found| found.pattern.as_str()).collect::<Vec<_>>(), ["pail"]);
}

#[test]
fn the_first_item_to_be_mapped_is_one_that_varies() {
    let table = "site→lat→lon→April→pail⏎A→52→5→April→pail⏎B→52→6→April→bucket⏎C→53→5→April→⏎D→53→6→April→pail";
    let analysis = typed(table, &[("kind", "categories"), ("base-map", "false")]);
    assert!(drawn(FigureName::ItemMap, &analysis, 600.0).contains("bucket"));
}
