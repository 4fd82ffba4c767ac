//! Symmetric indefinite factorization on the host.

use super::Cpu;
use crate::backend::Indefinite;
use crate::base::Scalar;

impl<T: Scalar> Indefinite<T> for Cpu {}
