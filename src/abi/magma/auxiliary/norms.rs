//! Norms, and counts of entries that are not finite.

use crate::abi::boundary::Outcome;
use crate::abi::prelude::*;
use crate::linalg::norms::{self, Norm};

/// A norm. After a failure it is the error's code, which is negative.
pub struct NormOrInfo<R>(R);

impl<R: Scalar> Outcome for NormOrInfo<R> {
    type C = R;
    const CARRIES_ERRORS: bool = true;

    fn success(self) -> R {
        self.0
    }

    fn failure(error: &Error) -> R {
        f64::from(error.code()).convert()
    }
}

fn kind(norm: Arg<magma_norm_t>) -> Result<Norm> {
    let names = "MagmaOneNorm, MagmaFrobeniusNorm, MagmaInfNorm or MagmaMaxNorm";
    match norm.value().0 {
        171 => Ok(Norm::One),
        174 => Ok(Norm::Frobenius),
        175 => Ok(Norm::Infinity),
        177 => Ok(Norm::Largest),
        _ => Err(norm.illegal(format_args!("is not {names}"))),
    }
}

/// The 1-norm, infinity norm, Frobenius norm or largest modulus of A; -i if argument i is illegal.
#[routine([magmablas_slange, magmablas_dlange, magmablas_clange, magmablas_zlange], v1, fortran(addresses(_dwork)))]
fn lange<T: Scalar>(
    norm: Arg<magma_norm_t>,
    m: Arg<Int>,
    n: Arg<Int>,
    da: Device<*const T>,
    ldda: Arg<Int>,
    _dwork: *mut T::Real,
    lwork: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<NormOrInfo<T::Real>> {
    let (norm, a) = (kind(norm)?, da.loose_matrix((m.size()?, n.size()?), ldda)?);
    lwork.at_least(if matches!(norm, Norm::Infinity | Norm::Largest) {
        a.rows()
    } else {
        a.cols()
    })?;
    norms::general(&queue.exact()?, norm, a).map(NormOrInfo)
}

/// As lange, for a Hermitian matrix of which the triangle uplo is stored.
#[routine([magmablas_slansy, magmablas_dlansy, magmablas_clanhe, magmablas_zlanhe], v1, fortran(addresses(_dwork)))]
fn lanhe<T: Scalar>(
    norm: Arg<magma_norm_t>,
    uplo: Arg<magma_uplo_t>,
    n: Arg<Int>,
    da: Device<*const T>,
    ldda: Arg<Int>,
    _dwork: *mut T::Real,
    lwork: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<NormOrInfo<T::Real>> {
    let (norm, uplo, n) = (kind(norm)?, uplo.get()?, n.size()?);
    let a = da.loose_matrix((n, n), ldda)?;
    lwork.at_least(n)?;
    norms::hermitian(&queue.exact()?, norm, uplo, a).map(NormOrInfo)
}

/// Stores each count where it is wanted, and gives their sum. None wraps round.
fn report_counts(counts: [usize; 2], places: [Host<*mut Int>; 2]) -> Result<Status> {
    let capped = |count: usize| Int::try_from(count).unwrap_or(Int::MAX);
    for (place, count) in places.into_iter().zip(counts).filter(|it| !it.0.value().is_null()) {
        place.output()?.set(capped(count));
    }
    Ok(Status(capped(counts[0] + counts[1])))
}

/// Counts the entries of a triangle, or of all, of a host matrix that have a NaN, and the others
/// that have an infinity. Returns the sum. Either count may be NULL.
#[routine([magma_snan_inf, magma_dnan_inf, magma_cnan_inf, magma_znan_inf], fortran)]
fn nan_inf<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    m: Arg<Int>,
    n: Arg<Int>,
    a: Host<*const T>,
    lda: Arg<Int>,
    cnt_nan: Host<*mut Int>,
    cnt_inf: Host<*mut Int>,
) -> Result<Status> {
    let (part, a) = (uplo.part()?, a.loose_matrix((m.size()?, n.size()?), lda)?);
    report_counts(norms::count_nan_inf_on_host(part, a), [cnt_nan, cnt_inf])
}

/// As nan_inf, for a matrix on the device.
#[routine([magma_snan_inf_gpu, magma_dnan_inf_gpu, magma_cnan_inf_gpu, magma_znan_inf_gpu], fortran)]
fn nan_inf_gpu<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    m: Arg<Int>,
    n: Arg<Int>,
    da: Device<*const T>,
    ldda: Arg<Int>,
    cnt_nan: Host<*mut Int>,
    cnt_inf: Host<*mut Int>,
    queue: Arg<magma_queue_t>,
) -> Result<Status> {
    let (part, a) = (uplo.part()?, da.loose_matrix((m.size()?, n.size()?), ldda)?);
    report_counts(norms::count_nan_inf(&queue.exact()?, part, a)?, [cnt_nan, cnt_inf])
}
