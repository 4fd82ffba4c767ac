//! LU factorization of batches on the host.

use crate::backend::Cpu;
use crate::backend::batched::lu::BatchedLu;
use crate::base::Scalar;

impl<T: Scalar> BatchedLu<T> for Cpu {}
