//! What a map shows: its extent, where the areas end, and when sites are dots.

use pollster::block_on;
use tongval::{
    Analysis,
    figure::{Frame, Zoom},
    geo::{Extent, MapGeometry, plane::Region},
    input::{Place, SourceFile},
    settings::Value,
};

use super::{draw, example, frame, place, sites_at, texts};
use crate::support::{analysis, assert_close};

fn is_shown(map_geometry: &MapGeometry, place: Place) -> bool {
    map_geometry.masks.iter().all(|mask| Region::new(mask).contains(map_geometry.projection.project(place)))
}

fn lattice([south, west]: [f64; 2], [rows, columns]: [u8; 2], step: f64) -> Vec<Place> {
    let row = |row| (0..columns).map(move |column| [row, column].map(|count| step * f64::from(count)));
    (0..rows).flat_map(row).map(|[north, east]| place(south + north, west + 2.0 * east)).collect()
}

fn labels(analysis: &Analysis) -> Vec<String> {
    texts(&draw("map", analysis, frame()).unwrap()).iter().map(|text| text.text.clone()).collect()
}

#[test]
fn a_remote_site_stands_at_the_edge_unless_all_are_asked_for() {
    let places = [lattice([61.0, 24.0], [6, 7], 0.3), vec![place(60.1, 12.6)]].concat();
    let width = |extent| block_on(sites_at(&places, &[("extent", extent)]).drawn_geometry()).unwrap().extent.width();
    assert!(width("auto") < 350.0 && width("all") > 800.0);
    assert!(labels(&sites_at(&places, &[])).iter().any(|label| label.starts_with("S42, ") && label.ends_with("0 km")));
    assert!(labels(&sites_at(&places, &[("extent", "all")])).contains(&"S42".into()));
}

#[test]
fn a_thinly_sampled_part_is_one_piece_without_lakes_or_sea() {
    let places = [lattice([61.0, 25.0], [8, 9], 0.25), lattice([63.4, 24.6], [3, 3], 0.8)].concat();
    let map_geometry = block_on(sites_at(&places, &[]).map_geometry()).unwrap();
    let between_sparse_sites = place(64.6, 27.0);
    let lake_paijanne = place(61.55, 25.45);
    let gulf_of_bothnia = place(65.05, 24.3);
    assert!(is_shown(&map_geometry, between_sparse_sites) && is_shown(&map_geometry, lake_paijanne));
    assert!(!is_shown(&map_geometry, gulf_of_bothnia) && !is_shown(&map_geometry, place(67.5, 26.0)));
    assert!(map_geometry.map_sites.iter().all(|map_site| !map_site.is_remote));
}

#[test]
fn sites_all_over_the_world_are_dots_on_an_equal_area_map() {
    let places = [place(51.5, 0.0), place(40.7, -74.0), place(-33.9, 151.2), place(21.3, -157.9), place(19.0, 72.8)];
    let geometry = |style| block_on(sites_at(&places, &[("map-style", style)]).drawn_geometry()).unwrap();
    assert!(geometry("auto").has_dots && !geometry("areas").has_dots);
    // From PROJ, with +proj=eqearth +R=6371008.8 +lon_0=11.
    let [x, y] = geometry("auto").projection.project(places[2]);
    assert_close(x, 12326.846, 1e-6);
    assert_close(y, -4238.348, 1e-6);
    assert!(!block_on(example("table4.tsv", &[]).drawn_geometry()).unwrap().has_dots);
}

#[test]
fn an_extent_changes_the_picture_and_no_neighbours() {
    let whole = example("table4.tsv", &[]);
    let north = example("table4.tsv", &[("extent", "5.5,52.8,7.2,53.5")]);
    assert!(labels(&north).contains(&"Assen".into()) && !labels(&north).contains(&"Aalten".into()));
    let neighbours = |analysis: &Analysis| block_on(analysis.map_geometry()).unwrap().neighbours.clone();
    assert_eq!(neighbours(&whole), neighbours(&north));
    let zoomed = Frame { zoom: Zoom { scale: 3.0, centre: [0.8, 0.2] }, ..frame() };
    let Some(Extent::Degrees([west, south, east, north])) = draw("map", &whole, zoomed).unwrap().hits.seen else {
        panic!("no extent")
    };
    assert!((west..east).contains(&6.56) && (south..north).contains(&52.99) && north - south < 1.5);
}

#[test]
fn an_extent_is_read_as_people_type_it() {
    for text in ["3.2,50.7,7.3,53.6", "3.2, 50.7, 7.3, 53.6", "3,2; 50,7; 7,3; 53,6", "3,2 50,7 7,3 53,6"] {
        assert_eq!(Extent::read(&[text]), Some(Extent::Degrees([3.2, 50.7, 7.3, 53.6])), "{text}");
    }
    for text in ["3,53,7,50", "3,50,7", "3,50,3,53", "NaN,50,7,53", "3,50,7,NaN", "3,50,200,53", "finland"] {
        assert_eq!(Extent::read(&[text]), None, "{text}");
    }
}

#[test]
fn figures_show_the_names_behind_codes() {
    let forms = "code\tone\ttwo\nAG1\tpə\tkɔ\nAG2\tpɛ\tkʊ\nZH1\tpɪ\tkɑ";
    let places = "code,name,lat,lon\nAG1,Magden,47.53,7.81\nAG2,Möhlin,47.56,7.85\nZH1,Rafz,47.61,8.54";
    let coded = analysis([SourceFile::new("a", forms), SourceFile::new("b", places)], &[]);
    for figure in ["map", "dendrogram", "heat-map", "scatter", "neighbour-joining"] {
        let scene = draw(figure, &coded, frame()).unwrap();
        assert!(texts(&scene).iter().any(|text| text.text == "Rafz"), "{figure}");
    }
    assert_eq!(block_on(coded.active_sites()).unwrap().names, ["AG1", "AG2", "ZH1"]);
}
