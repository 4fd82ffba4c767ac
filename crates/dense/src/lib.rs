//! faer's kernels for the four scalar types. They are slow to compile, so they are instantiated
//! here once and not again with each change to the library.
//!
//! Every kernel runs on the calling thread: the library splits the work itself.

use faer::linalg::matmul::matmul_with_conj;
use faer::{Accum, Conj, MatMut, MatRef, Par, c32, c64};

/// A matrix with any strides, in elements.
#[derive(Clone, Copy)]
pub struct Strided<T> {
    /// The address of entry (0, 0).
    pub first: *mut T,
    pub rows: usize,
    pub cols: usize,
    pub row_stride: isize,
    pub col_stride: isize,
    /// Whether an input stands for its conjugate.
    pub conjugated: bool,
}

impl<T> Strided<T> {
    unsafe fn readable<'a>(self) -> MatRef<'a, T> {
        // SAFETY: the kernel's caller vouches for the memory.
        unsafe {
            MatRef::from_raw_parts(
                self.first,
                self.rows,
                self.cols,
                self.row_stride,
                self.col_stride,
            )
        }
    }

    unsafe fn writable<'a>(self) -> MatMut<'a, T> {
        // SAFETY: the kernel's caller vouches for the memory.
        unsafe {
            MatMut::from_raw_parts_mut(
                self.first,
                self.rows,
                self.cols,
                self.row_stride,
                self.col_stride,
            )
        }
    }

    fn conj(&self) -> Conj {
        if self.conjugated { Conj::Yes } else { Conj::No }
    }
}

/// A scalar type that has the kernels.
pub trait Dense: Copy {
    /// `c = alpha a b`, or `c += alpha a b` if `accumulate`.
    ///
    /// # Safety
    /// The three matrices are valid, and nothing else touches the entries of `c` meanwhile.
    unsafe fn multiply(
        alpha: Self,
        a: Strided<Self>,
        b: Strided<Self>,
        accumulate: bool,
        c: Strided<Self>,
    );
}

macro_rules! instantiate {
    ($($scalar:ty),*) => {$(
        impl Dense for $scalar {
            #[inline(never)]
            unsafe fn multiply(
                alpha: Self, a: Strided<Self>, b: Strided<Self>, accumulate: bool, c: Strided<Self>,
            ) {
                let accumulate = if accumulate { Accum::Add } else { Accum::Replace };
                // SAFETY: the caller's promise.
                let (left, right, c) = unsafe { (a.readable(), b.readable(), c.writable()) };
                matmul_with_conj(c, accumulate, left, a.conj(), right, b.conj(), alpha, Par::Seq);
            }
        }
    )*};
}

instantiate!(f32, f64, c32, c64);
