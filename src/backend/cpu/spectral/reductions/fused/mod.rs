//! Reductions for processors with AVX2 and FMA, which pass over the matrix once for each column.
//!
//! A step's update is left pending, and applied in the pass that forms the next step's products.
//! Each thread keeps the same columns throughout, so that they stay in its cache.

mod bidiagonal;
mod hessenberg;
mod pack;
mod reflections;
mod sheet;
mod sweep;
mod tridiagonal;

use crate::backend::spectral::reductions::{Reductions, Reflections};
use crate::backend::{Cpu, Lane};
use crate::base::{Matrix, Result, Scalar, Uplo, Vector, settings};
use std::ops::Range;

/// Calls a function that is compiled for AVX2 and FMA, or declines.
macro_rules! if_supported {
    ($call:expr) => {
        if is_supported() {
            // SAFETY: the processor has the instructions.
            Ok(unsafe { $call })
        } else {
            Ok(None)
        }
    };
}

fn is_supported() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("fma")
        && !settings::get().portable_only
}

impl<T: Scalar> Reductions<T> for Cpu {
    fn fast_tridiagonal(
        &self,
        lane: Lane,
        uplo: Uplo,
        a: Matrix<T>,
        tau: Vector<T>,
    ) -> Result<Option<()>> {
        if_supported!(tridiagonal::reduce(lane, uplo, a, tau))
    }

    fn fast_bidiagonal(
        &self,
        lane: Lane,
        a: Matrix<T>,
        tau_q: Vector<T>,
        tau_p: Vector<T>,
    ) -> Result<Option<()>> {
        if_supported!(bidiagonal::reduce(lane, a, tau_q, tau_p))
    }

    fn fast_hessenberg(
        &self,
        lane: Lane,
        a: Matrix<T>,
        active: Range<usize>,
        tau: Vector<T>,
    ) -> Result<Option<()>> {
        if_supported!(hessenberg::reduce(lane, a, active, tau))
    }

    fn fast_reflections(
        &self,
        lane: Lane,
        reflections: Reflections<T>,
        c: Matrix<T>,
    ) -> Result<Option<()>> {
        if_supported!(reflections::apply(lane, reflections, c))
    }
}
