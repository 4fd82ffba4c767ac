//! Householder reflectors on the host.

use super::Cpu;
use crate::backend::Householder;
use crate::base::Scalar;

impl<T: Scalar> Householder<T> for Cpu {}
