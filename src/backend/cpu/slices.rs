//! Columns as slices, and the loops on them that the compiler can vectorise.

use crate::base::{Matrix, Scalar};
use num_traits::Float;

/// # Safety
/// `a` is in host memory, and nothing else uses the column while the slice lives.
pub unsafe fn column_mut<'a, X: Copy>(a: Matrix<'a, X>, j: usize) -> &'a mut [X] {
    // SAFETY: `column` checks `j`, and the rest is the caller's promise.
    unsafe { std::slice::from_raw_parts_mut(a.column(j).ptr(), a.rows()) }
}

/// `y -= factor x`, as far as the shorter goes.
pub fn subtract_multiple<T: Scalar>(y: &mut [T], factor: T, x: &[T]) {
    y.iter_mut().zip(x).for_each(|(y, &x)| *y -= x * factor);
}

/// The place of the first of the largest sizes, where a NaN counts as `nan`.
pub fn first_largest<R: Float>(sizes: impl Iterator<Item = R>, nan: R) -> usize {
    let sizes = sizes.map(|size| if size.is_nan() { nan } else { size }).enumerate();
    sizes.reduce(|best, next| if next.1 > best.1 { next } else { best }).map_or(0, |best| best.0)
}
