//! Eigenvalues of Hermitian matrices on the GPU.

use crate::backend::Cuda;
use crate::backend::spectral::hermitian::HermitianEigen;
use crate::base::Scalar;

impl<T: Scalar> HermitianEigen<T> for Cuda {}
