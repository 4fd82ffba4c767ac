//! NVIDIA's run-time compiler.

use crate::backend::library::{Library, Vendor, call};
use crate::base::{Error, Result};
use cudarc::nvrtc::sys::{self, nvrtcProgram};
use std::ffi::{CString, c_char};
use std::ptr::{null, null_mut};

pub const OPTIONS: [&str; 2] = ["--std=c++17", "--device-as-default-execution-space"];

pub struct Nvrtc(pub Library);

impl Nvrtc {
    /// Machine code for a compute capability, or PTX for the driver if NVRTC is older than the GPU.
    pub fn compile(&self, name: &str, text: &str, capability: usize) -> Result<Vec<u8>> {
        let nearest = self.nearest_capability(capability)?;
        let is_exact = nearest == capability;
        let target =
            format!("--gpu-architecture={}_{nearest}", if is_exact { "sm" } else { "compute" });
        let c_string = |text: &str| CString::new(text).unwrap_or_default();
        let options: Vec<_> = OPTIONS.into_iter().chain([target.as_str()]).map(c_string).collect();
        let options: Vec<_> = options.iter().map(|option| option.as_ptr()).collect();
        let (text, c_name, mut program) = (c_string(text), c_string(name), null_mut());
        // SAFETY: the strings outlive the calls, and the program is destroyed last.
        unsafe {
            call!(
                self,
                nvrtcCreateProgram(&mut program, text.as_ptr(), c_name.as_ptr(), 0, null(), null())
            )?;
            let image = match call!(
                self,
                nvrtcCompileProgram(program, options.len() as _, options.as_ptr())
            ) {
                Ok(()) => self.image(program, is_exact),
                Err(_) => self.log(program).and_then(|log| {
                    Err(Error::Internal(format!("{name} does not compile: {log}")))
                }),
            };
            call!(self, nvrtcDestroyProgram(&mut program)).and(image)
        }
    }

    fn nearest_capability(&self, capability: usize) -> Result<usize> {
        let mut count = 0;
        // SAFETY: the output is a local.
        unsafe { call!(self, nvrtcGetNumSupportedArchs(&mut count))? };
        let mut known = vec![0; count as usize];
        // SAFETY: the vector has the length that NVRTC asked for.
        unsafe { call!(self, nvrtcGetSupportedArchs(known.as_mut_ptr()))? };
        let nearest = known.into_iter().map(|it| it as usize).filter(|&it| it <= capability).max();
        nearest.ok_or_else(|| {
            Error::NotSupported(format!(
                "{} is too new for a GPU of type sm_{capability}",
                self.0.path().display()
            ))
        })
    }

    unsafe fn image(&self, program: nvrtcProgram, is_machine_code: bool) -> Result<Vec<u8>> {
        let which = usize::from(is_machine_code);
        // SAFETY: the caller's program is compiled.
        unsafe {
            sized_output(
                |size| call!(self, [nvrtcGetPTXSize, nvrtcGetCUBINSize][which](program, size)),
                |bytes| call!(self, [nvrtcGetPTX, nvrtcGetCUBIN][which](program, bytes)),
            )
        }
    }

    unsafe fn log(&self, program: nvrtcProgram) -> Result<String> {
        // SAFETY: the caller's program exists.
        let log = unsafe {
            sized_output(
                |size| call!(self, nvrtcGetProgramLogSize(program, size)),
                |bytes| call!(self, nvrtcGetProgramLog(program, bytes)),
            )?
        };
        Ok(String::from_utf8_lossy(&log)
            .trim_end_matches('\0')
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" "))
    }
}

fn sized_output(
    measure: impl Fn(*mut usize) -> Result<()>,
    fetch: impl Fn(*mut c_char) -> Result<()>,
) -> Result<Vec<u8>> {
    let mut size = 0;
    measure(&mut size)?;
    let mut bytes = vec![0u8; size];
    fetch(bytes.as_mut_ptr().cast()).map(|()| bytes)
}

impl Vendor for Nvrtc {
    fn library(&self) -> &Library {
        &self.0
    }

    fn failure(&self, function: &'static str, status: u32) -> Error {
        Error::Vendor { status, message: format!("{function} failed with NVRTC status {status}") }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::backend::gpu::kernels::text;
    use crate::backend::gpu::toolkit;
    use crate::base::threads;
    use std::path::{Path, PathBuf};

    fn kernel_files(folder: &Path) -> Vec<PathBuf> {
        let entries = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
        let paths =
            entries.flat_map(|path| if path.is_dir() { kernel_files(&path) } else { vec![path] });
        paths.filter(|path| path.extension().is_some_and(|it| it == "cu")).collect()
    }

    /// The constants of each `// Compile with` line, or one choice of none.
    fn typical_constants(source: &str) -> Vec<Vec<(&str, usize)>> {
        let lines = source.lines().filter_map(|line| line.strip_prefix("// Compile with "));
        let pairs = lines.map(|line| line.split_whitespace().filter_map(|it| it.split_once('=')));
        let choices: Vec<_> = pairs
            .map(|line| line.map(|(name, value)| (name, value.parse().unwrap())).collect())
            .collect();
        if choices.is_empty() { vec![vec![]] } else { choices }
    }

    /// `KERNELS=lu,qr` narrows it to the files whose names hold one of those words.
    #[test]
    #[ignore = "needs NVRTC, which scripts/test supplies"]
    fn every_kernel_compiles_in_every_precision() -> Result<()> {
        let nvrtc = Nvrtc(toolkit::find("nvrtc", &[13, 12], None)?);
        assert!(nvrtc.compile("broken.cu", &text::whole("T x = ;", 0, []), 90).is_err());
        let words = std::env::var("KERNELS").unwrap_or_default();
        let name = |path: &PathBuf| path.file_name().unwrap().to_string_lossy().into_owned();
        let mut files = kernel_files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/backend"));
        files.retain(|path| words.split(',').any(|word| name(path).contains(word)));
        assert!(!files.is_empty());
        threads::for_each(files.len(), |index| {
            let source = std::fs::read_to_string(&files[index]).unwrap();
            for constants in typical_constants(&source) {
                for (precision, capability) in [(0, 90), (1, 90), (2, 75), (3, 90)] {
                    let text = text::whole(&source, precision, constants.clone());
                    nvrtc.compile(&name(&files[index]), &text, capability).unwrap();
                }
            }
        });
        Ok(())
    }
}
