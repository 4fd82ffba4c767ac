//! Matrix-vector products of batches, as a back end provides it.

use crate::base::Scalar;

pub trait BatchedVectors<T: Scalar> {}
