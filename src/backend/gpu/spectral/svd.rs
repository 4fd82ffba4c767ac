//! Singular values on the GPU.

use crate::backend::gpu::cusolver::{cusolver, data_type};
use crate::backend::spectral::svd::Svd;
use crate::backend::{Gpu, Lane};
use crate::base::{Matrix, Result, Scalar, Vector};
use cudarc::cusolver::sys;
use std::ptr::null_mut;

/// The polar method calls cuSOLVER's syevd, which refuses orders above about 25,000.
const LARGEST_POLAR: usize = 16_384;

impl<T: Scalar> Svd<T> for Gpu {
    fn has_polar_svd(&self, order: usize) -> bool {
        order <= LARGEST_POLAR && self.fast_path().is_some()
    }

    fn polar_svd(
        &self,
        lane: Lane,
        a: Matrix<T>,
        values: Vector<T::Real>,
        u: Matrix<T>,
        v: Matrix<T>,
    ) -> Result<Option<f64>> {
        let (solver, job) = (self.cusolver()?, sys::cusolverEigMode_t::CUSOLVER_EIG_MODE_VECTOR);
        let (n, kind, real) = (a.order() as i64, data_type::<T>(), data_type::<T::Real>());
        // The two calls begin alike.
        macro_rules! gesvdp {
            ($name:ident, $($rest:expr),*) => {
                cusolver!(solver, lane, $name(
                    null_mut(), job, 1, n, n,
                    kind, a.ptr() as _, a.ld() as i64,
                    real, values.ptr() as _,
                    kind, u.ptr() as _, u.ld() as i64,
                    kind, v.ptr() as _, v.ld() as i64,
                    kind, $($rest),*
                ))
            };
        }
        let (mut device_bytes, mut host_bytes, mut perturbation) = (0, 0, 0.0);
        gesvdp!(cusolverDnXgesvdp_bufferSize, &mut device_bytes, &mut host_bytes)?;
        let (work, info) = (lane.workspace::<u8>((device_bytes, 1))?, self.zeroed::<i32>(lane, 1)?);
        let mut host_work = vec![0u8; host_bytes];
        let outcome = gesvdp!(
            cusolverDnXgesvdp,
            work.matrix().ptr().cast(),
            device_bytes,
            host_work.as_mut_ptr().cast(),
            host_bytes,
            info.matrix().ptr(),
            &mut perturbation
        );
        // Even after a failure the stream must be done with the host's workspace.
        let info = self.fetch(lane, info.vector())?;
        outcome.map(|()| (info == 0).then_some(perturbation))
    }
}
