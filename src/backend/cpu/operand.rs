//! A matrix with any strides. Transposing one is free, which folds BLAS's variants into a few.

use crate::base::{Matrix, Op, Scalar, Vector};
use magmars_dense::Strided;
use std::marker::PhantomData;
use std::ops::Range;

/// A view in host memory.
#[derive(Clone, Copy)]
pub struct Operand<'a, T>(pub(super) Strided<T>, PhantomData<&'a T>);

// SAFETY: an operand is a view; threads write disjoint tiles.
unsafe impl<T: Sync> Sync for Operand<'_, T> {}

impl<'a, T: Scalar> Operand<'a, T> {
    /// Only for the CPU back end, whose device memory is the host's.
    pub fn new(matrix: Matrix<'a, T>) -> Self {
        Self::strided(matrix.ptr(), matrix.shape(), 1, matrix.ld() as isize)
    }

    pub fn of((op, matrix): (Op, Matrix<'a, T>)) -> Self {
        Self::new(matrix).op(op)
    }

    pub fn column(vector: Vector<'a, T>) -> Self {
        Self::strided(vector.at(0), (vector.len(), 1), vector.inc(), vector.len() as isize)
    }

    /// A packed matrix at the start of `entries`.
    pub fn packed(entries: &'a mut [T], (rows, cols): (usize, usize)) -> Self {
        Self::strided(entries[..rows * cols].as_mut_ptr(), (rows, cols), 1, rows as isize)
    }

    fn strided(
        first: *mut T,
        (rows, cols): (usize, usize),
        row_stride: isize,
        col_stride: isize,
    ) -> Self {
        Self(Strided { first, rows, cols, row_stride, col_stride, conjugated: false }, PhantomData)
    }

    pub fn rows(self) -> usize {
        self.0.rows
    }

    pub fn cols(self) -> usize {
        self.0.cols
    }

    /// An output must not be conjugated.
    pub fn op(self, op: Op) -> Self {
        if op == Op::None {
            return self;
        }
        let Strided { first, rows, cols, row_stride, col_stride, conjugated } = self.0;
        let conjugated = conjugated != (op == Op::Adjoint);
        Self(
            Strided {
                first,
                rows: cols,
                cols: rows,
                row_stride: col_stride,
                col_stride: row_stride,
                conjugated,
            },
            self.1,
        )
    }

    pub fn block(self, rows: Range<usize>, cols: Range<usize>) -> Self {
        assert!(rows.end <= self.rows() && cols.end <= self.cols());
        Self(
            Strided {
                first: self.at(rows.start, cols.start),
                rows: rows.len(),
                cols: cols.len(),
                ..self.0
            },
            self.1,
        )
    }

    pub fn row_block(self, rows: Range<usize>) -> Self {
        self.block(rows, 0..self.cols())
    }

    /// The same rows, last first.
    pub fn upside_down(self) -> Self {
        let (first, row_stride) = (self.at(self.rows().saturating_sub(1), 0), -self.0.row_stride);
        Self(Strided { first, row_stride, ..self.0 }, self.1)
    }

    /// The rows and the columns, last first.
    pub fn reversed(self) -> Self {
        self.upside_down().op(Op::Transpose).upside_down().op(Op::Transpose)
    }

    pub fn at(self, i: usize, j: usize) -> *mut T {
        self.0
            .first
            .wrapping_offset(i as isize * self.0.row_stride + j as isize * self.0.col_stride)
    }

    #[inline]
    pub fn get(self, i: usize, j: usize) -> T {
        assert!(i < self.rows() && j < self.cols());
        // SAFETY: the entry is inside the view.
        let value = unsafe { *self.at(i, j) };
        if self.0.conjugated { value.conj() } else { value }
    }

    #[inline]
    pub fn set(self, i: usize, j: usize, value: T) {
        assert!(i < self.rows() && j < self.cols());
        // SAFETY: the entry is inside the view.
        unsafe { *self.at(i, j) = value };
    }

    /// Whether the entries of a row lie closer together than those of a column.
    pub fn runs_along_rows(self) -> bool {
        self.cols() > 1 && self.0.row_stride.abs() > self.0.col_stride.abs()
    }

    /// A copy with contiguous columns.
    pub fn repacked(self, storage: &mut Vec<T>) -> Operand<'_, T> {
        // Few enough rows at a time for their cache lines to stay, however they are spaced.
        const GROUP: usize = 8;
        let (rows, cols) = (self.rows(), self.cols());
        let ld = rows.next_multiple_of(2 * GROUP) + GROUP;
        storage.reserve(ld * cols);
        let first = storage.as_mut_ptr();
        for top in (0..rows).step_by(GROUP) {
            for j in 0..cols {
                // SAFETY: (i, j) is inside the view, and inside the storage's capacity.
                let copy = |i: usize| unsafe { first.add(i + j * ld).write(*self.at(i, j)) };
                match rows - top {
                    GROUP.. => (0..GROUP).for_each(|i| copy(top + i)),
                    _ => (top..rows).for_each(copy),
                }
            }
        }
        let packed = Strided { first, row_stride: 1, col_stride: ld as isize, ..self.0 };
        Operand(packed, PhantomData)
    }

    /// Replaces each entry, in the order of memory.
    pub fn update(self, new: impl Fn(T) -> T) {
        let this = if self.runs_along_rows() { self.op(Op::Transpose) } else { self };
        for j in 0..this.cols() {
            (0..this.rows()).for_each(|i| this.set(i, j, new(this.get(i, j))));
        }
    }
}
