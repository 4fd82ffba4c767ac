//! Matrix products of batches on the host.

use crate::backend::Cpu;
use crate::backend::batched::products::BatchedProducts;
use crate::base::Scalar;

impl<T: Scalar> BatchedProducts<T> for Cpu {}
