//! QR factorization of batches, as a back end provides it.

use crate::base::Scalar;

pub trait BatchedQr<T: Scalar> {}
