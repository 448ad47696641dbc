use pollster::block_on;
use proptest::prelude::*;
use tongval::{
    figure::{Colour, Mark, Path, Point, Primitive, Verb, groups::Groups},
    geo::{
        MapGeometry,
        cells::Triangulation,
        plane::{Polyline, Region, Xy, area, between, plane_distance},
    },
    input::{Geography, Place},
};

use super::{draw, example, frame, place, primitives, sites_at};
use crate::support::{analysis, file, seeded};

/// The plain rule: a point belongs to the nearest site, if that is within reach.
fn assert_cells_follow_the_nearest_site(points: Vec<Xy>) {
    let triangulation = Triangulation::new(points);
    let reach = 30.0;
    let (cells, edges) = triangulation.cells(reach);
    let regions: Vec<Region> = cells.iter().map(|cell| Region::new(&[Polyline::new(cell.clone())])).collect();
    let nearest = |probe: Xy| {
        let spans = triangulation.points.iter().map(|&point| plane_distance(point, probe)).enumerate();
        spans.min_by(|a, b| a.1.total_cmp(&b.1)).unwrap()
    };
    for probe in (0..400).map(|step| [f64::from(step % 20) * 7.013 - 20.37, f64::from(step / 20) * 7.029 - 20.11]) {
        let holders: Vec<usize> = (0..cells.len()).filter(|&cell| regions[cell].contains(probe)).collect();
        match nearest(probe) {
            (site, km) if km < 0.99 * reach => assert_eq!(holders, [site], "at {probe:?}"),
            (_, km) if km > reach => assert_eq!(holders, [0; 0], "at {probe:?}"),
            _ => {}
        }
    }
    for (site, cell) in cells.iter().enumerate() {
        assert!(area(cell) > 1e-3 && regions[site].contains(triangulation.points[site]));
    }
    for edge in edges {
        let middle = between(edge.ends[0], edge.ends[1], 0.5);
        assert!(
            edge.sites
                .iter()
                .all(|&site| plane_distance(triangulation.points[site], middle) < nearest(middle).1 + 1e-6)
        );
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn scattered_sites(points in prop::collection::vec([0.0..100.0f64, 0.0..100.0f64], 1..30)) {
        assert_cells_follow_the_nearest_site(points);
    }

    /// Neighbours of one group are filled as one outline, with holes where others lie within.
    #[test]
    fn each_site_lies_in_the_paint_of_its_group_alone(
        map_sites in prop::collection::btree_set((0..7u8, 0..7u8), 3..40),
        nudges in prop::collection::vec(-0.05..0.05f64, 40),
        count in 1..5u8,
    ) {
        let at = |(&(row, column), nudge): (&(u8, u8), &f64)| {
            place(40.0 + 0.2 * f64::from(row) + nudge.max(0.0), -30.0 + 0.2 * f64::from(column))
        };
        let places: Vec<Place> = map_sites.iter().zip(&nudges).map(at).collect();
        let analysis = sites_at(&places, &[("count", &count.to_string())]);
        let groups = block_on(Groups::of(&analysis)).unwrap();
        let scene = draw("map", &analysis, frame()).unwrap();
        let covers = |path: &Path, point: Point| {
            let rings = path.0.chunk_by(|_, next| !matches!(next, Verb::Move(_)));
            let ring = |verbs: &[Verb]| Polyline::new(verbs.iter().filter_map(Verb::end).map(|at| at.map(f64::from)).collect());
            Region::new(&rings.map(ring).collect::<Vec<_>>()).contains(point.map(f64::from))
        };
        let mut probed = 0;
        for target in scene.hits.targets.iter() {
            let Mark::Area(ring) = &target.mark else { continue };
            let middle = [0, 1].map(|axis| ring.iter().map(|corner| corner[axis]).sum::<f32>() / ring.len() as f32);
            for probe in ring.iter().step_by(3).map(|corner| [0, 1].map(|axis| (middle[axis] + corner[axis]) / 2.0)) {
                let is_paint = |colour: &Colour| groups.list.iter().any(|group| group.paint.colour == *colour);
                let found = primitives(&scene.primitives[..1]).into_iter().filter_map(|shape| match shape {
                    Primitive::Fill(path, colour) if is_paint(colour) && covers(path, probe) => Some(*colour),
                    _ => None,
                });
                let site = scene.hits.sites_of(target)[0] as usize;
                prop_assert_eq!(found.collect::<Vec<_>>(), [groups.of_site(site).paint.colour]);
            }
            probed += 1;
        }
        prop_assert_eq!(probed, places.len());
    }

    /// Many of these coincide, nearly coincide, or lie on one line or one circle.
    #[test]
    fn sites_on_a_coarse_grid(points in prop::collection::vec((0..4u8, 0..3u8, 0..3u8), 1..20), is_line: bool) {
        let point = |&(x, y, nudge): &(u8, u8, u8)| {
            [25.0 * f64::from(x) + 1e-7 * f64::from(nudge), 25.0 * f64::from(if is_line { x } else { y })]
        };
        assert_cells_follow_the_nearest_site(points.iter().map(point).collect());
    }
}

#[test]
fn a_square_of_sites_has_four_edges() {
    let (_, edges) = Triangulation::new(vec![[0.0, 0.0], [10.0, 0.0], [10.0, 10.0], [0.0, 10.0]]).cells(20.0);
    let mut pairs: Vec<_> = edges.iter().map(|edge| edge.sites).collect();
    pairs.sort();
    assert_eq!(pairs, [[0, 1], [0, 3], [1, 2], [2, 3]]);
}

fn is_shown(map_geometry: &MapGeometry, place: Place) -> bool {
    map_geometry.masks.iter().all(|mask| Region::new(mask).contains(map_geometry.projection.project(place)))
}

#[test]
fn the_example_is_drawn_on_dutch_and_belgian_land_only() {
    let map_geometry = block_on(example("table4.tsv", &[]).map_geometry()).unwrap();
    let utrecht = place(52.09, 5.12);
    let antwerp = place(51.22, 4.42);
    let texel = place(53.08, 4.8);
    let ijsselmeer = place(52.8, 5.35);
    let north_sea = place(52.5, 4.0);
    let kleve = place(51.79, 6.14);
    assert_eq!([utrecht, antwerp, texel].map(|place| is_shown(&map_geometry, place)), [true; 3]);
    assert_eq!([ijsselmeer, north_sea, kleve].map(|place| is_shown(&map_geometry, place)), [false; 3]);
}

#[test]
fn a_site_abroad_or_at_sea_is_shown() {
    let mut places: Vec<Place> =
        (0..42).map(|site| place(52.05 + 0.01 * f64::from(site), 5.9 + 0.1 * f64::from(site % 6))).collect();
    let abroad = place(51.96, 7.62);
    let at_sea = place(52.6, 3.5);
    places.extend([abroad, at_sea]);
    let map_geometry = block_on(sites_at(&places, &[]).map_geometry()).unwrap();
    assert!(is_shown(&map_geometry, abroad) && is_shown(&map_geometry, at_sea));
    assert!(!is_shown(&map_geometry, place(51.96, 7.1)));
}

#[test]
fn a_hole_in_an_outline_is_left_out_whichever_way_its_ring_runs() {
    let square =
        |half: f64| [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(|(y, x)| place(y * half, x * half));
    let own = Geography { outline: vec![vec![square(1.0).into(), square(0.2).into()]], ..Geography::default() };
    let map_geometry = MapGeometry::new(&square(0.6).map(Some), &[], &own);
    assert_eq!([0.0, 0.4, 1.2].map(|east| is_shown(&map_geometry, place(0.0, east))), [false, true, false]);
}

#[test]
fn atlases_from_elsewhere_stand_on_land() {
    let files = ["languages.csv", "forms.csv", "parameters.csv", "cldf-metadata.json"];
    let folder = shared!("atlases/allenbai");
    let map_geometry = block_on(analysis(files.map(|name| file(folder.join(name))), &[]).map_geometry()).unwrap();
    let land = Region::new(&map_geometry.base.home);
    assert_eq!(map_geometry.map_sites.iter().filter(|map_site| land.contains(map_site.centre)).count(), 9);
}
