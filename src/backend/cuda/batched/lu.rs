//! LU factorization of batches on the GPU.

use crate::backend::Cuda;
use crate::backend::batched::lu::BatchedLu;
use crate::base::Scalar;

impl<T: Scalar> BatchedLu<T> for Cuda {}
