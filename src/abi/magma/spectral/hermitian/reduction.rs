//! From a generalized problem to a standard one.

use super::{pencil_of, without_ngpu};
use crate::abi::magma::square::square;
use crate::abi::prelude::*;
use crate::linalg::spectral::hermitian::pencil;

/// Given the Cholesky factor L or U = L^H in b, replaces a triangle of A by that of
/// L^-1 A L^-H if itype is 1, and of L^H A L if it is 2 or 3.
#[routine([magma_ssygst, magma_dsygst, magma_chegst, magma_zhegst], fortran)]
fn hegst<T: Scalar>(
    itype: Arg<Int>,
    uplo: Arg<magma_uplo_t>,
    n: Arg<Int>,
    a: Host<*mut T>,
    lda: Arg<Int>,
    b: Host<*mut T>,
    ldb: Arg<Int>,
    info: Info,
) -> Result<Status> {
    let (itype, uplo) = (pencil_of(itype)?, uplo.get()?);
    let (a, b) = (square(n, a, lda)?, square(n, b, ldb)?);
    pencil::reduce_from_host(itype, uplo, a, b).map(|()| Status::SUCCESS)
}

/// As hegst. It computes on the current device, whatever ngpu is.
#[routine([magma_ssygst_m, magma_dsygst_m, magma_chegst_m, magma_zhegst_m], fortran)]
fn hegst_m<T: Scalar>(
    _ngpu: Int,
    itype: Arg<Int>,
    uplo: Arg<magma_uplo_t>,
    n: Arg<Int>,
    a: Host<*mut T>,
    lda: Arg<Int>,
    b: Host<*mut T>,
    ldb: Arg<Int>,
    info: Info,
) -> Result<Status> {
    without_ngpu(hegst(itype, uplo, n, a, lda, b, ldb))
}

/// As hegst, for matrices on the device.
#[routine([magma_ssygst_gpu, magma_dsygst_gpu, magma_chegst_gpu, magma_zhegst_gpu], fortran)]
fn hegst_gpu<T: Scalar>(
    itype: Arg<Int>,
    uplo: Arg<magma_uplo_t>,
    n: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    db: Device<*const T>,
    lddb: Arg<Int>,
    info: Info,
) -> Result<Status> {
    let (itype, uplo, a) = (pencil_of(itype)?, uplo.get()?, square(n, da, ldda)?);
    let b = db.matrix(a.shape(), lddb)?;
    Queue::private(|queue| pencil::reduce(queue, itype, uplo, a, b)).map(|()| Status::SUCCESS)
}
