//! Singular values and Hermitian eigenvalues of batches, as a back end provides them.
//!
//! A member that holds NaN or Inf, or does not converge, gets an info of 1 and results of NaN.

use crate::backend::Lane;
use crate::base::{Batch, Result, Scalar, Uplo, Vector};
use std::ops::Range;

/// A = U diag(values) Vᴴ in economy size, descending. Unwanted vectors have no columns. `u` may be
/// `a`, which is otherwise only read.
#[derive(Clone, Copy)]
pub struct SvdBatch<'a, T: Scalar> {
    pub a: Batch<'a, T>,
    pub values: Batch<'a, T::Real>,
    pub u: Batch<'a, T>,
    pub v: Batch<'a, T>,
    pub infos: Vector<'a, i32>,
}

impl<T: Scalar> SvdBatch<'_, T> {
    pub fn members(self, range: Range<usize>) -> Self {
        let [a, u, v] = [self.a, self.u, self.v].map(|it| it.members(range.clone()));
        Self {
            a,
            u,
            v,
            values: self.values.members(range.clone()),
            infos: self.infos.segment(range),
        }
    }
}

/// Ascending eigenvalues. The vectors replace `a`, which is otherwise only read.
#[derive(Clone, Copy)]
pub struct EigenBatch<'a, T: Scalar> {
    pub uplo: Uplo,
    pub a: Batch<'a, T>,
    pub with_vectors: bool,
    pub values: Batch<'a, T::Real>,
    pub infos: Vector<'a, i32>,
}

impl<T: Scalar> EigenBatch<'_, T> {
    pub fn members(self, range: Range<usize>) -> Self {
        let (a, values) = (self.a.members(range.clone()), self.values.members(range.clone()));
        Self { a, values, infos: self.infos.segment(range), ..self }
    }
}

#[derive(Default)]
pub struct Progress {
    pub done: usize,
    /// Whether those of them whose info is not 0 were left as they were, for another method.
    pub may_have_gaps: bool,
}

/// Each method takes a batch that is not empty, and returns how many members it did, from the first.
pub trait Jacobi<T: Scalar> {
    fn decompose_members(&self, _: Lane, _: SvdBatch<T>) -> Result<usize> {
        Ok(0)
    }

    fn diagonalize_members(&self, _: Lane, _: EigenBatch<T>) -> Result<Progress> {
        Ok(Progress::default())
    }
}
