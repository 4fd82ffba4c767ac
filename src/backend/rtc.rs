//! Compilation at run time. hipRTC has NVRTC's interface under other names.

use super::library::{Library, Vendor, either};
use crate::base::{Error, Result};
use std::ffi::{CString, c_char, c_void};
use std::ptr::null_mut;

mod sys {
    pub use crate::backend::hip::sys::*;
    pub use cudarc::nvrtc::sys::*;
}

// Statuses of both compilers. The log explains the last three.
const OUT_OF_MEMORY: u32 = 1;
const BAD_OPTION: u32 = 5;
const BAD_SOURCE: u32 = 6;
const NO_BUILTINS: u32 = 7;

pub struct Compiler {
    pub library: Library,
    pub is_hip: bool,
}

impl Compiler {
    /// `image` takes the result from the compiled program.
    pub fn compile(
        &self,
        (name, text): (&str, &str),
        options: &[&str],
        image: impl Fn(*mut c_void) -> Result<Vec<u8>>,
    ) -> Result<Vec<u8>> {
        let c_string = |text: &str| CString::new(text).unwrap_or_default();
        let options: Vec<_> = options.iter().copied().map(c_string).collect();
        let mut options: Vec<_> = options.iter().map(|option| option.as_ptr()).collect();
        let (text, c_name, mut program) = (c_string(text), c_string(name), null_mut::<c_void>());
        // SAFETY: the strings outlive the calls, and the program is destroyed last.
        unsafe {
            either!(
                self,
                [nvrtcCreateProgram, hiprtcCreateProgram](
                    (&raw mut program).cast(),
                    text.as_ptr(),
                    c_name.as_ptr(),
                    0,
                    null_mut(),
                    null_mut()
                )
            )?;
            let compiled = either!(
                self,
                [nvrtcCompileProgram, hiprtcCompileProgram](
                    program.cast(),
                    options.len() as _,
                    options.as_mut_ptr()
                )
            );
            let image = match compiled {
                Ok(()) => image(program),
                Err(Error::Vendor { status: BAD_OPTION | BAD_SOURCE | NO_BUILTINS, .. }) => {
                    self.log(program).and_then(|log| {
                        Err(Error::Internal(format!("{name} does not compile: {log}")))
                    })
                }
                Err(error) => Err(error),
            };
            either!(self, [nvrtcDestroyProgram, hiprtcDestroyProgram]((&raw mut program).cast()))
                .and(image)
        }
    }

    unsafe fn log(&self, program: *mut c_void) -> Result<String> {
        // SAFETY: the caller's program exists.
        let log = unsafe {
            sized_output(
                |size| {
                    either!(
                        self,
                        [nvrtcGetProgramLogSize, hiprtcGetProgramLogSize](program.cast(), size)
                    )
                },
                |log| either!(self, [nvrtcGetProgramLog, hiprtcGetProgramLog](program.cast(), log)),
            )?
        };
        let log = String::from_utf8_lossy(&log);
        Ok(log.trim_end_matches('\0').split_whitespace().collect::<Vec<_>>().join(" "))
    }
}

pub fn sized_output(
    measure: impl Fn(*mut usize) -> Result<()>,
    fetch: impl Fn(*mut c_char) -> Result<()>,
) -> Result<Vec<u8>> {
    let mut size = 0;
    measure(&mut size)?;
    let mut bytes = vec![0u8; size];
    fetch(bytes.as_mut_ptr().cast()).map(|()| bytes)
}

impl Vendor for Compiler {
    fn library(&self) -> &Library {
        &self.library
    }

    fn failure(&self, function: &'static str, status: u32) -> Error {
        match status {
            OUT_OF_MEMORY => Error::HostMemory(function.into()),
            _ => self.library.failure(function, status),
        }
    }
}
