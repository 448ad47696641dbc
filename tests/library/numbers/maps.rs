//! The classes of graded maps, as their legends give them.

use pollster::block_on;
use tongval::figure::{FigureName, Frame, Primitive};

use super::given;

/// The legend of the map of a column, beside transcriptions, from its lowest class up.
fn legend(cells: impl IntoIterator<Item = String>) -> Vec<String> {
    let mut words = String::from("site→house");
    let mut places = String::from("site→latitude→longitude→own");
    for (site, cell) in cells.into_iter().enumerate() {
        words += &format!("⏎s{site}→{}", ["hœys", "huːs"][site % 2]);
        places += &format!("⏎s{site}→52.{:02}→5.{:02}→{cell}", site / 10 * 4, site % 10 * 7);
    }
    let analysis = given(&[&words, &places], &[("map-column", "own"), ("base-map", "false"), ("labels", "false")]);
    let scene = block_on(FigureName::ItemMap.scene(&analysis, Frame::new(700.0, 700.0))).unwrap();
    let texts = scene.primitives.into_iter().rev().filter_map(|primitive| match primitive {
        Primitive::Text(text) => Some(text.text),
        _ => None,
    });
    texts.filter(|text| text.ends_with(')')).collect()
}

fn of_numbers(values: impl IntoIterator<Item = f64>) -> Vec<String> {
    legend(values.into_iter().map(|value| value.to_string()))
}

#[test]
fn shares_get_round_classes_that_hold_their_lower_limit() {
    let expected = ["0.0–0.2 (4)", "0.2–0.4 (4)", "0.4–0.6 (4)", "0.6–0.8 (4)", "0.8–1.0 (5)"];
    assert_eq!(of_numbers((0..=20).map(|step| f64::from(step) / 20.0)), expected);
    assert_eq!(legend((0..=20).map(|step| format!("{}%", 5 * step))), expected);
}

#[test]
fn a_few_values_each_get_a_class() {
    assert_eq!(of_numbers([3.0, 1.5, 2.0, 3.0]), ["1.5 (1)", "2 (1)", "3 (2)"]);
    assert_eq!(of_numbers([0.3, 0.1 + 0.2, 0.3]), ["0.3 (3)"]);
    assert_eq!(of_numbers([0.3, 0.1 + 0.2, 2.0]), ["0.3 (2)", "2 (1)"]);
}

#[test]
fn an_outlier_only_widens_its_own_class() {
    let classes = of_numbers((0..60).map(f64::from).chain([1000.0]));
    assert_eq!([&classes[0], &classes[5]], ["0–10 (10)", "50–1000 (11)"]);
}

#[test]
fn skewed_values_spread_over_the_classes() {
    let classes = of_numbers((0..90).map(|step| (100.0 * 1.1_f64.powi(step)).round()));
    let count = |class: &String| class.split(['(', ')']).nth(1).unwrap().parse::<usize>().unwrap();
    assert!(classes.len() == 6 && classes.iter().all(|class| (6..26).contains(&count(class))), "{classes:?}");
}

#[test]
fn signed_values_diverge_from_zero() {
    let classes = of_numbers((-10..=20).map(|step| f64::from(step) / 10.0));
    assert_eq!(classes[..3], ["−1.0 to −0.5 (5)", "−0.5 to 0.0 (5)", "0.0 to 0.5 (5)"]);
}
