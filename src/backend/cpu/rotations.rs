//! Modified plane rotations on the host.

use super::Cpu;
use super::blas::update_pairs;
use crate::backend::{Lane, Rotations};
use crate::base::{Result, Scalar, Vector};

impl<T: Scalar> Rotations<T> for Cpu {
    fn transform_pairs(&self, _: Lane, x: Vector<T>, y: Vector<T>, h: [T; 4]) -> Result<()> {
        update_pairs(x, y, |x, y| (h[0] * x + h[2] * y, h[1] * x + h[3] * y))
    }
}
