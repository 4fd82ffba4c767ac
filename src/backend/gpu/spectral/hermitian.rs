//! Eigenvalues of Hermitian matrices on the GPU.

use crate::backend::gpu::cusolver::{cusolver, data_type};
use crate::backend::spectral::hermitian::HermitianEigen;
use crate::backend::{Gpu, Lane};
use crate::base::{Error, Matrix, Result, Scalar, Vector};
use cudarc::cusolver::sys;
use std::ptr::null_mut;

const LOWER: sys::cublasFillMode_t = sys::cublasFillMode_t::CUBLAS_FILL_MODE_LOWER;

impl<T: Scalar> HermitianEigen<T> for Gpu {
    fn has_fast_eigenpairs(&self) -> bool {
        self.fast_path().is_some()
    }

    fn fast_eigenpairs(
        &self,
        lane: Lane,
        a: Matrix<T>,
        with_vectors: bool,
        values: Vector<T::Real>,
    ) -> Result<bool> {
        match self.divide_and_conquer(lane, a, with_vectors, values) {
            // It refuses large orders, at a limit that varies with its version.
            Err(Error::Vendor { .. } | Error::NotSupported(_)) => Ok(false),
            outcome => outcome,
        }
    }
}

impl Gpu {
    fn divide_and_conquer<T: Scalar>(
        &self,
        lane: Lane,
        a: Matrix<T>,
        with_vectors: bool,
        values: Vector<T::Real>,
    ) -> Result<bool> {
        use sys::cusolverEigMode_t::{CUSOLVER_EIG_MODE_NOVECTOR, CUSOLVER_EIG_MODE_VECTOR};
        let job = if with_vectors { CUSOLVER_EIG_MODE_VECTOR } else { CUSOLVER_EIG_MODE_NOVECTOR };
        let (solver, kind, real) = (self.cusolver()?, data_type::<T>(), data_type::<T::Real>());
        let (n, ld, entries, w) = (a.order() as i64, a.ld() as i64, a.ptr(), values.ptr());
        let (mut device_bytes, mut host_bytes) = (0, 0);
        cusolver!(
            solver,
            lane,
            cusolverDnXsyevd_bufferSize(
                null_mut(),
                job,
                LOWER,
                n,
                kind,
                entries as _,
                ld,
                real,
                w as _,
                kind,
                &mut device_bytes,
                &mut host_bytes
            )
        )?;
        let (work, info) = (lane.workspace::<u8>((device_bytes, 1))?, self.zeroed::<i32>(lane, 1)?);
        let mut host_work = vec![0u8; host_bytes];
        let started = cusolver!(
            solver,
            lane,
            cusolverDnXsyevd(
                null_mut(),
                job,
                LOWER,
                n,
                kind,
                entries as _,
                ld,
                real,
                w as _,
                kind,
                work.matrix().ptr().cast(),
                device_bytes,
                host_work.as_mut_ptr().cast(),
                host_bytes,
                info.matrix().ptr()
            )
        );
        // The wait also keeps `host_work` alive for whatever a failed call has enqueued.
        let info = self.fetch(lane, info.vector())?;
        started.map(|()| info == 0)
    }
}
