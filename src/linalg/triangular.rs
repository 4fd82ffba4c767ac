//! The inverse of a triangular matrix, and its product with its adjoint.
//!
//! Both halve the matrix. A small block goes through a full copy, so that BLAS does all the work.

use super::{blas, elements};
use crate::base::triangle::{halves, steps};
use crate::base::{
    Diag, Matrix, Op, Part, Result, Scalar, Side, Symmetric, Symmetry, Triangular, Uplo,
};
use crate::runtime::{Queue, Workspace};

const SMALL_BLOCK: usize = 256;

/// Finds entries of a matrix's diagonal. It is made before the matrix is first written, so that a
/// lack of memory changes nothing.
pub struct DiagonalSearch<'a, T> {
    queue: &'a Queue,
    a: Matrix<'a, T>,
    gathered: Workspace<'a, T>,
}

impl<'a, T: Scalar> DiagonalSearch<'a, T> {
    pub fn new(queue: &'a Queue, a: Matrix<'a, T>) -> Result<Self> {
        Ok(Self { queue, a, gathered: queue.workspace((a.order(), 1))? })
    }

    /// The first place whose entry matches, once the queue's work has finished.
    pub fn first(self, matches: impl Fn(usize, T) -> bool) -> Result<Option<usize>> {
        blas::copy(self.queue, self.a.diagonal(), self.gathered.vector())?;
        let entries = self.queue.download(self.gathered.matrix())?;
        Ok(entries.into_iter().enumerate().position(|(place, entry)| matches(place, entry)))
    }
}

/// Replaces a triangle by its inverse, or leaves it and gives the place of a zero on the diagonal.
pub fn invert<T: Scalar>(
    queue: &Queue,
    uplo: Uplo,
    diag: Diag,
    a: Matrix<T>,
) -> Result<Option<usize>> {
    if a.is_empty() {
        return Ok(None);
    }
    if diag == Diag::NonUnit
        && let Some(place) = DiagonalSearch::new(queue, a)?.first(|_, entry| entry.is_zero())?
    {
        return Ok(Some(place));
    }
    Halving::new(queue, uplo, a)?.invert(diag, a).map(|()| None)
}

/// Stores the inverses of `a`'s diagonal blocks side by side, each in a square of `inverses`, which
/// gets zeros elsewhere.
pub fn invert_diagonal_blocks<T: Scalar>(
    queue: &Queue,
    a: Triangular<T>,
    inverses: Matrix<T>,
) -> Result<()> {
    elements::fill(queue, Part::Full, T::zero(), T::zero(), inverses)?;
    for span in steps(a.matrix.order(), inverses.rows()) {
        let block = Triangular { matrix: a.matrix.square(&span), ..a };
        let inverse = inverses.block(..span.len(), span);
        elements::fill(queue, Part::Full, T::zero(), T::one(), inverse)?;
        blas::trsm(queue, Side::Left, T::one(), block, inverse)?;
    }
    Ok(())
}

/// Replaces U by the upper triangle of U Uᴴ, or L by the lower triangle of Lᴴ L.
pub fn times_adjoint<T: Scalar>(queue: &Queue, uplo: Uplo, a: Matrix<T>) -> Result<()> {
    if a.is_empty() {
        return Ok(());
    }
    Halving::new(queue, uplo, a)?.times_adjoint(a)
}

/// The inverse of a matrix from its Cholesky factor. It fails as `invert` does.
pub fn invert_product<T: Scalar>(queue: &Queue, uplo: Uplo, a: Matrix<T>) -> Result<Option<usize>> {
    let zero = invert(queue, uplo, Diag::NonUnit, a)?;
    if zero.is_none() {
        times_adjoint(queue, uplo, a)?;
    }
    Ok(zero)
}

/// `b = a⁻¹ b`.
pub fn solve<T: Scalar>(queue: &Queue, a: Triangular<T>, b: Matrix<T>) -> Result<()> {
    match b.cols() {
        1 => blas::trsv(queue, a, b.column(0)),
        _ => blas::trsm(queue, Side::Left, T::one(), a, b),
    }
}

struct Halving<'a, T> {
    queue: &'a Queue,
    uplo: Uplo,
    small: Workspace<'a, T>,
}

impl<'a, T: Scalar> Halving<'a, T> {
    fn new(queue: &'a Queue, uplo: Uplo, a: Matrix<T>) -> Result<Self> {
        let order = a.order().min(SMALL_BLOCK);
        Ok(Self { queue, uplo, small: queue.workspace((order, order))? })
    }

    /// A multiple of the identity in the workspace.
    fn identity(&self, order: usize, factor: T) -> Result<Matrix<'_, T>> {
        let full = self.small.matrix().square(&(0..order));
        elements::fill(self.queue, Part::Full, T::zero(), factor, full).map(|()| full)
    }

    /// Each part of X comes from X A = I, which keeps that residual small, as getri needs.
    fn invert(&self, diag: Diag, a: Matrix<T>) -> Result<()> {
        let (Self { queue, uplo, .. }, order) = (self, a.order());
        let triangle = |block| Triangular::new(*uplo, Op::None, diag, block);
        if order <= SMALL_BLOCK {
            let inverse = self.identity(order, T::one())?;
            blas::trsm(queue, Side::Right, T::one(), triangle(a), inverse)?;
            let skipped = usize::from(diag == Diag::Unit);
            let written =
                |whole| uplo.mirrored_block(whole, &(skipped..order), &(0..order - skipped));
            return elements::copy(queue, (*uplo).into(), written(inverse), written(a));
        }
        let (first, second) = halves(order, SMALL_BLOCK);
        let corner = uplo.mirrored_block(a, &second, &first);
        let (its_rows, its_cols) =
            if *uplo == Uplo::Lower { (second, first) } else { (first, second) };
        self.invert(diag, a.square(&its_rows))?;
        blas::trmm(queue, Side::Left, T::one(), triangle(a.square(&its_rows)), corner)?;
        blas::trsm(queue, Side::Right, -T::one(), triangle(a.square(&its_cols)), corner)?;
        self.invert(diag, a.square(&its_cols))
    }

    fn times_adjoint(&self, a: Matrix<T>) -> Result<()> {
        let (queue, uplo, order) = (self.queue, self.uplo, a.order());
        let hermitian = |block| Symmetric::new(Symmetry::Hermitian, uplo, block);
        let op = uplo.flipped().to_lower(Op::Adjoint);
        if order <= SMALL_BLOCK {
            let full = self.identity(order, T::zero())?;
            elements::copy(queue, uplo.into(), a, full)?;
            return blas::syrk(queue, T::one(), (op, full), T::zero(), hermitian(a));
        }
        let (first, second) = halves(order, SMALL_BLOCK);
        let corner = uplo.mirrored_block(a, &second, &first);
        let last = Triangular::new(uplo, Op::Adjoint, Diag::NonUnit, a.square(&second));
        self.times_adjoint(a.square(&first))?;
        blas::syrk(queue, T::one(), (op, corner), T::one(), hermitian(a.square(&first)))?;
        blas::trmm(queue, uplo.flipped().panel_side(), T::one(), last, corner)?;
        self.times_adjoint(last.matrix)
    }
}
