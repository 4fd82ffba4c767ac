//! BLAS on a queue; `backend::Blas` says what each routine computes. The edge cases end here, so
//! that every back end treats them alike. Where `alpha` is 0, what it multiplies is ignored and
//! may have any shape.

use super::elements;
pub use crate::backend::HalfTarget;
use crate::base::{Half, Matrix, Op, Part, Result, Scalar, Side, Symmetric, Triangular, Vector};
use crate::runtime::{Completion, Queue};

pub fn dot<T: Scalar>(queue: &Queue, op: Op, x: Vector<T>, y: Vector<T>) -> Result<T> {
    assert_eq!(x.len(), y.len());
    queue.unless(x.is_empty(), |blas, lane| blas.dot(lane, op, x, y))
}

pub fn nrm2<T: Scalar>(queue: &Queue, x: Vector<T>) -> Result<T::Real> {
    queue.unless(x.is_empty(), |blas, lane| blas.nrm2(lane, x.ascending()))
}

pub fn asum<T: Scalar>(queue: &Queue, x: Vector<T>) -> Result<T::Real> {
    queue.unless(x.is_empty(), |blas, lane| blas.asum(lane, x.ascending()))
}

/// The increment is positive.
pub fn iamax<T: Scalar>(queue: &Queue, x: Vector<T>) -> Result<usize> {
    queue.unless(x.is_empty(), |blas, lane| blas.iamax(lane, x))
}

/// The increment is positive.
pub fn iamin<T: Scalar>(queue: &Queue, x: Vector<T>) -> Result<usize> {
    queue.unless(x.is_empty(), |blas, lane| blas.iamin(lane, x))
}

pub fn axpy<T: Scalar>(queue: &Queue, alpha: T, x: Vector<T>, y: Vector<T>) -> Result<()> {
    assert_eq!(x.len(), y.len());
    queue.unless(x.is_empty() || alpha.is_zero(), |blas, lane| blas.axpy(lane, alpha, x, y))
}

pub fn scal<T: Scalar>(queue: &Queue, alpha: T, x: Vector<T>) -> Result<()> {
    queue.unless(x.is_empty() || alpha.is_one(), |blas, lane| blas.scal(lane, alpha, x.ascending()))
}

pub fn scal_by_real<T: Scalar>(queue: &Queue, alpha: T::Real, x: Vector<T>) -> Result<()> {
    queue.unless(x.is_empty(), |blas, lane| blas.scal_by_real(lane, alpha, x.ascending()))
}

pub fn copy<T: Scalar>(queue: &Queue, x: Vector<T>, y: Vector<T>) -> Result<()> {
    assert_eq!(x.len(), y.len());
    queue.unless(x.is_empty(), |blas, lane| blas.copy(lane, x, y))
}

pub fn swap<T: Scalar>(queue: &Queue, x: Vector<T>, y: Vector<T>) -> Result<()> {
    assert_eq!(x.len(), y.len());
    queue.unless(x.is_empty(), |blas, lane| blas.swap(lane, x, y))
}

pub fn rot<T: Scalar>(queue: &Queue, x: Vector<T>, y: Vector<T>, c: T::Real, s: T) -> Result<()> {
    assert_eq!(x.len(), y.len());
    queue.unless(x.is_empty(), |blas, lane| blas.rot(lane, x, y, c, s))
}

/// As in BLAS, an empty `a` leaves `y` alone.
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
    if alpha.is_zero() {
        return scale(queue, beta, y.as_row());
    }
    assert_eq!(op.shape(a.shape()), (y.len(), x.len()));
    queue.run(|blas, lane| blas.gemv(lane, op, alpha, a, x, beta, y))
}

/// `y = alpha a conj(x) + beta y`.
pub fn gemv_conjugating<T: Scalar>(
    queue: &Queue,
    alpha: T,
    a: Matrix<T>,
    x: Vector<T>,
    beta: T,
    y: Vector<T>,
) -> Result<()> {
    if a.is_empty() || alpha.is_zero() {
        return scale(queue, beta, y.as_row());
    }
    let scratch = queue.workspace((x.len(), 2))?;
    let [packed, conjugated] = [0, 1].map(|j| scratch.matrix().column(j));
    copy(queue, x, packed)?;
    let row = (Op::Adjoint, packed.as_row());
    geam(queue, T::one(), row, T::zero(), row, conjugated.as_column())?;
    gemv(queue, Op::None, alpha, a, conjugated, beta, y)
}

pub fn ger<T: Scalar>(
    queue: &Queue,
    alpha: T,
    x: Vector<T>,
    op: Op,
    y: Vector<T>,
    a: Matrix<T>,
) -> Result<()> {
    assert_eq!(a.shape(), (x.len(), y.len()));
    queue.unless(a.is_empty() || alpha.is_zero(), |blas, lane| blas.ger(lane, alpha, x, op, y, a))
}

pub fn symv<T: Scalar>(
    queue: &Queue,
    alpha: T,
    a: Symmetric<T>,
    x: Vector<T>,
    beta: T,
    y: Vector<T>,
) -> Result<()> {
    if y.is_empty() || alpha.is_zero() {
        return scale(queue, beta, y.as_row());
    }
    assert!(a.matrix.order() == x.len() && x.len() == y.len());
    queue.run(|blas, lane| blas.symv(lane, alpha, a, x, beta, y))
}

pub fn syr<T: Scalar>(queue: &Queue, alpha: T, x: Vector<T>, a: Symmetric<T>) -> Result<()> {
    assert_eq!(a.matrix.order(), x.len());
    queue.unless(x.is_empty() || alpha.is_zero(), |blas, lane| blas.syr(lane, alpha, x, a))
}

pub fn syr2<T: Scalar>(
    queue: &Queue,
    alpha: T,
    x: Vector<T>,
    y: Vector<T>,
    a: Symmetric<T>,
) -> Result<()> {
    assert!(a.matrix.order() == x.len() && x.len() == y.len());
    queue.unless(x.is_empty() || alpha.is_zero(), |blas, lane| blas.syr2(lane, alpha, x, y, a))
}

pub fn trmv<T: Scalar>(queue: &Queue, a: Triangular<T>, x: Vector<T>) -> Result<()> {
    assert_eq!(a.matrix.order(), x.len());
    queue.unless(x.is_empty(), |blas, lane| blas.trmv(lane, a, x))
}

pub fn trsv<T: Scalar>(queue: &Queue, a: Triangular<T>, x: Vector<T>) -> Result<()> {
    assert_eq!(a.matrix.order(), x.len());
    queue.unless(x.is_empty(), |blas, lane| blas.trsv(lane, a, x))
}

#[inline(always)]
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
    queue.run(|blas, lane| blas.gemm(lane, alpha, a, b, beta, c))
}

/// A product of half-precision matrices, summed in single precision.
pub fn half_gemm(
    queue: &Queue,
    alpha: f32,
    a: (Op, Matrix<Half>),
    b: (Op, Matrix<Half>),
    beta: f32,
    c: HalfTarget,
) -> Result<()> {
    let is_empty = a.0.shape(a.1.shape()).0 == 0 || b.0.shape(b.1.shape()).1 == 0;
    queue.unless::<f32, _>(is_empty, |blas, lane| blas.half_gemm(lane, alpha, a, b, beta, c))
}

/// `a = factor a`. A factor of 0 clears NaN too.
pub fn scale<T: Scalar>(queue: &Queue, factor: T, a: Matrix<T>) -> Result<()> {
    if factor.is_one() {
        return Ok(());
    }
    geam(queue, factor, (Op::None, a), T::zero(), (Op::None, a), a)
}

/// Here `c` may overlap either input in any way.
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
    if !clobbered(a) && !clobbered(b) {
        return queue.run(|blas, lane| blas.geam(lane, alpha, a, beta, b, c));
    }
    let result = queue.workspace(c.shape())?;
    queue.run(|blas, lane| blas.geam(lane, alpha, a, beta, b, result.matrix()))?;
    queue.copy(result.matrix(), c, Completion::Enqueued)
}

pub fn symm<T: Scalar>(
    queue: &Queue,
    side: Side,
    alpha: T,
    a: Symmetric<T>,
    b: Matrix<T>,
    beta: T,
    c: Matrix<T>,
) -> Result<()> {
    if c.is_empty() || alpha.is_zero() {
        return scale(queue, beta, c);
    }
    assert!(a.matrix.order() == side.order(c.shape()) && b.shape() == c.shape());
    queue.run(|blas, lane| blas.symm(lane, side, alpha, a, b, beta, c))
}

pub fn syrk<T: Scalar>(
    queue: &Queue,
    alpha: T,
    a: (Op, Matrix<T>),
    beta: T,
    c: Symmetric<T>,
) -> Result<()> {
    if a.1.is_empty() || alpha.is_zero() {
        return scale_triangle(queue, beta, c);
    }
    assert_eq!(a.0.shape(a.1.shape()).0, c.matrix.order());
    queue.run(|blas, lane| blas.syrk(lane, alpha, (mirrored_like(a.0, c), a.1), beta, c))
}

pub fn syr2k<T: Scalar>(
    queue: &Queue,
    alpha: T,
    a: (Op, Matrix<T>),
    b: Matrix<T>,
    beta: T,
    c: Symmetric<T>,
) -> Result<()> {
    if a.1.is_empty() || alpha.is_zero() {
        return scale_triangle(queue, beta, c);
    }
    assert!(a.0.shape(a.1.shape()).0 == c.matrix.order() && a.1.shape() == b.shape());
    queue.run(|blas, lane| blas.syr2k(lane, alpha, (mirrored_like(a.0, c), a.1), b, beta, c))
}

/// Any transposition in a rank-k update means the one that suits the result.
fn mirrored_like<T>(op: Op, c: Symmetric<T>) -> Op {
    if op == Op::None { op } else { c.symmetry.op() }
}

/// A rank-k update with nothing to add. It adds a row of zeros, to keep BLAS's rules for `c`.
fn scale_triangle<T: Scalar>(queue: &Queue, beta: T, c: Symmetric<T>) -> Result<()> {
    if c.matrix.is_empty() || beta.is_one() {
        return Ok(());
    }
    let zeros = queue.workspace((c.matrix.order(), 1))?;
    elements::fill(queue, Part::Full, T::zero(), T::zero(), zeros.matrix())?;
    queue.run(|blas, lane| blas.syrk(lane, T::one(), (Op::None, zeros.matrix()), beta, c))
}

pub fn trmm<T: Scalar>(
    queue: &Queue,
    side: Side,
    alpha: T,
    a: Triangular<T>,
    b: Matrix<T>,
) -> Result<()> {
    if b.is_empty() || alpha.is_zero() {
        return scale(queue, alpha, b);
    }
    assert_eq!(a.matrix.order(), side.order(b.shape()));
    queue.run(|blas, lane| blas.trmm(lane, side, alpha, a, b))
}

pub fn trsm<T: Scalar>(
    queue: &Queue,
    side: Side,
    alpha: T,
    a: Triangular<T>,
    b: Matrix<T>,
) -> Result<()> {
    if b.is_empty() || alpha.is_zero() {
        return scale(queue, alpha, b);
    }
    assert_eq!(a.matrix.order(), side.order(b.shape()));
    queue.run(|blas, lane| blas.trsm(lane, side, alpha, a, b))
}
