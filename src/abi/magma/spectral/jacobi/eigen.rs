//! Eigenvalues of batches of Hermitian matrices.

use super::infos_of;
use crate::abi::prelude::*;
use crate::linalg::spectral::jacobi::{self, EigenBatch};

/// The ascending eigenvalues of each Hermitian member, of which the triangle `uplo` is read. With
/// MagmaVec its eigenvectors replace it; with MagmaNoVec it is unchanged. A member that holds NaN or
/// Inf, or does not converge, gets an info of 1 and results of NaN. Every array is on the device.
#[routine([magmars_ssyev_batched, magmars_dsyev_batched, magmars_cheev_batched, magmars_zheev_batched])]
fn heev_batched<T: Scalar>(
    jobz: Arg<magma_vec_t>,
    uplo: Arg<magma_uplo_t>,
    n: Arg<Int>,
    da_array: Device<*mut *mut T>,
    ldda: Arg<Int>,
    dw_array: Device<*mut *mut T::Real>,
    info_array: Device<*mut Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<Status> {
    let with_vectors = jobz.choose(&[false, true], "MagmaNoVec or MagmaVec")?;
    let (uplo, n) = (uplo.get()?, n.size()?);
    let (ldda, count) = (ldda.leading(n)?, batch_count.size()?);
    let (a, values) = (da_array.batch(count, (n, n), ldda)?, dw_array.columns(count, n.into())?);
    let batch = EigenBatch { uplo, a, with_vectors, values, infos: infos_of(a, info_array)? };
    jacobi::diagonalize(&queue.batched()?.exact(), batch).map(|()| Status::SUCCESS)
}
