//! LAPACK's auxiliary routines, as a back end provides it.

use crate::base::Scalar;

pub trait Auxiliary<T: Scalar> {}
