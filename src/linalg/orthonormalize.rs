//! `A = Q R` for a tall matrix with few columns: Q replaces A, and R goes to the host.

use super::householder::Form;
use super::{blas, cholesky, elements, qr};
use crate::base::{Diag, HostMatrix, Matrix, Op, Part, Result, Scalar, Side, Triangular, Uplo};
use crate::runtime::{Completion, Queue};
use num_traits::{Float, Zero};

pub enum Outcome {
    Done,
    /// The normal equations are not positive definite from this column on.
    NotDefinite(usize),
    /// A column's sum of squares overflows, or loses digits to underflow.
    OutOfRange,
}

/// Cholesky QR, whose loss of orthogonality grows with the square of the condition number.
/// Nothing is written unless it is `Done`.
pub fn by_cholesky<T: Scalar>(queue: &Queue, a: Matrix<T>, r: HostMatrix<T>) -> Result<Outcome> {
    let (zero, one, workspace) = (T::zero(), T::one(), queue.workspace(r.shape())?);
    let gram = workspace.matrix();
    blas::gemm(queue, one, (Op::Adjoint, a), (Op::None, a), zero, gram)?;
    let epsilon = T::Real::epsilon();
    let safe = T::Real::min_positive_value() / (epsilon * epsilon)..T::Real::max_value() * epsilon;
    if !queue.download(gram)?.iter().step_by(a.cols() + 1).all(|square| safe.contains(&square.re()))
    {
        return Ok(Outcome::OutOfRange);
    }
    if let Some(column) = cholesky::factor(queue, Uplo::Upper, gram)? {
        return Ok(Outcome::NotDefinite(column));
    }
    blas::trsm(
        queue,
        Side::Right,
        one,
        Triangular::new(Uplo::Upper, Op::None, Diag::NonUnit, gram),
        a,
    )?;
    download_triangle(queue, gram, r).map(|()| Outcome::Done)
}

pub fn by_reflectors<T: Scalar>(queue: &Queue, a: Matrix<T>, r: HostMatrix<T>) -> Result<()> {
    let tau = queue.workspace((a.cols(), 1))?;
    qr::factor(queue, Form::QR, a, tau.vector())?;
    download_triangle(queue, a.block(..a.cols(), ..), r)?;
    Form::QR.generate_q(queue, a, tau.vector())
}

pub fn is_finite<T: Scalar>(queue: &Queue, a: Matrix<T>) -> Result<bool> {
    elements::largest_part(queue, Part::Full, a).map(Float::is_finite)
}

fn download_triangle<T: Scalar>(queue: &Queue, square: Matrix<T>, r: HostMatrix<T>) -> Result<()> {
    queue.copy(square, r, Completion::Finished)?;
    for j in 0..r.cols() {
        (j + 1..r.rows()).for_each(|i| r.set(i, j, T::zero()));
    }
    Ok(())
}

/// Turns R's real diagonal positive, which makes the factors those of Gram-Schmidt.
pub fn make_diagonal_positive<T: Scalar>(
    queue: &Queue,
    q: Matrix<T>,
    r: HostMatrix<T>,
) -> Result<()> {
    for i in (0..r.rows()).filter(|&i| r.get(i, i).re() < T::Real::zero()) {
        (i..r.cols()).for_each(|j| r.set(i, j, -r.get(i, j)));
        elements::scale(queue, Part::Full, T::real(-1.0), q.block(.., i..=i))?;
    }
    Ok(())
}

/// The columns that add no more than rounding errors to those before them, or that hold NaN.
pub fn dependent_columns<T: Scalar>(r: HostMatrix<T>) -> Vec<usize> {
    let is_independent = |j: usize| {
        let norm = (0..=j).map(|i| r.get(i, j).abs()).fold(T::Real::zero(), Float::hypot);
        r.get(j, j).abs() > norm * T::Real::epsilon() * T::real(8.0)
    };
    (0..r.cols()).filter(|&j| !is_independent(j)).collect()
}
