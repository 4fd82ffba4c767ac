//! Work on each entry of batches on the host.

use crate::backend::Cpu;
use crate::backend::batched::elements::BatchedElements;
use crate::base::Scalar;

impl<T: Scalar> BatchedElements<T> for Cpu {}
