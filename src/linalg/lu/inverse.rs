//! The inverse from the factors.

use super::{interchange, subtract_product};
use crate::backend::ZeroPivot;
use crate::base::{Diag, Matrix, Op, Part, Result, Scalar, Side, Triangular, Uplo};
use crate::linalg::{blas, elements, triangular};
use crate::runtime::Queue;

/// Inverts U, solves `X L = U⁻¹` and undoes the pivoting. A zero pivot leaves `a` as it was.
pub fn invert<T: Scalar>(queue: &Queue, a: Matrix<T>, pivots: &[i32]) -> Result<ZeroPivot> {
    let n = a.order();
    let width = (n / 8).clamp(64, 512).next_multiple_of(64);
    let saved = queue.padded_workspace((n, width.min(n)))?;
    if let Some(zero_pivot) = triangular::invert(queue, Uplo::Upper, Diag::NonUnit, a)? {
        return Ok(Some(zero_pivot));
    }
    for start in (0..n).step_by(width).rev() {
        let end = n.min(start + width);
        let (x, l) = (a.block(.., start..end), saved.matrix().block(start.., ..end - start));
        elements::copy(queue, Part::Lower, x.block(start.., ..), l)?;
        elements::fill(queue, Part::Lower, T::zero(), T::zero(), x.block(start + 1.., ..))?;
        subtract_product(queue, a.block(.., end..), l.block(l.cols().., ..), x)?;
        let diagonal = Triangular::new(Uplo::Lower, Op::None, Diag::Unit, l.block(..l.cols(), ..));
        blas::trsm(queue, Side::Right, T::one(), diagonal, x)?;
    }
    interchange(queue, Side::Right, pivots, true, a).map(|()| None)
}
