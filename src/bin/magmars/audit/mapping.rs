//! A file's bytes without reading them all: libraries with GPU code run to gigabytes.

use std::fs::File;
use std::io;
use std::os::fd::AsRawFd;
use std::path::Path;

pub struct Mapping {
    start: *mut libc::c_void,
    len: usize,
}

impl Mapping {
    pub fn of(path: &Path) -> io::Result<Self> {
        // Looked at before opening, which would block on a named pipe.
        let metadata = path.metadata()?;
        if metadata.is_dir() {
            return Err(io::Error::other("a folder, not a file"));
        }
        if !metadata.is_file() {
            return Err(io::Error::other("not a regular file"));
        }
        let len = usize::try_from(metadata.len()).map_err(io::Error::other)?;
        if len == 0 {
            return Err(io::Error::other("empty, so not an ELF file"));
        }
        let (file, anywhere) = (File::open(path)?, std::ptr::null_mut());
        // SAFETY: a new mapping at an address of the kernel's choice replaces nothing.
        let start = unsafe {
            libc::mmap(anywhere, len, libc::PROT_READ, libc::MAP_PRIVATE, file.as_raw_fd(), 0)
        };
        if start == libc::MAP_FAILED {
            Err(io::Error::last_os_error())
        } else {
            Ok(Self { start, len })
        }
    }

    pub fn bytes(&self) -> &[u8] {
        // SAFETY: it is mapped until drop. Like a linker, we assume that nobody rewrites the file.
        unsafe { std::slice::from_raw_parts(self.start.cast(), self.len) }
    }
}

impl Drop for Mapping {
    fn drop(&mut self) {
        // SAFETY: the mapping is ours, and no borrow of it is left.
        unsafe { libc::munmap(self.start, self.len) };
    }
}
