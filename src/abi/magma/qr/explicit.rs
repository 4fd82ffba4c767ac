//! The QR factorization of a panel, with V, T and R each in an array of its own.

use crate::abi::prelude::*;
use crate::base::Matrix;
use crate::linalg::qr;

fn factors<'a, T: Scalar>(
    [m, n, ldda]: [Arg<Int>; 3],
    [da, dtau, dt, dda]: [Device<*mut T>; 4],
) -> Result<[Matrix<'a, T>; 4]> {
    let (rows, cols) = (m.size()?, n.size()?);
    n.require(cols <= rows, "is more than m")?;
    let square = |array: Device<*mut T>| array.loose_matrix((cols, cols), n);
    Ok([da.matrix((rows, cols), ldda)?, dtau.column(cols)?, square(dt)?, square(dda)?])
}

/// A = (I - V T V^H) R for n <= m. V replaces A, with its ones and zeros. The triangles T and R are
/// stored, with their zeros, in the n by n arrays dT and ddA.
#[routine([magma_sgeqr2x_gpu, magma_dgeqr2x_gpu, magma_cgeqr2x_gpu, magma_zgeqr2x_gpu], [magma_sgeqr2x2_gpu, magma_dgeqr2x2_gpu, magma_cgeqr2x2_gpu, magma_zgeqr2x2_gpu], [magma_sgeqr2x3_gpu, magma_dgeqr2x3_gpu, magma_cgeqr2x3_gpu, magma_zgeqr2x3_gpu], fortran(addresses(_dwork)))]
fn geqr2x<T: Scalar>(
    m: Arg<Int>,
    n: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    dtau: Device<*mut T>,
    dt: Device<*mut T>,
    dda: Device<*mut T>,
    _dwork: *mut T::Real,
    info: Info,
) -> Result<Status> {
    let factors = factors([m, n, ldda], [da, dtau, dt, dda])?;
    super::run_unless(n.value() == 0, |queue| qr::factor_explicitly(queue, factors))
}

/// As geqr2x_gpu, enqueued on the caller's queue.
#[routine([magma_sgeqr2x4_gpu, magma_dgeqr2x4_gpu, magma_cgeqr2x4_gpu, magma_zgeqr2x4_gpu], fortran(addresses(_dwork)))]
fn geqr2x4<T: Scalar>(
    m: Arg<Int>,
    n: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    dtau: Device<*mut T>,
    dt: Device<*mut T>,
    dda: Device<*mut T>,
    _dwork: *mut T::Real,
    queue: Arg<magma_queue_t>,
    info: Info,
) -> Result<Status> {
    let factors = factors([m, n, ldda], [da, dtau, dt, dda])?;
    qr::factor_explicitly(&queue.exact()?, factors).map(|()| Status::SUCCESS)
}
