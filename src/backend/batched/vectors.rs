//! Matrix-vector products of batches, as a back end provides them.

use super::integers::Integers;
use crate::backend::Lane;
use crate::base::{Batch, Op, Result, Scalar, Uplo};

/// A vector for each member, given as a matrix of one row that begins at its lowest address.
#[derive(Clone, Copy)]
pub struct Vectors<'a, T> {
    pub rows: Batch<'a, T>,
    /// These, and not the rows' leading dimensions, say where the entries are.
    pub increments: Integers<'a>,
}

/// How a stored member gives the matrix that multiplies.
#[derive(Clone, Copy)]
pub enum Form {
    General(Op),
    Hermitian(Uplo),
}

pub trait BatchedVectors<T: Scalar> {
    /// `y = alpha a x + beta y`, except where a member of `a` is empty; the whole batch is not. What
    /// a factor of 0 multiplies is not read.
    fn multiply_vectors(
        &self,
        lane: Lane,
        alpha: T,
        a: (Form, Batch<T>),
        x: Vectors<T>,
        beta: T,
        y: Vectors<T>,
    ) -> Result<()>;
}
