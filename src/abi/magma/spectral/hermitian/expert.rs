//! The complex drivers that put the eigenvectors into an array of their own.

use super::generalized::choices;
use super::job::{Job, Notes, kind_of, wants_vectors};
use super::pencil_of;
use crate::abi::prelude::*;

/// As heevdx, with the eigenvectors in z; isuppz gives each one the rows 1 to n.
/// The eigenvalues have full accuracy, whatever abstol is.
#[routine([_, _, magma_cheevr, magma_zheevr], fortran)]
fn heevr<T: Scalar>(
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
    _abstol: T::Real,
    mout: Host<*mut Int>,
    w: Host<*mut T::Real>,
    z: Host<*mut T>,
    ldz: Arg<Int>,
    isuppz: Host<*mut Int>,
    work: Host<*mut T>,
    lwork: Arg<Int>,
    rwork: IfComplex<Host<*mut T::Real>>,
    lrwork: IfComplex<Arg<Int>>,
    iwork: Host<*mut Int>,
    liwork: Arg<Int>,
    info: Info,
) -> Result<Status> {
    let (with_vectors, kind) = (wants_vectors(jobz)?, kind_of(range)?);
    let job = Job::new(with_vectors, uplo, n, &[lda])?.apart(&[ldz], Notes::Supports(isuppz))?;
    let job = job.within(kind, (vl, vu), (il, iu), mout)?;
    if job.sizes().is_query((work, lwork), rwork.zip(lrwork), Some((iwork, liwork)))? {
        return Ok(Status::SUCCESS);
    }
    job.on_host((a, lda), None, w, (z, ldz))
}

/// As heevr, for matrices on the device. wa and wz are not used.
#[routine([_, _, magma_cheevr_gpu, magma_zheevr_gpu], fortran)]
fn heevr_gpu<T: Scalar>(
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
    _abstol: T::Real,
    mout: Host<*mut Int>,
    w: Host<*mut T::Real>,
    dz: Device<*mut T>,
    lddz: Arg<Int>,
    isuppz: Host<*mut Int>,
    _wa: Host<*mut T>,
    ldwa: Arg<Int>,
    _wz: Host<*mut T>,
    ldwz: Arg<Int>,
    work: Host<*mut T>,
    lwork: Arg<Int>,
    rwork: IfComplex<Host<*mut T::Real>>,
    lrwork: IfComplex<Arg<Int>>,
    iwork: Host<*mut Int>,
    liwork: Arg<Int>,
    info: Info,
) -> Result<Status> {
    let (with_vectors, kind) = (wants_vectors(jobz)?, kind_of(range)?);
    let job = Job::new(with_vectors, uplo, n, &[ldda, ldwa])?;
    let job = job.apart(&[lddz, ldwz], Notes::Supports(isuppz))?.within(
        kind,
        (vl, vu),
        (il, iu),
        mout,
    )?;
    if job.sizes().is_query((work, lwork), rwork.zip(lrwork), Some((iwork, liwork)))? {
        return Ok(Status::SUCCESS);
    }
    job.on_device((da, ldda), w, (dz, lddz))
}

/// As hegvdx, with the results of heevr.
#[routine([_, _, magma_chegvr, magma_zhegvr], fortran)]
fn hegvr<T: Scalar>(
    itype: Arg<Int>,
    jobz: Arg<magma_vec_t>,
    range: Arg<magma_range_t>,
    uplo: Arg<magma_uplo_t>,
    n: Arg<Int>,
    a: Host<*mut T>,
    lda: Arg<Int>,
    b: Host<*mut T>,
    ldb: Arg<Int>,
    vl: T::Real,
    vu: Arg<T::Real>,
    il: Arg<Int>,
    iu: Arg<Int>,
    _abstol: T::Real,
    mout: Host<*mut Int>,
    w: Host<*mut T::Real>,
    z: Host<*mut T>,
    ldz: Arg<Int>,
    isuppz: Host<*mut Int>,
    work: Host<*mut T>,
    lwork: Arg<Int>,
    rwork: IfComplex<Host<*mut T::Real>>,
    lrwork: IfComplex<Arg<Int>>,
    iwork: Host<*mut Int>,
    liwork: Arg<Int>,
    info: Info,
) -> Result<Status> {
    let (pencil, (with_vectors, kind)) = (pencil_of(itype)?, choices(jobz, range)?);
    let job =
        Job::new(with_vectors, uplo, n, &[lda, ldb])?.apart(&[ldz], Notes::Supports(isuppz))?;
    let job = job.within(kind, (vl, vu), (il, iu), mout)?;
    if job.sizes().is_query((work, lwork), rwork.zip(lrwork), Some((iwork, liwork)))? {
        return Ok(Status::SUCCESS);
    }
    job.on_host((a, lda), Some((pencil, (b, ldb))), w, (z, ldz))
}

/// As heevdx, with the eigenvectors in z; ifail has a 0 for each.
/// The eigenvalues have full accuracy, whatever abstol is.
#[routine([_, _, magma_cheevx, magma_zheevx], fortran)]
fn heevx<T: Scalar>(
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
    _abstol: T::Real,
    mout: Host<*mut Int>,
    w: Host<*mut T::Real>,
    z: Host<*mut T>,
    ldz: Arg<Int>,
    work: Host<*mut T>,
    lwork: Arg<Int>,
    _rwork: Host<*mut T::Real>,
    _iwork: Host<*mut Int>,
    ifail: Host<*mut Int>,
    info: Info,
) -> Result<Status> {
    let (with_vectors, kind) = (wants_vectors(jobz)?, kind_of(range)?);
    let job = Job::new(with_vectors, uplo, n, &[lda])?.apart(&[ldz], Notes::Failures(ifail))?;
    let job = job.within(kind, (vl, vu), (il, iu), mout)?;
    if job.sizes().is_query((work, lwork), None, None)? {
        return Ok(Status::SUCCESS);
    }
    job.on_host((a, lda), None, w, (z, ldz))
}

/// As heevx, for matrices on the device. wa and wz are not used.
#[routine([_, _, magma_cheevx_gpu, magma_zheevx_gpu], fortran)]
fn heevx_gpu<T: Scalar>(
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
    _abstol: T::Real,
    mout: Host<*mut Int>,
    w: Host<*mut T::Real>,
    dz: Device<*mut T>,
    lddz: Arg<Int>,
    _wa: Host<*mut T>,
    ldwa: Arg<Int>,
    _wz: Host<*mut T>,
    ldwz: Arg<Int>,
    work: Host<*mut T>,
    lwork: Arg<Int>,
    _rwork: Host<*mut T::Real>,
    _iwork: Host<*mut Int>,
    ifail: Host<*mut Int>,
    info: Info,
) -> Result<Status> {
    let (with_vectors, kind) = (wants_vectors(jobz)?, kind_of(range)?);
    let job = Job::new(with_vectors, uplo, n, &[ldda, ldwa])?;
    let job =
        job.apart(&[lddz, ldwz], Notes::Failures(ifail))?.within(kind, (vl, vu), (il, iu), mout)?;
    if job.sizes().is_query((work, lwork), None, None)? {
        return Ok(Status::SUCCESS);
    }
    job.on_device((da, ldda), w, (dz, lddz))
}

/// As hegvdx, with the results of heevx.
#[routine([_, _, magma_chegvx, magma_zhegvx], fortran)]
fn hegvx<T: Scalar>(
    itype: Arg<Int>,
    jobz: Arg<magma_vec_t>,
    range: Arg<magma_range_t>,
    uplo: Arg<magma_uplo_t>,
    n: Arg<Int>,
    a: Host<*mut T>,
    lda: Arg<Int>,
    b: Host<*mut T>,
    ldb: Arg<Int>,
    vl: T::Real,
    vu: Arg<T::Real>,
    il: Arg<Int>,
    iu: Arg<Int>,
    _abstol: T::Real,
    mout: Host<*mut Int>,
    w: Host<*mut T::Real>,
    z: Host<*mut T>,
    ldz: Arg<Int>,
    work: Host<*mut T>,
    lwork: Arg<Int>,
    _rwork: Host<*mut T::Real>,
    _iwork: Host<*mut Int>,
    ifail: Host<*mut Int>,
    info: Info,
) -> Result<Status> {
    let (pencil, (with_vectors, kind)) = (pencil_of(itype)?, choices(jobz, range)?);
    let job =
        Job::new(with_vectors, uplo, n, &[lda, ldb])?.apart(&[ldz], Notes::Failures(ifail))?;
    let job = job.within(kind, (vl, vu), (il, iu), mout)?;
    if job.sizes().is_query((work, lwork), None, None)? {
        return Ok(Status::SUCCESS);
    }
    job.on_host((a, lda), Some((pencil, (b, ldb))), w, (z, ldz))
}
