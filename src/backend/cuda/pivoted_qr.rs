//! QR factorization with column pivoting on the GPU.

use super::Cuda;
use crate::backend::PivotedQr;
use crate::base::Scalar;

impl<T: Scalar> PivotedQr<T> for Cuda {}
