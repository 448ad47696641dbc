//! What the name of a recording is cut at, and what it is cut into.

/// What stands between the parts of a name.
pub(super) const MARKS: [char; 4] = ['_', '-', '.', ' '];

/// A site and an item.
pub(super) type Cell = [String; 2];
