//! AMD's run-time compiler.

use super::sys;
use crate::backend::library::{Library, call};
use crate::backend::rtc::{Compiler, sized_output};
use crate::base::Result;

/// Kernels view shared memory as several types, and need IEEE's small numbers and quotients.
pub const OPTIONS: &[&str] = &[
    "-std=c++17",
    "-fno-strict-aliasing",
    "-fno-gpu-flush-denormals-to-zero",
    "-fhip-fp32-correctly-rounded-divide-sqrt",
];

pub struct Hiprtc(Compiler);

impl Hiprtc {
    pub fn new(library: Library) -> Self {
        Self(Compiler { library, is_hip: true })
    }

    /// Machine code for an architecture such as gfx90a:sramecc+:xnack-.
    pub fn compile(&self, name: &str, text: &str, architecture: &str) -> Result<Vec<u8>> {
        let target = format!("--offload-arch={architecture}");
        // SAFETY: the program is compiled, and the outputs are `sized_output`'s.
        self.0.compile((name, text), &[OPTIONS, &[&target]].concat(), |program| unsafe {
            sized_output(
                |size| call!(self.0, hiprtcGetCodeSize(program, size)),
                |bytes| call!(self.0, hiprtcGetCode(program, bytes)),
            )
        })
    }
}
