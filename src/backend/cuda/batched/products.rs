//! Matrix products of batches on the GPU.

use crate::backend::Cuda;
use crate::backend::batched::products::BatchedProducts;
use crate::base::Scalar;

impl<T: Scalar> BatchedProducts<T> for Cuda {}
