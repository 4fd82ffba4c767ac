//! A x = lambda x.

use super::job::{Job, kind_of, wants_vectors};
use super::without_ngpu;
use crate::abi::prelude::*;

/// All eigenvalues of a Hermitian matrix, ascending, and optionally its eigenvectors over it.
/// info is 1 if it holds NaN or Inf, or if an iteration did not converge.
#[routine([magma_ssyevd, magma_dsyevd, magma_cheevd, magma_zheevd], fortran)]
fn heevd<T: Scalar>(
    jobz: Arg<magma_vec_t>,
    uplo: Arg<magma_uplo_t>,
    n: Arg<Int>,
    a: Host<*mut T>,
    lda: Arg<Int>,
    w: Host<*mut T::Real>,
    work: Host<*mut T>,
    lwork: Arg<Int>,
    rwork: IfComplex<Host<*mut T::Real>>,
    lrwork: IfComplex<Arg<Int>>,
    iwork: Host<*mut Int>,
    liwork: Arg<Int>,
    info: Info,
) -> Result<Status> {
    let job = Job::new(wants_vectors(jobz)?, uplo, n, &[lda])?;
    if job.sizes().is_query((work, lwork), rwork.zip(lrwork), Some((iwork, liwork)))? {
        return Ok(Status::SUCCESS);
    }
    job.on_host((a, lda), None, w, (a, lda))
}

/// As heevd. It computes on the current device, whatever ngpu is.
#[routine([magma_ssyevd_m, magma_dsyevd_m, magma_cheevd_m, magma_zheevd_m], fortran)]
fn heevd_m<T: Scalar>(
    _ngpu: Int,
    jobz: Arg<magma_vec_t>,
    uplo: Arg<magma_uplo_t>,
    n: Arg<Int>,
    a: Host<*mut T>,
    lda: Arg<Int>,
    w: Host<*mut T::Real>,
    work: Host<*mut T>,
    lwork: Arg<Int>,
    rwork: IfComplex<Host<*mut T::Real>>,
    lrwork: IfComplex<Arg<Int>>,
    iwork: Host<*mut Int>,
    liwork: Arg<Int>,
    info: Info,
) -> Result<Status> {
    without_ngpu(heevd(jobz, uplo, n, a, lda, w, work, lwork, rwork, lrwork, iwork, liwork))
}

/// As heevd, for a matrix on the device. w is on the host, and wa is not used.
#[routine([magma_ssyevd_gpu, magma_dsyevd_gpu, magma_cheevd_gpu, magma_zheevd_gpu], fortran)]
fn heevd_gpu<T: Scalar>(
    jobz: Arg<magma_vec_t>,
    uplo: Arg<magma_uplo_t>,
    n: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    w: Host<*mut T::Real>,
    _wa: Host<*mut T>,
    ldwa: Arg<Int>,
    work: Host<*mut T>,
    lwork: Arg<Int>,
    rwork: IfComplex<Host<*mut T::Real>>,
    lrwork: IfComplex<Arg<Int>>,
    iwork: Host<*mut Int>,
    liwork: Arg<Int>,
    info: Info,
) -> Result<Status> {
    // MAGMA's real routines do not look at ldwa.
    let leading = [ldda, if T::IS_COMPLEX { ldwa } else { ldda }];
    let job = Job::new(wants_vectors(jobz)?, uplo, n, &leading)?;
    if job.sizes().is_query((work, lwork), rwork.zip(lrwork), Some((iwork, liwork)))? {
        return Ok(Status::SUCCESS);
    }
    job.on_device((da, ldda), w, (da, ldda))
}

/// As heevd, for all eigenvalues, those in (vl, vu], or the il-th to the iu-th.
/// The mout eigenpairs are at the start of w and in the first columns of a.
#[routine([magma_ssyevdx, magma_dsyevdx, magma_cheevdx, magma_zheevdx], [magma_ssyevdx_2stage, magma_dsyevdx_2stage, magma_cheevdx_2stage, magma_zheevdx_2stage], fortran)]
fn heevdx<T: Scalar>(
    jobz: Arg<magma_vec_t>,
    range: Arg<magma_range_t>,
    uplo: Arg<magma_uplo_t>,
    n: Arg<Int>,
    a: Host<*mut T>,
    lda: Arg<Int>,
    vl: T::Real,
    vu: Arg<T::Real>,
    il: Arg<Int>,
    iu: Arg<Int>,
    mout: Host<*mut Int>,
    w: Host<*mut T::Real>,
    work: Host<*mut T>,
    lwork: Arg<Int>,
    rwork: IfComplex<Host<*mut T::Real>>,
    lrwork: IfComplex<Arg<Int>>,
    iwork: Host<*mut Int>,
    liwork: Arg<Int>,
    info: Info,
) -> Result<Status> {
    let (with_vectors, kind) = (wants_vectors(jobz)?, kind_of(range)?);
    let job = Job::new(with_vectors, uplo, n, &[lda])?.within(kind, (vl, vu), (il, iu), mout)?;
    if job.sizes().is_query((work, lwork), rwork.zip(lrwork), Some((iwork, liwork)))? {
        return Ok(Status::SUCCESS);
    }
    job.on_host((a, lda), None, w, (a, lda))
}

/// As heevdx. It computes on the current device, whatever ngpu is.
#[routine([magma_ssyevdx_m, magma_dsyevdx_m, magma_cheevdx_m, magma_zheevdx_m], [magma_ssyevdx_2stage_m, magma_dsyevdx_2stage_m, magma_cheevdx_2stage_m, magma_zheevdx_2stage_m], fortran)]
fn heevdx_m<T: Scalar>(
    _ngpu: Int,
    jobz: Arg<magma_vec_t>,
    range: Arg<magma_range_t>,
    uplo: Arg<magma_uplo_t>,
    n: Arg<Int>,
    a: Host<*mut T>,
    lda: Arg<Int>,
    vl: T::Real,
    vu: Arg<T::Real>,
    il: Arg<Int>,
    iu: Arg<Int>,
    mout: Host<*mut Int>,
    w: Host<*mut T::Real>,
    work: Host<*mut T>,
    lwork: Arg<Int>,
    rwork: IfComplex<Host<*mut T::Real>>,
    lrwork: IfComplex<Arg<Int>>,
    iwork: Host<*mut Int>,
    liwork: Arg<Int>,
    info: Info,
) -> Result<Status> {
    without_ngpu(heevdx(
        jobz, range, uplo, n, a, lda, vl, vu, il, iu, mout, w, work, lwork, rwork, lrwork, iwork,
        liwork,
    ))
}

/// As heevdx, for a matrix on the device. w is on the host, and wa is not used.
#[routine([magma_ssyevdx_gpu, magma_dsyevdx_gpu, magma_cheevdx_gpu, magma_zheevdx_gpu], fortran)]
fn heevdx_gpu<T: Scalar>(
    jobz: Arg<magma_vec_t>,
    range: Arg<magma_range_t>,
    uplo: Arg<magma_uplo_t>,
    n: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    vl: T::Real,
    vu: Arg<T::Real>,
    il: Arg<Int>,
    iu: Arg<Int>,
    mout: Host<*mut Int>,
    w: Host<*mut T::Real>,
    _wa: Host<*mut T>,
    ldwa: Arg<Int>,
    work: Host<*mut T>,
    lwork: Arg<Int>,
    rwork: IfComplex<Host<*mut T::Real>>,
    lrwork: IfComplex<Arg<Int>>,
    iwork: Host<*mut Int>,
    liwork: Arg<Int>,
    info: Info,
) -> Result<Status> {
    let (with_vectors, kind) = (wants_vectors(jobz)?, kind_of(range)?);
    let job =
        Job::new(with_vectors, uplo, n, &[ldda, ldwa])?.within(kind, (vl, vu), (il, iu), mout)?;
    if job.sizes().is_query((work, lwork), rwork.zip(lrwork), Some((iwork, liwork)))? {
        return Ok(Status::SUCCESS);
    }
    job.on_device((da, ldda), w, (da, ldda))
}
