//! What can be wrong or doubtful in recordings.

use serde::{Deserialize, Serialize};

use crate::{
    error::Cause,
    input::{
        finding::{Finding, FindingKind},
        text::recordings as text,
    },
    language::Language,
};

/// Why a file or a take is left out.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Fault {
    Silent,
    Damaged,
    /// A codec that is not read, such as Opus.
    Undecodable,
    Overlong,
    TooShort,
    /// Its name gives no site and item.
    Unnamed,
    BadFrames,
    BadTextGrid,
    /// A TextGrid has no sound file.
    LoneTextGrid,
}

/// Something from a file, or why the file is left out.
pub(super) type Usable<T> = Result<T, Fault>;

macro_rules! finding_kinds {
    ($($constant:ident = $name:literal, $title:ident, $advice:ident;)*) => {$(
        pub(super) static $constant: FindingKind = FindingKind { name: $name, title: text::$title, advice: text::$advice };
    )*};
}

finding_kinds! {
    SILENT = "silent-recording", silent, silent_advice;
    DAMAGED = "damaged-recording", damaged, damaged_advice;
    UNDECODABLE = "undecodable-recording", undecodable, undecodable_advice;
    OVERLONG = "overlong-recording", overlong, overlong_advice;
    TOO_SHORT = "short-recording", too_short, too_short_advice;
    UNNAMED = "unnamed-recording", unnamed, unnamed_advice;
    BAD_FRAMES = "bad-frames", bad_frames, bad_frames_advice;
    BAD_TEXT_GRID = "bad-textgrid", bad_text_grid, bad_text_grid_advice;
    LONE_TEXT_GRID = "lone-textgrid", lone_text_grid, lone_text_grid_advice;
    NOTHING_USABLE = "no-usable-recording", nothing_usable, nothing_usable_advice;
    OUT_OF_STEP = "numbered-recordings", out_of_step, out_of_step_advice;
    CLIPPED = "clipped-recording", clipped, clipped_advice;
    UNUSUALLY_LONG = "long-recording", unusually_long, unusually_long_advice;
    UNKNOWN_TAKE = "unknown-recording", unknown_take, unknown_take_advice;
    UNMATCHED = "unmatched-recordings", unmatched, unmatched_advice;
}

impl Fault {
    fn kind(self) -> &'static FindingKind {
        match self {
            Self::Silent => &SILENT,
            Self::Damaged => &DAMAGED,
            Self::Undecodable => &UNDECODABLE,
            Self::Overlong => &OVERLONG,
            Self::TooShort => &TOO_SHORT,
            Self::Unnamed => &UNNAMED,
            Self::BadFrames => &BAD_FRAMES,
            Self::BadTextGrid => &BAD_TEXT_GRID,
            Self::LoneTextGrid => &LONE_TEXT_GRID,
        }
    }

    pub(super) fn in_take(self, name: &str) -> UnusableTake {
        UnusableTake { name: name.into(), fault: self }
    }
}

/// A file or a take that is left out. It is an error where nothing else is left.
#[derive(Clone, Debug)]
pub(crate) struct UnusableTake {
    name: String,
    fault: Fault,
}

impl UnusableTake {
    pub(super) fn finding(&self) -> Finding {
        Finding::new(self.fault.kind(), &self.name, Vec::new())
    }
}

impl Cause for UnusableTake {
    fn message(&self, language: Language) -> String {
        let kind = self.fault.kind();
        format!("{}: {}. {}", (kind.title)(language), self.name, (kind.advice)(language))
    }
}

/// Sound was asked for, and there is none.
#[derive(Debug)]
pub(crate) struct NoRecordings;

impl Cause for NoRecordings {
    fn message(&self, language: Language) -> String {
        text::no_recordings(language)
    }
}
