//! Cholesky factorization on the host.

use super::Cpu;
use crate::backend::Cholesky;
use crate::base::Scalar;

impl<T: Scalar> Cholesky<T> for Cpu {}
