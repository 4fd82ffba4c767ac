//! The loaded library calls back into the program: its coverage hooks, and `posix_memalign`.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rustc-link-arg-bins=-rdynamic");
}
