//! Reductions to condensed forms on the host.

use crate::backend::Cpu;
use crate::backend::spectral::reductions::Reductions;
use crate::base::Scalar;

impl<T: Scalar> Reductions<T> for Cpu {}
