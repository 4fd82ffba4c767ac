//! Triangular solves and products of batches.

use super::elements;
use crate::backend::batched::triangular::{Action, Triangles};
use crate::base::{Batch, Diag, Op, Part, Result, Scalar, Side, Uplo};
use crate::runtime::Queue;

/// `b = alpha op(a)⁻¹ b` from the left, or `alpha b op(a)⁻¹`. A member's order is the smaller of
/// what `a` and `b` offer.
pub fn trsm<T: Scalar>(
    queue: &Queue,
    side: Side,
    (uplo, op, diag): (Uplo, Op, Diag),
    alpha: T,
    a: Batch<T>,
    b: Batch<T>,
) -> Result<()> {
    apply(queue, alpha, Triangles { action: Action::Solve, side, uplo, op, diag, members: a }, b)
}

/// The solve or the product that `a` describes. With `alpha = 0` nothing is read.
pub fn apply<T: Scalar>(queue: &Queue, alpha: T, a: Triangles<T>, b: Batch<T>) -> Result<()> {
    if alpha.is_zero() {
        return elements::fill(queue, Part::Full, alpha, alpha, b);
    }
    queue.unless(a.members.is_empty() || b.is_empty(), |kernels, lane| {
        kernels.apply_triangles(lane, alpha, a, b)
    })
}
