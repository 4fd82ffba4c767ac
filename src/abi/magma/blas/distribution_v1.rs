//! The v1 forms of the copies in `distribution`, whose arguments stand in another order.

use super::distribution::{
    Queues, download_transposed, gather, layout, scatter, upload_transposed,
};
use crate::abi::prelude::*;

#[routine([magma_ssetmatrix_1D_col_bcyclic_v1, magma_dsetmatrix_1D_col_bcyclic_v1, magma_csetmatrix_1D_col_bcyclic_v1, magma_zsetmatrix_1D_col_bcyclic_v1], legacy)]
fn scatter_columns<T: Scalar>(
    m: Arg<Int>,
    n: Arg<Int>,
    ha: Host<*const T>,
    lda: Arg<Int>,
    da: Host<*mut *mut T>,
    ldda: Arg<Int>,
    ngpu: Arg<Int>,
    nb: Arg<Int>,
) -> Result<()> {
    scatter(layout(false, [ngpu, m, n, nb])?, (ha, lda), (da, ldda), Queues::Defaults)
}

#[routine([magma_sgetmatrix_1D_col_bcyclic_v1, magma_dgetmatrix_1D_col_bcyclic_v1, magma_cgetmatrix_1D_col_bcyclic_v1, magma_zgetmatrix_1D_col_bcyclic_v1], legacy)]
fn gather_columns<T: Scalar>(
    m: Arg<Int>,
    n: Arg<Int>,
    da: Host<*const *const T>,
    ldda: Arg<Int>,
    ha: Host<*mut T>,
    lda: Arg<Int>,
    ngpu: Arg<Int>,
    nb: Arg<Int>,
) -> Result<()> {
    gather(layout(false, [ngpu, m, n, nb])?, (da, ldda), (ha, lda), Queues::Defaults)
}

#[routine([magma_ssetmatrix_1D_row_bcyclic_v1, magma_dsetmatrix_1D_row_bcyclic_v1, magma_csetmatrix_1D_row_bcyclic_v1, magma_zsetmatrix_1D_row_bcyclic_v1], legacy)]
fn scatter_rows<T: Scalar>(
    m: Arg<Int>,
    n: Arg<Int>,
    ha: Host<*const T>,
    lda: Arg<Int>,
    da: Host<*mut *mut T>,
    ldda: Arg<Int>,
    ngpu: Arg<Int>,
    nb: Arg<Int>,
) -> Result<()> {
    scatter(layout(true, [ngpu, m, n, nb])?, (ha, lda), (da, ldda), Queues::Defaults)
}

#[routine([magma_sgetmatrix_1D_row_bcyclic_v1, magma_dgetmatrix_1D_row_bcyclic_v1, magma_cgetmatrix_1D_row_bcyclic_v1, magma_zgetmatrix_1D_row_bcyclic_v1], legacy)]
fn gather_rows<T: Scalar>(
    m: Arg<Int>,
    n: Arg<Int>,
    da: Host<*const *const T>,
    ldda: Arg<Int>,
    ha: Host<*mut T>,
    lda: Arg<Int>,
    ngpu: Arg<Int>,
    nb: Arg<Int>,
) -> Result<()> {
    gather(layout(true, [ngpu, m, n, nb])?, (da, ldda), (ha, lda), Queues::Defaults)
}

#[routine([magmablas_ssetmatrix_transpose_v1, magmablas_dsetmatrix_transpose_v1, magmablas_csetmatrix_transpose_v1, magmablas_zsetmatrix_transpose_v1], legacy)]
fn set_transposed<T: Scalar>(
    m: Arg<Int>,
    n: Arg<Int>,
    ha: Host<*const T>,
    lda: Arg<Int>,
    dat: Device<*mut T>,
    ldda: Arg<Int>,
    dwork: Device<*mut T>,
    lddw: Arg<Int>,
    nb: Arg<Int>,
) -> Result<()> {
    upload_transposed([m, n, nb], (ha, lda), (dat, ldda), (dwork, lddw), Queues::Current)
}

#[routine([magmablas_sgetmatrix_transpose_v1, magmablas_dgetmatrix_transpose_v1, magmablas_cgetmatrix_transpose_v1, magmablas_zgetmatrix_transpose_v1], legacy)]
fn get_transposed<T: Scalar>(
    m: Arg<Int>,
    n: Arg<Int>,
    dat: Device<*const T>,
    ldda: Arg<Int>,
    ha: Host<*mut T>,
    lda: Arg<Int>,
    dwork: Device<*mut T>,
    lddw: Arg<Int>,
    nb: Arg<Int>,
) -> Result<()> {
    download_transposed([m, n, nb], (dat, ldda), (ha, lda), (dwork, lddw), Queues::Current)
}
