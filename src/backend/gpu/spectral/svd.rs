//! Singular values on the GPU.

use crate::backend::gpu::hipsolver::LARGEST_SPECTRAL_ORDER;
use crate::backend::gpu::solver::{data_type, solver};
use crate::backend::spectral::svd::Svd;
use crate::backend::{Elements, Gpu, Lane};
use crate::base::{Matrix, Op, Part, Result, Scalar, Vector};
use cudarc::cusolver::sys;
use std::ptr::null_mut;

/// The polar method calls cuSOLVER's syevd, which refuses orders above about 25,000.
const LARGEST_POLAR: usize = 16_384;

impl<T: Scalar> Svd<T> for Gpu {
    fn has_fast_svd(&self, order: usize) -> bool {
        order <= if self.is_hip { LARGEST_SPECTRAL_ORDER } else { LARGEST_POLAR }
            && self.fast_path().is_some()
    }

    fn fast_svd(
        &self,
        lane: Lane,
        a: Matrix<T>,
        values: Vector<T::Real>,
        u: Matrix<T>,
        v: Matrix<T>,
    ) -> Result<Option<f64>> {
        if !self.is_hip {
            return self.polar_svd(lane, a, values, (u, v));
        }
        let (adjoint, info) = (lane.workspace(v.shape())?, self.zeroed(lane, 1)?);
        self.solver()?.hip_gesvd(lane, a, values, (u, adjoint.matrix()), info.matrix().ptr())?;
        self.transpose_part(lane, Part::Full, Op::Adjoint, adjoint.matrix(), v)?;
        Ok((self.fetch(lane, info.vector())? == 0).then_some(0.0))
    }
}

impl Gpu {
    fn polar_svd<T: Scalar>(
        &self,
        lane: Lane,
        a: Matrix<T>,
        values: Vector<T::Real>,
        (u, v): (Matrix<T>, Matrix<T>),
    ) -> Result<Option<f64>> {
        let (solver, job) = (self.solver()?, sys::cusolverEigMode_t::CUSOLVER_EIG_MODE_VECTOR);
        let (n, kind, real) = (a.order() as i64, data_type::<T>(), data_type::<T::Real>());
        // The two calls begin alike.
        macro_rules! gesvdp {
            ($name:ident, $($rest:expr),*) => {
                solver!(solver, lane, $name(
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
        let info = self.zeroed::<i32>(lane, 1)?;
        self.with_solver_workspace(lane, [device_bytes, host_bytes], |on_device, on_host| {
            gesvdp!(
                cusolverDnXgesvdp,
                on_device,
                device_bytes,
                on_host,
                host_bytes,
                info.matrix().ptr(),
                &mut perturbation
            )
        })?;
        Ok((self.fetch(lane, info.vector())? == 0).then_some(perturbation))
    }
}
