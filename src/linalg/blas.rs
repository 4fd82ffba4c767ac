//! BLAS on a queue. The edge cases end here, so that every back end treats them alike.

use crate::base::{Matrix, Op, Result, Scalar, Vector};
use crate::runtime::{Completion, Queue};

/// `xᵀ y`. Waits for the result.
pub fn dot<T: Scalar>(queue: &Queue, x: Vector<T>, y: Vector<T>) -> Result<T> {
    assert_eq!(x.len(), y.len());
    if x.len() == 0 {
        return Ok(T::zero());
    }
    let (blas, lane) = queue.blas()?;
    blas.dot(lane, x, y)
}

/// `y = alpha op(a) x + beta y`. As in BLAS, an empty `a` leaves `y` alone.
pub fn gemv<T: Scalar>(
    queue: &Queue,
    op: Op,
    alpha: T,
    a: Matrix<T>,
    x: Vector<T>,
    beta: T,
    y: Vector<T>,
) -> Result<()> {
    if a.is_empty() {
        return Ok(());
    }
    assert_eq!(op.shape(a.shape()), (y.len(), x.len()));
    if alpha.is_zero() {
        return scale(queue, beta, y.as_row());
    }
    let (blas, lane) = queue.blas()?;
    blas.gemv(lane, op, alpha, a, x, beta, y)
}

/// `c = alpha op(a) op(b) + beta c`. If `alpha` is 0, `a` and `b` may have any shape.
#[inline]
pub fn gemm<T: Scalar>(
    queue: &Queue,
    alpha: T,
    a: (Op, Matrix<T>),
    b: (Op, Matrix<T>),
    beta: T,
    c: Matrix<T>,
) -> Result<()> {
    let ((m, k), (inner, n)) = (a.0.shape(a.1.shape()), b.0.shape(b.1.shape()));
    if c.is_empty() || k == 0 || alpha.is_zero() {
        return scale(queue, beta, c);
    }
    assert!(k == inner && (m, n) == c.shape());
    let (blas, lane) = queue.blas()?;
    blas.gemm(lane, alpha, a, b, beta, c)
}

/// `a = factor a`. A factor of 0 clears NaN too.
pub fn scale<T: Scalar>(queue: &Queue, factor: T, a: Matrix<T>) -> Result<()> {
    if factor.is_one() {
        return Ok(());
    }
    geam(queue, factor, (Op::None, a), T::zero(), (Op::None, a), a)
}

/// `c = alpha op(a) + beta op(b)`, where `c` may overlap either input in any way.
/// An input whose factor is 0 is ignored, and may have any shape.
pub fn geam<T: Scalar>(
    queue: &Queue,
    alpha: T,
    a: (Op, Matrix<T>),
    beta: T,
    b: (Op, Matrix<T>),
    c: Matrix<T>,
) -> Result<()> {
    if c.is_empty() {
        return Ok(());
    }
    let [a, b] = [(alpha, a), (beta, b)]
        .map(|(factor, term)| if factor.is_zero() { (Op::None, c) } else { term });
    assert!(a.0.shape(a.1.shape()) == c.shape() && b.0.shape(b.1.shape()) == c.shape());
    let clobbered = |(op, input): (Op, Matrix<T>)| {
        input.overlaps(c) && (op, input.ptr(), input.ld()) != (Op::None, c.ptr(), c.ld())
    };
    let (blas, lane) = queue.blas()?;
    if !clobbered(a) && !clobbered(b) {
        return blas.geam(lane, alpha, a, beta, b, c);
    }
    let result = queue.workspace(c.shape())?;
    blas.geam(lane, alpha, a, beta, b, result.matrix())?;
    queue.copy(result.matrix(), c, Completion::Enqueued)
}
