//! Cholesky factorization of batches.

use super::{clear_infos, products, triangular};
use crate::backend::batched::cholesky::LEAST_FUSED_CHOLESKY;
use crate::base::triangle::halves;
use crate::base::{Batch, Diag, Op, Result, Scalar, Side, Symmetry, Uplo, Vector};
use crate::linalg::cholesky::substitutions;
use crate::runtime::Queue;

/// Replaces each member's triangle by its factor, and sets its info. Of a member that fails, only
/// the factor of the minor before the failure is valid.
pub fn factor<T: Scalar>(queue: &Queue, uplo: Uplo, a: Batch<T>, infos: Vector<i32>) -> Result<()> {
    if a.is_empty() {
        return clear_infos(queue, infos);
    }
    let largest = queue.run::<T, _>(|kernels, _| kernels.largest_fused_cholesky(a.count()))?;
    Halving { queue, uplo, infos, largest }.factor(a, 0)?;
    queue.unless(a.rows() <= largest, |kernels, lane| {
        kernels.clear_after_failures(lane, uplo, a, infos)
    })
}

/// `b = A⁻¹ b` for each member, given the factor of A.
pub fn solve<T: Scalar>(queue: &Queue, uplo: Uplo, factors: Batch<T>, b: Batch<T>) -> Result<()> {
    substitutions(uplo, Symmetry::Hermitian).into_iter().try_for_each(|op| {
        triangular::trsm(queue, Side::Left, (uplo, op, Diag::NonUnit), T::one(), factors, b)
    })
}

/// Halves the members until their diagonal blocks are no larger than `largest`.
struct Halving<'a> {
    queue: &'a Queue,
    uplo: Uplo,
    infos: Vector<'a, i32>,
    largest: usize,
}

impl Halving<'_> {
    fn factor<T: Scalar>(&self, a: Batch<T>, earlier: usize) -> Result<()> {
        let Self { queue, uplo, infos, largest } = *self;
        if a.rows() <= largest {
            return queue
                .run(|kernels, lane| kernels.cholesky_of_members(lane, uplo, a, infos, earlier));
        }
        let middle = halves(a.rows(), LEAST_FUSED_CHOLESKY).1.start;
        let (root, rest) = (a.block(..middle, ..middle), a.block(middle.., middle..));
        let panel = match uplo {
            Uplo::Lower => a.block(middle.., ..middle),
            Uplo::Upper => a.block(..middle, middle..),
        };
        self.factor(root, earlier)?;
        let adjoint = (uplo, Op::Adjoint, Diag::NonUnit);
        triangular::trsm(queue, uplo.panel_side(), adjoint, T::one(), root, panel)?;
        let panel = (uplo.to_lower(Op::Adjoint), panel);
        products::syrk(queue, (Symmetry::Hermitian, uplo), -T::one(), panel, T::one(), rest)?;
        self.factor(rest, earlier + middle)
    }
}
