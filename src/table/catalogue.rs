//! Each table's name and title, the function that makes it, and the figures that it holds the numbers of.

use super::{
    Table, data, distances, lessons, numbers, other_pictures, places, sound, statistics, transcribers, tree, words,
};
use super::{answers, similarity};
use crate::{
    Analysis, Language, Result,
    analysis::{Capabilities, LocalBoxFuture, statistics::TraitKind},
    cluster, distance,
    figure::FigureName,
    geo, input, phonetics,
    settings::{Choice, Value},
    stats::text,
};

choice! {
    /// A table that the page shows and `tongval table NAME` prints.
    pub enum TableName {
        #[default]
        Groups = "groups",
        GroupsByColumn = "groups-by-column",
        Merges = "merges",
        Neighbours = "neighbours",
        DenseGroups = "dense-groups",
        NeighbourJoining = "neighbour-joining",
        Tsne = "tsne",
        Transcriptions = "transcriptions",
        ScaledValues = "scaled-values",
        Problems = "problems",
        Findings = "findings",
        SiteCoverage = "site-coverage",
        ItemCoverage = "item-coverage",
        Segments = "segments",
        Features = "features",
        RndCode = "rnd-code",
        Merging = "merging",
        Isoglosses = "isoglosses",
        Aggregate = "aggregate",
        LessonWarping = "lesson-warping",
        SpeakerSites = "speaker-sites",
        Places = "places",
        Network = "network",
        Borders = "borders",
        DistancesFrom = "distances-from",
        Similarities = "similarities",
        Synopsis = "synopsis",
        NeighbourSimilarities = "neighbour-similarities",
        ItemForms = "item-forms",
        HotSpots = "hot-spots",
        Answers = "answers",
        TraitSites = "trait-sites",
        FuzzyCoordinates = "fuzzy-coordinates",
        Alignments = "alignments",
        Warping = "warping",
        Words = "words",
        Pairs = "pairs",
        ItemDistances = "item-distances",
        FewShared = "few-shared",
        InformationGain = "information-gain",
        Costs = "costs",
        Stats = "stats",
        Support = "support",
        Silhouette = "silhouette",
        Coordinates = "coordinates",
        DefiningItems = "defining-items",
        DefiningForms = "defining-forms",
        DefiningSounds = "defining-sounds",
        Correspondences = "correspondences",
        OneSided = "one-sided",
        SoundMerges = "sound-merges",
        Regrouping = "regrouping",
        Kilometres = "kilometres",
        DepartingSites = "departing-sites",
        DepartingPairs = "departing-pairs",
        Effect = "effect",
        Regression = "regression",
        Mantel = "mantel",
        Residuals = "residuals",
        TwoMatrices = "two-matrices",
        SiteCorrelations = "site-correlations",
        Tanglegram = "tanglegram",
        Membership = "membership",
        Compare = "compare",
        Linkages = "linkages",
        SideBySide = "side-by-side",
        Change = "change",
        ChangeSummary = "change-summary",
        LayerCoordinates = "layer-coordinates",
        LayerGroups = "layer-groups",
        Papers = "papers",
    }
}

/// Every table, in the order in which they are offered.
pub fn all() -> impl Iterator<Item = TableName> {
    TableName::ALL.iter().copied()
}

/// The table that a user means by this name.
pub fn named(name: &str) -> Option<TableName> {
    TableName::read(&[name])
}

impl TableName {
    /// What lists of tables call it.
    pub fn title(self, language: Language) -> String {
        match self {
            Self::Groups => cluster::text::groups_table(language),
            Self::GroupsByColumn => text::groups_by_column(language),
            Self::Merges => cluster::text::merges(language),
            Self::Neighbours => cluster::text::neighbours(language),
            Self::DenseGroups => cluster::text::dense_groups(language),
            Self::NeighbourJoining => cluster::text::neighbour_joining(language),
            Self::Tsne => text::tsne(language),
            Self::Transcriptions => input::text::transcriptions(language),
            Self::ScaledValues => crate::analysis::numbers::text::scaled_values(language),
            Self::Problems => input::text::problems(language),
            Self::Findings => input::text::findings(language),
            Self::SiteCoverage => input::text::site_coverage(language),
            Self::ItemCoverage => input::text::item_coverage(language),
            Self::Segments => phonetics::text::segments(language),
            Self::Features => phonetics::text::features(language),
            Self::RndCode => phonetics::text::rnd_code(language),
            Self::Merging => crate::lessons::text::merges(language),
            Self::Isoglosses => crate::lessons::text::isoglosses(language),
            Self::Aggregate => crate::lessons::text::aggregate(language),
            Self::LessonWarping => crate::lessons::warping_text::simulated_warping(language),
            Self::SpeakerSites => crate::lessons::speaker::text::nearest_sites(language),
            Self::Places => geo::text::places(language),
            Self::Network => geo::text::network(language),
            Self::Borders => geo::text::borders(language),
            Self::DistancesFrom => geo::text::distance_map(language),
            Self::Similarities => text::similarity::similarity_map(language),
            Self::Synopsis => text::similarity::synopsis(language),
            Self::NeighbourSimilarities => text::similarity::of_neighbours(language),
            Self::ItemForms => geo::text::item_map(language),
            Self::HotSpots => text::hot_spots::title(language),
            Self::Answers => crate::categories::text::answers_of_item(language),
            Self::TraitSites => geo::text::trait_map(language),
            Self::FuzzyCoordinates => geo::text::fuzzy_map(language),
            Self::Alignments => distance::text::alignments(language),
            Self::Warping => crate::sound::listening_text::warping(language),
            Self::Words => distance::text::pair_words(language),
            Self::Pairs => distance::text::pairs(language),
            Self::ItemDistances => distance::text::item_distances(language),
            Self::FewShared => distance::text::few_shared(language),
            Self::InformationGain => distance::text::information_gain(language),
            Self::Costs => distance::text::costs(language),
            Self::Stats => text::statistics(language),
            Self::Support => text::support_of_branches(language),
            Self::Silhouette => text::silhouette_by_groups(language),
            Self::Coordinates => text::coordinates(language),
            Self::DefiningItems => text::defining_items(language),
            Self::DefiningForms => text::defining_forms(language),
            Self::DefiningSounds => text::defining_sounds(language),
            Self::Correspondences => distance::text::correspondences(language),
            Self::OneSided => distance::text::one_sided(language),
            Self::SoundMerges => distance::text::sound_merges(language),
            Self::Regrouping => distance::text::regrouping(language),
            Self::Kilometres => text::distance_by_km(language),
            Self::DepartingSites => text::departing_sites(language),
            Self::DepartingPairs => text::departing_pairs(language),
            Self::Effect => text::effect_of_column(language),
            Self::Regression => text::regression::regression(language),
            Self::Mantel => text::regression::mantel_tests(language),
            Self::Residuals => text::regression::residuals(language),
            Self::TwoMatrices => text::regression::two_matrices(language),
            Self::SiteCorrelations => text::regression::site_correlations(language),
            Self::Tanglegram => text::regression::tanglegram(language),
            Self::Membership => text::regression::membership(language),
            Self::Compare => text::methods_compared(language),
            Self::Linkages => text::linkages_compared(language),
            Self::SideBySide => text::side_by_side(language),
            Self::Change => text::change::change(language),
            Self::ChangeSummary => text::change::summary(language),
            Self::LayerCoordinates => text::change::arrows(language),
            Self::LayerGroups => text::change::groups(language),
            Self::Papers => text::papers(language),
        }
    }

    /// Whether lists of tables offer it for such data.
    pub fn is_offered(self, capabilities: Capabilities) -> bool {
        if matches!(self, Self::Change | Self::ChangeSummary | Self::LayerCoordinates | Self::LayerGroups) {
            return capabilities.layers;
        }
        if self == Self::ScaledValues {
            return capabilities.numbers;
        }
        // These show a step of a lesson, and are saved from there.
        if matches!(self, Self::Merging | Self::LessonWarping | Self::SpeakerSites) {
            return false;
        }
        capabilities.shows(match self {
            Self::Segments
            | Self::Features
            | Self::RndCode
            | Self::Isoglosses
            | Self::Aggregate
            | Self::Alignments
            | Self::InformationGain
            | Self::Costs
            | Self::DefiningSounds
            | Self::Correspondences
            | Self::OneSided
            | Self::SoundMerges
            | Self::Regrouping
            | Self::Papers => capabilities.segments,
            Self::ItemForms | Self::HotSpots => capabilities.item_maps,
            Self::Answers => capabilities.answers,
            Self::Warping => capabilities.can_warp(),
            Self::TraitSites | Self::DefiningItems | Self::DefiningForms => capabilities.traits,
            _ => true,
        })
    }

    /// Whether [`Analysis::model_warnings`] concern it, and the figures that it is behind.
    pub fn is_about_model(self) -> bool {
        matches!(self, Self::Regression | Self::Mantel | Self::Residuals)
    }

    /// The table, or why this data cannot give it.
    pub fn make(self, analysis: &Analysis) -> LocalBoxFuture<'static, Result<Table>> {
        let analysis = analysis.clone();
        match self {
            Self::Groups => Box::pin(tree::groups(analysis)),
            Self::GroupsByColumn => Box::pin(numbers::groups_by_column(analysis)),
            Self::Merges => Box::pin(tree::merges(analysis)),
            Self::Neighbours => Box::pin(tree::neighbours(analysis)),
            Self::DenseGroups => Box::pin(other_pictures::dense_groups(analysis)),
            Self::NeighbourJoining => Box::pin(other_pictures::branches(analysis)),
            Self::Tsne => Box::pin(other_pictures::tsne(analysis)),
            Self::Transcriptions => Box::pin(data::transcriptions(analysis)),
            Self::ScaledValues => Box::pin(numbers::scaled_values(analysis)),
            Self::Problems => Box::pin(data::problems(analysis)),
            Self::Findings => Box::pin(data::findings(analysis)),
            Self::SiteCoverage => Box::pin(data::site_coverage(analysis)),
            Self::ItemCoverage => Box::pin(data::item_coverage(analysis)),
            Self::Segments => Box::pin(words::segments(analysis)),
            Self::Features => Box::pin(words::features(analysis)),
            Self::RndCode => Box::pin(words::rnd_code(analysis)),
            Self::Merging => Box::pin(lessons::merging(analysis)),
            Self::Isoglosses => Box::pin(lessons::isoglosses(analysis)),
            Self::Aggregate => Box::pin(lessons::aggregate(analysis)),
            Self::LessonWarping => Box::pin(sound::lesson_warping(analysis)),
            Self::SpeakerSites => Box::pin(lessons::speaker_sites(analysis)),
            Self::Places => Box::pin(places::places(analysis)),
            Self::Network => Box::pin(places::network(analysis)),
            Self::Borders => Box::pin(places::borders(analysis)),
            Self::DistancesFrom => Box::pin(places::distances_from(analysis)),
            Self::Similarities => Box::pin(similarity::similarities(analysis)),
            Self::Synopsis => Box::pin(similarity::synopsis(analysis)),
            Self::NeighbourSimilarities => Box::pin(similarity::neighbours(analysis)),
            Self::Answers => Box::pin(answers::answers(analysis)),
            Self::ItemForms => Box::pin(places::item_forms(analysis)),
            Self::HotSpots => Box::pin(numbers::hot_spots(analysis)),
            Self::TraitSites => Box::pin(places::trait_sites(analysis)),
            Self::FuzzyCoordinates => Box::pin(places::fuzzy(analysis)),
            Self::Alignments => Box::pin(distances::alignments(analysis)),
            Self::Warping => Box::pin(sound::selected_warping(analysis)),
            Self::Words => Box::pin(distances::pair_words(analysis)),
            Self::Pairs => Box::pin(distances::pair_errors(analysis)),
            Self::ItemDistances => Box::pin(distances::item_distances(analysis)),
            Self::FewShared => Box::pin(distances::few_shared(analysis)),
            Self::InformationGain => Box::pin(distances::gain_table(analysis)),
            Self::Costs => Box::pin(distances::costs(analysis)),
            Self::Stats => Box::pin(statistics::certainty::stats(analysis)),
            Self::Support => Box::pin(statistics::certainty::support(analysis)),
            Self::Silhouette => Box::pin(statistics::certainty::silhouette(analysis)),
            Self::Coordinates => Box::pin(statistics::certainty::coordinates(analysis)),
            Self::DefiningItems => Box::pin(statistics::traits::table(analysis, TraitKind::Items)),
            Self::DefiningForms => Box::pin(statistics::traits::table(analysis, TraitKind::Forms)),
            Self::DefiningSounds => Box::pin(statistics::traits::table(analysis, TraitKind::Sounds)),
            Self::Correspondences => Box::pin(transcribers::correspondences(analysis)),
            Self::OneSided => Box::pin(transcribers::one_sided(analysis)),
            Self::SoundMerges => Box::pin(transcribers::sound_merges(analysis)),
            Self::Regrouping => Box::pin(transcribers::regrouping(analysis)),
            Self::Kilometres => Box::pin(statistics::geography::bands(analysis)),
            Self::DepartingSites => Box::pin(statistics::geography::sites(analysis)),
            Self::DepartingPairs => Box::pin(statistics::geography::pairs(analysis)),
            Self::Effect => Box::pin(statistics::geography::effect(analysis)),
            Self::Regression => Box::pin(statistics::regression::coefficients(analysis)),
            Self::Mantel => Box::pin(statistics::regression::mantel_tests(analysis)),
            Self::Residuals => Box::pin(statistics::regression::residuals(analysis)),
            Self::TwoMatrices => Box::pin(statistics::two_matrices::agreement(analysis)),
            Self::SiteCorrelations => Box::pin(statistics::two_matrices::site_correlations(analysis)),
            Self::Tanglegram => Box::pin(statistics::two_matrices::facing_rows(analysis)),
            Self::Membership => Box::pin(statistics::membership::table(analysis)),
            Self::Compare => Box::pin(statistics::comparison::methods(analysis)),
            Self::Linkages => Box::pin(statistics::comparison::linkages(analysis)),
            Self::SideBySide => Box::pin(statistics::comparison::side_by_side(analysis)),
            Self::Change => Box::pin(super::layers::change(analysis)),
            Self::ChangeSummary => Box::pin(super::layers::summary(analysis)),
            Self::LayerCoordinates => Box::pin(super::layers::coordinates(analysis)),
            Self::LayerGroups => Box::pin(super::layers::groups(analysis)),
            Self::Papers => Box::pin(statistics::papers::table(analysis)),
        }
    }

    /// The table that holds the numbers which a figure shows.
    pub fn behind(figure: FigureName) -> Self {
        match figure {
            FigureName::Dendrogram => Self::Merges,
            FigureName::HeatMap => Self::Neighbours,
            FigureName::DensityScatter | FigureName::DensityMap => Self::DenseGroups,
            FigureName::NeighbourJoining => Self::NeighbourJoining,
            FigureName::Tsne => Self::Tsne,
            FigureName::DendrogramMap | FigureName::Map => Self::Groups,
            FigureName::Continuum | FigureName::Scatter | FigureName::GroupScatter => Self::Coordinates,
            FigureName::FuzzyMap => Self::FuzzyCoordinates,
            FigureName::Network => Self::Network,
            FigureName::Borders => Self::Borders,
            FigureName::DistanceMap => Self::DistancesFrom,
            FigureName::SimilarityMap => Self::Similarities,
            FigureName::MeanMap | FigureName::MaximumMap | FigureName::DeviationMap | FigureName::SkewnessMap => {
                Self::Synopsis
            }
            FigureName::Honeycomb | FigureName::Beam => Self::NeighbourSimilarities,
            FigureName::ItemMap => Self::ItemForms,
            FigureName::HotSpots => Self::HotSpots,
            FigureName::TraitMap => Self::TraitSites,
            FigureName::Coverage => Self::SiteCoverage,
            FigureName::Places => Self::Places,
            FigureName::Silhouette => Self::Silhouette,
            FigureName::Kilometres => Self::Kilometres,
            FigureName::Departures => Self::DepartingSites,
            FigureName::ColumnMap => Self::Effect,
            FigureName::Shares => Self::Regression,
            FigureName::Residuals => Self::Residuals,
            FigureName::MatrixPlot => Self::TwoMatrices,
            FigureName::CorrelationMap => Self::SiteCorrelations,
            FigureName::Tanglegram => Self::Tanglegram,
            FigureName::Membership => Self::Membership,
            FigureName::SideBySide => Self::SideBySide,
            FigureName::Regrouping => Self::Regrouping,
            FigureName::ChangeMap | FigureName::ConvergenceMap | FigureName::TowardsMap => Self::Change,
            FigureName::LayerScatter => Self::LayerCoordinates,
            FigureName::LayerGroups => Self::LayerGroups,
            FigureName::Costs | FigureName::SegmentPlot => Self::Costs,
            FigureName::InformationGain => Self::InformationGain,
            FigureName::MergingTree | FigureName::MergingMap => Self::Merging,
            FigureName::Isoglosses => Self::Isoglosses,
            FigureName::Aggregate => Self::Aggregate,
            FigureName::Warping => Self::Warping,
            FigureName::LessonWarping => Self::LessonWarping,
            FigureName::SpeakerMap => Self::SpeakerSites,
        }
    }
}
