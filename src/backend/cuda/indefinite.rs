//! Symmetric indefinite factorization on the GPU.

use super::Cuda;
use crate::backend::Indefinite;
use crate::base::Scalar;

impl<T: Scalar> Indefinite<T> for Cuda {}
