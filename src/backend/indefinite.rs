//! Symmetric indefinite factorization, as a back end provides it.

use crate::base::Scalar;

pub trait Indefinite<T: Scalar> {}
