//! The calls of hipSOLVER that are not those of cuSOLVER: ROCm 6 lacks the 64-bit interface.

use super::solver::{Solver, solver};
use crate::backend::Lane;
use crate::backend::hip::sys::{self, HIPBLAS_FILL_MODE_LOWER as LOWER};
use crate::base::{Error, Matrix, Result, Scalar, Vector};
use std::ffi::c_int;

/// Keeps offsets inside 32 bits.
const MOST_ENTRIES: usize = 1 << 30;
/// Keeps the bytes of a workspace of several matrices inside 32 bits.
pub const LARGEST_SPECTRAL_ORDER: usize = 4096;

/// A square matrix's order and leading dimension.
fn sizes<T: Scalar>(a: Matrix<T>) -> Result<(c_int, c_int)> {
    if a.ld().saturating_mul(a.order()) > MOST_ENTRIES {
        return Err(Error::Limit("the matrix is too large for hipSOLVER".into()));
    }
    Ok((a.order() as c_int, a.ld() as c_int))
}

/// Runs `call` with the workspace that `query` asks for. The documentation counts that in entries
/// and ROCm 6 in bytes, so it gets the larger.
fn with_workspace<T: Scalar>(
    lane: Lane,
    query: impl FnOnce(*mut c_int) -> Result<()>,
    call: impl FnOnce(*mut T, c_int) -> Result<()>,
) -> Result<()> {
    let mut entries = 0;
    query(&mut entries)?;
    let work = lane.workspace::<T>((entries as u32 as usize, 1))?;
    call(work.matrix().ptr(), entries)
}

impl Solver {
    pub fn hip_potrf<T: Scalar>(&self, lane: Lane, a: Matrix<T>, info: *mut i32) -> Result<()> {
        let ((n, ld), a) = (sizes(a)?, a.ptr().cast());
        let query = |entries| {
            solver!(
                self,
                lane,
                [
                    hipsolverDnSpotrf_bufferSize,
                    hipsolverDnDpotrf_bufferSize,
                    hipsolverDnCpotrf_bufferSize,
                    hipsolverDnZpotrf_bufferSize
                ](LOWER, n, a, ld, entries)
            )
        };
        with_workspace::<T>(lane, query, |work, entries| {
            solver!(
                self,
                lane,
                [hipsolverDnSpotrf, hipsolverDnDpotrf, hipsolverDnCpotrf, hipsolverDnZpotrf](
                    LOWER,
                    n,
                    a,
                    ld,
                    work.cast(),
                    entries,
                    info
                )
            )
            .map_err(Error::midway)
        })
    }

    pub fn hip_syevd<T: Scalar>(
        &self,
        lane: Lane,
        a: Matrix<T>,
        with_vectors: bool,
        values: Vector<T::Real>,
        info: *mut i32,
    ) -> Result<()> {
        let job = match with_vectors {
            true => sys::HIPSOLVER_EIG_MODE_VECTOR,
            false => sys::HIPSOLVER_EIG_MODE_NOVECTOR,
        };
        let ((n, ld), a, w) = (sizes(a)?, a.ptr(), values.ptr());
        let query = |entries| {
            solver!(
                self,
                lane,
                [
                    hipsolverDnSsyevd_bufferSize,
                    hipsolverDnDsyevd_bufferSize,
                    hipsolverDnCheevd_bufferSize,
                    hipsolverDnZheevd_bufferSize
                ](job, LOWER, n, a as _, ld, w as _, entries)
            )
        };
        with_workspace::<T>(lane, query, |work, entries| {
            solver!(
                self,
                lane,
                [hipsolverDnSsyevd, hipsolverDnDsyevd, hipsolverDnCheevd, hipsolverDnZheevd](
                    job,
                    LOWER,
                    n,
                    a.cast(),
                    ld,
                    w.cast(),
                    work.cast(),
                    entries,
                    info
                )
            )
        })
    }

    /// A = U diag(`values`) Vᴴ for a square matrix.
    pub fn hip_gesvd<T: Scalar>(
        &self,
        lane: Lane,
        a: Matrix<T>,
        values: Vector<T::Real>,
        (u, v_adjoint): (Matrix<T>, Matrix<T>),
        info: *mut i32,
    ) -> Result<()> {
        let ((n, lda), (_, ldu), (_, ldv)) = (sizes(a)?, sizes(u)?, sizes(v_adjoint)?);
        let (all, unconverged) = (b'A' as i8, lane.workspace::<T::Real>((a.order(), 1))?);
        let query = |entries| {
            solver!(
                self,
                lane,
                [
                    hipsolverDnSgesvd_bufferSize,
                    hipsolverDnDgesvd_bufferSize,
                    hipsolverDnCgesvd_bufferSize,
                    hipsolverDnZgesvd_bufferSize
                ](n, n, entries)
            )
        };
        with_workspace::<T>(lane, query, |work, entries| {
            solver!(
                self,
                lane,
                [hipsolverDnSgesvd, hipsolverDnDgesvd, hipsolverDnCgesvd, hipsolverDnZgesvd](
                    all,
                    all,
                    n,
                    n,
                    a.ptr().cast(),
                    lda,
                    values.ptr().cast(),
                    u.ptr().cast(),
                    ldu,
                    v_adjoint.ptr().cast(),
                    ldv,
                    work.cast(),
                    entries,
                    unconverged.matrix().ptr().cast(),
                    info
                )
            )
        })
    }
}
