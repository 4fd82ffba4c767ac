//! Sizes and thresholds. Decisions are made in double precision, whatever the matrix holds.

use crate::base::{Scalar, c64};
use num_traits::Float;

#[inline(always)]
pub fn wide<T: Scalar>(x: T) -> c64 {
    x.convert()
}

/// |re| + |im|.
#[inline(always)]
pub fn size<T: Scalar>(x: T) -> f64 {
    x.l1_norm().convert()
}

/// The spacing of the numbers above 1.
pub fn ulp<T: Scalar>() -> f64 {
    T::Real::epsilon().convert()
}

/// A size below which rounding errors underflow.
pub fn tiny<T: Scalar>() -> f64 {
    T::Real::min_positive_value().convert::<f64>() / ulp::<T>()
}

/// Entries are brought within 2 to the power of ± this, and so are balancing's factors. Sums of
/// products of the two then cannot overflow.
pub fn exponent_limit<T: Scalar>() -> i32 {
    if size_of::<T::Real>() == size_of::<f32>() { 36 } else { 440 }
}

/// The same direction with a largest part of 1. Zero stays.
pub fn leveled<const M: usize>(x: [c64; M]) -> [c64; M] {
    let largest = x.iter().fold(0.0, |largest, it| it.largest_part().max(largest));
    if largest == 0.0 { x } else { x.map(|it| it / largest) }
}
