//! MAGMA's block sizes for eigenvalues and the SVD, which only size the caller's workspace.

#![expect(unused_variables, reason = "the prototypes name sizes that some values ignore")]

use crate::abi::magma::block_sizes::size;
use crate::abi::prelude::*;

pub const HETRD: usize = 64;
pub const GEBRD: usize = 32;
const HEGST_M: usize = 256;

pub fn gehrd<T: Scalar>(n: usize) -> usize {
    let (limit, large) = [(1024, 96), (2048, 64), (1024, 64), (2048, 64)][T::PRECISION];
    if n < limit { 32 } else { large }
}

pub fn bulge<T: Scalar>(threads: usize) -> usize {
    if T::IS_COMPLEX && threads <= 14 { 64 } else { 128 }
}

/// The block size in hetrd's and heevd's workspace.
#[routine([magma_get_ssytrd_nb, magma_get_dsytrd_nb, magma_get_chetrd_nb, magma_get_zhetrd_nb], fortran)]
fn get_hetrd_nb<T: Scalar>(n: Int) -> Result<Int> {
    Ok(HETRD as Int)
}

/// The block size in gebrd's and gesvd's workspace.
#[routine([magma_get_sgebrd_nb, magma_get_dgebrd_nb, magma_get_cgebrd_nb, magma_get_zgebrd_nb], [magma_get_sgesvd_nb, magma_get_dgesvd_nb, magma_get_cgesvd_nb, magma_get_zgesvd_nb], fortran)]
fn get_gebrd_nb<T: Scalar>(m: Int, n: Int) -> Result<Int> {
    Ok(GEBRD as Int)
}

/// The block size in gehrd's and geev's workspace, and in gehrd's dT.
#[routine([magma_get_sgehrd_nb, magma_get_dgehrd_nb, magma_get_cgehrd_nb, magma_get_zgehrd_nb], fortran)]
fn get_gehrd_nb<T: Scalar>(n: Int) -> Result<Int> {
    Ok(gehrd::<T>(size(n)) as Int)
}

/// The block size that MAGMA's hegst uses.
#[routine([magma_get_ssygst_nb, magma_get_dsygst_nb, magma_get_chegst_nb, magma_get_zhegst_nb], fortran)]
fn get_hegst_nb<T: Scalar>(n: Int) -> Result<Int> {
    let (limit, small) = [(4096, 768), (2048, 384), (2048, 384), (usize::MAX, 384)][T::PRECISION];
    Ok(if size(n) < limit { small } else { 2 * small })
}

/// The block size that MAGMA's hegst_m uses.
#[routine([magma_get_ssygst_m_nb, magma_get_dsygst_m_nb, magma_get_chegst_m_nb, magma_get_zhegst_m_nb], fortran)]
fn get_hegst_m_nb<T: Scalar>(n: Int) -> Result<Int> {
    Ok(HEGST_M as Int)
}

/// The bandwidth in the two-stage solvers' workspace.
#[routine([magma_get_sbulge_nb, magma_get_dbulge_nb, magma_get_cbulge_nb, magma_get_zbulge_nb], fortran)]
fn get_bulge_nb<T: Scalar>(n: Int, nbthreads: Int) -> Result<Int> {
    Ok(bulge::<T>(size(nbthreads)) as Int)
}
