//! The two sides of a table, which are held against each other to see which has the sites.

use crate::input::choices::Axis;

/// The names along one axis, with some of their cells.
pub(crate) struct Side<'a> {
    pub names: Vec<&'a str>,
    /// Some cells under each of some names.
    pub samples: Vec<Vec<&'a str>>,
}

/// The rows if their `lead` over the columns is more than the `margin`, and the columns if it is as far below 0.
pub(super) fn leading_axis(lead: f64, margin: f64) -> Option<Axis> {
    (lead.abs() > margin).then_some(if lead > 0.0 { Axis::Rows } else { Axis::Columns })
}
