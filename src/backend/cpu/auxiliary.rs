//! LAPACK's auxiliary routines on the host.

use super::Cpu;
use crate::backend::Auxiliary;
use crate::base::Scalar;

impl<T: Scalar> Auxiliary<T> for Cpu {}
