//! The variables that MAGMA exports. magmars_detail/data.h declares them.
//!
//! They are writable, because a real MAGMA under a preloaded magmars stores the same values in them
//! as it is loaded.

use crate::base::{c32, c64};
use std::ffi::c_char;
use std::sync::atomic::AtomicPtr;

/// C's compilers move CUDA's complex types with instructions that need this.
#[repr(C, align(16))]
struct Aligned<T>(T);

#[unsafe(no_mangle)]
static mut MAGMA_S_NAN: f32 = f32::NAN;
#[unsafe(no_mangle)]
static mut MAGMA_S_INF: f32 = f32::INFINITY;
#[unsafe(no_mangle)]
static mut MAGMA_D_NAN: f64 = f64::NAN;
#[unsafe(no_mangle)]
static mut MAGMA_D_INF: f64 = f64::INFINITY;
#[unsafe(no_mangle)]
static mut MAGMA_C_NAN: Aligned<c32> = Aligned(c32::new(f32::NAN, f32::NAN));
#[unsafe(no_mangle)]
static mut MAGMA_C_INF: Aligned<c32> = Aligned(c32::new(f32::INFINITY, f32::INFINITY));
#[unsafe(no_mangle)]
static mut MAGMA_Z_NAN: Aligned<c64> = Aligned(c64::new(f64::NAN, f64::NAN));
#[unsafe(no_mangle)]
static mut MAGMA_Z_INF: Aligned<c64> = Aligned(c64::new(f64::INFINITY, f64::INFINITY));

/// MAGMA's SVDs leave the name of the branch that they took here, and its testers print that.
macro_rules! svd_paths {
    ($($name:ident),*) => {$(
        #[unsafe(no_mangle)]
        static $name: AtomicPtr<c_char> = AtomicPtr::new(c"none".as_ptr().cast_mut());
    )*};
}

svd_paths!(sgesvd_path, dgesvd_path, cgesvd_path, zgesvd_path);
svd_paths!(sgesdd_path, dgesdd_path, cgesdd_path, zgesdd_path);
