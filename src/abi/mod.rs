//! Every exported function, and nothing that computes.
//!
//! Each is declared once with `#[routine]` (see the crate `magmars-declare`), which also gives its
//! other precisions, its v1 and Fortran wrappers, and its prototype in the generated headers.

mod argument;
mod arrayfire;
mod batch;
mod boundary;
mod gpu;
mod magma;
mod magmars;
mod psblas;
mod streams;
mod types;
mod vendor;

/// What a declaration and its expansion need.
mod prelude {
    pub use super::argument::{Arg, Argument, Device, Host, IfComplex, Label};
    pub use super::boundary::{Call, InfoOnly, Status};
    pub use super::types::*;
    pub use crate::base::{Diag, Error, Op, Part, Result, Scalar, Side, Uplo, c32, c64};
    pub use crate::runtime::trace;
    pub(crate) use crate::runtime::{self, Handle, HandleKind, Queue};
    pub use magmars_macros::routine;
    pub use std::ffi::{c_char, c_int, c_void};
}
