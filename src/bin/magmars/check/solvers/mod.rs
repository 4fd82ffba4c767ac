//! Factorizations, solvers and spectra of single matrices.

pub mod lu;
pub mod mixed;
pub mod qr;
pub mod reductions;
pub mod spectra;
pub mod symmetric;

/// Past the widest block of the portable algorithms' first level, and no multiple of a tile.
const ORDER: usize = 141;
const SIDES: usize = 3;

/// At least what any routine here asks for in `work`, `rwork` or `iwork`.
fn workspace_len(order: usize) -> usize {
    2 * order * (order + 300)
}
