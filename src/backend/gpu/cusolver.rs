//! cuSOLVER, which is optional: the portable algorithms stand in for it.

use crate::backend::Handle;
use crate::backend::library::{Library, Vendor, call};
use crate::base::{Error, Result, Scalar};
use cudarc::cusolver::sys;

pub struct Cusolver(pub Library);

/// Calls cuSOLVER's function for `T`, with the lane's solver handle as its first argument. The
/// listed functions differ only in what their pointers point to. `sys` is cudarc's for cuSOLVER.
macro_rules! cusolver {
    ($solver:expr, $lane:expr, $name:ident $arguments:tt) => {
        cusolver!($solver, $lane, [$name, $name, $name, $name] $arguments)
    };
    ($solver:expr, $lane:expr, $names:tt($($argument:expr),* $(,)?)) => {{
        let handle = $lane.lender.solver()?;
        // SAFETY: the views and workspaces are valid on the device, and the outputs are locals.
        unsafe {
            $crate::backend::library::call!($solver, $names[T::PRECISION](handle.ptr(), $($argument),*))
        }
    }};
}

pub(super) use cusolver;

/// `T` to the 64-bit interface.
pub fn data_type<T: Scalar>() -> sys::cudaDataType {
    use sys::cudaDataType::{CUDA_C_32F, CUDA_C_64F, CUDA_R_32F, CUDA_R_64F};
    [CUDA_R_32F, CUDA_R_64F, CUDA_C_32F, CUDA_C_64F][T::PRECISION]
}

impl Cusolver {
    /// The number in its file name, given cuBLAS's.
    pub fn abi_version(cublas_major: i32) -> u32 {
        cublas_major as u32 - 1
    }

    pub fn create(&self) -> Result<Handle> {
        let mut handle = std::ptr::null_mut();
        // SAFETY: the output is a local.
        let created = unsafe { call!(self, cusolverDnCreate(&mut handle)) };
        // On a full device it reports an internal error, and the portable algorithms may still fit.
        created.map_err(|error| Error::DeviceMemory(format!("a cuSOLVER handle ({error})")))?;
        Ok(Handle::from_ptr(handle))
    }

    pub fn destroy(&self, handle: Handle) -> Result<()> {
        // SAFETY: the handle is the runtime's own.
        unsafe { call!(self, cusolverDnDestroy(handle.ptr())) }
    }

    pub fn set_stream(&self, handle: Handle, stream: Handle) -> Result<()> {
        // SAFETY: the handle is the runtime's own, and it has vetted the stream.
        unsafe { call!(self, cusolverDnSetStream(handle.ptr(), stream.ptr())) }
    }
}

impl Vendor for Cusolver {
    fn library(&self) -> &Library {
        &self.0
    }

    fn failure(&self, function: &'static str, status: u32) -> Error {
        if status == sys::cusolverStatus_t::CUSOLVER_STATUS_ALLOC_FAILED as u32 {
            return Error::DeviceMemory(function.into());
        }
        Error::Vendor {
            status,
            message: format!("{function} failed with cuSOLVER status {status}"),
        }
    }
}
