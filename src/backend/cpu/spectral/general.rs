//! Eigenvalues of general matrices on the host.

use crate::backend::Cpu;
use crate::backend::spectral::general::GeneralEigen;
use crate::base::Scalar;

impl<T: Scalar> GeneralEigen<T> for Cpu {}
