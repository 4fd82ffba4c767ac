//! Work on each entry of a matrix, which every algorithm needs.

use super::Lane;
use crate::base::{Matrix, Op, Part, Result, Scalar};

/// No matrix is empty, and only the entries of `part` are read or written.
pub trait Elements<T: Scalar> {
    /// `b = a`.
    fn copy_part(&self, lane: Lane, part: Part, a: Matrix<T>, b: Matrix<T>) -> Result<()>;
    fn fill_part(
        &self,
        lane: Lane,
        part: Part,
        off_diagonal: T,
        diagonal: T,
        a: Matrix<T>,
    ) -> Result<()>;
    /// `a *= factor`.
    fn scale_part(&self, lane: Lane, part: Part, factor: T::Real, a: Matrix<T>) -> Result<()>;
    /// `b = op(a)` for `part` of `a`, where `op` is the transpose or the adjoint. If `b` is `a`
    /// itself and `part` a triangle, it mirrors that triangle.
    fn transpose_part(
        &self,
        lane: Lane,
        part: Part,
        op: Op,
        a: Matrix<T>,
        b: Matrix<T>,
    ) -> Result<()>;
    /// The largest size of a real or imaginary part, or NaN if there is one. Waits for it.
    fn largest_part(&self, lane: Lane, part: Part, a: Matrix<T>) -> Result<T::Real>;
}
