//! Ranges for NVIDIA's profilers.
//!
//! NVTX 3 has no library to call. A profiler names its own in an environment variable, and that
//! one writes its functions into tables which each annotated library hands it.

use crate::backend::Library;
use once_cell::sync::Lazy;
use std::ffi::{CString, c_char, c_int, c_uint, c_void};
use std::ptr::{null, null_mut};
use std::sync::atomic::{AtomicUsize, Ordering};

const NVTX_VERSION: u32 = 3;
/// The length of each module's table, by module id from 1; its entry 0 is unused.
const TABLE_LENGTHS: [usize; 6] = [16, 9, 15, 7, 16, 7];
const CORE_MODULE: usize = 0;
const RANGE_PUSH_A: usize = 9;
const RANGE_POP: usize = 11;

/// Where the tool writes its functions' addresses.
static FUNCTIONS: [[AtomicUsize; 16]; 6] = [const { [const { AtomicUsize::new(0) }; 16] }; 6];

#[repr(C)]
struct Callbacks {
    size: usize,
    function_table: unsafe extern "C" fn(c_int, *mut *mut *mut usize, *mut c_uint) -> c_int,
}

#[repr(C)]
struct VersionInfo {
    size: usize,
    version: u32,
    reserved: u32,
    set_tool_version: extern "C" fn(u32),
}

extern "C" fn export_table(id: u32) -> *const c_void {
    extern "C" fn ignore_version(_: u32) {}
    static CALLBACKS: Callbacks = Callbacks { size: size_of::<Callbacks>(), function_table };
    static VERSION_INFO: VersionInfo = VersionInfo {
        size: size_of::<VersionInfo>(),
        version: NVTX_VERSION,
        reserved: 0,
        set_tool_version: ignore_version,
    };
    match id {
        1 => (&raw const CALLBACKS).cast(),
        3 => (&raw const VERSION_INFO).cast(),
        _ => null(),
    }
}

unsafe extern "C" fn function_table(
    module: c_int,
    table: *mut *mut *mut usize,
    length: *mut c_uint,
) -> c_int {
    let module = (module as usize).wrapping_sub(1);
    let Some(&entries) = TABLE_LENGTHS.get(module) else { return 0 };
    let places = FUNCTIONS[module][1..entries].iter().map(AtomicUsize::as_ptr);
    // The tool may keep the table, and asks only while it starts.
    let places = Vec::from_iter([null_mut()].into_iter().chain(places).chain([null_mut()])).leak();
    // SAFETY: the tool passes its own outputs, or NULL.
    unsafe {
        table.as_mut().into_iter().for_each(|table| *table = places.as_mut_ptr());
        length.as_mut().into_iter().for_each(|length| *length = entries as c_uint);
    }
    1
}

pub struct Tool {
    push: unsafe extern "C" fn(*const c_char) -> c_int,
    pop: unsafe extern "C" fn() -> c_int,
}

/// The attached profiler, if it wants ranges.
pub fn tool() -> Option<&'static Tool> {
    static TOOL: Lazy<Option<Tool>> = Lazy::new(Tool::attach);
    TOOL.as_ref()
}

impl Tool {
    fn attach() -> Option<Self> {
        type Initialize = unsafe extern "C" fn(extern "C" fn(u32) -> *const c_void) -> c_int;
        let path = std::env::var_os("NVTX_INJECTION64_PATH").filter(|path| !path.is_empty())?;
        let initialize = Library::open(path.as_ref()).ok()?.address("InitializeInjectionNvtx2")?;
        let function = |id: usize| FUNCTIONS[CORE_MODULE][id].load(Ordering::Acquire);
        // SAFETY: these are NVTX 3's signatures, and an entry that the tool left 0 becomes None.
        unsafe {
            if std::mem::transmute::<*mut c_void, Initialize>(initialize)(export_table) == 0 {
                return None;
            }
            let push = std::mem::transmute::<usize, Option<unsafe extern "C" fn(_) -> _>>(
                function(RANGE_PUSH_A),
            );
            let pop = std::mem::transmute::<usize, Option<unsafe extern "C" fn() -> _>>(function(
                RANGE_POP,
            ));
            Some(Self { push: push?, pop: pop? })
        }
    }

    pub fn push(&self, name: &str) {
        let name = CString::new(name).unwrap_or_default();
        // SAFETY: the tool copies the string.
        unsafe { (self.push)(name.as_ptr()) };
    }

    pub fn pop(&self) {
        // SAFETY: it has no arguments.
        unsafe { (self.pop)() };
    }
}
