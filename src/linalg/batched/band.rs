//! Band LU of batches.

use super::clear_infos;
use crate::backend::batched::band::BandBatch;
use crate::base::{Batch, Op, Result, Scalar, Vector};
use crate::runtime::Queue;

/// Sets each info to the number of the member's first column whose pivot is 0, or to 0.
pub fn factor<T: Scalar>(queue: &Queue, a: BandBatch<T>, infos: Vector<i32>) -> Result<()> {
    if a.pivots.is_empty() {
        return clear_infos(queue, infos);
    }
    queue.run(|kernels, lane| kernels.factor_bands(lane, a, infos))
}

/// `b = op(A)⁻¹ b`, except for the members that have an info other than 0.
pub fn solve<T: Scalar>(
    queue: &Queue,
    a: (Op, BandBatch<T>),
    b: Batch<T>,
    infos: Option<Vector<i32>>,
) -> Result<()> {
    assert!(a.1.rows == b.rows() && a.1.storage.cols() == b.rows());
    queue.unless(b.is_empty(), |kernels, lane| kernels.solve_bands(lane, a, b, infos))
}
