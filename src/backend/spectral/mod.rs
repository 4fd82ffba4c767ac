//! Eigenvalues and singular values.

pub mod general;
pub mod hermitian;
pub mod jacobi;
pub mod reductions;
pub mod svd;

use super::{Cpu, Gpu};
use crate::base::Scalar;

pub trait Spectral<T: Scalar>:
    general::GeneralEigen<T>
    + hermitian::HermitianEigen<T>
    + jacobi::Jacobi<T>
    + reductions::Reductions<T>
    + svd::Svd<T>
{
}

impl<T: Scalar> Spectral<T> for Cpu {}
impl<T: Scalar> Spectral<T> for Gpu {}
