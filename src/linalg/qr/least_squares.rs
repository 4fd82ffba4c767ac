//! Least-squares and least-norm solutions for a matrix of full rank.

use super::factor;
use crate::base::{Diag, Matrix, Op, Part, Result, Scalar, Side, Triangular, Uplo};
use crate::linalg::householder::{Form, Reflectors, Workbench};
use crate::linalg::triangular::DiagonalSearch;
use crate::linalg::{blas, elements};
use crate::runtime::Queue;
use num_traits::{Float, One, Zero};

/// LAPACK's gels: solves `op(a) x = b` and leaves `a`'s QR factorization, or its LQ if it is wide.
/// `b` has as many rows as `a`'s longer side. Returns the first zero on the factor's diagonal, in
/// which case there is no solution.
pub fn solve<T: Scalar>(
    queue: &Queue,
    op: Op,
    a: Matrix<T>,
    b: Matrix<T>,
) -> Result<Option<usize>> {
    assert_eq!(b.rows(), a.rows().max(a.cols()));
    let (count, (equations, unknowns)) = (a.rows().min(a.cols()), op.shape(a.shape()));
    let (tau, bench) = (queue.workspace((count, 1))?, Workbench::new(queue, count, b.cols())?);
    let clear = |rows: Matrix<T>| elements::fill(queue, Part::Full, T::zero(), T::zero(), rows);
    let largest = elements::largest_part(queue, Part::Full, a)?;
    if largest.is_zero() {
        return clear(b.block(..unknowns, ..)).map(|()| None);
    }
    let rescale = |part: Part, factor: T::Real, it: Matrix<T>| {
        if factor.is_one() { Ok(()) } else { elements::scale(queue, part, factor, it) }
    };
    let (form, uplo) =
        if a.rows() >= a.cols() { (Form::QR, Uplo::Upper) } else { (Form::LQ, Uplo::Lower) };
    let (given, triangle) = (b.block(..equations, ..), a.block(..count, ..count));
    let a_scale = safe_scale::<T>(largest);
    let b_scale = safe_scale::<T>(elements::largest_part(queue, Part::Full, given)?);
    rescale(Part::Full, a_scale, a)?;
    factor(queue, form, a, tau.vector())?;
    let zero = first_zero_on_diagonal(queue, triangle)?;
    if zero.is_none() {
        rescale(Part::Full, b_scale, given)?;
        let q = Reflectors::new(form, a, tau.vector());
        let (op, inverse) =
            if op == Op::None { (op, Op::Adjoint) } else { (Op::Adjoint, Op::None) };
        let r = Triangular::new(uplo, op, Diag::NonUnit, triangle);
        let divide = || blas::trsm(queue, Side::Left, T::one(), r, b.block(..count, ..));
        if (form == Form::QR) == (op == Op::None) {
            q.apply_with(&bench, Side::Left, inverse, b)?;
            divide()?;
        } else {
            divide()?;
            clear(b.block(count.., ..))?;
            q.apply_with(&bench, Side::Left, inverse, b)?;
        }
        rescale(Part::Full, a_scale / b_scale, b.block(..unknowns, ..))?;
        rescale(Part::Full, Float::recip(b_scale), b.block(unknowns.., ..))?;
    }
    rescale(uplo.into(), Float::recip(a_scale), triangle).map(|()| zero)
}

/// A power of two that takes entries of this size away from the ends of the exponent range.
fn safe_scale<T: Scalar>(largest: T::Real) -> T::Real {
    let step = T::Real::epsilon() * T::Real::epsilon();
    let small = T::Real::min_positive_value() / step;
    match largest {
        _ if largest < small && !largest.is_zero() => Float::recip(step),
        _ if largest > Float::recip(small) => step,
        _ => T::Real::one(),
    }
}

/// Waits for the queue.
pub fn first_zero_on_diagonal<T: Scalar>(queue: &Queue, a: Matrix<T>) -> Result<Option<usize>> {
    let order = a.diagonal().len();
    DiagonalSearch::new(queue, a.block(..order, ..order))?.first(|_, entry| entry.is_zero())
}
