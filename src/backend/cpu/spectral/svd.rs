//! Singular values on the host.

use crate::backend::Cpu;
use crate::backend::spectral::svd::Svd;
use crate::base::Scalar;

impl<T: Scalar> Svd<T> for Cpu {}
