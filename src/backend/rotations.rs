//! Generating plane rotations, as a back end provides it.

use crate::base::Scalar;

pub trait Rotations<T: Scalar> {}
