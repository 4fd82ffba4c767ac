//! cuBLAS: the library and the state of its handles.

use super::toolkit;
use crate::backend::library::{Library, Symbol, Vendor, call};
use crate::backend::{Handle, Lane};
use crate::base::{Diag, Error, Op, Result, Side, Uplo};
use cudarc::cublas::sys::{
    self, cublasHandle_t, cublasPointerMode_t as PointerMode, cublasStatus_t,
};
use std::ffi::{CStr, c_char, c_void};
use std::ptr::null_mut;

const EXACT_MATH: i32 = sys::cublasMath_t::CUBLAS_DEFAULT_MATH as i32;

/// Calls the listed function for `T`, or the one at an index, with the lane's handle as its first
/// argument. They differ only in what their pointers point to. `sys` is cudarc's for cuBLAS.
macro_rules! cublas {
    ($gpu:expr, $lane:expr, $names:tt($($argument:expr),* $(,)?)) => {
        cublas!($gpu, $lane, $names[T::PRECISION]($($argument),*))
    };
    ($gpu:expr, $lane:expr, $names:tt[$index:expr]($($argument:expr),* $(,)?)) => {{
        let loan = $gpu.cublas.borrow($lane)?;
        // SAFETY: the views are valid on the device, and scalars are read before the call returns.
        unsafe {
            $crate::backend::library::call!($gpu.cublas, $names[$index](loan.raw(), $($argument),*))
        }
    }};
}

pub(super) use cublas;

/// A host scalar, aligned as `cuDoubleComplex` must be.
#[repr(C, align(16))]
pub struct Aligned<T>(pub T);

impl<T> Aligned<T> {
    pub fn ptr<U>(&self) -> *const U {
        (&raw const self.0).cast()
    }

    pub fn out<U>(&mut self) -> *mut U {
        (&raw mut self.0).cast()
    }
}

pub fn operation(op: Op) -> sys::cublasOperation_t {
    use sys::cublasOperation_t::*;
    match op {
        Op::None => CUBLAS_OP_N,
        Op::Transpose => CUBLAS_OP_T,
        Op::Adjoint => CUBLAS_OP_C,
    }
}

pub fn fill_mode(uplo: Uplo) -> sys::cublasFillMode_t {
    use sys::cublasFillMode_t::*;
    if uplo == Uplo::Upper { CUBLAS_FILL_MODE_UPPER } else { CUBLAS_FILL_MODE_LOWER }
}

pub fn diagonal(diag: Diag) -> sys::cublasDiagType_t {
    use sys::cublasDiagType_t::*;
    if diag == Diag::Unit { CUBLAS_DIAG_UNIT } else { CUBLAS_DIAG_NON_UNIT }
}

pub fn side_mode(side: Side) -> sys::cublasSideMode_t {
    use sys::cublasSideMode_t::*;
    if side == Side::Left { CUBLAS_SIDE_LEFT } else { CUBLAS_SIDE_RIGHT }
}

pub struct Cublas {
    pub library: Library,
    /// Major, minor and patch.
    pub version: [i32; 3],
}

impl Cublas {
    pub fn load(driver_version: i32) -> Result<Self> {
        let versions: &[u32] = if driver_version >= 13000 { &[13, 12] } else { &[12] };
        let library = toolkit::find("cublas", versions, None)
            .map_err(|error| Error::NotSupported(format!("cuBLAS is missing: {error}")))?;
        let cublas = Self { library, version: [0; 3] };
        let mut version = [0; 3];
        use sys::libraryPropertyType::*;
        for (part, value) in
            [MAJOR_VERSION, MINOR_VERSION, PATCH_LEVEL].into_iter().zip(&mut version)
        {
            // SAFETY: the output is a local.
            unsafe { call!(cublas, cublasGetProperty(part, value))? };
        }
        if version[0] < 12 {
            let path = cublas.library.path().display();
            return Err(Error::NotSupported(format!(
                "the program's cuBLAS, {path}, is older than 12.0"
            )));
        }
        Ok(Self { version, ..cublas })
    }

    pub fn create(&self) -> Result<Handle> {
        let mut handle = null_mut();
        // SAFETY: the output is a local.
        unsafe { call!(self, cublasCreate_v2(&mut handle))? };
        Ok(Handle::from_ptr(handle))
    }

    pub fn destroy(&self, handle: Handle) -> Result<()> {
        // SAFETY: the runtime has vetted the handle.
        unsafe { call!(self, cublasDestroy_v2(handle.ptr())) }
    }

    /// Undoes what the last owner may have set. Setting the stream also drops its workspace.
    pub fn reset(&self, handle: Handle) -> Result<()> {
        let raw = handle.ptr();
        // SAFETY: the runtime has vetted the handle.
        unsafe {
            call!(self, cublasSetPointerMode_v2(raw, PointerMode::CUBLAS_POINTER_MODE_HOST))?;
            call!(self, cublasSetMathMode(raw, sys::cublasMath_t::CUBLAS_DEFAULT_MATH))?;
            call!(
                self,
                cublasSetAtomicsMode(raw, sys::cublasAtomicsMode_t::CUBLAS_ATOMICS_NOT_ALLOWED)
            )?;
            call!(self, cublasSetSmCountTarget(raw, 0))?;
        }
        self.set_stream(handle, Handle::NULL)
    }

    pub fn stream(&self, handle: Handle) -> Result<Handle> {
        let mut stream = null_mut();
        // SAFETY: the runtime has vetted the handle, and the output is a local.
        unsafe { call!(self, cublasGetStream_v2(handle.ptr(), &mut stream))? };
        Ok(Handle::from_ptr(stream))
    }

    pub fn set_stream(&self, handle: Handle, stream: Handle) -> Result<()> {
        // SAFETY: the runtime has vetted the handles.
        unsafe { call!(self, cublasSetStream_v2(handle.ptr(), stream.ptr())) }
    }

    /// The lane's handle, on the lane's stream and taking scalars from the host, until the loan
    /// ends. The program can see the handle, so it may be in any state, and gets that state back.
    #[inline(always)]
    pub fn borrow(&self, lane: Lane) -> Result<Loan<'_>> {
        let needed = State {
            stream: lane.stream,
            scalars: PointerMode::CUBLAS_POINTER_MODE_HOST,
            math_mode: EXACT_MATH,
        };
        let (mut found, raw) = (needed, lane.blas.ptr());
        // SAFETY: the runtime has vetted the handle, and the outputs are locals.
        unsafe {
            call!(self, cublasGetPointerMode_v2(raw, &mut found.scalars))?;
            if !lane.is_bound {
                call!(self, cublasGetStream_v2(raw, (&raw mut found.stream).cast()))?;
            }
            if lane.is_exact {
                call!(self, cublasGetMathMode(raw, (&raw mut found.math_mode).cast()))?;
            }
        }
        let loan = Loan { cublas: self, handle: lane.blas, needed, found };
        if found != needed {
            self.change(lane.blas, found, needed)?;
        }
        Ok(loan)
    }

    #[cold]
    fn change(&self, handle: Handle, from: State, to: State) -> Result<()> {
        if from.stream != to.stream {
            self.set_stream(handle, to.stream)?;
        }
        if from.math_mode != to.math_mode {
            self.set_math_mode(handle, to.math_mode)?;
        }
        // SAFETY: the runtime has vetted the handle.
        unsafe { call!(self, cublasSetPointerMode_v2(handle.ptr(), to.scalars)) }
    }

    pub fn set_math_mode(&self, handle: Handle, mode: i32) -> Result<()> {
        // Not through cudarc's signature, whose enum cannot hold a mode joined with a flag.
        type SetMathMode = unsafe extern "C" fn(cublasHandle_t, i32) -> u32;
        static SYMBOL: Symbol = Symbol::new("cublasSetMathMode");
        let address = SYMBOL.address(&self.library)?;
        // SAFETY: that is its signature, and the runtime has vetted the handle.
        match unsafe {
            std::mem::transmute::<*mut c_void, SetMathMode>(address)(handle.ptr(), mode)
        } {
            0 => Ok(()),
            status => Err(self.failure(SYMBOL.name, status)),
        }
    }

    fn describe(&self, status: u32) -> Option<String> {
        type Describe = unsafe extern "C" fn(u32) -> *const c_char;
        let address = self.library.address("cublasGetStatusString")?;
        // SAFETY: that is its signature, and it gives a static string.
        let text = unsafe {
            CStr::from_ptr(std::mem::transmute::<*mut c_void, Describe>(address)(status))
        };
        Some(format!(": {}", text.to_string_lossy()))
    }
}

/// The settings of a handle that our calls depend on.
#[derive(Clone, Copy, PartialEq)]
struct State {
    stream: Handle,
    scalars: PointerMode,
    math_mode: i32,
}

/// A handle in the state that we need, and what to put back.
pub struct Loan<'a> {
    cublas: &'a Cublas,
    handle: Handle,
    needed: State,
    found: State,
}

impl Loan<'_> {
    pub fn raw(&self) -> cublasHandle_t {
        self.handle.ptr()
    }
}

impl Drop for Loan<'_> {
    #[inline(always)]
    fn drop(&mut self) {
        if self.found != self.needed {
            // It cannot fail: the same calls have just worked on this handle.
            let _ = self.cublas.change(self.handle, self.needed, self.found);
        }
    }
}

impl Vendor for Cublas {
    fn library(&self) -> &Library {
        &self.library
    }

    #[cold]
    fn failure(&self, function: &'static str, status: u32) -> Error {
        if status == cublasStatus_t::CUBLAS_STATUS_ALLOC_FAILED as u32 {
            return Error::DeviceMemory(function.into());
        }
        let meaning = self.describe(status).unwrap_or_default();
        Error::Vendor {
            status,
            message: format!("{function} failed with cuBLAS status {status}{meaning}"),
        }
    }
}
