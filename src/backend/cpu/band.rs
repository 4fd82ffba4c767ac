//! LU factorization of band matrices on the host.

use super::Cpu;
use super::product::useful_threads;
use super::slices::{column_mut, first_largest, subtract_multiple};
use crate::backend::{Band, BandFactors, BandMatrix, Lane};
use crate::base::{Matrix, Result, Scalar, Vector, threads};
use num_traits::Float;
use std::ops::Range;

/// Some stored rows of column `j`.
///
/// # Safety
/// Nothing else writes them while the slice lives, or reads them if the slice is written.
unsafe fn stretch<'a, T: Scalar>(
    a: BandMatrix<'a, T>,
    rows: Range<usize>,
    j: usize,
) -> &'a mut [T] {
    // SAFETY: the caller's promise.
    unsafe {
        column_mut(a.storage.block(a.above() + rows.start - j..a.above() + rows.end - j, ..), j)
    }
}

/// Column `j` from the diagonal down.
fn from_diagonal<T: Scalar>(a: BandMatrix<T>, j: usize) -> Range<usize> {
    j..a.stored_rows(j).end
}

/// How far below the diagonal the pivot of column `j` was. As on a GPU, a caller's pivot that is
/// outside the band counts as the nearest inside.
fn pivot_offset<T: Scalar>(a: BandFactors<T>, j: usize) -> usize {
    // SAFETY: `segment` checks the index.
    let pivot = unsafe { *a.pivots.segment(j..=j).ptr() };
    (pivot.max(0) as usize).min(a.matrix.stored_rows(j).end).saturating_sub(j + 1)
}

/// One step of elimination on a column, from the step's row down.
fn eliminate<T: Scalar>(column: &mut [T], pivot_offset: usize, multipliers: &[T]) {
    column.swap(0, pivot_offset);
    let top = column[0];
    subtract_multiple(&mut column[1..], top, multipliers);
}

/// Some stored rows of column `j` of finished factors.
fn read<'a, T: Scalar>(a: BandMatrix<'a, T>, rows: Range<usize>, j: usize) -> &'a [T] {
    // SAFETY: the rows are stored, and nothing writes the factors during a solve.
    unsafe { std::slice::from_raw_parts(a.at(rows.start, j), rows.len()) }
}

/// `x = A⁻¹ x`.
pub(super) fn solve_column<T: Scalar>(factors: BandFactors<T>, x: &mut [T]) {
    let a = factors.matrix;
    for j in 0..a.cols() {
        let rows = from_diagonal(a, j);
        eliminate(&mut x[rows.clone()], pivot_offset(factors, j), &read(a, rows, j)[1..]);
    }
    for j in (0..a.cols()).rev() {
        let top = a.stored_rows(j).start;
        let u = read(a, top..j + 1, j);
        let solved = x[j].over(u[j - top]);
        x[j] = solved;
        subtract_multiple(&mut x[top..j], solved, u);
    }
}

/// `x = A⁻ᵀ x`.
pub(super) fn solve_column_transposed<T: Scalar>(factors: BandFactors<T>, x: &mut [T]) {
    let a = factors.matrix;
    let dot = |x: &[T], y: &[T]| x.iter().zip(y).fold(T::zero(), |sum, (&x, &y)| sum + x * y);
    for j in 0..a.cols() {
        let top = a.stored_rows(j).start;
        let u = read(a, top..j + 1, j);
        x[j] = (x[j] - dot(&x[top..j], u)).over(u[j - top]);
    }
    for j in (0..a.cols()).rev() {
        let known = dot(&x[j + 1..], &read(a, from_diagonal(a, j), j)[1..]);
        x[j] -= known;
        x.swap(j, j + pivot_offset(factors, j));
    }
}

pub(super) fn clear_fill_in<T: Scalar>(a: BandMatrix<T>) {
    let superdiagonals = a.above() - a.below;
    for j in superdiagonals + 1..a.cols().min(a.rows + a.above()) {
        let rows = a.stored_rows(j).start..a.rows.min(j - superdiagonals);
        // SAFETY: it is the only slice.
        unsafe { stretch(a, rows, j) }.fill(T::zero());
    }
}

/// As `Band::factor_band_panel`.
pub(super) fn factor_panel<T: Scalar>(
    BandFactors { matrix: a, pivots }: BandFactors<T>,
    panel: Range<usize>,
    end: usize,
    info: Vector<i32>,
) {
    // SAFETY: the views are the caller's, for this call alone.
    let (pivots, info) = unsafe { (column_mut(pivots.as_column(), 0), &mut *info.ptr()) };
    // Fill-in has not come as far as this column.
    let mut reach = if panel.start == 0 { 0 } else { panel.start + a.above() };
    for j in panel {
        let rows = from_diagonal(a, j);
        // SAFETY: the other slices are of later columns.
        let column = unsafe { stretch(a, rows.clone(), j) };
        let sizes = column.iter().map(|entry| entry.l1_norm());
        let offset = first_largest(sizes, T::Real::infinity());
        pivots[j] = (j + offset + 1) as i32;
        let pivot = column[offset];
        if pivot.is_zero() {
            if *info == 0 {
                *info = j as i32 + 1;
            }
            continue;
        }
        column.swap(0, offset);
        column[1..].iter_mut().for_each(|entry| *entry = entry.over(pivot));
        reach = reach.max(j + offset + a.above() - a.below + 1);
        for right in j + 1..reach.min(end) {
            // SAFETY: it is the only slice of its column.
            eliminate(unsafe { stretch(a, rows.clone(), right) }, offset, &column[1..]);
        }
    }
}

impl<T: Scalar> Band<T> for Cpu {
    fn clear_fill_in(&self, _: Lane, a: BandMatrix<T>) -> Result<()> {
        clear_fill_in(a);
        Ok(())
    }

    fn factor_band_panel(
        &self,
        _: Lane,
        a: BandFactors<T>,
        panel: Range<usize>,
        end: usize,
        info: Vector<i32>,
    ) -> Result<()> {
        factor_panel(a, panel, end, info);
        Ok(())
    }

    fn unpack_band_panel(
        &self,
        _: Lane,
        factors: BandFactors<T>,
        first: usize,
        l: Matrix<T>,
        u: Matrix<T>,
    ) -> Result<()> {
        let (a, width) = (factors.matrix, l.cols());
        let interchange = |column: &mut [T], steps: Range<usize>, top: usize| {
            steps.for_each(|j| column.swap(j - top, j - top + pivot_offset(factors, j)));
        };
        for (k, j) in (first..first + width).enumerate() {
            // SAFETY: they are the only slices, of different arrays.
            let (from, to) = unsafe { (stretch(a, from_diagonal(a, j), j), column_mut(l, k)) };
            to.fill(T::zero());
            to[k + 1..k + from.len()].copy_from_slice(&from[1..]);
            interchange(to, j + 1..first + width, first);
        }
        for (k, j) in (first + width..).take(u.cols()).enumerate() {
            let top = first.max(a.stored_rows(j).start);
            // SAFETY: as above.
            let (from, to) = unsafe { (stretch(a, top..first + l.rows(), j), column_mut(u, k)) };
            interchange(from, top..first + width, top);
            let (outside, inside) = to.split_at_mut(top - first);
            outside.fill(T::zero());
            inside.copy_from_slice(&from[..inside.len()]);
        }
        Ok(())
    }

    fn pack_band_rows(&self, _: Lane, u: Matrix<T>, first: usize, a: BandMatrix<T>) -> Result<()> {
        let end = first + u.rows();
        for (k, j) in (end..).take(u.cols()).enumerate() {
            let top = first.max(a.stored_rows(j).start);
            // SAFETY: they are the only slices, of different arrays.
            unsafe { stretch(a, top..end, j).copy_from_slice(&column_mut(u, k)[top - first..]) };
        }
        Ok(())
    }

    fn solve_band(&self, _: Lane, a: BandFactors<T>, b: Matrix<T>) -> Result<()> {
        let work = (b.rows() * b.cols()).saturating_mul(a.matrix.storage.rows());
        let parts = useful_threads(work).min(b.cols());
        threads::for_each(parts, |part| {
            for j in threads::part(b.cols(), parts, part, 1) {
                // SAFETY: each column has one thread.
                solve_column(a, unsafe { column_mut(b, j) });
            }
        });
        Ok(())
    }
}
