//! Multiplying by Q. Everything follows from A and tau, so a caller's T or host copy is not read.

use super::{plain_or_adjoint, run_unless};
use crate::abi::argument::Pointer;
use crate::abi::magma::block_sizes;
use crate::abi::magma::workspace::is_query;
use crate::abi::prelude::*;
use crate::base::{Matrix, OnDevice, OnHost, Space, View};
use crate::linalg::host::{self, Resident};
use crate::linalg::householder::{Form, Reflectors};

/// The checked arguments that all these routines begin with. A call that does nothing has no arrays.
pub struct Product<'a, T, S> {
    form: Form,
    side: Side,
    op: Op,
    /// The order of Q, the other size of C, and the number of reflectors.
    sizes: [usize; 3],
    a: View<'a, T, S>,
    tau: &'a [T],
    c: View<'a, T, S>,
}

impl<T: Scalar, S: Space> Product<'_, T, S> {
    pub fn new<P: Pointer<Target = T>>(
        form: Form,
        is_query: bool,
        (side, trans): (Arg<magma_side_t>, Arg<magma_trans_t>),
        [m, n, k]: [Arg<Int>; 3],
        (a, lda, tau): (Argument<P, S>, Arg<Int>, Host<P>),
        (c, ldc): (Argument<*mut T, S>, Arg<Int>),
    ) -> Result<Self> {
        let (side, op) = (side.get()?, plain_or_adjoint::<T>(trans)?);
        let (shape, count) = ((m.size()?, n.size()?), k.size()?);
        let (order, breadth) = (side.order(shape), side.order((shape.1, shape.0)));
        k.require(count <= order, "is greater than the order of Q")?;
        let is_used = !is_query && breadth > 0 && count > 0;
        let a = a.matrix_if(is_used, form.storage.op().shape((order, count)), lda)?;
        let (tau, c) = (tau.slice(a.rows().min(a.cols()))?, c.matrix_if(is_used, shape, ldc)?);
        Ok(Self { form, side, op, sizes: [order, breadth, count], a, tau, c })
    }

    fn apply(&self, queue: &Queue, a: Matrix<T>, c: Matrix<T>) -> Result<()> {
        let tau = queue.upload(self.tau)?;
        Reflectors::new(self.form, a, tau.vector()).apply(queue, self.side, self.op, c)
    }
}

/// `block` is the block size in MAGMA's best workspace.
pub fn multiply_on_host<T: Scalar>(
    product: Product<T, OnHost>,
    work: Host<*mut T>,
    lwork: Arg<Int>,
    block: usize,
) -> Result<Status> {
    let least = product.sizes[1].max(1);
    run_unless(is_query(work, lwork, least, least * block)? || product.c.is_empty(), |queue| {
        let part = match product.form {
            Form::QR => Part::Lower,
            Form::LQ => Part::Upper,
            _ => Part::Full,
        };
        let a = Resident::new(queue, part, product.a)?;
        host::on_device(queue, Part::Full, product.c, |c| product.apply(queue, a.matrix(), c))
    })
}

/// C = op(Q) C or C op(Q) on the host, for the Q of k reflectors from geqrf.
#[routine([magma_sormqr, magma_dormqr, magma_cunmqr, magma_zunmqr], fortran)]
fn unmqr<T: Scalar>(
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
    let product = Product::new(
        Form::QR,
        lwork.value() == -1,
        (side, trans),
        [m, n, k],
        (a, lda, tau),
        (c, ldc),
    )?;
    multiply_on_host(product, work, lwork, block_sizes::gelqf::<T>(m.size()?, n.size()?))
}

/// As unmqr. It computes on the current device.
#[routine([magma_sormqr_m, magma_dormqr_m, magma_cunmqr_m, magma_zunmqr_m], fortran)]
fn unmqr_m<T: Scalar>(
    _ngpu: Arg<Int>,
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
    Product::new(Form::QR, lwork.value() == -1, (side, trans), [m, n, k], (a, lda, tau), (c, ldc))
        .and_then(|product| multiply_on_host(product, work, lwork, 128))
        .map_err(|error| match error {
            // MAGMA numbers these arguments as unmqr's.
            Error::Argument { position, detail } => {
                Error::Argument { position: position - 1, detail }
            }
            other => other,
        })
}

/// As unmqr, with A and C on the device, after geqrf_gpu.
#[routine([magma_sormqr_gpu, magma_dormqr_gpu, magma_cunmqr_gpu, magma_zunmqr_gpu], fortran)]
fn unmqr_gpu<T: Scalar>(
    side: Arg<magma_side_t>,
    trans: Arg<magma_trans_t>,
    m: Arg<Int>,
    n: Arg<Int>,
    k: Arg<Int>,
    da: Device<*const T>,
    ldda: Arg<Int>,
    tau: Host<*const T>,
    dc: Device<*mut T>,
    lddc: Arg<Int>,
    hwork: Host<*mut T>,
    lwork: Arg<Int>,
    _dt: Device<*mut T>,
    nb: Arg<Int>,
    info: Info,
) -> Result<Status> {
    let product = Product::new(
        Form::QR,
        lwork.value() == -1,
        (side, trans),
        [m, n, k],
        (da, ldda, tau),
        (dc, lddc),
    )?;
    let ([order, breadth, count], nb) = (product.sizes, nb.size().unwrap_or(0));
    let least = ((order - count + nb) * (breadth + nb)).saturating_add(breadth * nb);
    run_unless(is_query(hwork, lwork, least, least)? || product.c.is_empty(), |queue| {
        product.apply(queue, product.a, product.c)
    })
}

/// As unmqr, with A and C on the device, after geqrf2_gpu. A is left as it is.
#[routine([magma_sormqr2_gpu, magma_dormqr2_gpu, magma_cunmqr2_gpu, magma_zunmqr2_gpu], fortran)]
fn unmqr2_gpu<T: Scalar>(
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
        Product::new(Form::QR, false, (side, trans), [m, n, k], (da, ldda, tau), (dc, lddc))?;
    multiply_on_device(product, ldwa)
}

/// `ldwa` belongs to the host copy of A.
pub fn multiply_on_device<T: Scalar>(
    product: Product<T, OnDevice>,
    ldwa: Arg<Int>,
) -> Result<Status> {
    ldwa.leading(product.sizes[0])?;
    run_unless(product.c.is_empty(), |queue| product.apply(queue, product.a, product.c))
}
