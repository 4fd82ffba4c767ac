//! Eigenproblems with a positive definite B, which its Cholesky factor makes standard ones.

use super::Request;
use super::standard::{self, Eigenpairs};
use crate::base::triangle::halves;
use crate::base::{
    Diag, HostMatrix, Matrix, Op, Part, Result, Scalar, Side, Symmetric, Symmetry, Triangular, Uplo,
};
use crate::linalg::cholesky::{self, make_diagonal_real};
use crate::linalg::host::{Resident, on_device};
use crate::linalg::spectral::on_best_queue;
use crate::linalg::spectral::scaling::Scaling;
use crate::linalg::{blas, elements};
use crate::runtime::Queue;
use num_traits::Float;

/// A block up to this order is reduced in a full copy: more arithmetic, in two calls.
const SMALL_BLOCK: usize = 256;
/// The order from which a GPU reduces host matrices faster than the host.
const CROSSOVER: usize = 64;
/// A pencil is scaled only at the very ends of the range: in a graded one the smallest entries count
/// as much as the largest, and must not underflow.
const RANGE: [i32; 2] = [108, 1000];

/// LAPACK's problem types 1, 2 and 3.
#[derive(Clone, Copy, PartialEq)]
pub enum Pencil {
    /// A x = λ B x
    Quotient,
    /// A B x = λ x
    AB,
    /// B A x = λ x
    BA,
}

/// B's Cholesky factor, as it acts in a pencil.
#[derive(Clone, Copy)]
pub struct Factor<'a, T> {
    queue: &'a Queue,
    pencil: Pencil,
    uplo: Uplo,
    matrix: Matrix<'a, T>,
    /// By what it is still multiplied.
    scaling: Scaling,
}

/// Replaces A by L⁻¹ A L⁻ᴴ for a quotient and by Lᴴ A L otherwise, where L = Uᴴ is B's factor.
pub fn reduce<T: Scalar>(
    queue: &Queue,
    pencil: Pencil,
    uplo: Uplo,
    a: Matrix<T>,
    factor: Matrix<T>,
) -> Result<()> {
    Factor { queue, pencil, uplo, matrix: factor, scaling: Scaling::default() }.reduce(a)
}

pub fn reduce_from_host<T: Scalar>(
    pencil: Pencil,
    uplo: Uplo,
    a: HostMatrix<T>,
    factor: HostMatrix<T>,
) -> Result<()> {
    on_best_queue(a.order(), CROSSOVER, |queue| {
        let factor = Resident::new(queue, uplo.into(), factor)?;
        on_device(queue, uplo.into(), a, |a| reduce(queue, pencil, uplo, a, factor.matrix()))
    })
}

impl<'a, T: Scalar> Factor<'a, T> {
    /// Factors `b` in place, or gives the place at which that failed.
    pub(super) fn new(
        queue: &'a Queue,
        pencil: Pencil,
        uplo: Uplo,
        b: Matrix<'a, T>,
    ) -> Result<std::result::Result<Self, usize>> {
        let Some(scaling) = standard::scale(queue, uplo, b, RANGE)? else {
            // An infinite diagonal entry alone does not stop the factorization.
            return Ok(Err(cholesky::factor(queue, uplo, b)?.unwrap_or(0)));
        };
        let scaling = scaling.into_root(queue, uplo.into(), b)?;
        let factor = Self { queue, pencil, uplo, matrix: b, scaling };
        match cholesky::factor(queue, uplo, b)? {
            Some(place) => factor.unscale().map(|()| Err(place)),
            None => Ok(Ok(factor)),
        }
    }

    fn unscale(self) -> Result<()> {
        self.scaling.inverse().apply(self.queue, self.uplo.into(), self.matrix)
    }

    /// As `standard::eigenpairs`. The factor is left as that of the caller's B.
    pub(super) fn eigenpairs(
        self,
        request: &Request<T::Real>,
        a: Matrix<T>,
    ) -> Result<Option<Eigenpairs<'a, T>>> {
        let Some(of_a) = standard::scale(self.queue, self.uplo, a, RANGE)? else {
            return self.unscale().map(|()| None);
        };
        self.reduce(a)?;
        self.unscale()?;
        let of_b = self.scaling.then(self.scaling);
        let scaling =
            of_a.then(if self.pencil == Pencil::Quotient { of_b.inverse() } else { of_b });
        let pairs = standard::eigenpairs(self.queue, request, a, scaling)?;
        // Together the scalings may be out of all range.
        let pairs = pairs.filter(|pairs| !pairs.values.iter().any(|&it| Float::is_nan(it)));
        if let Some(vectors) = pairs.as_ref().and_then(Eigenpairs::vectors) {
            let solves = self.pencil != Pencil::BA;
            let as_lower = if solves { self.uplo.flipped() } else { self.uplo };
            self.act(solves, Side::Left, as_lower.to_lower(Op::Adjoint), vectors)?;
        }
        Ok(pairs)
    }

    fn act(self, solves: bool, side: Side, op: Op, x: Matrix<T>) -> Result<()> {
        let triangle = Triangular::new(self.uplo, op, Diag::NonUnit, self.matrix);
        let action = if solves { blas::trsm } else { blas::trmm };
        action(self.queue, side, T::one(), triangle, x)
    }

    /// One half of the congruence: that from the side on which a diagonal block meets its panel,
    /// or that from the other.
    fn transform(self, from_panel_side: bool, x: Matrix<T>) -> Result<()> {
        let solves = self.pencil == Pencil::Quotient;
        let op = if solves == from_panel_side { Op::Adjoint } else { Op::None };
        let uplo = if from_panel_side { self.uplo } else { self.uplo.flipped() };
        self.act(solves, uplo.panel_side(), op, x)
    }

    fn reduce(self, a: Matrix<T>) -> Result<()> {
        if a.is_empty() {
            return Ok(());
        }
        let small = a.order().min(SMALL_BLOCK);
        let scratch = self.queue.padded_workspace((small, small))?;
        self.reduce_by_halves(a, scratch.matrix())?;
        make_diagonal_real(self.queue, a)
    }

    fn reduce_by_halves(self, a: Matrix<T>, scratch: Matrix<T>) -> Result<()> {
        let Self { queue, uplo, .. } = self;
        if a.order() <= SMALL_BLOCK {
            let full = scratch.square(&(0..a.order()));
            standard::expand(queue, uplo, a, full)?;
            self.transform(true, full)?;
            self.transform(false, full)?;
            return elements::copy(queue, Part::from(uplo), full, a);
        }
        let (first, second) = halves(a.order(), SMALL_BLOCK);
        let [top, bottom] =
            [&first, &second].map(|it| Self { matrix: self.matrix.square(it), ..self });
        let panel = uplo.mirrored_block(a, &second, &first);
        let coupling = uplo.mirrored_block(self.matrix, &second, &first);
        let hermitian = |span| Symmetric::new(Symmetry::Hermitian, uplo, a.square(span));
        // A quotient carries its reduced first block down; a product carries its second block up.
        let (sign, source, updated, facing) = match self.pencil {
            Pencil::Quotient => (-1.0, hermitian(&first), hermitian(&second), uplo),
            _ => (1.0, hermitian(&second), hermitian(&first), uplo.flipped()),
        };
        let [whole, half] = [sign, sign / 2.0].map(|it| T::from_real(T::real(it)));
        let add_half =
            || blas::symm(queue, facing.panel_side(), half, source, coupling, T::one(), panel);
        top.reduce_by_halves(a.square(&first), scratch)?;
        top.transform(true, panel)?;
        // With half of its correction made, the panel gives the other block's in one update.
        add_half()?;
        blas::syr2k(
            queue,
            whole,
            (facing.to_lower(Op::Adjoint), panel),
            coupling,
            T::one(),
            updated,
        )?;
        add_half()?;
        bottom.transform(false, panel)?;
        bottom.reduce_by_halves(a.square(&second), scratch)
    }
}
