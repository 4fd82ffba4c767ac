//! Eigenvalues of a real symmetric tridiagonal matrix.

mod divide;
mod qr;

use super::condensed;
use crate::base::{Matrix, RealScalar, Result};
use crate::runtime::Queue;

/// Replaces the diagonal `d` by the eigenvalues, ascending, and fills `vectors` with theirs.
/// False if an entry is NaN or Inf, or an iteration did not converge.
pub fn solve<R: RealScalar>(
    queue: &Queue,
    d: &mut [R],
    e: &mut [R],
    vectors: Option<Matrix<R>>,
) -> Result<bool> {
    condensed::solve::<R, 1, divide::Tridiagonal>(queue, d, e, vectors.map(|it| [it]))
}
