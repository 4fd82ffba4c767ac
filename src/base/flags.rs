//! The options of BLAS and LAPACK.

/// How a matrix enters a product.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Op {
    None,
    Transpose,
    Adjoint,
}

impl Op {
    /// The shape of `op(A)` given A's, which is also the shape of A given `op(A)`'s.
    pub fn shape(self, (rows, cols): (usize, usize)) -> (usize, usize) {
        if self == Self::None { (rows, cols) } else { (cols, rows) }
    }
}
