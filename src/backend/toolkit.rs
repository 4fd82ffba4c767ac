//! Where the libraries of CUDA and of ROCm are looked for.

use super::library::Library;
use crate::base::{Error, Result};
use std::path::{Path, PathBuf};

pub struct Toolkit {
    /// The environment variables that may name its root.
    variables: [&'static str; 2],
    usual_root: &'static str,
}

pub const CUDA: Toolkit =
    Toolkit { variables: ["CUDA_HOME", "CUDA_PATH"], usual_root: "/usr/local/cuda" };
pub const ROCM: Toolkit = Toolkit { variables: ["ROCM_PATH", "HIP_PATH"], usual_root: "/opt/rocm" };

impl Toolkit {
    /// Finds `lib<stem>.so.<version>`, the earlier versions in the list first. A copy that the
    /// process already holds always wins: the program's handles work only with the copy that made
    /// them.
    pub fn find(&self, stem: &str, versions: &[u32], beside: Option<&Path>) -> Result<Library> {
        if let Some(library) = Library::already_loaded(stem) {
            return Ok(library);
        }
        let names: Vec<_> =
            versions.iter().map(|version| format!("lib{stem}.so.{version}")).collect();
        let (folders, mut damaged) = (self.folders(stem, beside), None);
        for path in folders.iter().flat_map(|folder| names.iter().map(|name| folder.join(name))) {
            match Library::open(&path) {
                Ok(library) => return Ok(library),
                Err(reason) if path.is_file() => damaged = damaged.or(Some(reason)),
                Err(_) => {}
            }
        }
        let (names, root) = (names.join(" or "), self.variables[0]);
        Err(Error::NotSupported(match damaged {
            Some(reason) => format!("{names} cannot be loaded: {reason}"),
            None => {
                format!("{names} is not on LD_LIBRARY_PATH, in the loader's cache or under {root}")
            }
        }))
    }

    /// The empty path stands for the loader's own search.
    fn folders(&self, stem: &str, beside: Option<&Path>) -> Vec<PathBuf> {
        let mut folders = Vec::new();
        if let Some(folder) = beside.and_then(Path::parent) {
            // CUDA 12's Python wheels give each library a folder of its own.
            let wheel = |name: String| folder.join("../..").join(name).join("lib");
            folders.extend([folder.to_owned(), wheel(stem.into()), wheel(format!("cuda_{stem}"))]);
        }
        folders.push(PathBuf::new());
        let roots = self.variables.into_iter().filter_map(std::env::var_os);
        let roots = roots.filter(|root| !root.is_empty()).map(PathBuf::from);
        for root in roots.chain([self.usual_root.into()]) {
            folders.extend([root.join("lib64"), root.join("lib")]);
        }
        folders
    }
}
