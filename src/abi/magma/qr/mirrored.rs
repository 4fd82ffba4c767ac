//! The mirror images of QR: A = L Q, A = Q L, and the Q of A = R Q.

use super::multiply::{Product, multiply_on_device, multiply_on_host};
use super::run_unless;
use crate::abi::magma::block_sizes;
use crate::abi::magma::workspace::is_query;
use crate::abi::prelude::*;
use crate::base::{Matrix, Space, View};
use crate::linalg::householder::Form;
use crate::linalg::{host, qr};

/// Checks a factorization's arguments and runs `factor`, which is given what to do on the device.
fn factor_checked<T: Scalar, S: Space>(
    form: Form,
    [m, n, lda, lwork]: [Arg<Int>; 4],
    a: Argument<*mut T, S>,
    [tau, work]: [Host<*mut T>; 2],
    factor: impl FnOnce(&Queue, View<T, S>, &dyn Fn(Matrix<T>) -> Result<()>) -> Result<()>,
) -> Result<Status> {
    let (m, n) = (m.size()?, n.size()?);
    let a = a.matrix_if(lwork.value() != -1, (m, n), lda)?;
    let (tau, nb) = (tau.column(a.rows().min(a.cols()))?, block_sizes::gelqf::<T>(m, n));
    let (least, best) = if form == Form::LQ { (m, m * nb) } else { (n, n.max(2 * nb) * nb) };
    run_unless(is_query(work, lwork, least.max(1), best)? || a.is_empty(), |queue| {
        qr::with_host_tau(queue, tau, |tau| factor(queue, a, &|a| qr::factor(queue, form, a, tau)))
    })
}

/// A = L Q on the host.
#[routine([magma_sgelqf, magma_dgelqf, magma_cgelqf, magma_zgelqf], fortran)]
fn gelqf<T: Scalar>(
    m: Arg<Int>,
    n: Arg<Int>,
    a: Host<*mut T>,
    lda: Arg<Int>,
    tau: Host<*mut T>,
    work: Host<*mut T>,
    lwork: Arg<Int>,
    info: Info,
) -> Result<Status> {
    factor_checked(Form::LQ, [m, n, lda, lwork], a, [tau, work], |queue, a, factor| {
        host::on_device(queue, Part::Full, a, factor)
    })
}

/// A = L Q on the device, with tau and work on the host.
#[routine([magma_sgelqf_gpu, magma_dgelqf_gpu, magma_cgelqf_gpu, magma_zgelqf_gpu], fortran)]
fn gelqf_gpu<T: Scalar>(
    m: Arg<Int>,
    n: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    tau: Host<*mut T>,
    work: Host<*mut T>,
    lwork: Arg<Int>,
    info: Info,
) -> Result<Status> {
    factor_checked(Form::LQ, [m, n, ldda, lwork], da, [tau, work], |_, a, factor| factor(a))
}

/// A = Q L on the host.
#[routine([magma_sgeqlf, magma_dgeqlf, magma_cgeqlf, magma_zgeqlf], fortran)]
fn geqlf<T: Scalar>(
    m: Arg<Int>,
    n: Arg<Int>,
    a: Host<*mut T>,
    lda: Arg<Int>,
    tau: Host<*mut T>,
    work: Host<*mut T>,
    lwork: Arg<Int>,
    info: Info,
) -> Result<Status> {
    factor_checked(Form::QL, [m, n, lda, lwork], a, [tau, work], |queue, a, factor| {
        host::on_device(queue, Part::Full, a, factor)
    })
}

/// Overwrites k reflectors from gelqf, on the host, with the first m rows of their Q.
#[routine([magma_sorglq, magma_dorglq, magma_cunglq, magma_zunglq], fortran(addresses(work)))]
fn unglq<T: Scalar>(
    m: Arg<Int>,
    n: Arg<Int>,
    k: Arg<Int>,
    a: Host<*mut T>,
    lda: Arg<Int>,
    tau: Host<*mut T>,
    work: Host<*mut T>,
    lwork: Arg<Int>,
    info: Info,
) -> Result<Status> {
    let m = m.size()?;
    let (n, count) = (n.at_least(m)?, k.size()?);
    k.require(count <= m, "is greater than m")?;
    let a = a.matrix_if(lwork.value() != -1, (m, n), lda)?;
    let (tau, best) = (tau.slice(count.min(a.rows()))?, m * block_sizes::gelqf::<T>(m, n));
    run_unless(is_query(work, lwork, m.max(1), best)? || a.is_empty(), |queue| {
        let tau = queue.upload(tau)?;
        host::on_device(queue, Part::Full, a, |a| Form::LQ.generate_q(queue, a, tau.vector()))
    })
}

/// C = op(Q) C or C op(Q) on the host, for the Q of k reflectors from gelqf.
#[routine([magma_sormlq, magma_dormlq, magma_cunmlq, magma_zunmlq], fortran)]
fn unmlq<T: Scalar>(
    side: Arg<magma_side_t>,
    trans: Arg<magma_trans_t>,
    m: Arg<Int>,
    n: Arg<Int>,
    k: Arg<Int>,
    a: Host<*mut T>,
    lda: Arg<Int>,
    tau: Host<*mut T>,
    c: Host<*mut T>,
    ldc: Arg<Int>,
    work: Host<*mut T>,
    lwork: Arg<Int>,
    info: Info,
) -> Result<Status> {
    multiply(Form::LQ, (side, trans), [m, n, k, lda, ldc, lwork], [a, tau, c, work])
}

/// C = op(Q) C or C op(Q) on the host, for the Q of k reflectors from geqlf.
#[routine([magma_sormql, magma_dormql, magma_cunmql, magma_zunmql], fortran)]
fn unmql<T: Scalar>(
    side: Arg<magma_side_t>,
    trans: Arg<magma_trans_t>,
    m: Arg<Int>,
    n: Arg<Int>,
    k: Arg<Int>,
    a: Host<*mut T>,
    lda: Arg<Int>,
    tau: Host<*mut T>,
    c: Host<*mut T>,
    ldc: Arg<Int>,
    work: Host<*mut T>,
    lwork: Arg<Int>,
    info: Info,
) -> Result<Status> {
    multiply(Form::QL, (side, trans), [m, n, k, lda, ldc, lwork], [a, tau, c, work])
}

/// C = op(Q) C or C op(Q) on the host, for the Q of k reflectors from ggrqf or LAPACK's gerqf.
#[routine([magma_sormrq, magma_dormrq, magma_cunmrq, magma_zunmrq], fortran)]
fn unmrq<T: Scalar>(
    side: Arg<magma_side_t>,
    trans: Arg<magma_trans_t>,
    m: Arg<Int>,
    n: Arg<Int>,
    k: Arg<Int>,
    a: Host<*mut T>,
    lda: Arg<Int>,
    tau: Host<*mut T>,
    c: Host<*mut T>,
    ldc: Arg<Int>,
    work: Host<*mut T>,
    lwork: Arg<Int>,
    info: Info,
) -> Result<Status> {
    multiply(Form::RQ, (side, trans), [m, n, k, lda, ldc, lwork], [a, tau, c, work])
}

fn multiply<T: Scalar>(
    form: Form,
    options: (Arg<magma_side_t>, Arg<magma_trans_t>),
    [m, n, k, lda, ldc, lwork]: [Arg<Int>; 6],
    [a, tau, c, work]: [Host<*mut T>; 4],
) -> Result<Status> {
    let is_query = lwork.value() == -1;
    let product = Product::new(form, is_query, options, [m, n, k], (a, lda, tau), (c, ldc))?;
    multiply_on_host(product, work, lwork, block_sizes::gelqf::<T>(m.size()?, n.size()?))
}

/// As unmql, with A and C on the device. A is left as it is, and its host copy is not read.
#[routine([magma_sormql2_gpu, magma_dormql2_gpu, magma_cunmql2_gpu, magma_zunmql2_gpu], fortran)]
fn unmql2_gpu<T: Scalar>(
    side: Arg<magma_side_t>,
    trans: Arg<magma_trans_t>,
    m: Arg<Int>,
    n: Arg<Int>,
    k: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    tau: Host<*mut T>,
    dc: Device<*mut T>,
    lddc: Arg<Int>,
    _wa: Host<*const T>,
    ldwa: Arg<Int>,
    info: Info,
) -> Result<Status> {
    let product =
        Product::new(Form::QL, false, (side, trans), [m, n, k], (da, ldda, tau), (dc, lddc))?;
    multiply_on_device(product, ldwa)
}
