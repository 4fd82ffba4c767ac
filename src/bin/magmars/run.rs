//! `magmars run`: becomes the program, so that its status and signals need no passing on.

use crate::status::{Failure, Status};
use std::ffi::OsString;
use std::io::ErrorKind;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

/// Returns only if the program did not start.
pub fn exec<'a>(library: &Path, mut words: impl Iterator<Item = &'a OsString>) -> Failure {
    let program = words.next().expect("a program is required");
    let preload = match preload_list(library) {
        Ok(list) => list,
        Err(why) => return why.into(),
    };
    let error = Command::new(program).args(words).env("LD_PRELOAD", preload).exec();
    let status = match error.kind() {
        ErrorKind::NotFound => Status::ProgramNotFound,
        _ => Status::ProgramNotExecutable,
    };
    Failure { status, message: format!("cannot run {}: {error}", program.display()) }
}

fn preload_list(library: &Path) -> Result<OsString, String> {
    // The loader splits the list at these, with no escape, and would run the program without us.
    if library.to_string_lossy().contains([' ', ':']) {
        return Err(format!(
            "LD_PRELOAD cannot hold \"{}\", which has a space or a colon; \
             make a link to it elsewhere and name that with --library",
            library.display()
        ));
    }
    let mut list = OsString::from(library);
    if let Some(others) = std::env::var_os("LD_PRELOAD").filter(|it| !it.is_empty()) {
        list.push(":");
        list.push(others);
    }
    Ok(list)
}
