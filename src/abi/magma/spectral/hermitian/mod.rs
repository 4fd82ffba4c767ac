//! Eigenvalues of Hermitian matrices.

mod expert;
mod generalized;
pub(super) mod job;
mod reduction;
mod sizes;
mod standard;

use crate::abi::prelude::*;
use crate::linalg::spectral::hermitian::pencil::Pencil;

/// The routines for several devices number their arguments as if `ngpu` were not there.
fn without_ngpu<X>(outcome: Result<X>) -> Result<X> {
    outcome.map_err(|error| match error {
        Error::Argument { position, detail } => Error::Argument { position: position - 1, detail },
        other => other,
    })
}

fn pencil_of(itype: Arg<Int>) -> Result<Pencil> {
    match itype.value() {
        1 => Ok(Pencil::Quotient),
        2 => Ok(Pencil::AB),
        3 => Ok(Pencil::BA),
        _ => Err(itype.illegal("is not 1, 2 or 3")),
    }
}
