//! Finds and opens libmagmars.so.

use crate::audit::Symbols;
use libloading::os::unix::{self, RTLD_LOCAL, RTLD_NOW};
use std::error::Error;
use std::ffi::{CStr, OsStr, c_char, c_void};
use std::mem::ManuallyDrop;
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

const FILE_NAMES: [&str; 2] = ["libmagmars.so.0", "libmagmars.so"];
/// Every version exports this, and no other library does.
pub const OWN_SYMBOL: &str = "magmars_version";

pub struct Library {
    /// Never closed: its threads may outlive us.
    handle: ManuallyDrop<unix::Library>,
    path: PathBuf,
}

impl Library {
    pub fn open(chosen: Option<&Path>) -> Result<Self, String> {
        match chosen.map(Path::to_path_buf).or_else(installed_with_command) {
            Some(path) => Self::open_file(&path)
                .map_err(|why| format!("cannot load {}: {why}", path.display())),
            None => Self::search(),
        }
    }

    fn open_file(path: &Path) -> Result<Self, String> {
        // The loader dies of SIGBUS on a truncated file.
        Symbols::read(path)?;
        // Absolute, or the loader would search for a bare name, and a program may change folder.
        let path = std::path::absolute(path).map_err(|error| error.to_string())?;
        let library = Self::load(path)?;
        if library.exports(OWN_SYMBOL) { Ok(library) } else { Err("it is not libmagmars".into()) }
    }

    fn search() -> Result<Self, String> {
        let [versioned, plain] = FILE_NAMES.map(PathBuf::from);
        let found = Self::load(versioned).or_else(|why| Self::load(plain).map_err(|_| why));
        let mut library = found.map_err(|why| {
            format!("libmagmars.so is not installed with this command, and the loader says \"{why}\"; name it with --library")
        })?;
        library.path = library.file_defining(OWN_SYMBOL)?;
        Ok(library)
    }

    fn load(path: PathBuf) -> Result<Self, String> {
        // SAFETY: loading libmagmars does nothing; any other file is the user's choice.
        let handle = unsafe { unix::Library::open(Some(&path), RTLD_NOW | RTLD_LOCAL) };
        let handle = handle.map_err(|error| error.source().unwrap_or(&error).to_string())?;
        Ok(Self { handle: ManuallyDrop::new(handle), path })
    }

    fn file_defining(&self, name: &str) -> Result<PathBuf, String> {
        // SAFETY: any symbol is an address, zeros are a valid Dl_info, and dladdr gives a C string.
        let file = unsafe {
            let mut place: libc::Dl_info = std::mem::zeroed();
            if libc::dladdr(self.symbol::<*const c_void>(name)?, &mut place) == 0 {
                return Err(format!("cannot tell which file defines {name}"));
            }
            CStr::from_ptr(place.dli_fname)
        };
        std::path::absolute(OsStr::from_bytes(file.to_bytes())).map_err(|error| error.to_string())
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn exports(&self, name: &str) -> bool {
        // SAFETY: any symbol is an address.
        unsafe { self.symbol::<*const c_void>(name) }.is_ok()
    }

    /// # Safety
    /// `F` is the symbol's type.
    pub unsafe fn symbol<F: Copy>(&self, name: &str) -> Result<F, String> {
        // SAFETY: the caller's promise; the library is never closed.
        let symbol = unsafe { self.handle.get::<F>(name) };
        symbol.map(|it| *it).map_err(|_| format!("{} lacks {name}", self.path.display()))
    }

    /// # Safety
    /// The function is `const char *name(void)`.
    unsafe fn text(&self, name: &str) -> Result<String, String> {
        // SAFETY: the caller's promise.
        let text = unsafe { self.symbol::<unsafe extern "C" fn() -> *const c_char>(name)?() };
        if text.is_null() {
            return Err(format!("{name} returned NULL"));
        }
        // SAFETY: it is a C string until this thread's next call.
        Ok(unsafe { CStr::from_ptr(text) }.to_string_lossy().into_owned())
    }

    /// Starts the runtime.
    pub fn describe(&self) -> Result<serde_json::Value, String> {
        // SAFETY: as declared in magmars.h.
        let text = unsafe { self.text("magmars_describe") }?;
        let description = serde_json::from_str(&text).map(serde_json::Value::Object);
        description.map_err(|error| format!("magmars_describe gave no JSON object: {error}"))
    }

    /// Fails with the thread's last message, if there is one, and clears it.
    pub fn take_error(&self) -> Result<(), String> {
        // SAFETY: as declared in magmars.h.
        let message = unsafe {
            let message = self.text("magmars_last_error")?;
            self.symbol::<unsafe extern "C" fn()>("magmars_clear_error")?();
            message
        };
        if message.is_empty() { Ok(()) } else { Err(message) }
    }
}

/// The library in cargo's output folder, or under the command's installation prefix.
fn installed_with_command() -> Option<PathBuf> {
    let command = std::env::current_exe().ok()?;
    let bin = command.parent()?;
    let prefix = bin.parent().unwrap_or(bin);
    let multiarch = format!("lib/{}-linux-gnu", std::env::consts::ARCH);
    let folders = [bin.into(), prefix.join("lib"), prefix.join("lib64"), prefix.join(multiarch)];
    folders.iter().flat_map(|it| FILE_NAMES.map(|name| it.join(name))).find(|file| file.exists())
}
