//! BLAS, as a back end provides it.

use super::Lane;
use crate::base::{Matrix, Op, Result, Scalar, Side, Symmetric, Triangular, Vector};

/// `linalg::blas` has dealt with the edge cases: nothing is empty, and `alpha` is not 0 in levels 2
/// and 3. With `beta = 0` the output is not read. No output overlaps an input unless the method
/// allows it. A method that returns a number waits for it.
pub trait Blas<T: Scalar> {
    /// `op(x) y`, where `op` is the transpose or the adjoint.
    fn dot(&self, lane: Lane, op: Op, x: Vector<T>, y: Vector<T>) -> Result<T>;
    /// The Euclidean norm, without overflow or underflow on the way.
    fn nrm2(&self, lane: Lane, x: Vector<T>) -> Result<T::Real>;
    /// The sum of `|re| + |im|`.
    fn asum(&self, lane: Lane, x: Vector<T>) -> Result<T::Real>;
    /// The first index, from 0, of the largest `|re| + |im|`.
    fn iamax(&self, lane: Lane, x: Vector<T>) -> Result<usize>;
    fn iamin(&self, lane: Lane, x: Vector<T>) -> Result<usize>;
    /// `y += alpha x`.
    fn axpy(&self, lane: Lane, alpha: T, x: Vector<T>, y: Vector<T>) -> Result<()>;
    /// `x *= alpha`.
    fn scal(&self, lane: Lane, alpha: T, x: Vector<T>) -> Result<()>;
    /// The same with a real factor, which makes no NaN of an infinite part.
    fn scal_by_real(&self, lane: Lane, alpha: T::Real, x: Vector<T>) -> Result<()>;
    /// `y = x`.
    fn copy(&self, lane: Lane, x: Vector<T>, y: Vector<T>) -> Result<()>;
    fn swap(&self, lane: Lane, x: Vector<T>, y: Vector<T>) -> Result<()>;
    /// `(x, y) = (c x + s y, c y - conj(s) x)`.
    fn rot(&self, lane: Lane, x: Vector<T>, y: Vector<T>, c: T::Real, s: T) -> Result<()>;

    /// `y = alpha op(a) x + beta y`.
    fn gemv(
        &self,
        lane: Lane,
        op: Op,
        alpha: T,
        a: Matrix<T>,
        x: Vector<T>,
        beta: T,
        y: Vector<T>,
    ) -> Result<()>;
    /// `a += alpha x op(y)`, where `op` is the transpose or the adjoint.
    fn ger(
        &self,
        lane: Lane,
        alpha: T,
        x: Vector<T>,
        op: Op,
        y: Vector<T>,
        a: Matrix<T>,
    ) -> Result<()>;
    /// `y = alpha a x + beta y`.
    fn symv(
        &self,
        lane: Lane,
        alpha: T,
        a: Symmetric<T>,
        x: Vector<T>,
        beta: T,
        y: Vector<T>,
    ) -> Result<()>;
    /// `a += alpha x x'`, where `'` is `a`'s own mirroring. If that is Hermitian, `alpha` is real.
    fn syr(&self, lane: Lane, alpha: T, x: Vector<T>, a: Symmetric<T>) -> Result<()>;
    /// `a += alpha x y' + alpha' y x'`.
    fn syr2(&self, lane: Lane, alpha: T, x: Vector<T>, y: Vector<T>, a: Symmetric<T>)
    -> Result<()>;
    /// `x = a x`.
    fn trmv(&self, lane: Lane, a: Triangular<T>, x: Vector<T>) -> Result<()>;
    /// `x = a⁻¹ x`.
    fn trsv(&self, lane: Lane, a: Triangular<T>, x: Vector<T>) -> Result<()>;

    /// `c = alpha op(a) op(b) + beta c`.
    fn gemm(
        &self,
        lane: Lane,
        alpha: T,
        a: (Op, Matrix<T>),
        b: (Op, Matrix<T>),
        beta: T,
        c: Matrix<T>,
    ) -> Result<()>;
    /// `c = alpha op(a) + beta op(b)`. Either factor may be 0, and its matrix is then not read.
    /// An input that is not transposed may be `c` itself.
    fn geam(
        &self,
        lane: Lane,
        alpha: T,
        a: (Op, Matrix<T>),
        beta: T,
        b: (Op, Matrix<T>),
        c: Matrix<T>,
    ) -> Result<()>;
    /// `c = alpha a b + beta c` from the left, or `alpha b a + beta c`.
    fn symm(
        &self,
        lane: Lane,
        side: Side,
        alpha: T,
        a: Symmetric<T>,
        b: Matrix<T>,
        beta: T,
        c: Matrix<T>,
    ) -> Result<()>;
    /// `c = alpha op(a) op(a)' + beta c`, where `op` is none or `c`'s own mirroring.
    /// If that is Hermitian, `alpha` and `beta` are real.
    fn syrk(
        &self,
        lane: Lane,
        alpha: T,
        a: (Op, Matrix<T>),
        beta: T,
        c: Symmetric<T>,
    ) -> Result<()>;
    /// `c = alpha op(a) op(b)' + alpha' op(b) op(a)' + beta c`.
    fn syr2k(
        &self,
        lane: Lane,
        alpha: T,
        a: (Op, Matrix<T>),
        b: Matrix<T>,
        beta: T,
        c: Symmetric<T>,
    ) -> Result<()>;
    /// `b = alpha a b` from the left, or `alpha b a`.
    fn trmm(&self, lane: Lane, side: Side, alpha: T, a: Triangular<T>, b: Matrix<T>) -> Result<()>;
    /// `b = alpha a⁻¹ b` from the left, or `alpha b a⁻¹`.
    fn trsm(&self, lane: Lane, side: Side, alpha: T, a: Triangular<T>, b: Matrix<T>) -> Result<()>;
}
