//! Updates of rank 2k.

use super::forms::{Fixed, Variable};
use super::update::Update;
use crate::abi::prelude::*;
use crate::base::Symmetry::{Hermitian, Symmetric};

/// One triangle of C = X + X^H + beta C, where X = alpha op(A) op(B)^H, for each member.
#[routine(
    [
        magmablas_ssyr2k_batched,
        magmablas_dsyr2k_batched,
        magmablas_cher2k_batched,
        magmablas_zher2k_batched
    ]
)]
fn her2k_batched<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    trans: Arg<magma_trans_t>,
    n: Arg<Int>,
    k: Arg<Int>,
    alpha: T,
    da_array: Device<*const *const T>,
    ldda: Arg<Int>,
    db_array: Device<*const *const T>,
    lddb: Arg<Int>,
    beta: T::Real,
    dc_array: Device<*mut *mut T>,
    lddc: Arg<Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let form = Fixed(batch_count, queue);
    let (term, c) =
        ((alpha, (da_array, ldda), Some((db_array, lddb))), (T::from_real(beta), dc_array, lddc));
    Update(Hermitian, uplo, trans, n, k).run(term, c, form)
}

/// Batched her2k with sizes for each member. It waits for the queue to check them.
#[routine(
    [
        magmablas_ssyr2k_vbatched,
        magmablas_dsyr2k_vbatched,
        magmablas_cher2k_vbatched,
        magmablas_zher2k_vbatched
    ]
)]
fn her2k_vbatched<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    trans: Arg<magma_trans_t>,
    n: Device<*mut Int>,
    k: Device<*mut Int>,
    alpha: T,
    da_array: Device<*const *const T>,
    ldda: Device<*mut Int>,
    db_array: Device<*const *const T>,
    lddb: Device<*mut Int>,
    beta: T::Real,
    dc_array: Device<*mut *mut T>,
    lddc: Device<*mut Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let form = Variable::checked(batch_count, queue);
    let (term, c) =
        ((alpha, (da_array, ldda), Some((db_array, lddb))), (T::from_real(beta), dc_array, lddc));
    Update(Hermitian, uplo, trans, n, k).run(term, c, form)
}

/// Variable-size her2k without checks. It waits for the queue to find the largest sizes.
#[routine(
    [
        magmablas_ssyr2k_vbatched_nocheck,
        magmablas_dsyr2k_vbatched_nocheck,
        magmablas_cher2k_vbatched_nocheck,
        magmablas_zher2k_vbatched_nocheck
    ]
)]
fn her2k_vbatched_nocheck<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    trans: Arg<magma_trans_t>,
    n: Device<*mut Int>,
    k: Device<*mut Int>,
    alpha: T,
    da_array: Device<*const *const T>,
    ldda: Device<*mut Int>,
    db_array: Device<*const *const T>,
    lddb: Device<*mut Int>,
    beta: T::Real,
    dc_array: Device<*mut *mut T>,
    lddc: Device<*mut Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let form = Variable::unchecked(batch_count, queue);
    let (term, c) =
        ((alpha, (da_array, ldda), Some((db_array, lddb))), (T::from_real(beta), dc_array, lddc));
    Update(Hermitian, uplo, trans, n, k).run(term, c, form)
}

/// Variable-size her2k, given the largest sizes. It waits for the queue to check the arrays.
#[routine(
    [
        magmablas_ssyr2k_vbatched_max,
        magmablas_dsyr2k_vbatched_max,
        magmablas_cher2k_vbatched_max,
        magmablas_zher2k_vbatched_max
    ]
)]
fn her2k_vbatched_max<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    trans: Arg<magma_trans_t>,
    n: Device<*mut Int>,
    k: Device<*mut Int>,
    alpha: T,
    da_array: Device<*const *const T>,
    ldda: Device<*mut Int>,
    db_array: Device<*const *const T>,
    lddb: Device<*mut Int>,
    beta: T::Real,
    dc_array: Device<*mut *mut T>,
    lddc: Device<*mut Int>,
    batch_count: Arg<Int>,
    max_n: Int,
    max_k: Int,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let form = Variable::checked(batch_count, queue).within([max_n, max_k]);
    let (term, c) =
        ((alpha, (da_array, ldda), Some((db_array, lddb))), (T::from_real(beta), dc_array, lddc));
    Update(Hermitian, uplo, trans, n, k).run(term, c, form)
}

/// Variable-size her2k, given the largest sizes, without checks. It does not wait.
#[routine(
    [
        magmablas_ssyr2k_vbatched_max_nocheck,
        magmablas_dsyr2k_vbatched_max_nocheck,
        magmablas_cher2k_vbatched_max_nocheck,
        magmablas_zher2k_vbatched_max_nocheck
    ]
)]
fn her2k_vbatched_max_nocheck<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    trans: Arg<magma_trans_t>,
    n: Device<*mut Int>,
    k: Device<*mut Int>,
    alpha: T,
    da_array: Device<*const *const T>,
    ldda: Device<*mut Int>,
    db_array: Device<*const *const T>,
    lddb: Device<*mut Int>,
    beta: T::Real,
    dc_array: Device<*mut *mut T>,
    lddc: Device<*mut Int>,
    batch_count: Arg<Int>,
    max_n: Int,
    max_k: Int,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let form = Variable::unchecked(batch_count, queue).within([max_n, max_k]);
    let (term, c) =
        ((alpha, (da_array, ldda), Some((db_array, lddb))), (T::from_real(beta), dc_array, lddc));
    Update(Hermitian, uplo, trans, n, k).run(term, c, form)
}

/// One triangle of C = X + X^T + beta C, where X = alpha op(A) op(B)^T, for each member.
#[routine([_, _, magmablas_csyr2k_batched, magmablas_zsyr2k_batched])]
fn syr2k_batched<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    trans: Arg<magma_trans_t>,
    n: Arg<Int>,
    k: Arg<Int>,
    alpha: T,
    da_array: Device<*const *const T>,
    ldda: Arg<Int>,
    db_array: Device<*const *const T>,
    lddb: Arg<Int>,
    beta: T,
    dc_array: Device<*mut *mut T>,
    lddc: Arg<Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let form = Fixed(batch_count, queue);
    let (term, c) = ((alpha, (da_array, ldda), Some((db_array, lddb))), (beta, dc_array, lddc));
    Update(Symmetric, uplo, trans, n, k).run(term, c, form)
}

/// Batched syr2k with sizes for each member. It waits for the queue to check them.
#[routine([_, _, magmablas_csyr2k_vbatched, magmablas_zsyr2k_vbatched])]
fn syr2k_vbatched<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    trans: Arg<magma_trans_t>,
    n: Device<*mut Int>,
    k: Device<*mut Int>,
    alpha: T,
    da_array: Device<*const *const T>,
    ldda: Device<*mut Int>,
    db_array: Device<*const *const T>,
    lddb: Device<*mut Int>,
    beta: T,
    dc_array: Device<*mut *mut T>,
    lddc: Device<*mut Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let form = Variable::checked(batch_count, queue);
    let (term, c) = ((alpha, (da_array, ldda), Some((db_array, lddb))), (beta, dc_array, lddc));
    Update(Symmetric, uplo, trans, n, k).run(term, c, form)
}

/// Variable-size syr2k without checks. It waits for the queue to find the largest sizes.
#[routine([_, _, magmablas_csyr2k_vbatched_nocheck, magmablas_zsyr2k_vbatched_nocheck])]
fn syr2k_vbatched_nocheck<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    trans: Arg<magma_trans_t>,
    n: Device<*mut Int>,
    k: Device<*mut Int>,
    alpha: T,
    da_array: Device<*const *const T>,
    ldda: Device<*mut Int>,
    db_array: Device<*const *const T>,
    lddb: Device<*mut Int>,
    beta: T,
    dc_array: Device<*mut *mut T>,
    lddc: Device<*mut Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let form = Variable::unchecked(batch_count, queue);
    let (term, c) = ((alpha, (da_array, ldda), Some((db_array, lddb))), (beta, dc_array, lddc));
    Update(Symmetric, uplo, trans, n, k).run(term, c, form)
}

/// Variable-size syr2k, given the largest sizes. It waits for the queue to check the arrays.
#[routine([_, _, magmablas_csyr2k_vbatched_max, magmablas_zsyr2k_vbatched_max])]
fn syr2k_vbatched_max<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    trans: Arg<magma_trans_t>,
    n: Device<*mut Int>,
    k: Device<*mut Int>,
    alpha: T,
    da_array: Device<*const *const T>,
    ldda: Device<*mut Int>,
    db_array: Device<*const *const T>,
    lddb: Device<*mut Int>,
    beta: T,
    dc_array: Device<*mut *mut T>,
    lddc: Device<*mut Int>,
    batch_count: Arg<Int>,
    max_n: Int,
    max_k: Int,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let form = Variable::checked(batch_count, queue).within([max_n, max_k]);
    let (term, c) = ((alpha, (da_array, ldda), Some((db_array, lddb))), (beta, dc_array, lddc));
    Update(Symmetric, uplo, trans, n, k).run(term, c, form)
}

/// Variable-size syr2k, given the largest sizes, without checks. It does not wait.
#[routine([_, _, magmablas_csyr2k_vbatched_max_nocheck, magmablas_zsyr2k_vbatched_max_nocheck])]
fn syr2k_vbatched_max_nocheck<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    trans: Arg<magma_trans_t>,
    n: Device<*mut Int>,
    k: Device<*mut Int>,
    alpha: T,
    da_array: Device<*const *const T>,
    ldda: Device<*mut Int>,
    db_array: Device<*const *const T>,
    lddb: Device<*mut Int>,
    beta: T,
    dc_array: Device<*mut *mut T>,
    lddc: Device<*mut Int>,
    batch_count: Arg<Int>,
    max_n: Int,
    max_k: Int,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let form = Variable::unchecked(batch_count, queue).within([max_n, max_k]);
    let (term, c) = ((alpha, (da_array, ldda), Some((db_array, lddb))), (beta, dc_array, lddc));
    Update(Symmetric, uplo, trans, n, k).run(term, c, form)
}
