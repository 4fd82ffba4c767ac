//! Routines that only Fortran has. With these, the modules need no compiled code of their own.
//!
//! Those whose names end in `_bind_c` serve the module `magma2`, which drops that ending.

mod copies;
mod memory;
mod offsets;

use super::environment::wall_seconds;
use crate::abi::prelude::*;

#[routine(fortran(only, scalars(time)))]
fn magma_wtime(time: Host<*mut f64>) -> Result<()> {
    time.output().map(|time| time.set(wall_seconds()))
}
