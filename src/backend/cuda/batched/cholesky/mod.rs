//! Cholesky factorization of batches on the GPU.

use crate::backend::batched::cholesky::BatchedCholesky;
use crate::backend::cuda::kernels::{Grid, Source, launch, source};
use crate::backend::{Cuda, Lane, Platform, knob};
use crate::base::{Batch, Result, Scalar, Uplo, Vector};

static TINY: Source = source!("cholesky_tiny.cu");
static TILED: Source = source!("cholesky_tiled.cu");
static FAILURES: Source = source!("cholesky_failures.cu");

const TEAM: usize = 32;
const TILE: usize = 8;
const TINY_THREADS: usize = 128;

impl Cuda {
    fn tiled_launch<T: Scalar>(&self, uplo: Uplo, a: Batch<T>) -> Result<(Source, Grid)> {
        let device = self.properties(self.current_device()?)?;
        let in_double = matches!(device.capability, (8..=10, 0));
        let order = a.rows();
        let panel = knob("CH_PANEL", if T::IS_COMPLEX { 2 } else { 4 });
        let chunk = if order <= panel * TILE {
            0
        } else {
            knob("CH_CHUNK", if T::IS_COMPLEX { 2 } else { 4 })
        };
        let jobs = if chunk == 0 { 1 } else { 1 + (order - panel * TILE).div_ceil(chunk * TILE) };
        let resident = knob("CH_THREADS", if chunk == 0 { 768 } else { 512 });
        let idle = device.multiprocessors * resident / TEAM / a.count();
        let teams = knob("CH_TEAMS", idle.max(order / 64).clamp(1, jobs.min(resident / TEAM)));
        let source = TILED.with([
            ("IS_UPPER", usize::from(uplo == Uplo::Upper)),
            ("IN_DOUBLE", knob("CH_DOUBLE", usize::from(in_double))),
            ("PANEL", panel),
            ("CHUNK", chunk),
            ("DEPTH", knob("CH_DEPTH", 2)),
            ("AHEAD", knob("CH_AHEAD", 24)),
            ("THREADS", resident),
        ]);
        Ok((source, Grid::linear(a.count(), teams * TEAM)))
    }
}

impl<T: Scalar> BatchedCholesky<T> for Cuda {
    fn largest_fused_cholesky(&self, count: usize) -> Result<usize> {
        let multiprocessors = self.properties(self.current_device()?)?.multiprocessors;
        Ok(knob("CH_FUSED", if 2 * count < multiprocessors { 256 } else { 512 }))
    }

    fn cholesky_of_members(
        &self,
        lane: Lane,
        uplo: Uplo,
        a: Batch<T>,
        infos: Vector<i32>,
        earlier: usize,
    ) -> Result<()> {
        if a.rows() <= knob("CH_TINY", 16) {
            let members_each = TINY_THREADS / a.rows().next_power_of_two();
            let grid = Grid::linear(a.count().div_ceil(members_each), TINY_THREADS);
            let source = TINY.with([("N", a.rows())]);
            return launch!(
                self,
                lane,
                source,
                c"factor_tiny",
                grid,
                uplo,
                a,
                infos.ptr(),
                earlier
            );
        }
        let (source, grid) = self.tiled_launch(uplo, a)?;
        launch!(self, lane, source, c"factor_tiled", grid, a, infos.ptr(), earlier)
    }

    fn clear_after_failures(
        &self,
        lane: Lane,
        uplo: Uplo,
        a: Batch<T>,
        infos: Vector<i32>,
    ) -> Result<()> {
        let grid = Grid::linear(a.count(), 256);
        launch!(self, lane, FAILURES, c"clear_after_failures", grid, uplo, a, infos.ptr())
    }
}
