//! Triangular solves and products of batches on the host.

use crate::backend::Cpu;
use crate::backend::batched::triangular::BatchedTriangular;
use crate::base::Scalar;

impl<T: Scalar> BatchedTriangular<T> for Cpu {}
