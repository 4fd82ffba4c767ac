//! The generalized RQ factorization, and least squares under equality constraints.

use super::householder::{Form, Reflectors};
use super::{blas, elements, qr};
use crate::base::{Diag, Matrix, Op, Part, Result, Scalar, Side, Triangular, Uplo, Vector};
use crate::runtime::Queue;

/// LAPACK's ggrqf: `a` = R Q and `b` = Z T Q. Each matrix comes with its `tau`. Returns Q and Z.
pub fn factor_pair<'a, T: Scalar>(
    queue: &Queue,
    (a, tau_a): (Matrix<'a, T>, Vector<'a, T>),
    (b, tau_b): (Matrix<'a, T>, Vector<'a, T>),
) -> Result<[Reflectors<'a, T>; 2]> {
    qr::factor(queue, Form::RQ, a, tau_a)?;
    let q = Reflectors::new(Form::RQ, a, tau_a);
    q.apply(queue, Side::Right, Op::Adjoint, b)?;
    qr::factor(queue, Form::QR, b, tau_b)?;
    Ok([q, Reflectors::new(Form::QR, b, tau_b)])
}

/// LAPACK's gglse: the `x` that minimises |c - a x| among those with b x = d. The end of `c`
/// receives the residual. Without a solution it returns 0 if `b` lacks full rank, and 1 if the two
/// matrices together do.
pub fn least_squares<T: Scalar>(
    queue: &Queue,
    [a, b, c, d, x]: [Matrix<T>; 5],
) -> Result<Option<usize>> {
    let (steps, free, one) = (a.rows().min(a.cols()), a.cols() - b.rows(), T::one());
    let (tau_a, tau_b) = (queue.workspace((steps, 1))?, queue.workspace((b.rows(), 1))?);
    let (given_b, miss) = (queue.padded_workspace(b.shape())?, queue.workspace(d.shape())?);
    let correction = queue.workspace(x.shape())?;
    elements::copy(queue, Part::Full, b, given_b.matrix())?;
    elements::copy(queue, Part::Full, d, miss.matrix())?;
    let [q, z] = factor_pair(queue, (b, tau_b.vector()), (a, tau_a.vector()))?;
    z.apply(queue, Side::Left, Op::Adjoint, c)?;
    let (constraints, objective) = (b.block(.., free..), a.block(..free, ..free));
    for (which, triangle) in [constraints, objective].into_iter().enumerate() {
        if !triangle.is_empty() && qr::first_zero_on_diagonal(queue, triangle)?.is_some() {
            return Ok(Some(which));
        }
    }
    let upper = |triangle| Triangular::new(Uplo::Upper, Op::None, Diag::NonUnit, triangle);
    let (c, d, unknowns) = (c.column(0), d.column(0), x.column(0));
    let (c_free, c_fixed) = (c.segment(..free), c.segment(free..steps));

    // The free unknowns start as their part of Zᴴ c. `d` becomes the fixed ones.
    let solve = |d: Vector<T>, x: Matrix<T>| {
        let x_free = x.column(0).segment(..free);
        blas::trsv(queue, upper(constraints), d)?;
        blas::copy(queue, d, x.column(0).segment(free..))?;
        blas::gemv(queue, Op::None, -one, a.block(..free, free..), d, one, x_free)?;
        blas::trsv(queue, upper(objective), x_free)?;
        q.apply(queue, Side::Left, Op::Adjoint, x)
    };
    blas::copy(queue, c_free, unknowns.segment(..free))?;
    solve(d, x)?;

    // One correction leaves the constraints missed by little more than the rounding of `x`.
    blas::gemv(queue, Op::None, -one, given_b.matrix(), unknowns, one, miss.vector())?;
    elements::fill(queue, Part::Full, T::zero(), T::zero(), correction.matrix())?;
    solve(miss.vector(), correction.matrix())?;
    blas::axpy(queue, one, correction.vector(), unknowns)?;

    // The rest of the triangular factor is a trapezoid if `a` is wide.
    let (head, tail) = (d.segment(..c_fixed.len()), d.segment(c_fixed.len()..));
    blas::gemv(queue, Op::None, -one, a.block(free..steps, steps..), tail, one, c_fixed)?;
    blas::trmv(queue, upper(a.block(free..steps, free..steps)), head)?;
    blas::axpy(queue, -one, head, c_fixed).map(|()| None)
}
