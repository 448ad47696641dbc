//! Gathers speakers into sites other than those that the table names: cells of a grid, given areas, or the values of
//! a column.

use hashbrown::HashMap;

use super::{
    choices::PoolTo,
    error::SpeakerError,
    grid::Grid,
    respondents::{self, Likeness},
    summary::PooledSites,
    table::Speakers,
    values::Values,
};
use crate::{
    Result,
    input::{
        areas::{inner_point, values_by_key},
        choices::Reading,
        formats::Drawing,
        place::{Place, Polygon},
        sheet_report::SheetReport,
    },
};

/// For each place, the first of these areas that holds it. The geometry for that stands in a later module.
pub(crate) type FindAreas = fn(&[&[Polygon]], &[Place]) -> Vec<Option<usize>>;

/// The new sites.
pub(super) struct Pool {
    pub kind: PooledSites,
    /// The site of each record. One without a position, or outside every area, has none.
    pub sites: Values,
    /// One for each site.
    pub places: Vec<Option<Place>>,
    /// One for each site, or none at all.
    pub areas: Vec<Vec<Polygon>>,
    /// One for each record, or none at all.
    pub positions: Vec<Option<Place>>,
}

/// The last file that has several areas.
pub(super) fn drawing(speakers: &Speakers) -> Option<&Drawing> {
    speakers.tables.iter().map(|table| &*table.layout.drawing).rfind(|drawing| drawing.areas.len() > 1)
}

/// `None` if the sites stay those that the table names, which `named` has for each record.
pub(super) fn pool(
    speakers: &Speakers,
    named: &Values,
    likeness: Likeness,
    reading: &Reading,
    find_areas: FindAreas,
    reports: &mut [SheetReport],
) -> Result<Option<Pool>> {
    let mut positions = || respondents::positions(speakers, named, reading, reports);
    if let Some(column) = &reading.pool_by {
        let (name, sites) = speakers.column(column)?;
        return Ok(Some(by_column(name, sites, &positions()?)));
    }
    let target = reading.pool_to.or(reading.grid_size.map(|_| PoolTo::Grid));
    let drawing = drawing(speakers);
    let is_survey = likeness == Likeness::Respondents || likeness == Likeness::FewRespondents && drawing.is_some();
    if target.map_or(!is_survey, |target| target == PoolTo::None) {
        return Ok(None);
    }
    let positions = positions()?;
    let respondents = speakers.first_records();
    if respondents.iter().all(|&record| positions[record].is_none()) {
        return if target.is_some() { Err(SpeakerError::NoPositions.into()) } else { Ok(None) };
    }
    let in_areas = drawing.filter(|_| target != Some(PoolTo::Grid)).map(|own| by_area(own, &positions, find_areas));
    match (target, in_areas) {
        (Some(PoolTo::Areas), None) => Err(SpeakerError::NoAreas.into()),
        (Some(PoolTo::Areas), Some(pool)) if pool.sites.texts.is_empty() => Err(SpeakerError::NobodyInAreas.into()),
        (Some(PoolTo::Areas), pool) => Ok(pool),
        (None, Some(pool)) if divides_respondents(&pool.sites, &respondents) => Ok(Some(pool)),
        (None, _) if likeness != Likeness::Respondents => Ok(None),
        _ => Ok(Some(by_cell(positions, &respondents, reading.grid_size))),
    }
}

/// A country with its islands is an outline, and an area for each name is that name's own.
fn divides_respondents(areas: &Values, respondents: &[usize]) -> bool {
    let mut counts = vec![0; areas.texts.len()];
    respondents.iter().filter_map(|&record| areas.of_record[record]).for_each(|area| counts[area] += 1);
    let fullest = counts.iter().copied().max().unwrap_or(0);
    let inside: usize = counts.iter().sum();
    fullest * 10 < inside * 9 && 3 * counts.len() <= 2 * inside
}

/// A site lies at the mean position of its speakers.
fn by_column(name: String, sites: Values, positions: &[Option<Place>]) -> Pool {
    let mut members = vec![Vec::new(); sites.texts.len()];
    for (site, place) in sites.of_record.iter().zip(positions).filter_map(|(site, place)| site.zip(*place)) {
        members[site].push([place.latitude, place.longitude]);
    }
    let centre = |mut points: Vec<[f64; 2]>| {
        points.sort_unstable_by(|a, b| a[0].total_cmp(&b[0]).then(a[1].total_cmp(&b[1])));
        points.dedup();
        // Across the date line, longitudes run on past 180.
        if points.iter().any(|point| point[1] > 90.0) {
            points.iter_mut().filter(|point| point[1] < -90.0).for_each(|point| point[1] += 360.0);
        }
        let mean = |axis: usize| points.iter().map(|point| point[axis]).sum::<f64>() / points.len() as f64;
        Place::checked(mean(0), mean(1))
    };
    let places = members.into_iter().map(centre).collect();
    Pool { kind: PooledSites::Column(name), sites, places, areas: Vec::new(), positions: Vec::new() }
}

/// `respondents` has one record of each, since a long table has many.
fn by_cell(positions: Vec<Option<Place>>, respondents: &[usize], size: Option<f64>) -> Pool {
    let known: Vec<Place> = respondents.iter().filter_map(|&record| positions[record]).collect();
    let grid = Grid::fitting(&known, size);
    let mut names = HashMap::new();
    for cell in positions.iter().flatten().map(|&place| grid.cell(place)) {
        names.entry(cell).or_insert_with(|| grid.name(cell));
    }
    let sites = Values::new(positions.iter().map(|place| place.map_or("", |place| &names[&grid.cell(place)])));
    let cells: HashMap<&String, _> = names.iter().map(|(cell, name)| (name, *cell)).collect();
    let places = sites.texts.iter().map(|name| Some(grid.centre(cells[name]))).collect();
    let areas = sites.texts.iter().map(|name| vec![grid.outline(cells[name])]).collect();
    Pool { kind: PooledSites::Grid(grid.size), sites, places, areas, positions }
}

fn by_area(drawing: &Drawing, positions: &[Option<Place>], find_areas: FindAreas) -> Pool {
    let names = area_names(drawing);
    let polygons: Vec<&[Polygon]> = drawing.areas.iter().map(|area| &area.polygons[..]).collect();
    let known: Vec<Place> = positions.iter().flatten().copied().collect();
    let mut found = find_areas(&polygons, &known).into_iter();
    let name = |place: &Option<Place>| place.and_then(|_| found.next()?).map_or("", |area| names[area].as_str());
    let sites = Values::new(positions.iter().map(name));
    let numbers: HashMap<String, usize> = sites.texts.iter().map(|name| name.to_lowercase()).zip(0..).collect();
    let mut areas: Vec<Vec<Polygon>> = vec![Vec::new(); sites.texts.len()];
    for (name, own) in names.iter().zip(polygons) {
        numbers.get(&name.to_lowercase()).into_iter().for_each(|&site| areas[site].extend_from_slice(own));
    }
    let places = areas.iter().map(|area| inner_point(area)).collect();
    Pool { kind: PooledSites::Areas, sites, places, areas, positions: positions.to_vec() }
}

/// From the property that tells most areas apart, words going before codes. Areas of one name are one site. Those
/// without a name are numbered.
fn area_names(drawing: &Drawing) -> Vec<String> {
    let count = drawing.areas.len();
    let rank = |(key, texts): &(&str, Vec<String>)| {
        let different = Values::new(texts.iter().map(String::as_str)).texts;
        let is_word =
            |text: &&String| text.contains(char::is_alphabetic) && !text.contains(|own: char| own.is_ascii_digit());
        let are_words = different.iter().filter(is_word).count() * 2 > different.len();
        (different.len(), are_words, key.to_lowercase().contains("nam"))
    };
    let best = values_by_key(drawing).into_iter().max_by_key(rank).filter(|best| 2 * rank(best).0 > count);
    let names = best.map_or_else(|| vec![String::new(); count], |best| best.1);
    let or_number = |(name, number): (String, usize)| if name.is_empty() { format!("area {number}") } else { name };
    names.into_iter().zip(1..).map(or_number).collect()
}
