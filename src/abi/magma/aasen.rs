//! The factorization of a Hermitian matrix into a triangle and a band.

use super::block_sizes::HETRF_AASEN;
use crate::abi::prelude::*;
use crate::linalg::{host, indefinite};

/// P A P^T = L T L^H on the host, where T has nb = magma_get_?hetrf_aasen_nb subdiagonals, and
/// column nb + j of the unit triangle L is stored below them in column j. MagmaUpper is its mirror.
#[routine([magma_ssytrf_aasen, magma_dsytrf_aasen, magma_chetrf_aasen, magma_zhetrf_aasen], fortran)]
fn hetrf_aasen<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    _cpu_panel: Int,
    n: Arg<Int>,
    a: Host<*mut T>,
    lda: Arg<Int>,
    ipiv: Host<*mut Int>,
    info: Info,
) -> Result<Status> {
    // MAGMA does not count cpu_panel among the arguments.
    let (uplo, n): (Uplo, _) =
        (uplo.get()?, n.reported_as(&Label { name: "n", position: 2 }).size()?);
    let a = a.matrix((n, n), lda.reported_as(&Label { name: "lda", position: 4 }))?;
    super::lu::finding_pivots(ipiv, n, |pivots| {
        Queue::private(|queue| {
            let copy = queue.padded_workspace((n, n))?;
            host::upload(queue, uplo.into(), a, copy.matrix())?;
            indefinite::reduce_to_band(queue, (uplo, copy.matrix()), HETRF_AASEN, pivots)?;
            host::download(queue, uplo.into(), copy.matrix(), a).map(|()| None)
        })
    })
}
