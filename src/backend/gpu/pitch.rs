//! cuBLAS's rank-k updates fail to launch when columns lie 2 GiB apart. A matrix like that has only
//! a few columns, so they get a packed copy of it.

use super::Gpu;
use crate::backend::{Elements, Lane};
use crate::base::{Matrix, Part, Result, Scalar};

const LONGEST_PITCH: usize = i32::MAX as usize;

impl Gpu {
    /// Runs `work` on `a` or on a copy. `written` is the part that it updates, if any.
    pub(super) fn with_short_pitch<T: Scalar>(
        &self,
        lane: Lane,
        a: Matrix<T>,
        written: Option<Part>,
        work: impl FnOnce(Matrix<T>) -> Result<()>,
    ) -> Result<()> {
        if a.bytes().ld() <= LONGEST_PITCH || a.bytes().rows() > LONGEST_PITCH {
            return work(a);
        }
        let packed = lane.workspace(a.shape())?;
        self.copy_part(lane, written.unwrap_or(Part::Full), a, packed.matrix())?;
        work(packed.matrix())?;
        written.map_or(Ok(()), |part| self.copy_part(lane, part, packed.matrix(), a))
    }
}
