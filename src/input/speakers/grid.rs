//! A grid of cells to pool respondents to.
//!
//! - Method: the cells are rectangles in degrees, counted from the equator and from Greenwich. They are square at the
//!   respondents' median latitude, rounded to a whole degree.
//! - Invariant: the grid does not depend on the order of the respondents.

use hashbrown::HashMap;

use crate::{
    collections::quantiles::median,
    input::place::{Place, Polygon},
};

const KM_PER_DEGREE: f64 = 111.195;
/// The sides, in kilometres, from which the usual one is chosen.
const SIZES: [f64; 19] =
    [0.5, 1.0, 1.5, 2.0, 3.0, 5.0, 7.5, 10.0, 15.0, 20.0, 30.0, 50.0, 75.0, 100.0, 150.0, 200.0, 300.0, 500.0, 1000.0];
/// The usual grid is the finest that has at most this many cells, with nine in ten respondents in a cell that has at
/// least [`WELL_FILLED`].
const MOST_CELLS: usize = 800;
const WELL_FILLED: usize = 10;
/// A cell's side is at least ten metres and at most this many kilometres.
const LARGEST: f64 = 5000.0;

/// A cell's row and column.
pub(super) type Cell = [i64; 2];

pub(super) struct Grid {
    /// The side of a cell, in kilometres.
    pub size: f64,
    /// The same in degrees of latitude and of longitude.
    steps: [f64; 2],
}

impl Grid {
    /// For these respondents, of whom there is at least one. Without a size, it takes the usual one.
    pub(super) fn fitting(places: &[Place], size: Option<f64>) -> Self {
        let latitude = median(places.iter().map(|place| place.latitude.abs())).round().min(80.0);
        let of_size = |size: f64| {
            let step = size / KM_PER_DEGREE;
            Self { size, steps: [step, step / libm::cos(latitude.to_radians())] }
        };
        if let Some(size) = size.filter(|&size| size > 0.0) {
            return of_size(size.clamp(0.01, LARGEST));
        }
        SIZES.into_iter().map(of_size).find(|grid| grid.is_well_filled(places)).unwrap_or_else(|| of_size(1000.0))
    }

    fn is_well_filled(&self, places: &[Place]) -> bool {
        let mut counts: HashMap<Cell, usize> = HashMap::new();
        for &place in places {
            *counts.entry(self.cell(place)).or_default() += 1;
            if counts.len() > MOST_CELLS {
                return false;
            }
        }
        counts.into_values().filter(|&count| count >= WELL_FILLED).sum::<usize>() * 10 >= places.len() * 9
    }

    pub(super) fn cell(&self, place: Place) -> Cell {
        [(place.latitude / self.steps[0]).floor() as i64, (place.longitude / self.steps[1]).floor() as i64]
    }

    /// The point at these shares of a cell's height and width. The poles and the date line cut cells short.
    fn point(&self, [row, column]: Cell, [up, across]: [f64; 2]) -> Place {
        Place {
            latitude: ((row as f64 + up) * self.steps[0]).clamp(-90.0, 90.0),
            longitude: ((column as f64 + across) * self.steps[1]).clamp(-180.0, 180.0),
        }
    }

    pub(super) fn centre(&self, cell: Cell) -> Place {
        self.point(cell, [0.5, 0.5])
    }

    pub(super) fn outline(&self, cell: Cell) -> Polygon {
        vec![[[0.0, 0.0], [0.0, 1.0], [1.0, 1.0], [1.0, 0.0]].map(|corner| self.point(cell, corner)).into()]
    }

    /// Its centre, with enough decimals to tell it from its neighbours.
    pub(super) fn name(&self, cell: Cell) -> String {
        let Place { latitude, longitude } = self.centre(cell);
        let decimals = (-libm::log10(self.steps[0] / 2.0)).ceil().max(1.0) as usize;
        let north = if latitude < 0.0 { 'S' } else { 'N' };
        let east = if longitude < 0.0 { 'W' } else { 'E' };
        format!("{:.decimals$}°{north} {:.decimals$}°{east}", latitude.abs(), longitude.abs())
    }
}
