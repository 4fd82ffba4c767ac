//! Solvers that factor in single precision and refine. Only if that fails do they factor the matrix
//! itself, and give the place where that went wrong, if it did.

mod refinement;

pub use refinement::{Attempt, MOST_CORRECTIONS, Sides};

use super::householder::{Form, Reflectors};
use super::precision::{narrow, widen};
use super::{cholesky, elements, indexing, lu, qr, triangular};
use crate::base::{
    Diag, Matrix, Op, Part, Result, Scalar, Side, Symmetric, Symmetry, Triangular, Uplo, Vector,
    View,
};
use crate::runtime::{Completion, Queue};
use refinement::{Coefficients, refine};

pub type Outcome = (Attempt, Option<usize>);

/// Workspace for the matrix and for the right-hand sides in single precision.
#[derive(Clone, Copy)]
pub struct Singles<'a, S> {
    pub a: Matrix<'a, S>,
    pub b: Matrix<'a, S>,
}

/// After a failed attempt, copies `b` to where `solve_in_full` works, and runs that.
fn unless_converged<T: Scalar>(
    queue: &Queue,
    attempt: Attempt,
    b: Matrix<T>,
    copy: Matrix<T>,
    solve_in_full: impl FnOnce() -> Result<Option<usize>>,
) -> Result<Outcome> {
    if let Attempt::Converged(_) = attempt {
        return Ok((attempt, None));
    }
    elements::copy(queue, Part::Full, b, copy)?;
    Ok((attempt, solve_in_full()?))
}

/// `x = op(A)⁻¹ b` in single precision, where `single.a` holds A's LU factors and `rows` is
/// `indexing::permutation` of their pivots. `x` may be `b`. Returns whether `b` was out of range.
pub fn substitute<T: Scalar>(
    queue: &Queue,
    op: Op,
    single: Singles<T::Single>,
    rows: Vector<i32>,
    b: Matrix<T>,
    x: Matrix<T>,
) -> Result<bool> {
    let is_plain = op == Op::None;
    let overflowed = narrow(queue, Part::Full, is_plain.then_some(rows), b, single.b)?;
    lu::solve(queue, op, single.a, None, single.b)?;
    widen(queue, Part::Full, (!is_plain).then_some(rows), single.b, x).map(|()| overflowed)
}

/// `pivots` and `rows`, as `substitute` takes them, end as those of the last factorization.
pub fn solve_general<T: Scalar>(
    queue: &Queue,
    (op, a): (Op, Matrix<T>),
    (pivots, rows): (&mut [i32], Vector<i32>),
    sides: Sides<T>,
    single: Singles<T::Single>,
) -> Result<Outcome> {
    let store_rows = |pivots: &[i32]| {
        let mut order = indexing::permutation(pivots, op != Op::None);
        let order = View::of_slice(&mut order, (rows.len(), 1));
        queue.copy(order, rows.as_column(), Completion::Finished)
    };
    let attempt = if narrow(queue, Part::Full, None, a, single.a)? {
        Attempt::OutOfRange
    } else if lu::factor(queue, single.a, Some(pivots))?.is_some() {
        Attempt::FactorizationFailed
    } else {
        store_rows(pivots)?;
        refine(queue, Coefficients::General(op, a), sides, &|| {
            substitute(queue, op, single, rows, sides.residual, sides.residual)
        })?
    };
    unless_converged(queue, attempt, sides.b, sides.x, || {
        let zero_pivot = lu::factor(queue, a, Some(pivots))?;
        if zero_pivot.is_none() {
            lu::solve(queue, op, a, Some(pivots), sides.x)?;
        }
        store_rows(pivots).map(|()| zero_pivot)
    })
}

/// Narrows the residual, solves, and widens the solution into the residual's first rows.
fn in_single<T: Scalar>(
    queue: &Queue,
    sides: Sides<T>,
    single: Singles<T::Single>,
    solve: impl FnOnce() -> Result<()>,
) -> Result<bool> {
    let overflowed = narrow(queue, Part::Full, None, sides.residual, single.b)?;
    solve()?;
    let unknowns = ..sides.x.rows();
    widen(
        queue,
        Part::Full,
        None,
        single.b.block(unknowns, ..),
        sides.residual.block(unknowns, ..),
    )?;
    Ok(overflowed)
}

pub fn solve_definite<T: Scalar>(
    queue: &Queue,
    (uplo, a): (Uplo, Matrix<T>),
    sides: Sides<T>,
    single: Singles<T::Single>,
) -> Result<Outcome> {
    let attempt = if narrow(queue, uplo.into(), None, a, single.a)? {
        Attempt::OutOfRange
    } else if cholesky::factor(queue, uplo, single.a)?.is_some() {
        Attempt::FactorizationFailed
    } else {
        let a = Coefficients::Hermitian(Symmetric::new(Symmetry::Hermitian, uplo, a));
        refine(queue, a, sides, &|| {
            in_single(queue, sides, single, || cholesky::solve(queue, uplo, single.a, single.b))
        })?
    };
    unless_converged(queue, attempt, sides.b, sides.x, || {
        cholesky::factor_and_solve(queue, uplo, a, sides.x)
    })
}

/// `a` is not wide. Refinement converges only if the equations have an exact solution.
pub fn solve_least_squares<T: Scalar>(
    queue: &Queue,
    a: Matrix<T>,
    b: Matrix<T>,
    x: Matrix<T>,
) -> Result<Outcome> {
    let workspace = queue.workspace::<T>(b.shape())?;
    let residual = workspace.matrix();
    let attempt = attempt_least_squares(queue, a, Sides { b, x, residual })?;
    unless_converged(queue, attempt, b, residual, || {
        let zero = qr::solve(queue, Op::None, a, residual)?;
        elements::copy(queue, Part::Full, residual.block(..x.rows(), ..), x).map(|()| zero)
    })
}

fn attempt_least_squares<T: Scalar>(
    queue: &Queue,
    a: Matrix<T>,
    sides: Sides<T>,
) -> Result<Attempt> {
    let (factors, right) = (queue.padded_workspace(a.shape())?, queue.workspace(sides.b.shape())?);
    let (single, tau) =
        (Singles { a: factors.matrix(), b: right.matrix() }, queue.workspace((a.cols(), 1))?);
    if narrow(queue, Part::Full, None, a, single.a)? {
        return Ok(Attempt::OutOfRange);
    }
    qr::factor(queue, Form::QR, single.a, tau.vector())?;
    if qr::first_zero_on_diagonal(queue, single.a)?.is_some() {
        return Ok(Attempt::FactorizationFailed);
    }
    let (q, top) = (Reflectors::new(Form::QR, single.a, tau.vector()), ..a.cols());
    let r = Triangular::new(Uplo::Upper, Op::None, Diag::NonUnit, single.a.block(top, ..));
    refine(queue, Coefficients::General(Op::None, a), sides, &|| {
        in_single(queue, sides, single, || {
            q.apply(queue, Side::Left, Op::Adjoint, single.b)?;
            triangular::solve(queue, r, single.b.block(top, ..))
        })
    })
}
