//! The SVD through the bidiagonal form, on any queue.

use super::{Room, Values, Vectors, extend_by_identity};
use crate::base::{Matrix, Op, Part, Result, Scalar, Side};
use crate::linalg::elements;
use crate::linalg::spectral::{bidiagonal, reductions};
use crate::runtime::Queue;

/// `a` is not wide.
pub fn solve<T: Scalar>(queue: &Queue, a: Matrix<T>, vectors: Vectors<T>) -> Result<Values<T>> {
    let (n, taus) = (a.cols(), queue.workspace((a.cols(), 2))?);
    let [tau_q, tau_p] = [0, 1].map(|j| taus.matrix().column(j));
    let (mut d, mut e) = reductions::bidiagonal(queue, a, tau_q, tau_p)?;
    let corners = Vectors { u: vectors.u.map(|u| u.block(..n, ..n)), ..vectors };
    if !solve_condensed(queue, &mut d, &mut e, corners)? {
        return Ok(None);
    }
    if let Some(u) = vectors.u {
        extend_by_identity(queue, u, n)?;
        reductions::apply_bidiagonal_q(queue, a, tau_q, Side::Left, Op::None, u)?;
    }
    if let Some(v) = vectors.v {
        reductions::apply_bidiagonal_p(queue, a, tau_p, Side::Left, Op::None, v)?;
    }
    Ok(Some(d))
}

fn solve_condensed<T: Scalar>(
    queue: &Queue,
    d: &mut [T::Real],
    e: &mut [T::Real],
    vectors: Vectors<T>,
) -> Result<bool> {
    if !vectors.any() {
        return bidiagonal::solve(queue, d, e, None);
    }
    let shape = (d.len(), d.len());
    let real = |target: Option<_>| {
        Room::new(queue, target.filter(|_| !T::IS_COMPLEX).map(Matrix::<T>::parts), shape)
    };
    let (u, v) = (real(vectors.u)?, real(vectors.v)?);
    if !bidiagonal::solve(queue, d, e, Some((u.matrix(), v.matrix())))? {
        return Ok(false);
    }
    for (real, target) in [(u, vectors.u), (v, vectors.v)] {
        if let Some(target) = target.filter(|_| T::IS_COMPLEX) {
            let packed = elements::complex_copy(queue, real.matrix())?;
            elements::copy(queue, Part::Full, packed.matrix(), target)?;
        }
    }
    Ok(true)
}
