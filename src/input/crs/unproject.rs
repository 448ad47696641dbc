//! Turns positions in a grid into degrees, or finds the grids that they may be in.

use super::{
    job::{MOST_KILOMETRES, Unproject, Unprojected},
    register::{Crs, Register, USUAL_GRIDS, short_name},
};
use crate::input::{
    formats::Xy,
    gis_error::{GisErrorKind, GridFault, GridOffer},
    layout::spread,
    place::Place,
};

/// The positions by which a grid is judged.
const SAMPLE: usize = 200;
const MOST_NATIONAL_OFFERS: usize = 4;

pub(super) fn unproject(job: &Unproject) -> Unprojected {
    let register = Register::new(&job.register);
    let sample: Vec<Xy> = spread(job.points.len(), SAMPLE).map(|index| job.points[index]).collect();
    let mut fault = None;
    for name in &job.names {
        let Some(crs) = register.find(name.trim()) else {
            fault = Some(GridFault::Unknown(short_name(name)));
            continue;
        };
        let conversion = Conversion::best(crs, &sample, job.may_be_swapped);
        // Grids are often used some way beyond their area.
        if conversion.share_within(&sample, 0.7) >= 0.5 {
            let places = job.points.iter().map(|&point| conversion.place(point)).collect();
            return Ok((conversion.crs.name, places));
        }
        fault = Some(GridFault::Unfitting(conversion.crs.name));
    }
    let offers = offers(&register, &sample, job.may_be_swapped);
    Err(GisErrorKind::WhichGrid { fault, example: sample[0], offers })
}

/// One way to read the numbers of a file.
struct Conversion {
    crs: Crs,
    factor: f64,
    is_swapped: bool,
}

impl Conversion {
    /// East comes first, unless far more positions lie in the grid's area the other way round.
    fn best(crs: Crs, sample: &[Xy], may_be_swapped: bool) -> Self {
        let are_kilometres = !crs.is_in_degrees() && sample.iter().flatten().all(|at| at.abs() < MOST_KILOMETRES);
        let mut conversion = Self { crs, factor: if are_kilometres { 1000.0 } else { 1.0 }, is_swapped: false };
        if may_be_swapped {
            let as_written = conversion.share_within(sample, 0.05);
            conversion.is_swapped = true;
            conversion.is_swapped = conversion.share_within(sample, 0.05) > as_written + 0.5;
        }
        conversion
    }

    fn place(&self, [first, second]: Xy) -> Option<Place> {
        let point = if self.is_swapped { [second, first] } else { [first, second] };
        self.crs.place(point.map(|at| at * self.factor))
    }

    /// The share of the points in the grid's area, grown on each side by this part of its size.
    fn share_within(&self, points: &[Xy], margin: f64) -> f64 {
        let is_within = |place: &Place| {
            self.crs.area.is_none_or(|[west, south, east, north]| {
                let width = if east > west { east - west } else { east - west + 360.0 };
                let eastward = (place.longitude - west + margin * width).rem_euclid(360.0);
                let from_middle = (place.latitude - (south + north) / 2.0).abs();
                eastward <= (1.0 + 2.0 * margin) * width && from_middle <= (0.5 + margin) * (north - south)
            })
        };
        points.iter().filter_map(|&point| self.place(point)).filter(is_within).count() as f64 / points.len() as f64
    }
}

/// The national grids that fit, those with east first and then the smallest country first, then the European zones of
/// UTM. Numbers that fit one zone fit all sixty.
fn offers(register: &Register, sample: &[Xy], may_be_swapped: bool) -> Vec<GridOffer> {
    let fitting = |code: u32, margin: f64| {
        let conversion = Conversion::best(register.by_code(code)?, sample, may_be_swapped);
        let place = conversion.place(sample[0]).filter(|_| conversion.share_within(sample, margin) >= 0.8)?;
        Some((conversion, place))
    };
    let national = |&(code, country, _): &(u32, &str, &str)| {
        let (Conversion { crs, is_swapped, .. }, place) = fitting(code, 0.05)?;
        let [west, south, east, north] = crs.area?;
        let size = (east - west) * (north - south);
        // Any numbers lie somewhere on a map of the world.
        let is_telling = size < 10_000.0 || sample[0][1].abs() > 1e6 && place.latitude.abs() < 72.0;
        is_telling
            .then(|| ((is_swapped, size as u32), GridOffer { code, name: format!("{} ({country})", crs.name), place }))
    };
    let zone = |zone: u32| {
        let (_, place) = fitting(32600 + zone, 0.5).filter(|fit| (35.0..72.0).contains(&fit.1.latitude))?;
        Some(GridOffer { code: 32600 + zone, name: format!("UTM {zone}N"), place })
    };
    let mut ranked: Vec<((bool, u32), GridOffer)> = USUAL_GRIDS.iter().filter_map(national).collect();
    ranked.sort_by_key(|offer| offer.0);
    ranked.into_iter().take(MOST_NATIONAL_OFFERS).map(|offer| offer.1).chain((29..=35).filter_map(zone)).collect()
}
