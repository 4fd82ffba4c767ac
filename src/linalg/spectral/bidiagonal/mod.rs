//! Singular values of a real upper bidiagonal matrix.

mod qr;

use super::condensed::{self, Scaled, ascending_order, rotation::Accumulated, roundoff};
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
    if d.is_empty() {
        return Ok(true);
    }
    let Some(mut scaled) = Scaled::new(d, e) else { return Ok(false) };
    let [mut u, mut v] = [d.len(); 2].map(Accumulated::identity);
    let converged =
        qr::decompose(&mut scaled.d, &mut scaled.e, roundoff::<R>(), u.columns(), v.columns());
    let mut order = ascending_order(&scaled.d);
    order.reverse();
    scaled.store(&order, d);
    if let Some(targets) = vectors {
        condensed::store_vectors(queue, &u, &order, targets.0)?;
        condensed::store_vectors(queue, &v, &order, targets.1)?;
    }
    Ok(converged)
}
