//! Describes tables whose cells are numbers: shares, ratings, frequencies and formants.

mod axis;
mod beside;
mod long;
mod measured;
mod sample;
mod table;
mod two_headers;
mod wide;

pub(super) use axis::site_axis;
pub(super) use beside::{are_shares, continues, promote_site_table, used_site_tables};
pub(super) use table::describe_or;
pub(super) use wide::describe_rows;
