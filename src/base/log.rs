//! Output that keeps its place among the program's own.

use std::fmt::Display;

/// Writes one line to stderr in one piece. It takes no lock, so it works after a fork and at exit.
pub fn line(text: impl Display) {
    let text = format!("{text}\n");
    // SAFETY: the pointer and length describe `text`.
    unsafe { libc::write(libc::STDERR_FILENO, text.as_ptr().cast(), text.len()) };
}

/// A remark of the library's own, which belongs to no routine.
pub fn notice(text: impl Display) {
    line(format_args!("magmars: {text}"));
}

/// Prints through C's stdout buffer, where the program's `printf` output is waiting.
pub fn print(text: &str) {
    for piece in text.as_bytes().chunks(1 << 20) {
        // SAFETY: the precision limits printf to `piece`.
        unsafe { libc::printf(c"%.*s".as_ptr(), piece.len() as libc::c_int, piece.as_ptr()) };
    }
}
