//! Products of general matrices.

use super::forms::{Fixed, Form, Layout, Variable, stored, terms};
use crate::abi::prelude::*;
use crate::base::{Batch, Size};
use crate::linalg::batched::products;

/// A queue, `op(a)`, `op(b)` and `c`.
type Operands<'a, T> = (Queue, (Op, Batch<'a, T>), (Op, Batch<'a, T>), Batch<'a, T>);

/// The arguments that describe a product. `E` is a size, or an array of them.
struct Shape<E>([Arg<magma_trans_t>; 2], [E; 3], [E; 3]);

impl<E: Copy> Shape<E> {
    /// `batch` makes A, B or C, by its index, from a count, a shape and a leading dimension.
    fn operands<'a, T>(
        self,
        alpha_is_zero: bool,
        form: impl Form<3, Extent = E>,
        batch: impl Fn(usize, usize, (Size<'a>, Size<'a>), Size<'a>) -> Result<Batch<'a, T>>,
    ) -> Result<Operands<'a, T>> {
        let Self([transa, transb], sizes, [ldda, lddb, lddc]) = self;
        let (op_a, op_b) = (transa.get()?, transb.get()?);
        let lds = [(ldda, stored(op_a, 0, 2).0), (lddb, stored(op_b, 2, 1).0), (lddc, 0)];
        let Layout { queue, count, sizes: sizes @ [m, n, _], lds } = form.layout(sizes, lds)?;
        let k = terms(alpha_is_zero, sizes);
        let a = batch(0, count, stored(op_a, m, k), lds[0])?;
        let b = batch(1, count, stored(op_b, k, n), lds[1])?;
        Ok((queue, (op_a, a), (op_b, b), batch(2, count, (m, n), lds[2])?))
    }

    fn listed<'a, T: Copy + 'static>(
        self,
        alpha_is_zero: bool,
        (factors, c): Arrays<T>,
        form: impl Form<3, Extent = E>,
    ) -> Result<Operands<'a, T>> {
        self.operands(alpha_is_zero, form, |index, count, shape, ld| match factors.get(index) {
            Some(factor) => factor.variable_batch(count, shape, ld),
            None => c.variable_batch(count, shape, ld),
        })
    }

    fn run<T: Scalar>(
        self,
        [alpha, beta]: [T; 2],
        arrays: Arrays<T>,
        form: impl Form<3, Extent = E>,
    ) -> Result<()> {
        let (queue, a, b, c) = self.listed(alpha.is_zero(), arrays, form)?;
        products::gemm(&queue, alpha, a, b, beta, c)
    }
}

/// The pointers to the factors, and to C.
type Arrays<T> = ([Device<*const *const T>; 2], Device<*mut *mut T>);

/// C = alpha op(A) op(B) + beta C, for each member.
#[routine(
    [
        magmablas_sgemm_batched,
        magmablas_dgemm_batched,
        magmablas_cgemm_batched,
        magmablas_zgemm_batched
    ],
    [magma_sgemm_batched, magma_dgemm_batched, magma_cgemm_batched, magma_zgemm_batched]
)]
fn gemm_batched<T: Scalar>(
    transa: Arg<magma_trans_t>,
    transb: Arg<magma_trans_t>,
    m: Arg<Int>,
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
    Shape([transa, transb], [m, n, k], [ldda, lddb, lddc]).run(
        [alpha, beta],
        ([da_array, db_array], dc_array),
        form,
    )
}

/// Batched gemm with sizes for each member. It waits for the queue to check them.
#[routine(
    [
        magmablas_sgemm_vbatched,
        magmablas_dgemm_vbatched,
        magmablas_cgemm_vbatched,
        magmablas_zgemm_vbatched
    ]
)]
fn gemm_vbatched<T: Scalar>(
    transa: Arg<magma_trans_t>,
    transb: Arg<magma_trans_t>,
    m: Device<*mut Int>,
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
    Shape([transa, transb], [m, n, k], [ldda, lddb, lddc]).run(
        [alpha, beta],
        ([da_array, db_array], dc_array),
        form,
    )
}

/// Variable-size gemm without checks. It waits for the queue to find the largest sizes.
#[routine(
    [
        magmablas_sgemm_vbatched_nocheck,
        magmablas_dgemm_vbatched_nocheck,
        magmablas_cgemm_vbatched_nocheck,
        magmablas_zgemm_vbatched_nocheck
    ]
)]
fn gemm_vbatched_nocheck<T: Scalar>(
    transa: Arg<magma_trans_t>,
    transb: Arg<magma_trans_t>,
    m: Device<*mut Int>,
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
    Shape([transa, transb], [m, n, k], [ldda, lddb, lddc]).run(
        [alpha, beta],
        ([da_array, db_array], dc_array),
        form,
    )
}

/// Variable-size gemm, given the largest sizes. It waits for the queue to check the arrays.
#[routine(
    [
        magmablas_sgemm_vbatched_max,
        magmablas_dgemm_vbatched_max,
        magmablas_cgemm_vbatched_max,
        magmablas_zgemm_vbatched_max
    ]
)]
fn gemm_vbatched_max<T: Scalar>(
    transa: Arg<magma_trans_t>,
    transb: Arg<magma_trans_t>,
    m: Device<*mut Int>,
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
    max_m: Int,
    max_n: Int,
    max_k: Int,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let form = Variable::checked(batch_count, queue).within([max_m, max_n, max_k]);
    Shape([transa, transb], [m, n, k], [ldda, lddb, lddc]).run(
        [alpha, beta],
        ([da_array, db_array], dc_array),
        form,
    )
}

/// Variable-size gemm, given the largest sizes, without checks. It does not wait.
#[routine(
    [
        magmablas_sgemm_vbatched_max_nocheck,
        magmablas_dgemm_vbatched_max_nocheck,
        magmablas_cgemm_vbatched_max_nocheck,
        magmablas_zgemm_vbatched_max_nocheck
    ]
)]
fn gemm_vbatched_max_nocheck<T: Scalar>(
    transa: Arg<magma_trans_t>,
    transb: Arg<magma_trans_t>,
    m: Device<*mut Int>,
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
    max_m: Int,
    max_n: Int,
    max_k: Int,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let form = Variable::unchecked(batch_count, queue).within([max_m, max_n, max_k]);
    Shape([transa, transb], [m, n, k], [ldda, lddb, lddc]).run(
        [alpha, beta],
        ([da_array, db_array], dc_array),
        form,
    )
}

/// Batched gemm on members that are evenly spaced. A factor with a stride of 0 serves them all.
#[routine(
    [
        magmablas_sgemm_batched_strided,
        magmablas_dgemm_batched_strided,
        magmablas_cgemm_batched_strided,
        magmablas_zgemm_batched_strided
    ]
)]
fn gemm_batched_strided<T: Scalar>(
    transa: Arg<magma_trans_t>,
    transb: Arg<magma_trans_t>,
    m: Arg<Int>,
    n: Arg<Int>,
    k: Arg<Int>,
    alpha: T,
    da: Device<*const T>,
    ldda: Arg<Int>,
    stride_a: Int,
    db: Device<*const T>,
    lddb: Arg<Int>,
    stride_b: Int,
    beta: T,
    dc: Device<*mut T>,
    lddc: Arg<Int>,
    stride_c: Int,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let arrays = [(da, stride_a), (db, stride_b), (dc.as_const(), stride_c)];
    let shape = Shape([transa, transb], [m, n, k], [ldda, lddb, lddc]);
    let (queue, a, b, c) = shape.operands(
        alpha.is_zero(),
        Fixed(batch_count, queue),
        |index, count, (rows, cols), ld| {
            let (first, stride) = arrays[index];
            first.strided_batch(count, (rows.most(), cols.most()), ld.most(), stride)
        },
    )?;
    products::gemm(&queue, alpha, a, b, beta, c)
}

/// Batched gemm in half precision, summed in single precision.
#[routine]
fn magmablas_hgemm_batched(
    transa: Arg<magma_trans_t>,
    transb: Arg<magma_trans_t>,
    m: Arg<Int>,
    n: Arg<Int>,
    k: Arg<Int>,
    alpha: magmaHalf,
    da_array: Device<*const *const magmaHalf>,
    ldda: Arg<Int>,
    db_array: Device<*const *const magmaHalf>,
    lddb: Arg<Int>,
    beta: magmaHalf,
    dc_array: Device<*mut *mut magmaHalf>,
    lddc: Arg<Int>,
    batch_count: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<Status> {
    let shape = Shape([transa, transb], [m, n, k], [ldda, lddb, lddc]);
    let arrays = ([da_array, db_array], dc_array);
    let (queue, a, b, c) =
        shape.listed(alpha.to_f32() == 0.0, arrays, Fixed(batch_count, queue))?;
    products::half_gemm(&queue, alpha, a, b, beta, c).map(|()| Status::SUCCESS)
}
