//! The CUDA driver, and the cuBLAS that suits it.

use crate::backend::library::{Library, Vendor, call};
use crate::backend::{Unavailable, toolkit};
use crate::base::Error;
use cudarc::driver::sys::{self, CUresult};
use std::ffi::{CStr, c_char};
use std::path::Path;

/// CUDA 12.0 brought context ids and cuBLAS's 64-bit sizes.
const OLDEST_VERSION: i32 = 12000;

pub struct Libcuda {
    library: Library,
    /// 1000 × major + 10 × minor.
    pub version: i32,
}

impl Libcuda {
    /// The driver and its number of devices.
    pub fn start() -> Result<(Self, usize), Unavailable> {
        // Not libcuda.so: that name can lead to the toolkit's stub.
        let library = Library::open(Path::new("libcuda.so.1"))
            .map_err(|reason| Unavailable::Absent(format!("no CUDA driver ({reason})")))?;
        let driver = Self { library, version: 0 };
        let (mut version, mut devices) = (0, 0);
        // SAFETY: the outputs are locals.
        let started = unsafe {
            call!(driver, cuInit(0))
                .and_then(|()| call!(driver, cuDriverGetVersion(&mut version)))
                .and_then(|()| call!(driver, cuDeviceGetCount(&mut devices)))
        };
        match started {
            Err(Error::Vendor { status, .. })
                if status == CUresult::CUDA_ERROR_NO_DEVICE as u32 =>
            {
                Err(Unavailable::Absent("the CUDA driver finds no device".into()))
            }
            Err(error) => {
                Err(Unavailable::Absent(format!("the CUDA driver does not start ({error})")))
            }
            Ok(()) if devices < 1 => {
                Err(Unavailable::Absent("the CUDA driver finds no device".into()))
            }
            Ok(()) if version < OLDEST_VERSION => Err(Unavailable::with_visible_gpu(format_args!(
                "its driver serves CUDA {} and 12.0 is needed",
                version_text(version)
            ))),
            Ok(()) => Ok((Self { version, ..driver }, devices as usize)),
        }
    }

    fn describe(&self, status: u32) -> Option<String> {
        type Describe = unsafe extern "C" fn(u32, *mut *const c_char) -> u32;
        let address = self.library.address("cuGetErrorString")?;
        let mut text = std::ptr::null();
        // SAFETY: that is its signature, and it gives a static string or NULL.
        unsafe {
            std::mem::transmute::<*mut std::ffi::c_void, Describe>(address)(status, &mut text);
            (!text.is_null()).then(|| CStr::from_ptr(text).to_string_lossy().into_owned())
        }
    }
}

pub fn version_text(version: i32) -> String {
    format!("{}.{}", version / 1000, version % 1000 / 10)
}

/// cuBLAS, and its major, minor and patch version.
pub fn load_cublas(driver_version: i32) -> Result<(Library, [u32; 3]), Error> {
    use cudarc::cublas::sys::{self, libraryPropertyType::*};
    let versions: &[u32] = if driver_version >= 13000 { &[13, 12] } else { &[12] };
    let library = toolkit::CUDA
        .find("cublas", versions, None)
        .map_err(|error| Error::NotSupported(format!("cuBLAS is missing: {error}")))?;
    let mut version = [0; 3];
    for (part, value) in [MAJOR_VERSION, MINOR_VERSION, PATCH_LEVEL].into_iter().zip(&mut version) {
        // SAFETY: the output is a local.
        unsafe { call!(library, cublasGetProperty(part, value))? };
    }
    if version[0] < 12 {
        let path = library.path().display();
        return Err(Error::NotSupported(format!(
            "the program's cuBLAS, {path}, is older than 12.0"
        )));
    }
    Ok((library, version.map(|part| part as u32)))
}

impl Vendor for Libcuda {
    fn library(&self) -> &Library {
        &self.library
    }

    #[cold]
    fn failure(&self, function: &'static str, status: u32) -> Error {
        let is = |code: CUresult| status == code as u32;
        if is(CUresult::CUDA_ERROR_DEINITIALIZED) {
            return Error::Exiting;
        }
        if is(CUresult::CUDA_ERROR_OUT_OF_MEMORY) {
            return Error::DeviceMemory(function.into());
        }
        let meaning = self.describe(status).map(|text| format!(": {text}")).unwrap_or_default();
        let message = format!("{function} failed with CUDA error {status}{meaning}");
        if is(CUresult::CUDA_ERROR_INVALID_VALUE) || is(CUresult::CUDA_ERROR_INVALID_HANDLE) {
            Error::Invalid(message)
        } else {
            Error::Vendor { status, message }
        }
    }
}
