//! A kind of data that the library does not know gets all its results from its item distances alone.

use std::sync::Arc;

use pollster::block_on;
use tongval::{
    bundled::NativeHost,
    distance::{ItemDistances, ItemMeasure, Missing, SiteMeasure, TableFiller},
    runtime::progress::Progress,
    stats::{
        alpha::Alpha,
        bootstrap::{Bootstrap, draws},
    },
};

use crate::support::assert_close;

/// For each item, each site's number from 1 to 9, which is also its cell; 0 is missing.
struct Ratings(Vec<Vec<u32>>);

impl ItemMeasure for Ratings {
    fn compared_sites(&self) -> usize {
        3
    }

    fn item_count(&self) -> usize {
        self.0.len()
    }

    fn item_name(&self, _: usize) -> &str {
        "rating"
    }

    fn cell_of_site(&self, item: usize) -> &[u32] {
        &self.0[item]
    }

    fn missing(&self) -> Missing {
        Missing::Skip
    }

    fn table_rows(&self, _: usize) -> usize {
        10
    }

    fn start_table(&self, item: usize) -> Box<dyn TableFiller> {
        Box::new(ItemDistances::from_fn(self.0[item].clone(), 10, Missing::Skip, |a, b| a.abs_diff(b) as f32))
    }

    fn plain_distance(&self, item: usize, sites: [usize; 2]) -> Option<f64> {
        let [a, b] = sites.map(|site| self.0[item][site]);
        Missing::Skip.counts(a, b).then(|| a.abs_diff(b).into())
    }

    fn plain_distance_cost(&self, _: [usize; 2]) -> usize {
        1
    }
}

/// Three sites and a reference variety. The pairs are at 1, 3, 2 in the first item and at 2, 6, 4 in the second.
fn ratings() -> Arc<Ratings> {
    Arc::new(Ratings(vec![vec![1, 2, 4, 5], vec![1, 3, 7, 4], vec![2, 8, 0, 0]]))
}

#[test]
fn numbers_get_a_matrix_an_explanation_and_alpha() {
    let host = NativeHost::quiet();
    let measure = SiteMeasure::mean(ratings());
    assert_eq!(block_on(measure.matrix(&*host)).values(), [3.0, 4.5, 3.0]);
    assert_eq!(block_on(measure.distances_from(&*host, 3)), [Some(3.5), Some(2.0), Some(2.0)]);
    let explanation = block_on(measure.explanation(&*host, [0, 1])).unwrap();
    assert_eq!(explanation.parts.iter().map(|part| part.distance).collect::<Vec<_>>(), [6.0, 2.0, 1.0]);
    assert_close(explanation.standard_error.unwrap(), (7.0_f64 / 3.0).sqrt(), 1e-12);
    // The third item has one case, so it takes no part. The others have variances 1 and 4, and covariance 2.
    let alpha = block_on(Alpha::of(measure.items(), 1, Progress::new(&*host, |_| String::new()))).unwrap();
    assert_close(alpha.value, 2.0 * 2.0 / (2.5 + 2.0), 1e-6);
}

#[test]
fn numbers_get_bootstrap_replicates() {
    let host = NativeHost::quiet();
    let measure = SiteMeasure::mean(ratings());
    let matrix = block_on(measure.matrix(&*host));
    let mut found = Vec::new();
    let progress = Progress::new(&*host, |_| String::new());
    let bootstrap = Bootstrap { measure: &measure, matrix: &matrix, replicates: 0..5, seed: 7 };
    block_on(bootstrap.run(progress, &|matrix| matrix.get(0, 1), &mut |distance| found.push(distance)));
    let expected = (0..5).map(|replicate| draws(3, 7, replicate)).map(|n| (n[0] + 2 * n[1] + 6 * n[2]) as f32 / 3.0);
    assert_eq!(found, expected.collect::<Vec<_>>());
}

#[test]
fn numbers_can_be_aggregated_as_a_cosine() {
    let host = NativeHost::quiet();
    let measure = SiteMeasure::cosine(ratings(), 3);
    // From the reference, the first two sites are at (4, 3) and (3, 1).
    let expected = 1.0 - 15.0 / (5.0 * 10.0_f64.sqrt());
    assert_close(block_on(measure.matrix(&*host)).get(0, 1).into(), expected, 1e-6);
    assert_close(block_on(measure.explanation(&*host, [0, 1])).unwrap().distance, expected, 1e-12);
}
