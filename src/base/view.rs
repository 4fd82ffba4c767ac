//! Checked windows on memory that someone else owns.
//!
//! A view is `Copy` and may alias another, as BLAS arguments do. It promises only that its entries
//! exist, in its space, for its lifetime.

use super::Scalar;
use std::marker::PhantomData;
use std::ops::{Bound, Range, RangeBounds};

/// Where a view's entries live.
pub trait Space: Copy {
    const IS_DEVICE: bool;
}

#[derive(Clone, Copy)]
pub struct OnDevice;

#[derive(Clone, Copy)]
pub struct OnHost;

impl Space for OnDevice {
    const IS_DEVICE: bool = true;
}

impl Space for OnHost {
    const IS_DEVICE: bool = false;
}

/// A column-major matrix.
#[derive(Clone, Copy)]
pub struct View<'a, T, S> {
    first: *mut T,
    rows: usize,
    cols: usize,
    ld: usize,
    owner: PhantomData<(&'a T, S)>,
}

pub type Matrix<'a, T> = View<'a, T, OnDevice>;
pub type HostMatrix<'a, T> = View<'a, T, OnHost>;

/// Any kind of range as a plain one inside `0..len`.
pub(super) fn within(range: impl RangeBounds<usize>, len: usize) -> Range<usize> {
    let start = match range.start_bound() {
        Bound::Included(&start) => start,
        Bound::Excluded(&before) => before + 1,
        Bound::Unbounded => 0,
    };
    let end = match range.end_bound() {
        Bound::Included(&last) => last + 1,
        Bound::Excluded(&end) => end,
        Bound::Unbounded => len,
    };
    assert!(start <= end && end <= len, "{start}..{end} is outside 0..{len}");
    start..end
}

// SAFETY: a view is an address and a shape; whoever splits work gives threads disjoint parts.
unsafe impl<T: Send, S> Send for View<'_, T, S> {}
// SAFETY: as for Send.
unsafe impl<T: Sync, S> Sync for View<'_, T, S> {}

impl<'a, T: Copy, S: Space> View<'a, T, S> {
    /// # Safety
    /// The entries are valid in space `S` for `'a`.
    pub unsafe fn new(first: *mut T, (rows, cols): (usize, usize), ld: usize) -> Self {
        assert!(ld >= rows);
        Self { first, rows, cols, ld: ld.max(1), owner: PhantomData }
    }

    pub fn ptr(self) -> *mut T {
        self.first
    }

    pub fn rows(self) -> usize {
        self.rows
    }

    pub fn cols(self) -> usize {
        self.cols
    }

    pub fn shape(self) -> (usize, usize) {
        (self.rows, self.cols)
    }

    pub fn ld(self) -> usize {
        self.ld
    }

    pub fn is_empty(self) -> bool {
        self.rows == 0 || self.cols == 0
    }

    /// The address of entry (i, j).
    pub fn at(self, i: usize, j: usize) -> *mut T {
        self.first.wrapping_add(i + j * self.ld)
    }

    /// The size of a square matrix.
    pub fn order(self) -> usize {
        assert_eq!(self.rows, self.cols);
        self.rows
    }

    pub fn block(self, rows: impl RangeBounds<usize>, cols: impl RangeBounds<usize>) -> Self {
        let (rows, cols) = (within(rows, self.rows), within(cols, self.cols));
        Self { first: self.at(rows.start, cols.start), rows: rows.len(), cols: cols.len(), ..self }
    }

    /// The same memory with each column taken as bytes.
    pub fn bytes(self) -> View<'a, u8, S> {
        let size = size_of::<T>();
        let ld = self.ld.saturating_mul(size);
        View {
            first: self.first.cast(),
            rows: self.rows * size,
            cols: self.cols,
            ld,
            owner: PhantomData,
        }
    }

    /// Whether the two may share an entry. Exact when their leading dimensions are equal.
    pub fn overlaps(self, other: Self) -> bool {
        if self.is_empty() || other.is_empty() {
            return false;
        }
        let (low, high) = if self.first <= other.first { (self, other) } else { (other, self) };
        if high.first >= low.at(low.rows, low.cols - 1) {
            return false;
        }
        let (low_bytes, high_bytes) = (low.bytes(), high.bytes());
        let row = (high.first.addr() - low.first.addr()) % low_bytes.ld;
        low.ld != high.ld || row < low_bytes.rows || row + high_bytes.rows > low_bytes.ld
    }
}

impl<'a, T: Copy> View<'a, T, OnHost> {
    /// A packed matrix in a slice.
    pub fn of_slice(entries: &'a mut [T], (rows, cols): (usize, usize)) -> Self {
        assert_eq!(Some(entries.len()), rows.checked_mul(cols));
        // SAFETY: the slice holds the entries.
        unsafe { Self::new(entries.as_mut_ptr(), (rows, cols), rows) }
    }

    pub fn get(self, i: usize, j: usize) -> T {
        assert!(i < self.rows && j < self.cols);
        // SAFETY: the entry is inside the view, on the host.
        unsafe { self.at(i, j).read_unaligned() }
    }

    pub fn set(self, i: usize, j: usize, value: T) {
        assert!(i < self.rows && j < self.cols);
        // SAFETY: the entry is inside the view, on the host.
        unsafe { self.at(i, j).write_unaligned(value) }
    }
}

impl<'a, T: Copy> Matrix<'a, T> {
    pub fn column(self, j: usize) -> Vector<'a, T> {
        Vector { lowest: self.block(.., j..=j).first, len: self.rows, inc: 1, owner: PhantomData }
    }

    /// The columns of a packed matrix, one after another.
    pub fn entries(self) -> Vector<'a, T> {
        assert!(self.is_empty() || self.ld == self.rows);
        Vector { lowest: self.first, len: self.rows * self.cols, inc: 1, owner: PhantomData }
    }

    pub fn diagonal(self) -> Vector<'a, T> {
        Vector {
            lowest: self.first,
            len: self.rows.min(self.cols),
            inc: self.ld as isize + 1,
            owner: PhantomData,
        }
    }
}

impl<'a, T: Scalar> Matrix<'a, T> {
    /// The same memory as real numbers. A complex row becomes two.
    pub fn parts(self) -> Matrix<'a, T::Real> {
        let each = if T::IS_COMPLEX { 2 } else { 1 };
        let (rows, ld) = (self.rows * each, self.ld * each);
        View { first: self.first.cast(), rows, cols: self.cols, ld, owner: PhantomData }
    }
}

/// A vector on the device. As in BLAS, a negative increment walks down from the highest address.
#[derive(Clone, Copy)]
pub struct Vector<'a, T> {
    lowest: *mut T,
    len: usize,
    inc: isize,
    owner: PhantomData<&'a T>,
}

// SAFETY: as for View.
unsafe impl<T: Send> Send for Vector<'_, T> {}
// SAFETY: as for View.
unsafe impl<T: Sync> Sync for Vector<'_, T> {}

impl<'a, T: Copy> Vector<'a, T> {
    /// # Safety
    /// The entries are valid on the device for the view's lifetime.
    pub unsafe fn new(lowest: *mut T, len: usize, inc: isize) -> Self {
        Self { lowest, len, inc, owner: PhantomData }
    }

    /// The lowest address, which is what BLAS takes.
    pub fn ptr(self) -> *mut T {
        self.lowest
    }

    pub fn len(self) -> usize {
        self.len
    }

    pub fn is_empty(self) -> bool {
        self.len == 0
    }

    pub fn segment(self, range: impl RangeBounds<usize>) -> Self {
        let range = within(range, self.len);
        let skipped = if self.inc < 0 { self.len - range.end } else { range.start };
        Self {
            lowest: self.lowest.wrapping_add(skipped * self.inc.unsigned_abs()),
            len: range.len(),
            ..self
        }
    }

    /// The first entry of an ascending vector, and each that is `step` further on.
    pub fn every(self, step: usize) -> Self {
        assert!(self.inc > 0);
        Self { len: self.len.div_ceil(step), inc: self.inc * step as isize, ..self }
    }

    /// The entries in the order of their addresses.
    pub fn ascending(self) -> Self {
        Self { inc: self.inc.abs(), ..self }
    }

    /// The start of a contiguous vector as a packed matrix.
    pub fn as_matrix(self, (rows, cols): (usize, usize)) -> Matrix<'a, T> {
        assert!(self.inc == 1 && rows * cols <= self.len);
        View { first: self.lowest, rows, cols, ld: rows.max(1), owner: PhantomData }
    }

    pub fn as_column(self) -> Matrix<'a, T> {
        self.as_matrix((self.len, 1))
    }

    pub fn inc(self) -> isize {
        self.inc
    }

    /// The entries as a matrix of one row, in the order of their addresses.
    pub fn as_row(self) -> Matrix<'a, T> {
        assert!(self.inc != 0);
        View {
            first: self.lowest,
            rows: 1,
            cols: self.len,
            ld: self.inc.unsigned_abs(),
            owner: PhantomData,
        }
    }

    /// The address of entry `i`.
    pub fn at(self, i: usize) -> *mut T {
        let steps = if self.inc < 0 { self.len.saturating_sub(1 + i) } else { i };
        self.lowest.wrapping_add(steps * self.inc.unsigned_abs())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn overlap_is_exact_for_blocks_of_one_matrix() {
        let mut storage = [0.0; 20];
        // SAFETY: the storage holds the matrix.
        let whole = unsafe { Matrix::new(storage.as_mut_ptr(), (4, 4), 5) };
        let ranges: Vec<_> = (0..4).flat_map(|a| (a + 1..5).map(move |b| a..b)).collect();
        let blocks: Vec<_> =
            ranges.iter().flat_map(|r| ranges.iter().map(move |c| (r, c))).collect();
        let meet = |a: &Range<usize>, b: &Range<usize>| a.start < b.end && b.start < a.end;
        for &(r1, c1) in &blocks {
            for &(r2, c2) in &blocks {
                let found = whole
                    .block(r1.clone(), c1.clone())
                    .overlaps(whole.block(r2.clone(), c2.clone()));
                assert_eq!(found, meet(r1, r2) && meet(c1, c2), "{r1:?} {c1:?} {r2:?} {c2:?}");
            }
        }
    }
}
