//! Householder reflectors, as a back end provides it.

use crate::base::Scalar;

pub trait Householder<T: Scalar> {}
