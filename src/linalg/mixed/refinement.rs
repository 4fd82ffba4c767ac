//! Iterative refinement of a solution from single precision to double.

use crate::base::{Matrix, Op, Part, Result, Scalar, Side, Symmetric};
use crate::linalg::norms::{self, Norm};
use crate::linalg::{blas, elements};
use crate::runtime::Queue;
use num_traits::Float;

pub const MOST_CORRECTIONS: usize = 30;

/// What came of the attempt in single precision.
#[derive(Clone, Copy, PartialEq)]
pub enum Attempt {
    /// After so many corrections.
    Converged(usize),
    OutOfRange,
    FactorizationFailed,
    NotConverged,
}

#[derive(Clone, Copy)]
pub enum Coefficients<'a, T> {
    General(Op, Matrix<'a, T>),
    Hermitian(Symmetric<'a, T>),
}

impl<T: Scalar> Coefficients<'_, T> {
    fn infinity_norm(self, queue: &Queue) -> Result<T::Real> {
        match self {
            Self::General(Op::None, a) => norms::general(queue, Norm::Infinity, a),
            Self::General(_, a) => norms::general(queue, Norm::One, a),
            Self::Hermitian(a) => norms::hermitian(queue, Norm::Infinity, a.uplo, a.matrix),
        }
    }

    /// `r -= A x`.
    fn subtract(self, queue: &Queue, x: Matrix<T>, r: Matrix<T>) -> Result<()> {
        let one = T::one();
        match (self, x.cols()) {
            (Self::General(op, a), 1) => {
                blas::gemv(queue, op, -one, a, x.column(0), one, r.column(0))
            }
            (Self::General(op, a), _) => blas::gemm(queue, -one, (op, a), (Op::None, x), one, r),
            (Self::Hermitian(a), 1) => blas::symv(queue, -one, a, x.column(0), one, r.column(0)),
            (Self::Hermitian(a), _) => blas::symm(queue, Side::Left, -one, a, x, one, r),
        }
    }
}

/// The right-hand sides, the place for their solutions, and workspace of `b`'s shape. None is empty.
#[derive(Clone, Copy)]
pub struct Sides<'a, T> {
    pub b: Matrix<'a, T>,
    pub x: Matrix<'a, T>,
    pub residual: Matrix<'a, T>,
}

/// Corrects `x` until each column's backward error is that of double precision. `solve_roughly`
/// puts a solution for the residual in its first rows, and says whether that was out of its range.
pub fn refine<T: Scalar>(
    queue: &Queue,
    a: Coefficients<T>,
    Sides { b, x, residual }: Sides<T>,
    solve_roughly: &dyn Fn() -> Result<bool>,
) -> Result<Attempt> {
    let roundoff = T::Real::epsilon() * T::real((x.rows() as f64).sqrt() / 2.0);
    let (tolerance, correction) =
        (a.infinity_norm(queue)? * roundoff, residual.block(..x.rows(), ..));
    elements::copy(queue, Part::Full, b, residual)?;
    for corrections in 0..=MOST_CORRECTIONS {
        if solve_roughly()? {
            return Ok(Attempt::OutOfRange);
        }
        let kept = if corrections == 0 { T::zero() } else { T::one() };
        blas::geam(queue, T::one(), (Op::None, correction), kept, (Op::None, x), x)?;
        elements::copy(queue, Part::Full, b, residual)?;
        a.subtract(queue, x, residual)?;
        let sizes = norms::largest_in_columns(queue, x)?;
        // No correction mends these, and an infinite solution would pass the test below.
        if !sizes.iter().all(|&size| Float::is_finite(size)) {
            break;
        }
        let errors = norms::largest_in_columns(queue, residual)?;
        if errors.iter().zip(sizes).all(|(&error, size)| error <= size * tolerance) {
            return Ok(Attempt::Converged(corrections));
        }
    }
    Ok(Attempt::NotConverged)
}
