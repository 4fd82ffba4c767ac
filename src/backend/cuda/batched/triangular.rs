//! Triangular solves and products of batches on the GPU.

use crate::backend::Cuda;
use crate::backend::batched::triangular::BatchedTriangular;
use crate::base::Scalar;

impl<T: Scalar> BatchedTriangular<T> for Cuda {}
