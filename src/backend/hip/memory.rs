//! Kinds of memory, and copies between them.

use super::library::Runtime;
use super::sys::{self, hipMemcpyDefault};
use crate::backend::library::call;
use crate::backend::{Direction, Handle, Location, Transfer};
use crate::base::Result;
use std::ffi::c_void;
use std::ptr::null_mut;

impl Runtime {
    /// None for pageable memory.
    fn attributes(&self, address: *const c_void) -> Result<Option<sys::hipPointerAttribute_t>> {
        if address.is_null() {
            return Ok(None);
        }
        // SAFETY: every field allows 0, and HIP looks the address up without reading it.
        unsafe {
            let mut found: sys::hipPointerAttribute_t = std::mem::zeroed();
            call!(self, hipPointerGetAttributes(&mut found, address))?;
            Ok((found.r#type != sys::hipMemoryTypeUnregistered).then_some(found))
        }
    }

    pub fn locate(&self, address: *const c_void) -> Result<Location> {
        let Some(found) = self.attributes(address)? else { return Ok(Location::Pageable) };
        let (mut start, mut bytes) = (null_mut(), 0);
        // SAFETY: the outputs are locals.
        unsafe { call!(self, hipMemGetAddressRange(&mut start, &mut bytes, address.cast_mut()))? };
        // For memory of hipHostRegister it gives the size but not the start.
        let range = Some(start.addr()..start.addr() + bytes)
            .filter(|range| range.contains(&address.addr()))
            .unwrap_or(address.addr()..address.addr() + bytes);
        Ok(match found.r#type {
            _ if found.isManaged != 0 => Location::Managed(range),
            sys::hipMemoryTypeHost => Location::Pinned(range),
            _ => Location::Device(range),
        })
    }

    pub fn enqueue_copy(&self, transfer: &Transfer, stream: Handle) -> Result<()> {
        let host = match transfer.direction {
            Direction::Upload => transfer.source,
            Direction::Download => transfer.target,
            Direction::OnDevice | Direction::OnHost => return self.start_copy(transfer, stream),
        };
        if self.attributes(host.cast())?.is_some() || self.is_capturing(stream)? {
            return self.start_copy(transfer, stream);
        }
        // Unlike CUDA, HIP may still be using pageable memory when it returns, or when it fails.
        let started = self.start_copy(transfer, stream);
        // SAFETY: the runtime has vetted the stream.
        started.and(unsafe { call!(self, hipStreamSynchronize(stream.ptr())) })
    }

    /// The direction is left to HIP, because a "device" array may be pinned host memory.
    fn start_copy(&self, transfer: &Transfer, stream: Handle) -> Result<()> {
        // SAFETY: a transfer describes valid memory.
        unsafe {
            if transfer.is_pitched() {
                let Transfer { source, source_pitch, target, target_pitch, width, height, .. } =
                    *transfer;
                call!(
                    self,
                    hipMemcpy2DAsync(
                        target.cast(),
                        target_pitch,
                        source.cast(),
                        source_pitch,
                        width,
                        height,
                        hipMemcpyDefault,
                        stream.ptr()
                    )
                )?;
            } else {
                for Transfer { source, target, width, .. } in transfer.runs() {
                    let (source, target, stream) = (source.cast(), target.cast(), stream.ptr());
                    call!(self, hipMemcpyAsync(target, source, width, hipMemcpyDefault, stream))?;
                }
            }
        }
        Ok(())
    }

    pub fn plain_copy(&self, transfer: &Transfer) -> Result<()> {
        transfer.runs().try_for_each(|Transfer { source, target, width, .. }| {
            // SAFETY: a transfer describes valid memory.
            unsafe { call!(self, hipMemcpy(target.cast(), source.cast(), width, hipMemcpyDefault)) }
        })
    }

    pub fn is_capturing(&self, stream: Handle) -> Result<bool> {
        let mut status = 0;
        // SAFETY: the runtime has vetted the stream, and the output is a local.
        unsafe { call!(self, hipStreamIsCapturing(stream.ptr(), &mut status))? };
        Ok(status != sys::hipStreamCaptureStatusNone)
    }
}
