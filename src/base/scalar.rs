//! The four precisions.

use magmars_dense::Dense;
use num_complex::{Complex, ComplexFloat};
use num_traits::{Float, NumAssign, NumCast, One, ToPrimitive, Zero};
use std::fmt::Debug;

#[allow(non_camel_case_types)]
pub type c32 = Complex<f32>;
#[allow(non_camel_case_types)]
pub type c64 = Complex<f64>;

/// An entry of a matrix. `T::Real` is the type of its parts.
pub trait Scalar:
    ComplexFloat<Real = <Self as Scalar>::Magnitude>
    + NumAssign
    + Dense
    + Debug
    + Default
    + Send
    + Sync
    + 'static
{
    /// The place in the order s, d, c, z.
    const PRECISION: usize;
    const IS_COMPLEX: bool = Self::PRECISION >= 2;
    /// `T::Real` under another name, which lets it be bound here.
    type Magnitude: RealScalar;
    /// The same kind of number in single precision.
    type Single: Scalar;

    /// A real number ignores `im`.
    fn from_parts(re: Self::Real, im: Self::Real) -> Self;

    fn from_real(re: Self::Real) -> Self {
        Self::from_parts(re, Self::Real::zero())
    }

    /// The nearest real number of this precision.
    fn real(value: f64) -> Self::Real {
        NumCast::from(value).unwrap_or_else(Self::Real::nan)
    }

    /// The nearest number of another type.
    fn convert<U: Scalar>(self) -> U {
        let part = |part: Self::Real| U::real(part.to_f64().unwrap_or(f64::NAN));
        U::from_parts(part(self.re()), part(self.im()))
    }

    /// The product with a real number. Unlike a complex product, it makes no NaN of an infinity.
    fn times(self, factor: Self::Real) -> Self {
        Self::from_parts(self.re() * factor, self.im() * factor)
    }

    /// The larger of the sizes of the two parts, or NaN.
    fn largest_part(self) -> Self::Real {
        let (re, im) = (Float::abs(self.re()), Float::abs(self.im()));
        if re >= im || Float::is_nan(re) { re } else { im }
    }

    /// Whether the real part is above 0, which NaN is not.
    fn is_positive_pivot(self) -> bool {
        self.re() > Self::Real::zero()
    }

    /// The quotient. Complex `/` squares the divisor, which overflows long before the result does.
    fn over(self, divisor: Self) -> Self {
        if !Self::IS_COMPLEX {
            return self / divisor;
        }
        let one = Self::Real::one();
        let is_huge = self.largest_part().max(divisor.largest_part())
            > Self::Real::max_value() / Self::real(2.0);
        let scale = if is_huge { Self::real(0.5) } else { one };
        let (x, y) = (self.times(scale), divisor.times(scale));
        // Smith's method, with the divisor turned by a right angle if its imaginary part is the larger.
        let (a, b, c, d) = match Float::abs(y.im()) <= Float::abs(y.re()) {
            true => (x.re(), x.im(), y.re(), y.im()),
            false => (x.im(), -x.re(), y.im(), -y.re()),
        };
        let ratio = if d.is_zero() { d } else { d / c };
        let size = c + d * ratio;
        Self::from_parts((a + b * ratio) / size, (b - a * ratio) / size)
    }
}

/// `f32` or `f64`. Where `Float` and `ComplexFloat` both have a method, name the trait.
pub trait RealScalar: Scalar<Magnitude = Self> + Float {}

impl RealScalar for f32 {}
impl RealScalar for f64 {}

macro_rules! scalars {
    ($($scalar:ty, $precision:literal, $real:ty, $single:ty, |$re:ident, $im:ident| $new:expr;)*) => {$(
        impl Scalar for $scalar {
            const PRECISION: usize = $precision;
            type Magnitude = $real;
            type Single = $single;

            #[inline]
            fn from_parts($re: Self::Real, $im: Self::Real) -> Self {
                $new
            }
        }
    )*};
}

scalars! {
    f32, 0, f32, f32, |re, _im| re;
    f64, 1, f64, f32, |re, _im| re;
    c32, 2, f32, c32, |re, im| c32::new(re, im);
    c64, 3, f64, c32, |re, im| c64::new(re, im);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn complex_quotients_hold_at_both_ends_of_the_range() {
        for scale in [1.0, 2f64.powi(1021), 2f64.powi(-1020)] {
            let (x, y) = (c64::new(1.0, 7.0).times(scale), c64::new(3.0, 1.0).times(scale));
            assert!((x.over(y) - c64::new(1.0, 2.0)).norm() < 1e-15);
            assert!((y.over(x) - c64::new(0.2, -0.4)).norm() < 1e-15);
        }
    }
}
