//! Reductions to condensed forms, as a back end provides them.

use crate::base::Scalar;

pub trait Reductions<T: Scalar> {}
