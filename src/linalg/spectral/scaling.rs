//! Brings a matrix into the range in which squares of its entries are safe.

use crate::base::{Matrix, Part, Result, Scalar};
use crate::linalg::elements;
use crate::runtime::Queue;
use num_traits::{Float, ToPrimitive};

/// The power of 2 by which a matrix was multiplied.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Scaling {
    exponent: i32,
}

impl Scaling {
    /// Scales as little as puts the largest entry between 2^-`limit` and 2^`limit`. None, and `a` is
    /// unchanged, if it holds NaN or Inf. It waits.
    pub fn into_range<T: Scalar>(
        queue: &Queue,
        part: Part,
        a: Matrix<T>,
        limit: i32,
    ) -> Result<Option<Self>> {
        let largest = elements::largest_part(queue, part, a)?.to_f64().unwrap_or(f64::NAN);
        if !largest.is_finite() {
            return Ok(None);
        }
        let found = if largest == 0.0 { 0 } else { largest.log2().round() as i32 };
        let scaling = Self { exponent: found.clamp(-limit, limit) - found };
        scaling.apply(queue, part, a).map(|()| Some(scaling))
    }

    /// Doubles `a` if that makes the power a square, and gives the square's root.
    pub fn into_root<T: Scalar>(self, queue: &Queue, part: Part, a: Matrix<T>) -> Result<Self> {
        let odd = Self { exponent: self.exponent & 1 };
        odd.apply(queue, part, a).map(|()| Self { exponent: self.then(odd).exponent / 2 })
    }

    pub fn then(self, other: Self) -> Self {
        Self { exponent: self.exponent + other.exponent }
    }

    pub fn inverse(self) -> Self {
        Self { exponent: -self.exponent }
    }

    pub fn apply<T: Scalar>(self, queue: &Queue, part: Part, a: Matrix<T>) -> Result<()> {
        if self.exponent == 0 {
            return Ok(());
        }
        self.factors::<T>().into_iter().try_for_each(|it| elements::scale(queue, part, it, a))
    }

    pub fn of<T: Scalar>(self, value: T) -> T {
        self.factors::<T>().into_iter().fold(value, T::times)
    }

    /// Two, because the whole power may be out of range.
    fn factors<T: Scalar>(self) -> [T::Real; 2] {
        let half = self.exponent / 2;
        [half, self.exponent - half].map(|exponent| T::real(Float::powi(2.0, exponent)))
    }
}
