//! Matrix products of batches, as a back end provides it.

use crate::base::Scalar;

pub trait BatchedProducts<T: Scalar> {}
