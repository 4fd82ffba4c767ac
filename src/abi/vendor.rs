//! Whose handles a routine takes or gives. One vendor's would crash the other's runtime.

use super::prelude::*;

#[derive(Clone, Copy)]
pub enum Vendor {
    Cuda,
    Hip,
}

impl Vendor {
    /// Refuses on the other vendor's back end. The CPU back end answers to both spellings.
    pub fn require(self) -> Result<()> {
        let (own, keyword, other) = match self {
            Self::Cuda => ("CUDA", c"cuda", "HIP"),
            Self::Hip => ("HIP", c"hip", "CUDA"),
        };
        let backend = runtime::backend()?;
        if !backend.is_gpu() || backend.name() == keyword {
            return Ok(());
        }
        Err(Error::NotSupported(format!(
            "this call is for {own}'s handles, but the back end is {other}: \
             set MAGMARS_BACKEND={}, or build the program for {other}",
            keyword.to_string_lossy()
        )))
    }
}
