//! What a back end must provide, and the back ends.
//!
//! [`Platform`] is devices, memory, streams and handles. [`Blas`] is arithmetic, written once for
//! all scalar types. Callers have checked every shape, and have entered the device.

mod blas;
mod cpu;
mod cuda;
mod library;
mod platform;
mod transfer;

pub use blas::{Blas, Lane};
pub use cpu::Cpu;
pub use cuda::Cuda;
pub use library::{Library, is_readable};
pub use platform::{Component, Handle, HandleKind, Location, Platform, Properties, Visit};
pub use transfer::{Direction, Transfer};

use crate::base::{Scalar, c32, c64};
use std::any::Any;

pub trait Backend: Platform + Blas<f32> + Blas<f64> + Blas<c32> + Blas<c64> {}

impl<B: Platform + Blas<f32> + Blas<f64> + Blas<c32> + Blas<c64>> Backend for B {}

/// Why a back end did not start.
pub enum Unavailable {
    /// Its hardware or driver is not here, so `auto` moves on.
    Absent(String),
    /// A GPU is visible but cannot be used. Falling back would hide that.
    Broken(String),
}

/// The back end's arithmetic for one scalar type.
#[inline]
pub fn arithmetic<T: Scalar>(backend: &'static dyn Backend) -> &'static dyn Blas<T> {
    type Of<T> = &'static dyn Blas<T>;
    // A trait object cannot have generic methods. The compiler folds this search away.
    let all: [&dyn Any; 4] = [
        &(backend as Of<f32>),
        &(backend as Of<f64>),
        &(backend as Of<c32>),
        &(backend as Of<c64>),
    ];
    *all[T::PRECISION].downcast_ref().expect("PRECISION follows the order s, d, c, z")
}
