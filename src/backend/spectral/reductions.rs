//! Reductions to condensed forms, as a back end provides them.

use crate::backend::Lane;
use crate::base::{Matrix, Op, Result, Scalar, Side, Uplo, Vector};
use std::ops::Range;

/// What to do with a product H of reflectors: `c = op(H) c` or `c op(H)`.
#[derive(Clone, Copy)]
pub struct Reflections<'a, T> {
    /// A column for each reflector, whose 1 and the zeros beyond it are not read.
    pub vectors: (Op, Matrix<'a, T>),
    pub tau: Vector<'a, T>,
    /// H is … H₂ H₁ and each vector ends with its 1, and not H₁ H₂ … with the 1 in front.
    pub is_backward: bool,
    pub side: Side,
    /// None or the adjoint.
    pub op: Op,
    /// `c` is not read and may hold the vectors. Only forward, from the left and without `op`.
    pub starts_as_identity: bool,
}

/// Each reduction leaves LAPACK's storage in `a`. A method gives None and changes nothing if the portable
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

    /// There is at least one reflector.
    fn fast_reflections(
        &self,
        lane: Lane,
        reflections: Reflections<T>,
        c: Matrix<T>,
    ) -> Result<Option<()>> {
        Ok(None)
    }
}
