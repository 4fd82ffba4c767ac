//! LU factorization, as a back end provides it.

use crate::base::Scalar;

pub trait Lu<T: Scalar> {}
