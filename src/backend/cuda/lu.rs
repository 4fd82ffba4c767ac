//! LU factorization on the GPU.

use super::Cuda;
use crate::backend::Lu;
use crate::base::Scalar;

impl<T: Scalar> Lu<T> for Cuda {}
