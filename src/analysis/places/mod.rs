//! Where the sites lie, and what the maps show there.

mod answers;
mod findings;
mod hot_spots;
mod links;
mod towns;
mod values;
mod variants;

use std::rc::Rc;

use futures::future::try_join_all;
pub use hot_spots::HotSpots;
pub use links::Link;
pub use values::SiteValues;
pub use variants::{BadPattern, Distribution, ItemMapSubject};

use super::{Analysis, Depends};
use crate::{
    error::{NotComputable, Result},
    geo::{
        Extent, Framing, MapGeometry, MapSettings, MapStyle, SwapCoordinates, map_files,
        placement::{self, Doubt, Origin, Placement, UnclearOrder, UnsureTowns},
        projection::Projection,
        swapped_columns::{self, CoordinateOrder},
        text,
    },
    input::{Geography, Place},
    runtime::host::decode,
};

impl Analysis {
    /// One for each compared site: from the user's hand, the files or the gazetteer.
    pub async fn places(&self) -> Result<Rc<Vec<Option<Place>>>> {
        Ok(Rc::new(self.placements().await?.iter().map(|placement| placement.place).collect()))
    }

    /// One for each compared site.
    pub async fn placements(&self) -> Result<Vec<Placement>> {
        let active_sites = self.active_sites().await?;
        let found = self.found_places().await?;
        let mut placements: Vec<_> =
            active_sites.input_sites[..active_sites.compared].iter().map(|&site| found[site]).collect();
        for setting in &self.document.placing.place {
            let (name, place) = placement::read_setting(setting)?;
            if let Some(placement) = active_sites.find(name).ok().and_then(|site| placements.get_mut(site)) {
                *placement = Placement::new(place, Origin::Hand);
            }
        }
        Ok(placements)
    }

    /// From the files and the gazetteer. It has every site of the data set, so that leaving some out does not change
    /// where the others lie.
    async fn found_places(&self) -> Result<Rc<Vec<Placement>>> {
        let placing = &self.document.placing;
        self.cached(Depends::Edits, (placing.gazetteer, placing.swap_coordinates), async |analysis| {
            let from_files = analysis.places_from_files().await?;
            if analysis.document.placing.gazetteer && placement::needs_gazetteer(&from_files) {
                return (analysis.stages.placed_by_name)(&analysis).await;
            }
            Ok(from_files)
        })
        .await
    }

    async fn places_from_files(&self) -> Result<Vec<Placement>> {
        let mut placements = placement::from_files(&self.dataset().await?.geography.places);
        match self.document.placing.swap_coordinates {
            SwapCoordinates::No => {}
            SwapCoordinates::Yes => placement::swap_all(&mut placements, None),
            SwapCoordinates::Auto => match self.coordinate_order(&placements).await? {
                CoordinateOrder::AsWritten => {}
                CoordinateOrder::Swapped => placement::swap_all(&mut placements, Some(Doubt::AllSwapped)),
                CoordinateOrder::Unclear => placement::withhold_all(&mut placements),
            },
        }
        Ok(placements)
    }

    /// The user's word on the order of unnamed columns is not doubted.
    async fn coordinate_order(&self, placements: &[Placement]) -> Result<CoordinateOrder> {
        let written: Vec<Place> = placement::placed(placements).collect();
        let swapped = swapped_columns::alternative(&written).filter(|_| self.document.reading.coordinates.is_none());
        let Some(swapped) = swapped else { return Ok(CoordinateOrder::AsWritten) };
        let land_share = async |places: &[Place]| {
            let projection = Projection::fitting(places);
            Ok(swapped_columns::share_on_land(places, &projection, &self.map_files(&projection).await?))
        };
        swapped_columns::coordinate_order(&written, &swapped, land_share).await
    }

    async fn map_files(&self, projection: &Projection) -> Result<Vec<map_files::MapFile>> {
        let names = map_files::needed_assets(projection);
        let files = try_join_all(names.iter().map(|name| self.host.asset(name))).await?;
        Ok(files.iter().map(|bytes| decode(bytes)).collect())
    }

    /// Whether the files and the gazetteer give no site a place, not even a doubtful one.
    pub(crate) async fn lacks_places(&self) -> Result<bool> {
        let placements = self.placements().await?;
        Ok(placements.iter().all(|placement| placement.place.is_none() && placement.rejected.is_none()))
    }

    /// Fails, with a plain explanation, if no site has a place. Maps ask this before any long work.
    pub async fn map_geometry_with_sites(&self) -> Result<Rc<MapGeometry>> {
        let map_geometry = self.map_geometry().await?;
        if !map_geometry.map_sites.is_empty() {
            return Ok(map_geometry);
        }
        let placements = self.placements().await?;
        let unsure = UnsureTowns::of(&placements, &self.active_sites().await?.names);
        if !unsure.0.is_empty() {
            return Err(unsure.into());
        }
        match placements.iter().find_map(|placement| placement.rejected.filter(|why| why.1 == Doubt::UnclearOrder)) {
            Some((example, _)) => Err(UnclearOrder(example).into()),
            None => Err(NotComputable(text::no_places).into()),
        }
    }

    /// The site or reference variety from which distances are mapped: the one that the settings name, else the last
    /// one selected, else the best known.
    pub(crate) async fn point_of_view(&self) -> Result<usize> {
        match (&self.document.mapping.from, self.selection().await?.last()) {
            (Some(name), _) => self.active_sites().await?.find(name),
            (None, Some(&site)) => Ok(site),
            (None, None) => Ok(self.map_geometry().await?.map_sites.first().map_or(0, |map_site| map_site.site)),
        }
    }

    /// The areas and their neighbours, whatever extent and style the maps have. It is empty if no site has a place.
    pub async fn map_geometry(&self) -> Result<Rc<MapGeometry>> {
        self.cached(Depends::Edits, &self.document.placing, async |analysis| {
            analysis.framed_geometry(Extent::Auto, MapStyle::Auto).await
        })
        .await
    }

    /// The geometry of every map.
    pub async fn drawn_geometry(&self) -> Result<Rc<MapGeometry>> {
        let MapSettings { extent, map_style, .. } = self.document.mapping;
        if (extent, map_style) == (Extent::Auto, MapStyle::Auto) {
            return self.map_geometry().await;
        }
        let settings = (&self.document.placing, extent, map_style);
        self.cached(Depends::Edits, settings, async move |analysis| analysis.framed_geometry(extent, map_style).await)
            .await
    }

    async fn framed_geometry(&self, extent: Extent, style: MapStyle) -> Result<MapGeometry> {
        let places = self.places().await?;
        let framing = Framing::new(&places, extent, style);
        let map_files = match self.document.placing.base_map {
            true => self.map_files(&framing.projection).await?,
            false => Vec::new(),
        };
        Ok(MapGeometry::framed(&places, &map_files, &self.drawn_geography().await?, &framing))
    }

    /// What figures call the sites, in analysis order: their names, or for codes the names of their places.
    pub async fn site_labels(&self) -> Result<Rc<Vec<String>>> {
        self.cached(Depends::Edits, (), async |analysis| {
            let active_sites = analysis.active_sites().await?;
            let dataset = analysis.dataset().await?;
            Ok(active_sites.input_sites.iter().map(|&site| dataset.real_name(site).into()).collect())
        })
        .await
    }

    /// The files' outline, lines and areas, with the areas in analysis order. They are swapped along with the sites if
    /// that brings them nearer to those.
    async fn drawn_geography(&self) -> Result<Geography> {
        let active_sites = self.active_sites().await?;
        let dataset = self.dataset().await?;
        let Geography { areas, outline, lines, .. } = &dataset.geography;
        let areas = active_sites.input_sites.iter().filter_map(|&site| areas.get(site).cloned()).collect();
        let mut drawn = Geography { areas, outline: outline.clone(), lines: lines.clone(), ..Geography::default() };
        let placements = self.placements().await?;
        let swapped_site = placements.iter().find(|placement| placement.origin == Origin::Swapped);
        let rings = drawn.areas.iter_mut().flatten().chain(&mut drawn.outline).flatten().chain(&mut drawn.lines);
        if let Some(site) = swapped_site.and_then(|placement| placement.place) {
            rings.for_each(|ring| swapped_columns::swap_towards(ring, site));
        }
        Ok(drawn)
    }
}
