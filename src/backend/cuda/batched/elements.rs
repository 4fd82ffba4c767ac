//! Work on each entry of batches on the GPU.

use crate::backend::Cuda;
use crate::backend::batched::elements::BatchedElements;
use crate::base::Scalar;

impl<T: Scalar> BatchedElements<T> for Cuda {}
