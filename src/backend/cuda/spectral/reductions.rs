//! Reductions to condensed forms on the GPU.

use crate::backend::Cuda;
use crate::backend::spectral::reductions::Reductions;
use crate::base::Scalar;

impl<T: Scalar> Reductions<T> for Cuda {}
