//! NVIDIA's run-time compiler.

use crate::backend::library::{Library, call};
use crate::backend::rtc::{Compiler, sized_output};
use crate::base::{Error, Result};
use cudarc::nvrtc::sys;

pub const OPTIONS: &[&str] = &["--std=c++17", "--device-as-default-execution-space"];

pub struct Nvrtc(Compiler);

impl Nvrtc {
    pub fn new(library: Library) -> Self {
        Self(Compiler { library, is_hip: false })
    }

    /// Machine code for a compute capability, or PTX for the driver if NVRTC is older than the GPU.
    pub fn compile(&self, name: &str, text: &str, capability: usize) -> Result<Vec<u8>> {
        let nearest = self.nearest_capability(capability)?;
        let which = usize::from(nearest == capability);
        let target = format!("--gpu-architecture={}_{nearest}", ["compute", "sm"][which]);
        // SAFETY: the program is compiled, and the outputs are `sized_output`'s.
        self.0.compile((name, text), &[OPTIONS, &[&target]].concat(), |program| unsafe {
            let program = program.cast();
            sized_output(
                |size| call!(self.0, [nvrtcGetPTXSize, nvrtcGetCUBINSize][which](program, size)),
                |bytes| call!(self.0, [nvrtcGetPTX, nvrtcGetCUBIN][which](program, bytes)),
            )
        })
    }

    fn nearest_capability(&self, capability: usize) -> Result<usize> {
        let mut count = 0;
        // SAFETY: the output is a local.
        unsafe { call!(self.0, nvrtcGetNumSupportedArchs(&mut count))? };
        let mut known = vec![0; count as usize];
        // SAFETY: the vector has the length that NVRTC asked for.
        unsafe { call!(self.0, nvrtcGetSupportedArchs(known.as_mut_ptr()))? };
        let nearest = known.into_iter().map(|it| it as usize).filter(|&it| it <= capability).max();
        nearest.ok_or_else(|| {
            Error::NotSupported(format!(
                "{} is too new for a GPU of type sm_{capability}",
                self.0.library.path().display()
            ))
        })
    }
}
