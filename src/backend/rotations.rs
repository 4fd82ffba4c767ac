//! Modified plane rotations, as a back end provides them.

use super::Lane;
use crate::base::{Result, Scalar, Vector};

pub trait Rotations<T: Scalar> {
    /// Multiplies each pair of entries by a 2 × 2 matrix, given column after column. `T` is real.
    fn transform_pairs(&self, lane: Lane, x: Vector<T>, y: Vector<T>, h: [T; 4]) -> Result<()>;
}
