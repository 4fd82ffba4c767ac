//! Updates of rank k.

use super::forms::{Fixed, Variable};
use super::update::Update;
use crate::abi::prelude::*;
use crate::base::Symmetry::{Hermitian, Symmetric};

/// One triangle of C = alpha op(A) op(A)^H + beta C, for each member.
#[routine(
    [
        magmablas_ssyrk_batched,
        magmablas_dsyrk_batched,
        magmablas_cherk_batched,
        magmablas_zherk_batched
    ],
    [magma_ssyrk_batched, magma_dsyrk_batched, magma_cherk_batched, magma_zherk_batched]
)]
fn herk_batched<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    trans: Arg<magma_trans_t>,
    n: Arg<Int>,
    k: Arg<Int>,
    alpha: T::Real,
    da_array: Device<*const *const T>,
    ldda: Arg<Int>,
    beta: T::Real,
    dc_array: Device<*mut *mut T>,
    lddc: Arg<Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let form = Fixed(batch_count, queue);
    let (term, c) =
        ((T::from_real(alpha), (da_array, ldda), None), (T::from_real(beta), dc_array, lddc));
    Update(Hermitian, uplo, trans, n, k).run(term, c, form)
}

/// Batched herk with sizes for each member. It waits for the queue to check them.
#[routine(
    [
        magmablas_ssyrk_vbatched,
        magmablas_dsyrk_vbatched,
        magmablas_cherk_vbatched,
        magmablas_zherk_vbatched
    ]
)]
fn herk_vbatched<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    trans: Arg<magma_trans_t>,
    n: Device<*mut Int>,
    k: Device<*mut Int>,
    alpha: T::Real,
    da_array: Device<*const *const T>,
    ldda: Device<*mut Int>,
    beta: T::Real,
    dc_array: Device<*mut *mut T>,
    lddc: Device<*mut Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let form = Variable::checked(batch_count, queue);
    let (term, c) =
        ((T::from_real(alpha), (da_array, ldda), None), (T::from_real(beta), dc_array, lddc));
    Update(Hermitian, uplo, trans, n, k).run(term, c, form)
}

/// Variable-size herk without checks. It waits for the queue to find the largest sizes.
#[routine(
    [
        magmablas_ssyrk_vbatched_nocheck,
        magmablas_dsyrk_vbatched_nocheck,
        magmablas_cherk_vbatched_nocheck,
        magmablas_zherk_vbatched_nocheck
    ]
)]
fn herk_vbatched_nocheck<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    trans: Arg<magma_trans_t>,
    n: Device<*mut Int>,
    k: Device<*mut Int>,
    alpha: T::Real,
    da_array: Device<*const *const T>,
    ldda: Device<*mut Int>,
    beta: T::Real,
    dc_array: Device<*mut *mut T>,
    lddc: Device<*mut Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let form = Variable::unchecked(batch_count, queue);
    let (term, c) =
        ((T::from_real(alpha), (da_array, ldda), None), (T::from_real(beta), dc_array, lddc));
    Update(Hermitian, uplo, trans, n, k).run(term, c, form)
}

/// Variable-size herk, given the largest sizes. It waits for the queue to check the arrays.
#[routine(
    [
        magmablas_ssyrk_vbatched_max,
        magmablas_dsyrk_vbatched_max,
        magmablas_cherk_vbatched_max,
        magmablas_zherk_vbatched_max
    ]
)]
fn herk_vbatched_max<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    trans: Arg<magma_trans_t>,
    n: Device<*mut Int>,
    k: Device<*mut Int>,
    alpha: T::Real,
    da_array: Device<*const *const T>,
    ldda: Device<*mut Int>,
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
        ((T::from_real(alpha), (da_array, ldda), None), (T::from_real(beta), dc_array, lddc));
    Update(Hermitian, uplo, trans, n, k).run(term, c, form)
}

/// Variable-size herk, given the largest sizes, without checks. It does not wait.
#[routine(
    [
        magmablas_ssyrk_vbatched_max_nocheck,
        magmablas_dsyrk_vbatched_max_nocheck,
        magmablas_cherk_vbatched_max_nocheck,
        magmablas_zherk_vbatched_max_nocheck
    ]
)]
fn herk_vbatched_max_nocheck<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    trans: Arg<magma_trans_t>,
    n: Device<*mut Int>,
    k: Device<*mut Int>,
    alpha: T::Real,
    da_array: Device<*const *const T>,
    ldda: Device<*mut Int>,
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
        ((T::from_real(alpha), (da_array, ldda), None), (T::from_real(beta), dc_array, lddc));
    Update(Hermitian, uplo, trans, n, k).run(term, c, form)
}

/// One triangle of C = alpha op(A) op(A)^T + beta C, for each member.
#[routine([_, _, magmablas_csyrk_batched, magmablas_zsyrk_batched])]
fn syrk_batched<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    trans: Arg<magma_trans_t>,
    n: Arg<Int>,
    k: Arg<Int>,
    alpha: T,
    da_array: Device<*const *const T>,
    ldda: Arg<Int>,
    beta: T,
    dc_array: Device<*mut *mut T>,
    lddc: Arg<Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let form = Fixed(batch_count, queue);
    let (term, c) = ((alpha, (da_array, ldda), None), (beta, dc_array, lddc));
    Update(Symmetric, uplo, trans, n, k).run(term, c, form)
}

/// Batched syrk with sizes for each member. It waits for the queue to check them.
#[routine([_, _, magmablas_csyrk_vbatched, magmablas_zsyrk_vbatched])]
fn syrk_vbatched<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    trans: Arg<magma_trans_t>,
    n: Device<*mut Int>,
    k: Device<*mut Int>,
    alpha: T,
    da_array: Device<*const *const T>,
    ldda: Device<*mut Int>,
    beta: T,
    dc_array: Device<*mut *mut T>,
    lddc: Device<*mut Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let form = Variable::checked(batch_count, queue);
    let (term, c) = ((alpha, (da_array, ldda), None), (beta, dc_array, lddc));
    Update(Symmetric, uplo, trans, n, k).run(term, c, form)
}

/// Variable-size syrk without checks. It waits for the queue to find the largest sizes.
#[routine([_, _, magmablas_csyrk_vbatched_nocheck, magmablas_zsyrk_vbatched_nocheck])]
fn syrk_vbatched_nocheck<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    trans: Arg<magma_trans_t>,
    n: Device<*mut Int>,
    k: Device<*mut Int>,
    alpha: T,
    da_array: Device<*const *const T>,
    ldda: Device<*mut Int>,
    beta: T,
    dc_array: Device<*mut *mut T>,
    lddc: Device<*mut Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let form = Variable::unchecked(batch_count, queue);
    let (term, c) = ((alpha, (da_array, ldda), None), (beta, dc_array, lddc));
    Update(Symmetric, uplo, trans, n, k).run(term, c, form)
}

/// Variable-size syrk, given the largest sizes. It waits for the queue to check the arrays.
#[routine([_, _, magmablas_csyrk_vbatched_max, magmablas_zsyrk_vbatched_max])]
fn syrk_vbatched_max<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    trans: Arg<magma_trans_t>,
    n: Device<*mut Int>,
    k: Device<*mut Int>,
    alpha: T,
    da_array: Device<*const *const T>,
    ldda: Device<*mut Int>,
    beta: T,
    dc_array: Device<*mut *mut T>,
    lddc: Device<*mut Int>,
    batch_count: Arg<Int>,
    max_n: Int,
    max_k: Int,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let form = Variable::checked(batch_count, queue).within([max_n, max_k]);
    let (term, c) = ((alpha, (da_array, ldda), None), (beta, dc_array, lddc));
    Update(Symmetric, uplo, trans, n, k).run(term, c, form)
}

/// Variable-size syrk, given the largest sizes, without checks. It does not wait.
#[routine([_, _, magmablas_csyrk_vbatched_max_nocheck, magmablas_zsyrk_vbatched_max_nocheck])]
fn syrk_vbatched_max_nocheck<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    trans: Arg<magma_trans_t>,
    n: Device<*mut Int>,
    k: Device<*mut Int>,
    alpha: T,
    da_array: Device<*const *const T>,
    ldda: Device<*mut Int>,
    beta: T,
    dc_array: Device<*mut *mut T>,
    lddc: Device<*mut Int>,
    batch_count: Arg<Int>,
    max_n: Int,
    max_k: Int,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let form = Variable::unchecked(batch_count, queue).within([max_n, max_k]);
    let (term, c) = ((alpha, (da_array, ldda), None), (beta, dc_array, lddc));
    Update(Symmetric, uplo, trans, n, k).run(term, c, form)
}
