//! cuSPARSE, of which a queue only carries a handle for its caller.

use crate::backend::Handle;
use crate::backend::library::{Library, Vendor, call};
use crate::base::{Error, Result};
use cudarc::cusparse::sys;

/// The same in CUDA 12 and 13.
pub const ABI_VERSION: u32 = 12;

pub struct Cusparse(pub Library);

impl Cusparse {
    pub fn create(&self) -> Result<Handle> {
        let mut handle = std::ptr::null_mut();
        // SAFETY: the output is a local.
        unsafe { call!(self, cusparseCreate(&mut handle))? };
        Ok(Handle::from_ptr(handle))
    }

    pub fn destroy(&self, handle: Handle) -> Result<()> {
        // SAFETY: the runtime has vetted the handle.
        unsafe { call!(self, cusparseDestroy(handle.ptr())) }
    }

    pub fn set_stream(&self, handle: Handle, stream: Handle) -> Result<()> {
        // SAFETY: the runtime has vetted the handles.
        unsafe { call!(self, cusparseSetStream(handle.ptr(), stream.ptr())) }
    }

    pub fn reset(&self, handle: Handle) -> Result<()> {
        let on_host = sys::cusparsePointerMode_t::CUSPARSE_POINTER_MODE_HOST;
        // SAFETY: the runtime has vetted the handle.
        unsafe { call!(self, cusparseSetPointerMode(handle.ptr(), on_host))? };
        self.set_stream(handle, Handle::NULL)
    }
}

impl Vendor for Cusparse {
    fn library(&self) -> &Library {
        &self.0
    }

    fn failure(&self, function: &'static str, status: u32) -> Error {
        if status == sys::cusparseStatus_t::CUSPARSE_STATUS_ALLOC_FAILED as u32 {
            return Error::DeviceMemory(function.into());
        }
        Error::Vendor {
            status,
            message: format!("{function} failed with cuSPARSE status {status}"),
        }
    }
}
