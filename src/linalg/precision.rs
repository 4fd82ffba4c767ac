//! Conversions between precisions.
//!
//! Where there are `rows`, row i of the result comes from row `rows[i]`, counted from 0.

use crate::base::{Half, Matrix, Part, Result, Scalar, Vector};
use crate::runtime::Queue;

/// `b = a` in `part`. Returns whether a real or imaginary part was too large, and waits for that.
pub fn narrow<T: Scalar>(
    queue: &Queue,
    part: Part,
    rows: Option<Vector<i32>>,
    a: Matrix<T>,
    b: Matrix<T::Single>,
) -> Result<bool> {
    assert!(a.shape() == b.shape() && rows.is_none_or(|rows| rows.len() == b.rows()));
    queue.unless(a.is_empty(), |kernels, lane| kernels.narrow(lane, part, rows, a, b))
}

/// `b = a` in `part`.
pub fn widen<T: Scalar>(
    queue: &Queue,
    part: Part,
    rows: Option<Vector<i32>>,
    a: Matrix<T::Single>,
    b: Matrix<T>,
) -> Result<()> {
    assert!(a.shape() == b.shape() && rows.is_none_or(|rows| rows.len() == b.rows()));
    queue.unless::<T, _>(a.is_empty(), |kernels, lane| kernels.widen(lane, part, rows, a, b))
}

/// As `narrow`, to half precision.
pub fn narrow_to_half(queue: &Queue, a: Matrix<f32>, b: Matrix<Half>) -> Result<bool> {
    assert_eq!(a.shape(), b.shape());
    queue.unless::<f32, _>(a.is_empty(), |kernels, lane| kernels.narrow_to_half(lane, a, b))
}

pub fn widen_from_half(queue: &Queue, a: Matrix<Half>, b: Matrix<f32>) -> Result<()> {
    assert_eq!(a.shape(), b.shape());
    queue.unless::<f32, _>(a.is_empty(), |kernels, lane| kernels.widen_from_half(lane, a, b))
}
