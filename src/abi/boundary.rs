//! Where a Rust result becomes what a C caller expects, and where every panic stops.

use super::types::{Int, magma_queue_t};
use crate::base::fork::Lock;
use crate::base::{Error, Result, c32, c64, log, settings};
use crate::runtime::Handle;
use std::cell::Cell;
use std::ffi::{CStr, c_char, c_int, c_void};
use std::panic::{AssertUnwindSafe, catch_unwind};

pub type ErrorHandler =
    unsafe extern "C" fn(code: Int, message: *const c_char, context: *mut c_void);

static HANDLER: Lock<Option<(ErrorHandler, Handle)>> = Lock::new(None);

thread_local! {
    /// A fixed buffer has no destructor, so it still works in `atexit` handlers.
    static LAST_ERROR: Cell<[u8; 1024]> = const { Cell::new([0; 1024]) };
}

/// What a routine returns, which decides how it reports a failure.
pub trait Outcome {
    type C: Copy;
    /// Whether the caller can tell a failure from the returned value.
    const CARRIES_ERRORS: bool;

    fn success(self) -> Self::C;
    fn failure(error: &Error) -> Self::C;

    /// The value for an `info` argument.
    fn info(&self) -> Int {
        0
    }
}

/// MAGMA's return code: 0, or a positive numerical outcome.
pub struct Status(pub Int);

impl Status {
    pub const SUCCESS: Self = Self(0);

    /// LAPACK's `info` for a factorization that first went wrong at this index, counted from 0.
    pub fn failed_at(index: Option<usize>) -> Self {
        Self(index.map_or(0, |index| index as Int + 1))
    }
}

impl Outcome for Status {
    type C = Int;
    const CARRIES_ERRORS: bool = true;

    fn success(self) -> Int {
        self.0
    }

    fn failure(error: &Error) -> Int {
        error.code()
    }

    fn info(&self) -> Int {
        self.0
    }
}

/// The status of a `void` routine that has an `info` argument.
pub struct InfoOnly(pub Int);

impl Outcome for InfoOnly {
    type C = ();
    const CARRIES_ERRORS: bool = true;

    fn success(self) {}

    fn failure(_: &Error) {}

    fn info(&self) -> Int {
        self.0
    }
}

/// A result with no room for an error. After a failure it is zero or NULL.
pub trait Value: Copy + Default {}

impl Value for () {}
impl Value for i32 {}
impl Value for usize {}
impl Value for f32 {}
impl Value for f64 {}
impl Value for c32 {}
impl Value for c64 {}
impl Value for *mut c_void {}
impl Value for Handle {}
impl Value for magma_queue_t {}

impl<V: Value> Outcome for V {
    type C = V;
    const CARRIES_ERRORS: bool = false;

    fn success(self) -> V {
        self
    }

    fn failure(_: &Error) -> V {
        V::default()
    }
}

/// A string. After a failure it is "", since callers read its first letter without looking.
impl Outcome for *const c_char {
    type C = Self;
    const CARRIES_ERRORS: bool = false;

    fn success(self) -> Self {
        self
    }

    fn failure(_: &Error) -> Self {
        c"".as_ptr()
    }
}

/// One call of an exported function.
pub struct Call {
    routine: &'static str,
    info: Option<*mut Int>,
    caller: Option<(*const c_char, *const c_char, c_int)>,
}

impl Call {
    #[inline(always)]
    pub fn new(routine: &'static str) -> Self {
        Self { routine, info: None, caller: None }
    }

    /// # Safety
    /// `info` is NULL or can be written.
    #[inline(always)]
    pub unsafe fn with_info(self, info: *mut Int) -> Self {
        Self { info: Some(info), ..self }
    }

    /// # Safety
    /// `func` and `file` are C strings or NULL.
    #[inline(always)]
    pub unsafe fn with_caller(self, func: *const c_char, file: *const c_char, line: c_int) -> Self {
        Self { caller: Some((func, file, line)), ..self }
    }

    #[inline(always)]
    pub fn run<R: Outcome>(self, body: impl FnOnce() -> Result<R>) -> R::C {
        let outcome =
            catch_unwind(AssertUnwindSafe(body)).unwrap_or_else(|panic| Err(panic_error(panic)));
        let status = outcome.as_ref().map_or_else(Error::code, R::info);
        let returned = match outcome {
            Ok(result) => result.success(),
            Err(error) => {
                self.fail(&error, R::CARRIES_ERRORS);
                R::failure(&error)
            }
        };
        if let Some(info) = self.info.filter(|info| !info.is_null()) {
            // SAFETY: the promise of `with_info`.
            unsafe { info.write_unaligned(status) };
        }
        returned
    }

    #[cold]
    fn fail(&self, error: &Error, is_returned: bool) {
        let is_magma = ["magma_", "magmablas", "blas_", "lapack_", "cublas_", "hipblas_"]
            .iter()
            .any(|it| self.routine.starts_with(it));
        let is_xerbla = is_magma && matches!(error, Error::Argument { .. });
        let caller = self.caller_text();
        if is_xerbla {
            report(&format!("{}: {error}{caller}", xerbla_text(self.routine, -error.code())));
        } else {
            report(&format!("magmars: {}: {error}{caller}", self.routine));
        }
        if is_returned || is_xerbla {
            return;
        }
        let handler = *HANDLER.lock();
        match handler {
            // SAFETY: the program gave us the function and its context.
            Some((handler, context)) => unsafe {
                handler(error.code(), last_error(), context.ptr())
            },
            // Going on would give wrong numbers.
            None if settings::get().abort_on_error => std::process::abort(),
            None => {}
        }
    }

    fn caller_text(&self) -> String {
        // The module magma2 in MAGMA's sources passes a character in place of each pointer.
        let is_text = |text: *const c_char| text.addr() > usize::from(u8::MAX);
        let Some((func, file, line)) = self.caller.filter(|it| is_text(it.0) && is_text(it.1))
        else {
            return String::new();
        };
        // SAFETY: the promise of `with_caller`.
        let [func, file] =
            [func, file].map(|text| unsafe { CStr::from_ptr(text) }.to_string_lossy());
        format!(" (called from {func} at {file}:{line})")
    }
}

#[cold]
fn panic_error(panic: Box<dyn std::any::Any + Send>) -> Error {
    let message = panic
        .downcast_ref::<String>()
        .map(String::as_str)
        .or(panic.downcast_ref::<&str>().copied());
    Error::Internal(message.unwrap_or("a panic").replace('\n', " "))
}

/// MAGMA's line for an illegal argument, which scripts search logs for.
pub fn xerbla_text(routine: &str, position: Int) -> String {
    format!("On entry to {routine}, parameter {position} had an illegal value (info = -{position})")
}

/// Prints a message and keeps it as the thread's last.
pub fn report(message: &str) {
    log::line(message);
    set_last_error(message);
}

pub fn set_last_error(message: &str) {
    let mut buffer = [0; 1024];
    let kept = message.floor_char_boundary(buffer.len() - 1);
    buffer[..kept].copy_from_slice(&message.as_bytes()[..kept]);
    LAST_ERROR.set(buffer);
}

pub fn last_error() -> *const c_char {
    LAST_ERROR.with(|buffer| buffer.as_ptr().cast())
}

pub fn set_handler(handler: Option<ErrorHandler>, context: *mut c_void) {
    *HANDLER.lock() = handler.map(|handler| (handler, Handle::from_ptr(context)));
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_a_code_and_a_message() {
        let mut info = 0;
        // SAFETY: `info` is a local.
        let call = unsafe { Call::new("magma_test").with_info(&mut info) };
        let code = call.run::<Status>(|| panic!("two\nlines"));
        assert_eq!((code, info), (-110, -110));
        // SAFETY: the buffer always ends in 0.
        let message = unsafe { CStr::from_ptr(last_error()) };
        assert_eq!(message, c"magmars: magma_test: internal error: two lines");
    }
}
