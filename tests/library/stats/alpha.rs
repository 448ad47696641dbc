use pollster::block_on;
use proptest::prelude::*;
use tongval::{
    Analysis,
    collections::matrix::pairs,
    distance::ItemMeasure,
    stats::alpha::{Alpha, Cases},
};

use super::{atlases, simulated, typed, with_progress};
use crate::support::{assert_close, seeded};

/// Every covariance on its own, as the definition has it.
fn plain_alpha(analysis: &Analysis) -> Option<f64> {
    let model = block_on(analysis.model()).unwrap();
    let scores = |item: usize| {
        let table = model.item_distances(item);
        pairs(model.corpus.compared).map(|(a, b)| table.between(a, b).map(f64::from)).collect::<Vec<_>>()
    };
    let covariance = |x: &[Option<f64>], y: &[Option<f64>]| {
        let (x, y): (Vec<f64>, Vec<f64>) = x.iter().zip(y).filter_map(|(x, y)| x.zip(*y)).unzip();
        let count = x.len() as f64;
        let means = [&x, &y].map(|of| of.iter().sum::<f64>() / of.len() as f64);
        (x.len() >= 2)
            .then(|| x.iter().zip(&y).map(|(x, y)| (x - means[0]) * (y - means[1])).sum::<f64>() / (count - 1.0))
    };
    let items: Vec<_> = (0..model.corpus.items.len()).map(scores).filter(|x| covariance(x, x).is_some()).collect();
    let mean = |values: Vec<f64>| values.iter().sum::<f64>() / values.len() as f64;
    let v = mean(items.iter().filter_map(|x| covariance(x, x)).collect());
    let c = mean(pairs(items.len()).filter_map(|(i, j)| covariance(&items[i], &items[j])).collect());
    let k = items.len() as f64;
    (v + (k - 1.0) * c > 1e-5 * v).then(|| k * c / (v + (k - 1.0) * c))
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn alpha_follows_its_definition_whatever_is_missing(
        atlas in prop_oneof![atlases(3..8, 2..6), atlases(22..28, 30..40)],
        missing in "skip|insert",
    ) {
        let analysis = typed(&[&atlas], &[("missing", &missing)]);
        match (block_on(analysis.alpha()), plain_alpha(&analysis)) {
            (Ok(found), Some(expected)) => {
                assert_close(found.value, expected, 1e-4);
                prop_assert!(!found.is_estimate);
            }
            (found, expected) => prop_assert!(found.is_err() && expected.is_none(), "{found:?}, {expected:?}"),
        }
    }
}

#[test]
fn items_that_say_the_same_have_an_alpha_of_one() {
    let analysis = typed(&["site→a→b⏎A→pa→ki⏎B→pa→ki⏎C→po→ku⏎D→to→su"], &[]);
    assert_close(block_on(analysis.alpha()).unwrap().value, 1.0, 1e-6);
}

#[test]
fn a_sample_of_pairs_gives_a_marked_estimate() {
    let analysis = simulated(&[]);
    let model = block_on(analysis.model()).unwrap();
    let exact = block_on(analysis.alpha()).unwrap();
    let estimate = estimate(&*model, 95);
    assert!(estimate.is_estimate && estimate.value != exact.value);
    assert_close(estimate.value, exact.value, 0.02);
}

fn estimate(items: &dyn ItemMeasure, pairs: usize) -> Alpha {
    with_progress(async |progress| Cases::at_most(pairs, items, 1).alpha(items, progress).await).unwrap()
}

#[test]
fn an_estimate_takes_the_effect_of_gaps_from_a_sample_of_items() {
    let random = |site: usize, item: usize| xxhash_rust::xxh3::xxh3_64(format!("{site} {item}").as_bytes()) as usize;
    let cell = |site: usize, item: usize| {
        // A third of the items were asked at half of the sites, and one answer in ten is lost.
        let is_gap = item % 3 == 2 && site % 2 == 1 || item > 0 && random(site, item) % 10 == 7;
        let vowel = if random(site, item) % 7 < 2 { site / 10 } else { random(item, site) % 4 };
        if is_gap { "→".into() } else { format!("→p{}t", ["a", "ɛ", "ɔ", "u"][vowel]) }
    };
    let row = |site| format!("⏎s{site}{}", (0..200).map(|item| cell(site, item)).collect::<String>());
    let header: String = (0..200).map(|item| format!("→w{item}")).collect();
    let analysis = typed(&[&format!("site{header}{}", (0..40).map(row).collect::<String>())], &[]);
    let exact = block_on(analysis.alpha()).unwrap();
    let estimate = estimate(&*block_on(analysis.model()).unwrap(), pairs(40).count() - 1);
    assert!(estimate.is_estimate && !exact.is_estimate);
    assert_close(estimate.value, exact.value, 0.03);
}
