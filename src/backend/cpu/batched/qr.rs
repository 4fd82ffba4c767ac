//! QR factorization of batches on the host.

use crate::backend::Cpu;
use crate::backend::batched::qr::BatchedQr;
use crate::base::Scalar;

impl<T: Scalar> BatchedQr<T> for Cpu {}
