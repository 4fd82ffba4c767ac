//! Qᴴ A P = B, for a real bidiagonal B.

use super::panel::{Panel, WIDTH};
use super::{Condensed, condense};
use crate::base::{Matrix, Op, Part, Result, Scalar, Uplo, Vector};
use crate::linalg::householder::groups;
use crate::linalg::{blas, elements};
use crate::runtime::Queue;

/// LAPACK's gebrd. B is lower bidiagonal if `a` is wide, and else upper.
pub fn bidiagonal<T: Scalar>(
    queue: &Queue,
    a: Matrix<T>,
    tau_q: Vector<T>,
    tau_p: Vector<T>,
) -> Result<Condensed<T::Real>> {
    if a.rows() < a.cols() && !a.is_empty() {
        let adjoint = queue.padded_workspace((a.cols(), a.rows()))?;
        elements::transpose(queue, Part::Full, Op::Adjoint, a, adjoint.matrix())?;
        let band = bidiagonal(queue, adjoint.matrix(), tau_p, tau_q)?;
        return elements::transpose(queue, Part::Full, Op::Adjoint, adjoint.matrix(), a)
            .map(|()| band);
    }
    condense(queue, Part::Full, Uplo::Upper, a, &|| {
        let [tau_q, tau_p] = [tau_q, tau_p].map(|tau| tau.segment(..a.cols()));
        if queue.run(|kernels, lane| kernels.fast_bidiagonal(lane, a, tau_q, tau_p))?.is_none() {
            reduce_in_panels(queue, a, tau_q, tau_p)?;
        }
        let unused = tau_p.segment(a.cols() - 1..).as_column();
        elements::fill(queue, Part::Full, T::zero(), T::zero(), unused)
    })
}

/// Within a panel the matrix is A - L Rᴴ. The columns of L are in turn a vector of Q and the product
/// of the matrix with one of P, and those of R the other way round.
fn reduce_in_panels<T: Scalar>(
    queue: &Queue,
    a: Matrix<T>,
    tau_q: Vector<T>,
    tau_p: Vector<T>,
) -> Result<()> {
    let ((m, n), zero, one) = (a.shape(), T::zero(), T::one());
    let (panel, factors) = (Panel::new(queue, m)?, queue.workspace((m + n, 2 * WIDTH + 1))?);
    let (left, right) = (factors.matrix().block(..m, ..), factors.matrix().block(m.., ..));
    for cols in groups(n, WIDTH) {
        for (k, j) in (0..).step_by(2).zip(cols.clone()) {
            let column = a.block(j.., j..=j);
            panel.subtract((left.block(j.., ..k), right.block(j..=j, ..k)), column)?;
            let (left, right) = (left.block(j.., ..), right.block(j + 1.., ..));
            let weighted =
                panel.reflect(column.column(0), 0, tau_q.segment(j..=j), left.column(k))?;
            if j + 1 == n {
                return Ok(());
            }
            let (rest, product) = (a.block(j.., j + 1..), right.column(k));
            blas::gemv(queue, Op::Adjoint, one, rest, weighted, zero, product)?;
            panel.subtract_product(
                one,
                (right.block(.., ..k), left.block(.., ..k)),
                weighted,
                product,
            )?;

            let (k, row, line) = (k + 1, rest.block(..1, ..), right.column(2 * WIDTH));
            elements::transpose(queue, Part::Full, Op::Adjoint, row, line.as_column())?;
            panel.subtract((right.block(.., ..k), left.block(..1, ..k)), line.as_column())?;
            let weighted = panel.reflect(line, 0, tau_p.segment(j..=j), right.column(k))?;
            elements::transpose(queue, Part::Full, Op::Adjoint, line.as_column(), row)?;
            let product = left.column(k).segment(1..);
            blas::gemv(queue, Op::None, one, rest.block(1.., ..), weighted, zero, product)?;
            panel.subtract_product(
                one,
                (left.block(1.., ..k), right.block(.., ..k)),
                weighted,
                product,
            )?;
        }
        let [left, right] = [left, right].map(|it| it.block(cols.end.., ..2 * cols.len()));
        panel.subtract((left, right), a.block(cols.end.., cols.end..))?;
    }
    Ok(())
}
