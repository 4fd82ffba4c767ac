//! Matrix-vector products of batches on the GPU.

use crate::backend::Cuda;
use crate::backend::batched::vectors::BatchedVectors;
use crate::base::Scalar;

impl<T: Scalar> BatchedVectors<T> for Cuda {}
