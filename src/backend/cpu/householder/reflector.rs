//! One reflector at a time, on contiguous entries.

use crate::base::Scalar;
use num_traits::{Float, One, ToPrimitive, Zero};

/// Independent sums, which the compiler keeps in vector registers.
const LANES: usize = 8;

/// Longer sums are halved, or a tall column would lose digits in single precision.
const LONGEST_RUN: usize = 2048;

/// xᴴ y.
pub fn dot<T: Scalar>(x: &[T], y: &[T]) -> T {
    if x.len() > LONGEST_RUN {
        let (x, y) = (x.split_at(x.len() / 2), y.split_at(x.len() / 2));
        return dot(x.0, y.0) + dot(x.1, y.1);
    }
    let ((x, x_rest), (y, y_rest)) = (x.as_chunks::<LANES>(), y.as_chunks::<LANES>());
    let mut sums = [T::zero(); LANES];
    for (x, y) in x.iter().zip(y) {
        for lane in 0..LANES {
            sums[lane] += x[lane].conj() * y[lane];
        }
    }
    let rest = x_rest.iter().zip(y_rest).map(|(&x, &y)| x.conj() * y);
    sums.into_iter().chain(rest).fold(T::zero(), |sum, term| sum + term)
}

/// LAPACK's larfg, over the whole exponent range. Returns tau.
pub fn make<T: Scalar>(alpha: &mut T, x: &mut [T]) -> T {
    if alpha.im().is_zero() && x.iter().all(T::is_zero) {
        return T::zero();
    }
    let squared_norm = |alpha: T, x: &[T]| (alpha.conj() * alpha + dot(x, x)).re();
    let (mut squares, mut scale) = (squared_norm(*alpha, x), T::Real::one());
    let least = T::Real::min_positive_value() / (T::Real::epsilon() * T::Real::epsilon());
    if squares < least || Float::is_infinite(squares) {
        let sizes = x.iter().map(|entry| entry.largest_part());
        scale = normalizer::<T>(sizes.fold(alpha.largest_part(), Float::max));
        x.iter_mut().chain([&mut *alpha]).for_each(|entry| *entry = entry.times(scale));
        squares = squared_norm(*alpha, x);
    }
    let beta = T::from_real(-Float::sqrt(squares).copysign(alpha.re()));
    let (tau, factor) = ((beta - *alpha).over(beta), T::one().over(*alpha - beta));
    x.iter_mut().for_each(|entry| *entry *= factor);
    *alpha = T::from_real(beta.re() / scale);
    tau
}

/// A normal power of two that brings `size` as near to 1 as it can.
fn normalizer<T: Scalar>(size: T::Real) -> T::Real {
    let smallest = T::Real::min_positive_value();
    let size = Float::min(Float::max(size, smallest), Float::recip(smallest));
    let exponent_bits = f64::INFINITY.to_bits();
    T::real(1.0 / f64::from_bits(size.to_f64().unwrap_or(1.0).to_bits() & exponent_bits))
}

/// `column = Hᴴ column`, where `v` lacks its leading 1.
pub fn reflect<T: Scalar>(tau: T, v: &[T], column: &mut [T]) {
    let Some((first, rest)) = column.split_first_mut().filter(|_| !tau.is_zero()) else { return };
    let weight = tau.conj() * (*first + dot(v, rest));
    *first -= weight;
    rest.iter_mut().zip(v).for_each(|(entry, &v)| *entry -= weight * v);
}
