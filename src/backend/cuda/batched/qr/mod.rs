//! QR factorization of batches on the GPU.

mod tiling;

use crate::backend::batched::qr::{BatchedQr, NARROW};
use crate::backend::cuda::kernels::{Grid, Source, launch, source};
use crate::backend::{Cuda, Lane, Platform, knob};
use crate::base::{Batch, Result, Scalar, Vector};
use tiling::Tiling;

static TINY: Source = source!("tiny.cu");
static TILED: Source = source!("tiled.cu");
static TALL: Source = source!("tall.cu");

const TEAM: usize = 32;
const LARGEST_TINY: usize = 16;

/// How many lanes share a tiny member.
fn tiny_lanes<T>(order: usize) -> usize {
    // A lane's columns should take at most about this much.
    let fits = |lanes: &usize| order.div_ceil(*lanes) * order * size_of::<T>() <= 256;
    knob("QR_LANES", [1, 2, 4, 8, 16].into_iter().find(fits).unwrap_or(TEAM))
}

impl<T: Scalar> BatchedQr<T> for Cuda {
    fn factor_qr_members(
        &self,
        lane: Lane,
        a: Batch<T>,
        tau: Batch<T>,
        infos: Vector<i32>,
    ) -> Result<Option<()>> {
        let (order, count) = (a.rows().max(a.cols()), a.count());
        if order <= knob("QR_TINY", LARGEST_TINY) {
            let (lanes, teams) = (tiny_lanes::<T>(order), knob("QR_TEAMS", 2));
            let source = TINY.with([("N", order), ("LANES", lanes), ("TEAMS", teams)]);
            let grid = Grid::linear(count.div_ceil(teams * TEAM / lanes), teams * TEAM);
            return launch!(self, lane, source, c"factor_tiny", grid, a, tau, infos).map(Some);
        }
        let device = self.properties(self.current_device()?)?;
        if let Some(tiling) = Tiling::choose::<T>(device, a.shape(), count) {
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

    fn grams_to_triangles(&self, lane: Lane, grams: Batch<T>, tau: Batch<T>) -> Result<()> {
        let grid = Grid::linear(grams.count(), grams.rows().next_multiple_of(TEAM).min(256));
        launch!(self, lane, TALL, c"gram_to_triangle", grid, grams, tau)
    }
}
