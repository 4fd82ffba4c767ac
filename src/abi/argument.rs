//! A C argument with its name and position, and the checks that make a typed value of it.
//!
//! A check that fails gives MAGMA's `info` for that argument. Run them in the order of the
//! arguments, and all before the first write.
//!
//! They are inlined by force: a vendor call empties the instruction caches, so on a small product
//! each function of ours costs tens of nanoseconds.

use crate::base::{Error, OnDevice, OnHost, Result, Space, Vector, View};
use crate::runtime::check;
use std::ffi::{CStr, c_char, c_void};
use std::fmt::{Debug, Display};
use std::marker::PhantomData;

pub struct Label {
    pub name: &'static str,
    /// Counted from 1.
    pub position: u8,
}

#[derive(Clone, Copy)]
pub struct Argument<X, S> {
    value: X,
    label: &'static Label,
    space: PhantomData<S>,
}

/// A number, an enum or a handle.
pub type Arg<X> = Argument<X, ()>;
/// A pointer to host memory.
pub type Host<P> = Argument<P, OnHost>;
/// A pointer to memory that the device can address.
pub type Device<P> = Argument<P, OnDevice>;
/// An argument that only the complex precisions have.
pub type IfComplex<A> = Option<A>;

impl<X: Copy + Debug, S> Argument<X, S> {
    /// # Safety
    /// A pointer is NULL or covers, during the call, what the routine's documentation says.
    #[inline(always)]
    pub unsafe fn new(value: X, label: &'static Label) -> Self {
        Self { value, label, space: PhantomData }
    }

    pub fn value(&self) -> X {
        self.value
    }

    /// The error "`name` = `value` `problem`".
    #[inline(always)]
    pub fn illegal(&self, problem: impl Display) -> Error {
        self.label.refuse(self.value, problem)
    }

    /// For the few checks in which MAGMA's `info` is not the argument's own position.
    pub fn reported_as(self, label: &'static Label) -> Self {
        Self { label, ..self }
    }

    /// The same argument with a value that stands in for the caller's.
    pub fn with_value(self, value: X) -> Self {
        Self { value, ..self }
    }

    pub fn require(&self, holds: bool, problem: &str) -> Result<()> {
        if holds { Ok(()) } else { Err(self.illegal(problem)) }
    }
}

impl Label {
    #[cold]
    #[inline(never)]
    fn refuse(&self, value: impl Debug, problem: impl Display) -> Error {
        self.illegal(format_args!("= {value:?} {problem}"))
    }

    #[cold]
    fn examine(
        &self,
        address: usize,
        is_aligned: bool,
        bytes: usize,
        on_device: bool,
    ) -> Result<()> {
        let problem = match (bytes, address) {
            (0, _) => None,
            (_, 0) => return Err(self.illegal(format_args!("is NULL"))),
            _ if !is_aligned => Some("is not aligned for its type".into()),
            _ => check::problem(address, bytes, on_device),
        };
        problem.map_or(Ok(()), |it| Err(self.illegal(format_args!("= {address:#x} {it}"))))
    }

    #[cold]
    fn illegal(&self, problem: std::fmt::Arguments) -> Error {
        Error::Argument { position: self.position, detail: format!("{} {problem}", self.name) }
    }
}

/// MAGMA's 32-bit integers and simple_gpu's 64-bit ones.
pub trait Integer: Copy + Debug + Into<i64> {
    const LEAST_LEADING: usize;
}

impl Integer for i32 {
    const LEAST_LEADING: usize = 1;
}

/// Fortran programs pass `size(a, 1)` of an empty array, and simple_gpu goes on.
impl Integer for i64 {
    const LEAST_LEADING: usize = 0;
}

impl<I: Integer> Arg<I> {
    #[inline(always)]
    pub fn size(self) -> Result<usize> {
        usize::try_from(self.value.into()).map_err(|_| self.illegal("is negative"))
    }

    #[inline(always)]
    pub fn at_least(self, least: usize) -> Result<usize> {
        let size = usize::try_from(self.value.into()).ok().filter(|&size| size >= least);
        size.ok_or_else(|| self.illegal(format_args!("is less than {least}")))
    }

    /// The leading dimension of a matrix with `rows` rows.
    #[inline(always)]
    pub fn leading(self, rows: usize) -> Result<usize> {
        self.at_least(rows.max(I::LEAST_LEADING))
    }

    pub fn nonzero(self) -> Result<Self> {
        self.require(self.value.into() != 0, "must not be zero").map(|()| self)
    }

    /// Fails if `columns` runs of `run` items, `stride` apart, exceed the address space.
    #[inline(always)]
    fn span(self, run: usize, columns: usize, stride: usize, item_bytes: usize) -> Result<usize> {
        if run == 0 || columns == 0 {
            return Ok(0);
        }
        let items = (columns - 1).checked_mul(stride).and_then(|last| last.checked_add(run));
        let bytes = items
            .and_then(|items| items.checked_mul(item_bytes))
            .filter(|&it| it <= isize::MAX as usize);
        bytes.ok_or_else(|| {
            self.illegal(format_args!("makes the size of a {run} × {columns} array overflow"))
        })
    }
}

/// `*const T` or `*mut T`.
pub trait Pointer: Copy + Debug {
    type Target;

    fn as_mut_ptr(self) -> *mut Self::Target;
}

impl<T> Pointer for *const T {
    type Target = T;

    fn as_mut_ptr(self) -> *mut T {
        self.cast_mut()
    }
}

impl<T> Pointer for *mut T {
    type Target = T;

    fn as_mut_ptr(self) -> *mut T {
        self
    }
}

impl<T, S> Argument<*mut T, S> {
    /// An input whose prototype lacks the `const`.
    pub fn as_const(&self) -> Argument<*const T, S> {
        Argument { value: self.value.cast_const(), label: self.label, space: PhantomData }
    }
}

impl Arg<i32> {
    /// A leading dimension that may be 0 if the matrix has no rows.
    #[inline(always)]
    pub fn zero_allowed(self, rows: usize) -> Self {
        if rows == 0 && self.value == 0 { Self { value: 1, ..self } } else { self }
    }
}

impl<P: Pointer> Arg<P> {
    /// A pointer whose space the routine has found out for itself.
    pub fn in_space<S>(self) -> Argument<P, S> {
        Argument { value: self.value, label: self.label, space: PhantomData }
    }
}

impl<P: Pointer, S: Space> Argument<P, S> {
    /// The pointer, which must cover `bytes` bytes. Every view is made through here.
    #[inline(always)]
    fn covering(self, bytes: usize) -> Result<*mut P::Target> {
        let pointer = self.value.as_mut_ptr();
        // A GPU loads a complex number in one piece.
        let size = size_of::<P::Target>();
        let alignment =
            if S::IS_DEVICE && size.is_power_of_two() { size } else { align_of::<P::Target>() };
        let is_aligned = pointer.addr().is_multiple_of(alignment);
        if pointer.is_null() | !is_aligned | check::may_be_on() {
            self.label.examine(pointer.addr(), is_aligned, bytes, S::IS_DEVICE)?;
        }
        Ok(pointer)
    }

    /// A matrix of entries that are `entry_bytes` long, as the bytes of its columns.
    pub fn byte_matrix<'a, I: Integer>(
        self,
        (rows, cols): (usize, usize),
        entry_bytes: usize,
        ld: Arg<I>,
    ) -> Result<View<'a, u8, S>> {
        // Callers pass 0 for an empty copy, and MAGMA lets them.
        let stride = if rows == 0 || cols == 0 { rows } else { ld.leading(rows)? };
        let first = self.covering(ld.span(rows, cols, stride, entry_bytes)?)?;
        // SAFETY: the promise of `new`.
        Ok(unsafe { View::new(first.cast(), (rows * entry_bytes, cols), stride * entry_bytes) })
    }

    pub fn bytes<'a>(self, count: usize) -> Result<View<'a, u8, S>> {
        self.require(count <= isize::MAX as usize, "cannot cover that many bytes")?;
        // SAFETY: the promise of `new`.
        Ok(unsafe { View::new(self.covering(count)?.cast(), (count, 1), count) })
    }
}

impl<T: Copy, P: Pointer<Target = T>, S: Space> Argument<P, S> {
    pub fn matrix<'a, I: Integer>(
        self,
        shape: (usize, usize),
        ld: Arg<I>,
    ) -> Result<View<'a, T, S>> {
        self.matrix_if(true, shape, ld)
    }

    /// For the routines in which MAGMA lets a matrix without rows have a leading dimension of 0.
    pub fn loose_matrix<'a>(self, shape: (usize, usize), ld: Arg<i32>) -> Result<View<'a, T, S>> {
        self.matrix(shape, ld.zero_allowed(shape.0))
    }

    /// A matrix that need exist only if it is `used`; an empty one if not. `ld` is checked anyway.
    #[inline(always)]
    pub fn matrix_if<'a, I: Integer>(
        self,
        used: bool,
        shape: (usize, usize),
        ld: Arg<I>,
    ) -> Result<View<'a, T, S>> {
        let stride = ld.leading(shape.0)?;
        let shape = if used { shape } else { (0, 0) };
        let first = self.covering(ld.span(shape.0, shape.1, stride, size_of::<T>())?)?;
        // SAFETY: the promise of `new`.
        Ok(unsafe { View::new(first, shape, stride) })
    }
}

impl<T: Copy, P: Pointer<Target = T>, S: Space> Argument<P, S> {
    /// A contiguous array as a matrix of one column.
    pub fn column<'a>(self, len: usize) -> Result<View<'a, T, S>> {
        let first = self.covering(len.saturating_mul(size_of::<T>()))?;
        // SAFETY: the promise of `new`.
        Ok(unsafe { View::new(first, (len, 1), len) })
    }

    /// Checks an array that begins `count` entries before the pointer.
    pub fn reaching_back(self, count: usize) -> Result<()> {
        let (address, bytes) =
            (self.value.as_mut_ptr().addr(), count.saturating_mul(size_of::<T>()));
        self.require(bytes < address, "has less before it than a negative stride needs")?;
        self.label.examine(address - bytes, true, bytes + 1, S::IS_DEVICE)
    }
}

impl<P: Pointer<Target: Copy + Debug>> Host<P> {
    /// Entry `index` of an array of handles or pointers, as an argument under the array's name.
    pub fn member<S>(self, index: usize) -> Result<Argument<P::Target, S>> {
        Ok(Argument { value: self.slice(index + 1)?[index], label: self.label, space: PhantomData })
    }
}

impl<X: Copy + Debug, const N: usize> Arg<[X; N]> {
    /// One handle of a row of them.
    pub fn entry(self, index: usize) -> Result<Arg<X>> {
        let value = self.value.get(index).copied();
        let value =
            value.ok_or_else(|| self.label.illegal(format_args!("has rows of only {N}")))?;
        Ok(Argument { value, label: self.label, space: PhantomData })
    }
}

impl<T: Copy, P: Pointer<Target = T>> Device<P> {
    pub fn vector<'a, I: Integer>(self, len: usize, inc: Arg<I>) -> Result<Vector<'a, T>> {
        let step = inc.value.into() as isize;
        // No extent bounds a lone entry's increment, and arithmetic on it could overflow.
        let step = if len > 1 { step } else { step.signum() };
        let lowest = self.covering(inc.span(1, len, step.unsigned_abs(), size_of::<T>())?)?;
        // SAFETY: the promise of `new`.
        Ok(unsafe { Vector::new(lowest, len, step) })
    }
}

impl<T: Copy, P: Pointer<Target = T>> Host<P> {
    /// The one value that it points to.
    #[inline(always)]
    pub fn read(self) -> Result<T> {
        // SAFETY: the promise of `new`.
        Ok(unsafe { self.covering(size_of::<T>())?.read_unaligned() })
    }
}

impl<T: Copy> Host<*mut T> {
    /// The place for one result.
    pub fn output(self) -> Result<Output<T>> {
        self.covering(size_of::<T>()).map(Output)
    }

    /// The place for a new handle, set to `null` in case making it fails.
    pub fn cleared(self, null: T) -> Result<Output<T>> {
        self.output().inspect(|output| output.set(null))
    }

    /// The handle that is to be destroyed, leaving `null` in its place. NULL counts as holding it.
    pub fn take(self, null: T) -> Result<T> {
        if self.value.is_null() {
            return Ok(null);
        }
        self.read().and_then(|handle| self.cleared(null).map(|_| handle))
    }

    /// The places for `len` results.
    pub fn outputs(self, len: usize) -> Result<impl Iterator<Item = Output<T>>> {
        let first = self.covering(len * size_of::<T>())?;
        Ok((0..len).map(move |index| Output(first.wrapping_add(index))))
    }
}

impl Host<*mut c_void> {
    /// Untyped workspace in which a result comes back.
    pub fn typed<T>(self) -> Host<*mut T> {
        Argument { value: self.value.cast(), label: self.label, space: PhantomData }
    }
}

impl Host<*const c_char> {
    pub fn text<'a>(self) -> Result<&'a CStr> {
        // SAFETY: the promise of `new`.
        Ok(unsafe { CStr::from_ptr(self.covering(1)?) })
    }
}

impl<T: Copy, P: Pointer<Target = T>> Host<P> {
    pub fn slice<'a>(self, len: usize) -> Result<&'a [T]> {
        let first = self.covering(len * size_of::<T>())?;
        // SAFETY: the promise of `new`.
        Ok(if len == 0 { &[] } else { unsafe { std::slice::from_raw_parts(first, len) } })
    }
}

/// A checked place in the caller's memory. Not a reference: callers may alias their outputs.
pub struct Output<T>(*mut T);

impl<T> Output<T> {
    pub fn set(&self, value: T) {
        // SAFETY: it came from a checked argument of the running call.
        unsafe { self.0.write_unaligned(value) };
    }
}

impl<T, const N: usize> Output<[T; N]> {
    pub fn entry(&self, index: usize) -> Output<T> {
        assert!(index < N);
        Output(self.0.cast::<T>().wrapping_add(index))
    }
}
