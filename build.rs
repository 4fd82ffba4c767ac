//! Link settings of the shared library.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    for flag in [
        "-soname,libmagmars.so.0",
        // Worker threads and fork handlers outlive a dlclose, so their code must too.
        "-z,nodelete",
        // Our wrappers must reach our routines, even beside a real MAGMA.
        "-Bsymbolic-functions",
    ] {
        println!("cargo::rustc-cdylib-link-arg=-Wl,{flag}");
    }
}
