//! Cholesky factorization and LDL without pivoting on the host.

pub(super) mod tiles;

use super::Cpu;
use super::operand::Operand;
use crate::backend::{Cholesky, FastCholesky, Lane, Pivots, SMALL_SYMMETRIC};
use crate::base::{Matrix, Op, Result, Scalar, Side, Symmetric, Symmetry, Uplo, Vector, settings};

impl<T: Scalar> Cholesky<T> for Cpu {
    fn fast_cholesky_takes(&self) -> FastCholesky {
        if settings::get().portable_only { FastCholesky::Neither } else { FastCholesky::Both }
    }

    fn fast_cholesky(&self, _: Lane, uplo: Uplo, a: Matrix<T>) -> Result<Option<usize>> {
        Ok(tiles::factor(uplo, a))
    }

    fn make_real(&self, _: Lane, x: Vector<T>) -> Result<()> {
        Operand::column(x).update(|entry| T::from_real(entry.re()));
        Ok(())
    }

    fn factor_small_symmetric(&self, _: Lane, pivots: Pivots, a: Symmetric<T>) -> Result<()> {
        factor_small(pivots, a);
        Ok(())
    }

    fn divide_by_pivots(
        &self,
        _: Lane,
        side: Side,
        symmetry: Symmetry,
        d: Vector<T>,
        b: Matrix<T>,
    ) -> Result<()> {
        let (d, b) = (Operand::column(d), Operand::new(b));
        for j in 0..b.cols() {
            for i in 0..b.rows() {
                let pivot = d.get(if side == Side::Left { i } else { j }, 0);
                b.set(i, j, quotient(symmetry, b.get(i, j), pivot));
            }
        }
        Ok(())
    }
}

#[inline]
fn quotient<T: Scalar>(symmetry: Symmetry, entry: T, pivot: T) -> T {
    match symmetry {
        Symmetry::Hermitian => T::from_parts(entry.re() / pivot.re(), entry.im() / pivot.re()),
        Symmetry::Symmetric => entry.over(pivot),
    }
}

/// Gives the place of the first pivot that has no root, where it stops.
fn factor_small<T: Scalar>(pivots: Pivots, a: Symmetric<T>) -> Option<usize> {
    let (order, symmetry) = (a.matrix.order(), a.symmetry);
    let lower = Operand::new(a.matrix).op(a.uplo.to_lower(Op::Transpose));
    let mut columns = [[T::zero(); SMALL_SYMMETRIC]; SMALL_SYMMETRIC];
    for j in 0..order {
        let (done, rest) = columns.split_at_mut(j);
        let column = &mut rest[0][j..order];
        column.iter_mut().zip(j..).for_each(|(entry, i)| *entry = lower.get(i, j));
        for (k, earlier) in done.iter().enumerate() {
            let mirrored = symmetry.mirror(earlier[j]);
            let weight = if pivots == Pivots::Roots { mirrored } else { mirrored * earlier[k] };
            column.iter_mut().zip(&earlier[j..]).for_each(|(entry, &l)| *entry -= l * weight);
        }
        if symmetry == Symmetry::Hermitian {
            column[0] = T::from_real(column[0].re());
        }
        if pivots == Pivots::Roots {
            if !column[0].is_positive_pivot() {
                lower.set(j, j, column[0]);
                return Some(j);
            }
            column[0] = T::from_real(num_traits::Float::sqrt(column[0].re()));
        }
        let pivot = column[0];
        column[1..].iter_mut().for_each(|entry| *entry = quotient(symmetry, *entry, pivot));
        column.iter().zip(j..).for_each(|(&entry, i)| lower.set(i, j, entry));
    }
    None
}
