//! Work on each entry of a matrix.

use super::blas;
use crate::base::{Matrix, Op, Part, Result, Scalar};
use crate::runtime::{Queue, Workspace};

/// `b = a` in `part`.
pub fn copy<T: Scalar>(queue: &Queue, part: Part, a: Matrix<T>, b: Matrix<T>) -> Result<()> {
    assert_eq!(a.shape(), b.shape());
    queue.unless(a.is_empty(), |kernels, lane| kernels.copy_part(lane, part, a, b))
}

/// A packed real matrix as a complex one.
pub fn complex_copy<'a, T: Scalar>(
    queue: &'a Queue,
    real: Matrix<T::Real>,
) -> Result<Workspace<'a, T>> {
    let complex = queue.workspace::<T>(real.shape())?;
    fill(queue, Part::Full, T::zero(), T::zero(), complex.matrix())?;
    blas::copy(queue, real.entries(), complex.matrix().parts().entries().every(2))?;
    Ok(complex)
}

pub fn fill<T: Scalar>(
    queue: &Queue,
    part: Part,
    off_diagonal: T,
    diagonal: T,
    a: Matrix<T>,
) -> Result<()> {
    queue.unless(a.is_empty(), |kernels, lane| {
        kernels.fill_part(lane, part, off_diagonal, diagonal, a)
    })
}

/// `a *= factor` in `part`.
pub fn scale<T: Scalar>(queue: &Queue, part: Part, factor: T::Real, a: Matrix<T>) -> Result<()> {
    queue.unless(a.is_empty(), |kernels, lane| kernels.scale_part(lane, part, factor, a))
}

/// `b = op(a)` for `part` of `a`, where `op` is the transpose or the adjoint.
/// The two do not overlap, unless `b` is `a` and `part` a triangle, which is then mirrored.
pub fn transpose<T: Scalar>(
    queue: &Queue,
    part: Part,
    op: Op,
    a: Matrix<T>,
    b: Matrix<T>,
) -> Result<()> {
    assert!(op != Op::None && op.shape(a.shape()) == b.shape());
    queue.unless(a.is_empty(), |kernels, lane| kernels.transpose_part(lane, part, op, a, b))
}

/// The largest size of a real or imaginary part, or NaN if there is one. Waits for it.
pub fn largest_part<T: Scalar>(queue: &Queue, part: Part, a: Matrix<T>) -> Result<T::Real> {
    queue.unless(a.is_empty(), |kernels, lane| kernels.largest_part(lane, part, a))
}
