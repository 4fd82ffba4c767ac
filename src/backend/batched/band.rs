//! Band LU of batches, as a back end provides it.

use crate::backend::Lane;
use crate::base::{Batch, Op, Result, Scalar, Vector};

/// Members of one size, each of which is laid out as `BandFactors`.
#[derive(Clone, Copy)]
pub struct BandBatch<'a, T> {
    pub storage: Batch<'a, T>,
    pub rows: usize,
    /// The number of subdiagonals.
    pub below: usize,
    pub pivots: Batch<'a, i32>,
}

impl<T: Copy> BandBatch<'_, T> {
    /// The number of superdiagonals of U.
    pub fn above(self) -> usize {
        self.storage.rows() - self.below - 1
    }
}

/// No batch is empty.
pub trait BatchedBand<T: Scalar> {
    /// Sets each info to the number of the member's first column whose pivot is 0, or to 0.
    fn factor_bands(&self, lane: Lane, a: BandBatch<T>, infos: Vector<i32>) -> Result<()>;
    /// `b = op(A)⁻¹ b`, except for the members that have an info other than 0.
    fn solve_bands(
        &self,
        lane: Lane,
        a: (Op, BandBatch<T>),
        b: Batch<T>,
        infos: Option<Vector<i32>>,
    ) -> Result<()>;
}
