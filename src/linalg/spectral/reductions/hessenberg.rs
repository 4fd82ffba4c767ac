//! Qᴴ A Q = H, for an upper Hessenberg H.

use super::panel::{Panel, WIDTH};
use crate::base::{Matrix, Op, Part, Result, Scalar, Vector};
use crate::linalg::householder::{Form, Reflectors, Workbench, groups};
use crate::linalg::{blas, elements};
use crate::runtime::Queue;
use std::ops::Range;

/// LAPACK's gehrd, for a matrix that is already triangular outside the `active` rows and columns.
pub fn hessenberg<T: Scalar>(
    queue: &Queue,
    a: Matrix<T>,
    active: Range<usize>,
    tau: Vector<T>,
) -> Result<()> {
    let tau = tau.segment(..a.order().saturating_sub(1));
    elements::fill(queue, Part::Full, T::zero(), T::zero(), tau.as_column())?;
    if active.len() < 2
        || queue
            .run(|kernels, lane| kernels.fast_hessenberg(lane, a, active.clone(), tau))?
            .is_some()
    {
        return Ok(());
    }
    reduce_in_panels(queue, a, active, tau)
}

/// The triangular T of each of the first `blocks` groups of `width` reflectors, side by side.
pub fn hessenberg_triangles<T: Scalar>(
    queue: &Queue,
    a: Matrix<T>,
    active: Range<usize>,
    tau: Vector<T>,
    width: usize,
    blocks: usize,
) -> Result<Vec<T>> {
    if blocks == 0 {
        return Ok(Vec::new());
    }
    let (bench, triangles) =
        (Workbench::with_width(queue, width, 0)?, queue.workspace((width, blocks * width))?);
    for which in groups(blocks * width, width) {
        let cols = active.start + which.start..active.start + which.end;
        let vectors = a.block(cols.start + 1..active.end, cols.clone());
        let block = bench.block(Reflectors::new(Form::QR, vectors, tau.segment(cols)))?;
        elements::copy(queue, Part::Full, block.t, triangles.matrix().block(.., which))?;
    }
    queue.download(triangles.matrix())
}

/// A panel's reflectors multiply to I - W Vᴴ, and Y = A W.
fn reduce_in_panels<T: Scalar>(
    queue: &Queue,
    a: Matrix<T>,
    active: Range<usize>,
    tau: Vector<T>,
) -> Result<()> {
    let (n, zero, one) = (a.order(), T::zero(), T::one());
    let (panel, factors) = (Panel::new(queue, n)?, queue.workspace((n, 3 * WIDTH))?);
    for steps in groups(active.len() - 1, WIDTH) {
        let cols = active.start + steps.start..active.start + steps.end;
        let rows = cols.start + 1..active.end;
        let [v, w, spare] =
            [0, 1, 2].map(|it| factors.matrix().block(.., it * WIDTH..it * WIDTH + cols.len()));
        let [v, w, y] = [v, w, spare].map(|it| it.block(..rows.len(), ..));
        elements::fill(queue, Part::Full, zero, zero, factors.matrix())?;
        for (k, j) in cols.clone().enumerate() {
            let column = a.column(j).segment(rows.clone());
            let [earlier_v, earlier_w, earlier_y] = [v, w, y].map(|it| it.block(.., ..k));
            if k > 0 {
                panel.subtract((earlier_y, earlier_v.block(k - 1..k, ..)), column.as_column())?;
                panel.subtract_product(one, (earlier_v, earlier_w), column, column)?;
            }
            let weighted = panel.reflect(
                column.segment(k..),
                0,
                tau.segment(j..=j),
                v.column(k).segment(k..),
            )?;
            let rest = a.block(rows.clone(), j + 1..active.end);
            blas::gemv(queue, Op::None, one, rest, weighted, zero, y.column(k))?;
            blas::copy(queue, weighted, w.column(k).segment(k..))?;
            for (earlier, new) in [(earlier_y, y.column(k)), (earlier_w, w.column(k))] {
                panel.subtract_product(one, (earlier, earlier_v.block(k.., ..)), weighted, new)?;
            }
        }
        panel.subtract(
            (y, v.block(cols.len() - 1.., ..)),
            a.block(rows.clone(), cols.end..active.end),
        )?;

        let (above, product) = (a.block(..rows.start, rows.clone()), spare.block(..rows.start, ..));
        blas::gemm(queue, one, (Op::None, above), (Op::None, w), zero, product)?;
        panel.subtract((product, v), above)?;

        let (beyond, product) = (a.block(rows, cols.end..), spare.block(cols.end.., ..));
        blas::gemm(queue, one, (Op::Adjoint, beyond), (Op::None, w), zero, product)?;
        panel.subtract((v, product), beyond)?;
    }
    Ok(())
}
