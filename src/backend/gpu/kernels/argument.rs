//! How Rust values reach a kernel. The types on the other side are in prelude.cuh.

use crate::base::{Batch, Diag, Matrix, Op, Part, Side, Symmetry, Uplo, Vector};
use std::ffi::c_void;

const WORDS: usize = 24;

/// One argument's bytes.
#[repr(C, align(16))]
pub struct Packed {
    storage: [u64; WORDS],
    bytes: usize,
}

impl Packed {
    /// A `T`, a `Real`, or any small plain struct, as it is.
    pub fn value<X: Copy>(value: X) -> Self {
        const { assert!(size_of::<X>() <= 8 * WORDS) };
        let mut packed = Self { storage: [0; WORDS], bytes: size_of::<X>() };
        // SAFETY: the storage is large enough.
        unsafe { packed.storage.as_mut_ptr().cast::<X>().write_unaligned(value) };
        packed
    }

    pub(super) fn ptr(&mut self) -> *mut c_void {
        self.storage.as_mut_ptr().cast()
    }

    pub(super) fn bytes(&self) -> usize {
        self.bytes
    }
}

/// Every integer, flag and option is an `Index` to the kernel, so that none can differ in size.
pub trait Argument {
    fn pack(self) -> Packed;
}

impl Argument for Packed {
    fn pack(self) -> Packed {
        self
    }
}

macro_rules! indices {
    ($($type:ty),*) => {$(
        impl Argument for $type {
            fn pack(self) -> Packed {
                Packed::value(self as i64)
            }
        }
    )*};
}

indices!(usize, isize, bool, Part, Op, Side, Diag, Symmetry);

impl Argument for Uplo {
    fn pack(self) -> Packed {
        Part::from(self).pack()
    }
}

impl<X> Argument for *mut X {
    fn pack(self) -> Packed {
        Packed::value(self)
    }
}

impl<X: Copy> Argument for Matrix<'_, X> {
    fn pack(self) -> Packed {
        Packed::value([self.ptr().addr(), self.rows(), self.cols(), self.ld()])
    }
}

impl<X: Copy> Argument for Batch<'_, X> {
    fn pack(self) -> Packed {
        Packed::value(self)
    }
}

impl<X: Copy> Argument for Vector<'_, X> {
    fn pack(self) -> Packed {
        let first = if self.is_empty() { self.ptr() } else { self.at(0) };
        Packed::value([first.addr(), self.len(), self.inc() as usize])
    }
}
