//! Jacobi's methods on batches on the GPU.

mod layout;
mod vendor;

use crate::backend::gpu::batched::grids::in_grids;
use crate::backend::gpu::kernels::{Packed, Source, launch, source};
use crate::backend::spectral::jacobi::{EigenBatch, Jacobi, Progress, SvdBatch};
use crate::backend::{Gpu, Lane, Platform};
use crate::base::{Error, Result, Scalar};
use layout::Plan;
use std::ops::Range;

static SVD: Source = source!("jacobi_svd.cu");
static EIGEN: Source = source!("jacobi_eigen.cu");

/// One block works on a member in global memory, so a larger one is better served by the whole GPU.
const LARGEST_ROOM_BYTES: usize = 2 << 20;
/// A block takes as long over this much of a member as the whole GPU over all of one.
const ROOM_BYTES_PER_MEMBER: usize = 64 << 10;
/// Above this order, cuSOLVER is faster on a batch that leaves most multiprocessors idle.
const LARGEST_ORDER_FOR_FEW: usize = 96;

impl<T: Scalar> Jacobi<T> for Gpu {
    fn decompose_members(&self, lane: Lane, batch: SvdBatch<T>) -> Result<usize> {
        let (m, n) = batch.a.shape();
        let (shape, count) = ((m.max(n), m.min(n)), batch.a.count());
        let sides = |it: SvdBatch<'_, T>| {
            if m < n { [it.v, it.u] } else { [it.u, it.v] }.map(Packed::value)
        };
        let below = if m < n { batch.u } else { batch.v }.cols();
        let plan = Plan::new::<T>(self.properties(self.current_device()?)?, shape, below, count);
        self.in_waves(lane, &plan, count, &|range, room: *mut T| {
            let part @ SvdBatch { a, values, infos, .. } = batch.members(range);
            let (source, grid) = (plan.variant(SVD), plan.grid(a.count()));
            let ([longer, shorter], layout) = (sides(part), Packed::value(plan.layout));
            launch!(
                self,
                lane,
                source,
                c"singular_values",
                grid,
                a,
                values,
                longer,
                shorter,
                infos,
                layout,
                room
            )
        })
    }

    fn diagonalize_members(&self, lane: Lane, batch: EigenBatch<T>) -> Result<Progress> {
        let (shape, count) = (batch.a.shape(), batch.a.count());
        let device = self.properties(self.current_device()?)?;
        let plan = Plan::new::<T>(device, shape, 0, count);
        let is_few = 2 * count < device.multiprocessors;
        if !plan.holds_columns() || (is_few && shape.0 > LARGEST_ORDER_FOR_FEW) {
            match self.diagonalize_with_vendor(lane, batch)? {
                0 => {}
                done => return Ok(Progress { done, may_have_gaps: true }),
            }
        }
        self.in_waves(lane, &plan, count, &|range, room: *mut T| {
            let EigenBatch { uplo, a, with_vectors, values, infos } = batch.members(range);
            let (source, grid) = (plan.variant(EIGEN), plan.grid(a.count()));
            let layout = Packed::value(plan.layout);
            launch!(
                self,
                lane,
                source,
                c"eigenvalues",
                grid,
                uplo,
                a,
                with_vectors,
                values,
                infos,
                layout,
                room
            )
        })
        .map(|done| Progress { done, may_have_gaps: false })
    }
}

impl Gpu {
    /// Calls `launch` on ranges of members, with the room that they need. Returns how many it did:
    /// all, or none if that would be slow or the memory is lacking.
    fn in_waves<T: Scalar>(
        &self,
        lane: Lane,
        plan: &Plan,
        count: usize,
        launch: &dyn Fn(Range<usize>, *mut T) -> Result<()>,
    ) -> Result<usize> {
        if plan.room == 0 {
            return in_grids(count, 1, |range| launch(range, std::ptr::null_mut())).map(|()| count);
        }
        let multiprocessors = self.properties(self.current_device()?)?.multiprocessors;
        let wave = count.div_ceil(count.div_ceil(multiprocessors));
        let most_bytes = LARGEST_ROOM_BYTES.min(wave * ROOM_BYTES_PER_MEMBER);
        if plan.room > most_bytes / size_of::<T>() {
            return Ok(0);
        }
        let room = match lane.workspace::<T>((plan.room, wave)) {
            Err(Error::DeviceMemory(_)) => return Ok(0),
            outcome => outcome?,
        };
        for first in (0..count).step_by(wave) {
            launch(first..count.min(first + wave), room.matrix().ptr())?;
        }
        Ok(count)
    }
}
