//! What each kind of data has to offer. Views and results ask for what they need, and never which kind it is.

use serde::{Deserialize, Serialize};

use super::Analysis;
use crate::{
    distance::{Measure, Method, text},
    error::{Cause, Result},
    input::CellKind,
    language::Language,
    settings::Choice,
};

/// What can be done with a data set besides all that follows from its matrix.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Capabilities {
    /// What the cells are, which decides the methods on offer and the words for them. `None` for a ready matrix.
    pub cells: Option<CellKind>,
    /// A distance is made of item distances, so [`Analysis::site_measure`], alpha, the bootstrap and explanations work.
    pub item_distances: bool,
    /// There are methods to choose from and to compare.
    pub methods: bool,
    /// The responses are words in segments, so [`Analysis::corpus`], [`Analysis::model`] and alignments work.
    pub segments: bool,
    /// The responses are counted labels, so [`Analysis::answers`] works.
    pub answers: bool,
    /// The responses are numbers, so [`Analysis::numbers`] works.
    pub numbers: bool,
    /// What defines a group can be found.
    pub traits: bool,
    /// One item can be mapped.
    pub item_maps: bool,
    /// The sites are split into layers, so [`Analysis::layer_pair`] works once two are chosen.
    pub layers: bool,
    /// There is sound to play, whether it is measured or stands beside other cells.
    pub recordings: bool,
    /// There are files of frames.
    pub frames: bool,
    /// There are recordings and other cells, so [`Analysis::other_measure`] works.
    pub both_measures: bool,
}

impl Capabilities {
    /// The methods that can measure the data.
    pub fn offered_methods(self) -> impl Iterator<Item = Method> {
        let has_files = move |method: &Method| match method {
            Method::Frames => self.frames,
            Method::Acoustic | Method::Mfcc => self.recordings,
            _ => true,
        };
        Method::for_cells(self.cells.unwrap_or_default()).filter(has_files)
    }

    /// The method that one is compared with unless the user chooses: the first other that needs nothing but the cells.
    pub(crate) fn another_method(self, own: Method) -> Option<Method> {
        let is_usable = |method: &Method| *method != own && method.definition().requirements().next().is_none();
        self.offered_methods().find(is_usable).filter(|_| self.methods)
    }

    /// These settings, with a method that suits the data. Whoever gives frames wants those measured.
    pub fn measure(self, chosen: &Measure) -> Measure {
        let method = match self.cells.filter(|_| !self.offered_methods().any(|method| method == chosen.method)) {
            None => chosen.method,
            Some(CellKind::Recordings) if self.frames => Method::Frames,
            // Whoever asks for the cosine of numbers means that of their profiles.
            Some(kind) if kind.has_numbers() && chosen.method == Method::Cosine => Method::ProfileCosine,
            Some(kind) => Method::usual_for(kind),
        };
        Measure { method, ..chosen.clone() }
    }

    /// Whether two words can be shown warped: there are recordings, or frames that were computed from them.
    pub(crate) fn can_warp(self) -> bool {
        self.recordings || self.frames
    }

    /// Whether the page shows what needs a capability that `has` tells. It does for a ready matrix, where each such part
    /// says what opening the responses themselves would add.
    pub fn shows(self, has: bool) -> bool {
        has || self.cells.is_none()
    }
}

/// A method that was asked for by name, and is meant for another kind of data.
#[derive(Debug)]
struct UnsuitedMethod(Method, Capabilities);

impl Cause for UnsuitedMethod {
    fn message(&self, language: Language) -> String {
        let offered: Vec<&str> = self.1.offered_methods().map(Choice::name).collect();
        text::unsuited_method(language, self.0.name(), &offered.join(", "))
    }
}

impl Analysis {
    /// Fails where another method would be used in the place of this one.
    pub async fn check_method(&self, method: Method) -> Result<()> {
        let capabilities = self.capabilities().await?;
        let in_force = capabilities.measure(&Measure { method, ..Measure::default() }).method;
        if in_force == method { Ok(()) } else { Err(UnsuitedMethod(method, capabilities).into()) }
    }

    /// What the data set has to offer.
    pub async fn capabilities(&self) -> Result<Capabilities> {
        let dataset = self.dataset().await?;
        let cells = dataset.kind();
        let layers = dataset.speakers().layers.is_some();
        let mut measured =
            Capabilities { cells, layers, item_distances: true, methods: true, ..Capabilities::default() };
        if let Some(recordings) = &dataset.recordings {
            measured.recordings = recordings.has_sound;
            measured.frames = recordings.has_frames;
            measured.both_measures = recordings.has_other_cells;
        }
        let described = Capabilities { traits: true, item_maps: true, ..measured };
        Ok(match cells {
            Some(CellKind::Transcriptions | CellKind::Spellings) => Capabilities { segments: true, ..described },
            Some(CellKind::Categories) => Capabilities { answers: true, ..described },
            Some(CellKind::Numbers | CellKind::TaggedTexts) => Capabilities { numbers: true, ..described },
            Some(CellKind::Recordings) => measured,
            None => Capabilities::default(),
        })
    }
}
