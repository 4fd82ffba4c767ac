//! Cholesky factorization of batches on the GPU.

use super::grids::in_grids;
use crate::backend::batched::cholesky::{BatchedCholesky, LEAST_FUSED_CHOLESKY};
use crate::backend::gpu::kernels::{Grid, Source, TEAM, launch, source};
use crate::backend::{Gpu, Lane, Platform, Properties};
use crate::base::{Batch, Result, Scalar, Uplo, Vector};

static TINY: Source = source!("cholesky_tiny.cu");
static TILED: Source = source!("cholesky_tiled.cu");
static FAILURES: Source = source!("cholesky_failures.cu");

const TILE: usize = 8;
const TINY_THREADS: usize = 128;
/// The rows for each team of a member, in a batch that fills the GPU.
const ROWS_PER_TEAM: usize = 64;

fn is_tiny<T: Scalar>(device: &Properties, order: usize) -> bool {
    let is_real_double = !T::IS_COMPLEX && size_of::<T>() == size_of::<f64>();
    order <= if is_real_double && device.has_fast_matrix_unit() { 14 } else { LEAST_FUSED_CHOLESKY }
}

/// PANEL, CHUNK, DEPTH and THREADS of cholesky_tiled.cu.
fn tiling<T: Scalar>(order: usize) -> [usize; 4] {
    match (T::IS_COMPLEX, order) {
        (false, ..=16) => [2, 0, 1, 1024],
        (false, 17..=32) => [4, 0, 1, 768],
        (false, 33..=48) => [4, 2, 2, 640],
        (false, _) => [4, 4, 2, 512],
        (true, ..=32) => [2, 2, 1, 640],
        (true, 33..=128) => [2, 2, 2, 512],
        (true, _) => [4, 2, 1, 384],
    }
}

fn tiled_launch<T: Scalar>(device: &Properties, uplo: Uplo, a: Batch<T>) -> (Source, Grid) {
    let [panel, chunk, depth, threads] = tiling::<T>(a.rows());
    let jobs = 1 + a.rows().saturating_sub(panel * TILE).div_ceil(chunk.max(1) * TILE);
    let available = device.multiprocessors * threads / TEAM / a.count();
    let teams = available.max(a.rows() / ROWS_PER_TEAM).clamp(1, jobs.min(threads / TEAM));
    let source = TILED.with([
        ("IS_UPPER", usize::from(uplo == Uplo::Upper)),
        ("PANEL", panel),
        ("CHUNK", chunk),
        ("DEPTH", depth),
        ("THREADS", threads),
    ]);
    (source, Grid::linear(a.count(), teams * TEAM))
}

impl<T: Scalar> BatchedCholesky<T> for Gpu {
    fn largest_fused_cholesky(&self, count: usize) -> Result<usize> {
        let device = self.properties(self.current_device()?)?;
        if !device.has_fast_matrix_unit() {
            return Ok(LEAST_FUSED_CHOLESKY);
        }
        // A member has one SM until it is halved.
        Ok(if 4 * count < device.multiprocessors { 256 } else { 512 })
    }

    fn cholesky_of_members(
        &self,
        lane: Lane,
        uplo: Uplo,
        a: Batch<T>,
        infos: Vector<i32>,
        earlier: usize,
    ) -> Result<()> {
        let device = self.properties(self.current_device()?)?;
        in_grids(a.count(), 1, |range| {
            let (infos, a) = (infos.at(range.start), a.members(range));
            if is_tiny::<T>(device, a.rows()) {
                let members_each = TINY_THREADS / a.rows().next_power_of_two();
                let grid = Grid::linear(a.count().div_ceil(members_each), TINY_THREADS);
                let source = TINY.with([("N", a.rows())]);
                return launch!(self, lane, source, c"factor_tiny", grid, uplo, a, infos, earlier);
            }
            let (source, grid) = tiled_launch(device, uplo, a);
            launch!(self, lane, source, c"factor_tiled", grid, a, infos, earlier)
        })
    }

    fn clear_after_failures(
        &self,
        lane: Lane,
        uplo: Uplo,
        a: Batch<T>,
        infos: Vector<i32>,
    ) -> Result<()> {
        in_grids(a.count(), 1, |range| {
            let (grid, infos) = (Grid::linear(range.len(), 256), infos.at(range.start));
            launch!(
                self,
                lane,
                FAILURES,
                c"clear_after_failures",
                grid,
                uplo,
                a.members(range),
                infos
            )
        })
    }
}
