//! A vendor's BLAS, solver or sparse library. Calls are written for NVIDIA's, which AMD's mirror.

use crate::backend::driver::Driver;
use crate::backend::hip::mirror::Mirror;
use crate::backend::hip::sys as hip;
use crate::backend::library::{Library, Vendor};
use crate::base::Error;
use std::sync::Arc;

#[derive(Clone, Copy, PartialEq)]
pub enum Field {
    Blas,
    Solver,
    Sparse,
}

pub struct MathLibrary {
    pub field: Field,
    pub library: Library,
    /// None for NVIDIA's.
    pub mirror: Option<Mirror>,
    pub driver: Arc<dyn Driver>,
}

/// As `call!`, for one of NVIDIA's functions or for AMD's twin of it.
macro_rules! mirrored {
    ($library:expr, $name:ident $arguments:tt) => {
        $crate::backend::gpu::math_library::mirrored!($library, [$name][0] $arguments)
    };
    ($library:expr, [$first:ident $(, $other:ident)*][$index:expr]($($argument:expr),* $(,)?)) => {{
        use $crate::backend::{hip::mirror::Twin, library::call};
        let library: &$crate::backend::gpu::math_library::MathLibrary = $library;
        match library.mirror {
            None => call!(library, [$first $(, $other)*][$index]($($argument),*)),
            Some(mirror) => {
                static TWINS: [Twin; [stringify!($first) $(, stringify!($other))*].len()] =
                    [Twin::of(stringify!($first)) $(, Twin::of(stringify!($other)))*];
                let signature: unsafe fn($(call!(@blank $argument)),*) -> _ = sys::$first;
                mirror.call(library, (&TWINS[$index], signature), ($($argument,)*))
            }
        }
    }};
}

pub(super) use mirrored;

/// On a full device, making a handle fails as "not initialised" or as an internal error.
pub fn no_room_for(handle: &str, error: Error) -> Error {
    match error {
        Error::Vendor { .. } => Error::DeviceMemory(format!("{handle} ({error})")),
        other => other,
    }
}

impl MathLibrary {
    pub fn is_amds(&self) -> bool {
        self.mirror.is_some()
    }

    /// Its name, and its status for a lack of memory.
    fn identity(&self) -> (&'static str, u32) {
        use cudarc::cublas::sys::cublasStatus_t::CUBLAS_STATUS_ALLOC_FAILED;
        use cudarc::cusolver::sys::cusolverStatus_t::CUSOLVER_STATUS_ALLOC_FAILED;
        use cudarc::cusparse::sys::cusparseStatus_t::CUSPARSE_STATUS_ALLOC_FAILED;
        match (self.field, self.is_amds()) {
            (Field::Blas, false) => ("cuBLAS", CUBLAS_STATUS_ALLOC_FAILED as u32),
            (Field::Solver, false) => ("cuSOLVER", CUSOLVER_STATUS_ALLOC_FAILED as u32),
            (Field::Sparse, false) => ("cuSPARSE", CUSPARSE_STATUS_ALLOC_FAILED as u32),
            (Field::Blas, true) => ("hipBLAS", hip::HIPBLAS_STATUS_ALLOC_FAILED),
            (Field::Solver, true) => ("hipSOLVER", hip::HIPSOLVER_STATUS_ALLOC_FAILED),
            (Field::Sparse, true) => ("hipSPARSE", hip::HIPSPARSE_STATUS_ALLOC_FAILED),
        }
    }
}

impl Vendor for MathLibrary {
    fn library(&self) -> &Library {
        &self.library
    }

    #[cold]
    fn failure(&self, function: &'static str, status: u32) -> Error {
        self.driver.forget_failure();
        let (name, shortage) = self.identity();
        if status == shortage {
            return Error::DeviceMemory(function.into());
        }
        let describe =
            if self.is_amds() { "hipblasStatusToString" } else { "cublasGetStatusString" };
        let meaning = match self.field {
            // SAFETY: both have that signature.
            Field::Blas => unsafe {
                self.library.meaning((describe, hip::hipblasStatusToString), status)
            },
            Field::Solver | Field::Sparse => String::new(),
        };
        let message = format!("{function} failed with {name} status {status}{meaning}");
        Error::Vendor { status, message }
    }
}
