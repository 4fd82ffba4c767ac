//! `magmars audit`: which of our interfaces' symbols files need, and which the library lacks.

mod mapping;
mod names;
mod symbols;

use crate::library::{Library, OWN_SYMBOL};
use crate::status::{Failure, Status};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
pub use symbols::Symbols;

pub fn run<'a>(
    library: &Library,
    files: impl Iterator<Item = &'a PathBuf>,
    out: &mut impl Write,
) -> Result<Status, Failure> {
    let mut worst = Status::Success;
    for file in files {
        worst = worst.max(match Symbols::read(file) {
            Ok(symbols) => report(library, file, &symbols, out)?,
            Err(why) => {
                let message = format!("{}: {why}", file.display());
                Failure { status: Status::UnreadableFile, message }.report()
            }
        });
    }
    Ok(worst)
}

fn report(
    library: &Library,
    file: &Path,
    symbols: &Symbols,
    out: &mut impl Write,
) -> io::Result<Status> {
    let needed = symbols.required.union(&symbols.weak).filter(|name| names::is_covered(name));
    let (served, lacking): (Vec<_>, Vec<_>) = needed.partition(|name| library.exports(name));
    let (missing, optional): (Vec<_>, Vec<_>) =
        lacking.into_iter().partition(|name| symbols.required.contains(*name));
    let count = served.len() + missing.len();
    writeln!(out, "{}: {count} needed, {} missing", file.display(), missing.len())?;
    for (label, group) in [("ok", &served), ("optional", &optional), ("MISSING", &missing)] {
        group.iter().try_for_each(|name| writeln!(out, "  {label:<8} {name}"))?;
    }
    notes(symbols).iter().try_for_each(|note| writeln!(out, "  note: {note}"))?;
    Ok(if missing.is_empty() { Status::Success } else { Status::ProblemFound })
}

/// The ways in which a file gets round a preloaded library.
fn notes(symbols: &Symbols) -> Vec<String> {
    let mut notes = Vec::new();
    if symbols.defined.contains(OWN_SYMBOL) {
        notes.push("it holds its own copy of magmars".into());
    } else if names::MAGMA_CORE.iter().any(|name| symbols.defined.contains(*name)) {
        notes.push(
            "it holds its own copy of MAGMA, whose routines are not counted; \
             preloading replaces only those that a shared library exports"
                .into(),
        );
    }
    for (owner, module, prefix) in names::FORTRAN_MODULES {
        if symbols.required.iter().any(|name| names::is_in_module(name, module, prefix)) {
            notes.push(format!(
                "it calls {owner}'s Fortran module `{module}`, whose compiled code is not in \
                 libmagmars; keep that in the link, and audit it too"
            ));
        }
    }
    notes
}
