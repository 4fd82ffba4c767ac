//! LU factorization on the host.

use super::Cpu;
use crate::backend::Lu;
use crate::base::Scalar;

impl<T: Scalar> Lu<T> for Cpu {}
