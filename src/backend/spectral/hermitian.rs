//! Eigenvalues of Hermitian matrices, as a back end provides them.

use crate::backend::Lane;
use crate::base::{Matrix, Result, Scalar, Vector};

pub trait HermitianEigen<T: Scalar> {
    fn has_fast_eigenpairs(&self, _order: usize) -> bool {
        false
    }

    /// All eigenvalues, roughly ascending, and their vectors in `a`. That comes finite, well scaled
    /// and with both triangles. False if the method refused or failed, which may have spoilt `a`.
    /// With vectors it does not wait to learn of a failure: the caller verifies them.
    fn fast_eigenpairs(
        &self,
        _: Lane,
        _a: Matrix<T>,
        _with_vectors: bool,
        _values: Vector<T::Real>,
    ) -> Result<bool> {
        Ok(false)
    }
}
