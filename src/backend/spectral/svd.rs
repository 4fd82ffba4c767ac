//! Singular values, as a back end provides them.

use crate::backend::Lane;
use crate::base::{Matrix, Result, Scalar, Vector};

pub trait Svd<T: Scalar> {
    /// Whether `fast_svd` takes a matrix of this order.
    fn has_fast_svd(&self, _order: usize) -> bool {
        false
    }

    /// A = U diag(`values`) Vᴴ for a square `a`, which it destroys. Gives the size of the
    /// perturbation that it admits to, or None if it has failed. The caller checks the accuracy.
    fn fast_svd(
        &self,
        _lane: Lane,
        _a: Matrix<T>,
        _values: Vector<T::Real>,
        _u: Matrix<T>,
        _v: Matrix<T>,
    ) -> Result<Option<f64>> {
        Ok(None)
    }
}
