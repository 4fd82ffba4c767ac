//! Matrix-vector products of batches on the host.

use crate::backend::Cpu;
use crate::backend::batched::vectors::BatchedVectors;
use crate::base::Scalar;

impl<T: Scalar> BatchedVectors<T> for Cpu {}
