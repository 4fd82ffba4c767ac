//! QR factorization with column pivoting.

use super::householder::{Form, Reflectors};
use super::{blas, qr};
use crate::backend::{PIVOTED_PANEL_WIDTH, PivotedPanel};
use crate::base::{Matrix, Op, Result, Scalar, Side, Vector};
use crate::runtime::Queue;

/// `A P = Q R` in geqrf's storage. The columns whose flag is not 0 go first, in their order.
/// Gives the number, from 1, that each column of `A P` had in A, and waits.
pub fn factor<T: Scalar>(
    queue: &Queue,
    a: Matrix<T>,
    is_fixed: &[i32],
    tau: Vector<T>,
) -> Result<Vec<i32>> {
    let fixed: Vec<usize> = (0..a.cols()).filter(|&j| is_fixed[j] != 0).collect();
    let mut order: Vec<i32> = (1..=a.cols() as i32).collect();
    fixed.iter().enumerate().for_each(|(place, &j)| order.swap(place, j));
    if a.is_empty() {
        return Ok(order);
    }
    let labels = queue.upload(&order)?;
    let norms = queue.workspace::<T::Real>((a.cols(), 2))?;
    let pending = queue.workspace((PIVOTED_PANEL_WIDTH.min(tau.len()), a.cols()))?;

    for (place, &j) in fixed.iter().enumerate().filter(|&(place, &j)| place != j) {
        blas::swap(queue, a.column(place), a.column(j))?;
    }
    let start = fixed.len().min(tau.len());
    if start > 0 {
        let (leading, tau) = (a.block(.., ..start), tau.segment(..start));
        qr::factor(queue, Form::QR, leading, tau)?;
        Reflectors::new(Form::QR, leading, tau).apply(
            queue,
            Side::Left,
            Op::Adjoint,
            a.block(.., start..),
        )?;
    }
    for first in (start..tau.len()).step_by(PIVOTED_PANEL_WIDTH) {
        let width = PIVOTED_PANEL_WIDTH.min(tau.len() - first);
        let panel = PivotedPanel {
            finished: a.block(..first, first..),
            a: a.block(first.., first..),
            tau: tau.segment(first..first + width),
            pending: pending.matrix().block(..width, first..),
            norms: norms.matrix().block(first.., ..),
            labels: labels.vector().segment(first..),
        };
        if first == start {
            queue.run(|kernels, lane| kernels.start_column_norms(lane, panel.a, panel.norms))?;
        }
        queue.run(|kernels, lane| kernels.factor_pivoted_panel(lane, panel))?;
        let (reflectors, rest) = (panel.a.block(width.., ..width), panel.a.block(width.., width..));
        let pending = panel.pending.block(.., width..);
        blas::gemm(queue, -T::one(), (Op::None, reflectors), (Op::None, pending), T::one(), rest)?;
    }
    queue.download(labels.vector().as_column())
}
