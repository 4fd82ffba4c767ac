//! Singular values, as a back end provides them.

use crate::base::Scalar;

pub trait Svd<T: Scalar> {}
