//! Singular values on the GPU.

use crate::backend::Cuda;
use crate::backend::spectral::svd::Svd;
use crate::base::Scalar;

impl<T: Scalar> Svd<T> for Cuda {}
