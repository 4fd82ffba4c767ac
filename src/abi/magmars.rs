//! Our own additions to the interfaces that we replace.

use super::boundary::{self, ErrorHandler};
use super::prelude::*;

#[allow(non_camel_case_types)]
type magmars_error_handler_t = Option<ErrorHandler>;

/// The version of magmars, such as "1.2.3". magma_version gives that of the MAGMA it replaces.
#[routine]
fn magmars_version() -> Result<*const c_char> {
    Ok(concat!(env!("CARGO_PKG_VERSION"), "\0").as_ptr().cast())
}

/// Starts the runtime and names its back end, "cuda" or "cpu".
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
