//! Solving without pivoting, after random butterflies have mixed the rows and the columns.
//!
//! With butterflies U and V of depth two, `Uᵀ A V` nearly always has a stable LU without pivoting.
//! Sparse patterns can defeat that, so the residual is checked, and pivoting is the way out.

use super::{factor, factor_and_solve, solve, subtract_product};
use crate::backend::ZeroPivot;
use crate::base::{HostMatrix, Matrix, Op, Part, Result, Scalar, Side, Vector};
use crate::linalg::{blas, elements, host};
use crate::runtime::{Queue, Workspace};
use num_traits::{Float, ToPrimitive};

const MOST_REFINEMENTS: usize = 5;

/// A butterfly's weights: those of its outer level, and then of its two inner halves.
struct Butterfly<'a, T>(&'a Queue, Workspace<'a, T>);

impl<'a, T: Scalar> Butterfly<'a, T> {
    /// The same in every call, so that results can be repeated.
    fn random(queue: &'a Queue, order: usize, mut state: u64) -> Result<Self> {
        let weight = |_| {
            state = state.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
            let uniform = (state >> 32) as f64 / 2f64.powi(32);
            T::from_real(T::real(((uniform - 0.5) / 10.0).exp() * std::f64::consts::FRAC_1_SQRT_2))
        };
        Ok(Self(queue, queue.upload(&(0..2 * order).map(weight).collect::<Vec<_>>())?))
    }

    /// `a = W a` from the left, `a = Wᵀ a` if `transposed`, or `a = a W` from the right.
    fn apply(&self, side: Side, transposed: bool, a: Matrix<T>) -> Result<()> {
        let (order, weights) = (side.order(a.shape()), self.1.vector());
        let weigh_first = side == Side::Left && !transposed;
        let mut levels = [(0..order / 2, order), (order / 2..order, order), (0..order, 0)];
        if weigh_first {
            levels.reverse();
        }
        levels.into_iter().try_for_each(|(lines, level)| {
            let weights: Vector<T> = weights.segment(level..).segment(lines.clone());
            let a = if side == Side::Left { a.block(lines, ..) } else { a.block(.., lines) };
            self.0.run(|kernels, lane| kernels.butterfly(lane, side, weights, weigh_first, a))
        })
    }
}

/// Overwrites `b` with the solution, unless it gives the index of a zero pivot. `a` is only read.
pub fn solve_randomized<T: Scalar>(
    queue: &Queue,
    refine: bool,
    a: HostMatrix<T>,
    b: HostMatrix<T>,
) -> Result<ZeroPivot> {
    let (matrix, right) = (queue.padded_workspace(a.shape())?, queue.workspace(b.shape())?);
    let (matrix, right) = (matrix.matrix(), right.matrix());
    host::upload(queue, Part::Full, a, matrix)?;
    host::upload(queue, Part::Full, b, right)?;
    if solve_unpivoted(queue, refine, matrix, right)? {
        return host::download(queue, Part::Full, right, b).map(|()| None);
    }
    let zero_pivot = factor_and_solve(queue, matrix, Some(&mut vec![0; a.order()]), right)?;
    host::download(queue, Part::Full, right, b).map(|()| zero_pivot)
}

/// Whether it has put an accurate solution in `b`. If not, `b` is as it was.
fn solve_unpivoted<T: Scalar>(
    queue: &Queue,
    refine: bool,
    a: Matrix<T>,
    b: Matrix<T>,
) -> Result<bool> {
    let (n, order) = (a.order(), a.order().next_multiple_of(4));
    let mixed = queue.padded_workspace((order, order))?;
    let (x, padded) = (queue.workspace(b.shape())?, queue.workspace((order, b.cols()))?);
    let (mixed, x, padded) = (mixed.matrix(), x.matrix(), padded.matrix());
    let (u, v) = (Butterfly::random(queue, order, 1)?, Butterfly::random(queue, order, 2)?);

    // Two levels need an order that 4 divides. The diagonal goes on at the matrix's own scale.
    let size = elements::largest_part(queue, Part::Full, a)?;
    elements::fill(queue, Part::Full, T::zero(), T::from_real(size), mixed)?;
    elements::copy(queue, Part::Full, a, mixed.block(..n, ..n))?;
    u.apply(Side::Left, true, mixed)?;
    v.apply(Side::Right, false, mixed)?;
    if factor(queue, mixed, None)?.is_some() {
        return Ok(false);
    }

    let residual = padded.block(..n, ..);
    elements::fill(queue, Part::Full, T::zero(), T::zero(), x)?;
    elements::copy(queue, Part::Full, b, residual)?;
    // In units of n ε max|a| max|x|. Refinement aims at what pivoting would give.
    let (passes, tolerance) = if refine { (1 + MOST_REFINEMENTS, 1.0) } else { (1, 16.0) };
    let unit = n as f64 * wide::<T>(T::Real::epsilon()) * tolerance;
    for _ in 0..passes {
        elements::fill(queue, Part::Full, T::zero(), T::zero(), padded.block(n.., ..))?;
        u.apply(Side::Left, true, padded)?;
        solve(queue, Op::None, mixed, None, padded)?;
        v.apply(Side::Left, false, padded)?;
        blas::geam(queue, T::one(), (Op::None, x), T::one(), (Op::None, residual), x)?;
        elements::copy(queue, Part::Full, b, residual)?;
        subtract_product(queue, a, x, residual)?;
        let mut sizes = column_sizes(queue, residual)?.into_iter().zip(column_sizes(queue, x)?);
        if sizes.all(|(error, x)| x.is_finite() && error / wide::<T>(size) <= unit * x) {
            return elements::copy(queue, Part::Full, x, b).map(|()| true);
        }
    }
    Ok(false)
}

fn wide<T: Scalar>(value: T::Real) -> f64 {
    value.to_f64().unwrap_or(f64::NAN)
}

/// The largest part in each column, or NaN.
fn column_sizes<T: Scalar>(queue: &Queue, a: Matrix<T>) -> Result<Vec<f64>> {
    let largest = |column: &[T]| {
        let sizes = column.iter().map(|entry| wide::<T>(entry.largest_part()).abs());
        sizes.max_by(f64::total_cmp).unwrap_or(0.0)
    };
    Ok(queue.download(a)?.chunks(a.rows()).map(largest).collect())
}
