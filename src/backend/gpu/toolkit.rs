//! Where the CUDA toolkit's libraries are looked for.

use crate::backend::library::Library;
use crate::base::{Error, Result};
use std::path::PathBuf;

/// Finds `lib<stem>.so.<version>`, the earlier versions in the list first. A copy that the process
/// already holds always wins: the program's handles work only with the copy that made them.
pub fn find(stem: &str, versions: &[u32], beside: Option<&Library>) -> Result<Library> {
    if let Some(library) = Library::already_loaded(stem) {
        return Ok(library);
    }
    let names: Vec<_> = versions.iter().map(|version| format!("lib{stem}.so.{version}")).collect();
    let mut damaged = None;
    for path in
        folders(stem, beside).iter().flat_map(|folder| names.iter().map(|name| folder.join(name)))
    {
        match Library::open(&path) {
            Ok(library) => return Ok(library),
            Err(reason) if path.is_file() => damaged = damaged.or(Some(reason)),
            Err(_) => {}
        }
    }
    let names = names.join(" or ");
    Err(Error::NotSupported(match damaged {
        Some(reason) => format!("{names} cannot be loaded: {reason}"),
        None => {
            format!("{names} is not on LD_LIBRARY_PATH, in the loader's cache or under CUDA_HOME")
        }
    }))
}

/// The empty path stands for the loader's own search.
fn folders(stem: &str, beside: Option<&Library>) -> Vec<PathBuf> {
    let mut folders = Vec::new();
    if let Some(folder) = beside.and_then(|library| library.path().parent()) {
        // CUDA 12's Python wheels give each library a folder of its own.
        let wheel = |name: String| folder.join("../..").join(name).join("lib");
        folders.extend([folder.to_owned(), wheel(stem.into()), wheel(format!("cuda_{stem}"))]);
    }
    folders.push(PathBuf::new());
    let roots = ["CUDA_HOME", "CUDA_PATH"].into_iter().filter_map(std::env::var_os);
    for root in
        roots.filter(|root| !root.is_empty()).map(PathBuf::from).chain(["/usr/local/cuda".into()])
    {
        folders.extend([root.join("lib64"), root.join("lib")]);
    }
    folders
}
