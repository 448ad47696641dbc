//! The distances beside a second matrix, and two trees face to face.

use pollster::block_on;
use proptest::prelude::*;
use tongval::{
    Analysis,
    cluster::{Linkage, Merge, Tree, untangling::untangled},
    collections::matrix::pairs,
    export,
    figure::Frame,
    table::{Cell, TableName},
};

use super::{matrices, number, simulated, table_rows, typed};
use crate::{
    figures::{labels, scene},
    support::{assert_close, seeded},
};

fn crossings([first, second]: [&Tree; 2]) -> usize {
    let row = |tree: &Tree, site: usize| tree.sites(tree.root()).iter().position(|&other| other == site);
    pairs(first.site_count())
        .filter(|&(a, b)| (row(first, a) < row(first, b)) != (row(second, a) < row(second, b)))
        .count()
}

/// With the forks turned whose bits are set.
fn turned(tree: &Tree, forks: usize) -> Tree {
    let turn = |(index, &Merge { children: [a, b], height }): (usize, &Merge)| Merge {
        children: if forks >> index & 1 == 1 { [b, a] } else { [a, b] },
        height,
    };
    Tree::from_merges(tree.merges().iter().enumerate().map(turn).collect())
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn no_turning_of_one_tree_leaves_fewer_crossings(first in matrices(8..9, 50), second in matrices(8..9, 50)) {
        let trees = [&first, &second].map(|matrix| Tree::new(matrix, Linkage::Upgma));
        let found = untangled(&trees);
        let [left, right] = &found.trees;
        prop_assert_eq!([left.cophenetic(), right.cophenetic()], trees.each_ref().map(Tree::cophenetic));
        prop_assert_eq!(found.crossings, crossings([left, right]));
        for forks in 0..1 << 7 {
            prop_assert!(found.crossings <= crossings([&turned(left, forks), right]).min(crossings([left, &turned(right, forks)])));
        }
        prop_assert_eq!(untangled(&[trees[0].clone(), turned(&trees[0], 0b101_1001)]).crossings, 0);
    }
}

const FIRST: &str = "→A→B→C→D→E→F⏎A→0⏎B→1→0⏎C→4→3→0⏎D→6→5→2→0⏎E→9→8→5→3→0⏎F→7→7→7→7→7→0";
/// Twice the first, in another order, without F, and with Z. The distances of E are the other way round.
const SECOND: &str = "→Z→E→D→C→B→A⏎Z→0⏎E→1→0⏎D→1→14→0⏎C→1→10→4→0⏎B→1→4→10→6→0⏎A→1→2→12→8→2→0";

fn value(analysis: &Analysis, name: &str) -> f64 {
    number(&table_rows(analysis, "two-matrices").iter().find(|row| row[1] == Cell::Text(name.into())).unwrap()[2])
}

#[test]
fn two_matrices_are_compared_by_name_over_the_sites_that_both_have() {
    let both = typed(&[FIRST, SECOND], &[]);
    assert_eq!(value(&both, "sites"), 5.0);
    let x = [1.0, 4.0, 6.0, 9.0, 3.0, 5.0, 8.0, 2.0, 5.0, 3.0].map(|value: f64| value - 4.6);
    let y = [2.0, 8.0, 12.0, 2.0, 6.0, 10.0, 4.0, 4.0, 10.0, 14.0].map(|value: f64| value - 7.2);
    let dot = |a: [f64; 10], b: [f64; 10]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    assert_close(value(&both, "r"), dot(x, y) / (dot(x, x) * dot(y, y)).sqrt(), 1e-9);
    let at_sites = table_rows(&both, "site-correlations");
    assert_close(number(&at_sites[4][1]), -1.0, 1e-9);
    assert_eq!(at_sites[5], [Cell::Site("F".into()), Cell::Empty]);

    let without_e = typed(&[FIRST, SECOND], &[("leave-out", "E"), ("count", "2")]);
    assert_eq!(["r", "r_trees", "adjusted_rand"].map(|name| (1e6 * value(&without_e, name)).round()), [1e6; 3]);
    assert_eq!(value(&without_e, "crossings"), 0.0);
}

#[test]
fn a_site_with_gaps_in_the_second_matrix_takes_no_part() {
    let with_gaps = SECOND.replace("D→1→14", "D→1→NA").replace("C→1→10", "C→1→NA");
    let rows = table_rows(&typed(&[FIRST, &with_gaps], &[]), "tanglegram");
    assert!(rows.len() == 4 && rows.iter().all(|row| row[0] != Cell::Site("E".into())), "{rows:?}");
}

#[test]
fn the_second_matrix_may_be_the_same_data_under_another_method() {
    let binary = simulated(&[("versus-method", "binary")]);
    let swapped = simulated(&[("method", "binary"), ("versus-method", "1996")]);
    assert_eq!(table_rows(&binary, "two-matrices")[0][0], Cell::Text("Method binary".into()));
    assert!((0.5..0.999).contains(&value(&binary, "r")));
    assert_close(value(&binary, "r"), value(&swapped, "r"), 1e-9);
    assert_eq!(value(&binary, "mantel_p"), 0.001);
}

#[test]
fn an_axis_starts_at_zero_only_where_the_distances_come_near_it() {
    let narrow = "→A→B→C→D⏎A→0⏎B→91→0⏎C→93→95→0⏎D→99→97→94→0";
    let wide = "→A→B→C→D⏎A→0⏎B→1→0⏎C→3→5→0⏎D→9→7→4→0";
    let ticks = labels(&scene(&typed(&[narrow, wide], &[]), "matrix-plot", Frame::new(600.0, 600.0)));
    assert!(ticks.contains(&"92".into()) && ticks.contains(&"98".into()), "{ticks:?}");
    assert_eq!(ticks.iter().filter(|tick| *tick == "0").count(), 1, "{ticks:?}");
}

#[test]
fn an_unknown_second_matrix_is_named_with_those_that_there_are() {
    let error = block_on(TableName::TwoMatrices.make(&typed(&[FIRST, SECOND], &[("versus-matrix", "travel")])));
    assert_eq!(error.unwrap_err().to_string(), "There is no further matrix “travel”. Choose from: 1.");
}

#[test]
fn the_report_has_the_model_and_the_comparison() {
    let report = export::named("report").unwrap();
    let html = String::from_utf8(block_on((report.write)(typed(&[FIRST, SECOND], &[]))).unwrap()).unwrap();
    for part in ["<h2>Regression on the predictors</h2>", "<h2>Two matrices</h2>", "Legendre, P.", "facing that of “1”"]
    {
        assert!(html.contains(part), "{part}");
    }
}
