//! The process that checks one family, and what it tells the supervisor on its standard output.

use super::Outcome;
use super::device::{Device, NULL};
use super::families::{Checks, Family, is_chosen};
use super::trial::Trial;
use crate::library::Library;
use std::ffi::{c_char, c_void};
use std::io::Write;

/// The library reads it once, so the two ways need a process each.
pub const ALGORITHMS: &str = "MAGMARS_ALGORITHMS";
pub const PORTABLE: &str = "portable";

/// A line's first byte, which sets it apart from whatever a vendor's library prints.
#[derive(Clone, Copy)]
pub enum News {
    /// The name of the line that later faults belong to.
    Check = 1,
    /// The device can be used.
    Started,
    /// The routine that is about to run.
    Call,
    Fault,
    /// Its absence shows a crash, even one that exits with 0.
    Finished,
}

impl News {
    pub fn tell(self, text: &str) {
        // Without a supervisor, SIGPIPE ends the process.
        let line = format!("\n{}{}\n", self as u8 as char, text.replace('\n', " "));
        let _ = std::io::stdout().write_all(line.as_bytes());
    }

    pub fn parse(line: &str) -> Option<(Self, &str)> {
        let all = [Self::Check, Self::Started, Self::Call, Self::Fault, Self::Finished];
        all.into_iter().find_map(|it| Some((it, line.strip_prefix(it as u8 as char)?)))
    }
}

pub fn run(library: &Library, backend: &str, index: i32, family: &Family, precisions: &str) {
    let attempt = |check: &dyn Fn(&Device) -> Outcome| {
        let outcome = survive_fatal_errors(library)
            .and_then(|()| Device::select(library, index))
            .and_then(|device| check(&device));
        // Releasing a check's resources can fail too.
        outcome.and(library.take_error())
    };
    if attempt(&|device| device.queue().map(drop)).is_ok() {
        News::Started.tell("");
    }
    let report = |outcome: Outcome| outcome.unwrap_or_else(|why| News::Fault.tell(&why));
    match family.checks {
        Checks::Separate(checks) => {
            for (name, check) in checks.iter().filter(|it| is_chosen(it, precisions)) {
                News::Check.tell(name);
                report(attempt(check));
            }
        }
        Checks::Together(cases) | Checks::BothWays(cases) => {
            for (_, cases) in cases.iter().filter(|(letter, _)| precisions.contains(*letter)) {
                report(attempt(&|device| Trial::new(device, backend).map(|trial| cases(&trial))));
            }
        }
    }
    News::Finished.tell("");
}

pub fn is_portable() -> bool {
    std::env::var(ALGORITHMS).is_ok_and(|value| value.trim().eq_ignore_ascii_case(PORTABLE))
}

/// With a handler the library returns instead of aborting, and `call!` finds its message.
fn survive_fatal_errors(library: &Library) -> Outcome {
    extern "C" fn go_on(_code: i32, _message: *const c_char, _context: *mut c_void) {}
    let handler: extern "C" fn(_, _, _) = go_on;
    // SAFETY: as declared in magmars.h.
    unsafe { call!(library, "magmars_set_error_handler"(handler, NULL)) }
}
