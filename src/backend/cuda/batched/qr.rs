//! QR factorization of batches on the GPU.

use crate::backend::Cuda;
use crate::backend::batched::qr::BatchedQr;
use crate::base::Scalar;

impl<T: Scalar> BatchedQr<T> for Cuda {}
