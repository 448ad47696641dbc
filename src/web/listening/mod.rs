//! Hearing the recordings, and recording a voice.

mod bar;
pub(crate) mod device;
pub(crate) mod pair;
pub(crate) mod player;

pub(crate) use bar::ListeningBar;
