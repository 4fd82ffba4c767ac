//! Jacobi's methods on batches on the host.

use crate::backend::Cpu;
use crate::backend::spectral::jacobi::Jacobi;
use crate::base::Scalar;

impl<T: Scalar> Jacobi<T> for Cpu {}
