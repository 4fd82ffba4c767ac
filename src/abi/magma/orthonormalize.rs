//! QR factorization of tall and narrow matrices, with Q formed.

use super::workspace::is_byte_query;
use crate::abi::prelude::*;
use crate::base::{HostMatrix, Matrix};
use crate::linalg::orthonormalize::{self, Outcome};

const MOST_COLUMNS: usize = 128;

/// MAGMA's `ikind`, which decides the signs in R and what `info` says of dependent columns.
#[derive(Clone, Copy)]
enum Kind {
    Iterative,
    Householder,
    GramSchmidt,
    Cholesky,
}

fn checked(
    ikind: Arg<Int>,
    m: Arg<Int>,
    n: Arg<Int>,
    ldda: Arg<Int>,
) -> Result<(Kind, (usize, usize))> {
    let kind = match ikind.value() {
        1 => Kind::Iterative,
        2 => Kind::Householder,
        3 => Kind::GramSchmidt,
        4 => Kind::Cholesky,
        _ => return Err(ikind.illegal("is not 1, 2, 3 or 4")),
    };
    let shape = (m.at_least(n.size().unwrap_or(0))?, n.size()?);
    n.require(shape.1 <= MOST_COLUMNS, &format!("is more than {MOST_COLUMNS}"))?;
    ldda.leading(shape.0).map(|_| (kind, shape))
}

fn factor<T: Scalar>(queue: &Queue, kind: Kind, a: Matrix<T>, r: HostMatrix<T>) -> Result<Status> {
    if a.is_empty() {
        return Ok(Status::SUCCESS);
    }
    if let Kind::Cholesky = kind {
        match orthonormalize::by_cholesky(queue, a, r)? {
            Outcome::Done => return Ok(Status::SUCCESS),
            Outcome::NotDefinite(column) => return Ok(Status::failed_at(Some(column))),
            Outcome::OutOfRange => {}
        }
    }
    // A vendor's reflectors can leave a finite number on R's diagonal in place of a NaN.
    let is_spoiled = !matches!(kind, Kind::Householder) && !orthonormalize::is_finite(queue, a)?;
    orthonormalize::by_reflectors(queue, a, r)?;
    if is_spoiled {
        return Ok(Status::failed_at(Some(0)));
    }
    if let Kind::GramSchmidt | Kind::Cholesky = kind {
        orthonormalize::make_diagonal_positive(queue, a, r)?;
    }
    let dependent = orthonormalize::dependent_columns(r);
    // A rank of 0 would read as success.
    let rank = |rank: usize| Status(rank.max(1) as Int);
    Ok(match (kind, dependent.first()) {
        (Kind::Householder, _) | (_, None) => Status::SUCCESS,
        (Kind::Iterative, Some(_)) => rank(a.cols() - dependent.len()),
        (Kind::GramSchmidt, Some(&first)) => rank(first),
        (Kind::Cholesky, Some(&first)) => Status::failed_at(Some(first)),
    })
}

/// The first `order`² entries of host workspace.
fn result_in<'a, T: Scalar>(work: Host<*mut T>, order: usize) -> Result<HostMatrix<'a, T>> {
    let first = work.column(order * order)?.ptr();
    // SAFETY: `column` has checked that many entries.
    Ok(unsafe { HostMatrix::new(first, (order, order), order) })
}

/// A = Q R for m >= n and n <= 128. Q replaces A, and R goes to the first n * n entries of work.
/// ikind 4 is Cholesky QR, which is fastest and squares the condition number; 1 to 3 use reflectors.
/// A positive info means dependent columns, which ikind 2 does not report.
#[routine([magma_sgegqr_gpu, magma_dgegqr_gpu, magma_cgegqr_gpu, magma_zgegqr_gpu], fortran)]
fn gegqr_gpu<T: Scalar>(
    ikind: Arg<Int>,
    m: Arg<Int>,
    n: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    _dwork: Device<*mut T>,
    work: Host<*mut T>,
    info: Info,
) -> Result<Status> {
    let (kind, shape) = checked(ikind, m, n, ldda)?;
    let (a, r) = (da.matrix(shape, ldda)?, result_in(work, shape.1)?);
    Queue::private(|queue| factor(queue, kind, a, r))
}

/// As gegqr_gpu, on a queue, which it waits for. A negative size asks for both sizes, in bytes.
#[routine([magma_sgegqr_expert_gpu_work, magma_dgegqr_expert_gpu_work, magma_cgegqr_expert_gpu_work, magma_zgegqr_expert_gpu_work])]
fn gegqr_expert_gpu_work<T: Scalar>(
    ikind: Arg<Int>,
    m: Arg<Int>,
    n: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    host_work: Host<*mut c_void>,
    lwork_host: Host<*mut Int>,
    _device_work: Device<*mut c_void>,
    lwork_device: Host<*mut Int>,
    info: Info,
    queue: Arg<magma_queue_t>,
) -> Result<Status> {
    let bytes_of_r = (n.size().unwrap_or(0).min(MOST_COLUMNS).pow(2) * size_of::<T>()) as Int;
    if is_byte_query([lwork_host, lwork_device])? {
        lwork_host.output()?.set(bytes_of_r);
        return Ok(Status::SUCCESS);
    }
    let (kind, shape) = checked(ikind, m, n, ldda)?;
    lwork_host.require(lwork_host.read()? >= bytes_of_r, "points to less than the size of R")?;
    let (a, r) = (da.matrix(shape, ldda)?, result_in(host_work.typed(), shape.1)?);
    let queue = queue.exact()?;
    let status = factor(&queue, kind, a, r)?;
    queue.sync().map(|()| status)
}
