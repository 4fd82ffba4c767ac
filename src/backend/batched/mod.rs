//! Arithmetic on batches. Nothing here waits for the device unless it says so.

pub mod band;
pub mod cholesky;
pub mod elements;
pub mod integers;
pub mod lu;
pub mod pointers;
pub mod products;
pub mod qr;
pub mod sizes;
pub mod triangular;
pub mod vectors;

use super::{Cpu, Gpu};
use crate::base::Scalar;

pub trait Batched<T: Scalar>:
    band::BatchedBand<T>
    + cholesky::BatchedCholesky<T>
    + elements::BatchedElements<T>
    + lu::BatchedLu<T>
    + products::BatchedProducts<T>
    + qr::BatchedQr<T>
    + triangular::BatchedTriangular<T>
    + vectors::BatchedVectors<T>
    + pointers::BatchPointers
    + sizes::BatchSizes
{
}

impl<T: Scalar> Batched<T> for Cpu {}
impl<T: Scalar> Batched<T> for Gpu {}
