//! Eigenvalues of general matrices, as a back end provides them.

use crate::backend::Lane;
use crate::base::{Matrix, Result, Scalar, c64};

pub trait GeneralEigen<T: Scalar> {
    fn has_fast_general_eigen(&self) -> bool {
        false
    }

    /// A vendor's geev: the eigenvalues, and the right vectors in LAPACK's packing. It overwrites
    /// `a`, even if it then gives None because it declined or failed. It waits.
    fn fast_general_eigen(
        &self,
        _lane: Lane,
        _a: Matrix<T>,
        _right: Option<Matrix<T>>,
    ) -> Result<Option<Vec<c64>>> {
        Ok(None)
    }
}
