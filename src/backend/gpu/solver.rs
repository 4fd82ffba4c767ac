//! cuSOLVER or hipSOLVER, which is optional: the portable algorithms stand in for it.

use super::math_library::{MathLibrary, mirrored, no_room_for};
use crate::backend::{Gpu, Handle, Lane, Platform};
use crate::base::{Error, Result, Scalar, heap};
use cudarc::cusolver::sys;
use std::ffi::c_void;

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

impl Gpu {
    /// Calls a solver with so many bytes of workspace on the device and on the host. Even if it
    /// fails, the stream must be done with the host's before that is freed.
    pub(super) fn with_solver_workspace(
        &self,
        lane: Lane,
        [device_bytes, host_bytes]: [usize; 2],
        solve: impl FnOnce(*mut c_void, *mut c_void) -> Result<()>,
    ) -> Result<()> {
        let on_device = lane.workspace::<u8>((device_bytes, 1))?;
        let mut on_host = heap::zeros::<f64>(host_bytes.div_ceil(size_of::<f64>()))?;
        let started = solve(on_device.matrix().ptr().cast(), on_host.as_mut_ptr().cast());
        if host_bytes > 0 {
            started.and(self.sync_stream(lane.stream).map_err(Error::midway))
        } else {
            started
        }
    }
}

impl Solver {
    pub fn create(&self) -> Result<Handle> {
        let mut handle = std::ptr::null_mut();
        // SAFETY: the output is a local.
        let created = unsafe { mirrored!(&self.0, cusolverDnCreate(&mut handle)) };
        created.map_err(|error| no_room_for("a solver handle", error))?;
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
