//! LAPACK's auxiliary routines, as a back end provides them.

use super::Lane;
use crate::base::{Half, Matrix, Op, Part, Result, Scalar, Side, Uplo, Vector};

/// What becomes of the moduli of a column's entries. NaN spreads.
#[derive(Clone, Copy)]
pub enum Measure<R> {
    Largest,
    Sum,
    /// The sum of the squares, after a multiplication by this.
    Squares(R),
}

impl<R> Measure<R> {
    /// The measure that makes one result of several.
    pub fn of_results<S>(self) -> Measure<S> {
        if matches!(self, Self::Largest) { Measure::Largest } else { Measure::Sum }
    }
}

/// How much of a diagonal entry counts.
#[derive(Clone, Copy, PartialEq)]
pub enum Diagonal {
    Whole,
    RealPart,
    Nothing,
}

/// The entries that a norm takes in.
pub type Counted = (Part, Diagonal);

/// A matrix whose entry (i, j) is `entries[i * down + j * across]`.
#[derive(Clone, Copy)]
pub struct Strided<'a, T> {
    pub entries: Vector<'a, T>,
    pub down: usize,
    pub across: usize,
}

/// Square blocks of one matrix, the first in its corner and each `step` (rows, columns) further.
#[derive(Clone, Copy)]
pub struct Tiles {
    pub order: usize,
    pub count: usize,
    pub step: (usize, usize),
}

/// No matrix is empty. Where there are `rows`, row i of the result comes from row `rows[i]`, and is
/// NaN if that does not exist.
pub trait Auxiliary<T: Scalar> {
    /// Sets the `width` diagonals that start with the main one.
    fn fill_band(
        &self,
        lane: Lane,
        band: (Uplo, usize),
        off_diagonal: T,
        diagonal: T,
        a: Matrix<T>,
    ) -> Result<()>;
    /// Multiplies row i by `factors[i]`.
    fn multiply_rows(
        &self,
        lane: Lane,
        part: Part,
        factors: Vector<T::Real>,
        a: Matrix<T>,
    ) -> Result<()>;
    /// Divides each row (left) or column (right) by its divisor.
    fn divide_lines(&self, lane: Lane, side: Side, divisors: Vector<T>, a: Matrix<T>)
    -> Result<()>;
    /// `a = w pivot⁻¹`, for one triangle of a Hermitian 2 × 2 pivot that is not diagonal.
    fn divide_by_pivot(
        &self,
        lane: Lane,
        pivot: (Uplo, Matrix<T>),
        w: Matrix<T>,
        a: Matrix<T>,
    ) -> Result<()>;

    /// `y = conj(x)`.
    fn copy_conjugated(&self, lane: Lane, x: Vector<T>, y: Vector<T>) -> Result<()>;
    /// `a = op(a)` for a square matrix, where `op` is the transpose or the adjoint.
    fn transpose_in_place(&self, lane: Lane, op: Op, a: Matrix<T>) -> Result<()>;
    /// Makes each tile Hermitian from its triangle `uplo`.
    fn mirror_tiles(&self, lane: Lane, uplo: Uplo, tiles: Tiles, a: Matrix<T>) -> Result<()>;
    /// For each pair in turn, exchanges that row of `a` and that row of `b`, which may be `a`.
    fn exchange_rows(
        &self,
        lane: Lane,
        pairs: Vector<[i32; 2]>,
        columns: usize,
        a: Strided<T>,
        b: Strided<T>,
    ) -> Result<()>;

    fn measure_columns(
        &self,
        lane: Lane,
        measure: Measure<T::Real>,
        counted: Counted,
        a: Matrix<T>,
        results: Vector<T::Real>,
    ) -> Result<()>;
    /// The sum of the moduli in each row.
    fn sum_rows(
        &self,
        lane: Lane,
        counted: Counted,
        a: Matrix<T>,
        sums: Vector<T::Real>,
    ) -> Result<()>;
    /// How many entries have a NaN, and how many others an infinity. Waits for it.
    fn count_nan_inf(&self, lane: Lane, part: Part, a: Matrix<T>) -> Result<[usize; 2]>;

    /// `b = a`. Returns whether a part was beyond single precision's range, and waits for that.
    fn narrow(
        &self,
        lane: Lane,
        part: Part,
        rows: Option<Vector<i32>>,
        a: Matrix<T>,
        b: Matrix<T::Single>,
    ) -> Result<bool>;
    /// `b = a`.
    fn widen(
        &self,
        lane: Lane,
        part: Part,
        rows: Option<Vector<i32>>,
        a: Matrix<T::Single>,
        b: Matrix<T>,
    ) -> Result<()>;
    /// As `narrow`, to half precision. Only for `T` = `f32`, like its inverse.
    fn narrow_to_half(&self, lane: Lane, a: Matrix<f32>, b: Matrix<Half>) -> Result<bool>;
    fn widen_from_half(&self, lane: Lane, a: Matrix<Half>, b: Matrix<f32>) -> Result<()>;
}
