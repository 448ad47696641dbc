//! The containers that several layers share, and the quantiles of a list.

pub mod lists;
pub mod matrix;
pub(crate) mod quantiles;
