//! The host has no kernels of its own for batches: its threads share out the members.

use crate::backend::Cpu;
use crate::backend::spectral::jacobi::Jacobi;
use crate::base::Scalar;

impl<T: Scalar> Jacobi<T> for Cpu {}
