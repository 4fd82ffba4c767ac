//! Cholesky factorization on the GPU.

use super::Cuda;
use crate::backend::Cholesky;
use crate::base::Scalar;

impl<T: Scalar> Cholesky<T> for Cuda {}
