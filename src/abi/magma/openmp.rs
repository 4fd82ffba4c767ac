//! The thread count of the program's OpenMP runtime. The library itself has no use for OpenMP.

use crate::abi::prelude::*;
use std::ffi::CStr;

/// A function of an OpenMP runtime that the program has loaded.
fn find(name: &CStr) -> Option<*mut c_void> {
    // SAFETY: the name ends with a NUL.
    Some(unsafe { libc::dlsym(libc::RTLD_DEFAULT, name.as_ptr()) }).filter(|it| !it.is_null())
}

/// The threads of the caller's next OpenMP region, or 1 in a program without OpenMP.
#[routine([magma_get_lapack_numthreads], [magma_get_omp_numthreads])]
fn get_threads() -> Result<Int> {
    Ok(find(c"omp_get_max_threads").map_or(1, |address| {
        // SAFETY: the OpenMP standard gives the signature.
        unsafe { std::mem::transmute::<*mut c_void, extern "C" fn() -> c_int>(address)() }
    }))
}

/// Sets the threads of the caller's OpenMP regions, if it has any and the number is positive.
#[routine([magma_set_lapack_numthreads], [magma_set_omp_numthreads])]
fn set_threads(threads: Int) -> Result<()> {
    if let Some(address) = find(c"omp_set_num_threads").filter(|_| threads > 0) {
        // SAFETY: the OpenMP standard gives the signature.
        unsafe { std::mem::transmute::<*mut c_void, extern "C" fn(c_int)>(address)(threads) };
    }
    Ok(())
}
