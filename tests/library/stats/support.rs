use std::collections::BTreeSet;

use pollster::block_on;
use proptest::prelude::*;
use tongval::{
    Analysis, Language,
    cluster::{Linkage, Tree},
    collections::matrix::{Matrix, pairs},
    stats::{
        bootstrap::{Bootstrap, draws},
        silhouette::{silhouettes, suggested},
        support::{Scoring, SupportCounter},
    },
};

use super::{atlases, matrices, simulated, table_4, typed, with_progress};
use crate::support::{assert_close, seeded};

fn branches(tree: &Tree) -> Vec<BTreeSet<usize>> {
    (tree.site_count()..=tree.root()).map(|node| tree.sites(node).iter().copied().collect()).collect()
}

fn support(analysis: &Analysis) -> Vec<f64> {
    block_on(analysis.support()).unwrap().unwrap().to_vec()
}

fn support_of(analysis: &Analysis, names: &[&str]) -> f64 {
    let active_sites = block_on(analysis.active_sites()).unwrap();
    let sites: BTreeSet<usize> = names.iter().map(|name| active_sites.find(name).unwrap()).collect();
    support(analysis)[branches(&block_on(analysis.tree()).unwrap()).iter().position(|branch| *branch == sites).unwrap()]
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_branch_scores_by_the_most_similar_branch_of_the_replicate(matrix in matrices(2..14, 1 << 20)) {
        let [tree, replicate] = [Linkage::Ward, Linkage::Single].map(|linkage| Tree::new(&matrix, linkage));
        let mut counter = SupportCounter::new(&tree);
        counter.add(&replicate);
        let expected: Vec<f64> = branches(&tree).iter().map(|own| branches(&replicate).contains(own).into()).collect();
        let jaccard = |a: &BTreeSet<usize>, b: &BTreeSet<usize>| a.intersection(b).count() as f64 / a.union(b).count() as f64;
        let others: Vec<_> = branches(&replicate).into_iter().chain((0..matrix.size()).map(|site| [site].into())).collect();
        let overlap = |own: &BTreeSet<usize>| others.iter().map(|other| jaccard(own, other)).fold(0.0, f64::max);
        let overlaps: Vec<f64> = branches(&tree).iter().map(overlap).collect();
        let shares = counter.shares();
        prop_assert_eq!([Scoring::Exact, Scoring::Overlap].map(|scoring| shares.by(scoring).to_vec()), [expected, overlaps]);
    }

    #[test]
    fn a_replicate_is_the_mean_of_the_drawn_items(atlas in atlases(2..9, 1..7), missing in "skip|insert") {
        let analysis = typed(&[&atlas], &[("missing", &missing)]);
        let measure = block_on(analysis.site_measure()).unwrap();
        let matrix = block_on(analysis.matrix()).unwrap();
        let items = measure.items().item_count();
        let mut replicates = Vec::new();
        let bootstrap = Bootstrap { measure: &measure, matrix: &matrix, replicates: 0..4, seed: 7 };
        with_progress(async |progress| bootstrap.run(progress, &|matrix| matrix, &mut |matrix| replicates.push(matrix)).await);
        prop_assert_eq!(replicates.len(), 4);
        for (index, replicate) in replicates.iter().enumerate() {
            let times = draws(items, 7, index).into_iter().enumerate();
            let drawn: Vec<_> = times.flat_map(|(item, times)| vec![measure.items().item_distances(item); times as usize]).collect();
            prop_assert_eq!(drawn.len(), items);
            for (a, b) in pairs(matrix.size()) {
                let mean = tongval::stats::mean(drawn.iter().filter_map(|table| table.between(a, b)).map(f64::from));
                assert_close(replicate.get(a, b).into(), mean.unwrap_or(matrix.get(a, b).into()), 1e-5);
            }
        }
    }

    #[test]
    fn silhouettes_follow_their_definition(matrix in matrices(3..26, 8)) {
        let tree = Tree::new(&matrix, Linkage::Upgma);
        let size = matrix.size();
        let widths = silhouettes(&matrix, &tree);
        prop_assert_eq!(widths.len(), (size - 1).min(20) - 1);
        for (count, found) in widths {
            let groups = tree.cut(count).group_of_site;
            let width = |site: usize| {
                let to = |group: usize| {
                    let members = (0..size).filter(|&other| other != site && groups[other] == group);
                    tongval::stats::mean(members.map(|other| matrix.get(site, other).into()))
                };
                let b = (0..count).filter(|&group| group != groups[site]).filter_map(to).fold(f64::MAX, f64::min);
                to(groups[site]).filter(|&a| a != b).map_or(0.0, |a| (b - a) / a.max(b))
            };
            assert_close(found, (0..size).map(width).sum::<f64>() / size as f64, 1e-9);
        }
    }
}

#[test]
fn three_clear_groups_are_suggested_and_no_structure_suggests_nothing() {
    let suggestion = |matrix: Matrix| suggested(&silhouettes(&matrix, &Tree::new(&matrix, Linkage::Ward)));
    let (count, width) = suggestion(Matrix::from_fn(12, |a, b| if a % 3 == b % 3 { 1.0 } else { 5.0 })).unwrap();
    assert_eq!(count, 3);
    assert_close(width, 0.8, 1e-9);
    assert_eq!(suggestion(Matrix::from_fn(12, |_, _| 0.3)), None);
}

#[test]
fn a_branch_that_one_of_two_items_makes_has_the_chance_of_drawing_that_item() {
    // The first item joins A and B, and outweighs the second, which joins B and C. A replicate lacks it once in four.
    let atlas = "site→first→second⏎A→pa→mulo⏎B→pa→muli⏎C→ki→muli";
    assert_close(support_of(&typed(&[atlas], &[("bootstrap", "1000")]), &["A", "B"]), 0.75, 0.04);
}

#[test]
fn the_order_in_which_identical_sites_merge_has_no_support() {
    let analysis = typed(&["site→a→b⏎A→pa→ku⏎B→pa→ku⏎C→pa→ku⏎D→so→mi"], &[("bootstrap", "20")]);
    assert_eq!(support(&analysis), [0.0, 1.0, 1.0]);
    let by_overlap = support(&analysis.variation(|document| assert!(document.set("support", &["overlap"]))));
    assert_close(by_overlap[0], 2.0 / 3.0, 1e-9);
    assert_eq!(by_overlap[1..], [1.0, 1.0]);
}

#[test]
fn noise_overturns_a_pair_as_often_as_two_uniform_draws_differ_by_its_lead() {
    // The distances 1, 1.5 and 9 have a deviation of 4.481, so this level adds up to 1: P = 1 − 0.5² / 2.
    let analysis = typed(&["→A→B→C⏎A→0→1→9⏎B→1→0→1.5⏎C→9→1.5→0"], &[("noise", "2000"), ("noise-level", "0.22315")]);
    assert_close(support_of(&analysis, &["A", "B"]), 0.875, 0.025);
}

#[test]
fn the_seed_alone_decides_the_draws() {
    for kind in ["bootstrap", "noise"] {
        let with_seed = |seed| support(&simulated(&[(kind, "20"), ("noise-level", "1"), ("seed", seed)]));
        assert_eq!(with_seed("1"), with_seed("1"));
        assert_ne!(with_seed("1"), with_seed("2"));
    }
}

#[test]
fn a_ready_matrix_is_offered_noise_for_the_bootstrap() {
    let analysis = table_4(&[("bootstrap", "50")]);
    let remedy = block_on(analysis.support()).unwrap_err().remedies(Language::English).remove(0);
    let remedied =
        analysis.variation(|document| remedy.settings.iter().for_each(|(name, to)| assert!(document.add(name, to))));
    assert_eq!(support_of(&remedied, &["Kollum", "Leeuwarden", "Nes"]), 1.0);
}

#[test]
fn the_fuzzy_scaling_draws_stable_groups_together() {
    let analysis = table_4(&[]);
    let active_sites = block_on(analysis.active_sites()).unwrap();
    let fuzzy = block_on(analysis.fuzzy_scaling()).unwrap();
    let apart = |names: [&str; 2]| {
        let [a, b] = names.map(|name| fuzzy.coordinates[active_sites.find(name).unwrap()]);
        (0..3).map(|axis| (a[axis] - b[axis]).powi(2)).sum::<f64>().sqrt()
    };
    assert!(10.0 * apart(["Kollum", "Nes"]) < apart(["Kollum", "Mechelen"]));
}
