//! LU factorization of band matrices on the GPU.

use super::Gpu;
use super::kernels::{Argument, Grid, Packed, Source, launch, source};
use crate::backend::{Band, BandFactors, BandMatrix, Lane};
use crate::base::{Matrix, Result, Scalar, Vector};
use std::ops::Range;

static BAND: Source = source!("band.cu");

/// A whole wavefront on any GPU.
const FEWEST_THREADS: usize = 64;
const MOST_THREADS: usize = 1024;

/// `Band` in band.cu.
#[repr(C)]
#[derive(Clone, Copy)]
struct BandArgument {
    diagonal: usize,
    ld: usize,
    shape_and_widths: [i32; 4],
}

impl<T: Copy> Argument for BandMatrix<'_, T> {
    fn pack(self) -> Packed {
        Packed::value(BandArgument {
            diagonal: self.at(0, 0).addr(),
            ld: self.storage.ld() - 1,
            shape_and_widths: [self.rows, self.cols(), self.below, self.above()]
                .map(|it| it as i32),
        })
    }
}

fn threads_for(entries: usize) -> usize {
    entries.next_power_of_two().clamp(FEWEST_THREADS, MOST_THREADS)
}

/// For `factor_by_block`, where a step updates at most so many rows and columns.
pub(super) fn elimination_grid(blocks: usize, rows: usize, cols: usize) -> Grid {
    let down = rows.next_power_of_two().min(MOST_THREADS);
    let threads = threads_for(down * cols.div_ceil(2).max(1));
    Grid { threads: [down, threads / down, 1], ..Grid::linear(blocks, threads) }
}

fn thread_for_each(count: usize) -> Grid {
    Grid::linear(count.div_ceil(FEWEST_THREADS), FEWEST_THREADS)
}

impl<T: Scalar> Band<T> for Gpu {
    fn clear_fill_in(&self, lane: Lane, a: BandMatrix<T>) -> Result<()> {
        launch!(self, lane, BAND, c"clear_fill_in", Grid::entries((a.below, a.cols())), a)
    }

    fn factor_band_panel(
        &self,
        lane: Lane,
        BandFactors { matrix: a, pivots }: BandFactors<T>,
        panel: Range<usize>,
        end: usize,
        info: Vector<i32>,
    ) -> Result<()> {
        let grid = elimination_grid(1, a.below.min(a.rows), a.above().min(end - panel.start));
        let Range { start: first, end: last } = panel;
        launch!(
            self,
            lane,
            BAND,
            c"factor_panel",
            grid,
            a,
            pivots.ptr(),
            first,
            last,
            end,
            info.ptr()
        )
    }

    fn unpack_band_panel(
        &self,
        lane: Lane,
        BandFactors { matrix: a, pivots }: BandFactors<T>,
        first: usize,
        l: Matrix<T>,
        u: Matrix<T>,
    ) -> Result<()> {
        let (pivots, down, across) =
            (pivots.ptr(), thread_for_each(l.rows()), thread_for_each(u.cols()));
        launch!(self, lane, BAND, c"unpack_multipliers", down, a, pivots, first, l)?;
        launch!(self, lane, BAND, c"unpack_rows", across, a, pivots, first, u)
    }

    fn pack_band_rows(
        &self,
        lane: Lane,
        u: Matrix<T>,
        first: usize,
        a: BandMatrix<T>,
    ) -> Result<()> {
        launch!(self, lane, BAND, c"pack_rows", Grid::entries(u.shape()), u, first, a)
    }

    fn solve_band(&self, lane: Lane, a: BandFactors<T>, b: Matrix<T>) -> Result<()> {
        let grid = Grid::linear(b.cols(), threads_for(b.rows().min(a.matrix.above() + 1)));
        launch!(self, lane, BAND, c"solve", grid, a.matrix, a.pivots.ptr(), b)
    }
}
