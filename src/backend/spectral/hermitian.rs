//! Eigenvalues of Hermitian matrices, as a back end provides them.

use crate::base::Scalar;

pub trait HermitianEigen<T: Scalar> {}
