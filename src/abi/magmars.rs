//! Our own additions to the interfaces that we replace.

use super::boundary::{self, ErrorHandler};
use super::prelude::*;
use std::cell::Cell;
use std::ffi::CString;

#[allow(non_camel_case_types)]
type magmars_error_handler_t = Option<ErrorHandler>;

/// The version of magmars, such as "1.2.3". magma_version gives that of the MAGMA it replaces.
#[routine]
fn magmars_version() -> Result<*const c_char> {
    Ok(concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast())
}

/// Starts the runtime and names its back end, "cuda", "hip" or "cpu".
/// If none can start, it prints why and returns NULL.
#[routine]
fn magmars_backend() -> Result<*const c_char> {
    let name = runtime::backend().map(|backend| backend.name().as_ptr());
    Ok(name
        .inspect_err(|error| boundary::report(&format!("magmars: magmars_backend: {error}")))
        .unwrap_or_default())
}

/// The calling thread's last error message, or "". The thread's next error overwrites it.
#[routine]
fn magmars_last_error() -> Result<*const c_char> {
    Ok(boundary::last_error())
}

/// Empties the calling thread's last error message.
#[routine]
fn magmars_clear_error() -> Result<()> {
    boundary::set_last_error("");
    Ok(())
}

/// Has `handler` called, on the failing thread, where the library would abort; the failed call then
/// returns with its output handles set to NULL. It must not throw. NULL removes the handler.
#[routine]
fn magmars_set_error_handler(handler: magmars_error_handler_t, context: *mut c_void) -> Result<()> {
    boundary::set_handler(handler, context);
    Ok(())
}

/// Starts the runtime and describes it in JSON: the back end and why it was chosen, its libraries
/// and devices, and the handles that exist. The text lasts until the thread's next call of this.
#[routine]
fn magmars_describe() -> Result<*const c_char> {
    thread_local! {
        static TEXT: Cell<Option<CString>> = const { Cell::new(None) };
    }
    let mut report = runtime::describe()?;
    report["magma_version"] = MAGMA_VERSION.map(|part| part.to_string()).join(".").into();
    let mut text = Some(CString::new(report.to_string()).unwrap_or_default());
    let pointer = text.as_deref().unwrap_or_default().as_ptr();
    // At exit the thread's storage is gone, and the text is left to the end of the process.
    if TEXT.try_with(|kept| kept.set(text.take())).is_err() {
        std::mem::forget(text);
    }
    Ok(pointer)
}
