//! Copies through the driver.

use super::driver::Driver;
use crate::backend::library::call;
use crate::backend::{Direction, Handle, Transfer};
use crate::base::Result;
use cudarc::driver::sys::{self, CUmemorytype};
use std::ptr::null_mut;

/// The driver refuses a longer pitch.
const MAX_PITCH: usize = i32::MAX as usize;

impl Driver {
    pub fn enqueue_copy(&self, transfer: &Transfer, stream: Handle) -> Result<()> {
        if transfer.height > 1 && transfer.source_pitch.max(transfer.target_pitch) <= MAX_PITCH {
            // SAFETY: a transfer describes valid memory.
            return unsafe { call!(self, cuMemcpy2DAsync_v2(&pitched(transfer), stream.ptr())) };
        }
        runs(transfer).try_for_each(|Transfer { direction, source, target, width, .. }| {
            let stream = stream.ptr();
            // SAFETY: a transfer describes valid memory.
            unsafe {
                match direction {
                    Direction::Upload => {
                        call!(self, cuMemcpyHtoDAsync_v2(target as _, source.cast(), width, stream))
                    }
                    Direction::Download => {
                        call!(self, cuMemcpyDtoHAsync_v2(target.cast(), source as _, width, stream))
                    }
                    _ => call!(self, cuMemcpyAsync(target as _, source as _, width, stream)),
                }
            }
        })
    }

    pub fn plain_copy(&self, transfer: &Transfer) -> Result<()> {
        runs(transfer).try_for_each(|Transfer { direction, source, target, width, .. }| {
            // SAFETY: a transfer describes valid memory.
            unsafe {
                match direction {
                    Direction::Upload => {
                        call!(self, cuMemcpyHtoD_v2(target as _, source.cast(), width))
                    }
                    Direction::Download => {
                        call!(self, cuMemcpyDtoH_v2(target.cast(), source as _, width))
                    }
                    _ => call!(self, cuMemcpy(target as _, source as _, width)),
                }
            }
        })
    }
}

fn runs<'a>(transfer: &Transfer<'a>) -> impl Iterator<Item = Transfer<'a>> {
    (0..transfer.height).map(|index| transfer.part(0..transfer.width, index..index + 1))
}

fn pitched(transfer: &Transfer) -> sys::CUDA_MEMCPY2D {
    // Unified, because a "device" array may be pinned host memory.
    use CUmemorytype::{CU_MEMORYTYPE_HOST as HOST, CU_MEMORYTYPE_UNIFIED as UNIFIED};
    sys::CUDA_MEMCPY2D {
        srcMemoryType: if transfer.direction == Direction::Upload { HOST } else { UNIFIED },
        srcHost: transfer.source.cast(),
        srcDevice: transfer.source as _,
        srcPitch: transfer.source_pitch,
        srcArray: null_mut(),
        srcXInBytes: 0,
        srcY: 0,
        dstMemoryType: if transfer.direction == Direction::Download { HOST } else { UNIFIED },
        dstHost: transfer.target.cast(),
        dstDevice: transfer.target as _,
        dstPitch: transfer.target_pitch,
        dstArray: null_mut(),
        dstXInBytes: 0,
        dstY: 0,
        WidthInBytes: transfer.width,
        Height: transfer.height,
    }
}
