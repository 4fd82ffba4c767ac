//! The options of BLAS and LAPACK.

use super::{Matrix, Scalar};
use std::ops::Range;

/// How a matrix enters a product.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Op {
    None,
    Transpose,
    Adjoint,
}

impl Op {
    /// The shape of `op(A)` given A's, which is also the shape of A given `op(A)`'s.
    pub fn shape(self, (rows, cols): (usize, usize)) -> (usize, usize) {
        if self == Self::None { (rows, cols) } else { (cols, rows) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Uplo {
    Upper,
    Lower,
}

impl Uplo {
    pub fn flipped(self) -> Self {
        if self == Self::Upper { Self::Lower } else { Self::Upper }
    }
}

/// The entries of a matrix that are meant. A triangle includes the diagonal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Full,
    Upper,
    Lower,
}

impl Part {
    /// The rows of column `j` that belong to it, in a matrix with `rows` rows.
    pub fn rows(self, j: usize, rows: usize) -> Range<usize> {
        match self {
            Self::Full => 0..rows,
            Self::Upper => 0..rows.min(j + 1),
            Self::Lower => rows.min(j)..rows,
        }
    }
}

impl From<Uplo> for Part {
    fn from(uplo: Uplo) -> Self {
        if uplo == Uplo::Upper { Self::Upper } else { Self::Lower }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

impl Side {
    /// The order of a square matrix that multiplies one of this shape from this side.
    pub fn order(self, (rows, cols): (usize, usize)) -> usize {
        if self == Self::Left { rows } else { cols }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Diag {
    NonUnit,
    /// Ones, which are not read.
    Unit,
}

/// How one triangle gives the other. For real matrices the two are the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symmetry {
    Symmetric,
    /// The diagonal's imaginary parts count as 0.
    Hermitian,
}

impl Symmetry {
    /// The operation that leaves such a matrix as it is.
    pub fn op(self) -> Op {
        if self == Self::Hermitian { Op::Adjoint } else { Op::Transpose }
    }

    /// Entry (j, i) given entry (i, j).
    pub fn mirror<T: Scalar>(self, entry: T) -> T {
        if self == Self::Hermitian { entry.conj() } else { entry }
    }
}

/// `op` of one triangle of a square matrix.
#[derive(Clone, Copy)]
pub struct Triangular<'a, T> {
    pub uplo: Uplo,
    pub op: Op,
    pub diag: Diag,
    pub matrix: Matrix<'a, T>,
}

impl<'a, T> Triangular<'a, T> {
    pub fn new(uplo: Uplo, op: Op, diag: Diag, matrix: Matrix<'a, T>) -> Self {
        Self { uplo, op, diag, matrix }
    }
}

/// A square matrix of which one triangle is stored.
#[derive(Clone, Copy)]
pub struct Symmetric<'a, T> {
    pub symmetry: Symmetry,
    pub uplo: Uplo,
    pub matrix: Matrix<'a, T>,
}

impl<'a, T> Symmetric<'a, T> {
    pub fn new(symmetry: Symmetry, uplo: Uplo, matrix: Matrix<'a, T>) -> Self {
        Self { symmetry, uplo, matrix }
    }
}
