//! Eigenvalues of Hermitian matrices on the GPU.

use crate::backend::gpu::hipsolver::LARGEST_SPECTRAL_ORDER;
use crate::backend::gpu::solver::{data_type, solver};
use crate::backend::spectral::hermitian::HermitianEigen;
use crate::backend::{Gpu, Lane};
use crate::base::{Error, Matrix, Result, Scalar, Vector};
use cudarc::cusolver::sys;
use std::ptr::null_mut;

impl<T: Scalar> HermitianEigen<T> for Gpu {
    fn has_fast_eigenpairs(&self, order: usize) -> bool {
        (!self.is_hip || order <= LARGEST_SPECTRAL_ORDER) && self.fast_path().is_some()
    }

    fn fast_eigenpairs(
        &self,
        lane: Lane,
        a: Matrix<T>,
        with_vectors: bool,
        values: Vector<T::Real>,
    ) -> Result<bool> {
        let info = if with_vectors { lane.workspace((1, 1))? } else { self.zeroed(lane, 1)? };
        let started = if self.is_hip {
            self.solver()?.hip_syevd(lane, a, with_vectors, values, info.matrix().ptr())
        } else {
            self.cusolver_syevd(lane, a, with_vectors, values, info.matrix().ptr())
        };
        match started {
            // It refuses large orders, at a limit that varies with its version.
            Err(Error::Vendor { .. } | Error::NotSupported(_)) => Ok(false),
            Err(error) => Err(error),
            Ok(()) => Ok(with_vectors || self.fetch(lane, info.vector())? == 0),
        }
    }
}

impl Gpu {
    fn cusolver_syevd<T: Scalar>(
        &self,
        lane: Lane,
        a: Matrix<T>,
        with_vectors: bool,
        values: Vector<T::Real>,
        info: *mut i32,
    ) -> Result<()> {
        use sys::cusolverEigMode_t::{CUSOLVER_EIG_MODE_NOVECTOR, CUSOLVER_EIG_MODE_VECTOR};
        let job = if with_vectors { CUSOLVER_EIG_MODE_VECTOR } else { CUSOLVER_EIG_MODE_NOVECTOR };
        let (solver, kind, real) = (self.solver()?, data_type::<T>(), data_type::<T::Real>());
        macro_rules! syevd {
            ($name:ident, $($rest:expr),*) => {
                solver!(solver, lane, $name(
                    null_mut(), job, sys::cublasFillMode_t::CUBLAS_FILL_MODE_LOWER,
                    a.order() as i64, kind, a.ptr() as _, a.ld() as i64,
                    real, values.ptr() as _, kind, $($rest),*
                ))
            };
        }
        let (mut device_bytes, mut host_bytes) = (0, 0);
        syevd!(cusolverDnXsyevd_bufferSize, &mut device_bytes, &mut host_bytes)?;
        self.with_solver_workspace(lane, [device_bytes, host_bytes], |on_device, on_host| {
            syevd!(cusolverDnXsyevd, on_device, device_bytes, on_host, host_bytes, info)
        })
    }
}
