//! Linguistic distance against kilometres: the fit, the Mantel test and local incoherence. Each is O(sites²).
//!
//! - Method: a least-squares line by the logarithm of the kilometres; permutations of the sites; weighted kilometres to
//!   the eight nearest sites.
//! - Source: Mantel (1967); Nerbonne & Kleiweg (2007).
//! - Invariant: pairs at one position are left out wherever a logarithm is taken.

use super::{Line, Moments, mean, random::shuffled_sites};
use crate::{collections::matrix::Matrix, geo::kilometres, input::Place, runtime::progress::Progress};

/// The neighbours that local incoherence looks at.
const NEIGHBOURS: usize = 8;

/// The shuffles of the Mantel test.
pub(crate) const PERMUTATIONS: usize = 999;

/// The sites that have a place, and how far apart they lie. Its functions take the matrix of just these sites.
pub struct GeoDistances {
    /// Indices into the compared sites.
    pub sites: Vec<usize>,
    /// Along the great circle.
    pub km: Matrix,
    /// The natural logarithms; negative infinity for sites at one position.
    pub(crate) log_km: Matrix,
    /// Each site's weighted kilometres to its geographically nearest sites.
    least_weighted_km: Vec<f64>,
}

/// How distance grows with kilometres.
#[derive(Clone, Copy, Debug, serde::Serialize, serde::Deserialize)]
pub struct Fit {
    /// The correlation with the kilometres.
    pub(crate) r_km: Option<f64>,
    /// The correlation with their logarithm.
    pub(crate) r_log_km: Option<f64>,
    /// Distance by the natural logarithm of the kilometres.
    pub line: Option<Line>,
}

impl GeoDistances {
    /// From each compared site's place.
    pub async fn new(places: &[Option<Place>], progress: Progress<'_>) -> Self {
        let (sites, places): (Vec<usize>, Vec<Place>) =
            places.iter().enumerate().filter_map(|(site, place)| Some((site, (*place)?))).unzip();
        let size = sites.len();
        let mut km = Vec::with_capacity(crate::collections::matrix::pair_count(size));
        let mut log_km = Vec::with_capacity(km.capacity());
        let row = |site: usize| {
            let row: Vec<f32> =
                places[site + 1..].iter().map(|&other| kilometres(places[site], other) as f32).collect();
            (row.iter().map(|&km| libm::logf(km)).collect::<Vec<_>>(), row)
        };
        let keep = |(logarithms, row)| {
            log_km.extend(logarithms);
            km.extend(row);
        };
        progress.part(0..3, 4).each(0..size, 100 * size, row, keep).await;
        let km = Matrix::new(size, km);
        let log_km = Matrix::new(size, log_km);
        let least_weighted_km = progress.part(3..4, 4).map(size, 10 * size, |site| weighted_km(&km, &km, site)).await;
        Self { sites, km, log_km, least_weighted_km }
    }

    /// The pairs of a site with those after it that lie apart: the other site, log kilometres and distance.
    pub(crate) fn apart<'a>(&'a self, matrix: &'a Matrix, site: usize) -> impl Iterator<Item = (usize, [f64; 2])> + 'a {
        let pairs = (site + 1..).zip(self.log_km.after(site).iter().zip(matrix.after(site)));
        pairs
            .filter(|(_, (log, _))| log.is_finite())
            .map(|(other, (&log, &distance))| (other, [log.into(), distance.into()]))
    }

    /// How these distances grow with the kilometres.
    pub fn fit(&self, matrix: &Matrix) -> Fit {
        let mut by_log = Moments::default();
        (0..matrix.size()).for_each(|site| by_log += Moments::of(self.apart(matrix, site).map(|(_, point)| point)));
        Fit { r_km: Moments::of_matrices(&self.km, matrix).r(), r_log_km: by_log.r(), line: by_log.line() }
    }

    /// How much farther off a site's linguistically nearest sites lie than its geographically nearest, on average
    /// (Nerbonne & Kleiweg 2007). `None` where all sites have one position.
    pub async fn local_incoherence(&self, matrix: &Matrix, progress: Progress<'_>) -> Option<f64> {
        let by_language =
            progress.map(matrix.size(), 10 * matrix.size(), |site| weighted_km(matrix, &self.km, site)).await;
        let sites = by_language.iter().zip(&self.least_weighted_km).filter(|(_, least)| **least > 0.0);
        mean(sites.map(|(own, least)| (own - least) / least))
    }

    /// The one-sided p of the correlation with kilometres: the share of arrangements of the sites, the true one
    /// included, in which it is at least as high (Mantel 1967).
    pub async fn mantel(&self, matrix: &Matrix, seed: u64, progress: Progress<'_>) -> f64 {
        let size = matrix.size();
        // Whole rows, so that a shuffled site's look-ups stay close together.
        let rows = progress.part(0..1, 100).map(size, 10 * size, |site| self.km.row(site)).await;
        let products = |permutation: usize| {
            let order =
                if permutation == 0 { (0..size as u32).collect() } else { shuffled_sites(size, seed, permutation) };
            let of_site =
                |site: usize| shuffled_dot(matrix.after(site), &rows[order[site] as usize], &order[site + 1..]);
            (0..size).map(of_site).sum::<f64>()
        };
        let products = progress.part(1..100, 100).map(PERMUTATIONS + 1, 2 * matrix.values().len(), products).await;
        let as_high = products.iter().filter(|&&product| product >= products[0] * (1.0 - 1e-12));
        as_high.count() as f64 / products.len() as f64
    }
}

/// Σ 2^(−(r − 1)/2) × km to the site's r-th nearest by `nearness`. Tied sites share their mean kilometres.
fn weighted_km(nearness: &Matrix, km: &Matrix, site: usize) -> f64 {
    let mut row = nearness.row(site);
    row[site] = f32::INFINITY;
    let mut nearest = [f32::INFINITY; NEIGHBOURS];
    for &value in &row {
        if value < nearest[NEIGHBOURS - 1] {
            let rank = nearest.partition_point(|&nearer| nearer <= value);
            nearest[rank..].rotate_right(1);
            nearest[rank] = value;
        }
    }
    let close: Vec<usize> =
        (0..row.len()).filter(|&other| other != site && row[other] <= nearest[NEIGHBOURS - 1]).collect();
    let km_at =
        |value: f32| mean(close.iter().filter(|&&other| row[other] == value).map(|&other| km.get(site, other).into()));
    let weights = std::iter::successors(Some(1.0), |weight| Some(weight * std::f64::consts::FRAC_1_SQRT_2));
    nearest.into_iter().map_while(km_at).zip(weights).map(|(km, weight)| km * weight).sum()
}

#[inline(never)]
fn shuffled_dot(distances: &[f32], km: &[f32], order: &[u32]) -> f64 {
    let product = |distance: f32, site: u32| f64::from(distance) * f64::from(km[site as usize]);
    let (distances, last_distances) = distances.as_chunks::<4>();
    let (order, last_sites) = order.as_chunks::<4>();
    // Four sums, so that each addition need not wait for the one before.
    let mut sums = [0.0; 4];
    for (distances, sites) in distances.iter().zip(order) {
        (0..4).for_each(|lane| sums[lane] += product(distances[lane], sites[lane]));
    }
    sums.into_iter()
        .chain(last_distances.iter().zip(last_sites).map(|(&distance, &site)| product(distance, site)))
        .sum()
}
