//! Work on each entry of batches, as a back end provides it.

use crate::base::Scalar;

pub trait BatchedElements<T: Scalar> {}
