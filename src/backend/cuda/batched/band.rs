//! Band LU of batches on the GPU.

use crate::backend::Cuda;
use crate::backend::batched::band::BatchedBand;
use crate::base::Scalar;

impl<T: Scalar> BatchedBand<T> for Cuda {}
