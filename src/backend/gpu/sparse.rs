//! cuSPARSE or hipSPARSE, of which a queue only carries a handle for its caller.

use super::math_library::{MathLibrary, mirrored, no_room_for};
use crate::backend::Handle;
use crate::base::Result;
use cudarc::cusparse::sys;

pub struct Sparse(pub MathLibrary);

impl Sparse {
    pub fn create(&self) -> Result<Handle> {
        let mut handle = std::ptr::null_mut();
        // SAFETY: the output is a local.
        let created = unsafe { mirrored!(&self.0, cusparseCreate(&mut handle)) };
        created.map_err(|error| no_room_for("a sparse handle", error))?;
        Ok(Handle::from_ptr(handle))
    }

    pub fn destroy(&self, handle: Handle) -> Result<()> {
        // SAFETY: the runtime has vetted the handle.
        unsafe { mirrored!(&self.0, cusparseDestroy(handle.ptr())) }
    }

    pub fn set_stream(&self, handle: Handle, stream: Handle) -> Result<()> {
        // SAFETY: the runtime has vetted the handles.
        unsafe { mirrored!(&self.0, cusparseSetStream(handle.ptr(), stream.ptr())) }
    }

    pub fn reset(&self, handle: Handle) -> Result<()> {
        let on_host = sys::cusparsePointerMode_t::CUSPARSE_POINTER_MODE_HOST;
        // SAFETY: the runtime has vetted the handle.
        unsafe { mirrored!(&self.0, cusparseSetPointerMode(handle.ptr(), on_host))? };
        self.set_stream(handle, Handle::NULL)
    }
}
