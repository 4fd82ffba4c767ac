//! Matrix-matrix BLAS.

use crate::abi::prelude::*;
use crate::linalg::blas;

/// C = alpha op(A) op(B) + beta C, where C is m by n and k is the inner dimension.
#[routine([magma_sgemm, magma_dgemm, magma_cgemm, magma_zgemm], v1, fortran)]
fn gemm<T: Scalar>(
    transa: Arg<magma_trans_t>,
    transb: Arg<magma_trans_t>,
    m: Arg<Int>,
    n: Arg<Int>,
    k: Arg<Int>,
    alpha: T,
    da: Device<*const T>,
    ldda: Arg<Int>,
    db: Device<*const T>,
    lddb: Arg<Int>,
    beta: T,
    dc: Device<*mut T>,
    lddc: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let (op_a, op_b) = (transa.get()?, transb.get()?);
    let (m, n, k) = (m.size()?, n.size()?, k.size()?);
    let used = !alpha.is_zero() && m > 0 && n > 0;
    let a = da.matrix_if(used, op_a.shape((m, k)), ldda)?;
    let b = db.matrix_if(used, op_b.shape((k, n)), lddb)?;
    let c = dc.matrix_if(true, (m, n), lddc)?;
    blas::gemm(&queue.get()?, alpha, (op_a, a), (op_b, b), beta, c)
}
