//! QR factorization with column pivoting, as a back end provides it.

use crate::base::Scalar;

pub trait PivotedQr<T: Scalar> {}
