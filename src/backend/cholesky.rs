//! Cholesky factorization and LDL without pivoting, as a back end provides them.

use super::Lane;
use crate::base::{Matrix, Result, Scalar, Side, Symmetric, Symmetry, Uplo, Vector};

/// The largest order that `factor_small_symmetric` takes.
pub const SMALL_SYMMETRIC: usize = 32;

#[derive(Clone, Copy, PartialEq)]
pub enum Pivots {
    /// Cholesky: their roots are the factor's diagonal.
    Roots,
    /// LDL: they stand where the factor has ones.
    Apart,
}

/// The triangles that a back end's own Cholesky factorization takes.
#[derive(Clone, Copy, PartialEq)]
pub enum FastCholesky {
    Neither,
    Lower,
    Both,
}

/// No matrix is empty. The upper triangle holds the mirror image of the lower one's factor.
pub trait Cholesky<T: Scalar> {
    fn fast_cholesky_takes(&self) -> FastCholesky;
    /// Gives the place of the first pivot that is not positive. A lack of memory, or a limit on
    /// the size, leaves `a` alone.
    fn fast_cholesky(&self, lane: Lane, uplo: Uplo, a: Matrix<T>) -> Result<Option<usize>>;
    /// Clears the imaginary parts. cuBLAS's updates can spread a NaN there to the real ones.
    fn make_real(&self, lane: Lane, x: Vector<T>) -> Result<()>;
    /// A pivot that cannot be used stays on the diagonal, and what follows it is undefined.
    fn factor_small_symmetric(&self, lane: Lane, pivots: Pivots, a: Symmetric<T>) -> Result<()>;
    /// `b = diag(d)⁻¹ b`, or the same from the right. A Hermitian matrix's `d` counts as real.
    fn divide_by_pivots(
        &self,
        lane: Lane,
        side: Side,
        symmetry: Symmetry,
        d: Vector<T>,
        b: Matrix<T>,
    ) -> Result<()>;
}
