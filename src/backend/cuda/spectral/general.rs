//! Eigenvalues of general matrices on the GPU.

use crate::backend::Cuda;
use crate::backend::spectral::general::GeneralEigen;
use crate::base::Scalar;

impl<T: Scalar> GeneralEigen<T> for Cuda {}
