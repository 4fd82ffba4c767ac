//! LU factorization of band matrices with partial pivoting, and its solve.

use super::blas;
use crate::backend::BandFactors;
use crate::base::{Diag, Matrix, Op, Result, Scalar, Side, Triangular, Uplo, Vector};
use crate::runtime::Queue;

const PANEL_WIDTH: usize = 32;
/// While a column's update touches no more entries than this, the band is one long panel.
const NARROW_UPDATE: usize = 4096;

/// Gives the first column whose pivot is 0, and waits.
pub fn factor<T: Scalar>(queue: &Queue, factors: BandFactors<T>) -> Result<Option<usize>> {
    let a = factors.matrix;
    if factors.pivots.is_empty() {
        return Ok(None);
    }
    let info = queue.workspace::<i32>((1, 1))?;
    queue.fill(info.matrix().bytes(), 0)?;
    let (below, above) = (a.below.min(a.rows - 1), a.above().min(a.cols() - 1));
    if below * above <= NARROW_UPDATE {
        queue.run(|kernels, lane| {
            kernels.clear_fill_in(lane, a)?;
            kernels.factor_band_panel(
                lane,
                factors,
                0..factors.pivots.len(),
                a.cols(),
                info.vector(),
            )
        })?;
    } else {
        let l = queue.padded_workspace((PANEL_WIDTH + below, PANEL_WIDTH))?;
        let u = queue.workspace((PANEL_WIDTH, above))?;
        factor_in_panels(queue, factors, l.matrix(), u.matrix(), info.vector())?;
    }
    Ok((queue.download(info.matrix())?[0] as usize).checked_sub(1))
}

/// The corners of a panel's rows and columns lie outside the band, so BLAS gets them in `l` and `u`.
fn factor_in_panels<T: Scalar>(
    queue: &Queue,
    factors: BandFactors<T>,
    l: Matrix<T>,
    u: Matrix<T>,
    info: Vector<i32>,
) -> Result<()> {
    let (a, steps) = (factors.matrix, factors.pivots.len());
    queue.run(|kernels, lane| kernels.clear_fill_in(lane, a))?;
    for first in (0..steps).step_by(PANEL_WIDTH) {
        let end = steps.min(first + PANEL_WIDTH);
        queue
            .run(|kernels, lane| kernels.factor_band_panel(lane, factors, first..end, end, info))?;
        let (rows, cols) = (end..a.rows.min(end + a.below), end..a.cols().min(end + a.above()));
        if cols.is_empty() {
            break;
        }
        let width = end - first;
        let (l, u) = (l.block(..width + rows.len(), ..width), u.block(..width, ..cols.len()));
        queue.run(|kernels, lane| kernels.unpack_band_panel(lane, factors, first, l, u))?;
        let triangle = Triangular::new(Uplo::Lower, Op::None, Diag::Unit, l.block(..width, ..));
        blas::trsm(queue, Side::Left, T::one(), triangle, u)?;
        queue.run(|kernels, lane| kernels.pack_band_rows(lane, u, first, a))?;
        if !rows.is_empty() {
            let (l, rest) = (l.block(width.., ..), a.block(rows, cols));
            blas::gemm(queue, -T::one(), (Op::None, l), (Op::None, u), T::one(), rest)?;
        }
    }
    Ok(())
}

/// `b = A⁻¹ b`.
pub fn solve<T: Scalar>(queue: &Queue, factors: BandFactors<T>, b: Matrix<T>) -> Result<()> {
    assert!(factors.matrix.rows == b.rows() && factors.matrix.cols() == b.rows());
    queue.unless(b.is_empty(), |kernels, lane| kernels.solve_band(lane, factors, b))
}
