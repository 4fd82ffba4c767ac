//! Finds vendor libraries at run time and calls into them.
//!
//! cudarc supplies the signatures but not the loading: it opens a library by its bare name, which
//! can put a second cuBLAS beside the program's own, and it panics when a symbol is missing.

use crate::base::{Error, Result};
use libloading::os::unix::{Library as Opened, RTLD_LAZY, RTLD_LOCAL};
use std::ffi::{CStr, OsStr, c_char, c_int, c_void};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicPtr, Ordering};

pub struct Library {
    opened: Opened,
    path: PathBuf,
}

impl Library {
    /// The copy of `lib<stem>.so` that the process already holds, wherever it came from.
    pub fn already_loaded(stem: &str) -> Option<Self> {
        let path = loaded_paths().into_iter().find(|path| is_library_named(path, stem))?;
        Self::open_with(&path, libc::RTLD_NOLOAD).ok()
    }

    /// Opens a path, or a bare name by the loader's search. The error is the loader's message.
    pub fn open(path: &Path) -> std::result::Result<Self, String> {
        Self::open_with(path, 0)
    }

    fn open_with(path: &Path, flags: c_int) -> std::result::Result<Self, String> {
        // SAFETY: vendor libraries are made to be loaded. NODELETE: they cannot be unloaded safely.
        let opened = unsafe {
            Opened::open(Some(path), RTLD_LAZY | RTLD_LOCAL | libc::RTLD_NODELETE | flags)
        };
        let opened = opened.map_err(|error| match std::error::Error::source(&error) {
            Some(reason) => reason.to_string(),
            None => error.to_string(),
        })?;
        let found = || loaded_paths().into_iter().find(|loaded| loaded.ends_with(path));
        Ok(Self { opened, path: found().unwrap_or_else(|| path.to_owned()) })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn address(&self, name: &str) -> Option<*mut c_void> {
        // SAFETY: the symbol is taken as a bare address.
        unsafe { self.opened.get::<*mut c_void>(name) }.ok().map(|symbol| symbol.into_raw())
    }

    pub fn lacks(&self, name: &str) -> Error {
        Error::NotSupported(format!("{} is too old: it lacks {name}", self.path.display()))
    }

    /// A colon and the library's words for a status, if it has any.
    ///
    /// # Safety
    /// The named function has that signature, and gives a static string or NULL.
    pub unsafe fn meaning(
        &self,
        (name, _): (&str, unsafe fn(u32) -> *const c_char),
        status: u32,
    ) -> String {
        type Describe = unsafe extern "C" fn(u32) -> *const c_char;
        // SAFETY: the caller's promise.
        let text = self.address(name).and_then(|address| unsafe {
            let text = std::mem::transmute::<*mut c_void, Describe>(address)(status);
            (!text.is_null()).then(|| CStr::from_ptr(text))
        });
        text.map(|text| format!(": {}", text.to_string_lossy())).unwrap_or_default()
    }
}

/// Also knows `libcublas-1a2b3c4d.so.12`, as Python wheels rename what they bundle.
fn is_library_named(path: &Path, stem: &str) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let rest = name.strip_prefix("lib").and_then(|name| name.strip_prefix(stem));
    let Some((tag, _)) = rest.and_then(|rest| rest.split_once(".so")) else { return false };
    let is_hash = |hash: &str| hash.bytes().all(|byte| byte.is_ascii_hexdigit());
    tag.is_empty() || tag.strip_prefix('-').is_some_and(is_hash)
}

/// The process's shared objects, in the order in which they were loaded.
fn loaded_paths() -> Vec<PathBuf> {
    unsafe extern "C" fn note(
        info: *mut libc::dl_phdr_info,
        _: usize,
        paths: *mut c_void,
    ) -> c_int {
        // SAFETY: the loader passes a valid record, and our own vector.
        unsafe {
            if !(*info).dlpi_name.is_null() {
                let name = OsStr::from_bytes(CStr::from_ptr((*info).dlpi_name).to_bytes());
                (*paths.cast::<Vec<PathBuf>>()).push(name.into());
            }
        }
        0
    }
    let mut paths = Vec::new();
    // SAFETY: the callback takes its data as this vector.
    unsafe { libc::dl_iterate_phdr(Some(note), (&raw mut paths).cast()) };
    paths
}

/// Whether `address` can be read, found out without reading it.
pub fn is_readable(address: usize) -> bool {
    let mut byte = 0u8;
    let local = libc::iovec { iov_base: (&raw mut byte).cast(), iov_len: 1 };
    let remote = libc::iovec { iov_base: std::ptr::without_provenance_mut(address), iov_len: 1 };
    // SAFETY: the kernel checks `remote` and writes only `byte`.
    let copied = unsafe { libc::process_vm_readv(libc::getpid(), &local, 1, &remote, 1, 0) };
    // A sandbox may refuse the call itself; only EFAULT speaks against the address.
    copied == 1 || std::io::Error::last_os_error().raw_os_error() != Some(libc::EFAULT)
}

/// A function's address, looked up at its first call.
pub struct Symbol {
    pub name: &'static str,
    address: AtomicPtr<c_void>,
}

impl Symbol {
    pub const fn new(name: &'static str) -> Self {
        Self { name, address: AtomicPtr::new(std::ptr::null_mut()) }
    }

    #[inline(always)]
    pub fn address(&self, library: &Library) -> Result<*mut c_void> {
        let known = self.address.load(Ordering::Relaxed);
        if known.is_null() { self.look_up(library) } else { Ok(known) }
    }

    #[cold]
    fn look_up(&self, library: &Library) -> Result<*mut c_void> {
        let address = library.address(self.name).ok_or_else(|| library.lacks(self.name))?;
        self.address.store(address, Ordering::Relaxed);
        Ok(address)
    }
}

/// The type of a function that cudarc or `functions!` declares.
pub trait Signature: Sized {
    /// The same arguments with the C ABI. The status stays a number: a newer library may return one
    /// that cudarc's enum lacks.
    type Foreign;

    /// # Safety
    /// `address` is a function with this signature.
    unsafe fn at(self, address: *mut c_void) -> Self::Foreign {
        // SAFETY: the caller's promise; `Foreign` is a function pointer.
        unsafe { std::mem::transmute_copy(&address) }
    }
}

macro_rules! signatures {
    () => {
        impl<R> Signature for unsafe fn() -> R {
            type Foreign = unsafe extern "C" fn() -> u32;
        }
    };
    ($first:ident $($rest:ident)*) => {
        impl<R, $first, $($rest),*> Signature for unsafe fn($first, $($rest),*) -> R {
            type Foreign = unsafe extern "C" fn($first, $($rest),*) -> u32;
        }
        signatures!($($rest)*);
    };
}

signatures!(A B C D E F G H I J K L M N O P Q S T U V W X Y Z);

/// A library whose functions return a status.
pub trait Vendor {
    fn library(&self) -> &Library;

    /// The error for a status other than 0.
    fn failure(&self, function: &'static str, status: u32) -> Error;
}

/// For calls whose statuses need no interpreting.
impl Vendor for Library {
    fn library(&self) -> &Library {
        self
    }

    fn failure(&self, function: &'static str, status: u32) -> Error {
        Error::Vendor { status, message: format!("{function} failed with status {status}") }
    }
}

/// `call!(vendor, name(arguments))` calls a function that `sys` declares, and gives a `Result<()>`.
/// `call!(vendor, [s, d, c, z][index](arguments))` picks one of several with the first's signature.
macro_rules! call {
    (@blank $argument:expr) => { _ };
    ($vendor:expr, $name:ident $arguments:tt) => {
        $crate::backend::library::call!($vendor, [$name][0] $arguments)
    };
    ($vendor:expr, [$first:ident $(, $other:ident)*][$index:expr]($($argument:expr),* $(,)?)) => {{
        #[allow(unused_imports)]
        use $crate::backend::library::{Signature, Symbol, Vendor};
        static SYMBOLS: [Symbol; [stringify!($first) $(, stringify!($other))*].len()] =
            [Symbol::new(stringify!($first)) $(, Symbol::new(stringify!($other)))*];
        // Naming the others lets the compiler catch a misspelling.
        $(let _ = sys::$other;)*
        let signature: unsafe fn($($crate::backend::library::call!(@blank $argument)),*) -> _ = sys::$first;
        let (vendor, symbol) = (&$vendor, &SYMBOLS[$index]);
        symbol.address(vendor.library()).and_then(|address| {
            match signature.at(address)($($argument),*) {
                0 => Ok(()),
                status => Err(vendor.failure(symbol.name, status)),
            }
        })
    }};
}

/// `either!(vendor, [cuName, hipName](arguments))` calls the one that `vendor.is_hip` chooses.
macro_rules! either {
    ($vendor:expr, [$nvidias:ident, $amds:ident] $arguments:tt) => {
        if $vendor.is_hip {
            $crate::backend::library::call!($vendor, $amds $arguments)
        } else {
            $crate::backend::library::call!($vendor, $nvidias $arguments)
        }
    };
}

/// Declares functions for `call!`, which takes only their types. One with no result gives a status,
/// and several in brackets share a type.
macro_rules! functions {
    (@each $name:ident $arguments:tt $result:tt) => {
        $crate::backend::library::functions!(@one $name $arguments $result);
    };
    (@each [$($name:ident),+] $arguments:tt $result:tt) => {
        $($crate::backend::library::functions!(@one $name $arguments $result);)+
    };
    (@one $name:ident $arguments:tt []) => {
        $crate::backend::library::functions!(@one $name $arguments [u32]);
    };
    (@one $name:ident ($($argument:ty),*) [$result:ty]) => {
        #[allow(non_upper_case_globals, clippy::type_complexity)]
        pub const $name: unsafe fn($($argument),*) -> $result = |$(_: $argument),*| unreachable!();
    };
    ($($names:tt $arguments:tt $(-> $result:ty)?;)*) => {
        $($crate::backend::library::functions!(@each $names $arguments [$($result)?]);)*
    };
}

pub(super) use {call, either, functions};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_library_is_not_mistaken_for_its_relatives() {
        let is_cublas = |path| is_library_named(Path::new(path), "cublas");
        assert!(is_cublas("/a/libcublas.so.13") && is_cublas("libcublas-3f9a01bc.so.12.4"));
        assert!(!is_cublas("/a/libcublasLt.so.13") && !is_cublas("/libcublas.so/libm.so"));
        assert!(!is_library_named(Path::new("libnvrtc-builtins.so.13.0"), "nvrtc"));
    }

    #[test]
    fn unmapped_addresses_are_not_readable() {
        let here = 0u8;
        assert!(is_readable((&raw const here).addr()));
        assert!(!is_readable(0x10) && !is_readable(usize::MAX - 7));
    }
}
