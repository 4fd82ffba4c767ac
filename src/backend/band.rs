//! LU factorization of band matrices, as a back end provides it.

use super::Lane;
use crate::base::{Matrix, Result, Scalar, Vector};
use std::ops::Range;

/// A matrix in LAPACK's band storage for LU, whose top `below` rows are room for fill-in.
#[derive(Clone, Copy)]
pub struct BandMatrix<'a, T> {
    pub storage: Matrix<'a, T>,
    pub rows: usize,
    /// The number of subdiagonals.
    pub below: usize,
}

impl<'a, T: Copy> BandMatrix<'a, T> {
    pub fn cols(self) -> usize {
        self.storage.cols()
    }

    /// The number of superdiagonals of U.
    pub fn above(self) -> usize {
        self.storage.rows() - self.below - 1
    }

    /// The rows of column `j` that are stored.
    pub fn stored_rows(self, j: usize) -> Range<usize> {
        j.saturating_sub(self.above()).min(self.rows)..self.rows.min(j + self.below + 1)
    }

    /// The address of entry (i, j), which must be stored.
    pub fn at(self, i: usize, j: usize) -> *mut T {
        self.storage.at(self.above() + i - j, j)
    }

    /// A rectangle inside the band, which is not empty, as an ordinary matrix.
    pub fn block(self, rows: Range<usize>, cols: Range<usize>) -> Matrix<'a, T> {
        assert!(cols.end <= self.cols() && self.stored_rows(cols.end - 1).contains(&rows.start));
        assert!(rows.end <= self.stored_rows(cols.start).end);
        let (first, shape) = (self.at(rows.start, cols.start), (rows.len(), cols.len()));
        // SAFETY: its corners are stored, and a row climbs by one place in each column.
        unsafe { Matrix::new(first, shape, self.storage.ld() - 1) }
    }
}

/// A band matrix and its pivots, which count from 1. As in LAPACK, an interchange is not applied
/// to earlier columns of L.
#[derive(Clone, Copy)]
pub struct BandFactors<'a, T> {
    pub matrix: BandMatrix<'a, T>,
    pub pivots: Vector<'a, i32>,
}

/// No matrix or range is empty.
pub trait Band<T: Scalar> {
    /// Sets the room for fill-in to 0.
    fn clear_fill_in(&self, lane: Lane, a: BandMatrix<T>) -> Result<()>;

    /// Eliminates below the diagonal in `panel`, and updates only the columns before `end`.
    /// If `info` holds 0, it gets the number of the first column whose pivot is 0.
    fn factor_band_panel(
        &self,
        lane: Lane,
        a: BandFactors<T>,
        panel: Range<usize>,
        end: usize,
        info: Vector<i32>,
    ) -> Result<()>;

    /// Turns the factored panel that starts at column `first` into a step of dense LU: applies its
    /// interchanges to the columns on its right, moves its rows of those to `u`, and writes its
    /// multipliers to `l`, interchanged too. What lies outside the band is 0 in both.
    fn unpack_band_panel(
        &self,
        lane: Lane,
        a: BandFactors<T>,
        first: usize,
        l: Matrix<T>,
        u: Matrix<T>,
    ) -> Result<()>;

    /// Copies back those entries of `unpack_band_panel`'s `u` that lie in the band.
    fn pack_band_rows(
        &self,
        lane: Lane,
        u: Matrix<T>,
        first: usize,
        a: BandMatrix<T>,
    ) -> Result<()>;

    /// `b = A⁻¹ b`.
    fn solve_band(&self, lane: Lane, a: BandFactors<T>, b: Matrix<T>) -> Result<()>;
}
