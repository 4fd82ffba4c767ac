//! Cholesky factorization of batches on the host.

use crate::backend::Cpu;
use crate::backend::batched::cholesky::BatchedCholesky;
use crate::base::Scalar;

impl<T: Scalar> BatchedCholesky<T> for Cpu {}
