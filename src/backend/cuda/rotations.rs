//! Generating plane rotations on the GPU.

use super::Cuda;
use crate::backend::Rotations;
use crate::base::Scalar;

impl<T: Scalar> Rotations<T> for Cuda {}
