//! Jacobi's methods on batches, as a back end provides them.

use crate::base::Scalar;

pub trait Jacobi<T: Scalar> {}
