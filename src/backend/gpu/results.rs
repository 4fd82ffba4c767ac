//! Small results that kernels leave on the device.

use super::Gpu;
use crate::backend::{Lane, Platform, Transfer, Workspace};
use crate::base::{Matrix, Result, Vector, View, heap};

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
        Ok(self.fetch_all(lane, source.segment(..1).as_row())?[0])
    }

    /// The entries, column by column, once the lane's work has finished.
    pub(super) fn fetch_all<X: Copy + Default>(
        &self,
        lane: Lane,
        source: Matrix<X>,
    ) -> Result<Vec<X>> {
        let mut values = heap::defaults(source.rows() * source.cols())?;
        let transfer = Transfer::new(source, View::of_slice(&mut values, source.shape()));
        let copied = self.enqueue_copy(&transfer, lane.stream);
        // A copy that failed may have started in part, and its target is about to be freed.
        copied.and(self.sync_stream(lane.stream)).map(|()| values)
    }
}
