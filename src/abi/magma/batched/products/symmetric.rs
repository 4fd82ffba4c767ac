//! Products with a symmetric or Hermitian factor.

use super::forms::{Fixed, Form, Layout, Variable, terms};
use crate::abi::prelude::*;
use crate::base::Symmetry::Hermitian;
use crate::linalg::batched::products;

/// `E` is a size, or an array of them.
fn product<T: Scalar, E: Copy>(
    (side, uplo, sizes): (Arg<magma_side_t>, Arg<magma_uplo_t>, [E; 2]),
    [alpha, beta]: [T; 2],
    [(a, ldda), (b, lddb), (c, lddc)]: [(Device<*mut *mut T>, E); 3],
    form: impl Form<2, Extent = E>,
) -> Result<()> {
    let (side, uplo) = (side.get()?, uplo.get()?);
    let order = side.order((0, 1));
    let Layout { queue, count, sizes: sizes @ [m, n], lds: [lda, ldb, ldc] } =
        form.layout(sizes, [(ldda, order), (lddb, 0), (lddc, 0)])?;
    let k = terms(alpha.is_zero(), [m, n, sizes[order]]);
    let (shape_a, shape_b) = if side == Side::Left { ((m, k), (k, n)) } else { ((k, n), (m, k)) };
    let factors = (a.variable_batch(count, shape_a, lda)?, b.variable_batch(count, shape_b, ldb)?);
    let c = c.variable_batch(count, (m, n), ldc)?;
    products::symm(&queue, (side, Hermitian, uplo), alpha, factors, beta, c)
}

/// C = alpha A B + beta C, or alpha B A + beta C, with A symmetric or Hermitian, for each member.
#[routine(
    [
        magmablas_ssymm_batched,
        magmablas_dsymm_batched,
        magmablas_chemm_batched,
        magmablas_zhemm_batched
    ]
)]
fn hemm_batched<T: Scalar>(
    side: Arg<magma_side_t>,
    uplo: Arg<magma_uplo_t>,
    m: Arg<Int>,
    n: Arg<Int>,
    alpha: T,
    da_array: Device<*mut *mut T>,
    ldda: Arg<Int>,
    db_array: Device<*mut *mut T>,
    lddb: Arg<Int>,
    beta: T,
    dc_array: Device<*mut *mut T>,
    lddc: Arg<Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let form = Fixed(batch_count, queue);
    product(
        (side, uplo, [m, n]),
        [alpha, beta],
        [(da_array, ldda), (db_array, lddb), (dc_array, lddc)],
        form,
    )
}

/// Batched hemm with sizes for each member. It waits for the queue to check them.
#[routine(
    [
        magmablas_ssymm_vbatched,
        magmablas_dsymm_vbatched,
        magmablas_chemm_vbatched,
        magmablas_zhemm_vbatched
    ]
)]
fn hemm_vbatched<T: Scalar>(
    side: Arg<magma_side_t>,
    uplo: Arg<magma_uplo_t>,
    m: Device<*mut Int>,
    n: Device<*mut Int>,
    alpha: T,
    da_array: Device<*mut *mut T>,
    ldda: Device<*mut Int>,
    db_array: Device<*mut *mut T>,
    lddb: Device<*mut Int>,
    beta: T,
    dc_array: Device<*mut *mut T>,
    lddc: Device<*mut Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let form = Variable::checked(batch_count, queue);
    product(
        (side, uplo, [m, n]),
        [alpha, beta],
        [(da_array, ldda), (db_array, lddb), (dc_array, lddc)],
        form,
    )
}

/// Variable-size hemm without checks. It waits for the queue to find the largest sizes.
#[routine(
    [
        magmablas_ssymm_vbatched_nocheck,
        magmablas_dsymm_vbatched_nocheck,
        magmablas_chemm_vbatched_nocheck,
        magmablas_zhemm_vbatched_nocheck
    ]
)]
fn hemm_vbatched_nocheck<T: Scalar>(
    side: Arg<magma_side_t>,
    uplo: Arg<magma_uplo_t>,
    m: Device<*mut Int>,
    n: Device<*mut Int>,
    alpha: T,
    da_array: Device<*mut *mut T>,
    ldda: Device<*mut Int>,
    db_array: Device<*mut *mut T>,
    lddb: Device<*mut Int>,
    beta: T,
    dc_array: Device<*mut *mut T>,
    lddc: Device<*mut Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let form = Variable::unchecked(batch_count, queue);
    product(
        (side, uplo, [m, n]),
        [alpha, beta],
        [(da_array, ldda), (db_array, lddb), (dc_array, lddc)],
        form,
    )
}

/// Variable-size hemm, given the largest sizes. It waits for the queue to check the arrays.
#[routine(
    [
        magmablas_ssymm_vbatched_max,
        magmablas_dsymm_vbatched_max,
        magmablas_chemm_vbatched_max,
        magmablas_zhemm_vbatched_max
    ]
)]
fn hemm_vbatched_max<T: Scalar>(
    side: Arg<magma_side_t>,
    uplo: Arg<magma_uplo_t>,
    m: Device<*mut Int>,
    n: Device<*mut Int>,
    alpha: T,
    da_array: Device<*mut *mut T>,
    ldda: Device<*mut Int>,
    db_array: Device<*mut *mut T>,
    lddb: Device<*mut Int>,
    beta: T,
    dc_array: Device<*mut *mut T>,
    lddc: Device<*mut Int>,
    batch_count: Arg<Int>,
    max_m: Int,
    max_n: Int,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let form = Variable::checked(batch_count, queue).within([max_m, max_n]);
    product(
        (side, uplo, [m, n]),
        [alpha, beta],
        [(da_array, ldda), (db_array, lddb), (dc_array, lddc)],
        form,
    )
}

/// Variable-size hemm, given the largest sizes, without checks. It does not wait.
#[routine(
    [
        magmablas_ssymm_vbatched_max_nocheck,
        magmablas_dsymm_vbatched_max_nocheck,
        magmablas_chemm_vbatched_max_nocheck,
        magmablas_zhemm_vbatched_max_nocheck
    ]
)]
fn hemm_vbatched_max_nocheck<T: Scalar>(
    side: Arg<magma_side_t>,
    uplo: Arg<magma_uplo_t>,
    m: Device<*mut Int>,
    n: Device<*mut Int>,
    alpha: T,
    da_array: Device<*mut *mut T>,
    ldda: Device<*mut Int>,
    db_array: Device<*mut *mut T>,
    lddb: Device<*mut Int>,
    beta: T,
    dc_array: Device<*mut *mut T>,
    lddc: Device<*mut Int>,
    batch_count: Arg<Int>,
    max_m: Int,
    max_n: Int,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let form = Variable::unchecked(batch_count, queue).within([max_m, max_n]);
    product(
        (side, uplo, [m, n]),
        [alpha, beta],
        [(da_array, ldda), (db_array, lddb), (dc_array, lddc)],
        form,
    )
}
