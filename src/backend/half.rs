//! Products in half precision, as a back end provides them.

use super::Lane;
use crate::base::{Half, Matrix, Op, Result};

/// Where a product of half-precision matrices goes.
#[derive(Clone, Copy)]
pub enum HalfTarget<'a> {
    Half(Matrix<'a, Half>),
    Single(Matrix<'a, f32>),
}

pub trait HalfBlas {
    /// `c = alpha op(a) op(b) + beta c`, summed in single precision. `c` is not empty, but the inner
    /// dimension may be 0.
    fn half_gemm(
        &self,
        lane: Lane,
        alpha: f32,
        a: (Op, Matrix<Half>),
        b: (Op, Matrix<Half>),
        beta: f32,
        c: HalfTarget,
    ) -> Result<()>;
}
