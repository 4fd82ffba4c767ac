//! Cholesky factorization of batches, as a back end provides it.

use crate::base::Scalar;

pub trait BatchedCholesky<T: Scalar> {}
