//! Qᴴ A P = B, for a real bidiagonal B.

use super::{Band, Product, crossover, equivalent_order, generate_on_host};
use crate::abi::magma::spectral::block_sizes::GEBRD;
use crate::abi::magma::workspace::is_query;
use crate::abi::prelude::*;
use crate::linalg::host;
use crate::linalg::householder::Form;
use crate::linalg::spectral::on_best_queue;
use crate::linalg::spectral::reductions::{BidiagonalFactor, bidiagonal};

/// The order from which a GPU reduces a real matrix sooner than the host.
const CROSSOVER: usize = 640;

fn form_of(vect: Arg<magma_vect_t>) -> Result<Form> {
    vect.choose(&[Form::QR, Form::LQ], "MagmaQ or MagmaP")
}

/// Reduces a matrix on the host to real bidiagonal form, in LAPACK's storage.
#[routine([magma_sgebrd, magma_dgebrd, magma_cgebrd, magma_zgebrd], fortran)]
fn gebrd<T: Scalar>(
    m: Arg<Int>,
    n: Arg<Int>,
    a: Host<*mut T>,
    lda: Arg<Int>,
    d: Host<*mut T::Real>,
    e: Host<*mut T::Real>,
    tauq: Host<*mut T>,
    taup: Host<*mut T>,
    work: Host<*mut T>,
    lwork: Arg<Int>,
    info: Info,
) -> Result<Status> {
    let (m, n) = (m.size()?, n.size()?);
    let a = a.matrix_if(lwork.value() != -1, (m, n), lda)?;
    let count = a.rows().min(a.cols());
    let (band, targets) = (Band::new(count, d, e)?, [tauq.column(count)?, taup.column(count)?]);
    if is_query(work, lwork, (m + n) * GEBRD, 0)? || count == 0 {
        return Ok(Status::SUCCESS);
    }
    on_best_queue(equivalent_order(m, count, n), crossover::<T>(CROSSOVER), |queue| {
        let taus = [queue.workspace((count, 1))?, queue.workspace((count, 1))?];
        band.store(host::on_device(queue, Part::Full, a, |a| {
            bidiagonal(queue, a, taus[0].vector(), taus[1].vector())
        })?);
        taus.iter()
            .zip(targets)
            .try_for_each(|(tau, target)| host::download(queue, Part::Full, tau.matrix(), target))
    })?;
    Ok(Status::SUCCESS)
}

/// Overwrites gebrd's reflectors with the first n columns of Q, or the first m rows of Pᴴ.
#[routine([magma_sorgbr, magma_dorgbr, magma_cungbr, magma_zungbr], fortran)]
fn ungbr<T: Scalar>(
    vect: Arg<magma_vect_t>,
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
    let (form, shape) = (form_of(vect)?, (m.size()?, n.size()?));
    let (order, wanted) = form.storage.op().shape(shape);
    let fits = (order.min(k.size().unwrap_or(0))..=order).contains(&wanted);
    n.require(fits, "does not suit m and k")?;
    let (factor, is_used) =
        (BidiagonalFactor { form, order, other: k.size()? }, lwork.value() != -1);
    let (a, tau) =
        (a.matrix_if(is_used, shape, lda)?, tau.slice(if is_used { factor.count() } else { 0 })?);
    if is_query(work, lwork, wanted, wanted * GEBRD)? {
        return Ok(Status::SUCCESS);
    }
    generate_on_host(a, tau, &|queue, a, tau| factor.generate(queue, a, tau))
}

/// C = op(X) C or C op(X) on the host, where X is the Q or the P from gebrd.
#[routine([magma_sormbr, magma_dormbr, magma_cunmbr, magma_zunmbr], fortran)]
fn unmbr<T: Scalar>(
    vect: Arg<magma_vect_t>,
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
    let (form, product) = (form_of(vect)?, Product::new::<T>(side.get()?, trans, m, n)?);
    let (order, breadth, other) = (product.order(), product.breadth(), k.size()?);
    let factor = BidiagonalFactor { form, order, other };
    let is_used = lwork.value() != -1 && factor.count() > 0 && breadth > 0;
    let a = a.matrix_if(is_used, form.storage.op().shape((order, order.min(other))), lda)?;
    let (tau, c) = (
        tau.slice(if is_used { factor.count() } else { 0 })?,
        c.matrix_if(is_used, product.shape, ldc)?,
    );
    let part = if form == Form::QR { Part::Lower } else { Part::Upper };
    let least_work = if order == 0 { 1 } else { breadth.max(1) };
    product.run_on_host((part, a, tau), c, (work, lwork), least_work, &|queue, a, tau, c| {
        factor.apply(queue, a, tau, product.side, product.op, c)
    })
}
