//! The four precisions.

use magmars_dense::Dense;
use num_complex::{Complex, ComplexFloat};
use num_traits::NumAssign;
use std::fmt::Debug;

#[allow(non_camel_case_types)]
pub type c32 = Complex<f32>;
#[allow(non_camel_case_types)]
pub type c64 = Complex<f64>;

/// An entry of a matrix. `T::Real` is the type of its parts.
pub trait Scalar:
    ComplexFloat + NumAssign + Dense + Debug + Default + Send + Sync + 'static
{
    /// The place in the order s, d, c, z.
    const PRECISION: usize;
}

impl Scalar for f32 {
    const PRECISION: usize = 0;
}

impl Scalar for f64 {
    const PRECISION: usize = 1;
}

impl Scalar for c32 {
    const PRECISION: usize = 2;
}

impl Scalar for c64 {
    const PRECISION: usize = 3;
}
