//! One panel of an LU factorization, halved until nearly all the work is GEMM.

use crate::backend::ZeroPivot;
use crate::backend::cpu::operand::Operand;
use crate::backend::cpu::product::multiply;
use crate::backend::cpu::triangular::{self, Action};
use crate::base::{Diag, Matrix, Op, Scalar, Side, Triangular, Uplo};
use num_traits::{Float, Zero};

/// Columns that are eliminated one at a time.
const LEAF: usize = 4;
/// Entries that the search for a pivot compares side by side, so that it vectorises.
const LANES: usize = 16;

pub fn swap_rows<T: Scalar>(pivots: &[i32], reversed: bool, a: Operand<T>) {
    assert!(pivots.len() <= a.rows());
    assert!(pivots.iter().all(|&pivot| (1..=a.rows()).contains(&(pivot as usize))));
    // Few enough columns at a time to stay in the cache, unless rows are contiguous.
    let width = if a.0.row_stride == 1 { 4 } else { a.cols().max(1) };
    for first in (0..a.cols()).step_by(width) {
        for step in 0..pivots.len() {
            let i = if reversed { pivots.len() - 1 - step } else { step };
            for j in first..a.cols().min(first + width) {
                // SAFETY: both rows are inside the view, as asserted.
                unsafe { std::ptr::swap(a.at(i, j), a.at(pivots[i] as usize - 1, j)) };
            }
        }
    }
}

/// Does to the columns `a` what factoring `panel` did to its own.
pub fn apply<T: Scalar>(panel: Matrix<T>, pivots: Option<&[i32]>, a: Matrix<T>) {
    let width = panel.cols();
    swap_rows(pivots.unwrap_or_default(), false, Operand::new(a));
    let lower = Triangular::new(Uplo::Lower, Op::None, Diag::Unit, panel.block(..width, ..));
    let [top, bottom] = [a.block(..width, ..), a.block(width.., ..)].map(Operand::new);
    triangular::apply(Action::Solve, Side::Left, T::one(), lower, top);
    if bottom.rows() > 0 {
        multiply(-T::one(), Operand::new(panel.block(width.., ..)), top, T::one(), bottom);
    }
}

pub fn factor<T: Scalar>(a: Matrix<T>, pivots: Option<&mut [i32]>) -> ZeroPivot {
    if a.cols() <= LEAF {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            // SAFETY: the processor has AVX2.
            return unsafe { factor_leaf_with_avx2(a, pivots) };
        }
        return factor_leaf(a, pivots);
    }
    let middle = (a.cols() / 2).next_multiple_of(LEAF);
    let (mut early, mut late) = pivots.map(|pivots| pivots.split_at_mut(middle)).unzip();
    let (left, right) = (a.block(.., ..middle), a.block(.., middle..));
    let first = factor(left, early.as_deref_mut());
    apply(left, early.as_deref(), right);
    let second = factor(right.block(middle.., ..), late.as_deref_mut());
    if let Some(late) = late {
        swap_rows(late, false, Operand::new(left.block(middle.., ..)));
        late.iter_mut().for_each(|pivot| *pivot += middle as i32);
    }
    first.or(second.map(|column| middle + column))
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
fn factor_leaf_with_avx2<T: Scalar>(a: Matrix<T>, pivots: Option<&mut [i32]>) -> ZeroPivot {
    factor_leaf(a, pivots)
}

#[inline(always)]
fn factor_leaf<T: Scalar>(a: Matrix<T>, pivots: Option<&mut [i32]>) -> ZeroPivot {
    factor_plainly::<T, LEAF>(a, pivots, T::Real::zero()).0
}

/// At most `WIDTH` columns, one at a time. It also counts the pivots that it raises to `floor`.
#[inline(always)]
pub fn factor_plainly<T: Scalar, const WIDTH: usize>(
    a: Matrix<T>,
    mut pivots: Option<&mut [i32]>,
    floor: T::Real,
) -> (ZeroPivot, i32) {
    let mut columns: [&mut [T]; WIDTH] = std::array::from_fn(|_| Default::default());
    let columns = &mut columns[..a.cols()];
    for (j, column) in columns.iter_mut().enumerate() {
        // SAFETY: the view is in host memory, and its columns are disjoint.
        *column = unsafe { std::slice::from_raw_parts_mut(a.at(0, j), a.rows()) };
    }
    let (mut zero_pivot, mut raised) = (None, 0);
    for j in 0..a.cols().min(a.rows()) {
        if let Some(pivots) = &mut pivots {
            let row = j + largest(&columns[j][j..]);
            pivots[j] = row as i32 + 1;
            columns.iter_mut().for_each(|column| column.swap(j, row));
        }
        if columns[j][j].l1_norm() < floor {
            let is_negative = columns[j][j].re() < T::Real::zero();
            columns[j][j] = T::from_real(if is_negative { -floor } else { floor });
            raised += 1;
        }
        let (done, later) = columns.split_at_mut(j + 1);
        let (pivot, multipliers) = (done[j][j], &mut done[j][j + 1..]);
        if pivot.is_zero() {
            zero_pivot = zero_pivot.or(Some(j));
        } else {
            divide(multipliers, pivot);
        }
        for column in later {
            let factor = column[j];
            for (entry, &multiplier) in column[j + 1..].iter_mut().zip(&*multipliers) {
                *entry -= multiplier * factor;
            }
        }
    }
    (zero_pivot, raised)
}

#[inline(always)]
fn divide<T: Scalar>(entries: &mut [T], pivot: T) {
    let (size, smallest) = (pivot.largest_part(), T::Real::min_positive_value());
    if size >= smallest && size <= Float::recip(smallest) {
        let reciprocal = T::one().over(pivot);
        for entry in entries {
            *entry *= reciprocal;
        }
    } else {
        entries.iter_mut().for_each(|entry| *entry = entry.over(pivot));
    }
}

/// The first entry whose |re| + |im| is the largest. NaN counts as 0.
#[inline(always)]
fn largest<T: Scalar>(entries: &[T]) -> usize {
    let (mut best, mut best_size) = (&entries[..0], T::Real::zero());
    let mut start = 0;
    for (index, run) in entries.chunks(8 * LANES).enumerate() {
        let mut sizes = [T::Real::zero(); LANES];
        let (groups, rest) = run.as_chunks::<LANES>();
        for group in groups {
            keep_larger(&mut sizes, group);
        }
        keep_larger(&mut sizes, rest);
        for size in sizes {
            if size > best_size {
                (best, best_size, start) = (run, size, index * 8 * LANES);
            }
        }
    }
    start + best.iter().position(|entry| entry.l1_norm() == best_size).unwrap_or(0)
}

#[inline(always)]
fn keep_larger<T: Scalar>(sizes: &mut [T::Real; LANES], entries: &[T]) {
    for (largest, entry) in sizes.iter_mut().zip(entries) {
        let size = entry.l1_norm();
        *largest = if size > *largest { size } else { *largest };
    }
}
