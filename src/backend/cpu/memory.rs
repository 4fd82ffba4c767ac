//! Host memory in the part of device memory.

use crate::backend::Location;
use crate::base::fork::Lock;
use crate::base::{Error, Result, heap};
use std::collections::BTreeMap;
use std::ffi::c_void;

/// What `cudaMalloc` gives, and programs assume.
const ALIGNMENT: usize = 256;

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Device,
    Pinned,
}

/// Every live block by its address, so that a pointer's kind is known as it is on a GPU.
#[derive(Default)]
pub struct Allocations(Lock<BTreeMap<usize, (usize, Purpose)>>);

impl Allocations {
    pub fn allocate(&self, bytes: usize, purpose: Purpose) -> Result<*mut c_void> {
        let memory = heap::allocate_aligned(bytes, ALIGNMENT).ok_or_else(|| match purpose {
            Purpose::Device => Error::DeviceMemory(format!("{bytes} bytes")),
            Purpose::Pinned => Error::HostMemory(format!("{bytes} pinned bytes")),
        })?;
        self.0.lock().insert(memory.addr(), (bytes, purpose));
        Ok(memory)
    }

    /// # Safety
    /// Nothing uses the memory afterwards.
    pub unsafe fn free(&self, memory: *mut c_void, purpose: Purpose) -> Result<()> {
        let mut blocks = self.0.lock();
        if blocks.get(&memory.addr()).is_none_or(|&(_, made_for)| made_for != purpose) {
            let kind = if purpose == Purpose::Device { "device" } else { "pinned" };
            return Err(Error::not_allocated(memory, kind));
        }
        blocks.remove(&memory.addr());
        drop(blocks);
        // SAFETY: posix_memalign made it, and it was live.
        unsafe { libc::free(memory) };
        Ok(())
    }

    pub fn locate(&self, address: usize) -> Location {
        match self.0.lock().range(..=address).next_back() {
            Some((&start, &(bytes, purpose))) if address - start < bytes => match purpose {
                Purpose::Device => Location::Device(start..start + bytes),
                Purpose::Pinned => Location::Pinned(start..start + bytes),
            },
            _ => Location::Pageable,
        }
    }
}

/// Available and total bytes.
pub fn host_memory() -> (usize, usize) {
    // SAFETY: sysconf only reads.
    let pages =
        |name| unsafe { libc::sysconf(name).max(0) * libc::sysconf(libc::_SC_PAGESIZE) } as usize;
    // MemAvailable counts the file cache, which the free pages leave out.
    let available = system_field("/proc/meminfo", "MemAvailable")
        .and_then(|text| text.trim_end_matches(" kB").parse::<usize>().ok());
    (
        available.map_or_else(|| pages(libc::_SC_AVPHYS_PAGES), |kib| kib << 10),
        pages(libc::_SC_PHYS_PAGES),
    )
}

/// The value of the first `name: value` line of a file in /proc.
pub fn system_field(path: &str, name: &str) -> Option<String> {
    use std::io::BufRead;
    let lines = std::io::BufReader::new(std::fs::File::open(path).ok()?).lines();
    let line = lines.map_while(|line| line.ok()).find(|line| line.starts_with(name))?;
    Some(line.split_once(':')?.1.trim().to_owned())
}
