//! Everything that the user has given or chosen. All results follow from it.

pub mod examples;
mod figure_name;
mod parts;
mod publishing;
mod renaming;
pub mod screen;
pub(crate) mod text;
mod view;

pub use figure_name::FigureName;
pub use publishing::{Paper, PerFigure, Resolution};
use serde::{Deserialize, Serialize};
pub use view::{Focus, LessonSettings, Route, Style};

use crate::{
    cluster::Clustering,
    distance::Measure,
    error::Remedy,
    geo::{MapSettings, PlaceSettings},
    input::{Edits, FileList, Reading, SourceFile},
    language::Language,
    phonetics::Segmentation,
    settings::{Setting, Settings},
    sound::Clip,
    stats::StatisticsSettings,
};

/// Declares the document with its groups of settings, and the walks over them.
macro_rules! document {
    ($($group:ident: $kind:ty,)*) => {
        /// All that a result follows from: the files, and the settings in their groups.
        #[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
        #[serde(default)]
        pub struct Document {
            /// In the order in which they were given.
            pub files: FileList,
            /// The published data set that the files are, if they are one.
            pub example: Option<String>,
            /// Of every message, label and number in the results.
            pub language: Language,
            /// What a student has said for items, by their names. It is no file and no setting, so it is never stored.
            pub voice: Vec<(String, Clip)>,
            $(
                /// A group of settings. The field's name is part of the stored formats.
                pub $group: $kind,
            )*
        }

        impl Document {
            /// Each group's name, with its settings.
            pub fn groups(&self) -> Vec<(&'static str, Vec<Setting>)> {
                vec![$((stringify!($group), self.$group.list()),)*]
            }

            /// Returns whether there is such a setting and it could read the texts.
            pub fn set(&mut self, name: &str, texts: &[&str]) -> bool {
                $(self.$group.set(name, texts))||*
            }
        }
    };
}

document! {
    reading: Reading,
    edits: Edits,
    spelling: Segmentation,
    placing: PlaceSettings,
    measure: Measure,
    clustering: Clustering,
    inference: StatisticsSettings,
    focus: Focus,
    mapping: MapSettings,
    style: Style,
    lesson: LessonSettings,
    route: Route,
}

impl Document {
    /// These files, with every setting at its default.
    pub fn new(files: Vec<SourceFile>) -> Self {
        Self { files: files.into(), ..Self::default() }
    }

    /// The variety towards which movement is measured: the one that the settings name, or else the first reference.
    pub(crate) fn target_name(&self) -> Option<&str> {
        self.inference.towards.as_ref().or(self.edits.reference.first()).map(String::as_str)
    }

    /// Those of all groups, in the order of their declaration.
    pub fn settings(&self) -> impl Iterator<Item = Setting> + use<> {
        self.groups().into_iter().flat_map(|(_, settings)| settings)
    }

    /// The settings that differ from their defaults.
    pub fn changed_settings(&self) -> impl Iterator<Item = Setting> + use<> {
        self.settings().zip(Self::default().settings()).filter(|(own, default)| own != default).map(|(own, _)| own)
    }

    /// Gives the settings the values that the remedy has for them.
    pub fn apply(&mut self, remedy: &Remedy) {
        for (name, text) in &remedy.settings {
            self.add(name, text);
        }
    }

    /// Takes one value from a setting.
    pub fn remove(&mut self, name: &str, text: &str) {
        let values =
            self.settings().find(|setting| setting.name == name).map(|setting| setting.values).unwrap_or_default();
        self.set(name, &values.iter().map(String::as_str).filter(|value| *value != text).collect::<Vec<_>>());
    }

    /// Gives a setting this value, or one more value if it repeats. Returns whether the setting could read it.
    pub fn add(&mut self, name: &str, text: &str) -> bool {
        let repeating = self.settings().find(|setting| setting.name == name && setting.repeats);
        let earlier = repeating.map(|setting| setting.values).unwrap_or_default();
        self.set(name, &earlier.iter().map(String::as_str).chain([text]).collect::<Vec<_>>())
    }
}
