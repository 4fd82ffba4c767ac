//! cuSOLVER or hipSOLVER, which is optional: the portable algorithms stand in for it.

use super::math_library::{MathLibrary, mirrored};
use crate::backend::Handle;
use crate::base::{Error, Result, Scalar};
use cudarc::cusolver::sys;

pub struct Solver(pub MathLibrary);

/// Calls the listed function for `T`, with the lane's solver handle as its first argument. They
/// differ only in what their pointers point to, and `sys` declares them.
macro_rules! solver {
    ($solver:expr, $lane:expr, $name:ident $arguments:tt) => {
        solver!($solver, $lane, [$name, $name, $name, $name] $arguments)
    };
    ($solver:expr, $lane:expr, $names:tt($($argument:expr),* $(,)?)) => {{
        let handle = $lane.lender.solver()?;
        // SAFETY: the views and workspaces are valid on the device, and the outputs are locals.
        unsafe {
            $crate::backend::library::call!($solver.0, $names[T::PRECISION](handle.ptr(), $($argument),*))
        }
    }};
}

/// The same for functions of cuSOLVER that have twins in hipSOLVER.
macro_rules! either_solver {
    ($solver:expr, $lane:expr, $names:tt($($argument:expr),* $(,)?)) => {{
        let handle = $lane.lender.solver()?;
        // SAFETY: the views and workspaces are valid on the device, and the outputs are locals.
        unsafe {
            $crate::backend::gpu::math_library::mirrored!(
                &$solver.0, $names[T::PRECISION](handle.ptr(), $($argument),*)
            )
        }
    }};
}

pub(super) use {either_solver, solver};

/// `T` to the 64-bit interface.
pub fn data_type<T: Scalar>() -> sys::cudaDataType {
    use sys::cudaDataType::{CUDA_C_32F, CUDA_C_64F, CUDA_R_32F, CUDA_R_64F};
    [CUDA_R_32F, CUDA_R_64F, CUDA_C_32F, CUDA_C_64F][T::PRECISION]
}

impl Solver {
    pub fn create(&self) -> Result<Handle> {
        let mut handle = std::ptr::null_mut();
        // SAFETY: the output is a local.
        let created = unsafe { mirrored!(&self.0, cusolverDnCreate(&mut handle)) };
        // On a full device it reports an internal error, and the portable algorithms may still fit.
        created.map_err(|error| Error::DeviceMemory(format!("a solver handle ({error})")))?;
        Ok(Handle::from_ptr(handle))
    }

    pub fn destroy(&self, handle: Handle) -> Result<()> {
        // SAFETY: the handle is the runtime's own.
        unsafe { mirrored!(&self.0, cusolverDnDestroy(handle.ptr())) }
    }

    pub fn set_stream(&self, handle: Handle, stream: Handle) -> Result<()> {
        // SAFETY: the handle is the runtime's own, and it has vetted the stream.
        unsafe { mirrored!(&self.0, cusolverDnSetStream(handle.ptr(), stream.ptr())) }
    }
}
