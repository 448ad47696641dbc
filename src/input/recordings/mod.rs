//! From sound files, TextGrids and files of frames to one long table of takes.
//!
//! They are first taken out from among the other files (`gather`). Their names (`naming`) or TextGrids (`intervals`) give
//! each take a site and an item. Every take is read once to see that it can be used (`collector`). The table then goes the way
//! of any other, with the names of takes as its cells.

mod affixes;
mod beside;
mod collector;
mod decode;
mod fault;
mod gather;
mod intervals;
mod member;
mod name_parts;
mod naming;
mod npy;
mod open;
mod pcm;
mod plan;
pub(crate) mod signatures;
mod site_checks;
mod take;
mod text_grid;

pub use beside::Recordings;
pub(super) use beside::set_apart;
pub(super) use decode::Decode;
pub(crate) use fault::NoRecordings;
pub(super) use open::{Opened, RecordingCache};
pub use pcm::Pcm;
pub use signatures::is_sound;
pub use take::Take;
pub(crate) use {
    decode::Resample,
    take::{TAKES_AT_ONCE, sounds_of},
};
