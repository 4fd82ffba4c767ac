//! Generating plane rotations on the host.

use super::Cpu;
use crate::backend::Rotations;
use crate::base::Scalar;

impl<T: Scalar> Rotations<T> for Cpu {}
