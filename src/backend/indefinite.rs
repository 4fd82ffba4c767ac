//! Bunch and Kaufman's symmetric indefinite factorization, as a back end provides it.
//!
//! The upper triangle is eliminated from its last column, which makes it the lower triangle of the
//! matrix with its rows and columns reversed. Every index here counts in that order of elimination.
//! Only views keep the order of memory.

use super::Lane;
use crate::base::{Matrix, Result, Scalar, Symmetric, Uplo, Vector};
use std::ops::Range;

/// The most blocks of D in one panel.
pub const PANEL_BLOCKS: usize = 48;

/// What a column is to the block diagonal matrix D.
#[repr(i32)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Role {
    #[default]
    Single,
    /// A block of order 1 that is zero or NaN, and eliminates nothing.
    Singular,
    First,
    Second,
}

/// One column's step of the elimination.
#[repr(C)]
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pivot {
    /// The row that changed places with this one, which is not an earlier one.
    pub partner: i32,
    pub role: Role,
}

/// Where the indices `range` of `0..len` lie in memory.
pub fn stored(uplo: Uplo, len: usize, range: Range<usize>) -> Range<usize> {
    if uplo == Uplo::Lower { range } else { len - range.end..len - range.start }
}

/// No matrix is empty, and `a` is Hermitian.
pub trait Indefinite<T: Scalar> {
    /// Factors the first `PANEL_BLOCKS` blocks of `a` in LAPACK's form, and waits for the pivots.
    /// The rest of `a` is only permuted: it lacks the term `-l w'`, whose factors are left in the
    /// columns that start `l` and `w` in memory. Both have `a`'s rows, and room for the columns.
    fn indefinite_panel(
        &self,
        lane: Lane,
        a: Symmetric<T>,
        l: Matrix<T>,
        w: Matrix<T>,
    ) -> Result<Vec<Pivot>>;
    /// `a -= l w'`, where the product is known to be Hermitian.
    fn indefinite_update(
        &self,
        lane: Lane,
        l: Matrix<T>,
        w: Matrix<T>,
        a: Symmetric<T>,
    ) -> Result<()>;
    /// Makes a unit trapezoid `l` of a factored `panel`, with its later exchanges applied to its
    /// earlier columns.
    fn unpack_multipliers(
        &self,
        lane: Lane,
        uplo: Uplo,
        pivots: Vector<Pivot>,
        panel: Matrix<T>,
        l: Matrix<T>,
    ) -> Result<()>;
    /// Makes the pivots' exchanges among the rows of `b`, or undoes them.
    fn exchange_partners(
        &self,
        lane: Lane,
        uplo: Uplo,
        pivots: Vector<Pivot>,
        undo: bool,
        b: Matrix<T>,
    ) -> Result<()>;
    /// `b = D⁻¹ b`, for the D in the factored `a`.
    fn divide_by_blocks(
        &self,
        lane: Lane,
        a: Symmetric<T>,
        pivots: Vector<Pivot>,
        b: Matrix<T>,
    ) -> Result<()>;
}
