//! LU factorization, as a back end provides it.
//!
//! Pivots are on the host and in LAPACK's form: step `i` swaps line `i` with line `pivots[i] - 1`.
//! A panel has no more columns than rows, and is factored without pivoting if it gets no pivots.

use super::Lane;
use crate::base::{Matrix, Result, Scalar, Side, Vector};

/// The widest panel that `factor_narrow` takes.
pub const NARROW_PANEL: usize = 32;

/// The first column whose pivot is exactly zero.
pub type ZeroPivot = Option<usize>;

pub trait Lu<T: Scalar> {
    /// Swaps rows (from the left) or columns (from the right), starting with the last if `reversed`.
    fn interchange(
        &self,
        lane: Lane,
        side: Side,
        pivots: &[i32],
        reversed: bool,
        a: Matrix<T>,
    ) -> Result<()>;

    /// Factors a narrow panel as LAPACK's `getf2` would.
    fn factor_narrow(
        &self,
        lane: Lane,
        a: Matrix<T>,
        pivots: Option<&mut [i32]>,
    ) -> Result<ZeroPivot>;

    /// The entries of scratch, up to `most`, that serve `factor_fast` on every part of a panel.
    fn fast_lu_scratch(&self, _lane: Lane, _a: Matrix<T>, _most: usize) -> Result<usize> {
        Ok(0)
    }

    /// How many leading columns of a panel `factor_fast` takes with that many entries of scratch.
    fn fast_lu_width(&self, _lane: Lane, _a: Matrix<T>, _scratch: usize) -> Result<usize> {
        Ok(0)
    }

    /// Factors a panel, or gives None and leaves it as it was.
    fn factor_fast(
        &self,
        _lane: Lane,
        _a: Matrix<T>,
        _pivots: Option<&mut [i32]>,
        _scratch: Vector<T>,
    ) -> Result<Option<ZeroPivot>> {
        Ok(None)
    }

    /// Replaces each pair of rows (from the left) or columns that are half the matrix apart by
    /// their sum and difference. Each line is multiplied by its weight, before that or after.
    fn butterfly(
        &self,
        lane: Lane,
        side: Side,
        weights: Vector<T>,
        weigh_first: bool,
        a: Matrix<T>,
    ) -> Result<()>;
}
