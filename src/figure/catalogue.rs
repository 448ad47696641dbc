//! Each figure's title, and the function that draws it.

use super::maps::similarity::{self, Aspect};
use super::{FigureName, Frame, Scene, lessons, maps, measures, plots, sound, tree};
use crate::{
    Analysis, Language, Result,
    analysis::{Capabilities, LocalBoxFuture, layers::Quantity},
    cluster, distance,
    geo::text,
    settings::{Choice, Value},
    stats,
};

/// Every figure, in the order in which they are offered.
pub fn all() -> impl Iterator<Item = FigureName> {
    FigureName::ALL.iter().copied()
}

/// The figure that a user means by this name.
pub fn named(name: &str) -> Option<FigureName> {
    FigureName::read(&[name])
}

impl FigureName {
    /// What lists of figures call it.
    pub fn title(self, language: Language) -> String {
        match self {
            Self::Dendrogram => cluster::text::dendrogram(language),
            Self::HeatMap => cluster::text::heat_map(language),
            Self::DendrogramMap => cluster::text::tree_and_map(language),
            Self::Map => text::map(language),
            Self::Continuum => text::continuum(language),
            Self::FuzzyMap => text::fuzzy_map(language),
            Self::Network => text::network(language),
            Self::Borders => text::borders(language),
            Self::DistanceMap => text::distance_map(language),
            Self::SimilarityMap => stats::text::similarity::similarity_map(language),
            Self::MeanMap => stats::text::similarity::mean_map(language),
            Self::MaximumMap => stats::text::similarity::maximum_map(language),
            Self::DeviationMap => stats::text::similarity::deviation_map(language),
            Self::SkewnessMap => stats::text::similarity::skewness_map(language),
            Self::Honeycomb => stats::text::similarity::honeycomb(language),
            Self::Beam => stats::text::similarity::beam(language),
            Self::ItemMap => text::item_map(language),
            Self::HotSpots => stats::text::hot_spots::title(language),
            Self::TraitMap => text::trait_map(language),
            Self::Coverage => text::coverage(language),
            Self::Places => text::places(language),
            Self::Scatter => stats::text::scatter(language),
            Self::GroupScatter => stats::text::group_scatter(language),
            Self::Tsne => stats::text::tsne(language),
            Self::DensityScatter => cluster::text::density_plot(language),
            Self::DensityMap => cluster::text::density_map(language),
            Self::NeighbourJoining => cluster::text::neighbour_joining(language),
            Self::Silhouette => stats::text::silhouette_by_groups(language),
            Self::Kilometres => stats::text::distance_by_km(language),
            Self::Departures => stats::text::departures(language),
            Self::ColumnMap => stats::text::column_map(language),
            Self::Shares => stats::text::regression::shares(language),
            Self::Residuals => stats::text::regression::residuals(language),
            Self::MatrixPlot => stats::text::regression::matrix_plot(language),
            Self::CorrelationMap => stats::text::regression::site_correlations(language),
            Self::Tanglegram => stats::text::regression::tanglegram(language),
            Self::Membership => stats::text::regression::membership(language),
            Self::SideBySide => stats::text::side_by_side(language),
            Self::Regrouping => distance::text::regrouping(language),
            Self::ChangeMap => stats::text::change::change_map(language),
            Self::ConvergenceMap => stats::text::change::convergence_map(language),
            Self::TowardsMap => stats::text::change::approach(language),
            Self::LayerScatter => stats::text::change::arrows(language),
            Self::LayerGroups => stats::text::change::groups(language),
            Self::Costs => distance::text::costs(language),
            Self::SegmentPlot => distance::text::segment_plot(language),
            Self::InformationGain => distance::text::information_gain(language),
            Self::Warping => crate::sound::listening_text::warping(language),
            Self::MergingTree => crate::lessons::text::growing_tree(language),
            Self::MergingMap => crate::lessons::text::growing_map(language),
            Self::Isoglosses => crate::lessons::text::isoglosses(language),
            Self::Aggregate => crate::lessons::text::aggregate(language),
            Self::LessonWarping => crate::lessons::warping_text::simulated_warping(language),
            Self::SpeakerMap => crate::lessons::speaker::text::speaker_map(language),
        }
    }

    /// Whether it compares two layers.
    pub fn needs_layers(self) -> bool {
        matches!(
            self,
            Self::ChangeMap | Self::ConvergenceMap | Self::TowardsMap | Self::LayerScatter | Self::LayerGroups
        )
    }

    /// Whether lists of figures offer it for such data.
    pub fn is_offered(self, capabilities: Capabilities) -> bool {
        if self.needs_layers() {
            return capabilities.layers;
        }
        // These show a step of a lesson, and are saved from there.
        if matches!(self, Self::MergingTree | Self::MergingMap | Self::LessonWarping | Self::SpeakerMap) {
            return false;
        }
        capabilities.shows(match self {
            Self::Costs | Self::SegmentPlot | Self::InformationGain | Self::Isoglosses | Self::Aggregate => {
                capabilities.segments
            }
            Self::Regrouping => capabilities.segments,
            Self::ItemMap | Self::HotSpots => capabilities.item_maps,
            Self::Warping => capabilities.can_warp(),
            Self::TraitMap => capabilities.traits,
            _ => true,
        })
    }

    /// The figure alone. [`Self::scene`] adds what all figures carry.
    pub fn draw(self, analysis: Analysis, frame: Frame) -> LocalBoxFuture<'static, Result<Scene>> {
        match self {
            Self::Dendrogram => Box::pin(tree::dendrogram::draw(analysis, frame)),
            Self::HeatMap => Box::pin(tree::heat_map::draw(analysis, frame)),
            Self::DendrogramMap => Box::pin(tree::with_map::draw(analysis, frame)),
            Self::Map => Box::pin(maps::groups::draw(analysis, frame)),
            Self::Continuum => Box::pin(maps::continuum::draw(analysis, frame)),
            Self::FuzzyMap => Box::pin(maps::continuum::draw_fuzzy(analysis, frame)),
            Self::Network => Box::pin(maps::lines::draw_network(analysis, frame)),
            Self::Borders => Box::pin(maps::lines::draw_borders(analysis, frame)),
            Self::DistanceMap => Box::pin(maps::values::draw_distances(analysis, frame)),
            Self::SimilarityMap => Box::pin(similarity::draw(analysis, frame)),
            Self::MeanMap => Box::pin(similarity::draw_synopsis(analysis, frame, Aspect::Mean)),
            Self::MaximumMap => Box::pin(similarity::draw_synopsis(analysis, frame, Aspect::Maximum)),
            Self::DeviationMap => Box::pin(similarity::draw_synopsis(analysis, frame, Aspect::Deviation)),
            Self::SkewnessMap => Box::pin(similarity::draw_synopsis(analysis, frame, Aspect::Skewness)),
            Self::Honeycomb => Box::pin(similarity::draw_honeycomb(analysis, frame)),
            Self::Beam => Box::pin(similarity::draw_beams(analysis, frame)),
            Self::ItemMap => Box::pin(maps::item::draw(analysis, frame)),
            Self::HotSpots => Box::pin(maps::hot_spots::draw(analysis, frame)),
            Self::TraitMap => Box::pin(maps::group_traits::draw(analysis, frame)),
            Self::Coverage => Box::pin(maps::values::draw_coverage(analysis, frame)),
            Self::Places => Box::pin(maps::places::draw(analysis, frame)),
            Self::Scatter => Box::pin(plots::scatter::by_continuum(analysis, frame)),
            Self::GroupScatter => Box::pin(plots::scatter::by_group(analysis, frame)),
            Self::Tsne => Box::pin(plots::scatter::by_tsne(analysis, frame)),
            Self::DensityScatter => Box::pin(plots::density::draw_scatter(analysis, frame)),
            Self::DensityMap => Box::pin(plots::density::draw_map(analysis, frame)),
            Self::NeighbourJoining => Box::pin(plots::unrooted_tree::draw(analysis, frame)),
            Self::Silhouette => Box::pin(plots::silhouette::draw(analysis, frame)),
            Self::Kilometres => Box::pin(plots::kilometres::draw(analysis, frame)),
            Self::Departures => Box::pin(plots::departures::draw(analysis, frame)),
            Self::ColumnMap => Box::pin(plots::column::draw(analysis, frame)),
            Self::Shares => Box::pin(plots::shares::draw(analysis, frame)),
            Self::Residuals => Box::pin(plots::departures::draw_of_model(analysis, frame)),
            Self::MatrixPlot => Box::pin(plots::two_matrices::draw_plot(analysis, frame)),
            Self::CorrelationMap => Box::pin(plots::two_matrices::draw_map(analysis, frame)),
            Self::Tanglegram => Box::pin(tree::tanglegram::draw(analysis, frame)),
            Self::Membership => Box::pin(maps::membership::draw(analysis, frame)),
            Self::SideBySide => Box::pin(plots::side_by_side::draw(analysis, frame)),
            Self::Regrouping => Box::pin(plots::regrouping::draw(analysis, frame)),
            Self::ChangeMap => Box::pin(maps::change::draw(analysis, frame, Quantity::Change)),
            Self::ConvergenceMap => Box::pin(maps::change::draw(analysis, frame, Quantity::Convergence)),
            Self::TowardsMap => Box::pin(maps::change::draw(analysis, frame, Quantity::Approach)),
            Self::LayerScatter => Box::pin(plots::layers::draw_arrows(analysis, frame)),
            Self::LayerGroups => Box::pin(plots::layers::draw_groups(analysis, frame)),
            Self::Costs => Box::pin(measures::costs::draw(analysis, frame)),
            Self::SegmentPlot => Box::pin(measures::plot::draw(analysis, frame)),
            Self::InformationGain => Box::pin(measures::gains::draw(analysis, frame)),
            Self::Warping => Box::pin(sound::draw_selected(analysis, frame)),
            Self::MergingTree => Box::pin(lessons::merging::draw_tree(analysis, frame)),
            Self::MergingMap => Box::pin(lessons::merging::draw_map(analysis, frame)),
            Self::Isoglosses => Box::pin(lessons::isoglosses::draw_lines(analysis, frame)),
            Self::Aggregate => Box::pin(lessons::isoglosses::draw_aggregate(analysis, frame)),
            Self::LessonWarping => Box::pin(sound::draw_lesson(analysis, frame)),
            Self::SpeakerMap => Box::pin(lessons::speaker::draw(analysis, frame)),
        }
    }
}
