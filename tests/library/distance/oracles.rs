//! The fast algorithms against plain ones.

use pollster::block_on;
use proptest::{collection::vec, prelude::*, sample::select};
use tongval::{
    Analysis,
    collections::matrix::pairs,
    distance::{Length, Method, SiteMeasure, Transport},
    settings::Choice,
    stats::mean,
};

use super::atlas;
use crate::support::{assert_close, seeded};

const SEGMENTS: [&str; 10] = ["a", "aː", "e", "i", "ə", "p", "pʰ", "t", "t͡s", "n"];

fn word(lengths: std::ops::Range<usize>) -> impl Strategy<Value = String> {
    vec(select(&SEGMENTS[..]), lengths).prop_map(|segments| segments.concat())
}

/// Rows of cells. The first item is never missing, so that every pair has a distance.
fn written(rows: &[Vec<Vec<String>>]) -> String {
    let header = (0..rows[0].len()).map(|item| format!("→w{item:03}")).collect::<String>();
    let row = |(site, cells): (usize, &Vec<Vec<String>>)| {
        let cells: String = cells.iter().map(|variants| format!("→{}", variants.join(" / "))).collect();
        format!("⏎s{site:03}→{}{cells}", SEGMENTS[site % 7].to_owned() + "t")
    };
    format!("site→first{header}{}", rows.iter().enumerate().map(row).collect::<String>())
}

/// The distance of two sites from their plain item distances, with each item counted `weights` times.
fn plain(measure: &SiteMeasure, sites: [usize; 2], weights: &[u32]) -> f64 {
    let mean_of = |term: &dyn Fn(&[f64]) -> f64| {
        let of_item = |item: usize| -> Option<Vec<f64>> {
            measure.compared_pairs(sites).into_iter().map(|pair| measure.items().plain_distance(item, pair)).collect()
        };
        let terms = (0..).zip(weights).filter_map(|(item, &weight)| Some(vec![term(&of_item(item)?); weight as usize]));
        mean(terms.flatten()).unwrap_or(f64::NAN)
    };
    if measure.reference_for(sites).is_none() {
        return mean_of(&|own| own[0]);
    }
    let squares = [0, 1].map(|side| mean_of(&|own| own[side] * own[side]));
    match squares.map(|sum| sum == 0.0) {
        [true, true] => 0.0,
        [false, false] => 1.0 - mean_of(&|own| own[0] * own[1]) / (squares[0] * squares[1]).sqrt(),
        _ => 1.0,
    }
}

fn assert_as_plain(analysis: &Analysis) {
    let measure = block_on(analysis.site_measure()).unwrap();
    let matrix = block_on(analysis.matrix()).unwrap();
    for (a, b) in pairs(matrix.size()) {
        assert_close(matrix.get(a, b).into(), plain(&measure, [a, b], &vec![1; measure.items().item_count()]), 1e-5);
    }
}

/// The least mean cost over all ways to pair off equal units.
fn by_every_assignment(costs: &[f64], width: usize, rows_left: &mut [usize], unit: usize) -> f64 {
    if unit == costs.len() {
        return 0.0;
    }
    let mut least = f64::INFINITY;
    for row in 0..rows_left.len() {
        if rows_left[row] > 0 {
            rows_left[row] -= 1;
            let cost = costs[row * width + unit / rows_left.len()] / costs.len() as f64;
            least = least.min(cost + by_every_assignment(costs, width, rows_left, unit + 1));
            rows_left[row] += 1;
        }
    }
    least
}

fn settings() -> impl Strategy<Value = Vec<(&'static str, &'static str)>> {
    let methods: Vec<&str> = Method::self_contained().map(Choice::name).collect();
    let lengths: Vec<&str> = Length::ALL.iter().map(|length| length.name()).collect();
    let sounds = select(&["all", "all", "vowels", "consonants"][..]);
    (select(methods), select(lengths), select(&["skip", "insert"][..]), select(&["match", "all-pairs"][..]), sounds)
        .prop_map(|(method, length, missing, variants, sounds)| {
            vec![
                ("method", method),
                ("length", length),
                ("missing", missing),
                ("variants", variants),
                ("sounds", sounds),
            ]
        })
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_measure_gives_what_the_plain_algorithms_give(
        rows in vec(vec(vec(word(1..6), 0..4), 2), 2..10),
        settings in settings(),
    ) {
        assert_as_plain(&atlas(&written(&rows), &settings));
    }

    #[test]
    fn the_transport_is_the_cheapest(height in 1..4_usize, width in 1..4_usize, costs in vec(0..6_u8, 9)) {
        let costs: Vec<f64> = costs[..height * width].iter().map(|&cost| cost.into()).collect();
        let mut transport = Transport::default();
        assert_close(transport.solve(&costs, &vec![1; height], &vec![1; width]), by_every_assignment(&costs, width, &mut vec![width; height], 0), 1e-12);
        let shares: Vec<f64> = transport.shares().collect();
        shares.chunks(width).for_each(|row| assert_close(row.iter().sum(), 1.0 / height as f64, 1e-12));
        (0..width).for_each(|column| assert_close(shares[column..].iter().step_by(width).sum(), 1.0 / width as f64, 1e-12));
    }

    /// A plan is the cheapest exactly if no cycle of changes to it saves anything.
    #[test]
    fn large_transports_leave_no_saving_cycle(height in 2..13_usize, width in 2..13_usize, costs in vec(0..30_u8, 144)) {
        let costs: Vec<f64> = costs[..height * width].iter().map(|&cost| cost.into()).collect();
        let mut transport = Transport::default();
        let counts: Vec<u32> = costs.iter().map(|&cost| cost as u32 % 3 + 1).collect();
        transport.solve(&costs, &counts[..height], &counts[height..height + width]);
        let share_of_first: f64 = transport.shares().take(width).sum();
        assert_close(share_of_first, f64::from(counts[0]) / f64::from(counts[..height].iter().sum::<u32>()), 1e-12);
        let shares = transport.shares().collect::<Vec<_>>();
        let mut reach = vec![0.0_f64; height + width];
        let mut relax = || {
            for (cell, (cost, share)) in costs.iter().zip(&shares).enumerate() {
                let row = cell / width;
                let column = height + cell % width;
                reach[column] = reach[column].min(reach[row] + cost);
                if *share > 0.0 {
                    reach[row] = reach[row].min(reach[column] - cost);
                }
            }
            reach.clone()
        };
        let settled = (0..height + width).map(|_| relax()).last();
        prop_assert_eq!(settled, Some(relax()));
    }
}

proptest! {
    #![proptest_config(seeded(3))]

    #[test]
    fn sentences_are_measured_like_words(rows in vec(vec(vec(prop_oneof![word(1..33), word(240..257)], 1), 1), 3)) {
        for method in ["1996", "1997-5", "vc"] {
            assert_as_plain(&atlas(&written(&rows), &[("method", method)]));
        }
    }

    /// The weighted kernel keeps the rows of a shared beginning, up to a limit.
    #[test]
    fn words_may_begin_alike_for_any_length(stem in vec(select(&SEGMENTS[..]), 24), ends in vec(word(0..3), 24)) {
        let rows: Vec<_> = ends.iter().zip(1..).map(|(end, length)| vec![vec![stem[..length].concat() + end]]).collect();
        for settings in [&[("method", "1997-3")][..], &[("method", "vc")], &[("method", "1997-3"), ("length", "alignment")]] {
            assert_as_plain(&atlas(&written(&rows), settings));
        }
    }

    #[test]
    fn many_variants_are_matched_exactly(rows in vec(vec(vec(word(1..4), 0..13), 1), 9)) {
        assert_as_plain(&atlas(&written(&rows), &[("missing", "insert")]));
    }

    /// From the lattice through the simplex, with and without repeats, to cells that are too large for that.
    #[test]
    fn cells_of_any_size_are_matched_exactly(
        rows in vec(vec(prop_oneof![vec(word(1..4), 2..44), vec(word(1..2), 20..200)], 1), 7),
    ) {
        for settings in [&[("method", "1996")][..], &[("method", "1997-5"), ("length", "none")], &[("method", "giw")]] {
            assert_as_plain(&atlas(&written(&rows), settings));
        }
    }

    #[test]
    fn full_blocks_of_cells_are_matched_exactly(rows in vec(vec(vec(word(1..3), 3..6), 1), 30)) {
        assert_as_plain(&atlas(&written(&rows), &[]));
    }

    #[test]
    fn several_blocks_of_words_and_cells_fit_together(rows in vec(vec(vec(word(2..5), 1..3), 1), 37)) {
        for method in ["1996", "1996-diacritics", "vc"] {
            assert_as_plain(&atlas(&written(&rows), &[("method", method)]));
        }
    }

    #[test]
    fn weighted_items_count_as_repeated_ones(
        rows in vec(vec(vec(word(1..3), 0..2), 40), 19),
        weightings in vec(vec(0..3_u32, 41), 2),
    ) {
        for settings in [&[("missing", "skip")][..], &[("missing", "insert")], &[("method", "cosine"), ("reference", "s003")]] {
            let analysis = atlas(&written(&rows), settings);
            let measure = block_on(analysis.site_measure()).unwrap();
            for (matrix, weights) in block_on(measure.weighted_matrices(&*analysis.host, &weightings)).iter().zip(&weightings) {
                for (a, b) in pairs(matrix.size()).step_by(5) {
                    let found = f64::from(matrix.get(a, b));
                    let expected = plain(&measure, [a, b], weights);
                    prop_assert!((found - expected).abs() < 1e-5 || found.is_nan() && expected.is_nan(), "{found} {expected}");
                }
            }
        }
    }
}
