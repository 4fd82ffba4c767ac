//! Modified plane rotations on the GPU.

use super::Gpu;
use super::blas_handles::{Aligned, cublas};
use crate::backend::{Lane, Rotations};
use crate::base::{Result, Scalar, Vector};
use cudarc::cublas::sys;

impl<T: Scalar> Rotations<T> for Gpu {
    fn transform_pairs(&self, lane: Lane, x: Vector<T>, y: Vector<T>, h: [T; 4]) -> Result<()> {
        // The flag -1 says that all four entries are given.
        let param = Aligned([-T::one(), h[0], h[1], h[2], h[3]]);
        cublas!(
            self,
            lane,
            [cublasSrotm_v2_64, cublasDrotm_v2_64](
                x.len() as _,
                x.ptr() as _,
                x.inc() as _,
                y.ptr() as _,
                y.inc() as _,
                param.ptr()
            )
        )
    }
}
