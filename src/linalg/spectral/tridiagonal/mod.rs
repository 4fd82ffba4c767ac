//! Eigenvalues of a real symmetric tridiagonal matrix.

mod qr;

use super::condensed::{self, Scaled, ascending_order, rotation::Accumulated, roundoff};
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
    if d.is_empty() {
        return Ok(true);
    }
    let Some(mut scaled) = Scaled::new(d, e) else { return Ok(false) };
    let mut q = Accumulated::identity(vectors.map_or(0, |_| d.len()));
    let converged = match vectors {
        None => qr::values(&mut scaled.d, &mut scaled.e, roundoff::<R>()),
        Some(_) => qr::decompose(&mut scaled.d, &mut scaled.e, roundoff::<R>(), q.columns()),
    };
    let order = ascending_order(&scaled.d);
    scaled.store(&order, d);
    vectors.map_or(Ok(()), |it| condensed::store_vectors(queue, &q, &order, it))?;
    Ok(converged)
}
