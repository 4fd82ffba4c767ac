//! QR factorization with column pivoting on the GPU.

use super::Gpu;
use super::kernels::{Grid, Source, launch, source};
use crate::backend::{Householder, Lane, PIVOTED_PANEL_WIDTH, PivotedPanel, PivotedQr};
use crate::base::{Matrix, Result, Scalar};

static PIVOTED_QR: Source = source!("pivoted_qr.cu");

const THREADS: usize = 256;
/// Each block of `take_pivot` reads every norm.
const MOST_PIVOT_BLOCKS: usize = 512;
/// About as many threads as a large GPU runs at once.
const RESIDENT_THREADS: usize = 1 << 18;

/// A block for each column: large if the columns are few, small if there is little for it to sum.
fn block_for_each((rows, cols): (usize, usize)) -> Grid {
    let to_fill = (RESIDENT_THREADS / cols.max(1)).max(THREADS / 2);
    Grid::linear(cols, to_fill.min(rows / 4).next_power_of_two().clamp(64, 1024))
}

impl<T: Scalar> PivotedQr<T> for Gpu {
    fn start_column_norms(&self, lane: Lane, a: Matrix<T>, norms: Matrix<T::Real>) -> Result<()> {
        launch!(self, lane, PIVOTED_QR, c"start_norms", Grid::linear(a.cols(), THREADS), a, norms)
    }

    fn factor_pivoted_panel(&self, lane: Lane, panel: PivotedPanel<T>) -> Result<()> {
        let PivotedPanel { finished, a, tau, pending, norms, labels } = panel;
        assert!(tau.len() <= PIVOTED_PANEL_WIDTH);
        let (chosen, overlaps) =
            (lane.workspace::<i32>((1, 1))?, lane.workspace::<T>((tau.len(), 1))?);
        let (chosen, overlaps, labels) =
            (chosen.vector().ptr(), overlaps.vector().ptr(), labels.ptr());
        let by_rows = Grid::linear((finished.rows() + a.rows()).div_ceil(THREADS), THREADS)
            .at_most(MOST_PIVOT_BLOCKS);
        for k in 0..tau.len() {
            launch!(
                self,
                lane,
                PIVOTED_QR,
                c"take_pivot",
                by_rows,
                finished,
                a,
                pending,
                norms,
                k,
                chosen
            )?;
            let column = a.column(k);
            self.make_reflector(
                lane,
                column.segment(k..=k),
                column.segment(k + 1..),
                tau.segment(k..=k),
            )?;
            let earlier = block_for_each((a.rows(), k + 1));
            launch!(
                self,
                lane,
                PIVOTED_QR,
                c"overlap_reflectors",
                earlier,
                a,
                pending,
                norms,
                labels,
                k,
                chosen,
                overlaps
            )?;
            let later = block_for_each((a.rows(), a.cols() - k - 1));
            launch!(
                self,
                lane,
                PIVOTED_QR,
                c"reflect_columns",
                later,
                a,
                pending,
                norms,
                tau.ptr(),
                k,
                overlaps
            )?;
        }
        Ok(())
    }
}
