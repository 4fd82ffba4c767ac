//! QR factorization with column pivoting on the host.

use super::Cpu;
use super::elements::larger;
use super::operand::Operand;
use super::product::multiply;
use super::slices::{column_mut, first_largest, subtract_multiple};
use crate::backend::{Blas, Householder, Lane, PivotedPanel, PivotedQr};
use crate::base::{Matrix, Op, Result, Scalar};
use num_traits::{Float, One, Zero};

/// Applies the first `count` reflectors to column `j`, from row `count` down.
fn bring_up_to_date<T: Scalar>(panel: PivotedPanel<T>, j: usize, count: usize) {
    let below = panel.a.block(count.., ..);
    // SAFETY: column `j` is no reflector yet, and is this thread's.
    let (column, pending) = unsafe { (column_mut(below, j), column_mut(panel.pending, j)) };
    for (l, coefficient) in pending[..count].iter_mut().enumerate() {
        // SAFETY: the rows are inside `below`, and reflectors are only read here.
        let reflector = unsafe { std::slice::from_raw_parts(below.at(0, l), below.rows()) };
        subtract_multiple(column, std::mem::take(coefficient), reflector);
    }
}

fn swap_columns<X: Copy>(a: Matrix<X>, j: usize, other: usize) {
    if j != other {
        // SAFETY: the columns differ.
        unsafe { column_mut(a, j).swap_with_slice(column_mut(a, other)) };
    }
}

fn take_pivot<T: Scalar>(panel: PivotedPanel<T>, k: usize) {
    // SAFETY: they are the only slices of their arrays.
    let (norms, measured, labels) = unsafe {
        (
            column_mut(panel.norms, 0),
            column_mut(panel.norms, 1),
            column_mut(panel.labels.as_column(), 0),
        )
    };
    let pivot = k + first_largest(norms[k..].iter().copied(), T::Real::zero());
    norms.swap(k, pivot);
    measured.swap(k, pivot);
    labels.swap(k, pivot);
    for matrix in [panel.finished, panel.a, panel.pending.block(..k, ..)] {
        swap_columns(matrix, k, pivot);
    }
    bring_up_to_date(panel, k, k);
}

/// Gives the later columns their row `k` of `pending` and of R.
fn reflect_columns<T: Scalar>(panel: PivotedPanel<T>, k: usize) {
    let (a, pending) = (Operand::new(panel.a), Operand::new(panel.pending));
    let (zero, one) = (T::zero(), T::one());
    let (below, later) = (k..a.rows(), k + 1..a.cols());
    let factor = Operand::column(panel.tau).get(k, 0).conj();
    let diagonal = a.get(k, k);
    a.set(k, k, one);
    let reflector = a.block(below.clone(), k..k + 1).op(Op::Adjoint);
    // The product with every column at once; those with the earlier reflectors come first.
    let products = pending.row_block(k..k + 1);
    multiply(factor, reflector, a.row_block(below), zero, products);
    if k > 0 {
        let (overlaps, coefficients) =
            (products.block(0..1, 0..k), products.block(0..1, later.clone()));
        multiply(-one, overlaps, pending.block(0..k, later.clone()), one, coefficients);
    }
    let (row, owed) = (a.block(k..k + 1, 0..k + 1), pending.block(0..k + 1, later.clone()));
    multiply(-one, row, owed, one, a.block(k..k + 1, later));
    a.set(k, k, diagonal);
}

impl Cpu {
    fn measure_column<T: Scalar>(
        &self,
        lane: Lane,
        a: Matrix<T>,
        norms: Matrix<T::Real>,
        j: usize,
    ) -> Result<()> {
        let norm = if a.is_empty() { T::Real::zero() } else { self.nrm2(lane, a.column(j))? };
        (0..2).for_each(|kind| Operand::new(norms).set(j, kind, norm));
        Ok(())
    }

    /// Takes row `k` out of the later columns' norms.
    fn downdate_norms<T: Scalar>(
        &self,
        lane: Lane,
        panel: PivotedPanel<T>,
        k: usize,
    ) -> Result<()> {
        let (a, norms, one) = (Operand::new(panel.a), Operand::new(panel.norms), T::Real::one());
        let half_the_digits = Float::sqrt(T::Real::epsilon() / T::real(2.0));
        for j in (k + 1..a.cols()).filter(|&j| !norms.get(j, 0).is_zero()) {
            let norm = norms.get(j, 0);
            let (lost, shrunk) = (a.get(k, j).abs() / norm, norm / norms.get(j, 1));
            let kept = larger((one + lost) * (one - lost), T::Real::zero());
            norms.set(j, 0, norm * Float::sqrt(kept));
            if kept * shrunk * shrunk <= half_the_digits {
                bring_up_to_date(panel, j, k + 1);
                self.measure_column(lane, panel.a.block(k + 1.., ..), panel.norms, j)?;
            }
        }
        Ok(())
    }
}

impl<T: Scalar> PivotedQr<T> for Cpu {
    fn start_column_norms(&self, lane: Lane, a: Matrix<T>, norms: Matrix<T::Real>) -> Result<()> {
        (0..a.cols()).try_for_each(|j| self.measure_column(lane, a, norms, j))
    }

    fn factor_pivoted_panel(&self, lane: Lane, panel: PivotedPanel<T>) -> Result<()> {
        let PivotedPanel { a, tau, .. } = panel;
        for k in 0..tau.len() {
            take_pivot(panel, k);
            let column = a.column(k);
            self.make_reflector(
                lane,
                column.segment(k..=k),
                column.segment(k + 1..),
                tau.segment(k..=k),
            )?;
            if k + 1 < a.cols() {
                reflect_columns(panel, k);
                self.downdate_norms(lane, panel, k)?;
            }
        }
        Ok(())
    }
}
