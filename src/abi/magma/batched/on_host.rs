//! BLAS on batches in host memory, a member at a time. The host computes, whatever the back end.

use crate::abi::argument::Pointer;
use crate::abi::prelude::*;
use crate::base::{HostMatrix, Matrix, OnHost, Symmetric, Symmetry, Triangular};
use crate::linalg::host::{Resident, on_device};
use crate::linalg::{blas, elements};

/// What is done to a member, given its inputs.
type Work<'a, T> = &'a dyn Fn(&Queue, &[Matrix<T>], Matrix<T>) -> Result<()>;

/// The members of a batch, and the part of each that is used. One stands for all if they are empty.
struct Members<'a, T>(Part, Vec<HostMatrix<'a, T>>);

impl<'a, T: Scalar> Members<'a, T> {
    fn new(
        (array, ld): (Host<impl Pointer<Target: Pointer<Target = T>>>, Arg<Int>),
        part: Part,
        shape: (usize, usize),
        batch_count: Arg<Int>,
    ) -> Result<Self> {
        let ld = ld.zero_allowed(shape.0);
        ld.leading(shape.0)?;
        let count = batch_count.size()?;
        if shape.0.min(shape.1) == 0 {
            return Ok(Self(part, vec![HostMatrix::of_slice(&mut [], shape)]));
        }
        let member = |index| array.member::<OnHost>(index)?.matrix(shape, ld);
        Ok(Self(part, (0..count).map(member).collect::<Result<_>>()?))
    }

    /// Calls `work` with each member and with the inputs that have its index.
    fn update(self, inputs: &[Self], work: Work<T>) -> Result<()> {
        let queue = Queue::on_host()?;
        for (index, result) in self.1.into_iter().enumerate().filter(|it| !it.1.is_empty()) {
            let inputs = inputs
                .iter()
                .map(|input| Resident::new(&queue, input.0, input.1[index % input.1.len()]));
            let inputs = inputs.collect::<Result<Vec<_>>>()?;
            let inputs: Vec<_> = inputs.iter().map(Resident::matrix).collect();
            on_device(&queue, self.0, result, |result| work(&queue, &inputs, result))?;
        }
        Ok(())
    }
}

/// Copies a triangle, or all, of each m by n member of A to B, on the host.
#[routine([blas_slacpy_batched, blas_dlacpy_batched, blas_clacpy_batched, blas_zlacpy_batched])]
fn lacpy<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    m: Arg<Int>,
    n: Arg<Int>,
    ha_array: Host<*const *const T>,
    lda: Arg<Int>,
    hb_array: Host<*mut *mut T>,
    ldb: Arg<Int>,
    batch_count: Arg<Int>,
) -> Result<()> {
    let (part, shape) = (uplo.part()?, (m.size()?, n.size()?));
    let a = Members::new((ha_array, lda), part, shape, batch_count)?;
    Members::new((hb_array, ldb), part, shape, batch_count)?
        .update(&[a], &|queue, a, b| elements::copy(queue, part, a[0], b))
}

/// C = alpha op(A) op(B) + beta C, for each member on the host.
#[routine([blas_sgemm_batched, blas_dgemm_batched, blas_cgemm_batched, blas_zgemm_batched])]
fn gemm<T: Scalar>(
    transa: Arg<magma_trans_t>,
    transb: Arg<magma_trans_t>,
    m: Arg<Int>,
    n: Arg<Int>,
    k: Arg<Int>,
    alpha: T,
    ha_array: Host<*const *const T>,
    lda: Arg<Int>,
    hb_array: Host<*const *const T>,
    ldb: Arg<Int>,
    beta: T,
    hc_array: Host<*mut *mut T>,
    ldc: Arg<Int>,
    batch_count: Arg<Int>,
) -> Result<()> {
    let (op_a, op_b): (Op, Op) = (transa.get()?, transb.get()?);
    let (m, n, k) = (m.size()?, n.size()?, k.size()?);
    let a = Members::new((ha_array, lda), Part::Full, op_a.shape((m, k)), batch_count)?;
    let b = Members::new((hb_array, ldb), Part::Full, op_b.shape((k, n)), batch_count)?;
    let c = Members::new((hc_array, ldc), Part::Full, (m, n), batch_count)?;
    c.update(&[a, b], &|queue, factors, c| {
        blas::gemm(queue, alpha, (op_a, factors[0]), (op_b, factors[1]), beta, c)
    })
}

/// C = alpha A B + beta C from the left, or alpha B A + beta C, for Hermitian members on the host.
#[routine([blas_ssymm_batched, blas_dsymm_batched, blas_chemm_batched, blas_zhemm_batched])]
fn hemm<T: Scalar>(
    side: Arg<magma_side_t>,
    uplo: Arg<magma_uplo_t>,
    m: Arg<Int>,
    n: Arg<Int>,
    alpha: T,
    ha_array: Host<*mut *mut T>,
    lda: Arg<Int>,
    hb_array: Host<*mut *mut T>,
    ldb: Arg<Int>,
    beta: T,
    hc_array: Host<*mut *mut T>,
    ldc: Arg<Int>,
    batch_count: Arg<Int>,
) -> Result<()> {
    let (side, uplo): (Side, Uplo) = (side.get()?, uplo.get()?);
    let shape = (m.size()?, n.size()?);
    let order = side.order(shape);
    let a = Members::new((ha_array, lda), uplo.into(), (order, order), batch_count)?;
    let b = Members::new((hb_array, ldb), Part::Full, shape, batch_count)?;
    let c = Members::new((hc_array, ldc), Part::Full, shape, batch_count)?;
    c.update(&[a, b], &|queue, factors, c| {
        let a = Symmetric::new(Symmetry::Hermitian, uplo, factors[0]);
        blas::symm(queue, side, alpha, a, factors[1], beta, c)
    })
}

type Factor<T> = (Host<*const *const T>, Arg<Int>);

/// Of rank k with one factor, and of rank 2k with two.
fn rank_update<T: Scalar>(
    (uplo, trans): (Arg<magma_uplo_t>, Arg<magma_trans_t>),
    [n, k, batch_count]: [Arg<Int>; 3],
    (alpha, factors): (T, &[Factor<T>]),
    (beta, c): (T::Real, (Host<*mut *mut T>, Arg<Int>)),
) -> Result<()> {
    let (uplo, op): (Uplo, _) = (uplo.get()?, trans.in_update::<T>(Symmetry::Hermitian)?);
    let (n, k, beta) = (n.size()?, k.size()?, T::from_real(beta));
    let members = |&factor| Members::new(factor, Part::Full, op.shape((n, k)), batch_count);
    let factors = factors.iter().map(members).collect::<Result<Vec<_>>>()?;
    Members::new(c, uplo.into(), (n, n), batch_count)?.update(&factors, &|queue, factors, c| {
        let (a, c) = ((op, factors[0]), Symmetric::new(Symmetry::Hermitian, uplo, c));
        match factors.get(1) {
            None => blas::syrk(queue, alpha, a, beta, c),
            Some(&b) => blas::syr2k(queue, alpha, a, b, beta, c),
        }
    })
}

/// One triangle of C = alpha op(A) op(A)^H + beta C, for each member on the host.
#[routine([blas_ssyrk_batched, blas_dsyrk_batched, blas_cherk_batched, blas_zherk_batched])]
fn herk<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    trans: Arg<magma_trans_t>,
    n: Arg<Int>,
    k: Arg<Int>,
    alpha: T::Real,
    ha_array: Host<*const *const T>,
    lda: Arg<Int>,
    beta: T::Real,
    hc_array: Host<*mut *mut T>,
    ldc: Arg<Int>,
    batch_count: Arg<Int>,
) -> Result<()> {
    let product = (T::from_real(alpha), &[(ha_array, lda)][..]);
    rank_update((uplo, trans), [n, k, batch_count], product, (beta, (hc_array, ldc)))
}

/// As magma_?her2k, for each member on the host.
#[routine([blas_ssyr2k_batched, blas_dsyr2k_batched, blas_cher2k_batched, blas_zher2k_batched])]
fn her2k<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    trans: Arg<magma_trans_t>,
    n: Arg<Int>,
    k: Arg<Int>,
    alpha: T,
    ha_array: Host<*const *const T>,
    lda: Arg<Int>,
    hb_array: Host<*const *const T>,
    ldb: Arg<Int>,
    beta: T::Real,
    hc_array: Host<*mut *mut T>,
    ldc: Arg<Int>,
    batch_count: Arg<Int>,
) -> Result<()> {
    let product = (alpha, &[(ha_array, lda), (hb_array, ldb)][..]);
    rank_update((uplo, trans), [n, k, batch_count], product, (beta, (hc_array, ldc)))
}

fn apply_triangles<T: Scalar>(
    action: impl Fn(&Queue, Side, T, Triangular<T>, Matrix<T>) -> Result<()>,
    (side, uplo, trans, diag): super::triangular::Options,
    [m, n, batch_count]: [Arg<Int>; 3],
    alpha: T,
    [a, b]: [(Host<*mut *mut T>, Arg<Int>); 2],
) -> Result<()> {
    let (side, uplo, op, diag): (Side, Uplo, _, _) =
        (side.get()?, uplo.get()?, trans.get()?, diag.get()?);
    let shape = (m.size()?, n.size()?);
    let a = Members::new(a, uplo.into(), (side.order(shape), side.order(shape)), batch_count)?;
    Members::new(b, Part::Full, shape, batch_count)?.update(&[a], &|queue, a, b| {
        action(queue, side, alpha, Triangular::new(uplo, op, diag, a[0]), b)
    })
}

/// B = alpha inv(op(A)) B from the left, or alpha B inv(op(A)), for each member on the host.
#[routine([blas_strsm_batched, blas_dtrsm_batched, blas_ctrsm_batched, blas_ztrsm_batched])]
fn trsm<T: Scalar>(
    side: Arg<magma_side_t>,
    uplo: Arg<magma_uplo_t>,
    trans: Arg<magma_trans_t>,
    diag: Arg<magma_diag_t>,
    m: Arg<Int>,
    n: Arg<Int>,
    alpha: T,
    ha_array: Host<*mut *mut T>,
    lda: Arg<Int>,
    hb_array: Host<*mut *mut T>,
    ldb: Arg<Int>,
    batch_count: Arg<Int>,
) -> Result<()> {
    let (options, matrices) = ((side, uplo, trans, diag), [(ha_array, lda), (hb_array, ldb)]);
    apply_triangles(blas::trsm, options, [m, n, batch_count], alpha, matrices)
}

/// B = alpha op(A) B from the left, or alpha B op(A), for each member on the host.
#[routine([blas_strmm_batched, blas_dtrmm_batched, blas_ctrmm_batched, blas_ztrmm_batched])]
fn trmm<T: Scalar>(
    side: Arg<magma_side_t>,
    uplo: Arg<magma_uplo_t>,
    trans: Arg<magma_trans_t>,
    diag: Arg<magma_diag_t>,
    m: Arg<Int>,
    n: Arg<Int>,
    alpha: T,
    ha_array: Host<*mut *mut T>,
    lda: Arg<Int>,
    hb_array: Host<*mut *mut T>,
    ldb: Arg<Int>,
    batch_count: Arg<Int>,
) -> Result<()> {
    let (options, matrices) = ((side, uplo, trans, diag), [(ha_array, lda), (hb_array, ldb)]);
    apply_triangles(blas::trmm, options, [m, n, batch_count], alpha, matrices)
}
