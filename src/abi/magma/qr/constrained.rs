//! The generalized RQ factorization, and least squares under equality constraints.

use super::run_unless;
use crate::abi::magma::block_sizes::GEQRF;
use crate::abi::magma::workspace::is_query;
use crate::abi::prelude::*;
use crate::linalg::host::Resident;
use crate::linalg::{constrained, qr};

/// A = R Q and B = Z T Q on the host, where A is m by n and B is p by n.
#[routine([magma_sggrqf, magma_dggrqf, magma_cggrqf, magma_zggrqf], fortran)]
fn ggrqf<T: Scalar>(
    m: Arg<Int>,
    p: Arg<Int>,
    n: Arg<Int>,
    a: Host<*mut T>,
    lda: Arg<Int>,
    taua: Host<*mut T>,
    b: Host<*mut T>,
    ldb: Arg<Int>,
    taub: Host<*mut T>,
    work: Host<*mut T>,
    lwork: Arg<Int>,
    info: Info,
) -> Result<Status> {
    let (m, p, n, is_used) = (m.size()?, p.size()?, n.size()?, lwork.value() != -1);
    let (a, b) = (a.matrix_if(is_used, (m, n), lda)?, b.matrix_if(is_used, (p, n), ldb)?);
    let (tau_a, tau_b) = (taua.column(m.min(a.cols()))?, taub.column(p.min(b.cols()))?);
    let least = m.max(p).max(n).max(1);
    run_unless(is_query(work, lwork, least, least * GEQRF)? || n == 0, |queue| {
        let (a, b) = (Resident::new(queue, Part::Full, a)?, Resident::new(queue, Part::Full, b)?);
        qr::with_host_tau(queue, tau_a, |tau_a| {
            qr::with_host_tau(queue, tau_b, |tau_b| {
                constrained::factor_pair(queue, (a.matrix(), tau_a), (b.matrix(), tau_b)).map(drop)
            })
        })?;
        [a, b].into_iter().try_for_each(Resident::store)
    })
}

/// Minimises |c - A x| subject to B x = d on the host, where A is m by n and B is p by n. The
/// residual is left in the last m + p - n entries of c. `info` is 1 if B lacks full rank, and 2 if A
/// and B together do.
#[routine([magma_sgglse, magma_dgglse, magma_cgglse, magma_zgglse], fortran)]
fn gglse<T: Scalar>(
    m: Arg<Int>,
    n: Arg<Int>,
    p: Arg<Int>,
    a: Host<*mut T>,
    lda: Arg<Int>,
    b: Host<*mut T>,
    ldb: Arg<Int>,
    c: Host<*mut T>,
    d: Host<*mut T>,
    x: Host<*mut T>,
    work: Host<*mut T>,
    lwork: Arg<Int>,
    info: Info,
) -> Result<Status> {
    let (m, n) = (m.size()?, n.size()?);
    p.require(p.at_least(n.saturating_sub(m))? <= n, "is greater than n")?;
    let (p, is_used) = (p.size()?, lwork.value() != -1 && n > 0);
    let (a, b) = (a.matrix_if(is_used, (m, n), lda)?, b.matrix_if(is_used, (p, n), ldb)?);
    let arrays = [a, b, c.column(a.rows())?, d.column(b.rows())?, x.column(a.cols())?];
    if is_query(work, lwork, (m + n + p).max(1), p + m.min(n) + m.max(n) * GEQRF)? || n == 0 {
        return Ok(Status::SUCCESS);
    }
    Queue::private(|queue| {
        let residents = arrays.iter().map(|&array| Resident::new(queue, Part::Full, array));
        let residents = residents.collect::<Result<Vec<_>>>()?;
        let matrices = std::array::from_fn(|index| residents[index].matrix());
        let failure = constrained::least_squares(queue, matrices)?;
        residents.into_iter().try_for_each(Resident::store).map(|()| Status::failed_at(failure))
    })
}
