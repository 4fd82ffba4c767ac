//! Matrix products of batches, as a back end provides them.

use crate::backend::Lane;
use crate::base::{Batch, Half, Op, Result, Scalar, Side, Symmetry, Uplo};

/// What sets a product apart from gemm.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Structure {
    General,
    /// Only that triangle of the factor on that side is stored, and neither factor is transposed.
    SymmetricFactor(Side, Symmetry, Uplo),
    /// Only that triangle of `c` is formed. One factor is the other's mirror image.
    RankK(Symmetry, Uplo),
    /// Only that triangle of `c` is formed, and the product's mirror image is added too.
    Rank2K(Symmetry, Uplo),
}

/// `c = alpha op(a) op(b) + beta c`. Each of a member's three dimensions is the smaller of what
/// the two matrices that share it offer.
#[derive(Clone, Copy)]
pub struct Product<'a, T> {
    pub structure: Structure,
    pub alpha: T,
    pub a: (Op, Batch<'a, T>),
    pub b: (Op, Batch<'a, T>),
    pub beta: T,
    pub c: Batch<'a, T>,
}

impl<T: Copy> Product<'_, T> {
    /// The most rows, columns and terms of a sum that any member has.
    pub fn dimensions(&self) -> (usize, usize, usize) {
        dimensions((self.a.0, self.a.1.shape()), (self.b.0, self.b.1.shape()), self.c.shape())
    }
}

/// The rows, columns and terms of a product of matrices with these shapes.
pub fn dimensions(
    a: (Op, (usize, usize)),
    b: (Op, (usize, usize)),
    c: (usize, usize),
) -> (usize, usize, usize) {
    let (a, b) = (a.0.shape(a.1), b.0.shape(b.1));
    (c.0.min(a.0), c.1.min(b.1), a.1.min(b.0))
}

pub trait BatchedHalfProducts {
    /// A general product of members of one shape, summed in single precision. `c` is not empty.
    fn multiply_halves_batched(&self, lane: Lane, product: &Product<Half>) -> Result<()>;
}

pub trait BatchedProducts<T: Scalar>: BatchedHalfProducts {
    /// `c` is not empty, but the sums may be. With `alpha = 0` the factors are not read.
    fn multiply_batched(&self, lane: Lane, product: &Product<T>) -> Result<()>;
}
