//! Singular values of a real upper bidiagonal matrix.

mod divide;
mod dqds;
mod qr;

use super::condensed;
use crate::base::{Matrix, RealScalar, Result};
use crate::runtime::Queue;

/// Replaces the diagonal `d` by the singular values, descending, and fills `vectors` with U and V.
/// False if an entry is NaN or Inf, or an iteration did not converge.
pub fn solve<R: RealScalar>(
    queue: &Queue,
    d: &mut [R],
    e: &mut [R],
    vectors: Option<(Matrix<R>, Matrix<R>)>,
) -> Result<bool> {
    condensed::solve::<R, 2, divide::Bidiagonal>(queue, d, e, vectors.map(Into::into))
}
