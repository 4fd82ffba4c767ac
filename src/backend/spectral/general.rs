//! Eigenvalues of general matrices, as a back end provides them.

use crate::base::Scalar;

pub trait GeneralEigen<T: Scalar> {}
