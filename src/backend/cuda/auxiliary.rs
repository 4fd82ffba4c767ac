//! LAPACK's auxiliary routines on the GPU.

use super::Cuda;
use crate::backend::Auxiliary;
use crate::base::Scalar;

impl<T: Scalar> Auxiliary<T> for Cuda {}
