//! Cholesky factorization of batches on the GPU.

use crate::backend::Cuda;
use crate::backend::batched::cholesky::BatchedCholesky;
use crate::base::Scalar;

impl<T: Scalar> BatchedCholesky<T> for Cuda {}
