//! QR factorization of batches, as a back end provides it.

use crate::backend::Lane;
use crate::base::{Batch, Result, Scalar, Vector};

/// Every back end factors this many columns itself, however long they are.
pub const NARROW: usize = 8;

/// The members have one shape and are not empty. `tau` has a column for each, with an entry for
/// each reflector.
pub trait BatchedQr<T: Scalar> {
    /// LAPACK's geqrf, which also clears `infos`. It may decline more than `NARROW` columns.
    fn factor_qr_members(
        &self,
        lane: Lane,
        a: Batch<T>,
        tau: Batch<T>,
        infos: Vector<i32>,
    ) -> Result<Option<()>>;

    /// Turns Vᴴ V into the T of the block reflector I - V T Vᴴ, with its zeros.
    fn grams_to_triangles(&self, lane: Lane, grams: Batch<T>, tau: Batch<T>) -> Result<()>;
}
