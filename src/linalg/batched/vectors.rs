//! Matrix-vector products of batches.

use crate::backend::batched::vectors::{Form, Vectors};
use crate::base::{Batch, Result, Scalar};
use crate::runtime::Queue;

/// `y = alpha a x + beta y`. As in BLAS, a member without rows or columns leaves its `y` alone.
pub fn multiply<T: Scalar>(
    queue: &Queue,
    alpha: T,
    a: (Form, Batch<T>),
    x: Vectors<T>,
    beta: T,
    y: Vectors<T>,
) -> Result<()> {
    queue.unless(a.1.is_empty() || (alpha.is_zero() && beta.is_one()), |kernels, lane| {
        kernels.multiply_vectors(lane, alpha, a, x, beta, y)
    })
}
