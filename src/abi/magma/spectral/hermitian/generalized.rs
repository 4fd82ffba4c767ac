//! A x = lambda B x, and the two problems with a product of A and B.

use super::job::{Job, Kind, kind_of, wants_vectors};
use super::{pencil_of, without_ngpu};
use crate::abi::prelude::*;

// MAGMA gives each of these the other's number.
const RANGE: &Label = &Label { name: "range", position: 2 };
const JOBZ: &Label = &Label { name: "jobz", position: 3 };

pub fn choices(jobz: Arg<magma_vec_t>, range: Arg<magma_range_t>) -> Result<(bool, Kind)> {
    let kind = kind_of(range.reported_as(RANGE))?;
    Ok((wants_vectors(jobz.reported_as(JOBZ))?, kind))
}

/// As heevd for A x = lambda B x, A B x = lambda x or B A x = lambda x, as itype is 1, 2 or 3.
/// b becomes its Cholesky factor. info is n + i if its leading minor of order i is not positive.
#[routine([magma_ssygvd, magma_dsygvd, magma_chegvd, magma_zhegvd], fortran)]
fn hegvd<T: Scalar>(
    itype: Arg<Int>,
    jobz: Arg<magma_vec_t>,
    uplo: Arg<magma_uplo_t>,
    n: Arg<Int>,
    a: Host<*mut T>,
    lda: Arg<Int>,
    b: Host<*mut T>,
    ldb: Arg<Int>,
    w: Host<*mut T::Real>,
    work: Host<*mut T>,
    lwork: Arg<Int>,
    rwork: IfComplex<Host<*mut T::Real>>,
    lrwork: IfComplex<Arg<Int>>,
    iwork: Host<*mut Int>,
    liwork: Arg<Int>,
    info: Info,
) -> Result<Status> {
    let pencil = pencil_of(itype)?;
    let job = Job::new(wants_vectors(jobz)?, uplo, n, &[lda, ldb])?;
    if job.sizes().is_query((work, lwork), rwork.zip(lrwork), Some((iwork, liwork)))? {
        return Ok(Status::SUCCESS);
    }
    job.on_host((a, lda), Some((pencil, (b, ldb))), w, (a, lda))
}

/// As hegvd. It computes on the current device, whatever ngpu is.
#[routine([magma_ssygvd_m, magma_dsygvd_m, magma_chegvd_m, magma_zhegvd_m], fortran)]
fn hegvd_m<T: Scalar>(
    _ngpu: Int,
    itype: Arg<Int>,
    jobz: Arg<magma_vec_t>,
    uplo: Arg<magma_uplo_t>,
    n: Arg<Int>,
    a: Host<*mut T>,
    lda: Arg<Int>,
    b: Host<*mut T>,
    ldb: Arg<Int>,
    w: Host<*mut T::Real>,
    work: Host<*mut T>,
    lwork: Arg<Int>,
    rwork: IfComplex<Host<*mut T::Real>>,
    lrwork: IfComplex<Arg<Int>>,
    iwork: Host<*mut Int>,
    liwork: Arg<Int>,
    info: Info,
) -> Result<Status> {
    without_ngpu(hegvd(
        itype, jobz, uplo, n, a, lda, b, ldb, w, work, lwork, rwork, lrwork, iwork, liwork,
    ))
}

/// As hegvd, for the part of the spectrum that heevdx would give.
#[routine([magma_ssygvdx, magma_dsygvdx, magma_chegvdx, magma_zhegvdx], [magma_ssygvdx_2stage, magma_dsygvdx_2stage, magma_chegvdx_2stage, magma_zhegvdx_2stage], fortran)]
fn hegvdx<T: Scalar>(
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
    let (pencil, (with_vectors, kind)) = (pencil_of(itype)?, choices(jobz, range)?);
    let job =
        Job::new(with_vectors, uplo, n, &[lda, ldb])?.within(kind, (vl, vu), (il, iu), mout)?;
    if job.sizes().is_query((work, lwork), rwork.zip(lrwork), Some((iwork, liwork)))? {
        return Ok(Status::SUCCESS);
    }
    job.on_host((a, lda), Some((pencil, (b, ldb))), w, (a, lda))
}

/// As hegvdx. It computes on the current device, whatever ngpu is.
#[routine([magma_ssygvdx_m, magma_dsygvdx_m, magma_chegvdx_m, magma_zhegvdx_m], [magma_ssygvdx_2stage_m, magma_dsygvdx_2stage_m, magma_chegvdx_2stage_m, magma_zhegvdx_2stage_m], fortran)]
fn hegvdx_m<T: Scalar>(
    _ngpu: Int,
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
    without_ngpu(pencil_of(itype))?;
    // These two have fixed numbers.
    choices(jobz, range)?;
    without_ngpu(hegvdx(
        itype, jobz, range, uplo, n, a, lda, b, ldb, vl, vu, il, iu, mout, w, work, lwork, rwork,
        lrwork, iwork, liwork,
    ))
}
