//! What the tridiagonal and the bidiagonal solver share. Both keep their scalars in double
//! precision, scaled to about 1, and only the vectors in the caller's precision.

pub mod rotation;

use crate::base::{RealScalar, Scalar};

/// An entry of a scaled matrix below this counts as zero, so that products of two stay in range.
pub const NEGLIGIBLE: f64 = 1e-120;
/// The sweeps for each value after which an iteration gives up. Two or three are usual.
pub const MOST_SWEEPS: usize = 60;

/// The unit roundoff.
pub fn roundoff<R: RealScalar>() -> f64 {
    widened(R::epsilon()) / 2.0
}

#[inline(always)]
pub fn widened<R: RealScalar>(x: R) -> f64 {
    x.convert()
}

/// The power of 2 at or below a size, kept where its reciprocal is a normal number too.
pub fn power_below(size: f64) -> f64 {
    const EXPONENT_BITS: u64 = 0x7ff << 52;
    f64::from_bits(size.to_bits() & EXPONENT_BITS).clamp(f64::MIN_POSITIVE, 1.0 / f64::MIN_POSITIVE)
}

pub fn largest_size(entries: &[f64]) -> f64 {
    entries.iter().fold(0.0, |largest, x| if x.abs() > largest { x.abs() } else { largest })
}

/// The places of the values, from the lowest value up.
pub fn ascending_order(values: &[f64]) -> Vec<usize> {
    let mut order: Vec<_> = (0..values.len()).collect();
    order.sort_by(|&i, &j| values[i].total_cmp(&values[j]));
    order
}

/// Two diagonals divided by a power of 2. Both have the same length: `e` ends with a zero.
pub struct Scaled {
    pub d: Vec<f64>,
    pub e: Vec<f64>,
    unit: f64,
}

impl Scaled {
    /// None if an entry is NaN or Inf. `d` is not empty.
    pub fn new<R: RealScalar>(d: &[R], e: &[R]) -> Option<Self> {
        let mut e: Vec<_> = e[..d.len() - 1].iter().map(|&x| widened(x)).chain([0.0]).collect();
        let mut d: Vec<_> = d.iter().map(|&x| widened(x)).collect();
        let unit = power_below(largest_size(&d).max(largest_size(&e)));
        d.iter_mut().chain(&mut e).for_each(|x| *x *= 1.0 / unit);
        d.iter().chain(&e).all(|x| x.is_finite()).then_some(Self { d, e, unit })
    }

    /// Gives the diagonal back, in this order and at its true scale.
    pub fn store<R: RealScalar>(&self, order: &[usize], d: &mut [R]) {
        d.iter_mut().zip(order).for_each(|(x, &j)| *x = (self.d[j] * self.unit).convert());
    }
}

pub fn store_vectors<R: RealScalar>(
    queue: &crate::runtime::Queue,
    q: &rotation::Accumulated,
    order: &[usize],
    target: crate::base::Matrix<R>,
) -> crate::base::Result<()> {
    let mut entries: Vec<R> =
        order.iter().flat_map(|&j| q.column(j)).map(|x| x.convert()).collect();
    queue.copy(
        crate::base::View::of_slice(&mut entries, target.shape()),
        target,
        crate::runtime::Completion::Finished,
    )
}
