//! Takes out of a merge the values that it would not change.

use super::rotation::Rotation;
use super::{NEGLIGIBLE, ascending_order, largest_size};

/// The size of the changes that deflation may make to the matrix.
pub fn tolerance(d: &[f64], coupling: f64, roundoff: f64) -> f64 {
    4.0 * roundoff * largest_size(d).max(coupling) + NEGLIGIBLE
}

/// The places, by rising `d`, whose `z` counts and whose `d` stand apart. Where two are close, the
/// rotation that `rotate` must apply to their vectors moves all of their `z` into its first.
pub fn deflate(
    d: &mut [f64],
    z: &mut [f64],
    tolerance: f64,
    rotate: &mut dyn FnMut(usize, usize, Rotation),
) -> Vec<usize> {
    let mut kept = ascending_order(d);
    kept.retain(|&j| z[j].abs() > tolerance);
    kept.dedup_by(|&mut upper, last_kept| {
        let (lower, gap) = (*last_kept, d[upper] - d[*last_kept]);
        let ratio = (z[lower] / z[upper]).abs();
        let is_close = gap * ratio <= tolerance * (1.0 + ratio * ratio);
        if is_close {
            let rotation;
            (rotation, z[upper]) = Rotation::onto_axis(z[upper], z[lower]);
            rotate(upper, lower, rotation);
            let moved = gap * rotation.sin * rotation.sin;
            (d[lower], d[upper]) = (d[lower] + moved, d[upper] - moved);
            *last_kept = upper;
        }
        is_close
    });
    kept
}

/// Where the results of a merge go: the new ones first, in place of deflated ones if need be.
pub struct Placement<'a> {
    pub kept: &'a [usize],
    /// From and to, for each deflated one that is in the way.
    pub moves: Vec<(usize, usize)>,
}

impl<'a> Placement<'a> {
    pub fn new(kept: &'a [usize]) -> Self {
        let mut is_deflated = vec![true; kept.len()];
        kept.iter().filter(|&&j| j < kept.len()).for_each(|&j| is_deflated[j] = false);
        let vacated = kept.iter().copied().filter(|&j| j >= kept.len());
        Self { kept, moves: (0..kept.len()).filter(|&j| is_deflated[j]).zip(vacated).collect() }
    }

    pub fn store(&self, values: impl Iterator<Item = f64>, d: &mut [f64]) {
        self.moves.iter().for_each(|&(from, to)| d[to] = d[from]);
        d.iter_mut().zip(values).for_each(|(d, value)| *d = value);
    }
}
