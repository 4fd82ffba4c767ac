//! Calls into the library, and resources that release themselves.

use super::Outcome;
use super::reference::Matrix;
use super::scalar::Scalar;
use crate::library::Library;
use std::cell::Cell;
use std::ffi::{c_char, c_void};

pub type Pointer = *mut c_void;
pub const NULL: Pointer = std::ptr::null_mut();
/// The caller's function and file, for the routines whose macros pass them.
pub const CALLER: *const c_char = c"magmars check".as_ptr();

/// Calls a routine by name, and fails if it leaves a message; so a return code can be ignored.
/// Unsafe: the arguments' types must be the routine's own.
macro_rules! call {
    (@type_of $argument:expr) => { _ };
    ($library:expr, $name:literal($($argument:expr),*)) => {
        call!($library, [$name]($($argument),*))
    };
    ($library:expr, [$name:expr]($($argument:expr),*)) => {
        $library
            .symbol::<unsafe extern "C" fn($(call!(@type_of $argument)),*)>(&$name)
            .map(|routine| routine($($argument),*))
            .and_then(|()| $library.take_error())
    };
}

pub struct Resource<'a> {
    library: &'a Library,
    pub pointer: Pointer,
    release: Release,
}

/// A routine that releases a resource, by how it takes it.
pub enum Release {
    Value(&'static str),
    ValueAndCaller(&'static str),
    Address(&'static str),
}

impl Drop for Resource<'_> {
    fn drop(&mut self) {
        let (library, mut pointer) = (self.library, self.pointer);
        // Not through `call!`: a failure stays in magmars_last_error for the end of the check.
        // SAFETY: `release` names the routine for this resource, and its signature.
        let _ = unsafe {
            match self.release {
                Release::Value(name) => {
                    library.symbol::<extern "C" fn(_)>(name).map(|it| it(pointer))
                }
                Release::Address(name) => {
                    library.symbol::<extern "C" fn(_)>(name).map(|it| it(&raw mut pointer))
                }
                Release::ValueAndCaller(name) => library
                    .symbol::<extern "C" fn(_, _, _, _)>(name)
                    .map(|it| it(pointer, CALLER, CALLER, 0)),
            }
        };
    }
}

/// The calling thread's current device.
pub struct Device<'a> {
    pub library: &'a Library,
    index: i32,
}

impl<'a> Device<'a> {
    pub fn select(library: &'a Library, index: i32) -> Outcome<Self> {
        let mut current = -1;
        // SAFETY: as declared in magma_v2.h.
        unsafe {
            call!(library, "magma_setdevice"(index))?;
            call!(library, "magma_getdevice"(&raw mut current))?;
        }
        if current != index {
            return Err(format!("magma_getdevice gives {current} after magma_setdevice({index})"));
        }
        Ok(Self { library, index })
    }

    /// Owns the pointer that `create` stores.
    pub fn own(
        &self,
        release: Release,
        create: impl FnOnce(*mut Pointer) -> Outcome,
    ) -> Outcome<Resource<'a>> {
        let mut pointer = NULL;
        create(&raw mut pointer)?;
        if pointer.is_null() {
            return Err("a new handle or allocation is NULL".into());
        }
        Ok(Resource { library: self.library, pointer, release })
    }

    pub fn queue(&self) -> Outcome<Resource<'a>> {
        // SAFETY: as declared in magma_v2.h.
        self.own(Release::ValueAndCaller("magma_queue_destroy_internal"), |new| unsafe {
            call!(self.library, "magma_queue_create_internal"(self.index, new, CALLER, CALLER, 0))
        })
    }

    pub fn wait_for(&self, queue: &Resource) -> Outcome {
        // SAFETY: as declared in magma_v2.h.
        unsafe {
            call!(self.library, "magma_queue_sync_internal"(queue.pointer, CALLER, CALLER, 0))
        }
    }

    pub fn memory(&self, bytes: usize) -> Outcome<Resource<'a>> {
        // SAFETY: as declared in magma_v2.h.
        self.own(Release::ValueAndCaller("magma_free_internal"), |new| unsafe {
            call!(self.library, "magma_malloc"(new, bytes))
        })
    }

    pub fn copy_of<X>(&self, array: &[X]) -> Outcome<Resource<'a>> {
        let copy = self.memory(size_of_val(array))?;
        // SAFETY: the two are of one size.
        unsafe { self.transfer("set", array, array.as_ptr().cast_mut().cast(), copy.pointer) }?;
        Ok(copy)
    }

    /// # Safety
    /// `memory` holds at least as many of `X` as `array`.
    pub unsafe fn fetch<X>(&self, memory: &Resource, array: &[Cell<X>]) -> Outcome {
        // SAFETY: the caller's promise, and cells may be written.
        unsafe { self.transfer("get", array, memory.pointer, array.as_ptr().cast_mut().cast()) }
    }

    /// # Safety
    /// Both arrays are as large as `like`, and lie where the routine expects.
    unsafe fn transfer<X>(&self, verb: &str, like: &[X], from: Pointer, to: Pointer) -> Outcome {
        let (len, bytes) = (like.len() as i32, size_of::<X>() as i32);
        let name = format!("magma_{verb}vector_internal");
        // SAFETY: the caller's promise.
        unsafe { call!(self.library, [name](len, bytes, from, 1, to, 1, NULL, CALLER, CALLER, 0)) }
    }

    /// A copy of the matrix and its padding.
    pub fn upload<T: Scalar>(&self, matrix: &Matrix<T>) -> Outcome<Resource<'a>> {
        self.copy_of(&matrix.data)
    }

    /// # Safety
    /// `memory` is at least as large as `like`.
    pub unsafe fn download<T: Scalar>(
        &self,
        memory: &Resource,
        like: &Matrix<T>,
    ) -> Outcome<Vec<T>> {
        let mut copy = vec![T::default(); like.data.len()];
        // SAFETY: the caller's promise.
        unsafe { self.fetch(memory, Cell::from_mut(&mut copy[..]).as_slice_of_cells()) }?;
        Ok(copy)
    }
}
