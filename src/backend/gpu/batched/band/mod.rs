//! Band LU of batches on the GPU.

use super::grids::in_grids;
use crate::backend::batched::band::{BandBatch, BatchedBand};
use crate::backend::gpu::band::elimination_grid;
use crate::backend::gpu::kernels::{Grid, Packed, Source, TEAM, launch, source};
use crate::backend::{Gpu, Lane, Platform};
use crate::base::{Batch, Op, Result, Scalar, Vector};
use std::ptr::null_mut;

static WINDOW: Source = source!("band_window.cu");
static WIDE: Source = source!("band_wide.cu");
static SOLVE: Source = source!("band_solve.cu");

const FEWEST_LANES: usize = 4;
/// `AHEAD` in band_window.cu.
const COLUMNS_AHEAD: usize = 3;
/// Right-hand sides stay in global memory if fewer teams than this could stage theirs in an SM.
const FEWEST_STAGING_TEAMS: usize = 4;

/// The lanes of a team that lie along `entries`.
fn lanes_along(entries: usize) -> usize {
    entries.next_power_of_two().clamp(FEWEST_LANES, TEAM)
}

/// `Shape` in band_window.cu.
fn window_shape<T: Copy>(a: BandBatch<T>) -> [usize; 3] {
    let slots = (a.above() + 1 + COLUMNS_AHEAD).min(a.storage.cols());
    // A row climbs by one place in each column, so an even pitch spreads it over the banks.
    let pitch = a.storage.rows().next_multiple_of(2);
    [slots, pitch, (slots * pitch + a.below + 1) | 1]
}

impl Gpu {
    fn factor_bands_in_grid<T: Scalar>(
        &self,
        lane: Lane,
        a: BandBatch<T>,
        infos: Vector<i32>,
    ) -> Result<()> {
        let BandBatch { storage, rows, below, pivots } = a;
        let (count, infos) = (storage.count(), infos.ptr());
        let (depth, width) = (below.min(rows), a.above().min(storage.cols()));
        let lanes = match depth * width {
            ..=600 => lanes_along(width),
            601..=4096 => 128,
            _ => 256,
        };
        let (shape @ [.., entries], threads) = (window_shape(a), lanes.max(TEAM));
        let shared_bytes = entries.saturating_mul(threads / lanes * size_of::<T>());
        if shared_bytes > self.properties(self.current_device()?)?.shared_per_block_opt_in {
            let grid = elimination_grid(count, depth, width);
            return launch!(
                self,
                lane,
                WIDE,
                c"factor_in_place",
                grid,
                storage,
                rows,
                below,
                pivots,
                infos
            );
        }
        let grid = Grid { shared_bytes, ..Grid::linear(count.div_ceil(threads / lanes), threads) };
        let (source, shape) =
            (WINDOW.with([("LANES", lanes)]), Packed::value(shape.map(|it| it as i32)));
        launch!(
            self,
            lane,
            source,
            c"factor_in_window",
            grid,
            storage,
            rows,
            below,
            pivots,
            infos,
            shape
        )
    }
}

impl<T: Scalar> BatchedBand<T> for Gpu {
    fn factor_bands(&self, lane: Lane, a: BandBatch<T>, infos: Vector<i32>) -> Result<()> {
        in_grids(a.storage.count(), 1, |range| {
            let (storage, pivots) =
                (a.storage.members(range.clone()), a.pivots.members(range.clone()));
            self.factor_bands_in_grid(
                lane,
                BandBatch { storage, pivots, ..a },
                infos.segment(range),
            )
        })
    }

    fn solve_bands(
        &self,
        lane: Lane,
        (op, a): (Op, BandBatch<T>),
        b: Batch<T>,
        infos: Option<Vector<i32>>,
    ) -> Result<()> {
        let longest = a.above().min(b.rows() - 1);
        let lanes = lanes_along(longest);
        let source = SOLVE.with([
            ("LANES", lanes),
            ("EACH", if longest <= lanes { 1 } else { 4 }),
            ("IS_TRANSPOSED", usize::from(op != Op::None)),
        ]);
        let mut grid = Grid::linear((b.count() * b.cols()).div_ceil(TEAM / lanes), TEAM);
        let device = self.properties(self.current_device()?)?;
        let teams = grid.blocks[0].div_ceil(device.multiprocessors).min(FEWEST_STAGING_TEAMS);
        let staged_bytes = TEAM / lanes * (b.rows() | 1) * size_of::<T>();
        let is_staged = staged_bytes * teams <= device.shared_per_block_opt_in;
        grid.shared_bytes = if is_staged { staged_bytes } else { 0 };
        let BandBatch { storage, below, pivots, .. } = a;
        let infos = infos.map_or(null_mut(), Vector::ptr);
        launch!(
            self,
            lane,
            source,
            c"solve_bands",
            grid,
            op,
            storage,
            below,
            pivots,
            b,
            infos,
            is_staged
        )
    }
}
