//! Small results that kernels leave on the device.

use super::Gpu;
use crate::backend::{Lane, Platform, Transfer, Workspace};
use crate::base::{Result, Vector, View};

impl Gpu {
    /// A vector whose bytes are all 0.
    pub(super) fn zeroed<'a, X: Copy>(
        &self,
        lane: Lane<'a>,
        len: usize,
    ) -> Result<Workspace<'a, X>> {
        let workspace = lane.workspace::<X>((len, 1))?;
        // SAFETY: the workspace holds that many bytes.
        unsafe {
            self.fill(workspace.matrix().ptr().cast(), 0, len * size_of::<X>(), lane.stream)?
        };
        Ok(workspace)
    }

    /// The first entry, once the lane's work has finished.
    pub(super) fn fetch<X: Copy + Default>(&self, lane: Lane, source: Vector<X>) -> Result<X> {
        let mut value = [X::default()];
        let transfer =
            Transfer::new(source.segment(..1).as_row(), View::of_slice(&mut value, (1, 1)));
        self.enqueue_copy(&transfer, lane.stream)?;
        self.sync_stream(lane.stream).map(|()| value[0])
    }
}
