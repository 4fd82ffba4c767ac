//! BLAS on the host.

use super::elements::{assign, larger};
use super::operand::Operand;
use super::product::multiply;
use super::triangular::{self, Action};
use super::{Cpu, symmetric};
use crate::backend::{Blas, Lane};
use crate::base::{Matrix, Op, Part, Result, Scalar, Side, Symmetric, Triangular, Vector};
use num_traits::{Float, Zero};
use std::ops::Range;

/// Entry `i`.
fn get<T: Scalar>(x: Vector<T>, i: usize) -> T {
    debug_assert!(i < x.len());
    // SAFETY: every caller's `i` runs over the vector's length.
    unsafe { *x.at(i) }
}

/// Replaces each pair of entries.
pub fn update_pairs<T: Scalar>(
    x: Vector<T>,
    y: Vector<T>,
    new: impl Fn(T, T) -> (T, T),
) -> Result<()> {
    for i in 0..x.len() {
        // SAFETY: the vectors have one length.
        unsafe { (*x.at(i), *y.at(i)) = new(*x.at(i), *y.at(i)) };
    }
    Ok(())
}

/// Sets each entry.
fn set_each<T: Scalar>(y: Vector<T>, new: impl Fn(usize) -> T) -> Result<()> {
    // SAFETY: `i` is inside the vector.
    (0..y.len()).for_each(|i| unsafe { *y.at(i) = new(i) });
    Ok(())
}

/// The first index whose `|re| + |im|` no other beats.
fn first_best<T: Scalar>(x: Vector<T>, beats: impl Fn(T::Real, T::Real) -> bool) -> Result<usize> {
    let sizes = (0..x.len()).map(|i| (i, get(x, i).l1_norm()));
    Ok(sizes
        .reduce(|best, next| if beats(next.1, best.1) { next } else { best })
        .map_or(0, |best| best.0))
}

impl<T: Scalar> Blas<T> for Cpu {
    fn dot(&self, _: Lane, op: Op, x: Vector<T>, y: Vector<T>) -> Result<T> {
        Ok(match op {
            Op::Adjoint => pairwise_sum(0..x.len(), &|i| get(x, i).conj() * get(y, i)),
            _ => pairwise_sum(0..x.len(), &|i| get(x, i) * get(y, i)),
        })
    }

    fn nrm2(&self, _: Lane, x: Vector<T>) -> Result<T::Real> {
        Ok(norm(x.len(), |i| get(x, i)))
    }

    fn asum(&self, _: Lane, x: Vector<T>) -> Result<T::Real> {
        Ok(pairwise_sum(0..x.len(), &|i| get(x, i).l1_norm()))
    }

    fn iamax(&self, _: Lane, x: Vector<T>) -> Result<usize> {
        first_best(x, |size, best| size > best)
    }

    fn iamin(&self, _: Lane, x: Vector<T>) -> Result<usize> {
        first_best(x, |size, best| size < best)
    }

    fn axpy(&self, _: Lane, alpha: T, x: Vector<T>, y: Vector<T>) -> Result<()> {
        set_each(y, |i| get(y, i) + alpha * get(x, i))
    }

    fn scal(&self, _: Lane, alpha: T, x: Vector<T>) -> Result<()> {
        set_each(x, |i| alpha * get(x, i))
    }

    fn scal_by_real(&self, _: Lane, alpha: T::Real, x: Vector<T>) -> Result<()> {
        set_each(x, |i| get(x, i).times(alpha))
    }

    fn copy(&self, _: Lane, x: Vector<T>, y: Vector<T>) -> Result<()> {
        set_each(y, |i| get(x, i))
    }

    fn swap(&self, _: Lane, x: Vector<T>, y: Vector<T>) -> Result<()> {
        update_pairs(x, y, |x, y| (y, x))
    }

    fn rot(&self, _: Lane, x: Vector<T>, y: Vector<T>, c: T::Real, s: T) -> Result<()> {
        update_pairs(x, y, |x, y| (x.times(c) + s * y, y.times(c) - s.conj() * x))
    }

    fn gemv(
        &self,
        _: Lane,
        op: Op,
        alpha: T,
        a: Matrix<T>,
        x: Vector<T>,
        beta: T,
        y: Vector<T>,
    ) -> Result<()> {
        multiply(alpha, Operand::of((op, a)), Operand::column(x), beta, Operand::column(y));
        Ok(())
    }

    fn ger(
        &self,
        _: Lane,
        alpha: T,
        x: Vector<T>,
        op: Op,
        y: Vector<T>,
        a: Matrix<T>,
    ) -> Result<()> {
        multiply(alpha, Operand::column(x), Operand::column(y).op(op), T::one(), Operand::new(a));
        Ok(())
    }

    fn symv(
        &self,
        _: Lane,
        alpha: T,
        a: Symmetric<T>,
        x: Vector<T>,
        beta: T,
        y: Vector<T>,
    ) -> Result<()> {
        symmetric::product(Side::Left, alpha, a, Operand::column(x), beta, Operand::column(y));
        Ok(())
    }

    fn syr(&self, _: Lane, alpha: T, x: Vector<T>, a: Symmetric<T>) -> Result<()> {
        rank_k_update(alpha, Operand::column(x), T::one(), a)
    }

    fn syr2(&self, _: Lane, alpha: T, x: Vector<T>, y: Vector<T>, a: Symmetric<T>) -> Result<()> {
        rank_2k_update(alpha, Operand::column(x), Operand::column(y), T::one(), a)
    }

    fn trmv(&self, _: Lane, a: Triangular<T>, x: Vector<T>) -> Result<()> {
        triangular::apply(Action::Multiply, Side::Left, T::one(), a, Operand::column(x));
        Ok(())
    }

    fn trsv(&self, _: Lane, a: Triangular<T>, x: Vector<T>) -> Result<()> {
        triangular::apply(Action::Solve, Side::Left, T::one(), a, Operand::column(x));
        Ok(())
    }

    fn gemm(
        &self,
        _: Lane,
        alpha: T,
        a: (Op, Matrix<T>),
        b: (Op, Matrix<T>),
        beta: T,
        c: Matrix<T>,
    ) -> Result<()> {
        multiply(alpha, Operand::of(a), Operand::of(b), beta, Operand::new(c));
        Ok(())
    }

    fn geam(
        &self,
        _: Lane,
        alpha: T,
        a: (Op, Matrix<T>),
        beta: T,
        b: (Op, Matrix<T>),
        c: Matrix<T>,
    ) -> Result<()> {
        let tiled = a.0 != Op::None || b.0 != Op::None;
        let (a, b) = (Operand::of(a), Operand::of(b));
        match (alpha.is_zero(), beta.is_zero()) {
            (true, true) => assign(c, Part::Full, tiled, |_, _| T::zero()),
            (false, true) => assign(c, Part::Full, tiled, move |i, j| alpha * a.get(i, j)),
            (true, false) => assign(c, Part::Full, tiled, move |i, j| beta * b.get(i, j)),
            _ => assign(c, Part::Full, tiled, move |i, j| alpha * a.get(i, j) + beta * b.get(i, j)),
        }
        Ok(())
    }

    fn symm(
        &self,
        _: Lane,
        side: Side,
        alpha: T,
        a: Symmetric<T>,
        b: Matrix<T>,
        beta: T,
        c: Matrix<T>,
    ) -> Result<()> {
        symmetric::product(side, alpha, a, Operand::new(b), beta, Operand::new(c));
        Ok(())
    }

    fn syrk(&self, _: Lane, alpha: T, a: (Op, Matrix<T>), beta: T, c: Symmetric<T>) -> Result<()> {
        rank_k_update(alpha, Operand::of(a), beta, c)
    }

    fn syr2k(
        &self,
        _: Lane,
        alpha: T,
        a: (Op, Matrix<T>),
        b: Matrix<T>,
        beta: T,
        c: Symmetric<T>,
    ) -> Result<()> {
        rank_2k_update(alpha, Operand::of(a), Operand::of((a.0, b)), beta, c)
    }

    fn trmm(&self, _: Lane, side: Side, alpha: T, a: Triangular<T>, b: Matrix<T>) -> Result<()> {
        triangular::apply(Action::Multiply, side, alpha, a, Operand::new(b));
        Ok(())
    }

    fn trsm(&self, _: Lane, side: Side, alpha: T, a: Triangular<T>, b: Matrix<T>) -> Result<()> {
        triangular::apply(Action::Solve, side, alpha, a, Operand::new(b));
        Ok(())
    }
}

fn rank_k_update<T: Scalar>(alpha: T, a: Operand<T>, beta: T, c: Symmetric<T>) -> Result<()> {
    symmetric::update(&[(alpha, a, a.op(c.symmetry.op()))], beta, c);
    Ok(())
}

fn rank_2k_update<T: Scalar>(
    alpha: T,
    a: Operand<T>,
    b: Operand<T>,
    beta: T,
    c: Symmetric<T>,
) -> Result<()> {
    let mirror = c.symmetry.op();
    symmetric::update(
        &[(alpha, a, b.op(mirror)), (c.symmetry.mirror(alpha), b, a.op(mirror))],
        beta,
        c,
    );
    Ok(())
}

/// The Euclidean norm of `len` entries, rescaled only if their squares leave the range.
pub fn norm<T: Scalar>(len: usize, entry: impl Fn(usize) -> T) -> T::Real {
    let square = |entry: T| entry.re() * entry.re() + entry.im() * entry.im();
    let sum = pairwise_sum(0..len, &|i| square(entry(i)));
    if Float::is_finite(sum) && sum > Float::sqrt(T::Real::min_positive_value()) {
        return Float::sqrt(sum);
    }
    let largest = (0..len).map(|i| entry(i).largest_part()).fold(T::Real::zero(), larger);
    if largest.is_zero() || !Float::is_finite(largest) {
        return largest;
    }
    let scaled = |entry: T| T::from_parts(entry.re() / largest, entry.im() / largest);
    largest * Float::sqrt(pairwise_sum(0..len, &|i| square(scaled(entry(i)))))
}

/// A running sum in single precision stops growing after 2^24 like terms; this one does not.
pub fn pairwise_sum<T: Scalar>(range: Range<usize>, term: &impl Fn(usize) -> T) -> T {
    const LANES: usize = 8;
    if range.len() > 64 * LANES {
        let middle = range.start + range.len() / 2;
        return pairwise_sum(range.start..middle, term) + pairwise_sum(middle..range.end, term);
    }
    let mut sums = [T::zero(); LANES];
    let tail = range.end - range.len() % LANES;
    for first in (range.start..tail).step_by(LANES) {
        sums.iter_mut().enumerate().for_each(|(lane, sum)| *sum += term(first + lane));
    }
    (tail..range.end).map(term).chain(sums).fold(T::zero(), |total, sum| total + sum)
}
