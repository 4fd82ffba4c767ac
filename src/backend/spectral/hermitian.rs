//! Eigenvalues of Hermitian matrices, as a back end provides them.

use crate::backend::Lane;
use crate::base::{Matrix, Result, Scalar, Vector};
use std::ops::Range;

pub trait HermitianEigen<T: Scalar> {
    fn has_fast_eigenpairs(&self) -> bool {
        false
    }

    /// The eigenvalues at the `wanted` places, ascending, at the start of `values`, which has room
    /// for all; their vectors in the first columns of `a`. That comes finite, well scaled and with
    /// both triangles. False if the method refused or failed, which may have spoilt `a`.
    fn fast_eigenpairs(
        &self,
        _: Lane,
        _a: Matrix<T>,
        _wanted: Range<usize>,
        _with_vectors: bool,
        _values: Vector<T::Real>,
    ) -> Result<bool> {
        Ok(false)
    }
}
