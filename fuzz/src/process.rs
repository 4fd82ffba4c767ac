//! The process's output and its CPU time. A busy machine must not look like a hang.

use std::fs::File;
use std::io::Write;
use std::os::fd::{AsFd, AsRawFd, FromRawFd, RawFd};
use std::os::unix::fs::FileExt;
use std::ptr::null_mut;
use std::sync::LazyLock;

/// Where stderr led at the start.
static TERMINAL: LazyLock<File> =
    LazyLock::new(|| std::io::stderr().as_fd().try_clone_to_owned().unwrap().into());
pub static STDOUT: LazyLock<Capture> = LazyLock::new(|| Capture::new(libc::STDOUT_FILENO));
/// First used by an input, when libFuzzer has made its own copy of stderr.
pub static STDERR: LazyLock<Capture> = LazyLock::new(|| Capture::new(libc::STDERR_FILENO));

pub fn say(line: &str) {
    let _ = writeln!(&*TERMINAL, "{line}");
}

/// Makes a panic or a hang end the process in a way that libFuzzer records.
pub fn report_panics() {
    extern "C" fn on_alarm(_: libc::c_int) {
        let _ = (&*TERMINAL).write_all(b"the input hangs\n");
        std::process::abort();
    }
    LazyLock::force(&TERMINAL);
    LazyLock::force(&STDOUT);
    std::panic::set_hook(Box::new(|panic| {
        say(&panic.to_string());
        std::process::abort();
    }));
    // SAFETY: the handler only writes and aborts.
    unsafe { libc::signal(libc::SIGPROF, on_alarm as *const () as usize) };
}

pub fn expect_end_within(cpu_seconds: i64) {
    let time = |tv_sec| libc::timeval { tv_sec, tv_usec: 0 };
    let timer = libc::itimerval { it_interval: time(0), it_value: time(cpu_seconds) };
    // SAFETY: the timer is a local.
    unsafe { libc::setitimer(libc::ITIMER_PROF, &timer, null_mut()) };
}

pub fn cpu_seconds() -> u64 {
    let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
    // SAFETY: the output is a local.
    unsafe { libc::clock_gettime(libc::CLOCK_PROCESS_CPUTIME_ID, &mut time) };
    time.tv_sec as u64
}

/// A file in memory, in the place of stdout or stderr.
pub struct Capture(File);

impl Capture {
    fn new(stream: RawFd) -> Self {
        // SAFETY: the new descriptor is ours, and nothing holds on to what `stream` was.
        unsafe {
            let file = File::from_raw_fd(libc::memfd_create(c"output".as_ptr(), 0));
            libc::fcntl(file.as_raw_fd(), libc::F_SETFL, libc::O_APPEND);
            assert_eq!(libc::dup2(file.as_raw_fd(), stream), stream);
            Self(file)
        }
    }

    /// What has been written since the last call.
    pub fn take(&self) -> String {
        // SAFETY: NULL means every stream.
        unsafe { libc::fflush(null_mut()) };
        let mut text = vec![0; self.0.metadata().unwrap().len() as usize];
        if !text.is_empty() {
            self.0.read_exact_at(&mut text, 0).unwrap();
            self.0.set_len(0).unwrap();
        }
        String::from_utf8_lossy(&text).into_owned()
    }
}
