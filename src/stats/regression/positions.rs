//! The sites on the map: their neighbours, and where they land when the map is turned, mirrored and shifted.

use rand::RngExt;

use crate::{
    collections::{matrix::Matrix, quantiles::median},
    geo::plane::{Xy, plane_distance},
    stats::random::{RandomStream, generator},
};

/// The nearest sites that show whether a predictor forms a pattern.
const NEIGHBOURS: usize = 5;
/// The longest shift, as a share of the sites' median distance from their middle.
const LONGEST_SHIFT: f64 = 2.0 / 3.0;

/// Where the sites of a model lie.
pub struct SitePositions {
    pub(super) km: Matrix,
    /// From the middle of the sites.
    points: Vec<Xy>,
    /// Each point with its site, from west to east.
    eastward: Vec<(Xy, u32)>,
    longest_shift: f64,
}

impl SitePositions {
    /// From the sites' kilometres and their points on a map. Medians keep one remote site from setting the scale.
    pub fn new(km: Matrix, points: &[Xy]) -> Self {
        let middle = [0, 1].map(|axis| median(points.iter().map(|point| point[axis])));
        let points: Vec<Xy> = points.iter().map(|point| [point[0] - middle[0], point[1] - middle[1]]).collect();
        let mut eastward: Vec<(Xy, u32)> = points.iter().copied().zip(0..).collect();
        eastward.sort_by(|a, b| a.0[0].total_cmp(&b.0[0]));
        let longest_shift = LONGEST_SHIFT * median(points.iter().map(|&point| plane_distance(point, [0.0; 2])));
        Self { km, points, eastward, longest_shift }
    }

    /// For each site, the one whose values it takes in one move.
    pub(super) fn sources(&self, seed: u64, draw: usize) -> Vec<u32> {
        let mut random = generator(seed, RandomStream::Regions, draw);
        let mut direction = || libm::sincos(std::f64::consts::TAU * random.random::<f64>());
        let (sine, cosine) = direction();
        let (north, east) = direction();
        let shift = self.longest_shift * random.random::<f64>().sqrt();
        let mirror = if random.random() { -1.0 } else { 1.0 };
        let moved =
            |&[x, y]: &Xy| [x * cosine - y * sine + shift * east, mirror * (x * sine + y * cosine) + shift * north];
        self.points.iter().map(|point| self.nearest(moved(point))).collect()
    }

    /// Looks east and west from the point, until all further sites are too far in that direction alone.
    fn nearest(&self, [x, y]: Xy) -> u32 {
        let (west, east) = self.eastward.split_at(self.eastward.partition_point(|(point, _)| point[0] < x));
        let mut best = (f64::INFINITY, 0);
        let mut look = |candidate: Option<&(Xy, u32)>| {
            let Some(&(point, site)) = candidate else { return false };
            let across = (point[0] - x) * (point[0] - x);
            let squared = across + (point[1] - y) * (point[1] - y);
            if squared < best.0 {
                best = (squared, site);
            }
            across < best.0
        };
        let mut west = west.iter().rev();
        let mut east = east.iter();
        while look(west.next()) | look(east.next()) {}
        best.1
    }

    /// Each site with each of the nearest that lie apart from it.
    pub(super) fn neighbours(&self) -> Vec<[usize; 2]> {
        let of_site = |site: usize| {
            let mut others: Vec<(f32, usize)> =
                self.km.row(site).into_iter().zip(0..).filter(|(km, _)| *km > 0.0).collect();
            // Among few sites, five neighbours would be most of them.
            let count = NEIGHBOURS.min(others.len().div_ceil(4));
            if count < others.len() {
                others.select_nth_unstable_by(count, |a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
            }
            others.into_iter().take(count).map(move |(_, other)| [site, other])
        };
        (0..self.points.len()).flat_map(of_site).collect()
    }
}
