//! Householder reflectors, as a back end provides them.

use super::Lane;
use crate::base::{Matrix, Result, Scalar, Vector};

/// No matrix is empty. In a factorization `tau` is contiguous, with an entry for each reflector.
pub trait Householder<T: Scalar> {
    /// How many reflectors are best made and applied at a time.
    fn reflectors_per_block(&self) -> usize;

    /// LAPACK's larfg, over the whole exponent range. `alpha` and `tau` have one entry each.
    fn make_reflector(
        &self,
        lane: Lane,
        alpha: Vector<T>,
        x: Vector<T>,
        tau: Vector<T>,
    ) -> Result<()>;

    /// The QR factorization of at most a block of columns, which has no fewer rows.
    fn factor_qr_panel(&self, lane: Lane, a: Matrix<T>, tau: Vector<T>) -> Result<()>;

    /// A whole QR factorization, if the back end has a faster one than the portable algorithm.
    fn fast_qr(&self, lane: Lane, a: Matrix<T>, tau: Vector<T>) -> Result<Option<()>>;

    /// With D = diag(tau): `gram = D gram` and `t = D`.
    fn weigh_by_tau(&self, lane: Lane, tau: Vector<T>, gram: Matrix<T>, t: Matrix<T>)
    -> Result<()>;

    /// Reverses the order of the rows and of the columns.
    fn reverse_entries(&self, lane: Lane, a: Matrix<T>) -> Result<()>;

    /// Moves the upper triangles of `a`'s diagonal blocks into `r`, side by side and with their
    /// zeros, and leaves the identity's. With `invert`, each that is not singular is inverted.
    fn split_triangles(&self, lane: Lane, invert: bool, a: Matrix<T>, r: Matrix<T>) -> Result<()>;
}
