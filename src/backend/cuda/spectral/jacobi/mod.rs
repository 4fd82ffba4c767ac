//! Jacobi's methods on batches on the GPU.

use crate::backend::Cuda;
use crate::backend::spectral::jacobi::Jacobi;
use crate::base::Scalar;

impl<T: Scalar> Jacobi<T> for Cuda {}
