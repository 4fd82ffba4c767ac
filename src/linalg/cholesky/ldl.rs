//! A = L D Lᴴ or Uᴴ D U without pivoting, and the same with transposes for a symmetric matrix.
//!
//! D is diagonal, and is stored in place of the factor's ones.

use super::{make_diagonal_real, substitutions};
use crate::backend::{Pivots, SMALL_SYMMETRIC};
use crate::base::triangle::{halves, steps};
use crate::base::{Diag, Matrix, Part, Result, Scalar, Side, Symmetric, Symmetry, Triangular};
use crate::linalg::triangular::{self, DiagonalSearch};
use crate::linalg::{blas, elements};
use crate::runtime::Queue;
use num_traits::{Float, One, Zero};

const PANEL: usize = 256;
/// Up to this order a triangle is updated in one call, at twice the arithmetic.
const SMALL_TRIANGLE: usize = 512;

/// Gives the place of the first pivot that is zero or NaN, or too small to divide by.
pub fn factor<T: Scalar>(queue: &Queue, a: Symmetric<T>) -> Result<Option<usize>> {
    let order = a.matrix.order();
    if order == 0 {
        return Ok(None);
    }
    let search = DiagonalSearch::new(queue, a.matrix)?;
    let unscaled =
        queue.workspace(a.uplo.to_lower(a.symmetry.op()).shape((order, PANEL.min(order))))?;
    // Callers rely on MAGMA's refusal of a pivot below the unit roundoff, and then use pivoting.
    // Here the limit shrinks with the matrix, so that a small one is not refused for its scale.
    let scale = Float::min(elements::largest_part(queue, a.uplo.into(), a.matrix)?, T::Real::one());
    let negligible = scale * <T::Real as Float>::epsilon() / T::real(2.0);
    if a.symmetry == Symmetry::Hermitian {
        make_diagonal_real(queue, a.matrix)?;
    }
    by_panels(queue, a, PANEL, unscaled.matrix())?;
    search.first(|place, pivot| {
        let (size, divides) = (pivot.largest_part(), place + 1 < order);
        size.is_zero() || Float::is_nan(size) || (divides && pivot.abs() < negligible)
    })
}

/// `b = A⁻¹ b`, given the factors of A.
pub fn solve<T: Scalar>(queue: &Queue, factors: Symmetric<T>, b: Matrix<T>) -> Result<()> {
    let [forward, backward] = substitutions(factors.uplo, factors.symmetry)
        .map(|op| Triangular::new(factors.uplo, op, Diag::Unit, factors.matrix));
    triangular::solve(queue, forward, b)?;
    divide(queue, Side::Left, factors, b)?;
    triangular::solve(queue, backward, b)
}

fn divide<T: Scalar>(queue: &Queue, side: Side, factors: Symmetric<T>, b: Matrix<T>) -> Result<()> {
    queue.unless(b.is_empty(), |kernels, lane| {
        kernels.divide_by_pivots(lane, side, factors.symmetry, factors.matrix.diagonal(), b)
    })
}

/// `room` holds a panel of L D, while the matrix has L.
fn by_panels<T: Scalar>(
    queue: &Queue,
    a: Symmetric<T>,
    width: usize,
    room: Matrix<T>,
) -> Result<()> {
    let (uplo, order) = (a.uplo, a.matrix.order());
    if order <= SMALL_SYMMETRIC {
        return queue.run(|kernels, lane| kernels.factor_small_symmetric(lane, Pivots::Apart, a));
    }
    for span in steps(order, width) {
        let (block, rest) = (Symmetric { matrix: a.matrix.square(&span), ..a }, span.end..order);
        by_panels(queue, block, SMALL_SYMMETRIC, room)?;
        let panel = uplo.mirrored_block(a.matrix, &rest, &span);
        let unscaled = room.block(..panel.rows(), ..panel.cols());
        let unit = Triangular::new(uplo, a.symmetry.op(), Diag::Unit, block.matrix);
        blas::trsm(queue, uplo.panel_side(), T::one(), unit, panel)?;
        elements::copy(queue, Part::Full, panel, unscaled)?;
        divide(queue, uplo.panel_side(), block, panel)?;
        subtract_product(
            queue,
            panel,
            unscaled,
            Symmetric { matrix: a.matrix.square(&rest), ..a },
        )?;
    }
    Ok(())
}

/// `c -= x yᴴ` in its triangle, for panels whose product has the symmetry of `c`.
fn subtract_product<T: Scalar>(
    queue: &Queue,
    x: Matrix<T>,
    y: Matrix<T>,
    c: Symmetric<T>,
) -> Result<()> {
    let (uplo, mirror, order) = (c.uplo, c.symmetry.op(), c.matrix.order());
    if order <= SMALL_TRIANGLE {
        return blas::syr2k(
            queue,
            T::from_real(T::real(-0.5)),
            (uplo.to_lower(mirror), x),
            y,
            T::one(),
            c,
        );
    }
    let width = 0..uplo.panel_side().order(x.shape());
    let rows = |panel, span| uplo.mirrored_block(panel, span, &width);
    let (first, second) = halves(order, PANEL);
    for half in [&first, &second] {
        subtract_product(
            queue,
            rows(x, half),
            rows(y, half),
            Symmetric { matrix: c.matrix.square(half), ..c },
        )?;
    }
    let [left, right] = uplo.outer_product(mirror, rows(x, &second), rows(y, &first));
    blas::gemm(
        queue,
        -T::one(),
        left,
        right,
        T::one(),
        uplo.mirrored_block(c.matrix, &second, &first),
    )
}
