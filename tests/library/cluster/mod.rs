//! Trees and cuts, against the plain algorithm, the 1996 paper and an independent implementation.

mod other_pictures;

use std::collections::BTreeSet;

use pollster::block_on;
use proptest::prelude::*;
use tongval::{
    Analysis,
    cluster::{Linkage, Tree, plain::Clusters},
    collections::matrix::{Matrix, pair_count, pairs},
    document::examples,
    settings::Choice,
};

use crate::support::{analysis, assert_close, file, rows, seeded};

fn partition<K: Ord>(members: impl IntoIterator<Item = (String, K)>) -> BTreeSet<BTreeSet<String>> {
    let mut groups = std::collections::BTreeMap::<K, BTreeSet<String>>::new();
    for (name, group) in members {
        groups.entry(group).or_default().insert(name);
    }
    groups.into_values().collect()
}

fn groups(analysis: &Analysis, count: usize) -> BTreeSet<BTreeSet<String>> {
    let names = block_on(analysis.active_sites()).unwrap().names.clone();
    partition(names.into_iter().zip(block_on(analysis.tree()).unwrap().cut(count).group_of_site))
}

fn table_4(linkage: Linkage) -> Analysis {
    Analysis::new(examples::table_4()).variation(|document| document.clustering.linkage = linkage)
}

fn four_areas(apart: &str) -> BTreeSet<BTreeSet<String>> {
    let places = rows(include_str!("../../../assets/data/examples/places.tsv"));
    partition(places[1..].iter().map(|row| (row[0].clone(), (row[3].clone(), row[0] == apart))))
}

#[test]
fn rounds_give_the_tree_of_merging_one_by_one_or_decline() {
    let scattered = |a: usize, b: usize| (xxhash_rust::xxh3::xxh3_64(&[a as u8, b as u8]) >> 40) as f32 / 2e7;
    let matrix = Matrix::from_fn(150, |a, b| (a % 7).abs_diff(b % 7) as f32 + 1.0 + scattered(a, b));
    for linkage in [Linkage::Ward, Linkage::WardUnsquared, Linkage::Upgma, Linkage::Wpgma] {
        let found = Tree::in_rounds(|| matrix.values().to_vec(), 150, linkage).unwrap();
        for (found, expected) in found.merges().iter().zip(Tree::new(&matrix, linkage).merges()) {
            assert_eq!(found.children, expected.children);
            assert_close(found.height, expected.height, 1e-4);
        }
    }
    // Here each round would merge one pair.
    let ladder = Matrix::from_fn(150, |_, b| b as f32);
    assert_eq!(Tree::in_rounds(|| ladder.values().to_vec(), 150, Linkage::Upgma), None);
}

/// Few distinct values make ties common.
fn matrices() -> impl Strategy<Value = Matrix> {
    (1..14usize, prop_oneof![Just(4u32), Just(100_000)]).prop_flat_map(|(size, values)| {
        let values = prop::collection::vec((0..values).prop_map(|value| value as f32 / 8.0), pair_count(size));
        values.prop_map(move |values| Matrix::new(size, values))
    })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn each_merge_joins_a_closest_pair_of_the_plain_algorithm(matrix in matrices(), linkage in prop::sample::select(Linkage::ALL)) {
        let rough = Tree::rough(matrix.values().to_vec(), matrix.size(), linkage);
        let in_rounds = Tree::in_rounds(|| matrix.values().to_vec(), matrix.size(), linkage);
        prop_assert_eq!(in_rounds.is_none(), matches!(linkage, Linkage::Single | Linkage::Complete));
        let in_single_precision = [rough].into_iter().chain(in_rounds).map(|tree| (tree, 1e-4));
        for (tree, precision) in in_single_precision.chain([(Tree::new(&matrix, linkage), 1e-9)]) {
            let mut clusters = Clusters::new(&matrix);
            for merge in tree.merges() {
                let holder = |node| clusters.members.iter().position(|members| members.contains(&tree.sites(node)[0])).unwrap();
                let [a, b] = merge.children.map(holder);
                let closest = clusters.closest().unwrap();
                assert_close(merge.height, clusters.distances[a][b], precision);
                assert_close(merge.height, clusters.distances[closest.0][closest.1], precision);
                clusters.merge(a.min(b), a.max(b), linkage);
            }
            prop_assert_eq!(clusters.members.len(), 1);
        }
    }

    #[test]
    fn a_cut_gives_exactly_its_count_even_among_ties(matrix in matrices(), count in 1..14usize) {
        let cut = Tree::new(&matrix, Linkage::Single).cut(count);
        prop_assert_eq!(BTreeSet::from_iter(cut.group_of_site), (0..count.min(matrix.size())).collect());
    }

    #[test]
    fn cophenetic_distance_is_the_height_of_the_lowest_shared_merge(matrix in matrices()) {
        let tree = Tree::new(&matrix, Linkage::Upgma);
        let cophenetic = tree.cophenetic();
        for (a, b) in pairs(matrix.size()) {
            let shared = (0..=tree.root()).find(|&node| [a, b].iter().all(|site| tree.sites(node).contains(site)));
            prop_assert_eq!(cophenetic.get(a, b), tree.height(shared.unwrap()) as f32);
        }
    }
}

#[test]
fn kollum_and_nes_merge_first_among_the_papers_five_sites() {
    // Assen, Delft, Kollum, Nes and Soest. The example has Delft to Nes at 81, where Table 4 has 79.
    let matrix = block_on(Analysis::new(tongval::lessons::papers_five()).matrix()).unwrap();
    let first = Tree::new(&matrix, Linkage::Upgma).merges()[0];
    assert_eq!((first.children, first.height), ([2, 3], 39.0));
    let mut clusters = Clusters::new(&matrix);
    clusters.merge(2, 3, Linkage::Upgma);
    assert_eq!(clusters.distances[2], [62.5, 82.5, 0.0, 81.5]);
}

#[test]
fn upgma_on_table_4_shows_the_four_areas_only_at_five_groups() {
    let analysis = table_4(Linkage::Upgma);
    for (merge, height) in block_on(analysis.tree()).unwrap().merges()[15..].iter().zip([73.889, 74.0, 79.903, 88.056])
    {
        assert_close(merge.height, height, 1e-5);
    }
    assert_eq!(groups(&analysis, 5), four_areas("Soest"));
    assert_ne!(groups(&analysis, 4), four_areas(""));
}

#[test]
fn ward_on_table_4_gives_the_four_areas() {
    assert_eq!(groups(&table_4(Linkage::Ward), 4), four_areas(""));
}

#[test]
fn every_linkage_matches_the_independent_heights_and_groups_of_the_rnd() {
    let read = |path| rows(&std::fs::read_to_string(path).unwrap());
    let heights = read(shared!("expected/rnd/heights.tsv"));
    let six = read(shared!("expected/rnd/six-groups.tsv"));
    let rnd = analysis([file(shared!("atlases/rnd/Nederlands-ipa.txt"))], &[]);
    block_on(rnd.matrix()).unwrap();
    assert_eq!(heights[0].len(), Linkage::ALL.len());
    for (column, linkage) in heights[0].iter().enumerate() {
        let analysis = rnd.variation(|document| assert!(document.add("linkage", linkage)));
        let tree = block_on(analysis.tree()).unwrap();
        assert_eq!(tree.merges().len(), heights.len() - 1);
        for (merge, expected) in tree.merges().iter().zip(&heights[1..]) {
            assert_close(merge.height, expected[column].parse().unwrap(), 1e-5);
        }
        assert_eq!(groups(&analysis, 6), partition(six[1..].iter().map(|row| (row[0].clone(), &row[column + 1]))));
    }
}
