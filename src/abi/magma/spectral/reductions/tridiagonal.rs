//! Qᴴ A Q = T, for a Hermitian A and a real tridiagonal T.

use super::{Band, Product, crossover};
use crate::abi::magma::spectral::block_sizes::HETRD;
use crate::abi::magma::workspace::is_query;
use crate::abi::prelude::*;
use crate::base::{HostMatrix, Matrix};
use crate::linalg::elements;
use crate::linalg::host::{self, Resident};
use crate::linalg::spectral::reductions::{apply_tridiagonal_q, tridiagonal};
use crate::linalg::spectral::{on_best_queue, suits_host};

/// The order from which a GPU reduces a real matrix sooner than the host.
const CROSSOVER: usize = 320;

/// The caller's arrays for T and for the factors of the reflectors.
struct Results<'a, T: Scalar> {
    band: Band<'a, T::Real>,
    tau: HostMatrix<'a, T>,
}

impl<T: Scalar> Results<'_, T> {
    fn new(
        n: usize,
        d: Host<*mut T::Real>,
        e: Host<*mut T::Real>,
        tau: Host<*mut T>,
    ) -> Result<Self> {
        Ok(Self { band: Band::new(n, d, e)?, tau: tau.column(n.saturating_sub(1))? })
    }

    fn reduce(&self, queue: &Queue, uplo: Uplo, a: Matrix<T>) -> Result<()> {
        let tau = queue.workspace(self.tau.shape())?;
        self.band.store(tridiagonal(queue, uplo, a, tau.vector())?);
        host::download(queue, Part::Full, tau.matrix(), self.tau)
    }

    fn reduce_on_host(&self, queue: &Queue, uplo: Uplo, a: HostMatrix<T>) -> Result<()> {
        host::on_device(queue, uplo.into(), a, |a| self.reduce(queue, uplo, a))
    }
}

/// Reduces a Hermitian matrix on the host to real tridiagonal form, in LAPACK's storage.
#[routine([magma_ssytrd, magma_dsytrd, magma_chetrd, magma_zhetrd], fortran)]
fn hetrd<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    n: Arg<Int>,
    a: Host<*mut T>,
    lda: Arg<Int>,
    d: Host<*mut T::Real>,
    e: Host<*mut T::Real>,
    tau: Host<*mut T>,
    work: Host<*mut T>,
    lwork: Arg<Int>,
    info: Info,
) -> Result<Status> {
    let (uplo, n) = (uplo.get()?, n.size()?);
    let a = a.matrix_if(lwork.value() != -1, (n, n), lda)?;
    let results = Results::new(a.order(), d, e, tau)?;
    if !is_query(work, lwork, n * HETRD, 0)? && n > 0 {
        on_best_queue(n, crossover::<T>(CROSSOVER), |queue| {
            results.reduce_on_host(queue, uplo, a)
        })?;
    }
    Ok(Status::SUCCESS)
}

/// As hetrd. It computes on the current device, whatever ngpu and nqueue are.
#[routine([magma_ssytrd_mgpu, magma_dsytrd_mgpu, magma_chetrd_mgpu, magma_zhetrd_mgpu])]
fn hetrd_mgpu<T: Scalar>(
    _ngpu: Int,
    _nqueue: Int,
    uplo: Arg<magma_uplo_t>,
    n: Arg<Int>,
    a: Host<*mut T>,
    lda: Arg<Int>,
    d: Host<*mut T::Real>,
    e: Host<*mut T::Real>,
    tau: Host<*mut T>,
    work: Host<*mut T>,
    lwork: Arg<Int>,
    info: Info,
) -> Result<Status> {
    // MAGMA does not count those two among the arguments.
    let uplo = uplo.reported_as(&Label { name: "uplo", position: 1 });
    let n = n.reported_as(&Label { name: "n", position: 2 });
    let lda = lda.reported_as(&Label { name: "lda", position: 4 });
    hetrd(
        uplo,
        n,
        a,
        lda,
        d,
        e,
        tau,
        work,
        lwork.reported_as(&Label { name: "lwork", position: 9 }),
    )
}

/// As hetrd, with A on the device. The result is also left in wA, on the host.
#[routine([magma_ssytrd_gpu, magma_dsytrd_gpu, magma_chetrd_gpu, magma_zhetrd_gpu], fortran)]
fn hetrd_gpu<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    n: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    d: Host<*mut T::Real>,
    e: Host<*mut T::Real>,
    tau: Host<*mut T>,
    wa: Host<*mut T>,
    ldwa: Arg<Int>,
    work: Host<*mut T>,
    lwork: Arg<Int>,
    info: Info,
) -> Result<Status> {
    reduce_on_device(uplo, n, (da, ldda), (d, e, tau), (wa, ldwa), (work, lwork), None)
}

/// As hetrd_gpu. The workspace on the device is not used.
#[routine([magma_ssytrd2_gpu, magma_dsytrd2_gpu, magma_chetrd2_gpu, magma_zhetrd2_gpu], fortran)]
fn hetrd2_gpu<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    n: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    d: Host<*mut T::Real>,
    e: Host<*mut T::Real>,
    tau: Host<*mut T>,
    wa: Host<*mut T>,
    ldwa: Arg<Int>,
    work: Host<*mut T>,
    lwork: Arg<Int>,
    _dwork: Device<*mut T>,
    ldwork: Arg<Int>,
    info: Info,
) -> Result<Status> {
    reduce_on_device(uplo, n, (da, ldda), (d, e, tau), (wa, ldwa), (work, lwork), Some(ldwork))
}

type ResultArguments<T, R> = (Host<*mut R>, Host<*mut R>, Host<*mut T>);

fn reduce_on_device<T: Scalar>(
    uplo: Arg<magma_uplo_t>,
    n: Arg<Int>,
    (da, ldda): (Device<*mut T>, Arg<Int>),
    (d, e, tau): ResultArguments<T, T::Real>,
    (wa, ldwa): (Host<*mut T>, Arg<Int>),
    (work, lwork): (Host<*mut T>, Arg<Int>),
    ldwork: Option<Arg<Int>>,
) -> Result<Status> {
    let (uplo, n, is_used) = (uplo.get()?, n.size()?, lwork.value() != -1);
    let a = da.matrix_if(is_used, (n, n), ldda)?;
    let (results, copy) =
        (Results::new(a.order(), d, e, tau)?, wa.matrix_if(is_used, (n, n), ldwa)?);
    if let Some(ldwork) = ldwork.filter(|_| is_used) {
        lwork.at_least(n * HETRD)?;
        ldwork.at_least((a.ld() * (n.div_ceil(64) + 2 * HETRD)).min(Int::MAX as usize))?;
    }
    if is_query(work, lwork, n * HETRD, 0)? || n == 0 {
        return Ok(Status::SUCCESS);
    }
    Queue::private(|queue| {
        if !suits_host(n, crossover::<T>(CROSSOVER))? {
            results.reduce(queue, uplo, a)?;
            return host::download(queue, uplo.into(), a, copy);
        }
        host::download(queue, uplo.into(), a, copy)?;
        results.reduce_on_host(&Queue::on_host()?, uplo, copy)?;
        // A direct upload could overwrite the other triangle.
        elements::copy(queue, uplo.into(), Resident::new(queue, uplo.into(), copy)?.matrix(), a)
    })?;
    Ok(Status::SUCCESS)
}

/// C = op(Q) C or C op(Q) on the host, for the Q from hetrd.
#[routine([magma_sormtr, magma_dormtr, magma_cunmtr, magma_zunmtr], fortran)]
fn unmtr<T: Scalar>(
    side: Arg<magma_side_t>,
    uplo: Arg<magma_uplo_t>,
    trans: Arg<magma_trans_t>,
    m: Arg<Int>,
    n: Arg<Int>,
    a: Host<*mut T>,
    lda: Arg<Int>,
    tau: Host<*mut T>,
    c: Host<*mut T>,
    ldc: Arg<Int>,
    work: Host<*mut T>,
    lwork: Arg<Int>,
    info: Info,
) -> Result<Status> {
    multiply_on_host((side, uplo, trans), [m, n, lda, ldc, lwork], [a, tau, c, work])
}

/// As unmtr. It computes on the current device.
#[routine([magma_sormtr_m, magma_dormtr_m, magma_cunmtr_m, magma_zunmtr_m], fortran)]
fn unmtr_m<T: Scalar>(
    _ngpu: Arg<Int>,
    side: Arg<magma_side_t>,
    uplo: Arg<magma_uplo_t>,
    trans: Arg<magma_trans_t>,
    m: Arg<Int>,
    n: Arg<Int>,
    a: Host<*mut T>,
    lda: Arg<Int>,
    tau: Host<*mut T>,
    c: Host<*mut T>,
    ldc: Arg<Int>,
    work: Host<*mut T>,
    lwork: Arg<Int>,
    info: Info,
) -> Result<Status> {
    // MAGMA does not count ngpu among the arguments.
    multiply_on_host(
        (
            side.reported_as(&Label { name: "side", position: 1 }),
            uplo.reported_as(&Label { name: "uplo", position: 2 }),
            trans.reported_as(&Label { name: "trans", position: 3 }),
        ),
        [
            m.reported_as(&Label { name: "m", position: 4 }),
            n.reported_as(&Label { name: "n", position: 5 }),
            lda.reported_as(&Label { name: "lda", position: 7 }),
            ldc.reported_as(&Label { name: "ldc", position: 10 }),
            lwork.reported_as(&Label { name: "lwork", position: 12 }),
        ],
        [a, tau, c, work],
    )
}

fn multiply_on_host<T: Scalar>(
    (side, uplo, trans): (Arg<magma_side_t>, Arg<magma_uplo_t>, Arg<magma_trans_t>),
    [m, n, lda, ldc, lwork]: [Arg<Int>; 5],
    [a, tau, c, work]: [Host<*mut T>; 4],
) -> Result<Status> {
    let (side, uplo) = (side.get()?, uplo.get()?);
    let product = Product::new::<T>(side, trans, m, n)?;
    let is_used = lwork.value() != -1 && product.order() > 1 && product.breadth() > 0;
    let a = a.matrix_if(is_used, (product.order(), product.order()), lda)?;
    let (tau, c) =
        (tau.slice(a.order().saturating_sub(1))?, c.matrix_if(is_used, product.shape, ldc)?);
    product.run_on_host(
        (uplo.into(), a, tau),
        c,
        (work, lwork),
        product.breadth().max(1),
        &|queue, a, tau, c| apply_tridiagonal_q(queue, uplo, a, tau, side, product.op, c),
    )
}

/// As unmtr, with A and C on the device. A is not changed, and its copy wA is not read.
#[routine([magma_sormtr_gpu, magma_dormtr_gpu, magma_cunmtr_gpu, magma_zunmtr_gpu], fortran)]
fn unmtr_gpu<T: Scalar>(
    side: Arg<magma_side_t>,
    uplo: Arg<magma_uplo_t>,
    trans: Arg<magma_trans_t>,
    m: Arg<Int>,
    n: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    tau: Host<*mut T>,
    dc: Device<*mut T>,
    lddc: Arg<Int>,
    _wa: Host<*const T>,
    ldwa: Arg<Int>,
    info: Info,
) -> Result<Status> {
    let (side, uplo) = (side.get()?, uplo.get()?);
    let product = Product::new::<T>(side, trans, m, n)?;
    let (order, is_used) = (product.order(), product.order() > 1 && product.breadth() > 0);
    let a = da.matrix_if(is_used, (order, order), ldda)?;
    let (tau, c) =
        (tau.slice(a.order().saturating_sub(1))?, dc.matrix_if(is_used, product.shape, lddc)?);
    ldwa.leading(order)?;
    if is_used {
        Queue::private(|queue| {
            apply_tridiagonal_q(queue, uplo, a, queue.upload(tau)?.vector(), side, product.op, c)
        })?;
    }
    Ok(Status::SUCCESS)
}
