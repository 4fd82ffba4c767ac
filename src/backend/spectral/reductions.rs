//! Reductions to condensed forms, as a back end provides them.

use crate::backend::Lane;
use crate::base::{Matrix, Result, Scalar, Uplo, Vector};
use std::ops::Range;

/// Each method leaves LAPACK's storage in `a`, or gives None and changes nothing if the portable
/// algorithm should run. No matrix is empty, and every `tau` is contiguous and of LAPACK's length.
#[expect(unused_variables, reason = "the defaults decline")]
pub trait Reductions<T: Scalar> {
    /// The order is at least 2, the diagonal is real, and squares of the largest entry are safe.
    fn fast_tridiagonal(
        &self,
        lane: Lane,
        uplo: Uplo,
        a: Matrix<T>,
        tau: Vector<T>,
    ) -> Result<Option<()>> {
        Ok(None)
    }

    /// `a` is not wide, and squares of its largest entry are safe.
    fn fast_bidiagonal(
        &self,
        lane: Lane,
        a: Matrix<T>,
        tau_q: Vector<T>,
        tau_p: Vector<T>,
    ) -> Result<Option<()>> {
        Ok(None)
    }

    /// At least 2 columns are active.
    fn fast_hessenberg(
        &self,
        lane: Lane,
        a: Matrix<T>,
        active: Range<usize>,
        tau: Vector<T>,
    ) -> Result<Option<()>> {
        Ok(None)
    }
}
