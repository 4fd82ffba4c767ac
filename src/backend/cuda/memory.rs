//! Kinds of memory, and copies between them.

use super::library::Libcuda;
use crate::backend::library::call;
use crate::backend::{Direction, Handle, Location, Transfer};
use crate::base::Result;
use cudarc::driver::sys::{self, CUmemorytype};
use std::ffi::c_void;
use std::ptr::null_mut;

impl Libcuda {
    pub fn locate(&self, address: *const c_void) -> Result<Location> {
        use sys::CUpointer_attribute::*;
        let mut questions = [
            CU_POINTER_ATTRIBUTE_MEMORY_TYPE,
            CU_POINTER_ATTRIBUTE_IS_MANAGED,
            CU_POINTER_ATTRIBUTE_RANGE_START_ADDR,
            CU_POINTER_ATTRIBUTE_RANGE_SIZE,
        ];
        let (mut kind, mut managed, mut start, mut bytes) = (0u32, 0u32, 0usize, 0usize);
        let mut answers: [*mut c_void; 4] = [
            (&raw mut kind).cast(),
            (&raw mut managed).cast(),
            (&raw mut start).cast(),
            (&raw mut bytes).cast(),
        ];
        // SAFETY: each answer is a local of its question's type. An unknown address leaves them 0.
        unsafe {
            call!(
                self,
                cuPointerGetAttributes(
                    4,
                    questions.as_mut_ptr(),
                    answers.as_mut_ptr(),
                    address as _
                )
            )?;
        }
        let range = start..start + bytes;
        Ok(match kind {
            _ if managed != 0 => Location::Managed(range),
            0 => Location::Pageable,
            _ if kind == sys::CUmemorytype::CU_MEMORYTYPE_HOST as u32 => Location::Pinned(range),
            _ => Location::Device(range),
        })
    }

    pub fn enqueue_copy(&self, transfer: &Transfer, stream: Handle) -> Result<()> {
        if transfer.is_pitched() {
            // SAFETY: a transfer describes valid memory.
            return unsafe { call!(self, cuMemcpy2DAsync_v2(&pitched(transfer), stream.ptr())) };
        }
        transfer.runs().try_for_each(|Transfer { direction, source, target, width, .. }| {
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
        transfer.runs().try_for_each(|Transfer { direction, source, target, width, .. }| {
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
