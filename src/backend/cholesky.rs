//! Cholesky factorization, as a back end provides it.

use crate::base::Scalar;

pub trait Cholesky<T: Scalar> {}
