//! Everything that the page can ask the worker.

pub mod data;
pub mod distances;
pub(crate) mod figures;
pub(crate) mod layers;
pub mod listening;
pub(crate) mod numbers;
pub mod opening_example;
pub mod overview;
pub mod places;
pub(crate) mod regression;
pub(crate) mod statistics;
pub(crate) mod transcribers;

use serde::{Deserialize, Serialize};

use crate::{
    Analysis, Result,
    analysis::{LocalBoxFuture, Query, helpers},
    export, lessons,
    runtime::host::{decode, encode},
};

/// A query that the worker knows, and so one that the page can ask.
pub trait ListedQuery: Query {
    /// Tells the worker which type the bytes hold.
    const KIND: QueryKind;
}

/// A query of any type, as it travels to the worker.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct EncodedQuery {
    kind: QueryKind,
    bytes: Vec<u8>,
}

impl EncodedQuery {
    /// Encodes the query.
    pub fn of<Q: ListedQuery>(query: &Q) -> Self {
        Self { kind: Q::KIND, bytes: encode(query) }
    }

    fn answer_as<Q: Query>(&self, analysis: Analysis) -> LocalBoxFuture<'static, Result<Vec<u8>>> {
        let query: Q = decode(&self.bytes);
        Box::pin(async move { Ok(encode(&query.answer(&analysis).await?)) })
    }
}

/// Declares the list of queries, by module.
macro_rules! queries {
    ($($($module:ident)::+ => $($query:ident),+;)*) => {
        /// The type of a query.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum QueryKind {
            $($(#[doc = concat!("Its bytes are those of a `", stringify!($query), "`.")] $query,)+)*
        }

        $(use $($module)::+::{$($query),+};)*

        $($(impl ListedQuery for $query {
            const KIND: QueryKind = QueryKind::$query;
        })+)*

        impl EncodedQuery {
            /// The encoded answer.
            pub fn answer(&self, analysis: Analysis) -> LocalBoxFuture<'static, Result<Vec<u8>>> {
                match self.kind {
                    $($(QueryKind::$query => self.answer_as::<$query>(analysis),)+)*
                }
            }
        }
    };
}

queries! {
    data => EdgeNames, Window, CellDetail, NextFinding, DescribeSheets, SheetPreview, InactiveEdits, ListFindings, Template;
    distances => ExplainPair, ExplainItem, MeasureFacts, FeatureFile;
    export::queries => ListExports, GroupStyles, ExportPart, TableFile, FigureFile;
    figures => NeighbouringFigure, ZoomToSite;
    helpers => SeriesPart;
    layers => SpeakerColumns, DescribeChange;
    numbers => ScaleInForce, NumericColumns, MappableAnswers, LacksPlaces;
    lessons => WordsAdded, TypedWords, Pronunciation, AllMerges, CompareLetters, LessonSound;
    lessons::speaker::queries => WordsToSay, JudgeSpeaker;
    lessons::speaker::voice_files => NameVoice;
    listening => AudibleItems, Hear, Playlist;
    overview => Summarise, Compute, Open, Warnings, Draw, Tabulate, Distance, SelectedBranch, SelectedGroups;
    places => PrepareMap, Placements, InexactMatches, Candidates, PlaceAt, MappedItem;
    transcribers => SplitWarning, SideChoices, ExplainSides, ListMerges, TranscriberColumns, Regrouped;
    regression => Predictors, SummariseModel, SecondMatrices, MatrixAgreement, FurtherMatrixNote;
    statistics => Statistics, SuggestedCount, GroupChoices, Defining, KmFit, Mantel, Columns,
        ColumnEffect, Methods, Linkages;
}
