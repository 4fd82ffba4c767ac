//! The library under test, and calls of any of its signatures.

use super::table::Handle;
use std::ffi::{CStr, CString, c_void};

const DEVICES: usize = 4;
const MOST_WORDS: usize = 36;

/// Arguments as the C calling convention sorts them: floating-point ones into their own registers,
/// and the rest into registers and then into stack slots of one word each.
#[derive(Default)]
pub struct Frame {
    pub floats: Vec<u64>,
    pub words: Vec<usize>,
}

#[derive(Clone, Copy)]
pub struct Function(*mut c_void);

impl Function {
    /// # Safety
    /// The arguments are what the function's documentation asks the caller to vouch for.
    pub unsafe fn call(self, frame: &Frame) -> usize {
        macro_rules! call {
            ($($float:literal)*; $($word:literal)*) => {{
                type Signature = unsafe extern "C" fn($(kind!(f64 $float),)* $(kind!(usize $word),)*) -> usize;
                let float = |at: usize| f64::from_bits(frame.floats.get(at).copied().unwrap_or(0));
                let word = |at: usize| frame.words.get(at).copied().unwrap_or(0);
                // SAFETY: the caller's promise. A C function ignores arguments beyond its own.
                unsafe { std::mem::transmute::<*mut c_void, Signature>(self.0)($(float($float),)* $(word($word),)*) }
            }};
        }
        macro_rules! kind {
            ($kind:ident $place:literal) => {
                $kind
            };
        }
        assert!(frame.floats.len() <= 8 && frame.words.len() <= MOST_WORDS);
        call!(0 1 2 3 4 5 6 7;
            0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31 32 33 34 35)
    }
}

pub struct Library {
    file: *mut c_void,
    /// For each kind: a live handle, one of another device, and a destroyed one.
    handles: Vec<(Handle, [usize; 3])>,
}

impl Library {
    /// Opens `FUZZ_LIBRARY` on the CPU back end.
    pub fn open() -> Self {
        let settings = [
            ("MAGMARS_BACKEND", "cpu"),
            ("MAGMARS_CHECK", "1"),
            ("MAGMARS_CPU_DEVICES", &DEVICES.to_string()),
            ("MAGMARS_NUM_THREADS", "1"),
            ("MAGMARS_ON_ERROR", "continue"),
        ];
        for (name, value) in settings {
            // SAFETY: nothing else uses the environment yet.
            unsafe { std::env::set_var(name, value) };
        }
        let path = CString::new(std::env::var("FUZZ_LIBRARY").expect("FUZZ_LIBRARY")).unwrap();
        // SAFETY: loading the library does nothing.
        let file = unsafe { libc::dlopen(path.as_ptr(), libc::RTLD_NOW) };
        assert!(!file.is_null(), "cannot load {path:?}");
        let mut library = Self { file, handles: Vec::new() };
        library.handles = library.make_handles();
        library
    }

    fn make_handles(&self) -> Vec<(Handle, [usize; 3])> {
        let kinds = [
            (Handle::Queue, "magma_queue_create_v1_internal", "magma_queue_destroy_internal"),
            (Handle::Event, "magma_event_create", "magma_event_destroy"),
            (Handle::Stream, "magmars_stream_create", "magmars_stream_destroy"),
            (Handle::Blas, "gpu_blas_create", "gpu_blas_destroy"),
        ];
        let made = kinds.map(|(kind, create, destroy)| {
            let [live, foreign, stale] = [0, 1, DEVICES - 1].map(|device| {
                self.call("magma_setdevice", &[device]);
                self.create(create, &[])
            });
            let mut place = stale;
            let argument =
                if kind == Handle::Blas { (&raw mut place).expose_provenance() } else { stale };
            self.call(destroy, &[argument]);
            (kind, [live, foreign, stale])
        });
        made.into()
    }

    pub fn function(&self, name: &str) -> Function {
        // SAFETY: the library is open.
        let address = unsafe { libc::dlsym(self.file, CString::new(name).unwrap().as_ptr()) };
        assert!(!address.is_null(), "the library lacks {name}");
        Function(address)
    }

    /// One of the calls that set up or inspect the library. Missing arguments are 0.
    pub fn call(&self, name: &str, words: &[usize]) -> usize {
        // SAFETY: each use in this program follows the routine's documentation.
        unsafe { self.function(name).call(&Frame { floats: Vec::new(), words: words.to_vec() }) }
    }

    /// What a routine leaves in its first argument.
    pub fn create(&self, name: &str, others: &[usize]) -> usize {
        let mut made = 0usize;
        self.call(name, &[&[(&raw mut made).expose_provenance()], others].concat());
        assert_ne!(made, 0, "{name} fails");
        made
    }

    pub fn text(&self, name: &str, words: &[usize]) -> String {
        let text = std::ptr::with_exposed_provenance(self.call(name, words));
        // SAFETY: the routines in question return C strings.
        unsafe { CStr::from_ptr(text) }.to_string_lossy().into_owned()
    }

    pub fn live(&self, kind: Handle) -> usize {
        self.handles.iter().find(|it| it.0 == kind).map_or(0, |it| it.1[0])
    }

    /// Handles of every kind and state, and some that never were any.
    pub fn hostile_handles(&self, kind: Handle) -> Vec<usize> {
        let live = self.live(kind);
        let ours = self.handles.iter().flat_map(|it| it.1);
        ours.chain([0, 1, live + 1, live + 8, usize::MAX, self.file.addr()]).collect()
    }
}
