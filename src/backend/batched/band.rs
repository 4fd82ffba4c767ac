//! Band LU of batches, as a back end provides it.

use crate::base::Scalar;

pub trait BatchedBand<T: Scalar> {}
