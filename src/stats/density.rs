//! Pairs of sites, counted in a grid of kilometres by distance.

use crate::collections::matrix::Matrix;

/// The counts behind the plot of distance against kilometres.
pub struct Density {
    /// Where the grid starts and ends, in kilometres and in distance.
    pub spans: [[f64; 2]; 2],
    /// Row by row, from the highest distance down.
    pub counts: Vec<u32>,
}

impl Density {
    /// The steps of kilometres.
    pub(crate) const COLUMNS: usize = 132;
    /// The steps of distance.
    pub(crate) const ROWS: usize = 96;

    /// From the kilometres and the distances of the same sites.
    pub fn new(km: &Matrix, matrix: &Matrix) -> Self {
        let spans = [km, matrix].map(span);
        let steps = [Self::COLUMNS, Self::ROWS];
        let scales = [0, 1].map(|axis| steps[axis] as f32 / (spans[axis][1] - spans[axis][0]));
        let step = |axis: usize, value: f32| (((value - spans[axis][0]) * scales[axis]) as usize).min(steps[axis] - 1);
        let mut counts = vec![0; Self::COLUMNS * Self::ROWS];
        for (&km, &distance) in km.values().iter().zip(matrix.values()) {
            let row = Self::ROWS - 1 - step(1, distance);
            counts[row * Self::COLUMNS + step(0, km)] += 1;
        }
        Self { spans: spans.map(|span| span.map(f64::from)), counts }
    }
}

/// The values with a margin. It starts at zero unless that would leave more than a third of it empty.
fn span(matrix: &Matrix) -> [f32; 2] {
    let widen = |[least, most]: [f32; 2], value: &f32| [value.min(least), value.max(most)];
    let [least, most] = matrix.values().iter().fold([f32::MAX, 1e-3], widen);
    if least < most / 3.0 || least > 0.999 * most {
        return [0.0, 1.03 * most];
    }
    let margin = 0.05 * (most - least);
    [least - margin, most + margin]
}
