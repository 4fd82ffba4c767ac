//! QR factorization of batches on the GPU.

mod tiling;

use super::grids::in_grids;
use crate::backend::batched::qr::{BatchedQr, NARROW};
use crate::backend::gpu::kernels::{Grid, Source, TEAM, launch, source};
use crate::backend::{Gpu, Lane, Platform};
use crate::base::{Batch, Result, Scalar, Vector};
use tiling::Tiling;

static TINY: Source = source!("tiny.cu");
static TILED: Source = source!("tiled.cu");
static TALL: Source = source!("tall.cu");

/// The N, LANES and TEAMS of tiny.cu, if members with no side longer than `order` suit it.
fn tiny_layout<T>(order: usize) -> Option<(usize, usize, usize)> {
    let size = size_of::<T>();
    // The fewest lanes whose columns take at most this much of their registers.
    let lanes = |n: usize, bytes: usize| {
        [1, 2, 4, 8].into_iter().find(|&lanes| n.div_ceil(lanes) * n * size <= bytes).unwrap_or(16)
    };
    match (order, size) {
        (..=8, _) => Some((order, lanes(order, 128), 2)),
        (..=16, _) => Some(order.next_multiple_of(2)).map(|n| (n, lanes(n, 256), 2)),
        (..=24, ..=8) => Some((order.next_multiple_of(4), 8, 1)),
        (..=32, ..=4) => Some((order.next_multiple_of(4), 16, 1)),
        _ => None,
    }
}

impl Gpu {
    fn factor_qr_in_grid<T: Scalar>(
        &self,
        lane: Lane,
        a: Batch<T>,
        tau: Batch<T>,
        infos: Vector<i32>,
    ) -> Result<Option<()>> {
        let (order, count) = (a.rows().max(a.cols()), a.count());
        if let Some((n, lanes, teams)) = tiny_layout::<T>(order) {
            let source = TINY.with([("N", n), ("LANES", lanes), ("TEAMS", teams)]);
            let grid = Grid::linear(count.div_ceil(teams * TEAM / lanes), teams * TEAM);
            return launch!(self, lane, source, c"factor_tiny", grid, a, tau, infos).map(Some);
        }
        let device = self.properties(self.current_device()?)?;
        if let Some(tiling) = Tiling::choose::<T>(device, a.shape()) {
            let tiling = tiling.made_safe(|tiling| {
                self.spills((&TILED.with(tiling.constants()), T::PRECISION), c"factor_tiled")
            })?;
            let shared_bytes = tiling.shared_bytes::<T>(a.shape());
            let grid = Grid { shared_bytes, ..Grid::linear(count, tiling.teams * TEAM) };
            let source = TILED.with(tiling.constants());
            return launch!(self, lane, source, c"factor_tiled", grid, a, tau, infos).map(Some);
        }
        if a.cols() > NARROW {
            return Ok(None);
        }
        let grid = Grid::linear(count, (a.rows() / 4 + 1).next_multiple_of(64).min(512));
        launch!(self, lane, TALL, c"factor_tall", grid, a, tau, infos).map(Some)
    }
}

impl<T: Scalar> BatchedQr<T> for Gpu {
    fn factor_qr_members(
        &self,
        lane: Lane,
        a: Batch<T>,
        tau: Batch<T>,
        infos: Vector<i32>,
    ) -> Result<Option<()>> {
        // It depends only on the shape, so it is the same for every grid.
        let mut outcome = Some(());
        in_grids(a.count(), 1, |range| {
            let [a, tau] = [a, tau].map(|it| it.members(range.clone()));
            self.factor_qr_in_grid(lane, a, tau, infos.segment(range)).map(|it| outcome = it)
        })?;
        Ok(outcome)
    }

    fn grams_to_triangles(&self, lane: Lane, grams: Batch<T>, tau: Batch<T>) -> Result<()> {
        in_grids(grams.count(), 1, |range| {
            let [grams, tau] = [grams, tau].map(|it| it.members(range.clone()));
            let grid = Grid::linear(grams.count(), grams.rows().next_multiple_of(TEAM).min(256));
            launch!(self, lane, TALL, c"gram_to_triangle", grid, grams, tau)
        })
    }
}
