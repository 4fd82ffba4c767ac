//! Householder reflectors on the GPU.

use super::Cuda;
use crate::backend::Householder;
use crate::base::Scalar;

impl<T: Scalar> Householder<T> for Cuda {}
