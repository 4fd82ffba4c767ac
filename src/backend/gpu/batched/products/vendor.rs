//! cuBLAS's batched gemm.

use crate::backend::batched::products::{Product, Structure};
use crate::backend::gpu::blas_handles::{Aligned, cublas, operation};
use crate::backend::{Gpu, Lane, Properties};
use crate::base::{Result, Scalar};
use cudarc::cublas::sys;

/// The least dimension for which cuBLAS is used, in each precision, beside a matrix unit.
const SMALLEST: [usize; 4] = [1024, 1024, 64, 192];
const SMALLEST_OTHERWISE: usize = 64;

impl Gpu {
    /// None unless the members are general, uniform, listed, and large enough for it to win.
    pub(super) fn vendor_product<T: Scalar>(
        &self,
        lane: Lane,
        device: &Properties,
        product: &Product<T>,
    ) -> Option<Result<()>> {
        let Product { structure, alpha, a: (op_a, a), b: (op_b, b), beta, c } = *product;
        let (m, n, k) = product.dimensions();
        let (lda, ldb, ldc) = (a.uniform_ld()?, b.uniform_ld()?, c.uniform_ld()?);
        let arrays = (a.pointers()?, b.pointers()?, c.pointers()?);
        let smallest =
            if device.has_fast_matrix_unit() { SMALLEST[T::PRECISION] } else { SMALLEST_OTHERWISE };
        // In its fast math modes it would also assume more alignment than an element's.
        let lane = Lane { is_exact: true, ..lane };
        (structure == Structure::General && m.min(n).min(k) >= smallest).then(|| {
            cublas!(
                self,
                lane,
                [cublasSgemmBatched, cublasDgemmBatched, cublasCgemmBatched, cublasZgemmBatched](
                    operation(op_a),
                    operation(op_b),
                    m as _,
                    n as _,
                    k as _,
                    Aligned(alpha).ptr(),
                    arrays.0.cast(),
                    lda as _,
                    arrays.1.cast(),
                    ldb as _,
                    Aligned(beta).ptr(),
                    arrays.2.cast(),
                    ldc as _,
                    c.count() as _
                )
            )
        })
    }
}
