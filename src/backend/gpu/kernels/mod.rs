//! Our own kernels: CUDA C++ in the source tree, compiled by NVRTC for the GPU at hand.

mod argument;
mod cache;
mod nvrtc;
mod text;

pub use argument::{Argument, Packed};

use super::Gpu;
use crate::backend::library::call;
use crate::backend::{Handle, Lane, Platform};
use crate::base::fork::Lock;
use crate::base::{Error, Result};
use cudarc::driver::sys;
use cudarc::driver::sys::CUfunction_attribute::{self, *};
use nvrtc::Nvrtc;
use once_cell::sync::OnceCell;
use std::collections::HashMap;
use std::ffi::{CStr, c_void};
use std::ptr::null_mut;

/// More than this needs the kernel's consent.
const DEFAULT_SHARED_BYTES: usize = 48 << 10;
const MAX_BLOCKS: [usize; 3] = [i32::MAX as usize, 65535, 65535];
/// The tile of `for_each_entry` in prelude.cuh.
const ENTRY_TILE: (usize, usize) = (256, 8);

/// The threads of a team, as in team.cuh.
pub const TEAM: usize = 32;

const MOST_CONSTANTS: usize = 10;

/// One file of `extern "C"` kernels. It is compiled whole, after prelude.cuh, once for each precision
/// and each choice of constants, so a file should hold only what is used together.
#[derive(Clone, Copy)]
pub struct Source {
    name: &'static str,
    text: &'static str,
    constants: [&'static str; MOST_CONSTANTS],
    values: [usize; MOST_CONSTANTS],
}

impl Source {
    pub const fn new(name: &'static str, text: &'static str) -> Self {
        Self { name, text, constants: [""; MOST_CONSTANTS], values: [0; MOST_CONSTANTS] }
    }

    /// The file with these macros defined. A file always gets the same names in the same order, and
    /// lists typical values in lines such as `// Compile with N=8 ROWS=2`, which CI compiles.
    pub fn with<const N: usize>(mut self, constants: [(&'static str, usize); N]) -> Self {
        const { assert!(N <= MOST_CONSTANTS) };
        for (index, (name, value)) in constants.into_iter().enumerate() {
            (self.constants[index], self.values[index]) = (name, value);
        }
        self
    }
}

/// `source!("file.cu")`, for a file beside the caller's.
macro_rules! source {
    ($name:literal) => {
        $crate::backend::gpu::kernels::Source::new(
            concat!(module_path!(), "/", $name),
            include_str!($name),
        )
    };
}

/// `launch!(gpu, lane, SOURCE, c"kernel", grid, arguments…)` enqueues the kernel for `T`.
macro_rules! launch {
    ($gpu:expr, $lane:expr, $source:expr, $kernel:literal, $grid:expr $(, $argument:expr)* $(,)?) => {
        $gpu.launch($lane, (&$source, T::PRECISION), $kernel, $grid, &mut [
            $($crate::backend::gpu::kernels::Argument::pack($argument)),*
        ])
    };
}

pub(super) use {launch, source};

/// The shape of a launch. Counts of blocks are cut to the hardware's limits, so a kernel whose
/// work can exceed them strides by `gridDim`.
#[derive(Clone, Copy)]
pub struct Grid {
    pub blocks: [usize; 3],
    pub threads: [usize; 3],
    /// Dynamic shared memory.
    pub shared_bytes: usize,
}

impl Grid {
    pub fn linear(blocks: usize, threads: usize) -> Self {
        Self { blocks: [blocks, 1, 1], threads: [threads, 1, 1], shared_bytes: 0 }
    }

    /// For a kernel that calls `for_each_entry` on a matrix of this shape.
    pub fn entries((rows, cols): (usize, usize)) -> Self {
        Self::linear(rows.div_ceil(ENTRY_TILE.0) * cols.div_ceil(ENTRY_TILE.1), ENTRY_TILE.0)
    }

    pub fn at_most(mut self, blocks: usize) -> Self {
        self.blocks[0] = self.blocks[0].min(blocks);
        self
    }
}

/// A source, its constants, a precision, and a compute capability such as 90.
type Variant = (&'static str, [usize; MOST_CONSTANTS], usize, usize);

/// What has been compiled. These are CUDA libraries and not modules, so they belong to no context:
/// they serve every device of one kind, and survive a reset.
#[derive(Default)]
pub struct Kernels {
    nvrtc: OnceCell<Nvrtc>,
    /// Held while compiling, so that threads which need the same file wait for one compilation.
    libraries: Lock<HashMap<Variant, Handle>>,
    kernels: Lock<HashMap<(Variant, &'static CStr), Handle>>,
    spills: Lock<HashMap<(Variant, &'static CStr), bool>>,
}

impl Gpu {
    pub(super) fn launch(
        &self,
        lane: Lane,
        (source, precision): (&Source, usize),
        name: &'static CStr,
        grid: Grid,
        arguments: &mut [Packed],
    ) -> Result<()> {
        if grid.blocks.contains(&0) {
            return Ok(());
        }
        let device = self.current_device()?;
        let variant = self.variant(source, precision, device)?;
        let known = self.kernels.kernels.lock().get(&(variant, name)).copied();
        let kernel =
            known.map_or_else(|| self.load_kernel(source, variant, name, arguments), Ok)?;
        if grid.shared_bytes > DEFAULT_SHARED_BYTES / 2 {
            self.allow_all_shared_memory(kernel, device)?;
        }
        let [x, y, z] = [0, 1, 2].map(|axis| grid.blocks[axis].min(MAX_BLOCKS[axis]) as u32);
        let [tx, ty, tz] = grid.threads.map(|threads| threads as u32);
        let mut pointers: Vec<*mut c_void> = arguments.iter_mut().map(Packed::ptr).collect();
        let (shared, stream) = (grid.shared_bytes as u32, lane.stream.ptr());
        // SAFETY: `load_kernel` has matched the arguments to the kernel, and views are valid.
        unsafe {
            call!(
                self.driver,
                cuLaunchKernel(
                    kernel.ptr(),
                    x,
                    y,
                    z,
                    tx,
                    ty,
                    tz,
                    shared,
                    stream,
                    pointers.as_mut_ptr(),
                    null_mut()
                )
            )
        }
    }

    /// Whether the compiler at hand keeps any of the kernel's variables in local memory.
    pub(super) fn spills(
        &self,
        (source, precision): (&Source, usize),
        name: &'static CStr,
    ) -> Result<bool> {
        let device = self.current_device()?;
        let variant = self.variant(source, precision, device)?;
        if let Some(&spills) = self.kernels.spills.lock().get(&(variant, name)) {
            return Ok(spills);
        }
        let kernel = self.find_kernel(source, variant, name)?;
        let spills = self.kernel_attribute(kernel, CU_FUNC_ATTRIBUTE_LOCAL_SIZE_BYTES, device)? > 0;
        self.kernels.spills.lock().insert((variant, name), spills);
        Ok(spills)
    }

    fn variant(&self, source: &Source, precision: usize, device: usize) -> Result<Variant> {
        let (major, minor) = self.properties(device)?.capability;
        Ok((source.name, source.values, precision, 10 * major + minor))
    }

    fn kernel_attribute(
        &self,
        kernel: Handle,
        attribute: CUfunction_attribute,
        device: usize,
    ) -> Result<i32> {
        let (mut value, kernel, device) = (0, kernel.ptr(), device as i32);
        // SAFETY: the kernel is loaded, and the output is a local.
        unsafe { call!(self.driver, cuKernelGetAttribute(&mut value, attribute, kernel, device))? };
        Ok(value)
    }

    /// The device's limit and not this launch's need, which another thread could lower.
    fn allow_all_shared_memory(&self, kernel: Handle, device: usize) -> Result<()> {
        let limit = self.properties(device)?.shared_per_block_opt_in as i32;
        let fixed = self.kernel_attribute(kernel, CU_FUNC_ATTRIBUTE_SHARED_SIZE_BYTES, device)?;
        let (kernel, device) = (kernel.ptr(), device as i32);
        // SAFETY: the kernel is loaded.
        unsafe {
            call!(
                self.driver,
                cuKernelSetAttribute(
                    CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES,
                    limit - fixed,
                    kernel,
                    device
                )
            )
        }
    }

    fn find_kernel(&self, source: &Source, variant: Variant, name: &CStr) -> Result<Handle> {
        let mut libraries = self.kernels.libraries.lock();
        let library = match libraries.get(&variant) {
            Some(&library) => library,
            None => *libraries.entry(variant).or_insert(self.load_library(source, variant)?),
        };
        drop(libraries);
        let mut kernel = null_mut();
        // SAFETY: the library is loaded, and the output is a local.
        unsafe {
            call!(self.driver, cuLibraryGetKernel(&mut kernel, library.ptr(), name.as_ptr()))?
        };
        Ok(Handle::from_ptr(kernel))
    }

    #[cold]
    fn load_kernel(
        &self,
        source: &Source,
        variant: Variant,
        name: &'static CStr,
        arguments: &[Packed],
    ) -> Result<Handle> {
        let kernel = self.find_kernel(source, variant, name)?.ptr();
        for (index, argument) in arguments.iter().enumerate() {
            let (mut offset, mut bytes) = (0, 0);
            // SAFETY: the kernel is loaded, and the outputs are locals.
            match unsafe {
                call!(self.driver, cuKernelGetParamInfo(kernel, index, &mut offset, &mut bytes))
            } {
                // Drivers before 12.4 cannot say.
                Err(Error::NotSupported(_)) => break,
                Ok(()) if bytes == argument.bytes() => {}
                _ => {
                    return Err(Error::Internal(format!(
                        "argument {index} does not fit the kernel {name:?}"
                    )));
                }
            }
        }
        self.kernels.kernels.lock().insert((variant, name), Handle::from_ptr(kernel));
        Ok(Handle::from_ptr(kernel))
    }

    fn load_library(
        &self,
        source: &Source,
        (.., precision, capability): Variant,
    ) -> Result<Handle> {
        let load = |image: &[u8]| {
            let mut library = null_mut();
            // SAFETY: the image is NVRTC's, whole; the driver copies it.
            let loaded = unsafe {
                call!(
                    self.driver,
                    cuLibraryLoadData(
                        &mut library,
                        image.as_ptr().cast(),
                        null_mut(),
                        null_mut(),
                        0,
                        null_mut(),
                        null_mut(),
                        0
                    )
                )
            };
            loaded.map(|()| Handle::from_ptr(library))
        };
        let constants = source.constants.into_iter().zip(source.values);
        let text = text::whole(source.text, precision, constants.filter(|it| !it.0.is_empty()));
        let toolkit = self.cublas.version[0] as u32;
        let entry = cache::Entry::new(&format!(
            "{} {toolkit} {capability} {text}",
            nvrtc::OPTIONS.join(" ")
        ));
        if let Some(library) = entry.read().and_then(|image| load(&image).ok()) {
            return Ok(library);
        }
        let nvrtc =
            self.kernels.nvrtc.get_or_try_init(|| self.companion("nvrtc", toolkit).map(Nvrtc))?;
        let image = nvrtc.compile(source.name, &text, capability)?;
        entry.write(&image);
        load(&image)
    }
}
