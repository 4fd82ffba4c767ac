//! Band LU of batches on the host.

use crate::backend::Cpu;
use crate::backend::batched::band::BatchedBand;
use crate::base::Scalar;

impl<T: Scalar> BatchedBand<T> for Cpu {}
