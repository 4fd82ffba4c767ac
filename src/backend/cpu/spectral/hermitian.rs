//! Eigenvalues of Hermitian matrices on the host.

use crate::backend::Cpu;
use crate::backend::spectral::hermitian::HermitianEigen;
use crate::base::Scalar;

impl<T: Scalar> HermitianEigen<T> for Cpu {}
