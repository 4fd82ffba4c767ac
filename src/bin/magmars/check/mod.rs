//! `magmars check`: a self-test through the C ABI, against arithmetic of its own.

#[macro_use]
mod device;
mod blas;
mod copies;
mod gemm;
mod queues;
mod reference;
mod simple_gpu;

use crate::info::{items, plain};
use crate::library::Library;
use crate::status::{Failure, Status};
use device::Device;
use std::ffi::{c_char, c_void};
use std::io::Write;

/// An error is the reason why a check failed.
type Outcome<T = ()> = Result<T, String>;
type Check = (&'static str, fn(&Device) -> Outcome);

/// A new family of routines adds its module here.
const FAMILIES: &[&[Check]] =
    &[copies::CHECKS, queues::CHECKS, gemm::CHECKS, blas::CHECKS, simple_gpu::CHECKS];

pub fn run(library: &Library, out: &mut impl Write) -> Result<Status, Failure> {
    let description = library.describe()?;
    let devices = items(&description["devices"]);
    let (backend, reason) = (plain(&description["backend"]), plain(&description["reason"]));
    writeln!(out, "{}, back end {backend}: {reason}", library.path().display())?;
    if devices.is_empty() {
        writeln!(out, "FAIL  there is no device to check")?;
        return Ok(Status::ProblemFound);
    }
    survive_fatal_errors(library)?;
    let (mut passed, mut failed) = (0, 0);
    for (index, about) in (0..).zip(devices) {
        writeln!(out, "device {index}: {}", plain(&about["name"]))?;
        for (name, check) in FAMILIES.iter().copied().flatten() {
            let outcome = Device::select(library, index).and_then(|device| check(&device));
            // Releasing a check's resources can fail too.
            if let Err(why) = outcome.and(library.take_error()) {
                failed += 1;
                writeln!(out, "FAIL  {name}: {why}")?;
            } else {
                passed += 1;
                writeln!(out, "ok    {name}")?;
            }
        }
    }
    writeln!(out, "{passed} passed, {failed} failed")?;
    Ok(if failed == 0 { Status::Success } else { Status::ProblemFound })
}

/// With a handler the library returns instead of aborting, and `call!` finds its message.
fn survive_fatal_errors(library: &Library) -> Outcome {
    extern "C" fn go_on(_code: i32, _message: *const c_char, _context: *mut c_void) {}
    let handler: extern "C" fn(_, _, _) = go_on;
    // SAFETY: as declared in magmars.h.
    unsafe { call!(library, "magmars_set_error_handler"(handler, device::NULL)) }
}
