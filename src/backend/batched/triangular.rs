//! Triangular solves and products of batches, as a back end provides it.

use crate::base::Scalar;

pub trait BatchedTriangular<T: Scalar> {}
