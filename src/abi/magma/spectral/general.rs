//! Eigenvalues of general matrices.

use super::block_sizes::gehrd;
use super::hermitian::job::wants_vectors;
use crate::abi::magma::workspace::is_query;
use crate::abi::prelude::*;
use crate::linalg::spectral::{check_order, general};

type Array<T> = (Host<*mut T>, Arg<Int>);

/// `parts` is the eigenvalues, or their real and their imaginary parts.
fn geev<T: Scalar, const PARTS: usize>(
    [jobvl, jobvr]: [Arg<magma_vec_t>; 2],
    n: Arg<Int>,
    [(a, lda), left, right, (work, lwork)]: [Array<T>; 4],
    parts: [Host<*mut T>; PARTS],
) -> Result<Status> {
    let (wants_left, wants_right, n) = (wants_vectors(jobvl)?, wants_vectors(jobvr)?, n.size()?);
    lda.leading(n)?;
    left.1.leading(if wants_left { n } else { 0 })?;
    right.1.leading(if wants_right { n } else { 0 })?;
    let entries = |panels: usize| (PARTS + panels * gehrd::<T>(n)) * n;
    if is_query(work, lwork, entries(1), entries(2))? {
        return Ok(Status::SUCCESS);
    }
    check_order(n)?;
    let a = a.matrix((n, n), lda)?;
    let parts = parts.into_iter().map(|part| part.column(n)).collect::<Result<Vec<_>>>()?;
    let vectors =
        |is_wanted: bool, (v, ld): Array<T>| is_wanted.then(|| v.matrix((n, n), ld)).transpose();
    let values = general::solve(a, vectors(wants_left, left)?, vectors(wants_right, right)?)?;
    for j in 0..n {
        let value = values.as_ref().map_or(c64::new(f64::NAN, f64::NAN), |values| values[j]);
        for (part, value) in parts.iter().zip([value, value.im.into()]) {
            part.set(j, 0, value.convert());
        }
    }
    Ok(if values.is_some() { Status::SUCCESS } else { Status(n as Int) })
}

/// Eigenvalues wr + i wi of a host matrix, which is overwritten, and its left and right vectors,
/// of norm 1. A conjugate pair's vector takes two columns: its real and its imaginary part.
/// info = n means NaN, Inf or no convergence. lwork = -1 asks for the size of work.
#[routine([magma_sgeev, magma_dgeev, _, _], [magma_sgeev_m, magma_dgeev_m, _, _], fortran)]
fn real_geev<T: Scalar>(
    jobvl: Arg<magma_vec_t>,
    jobvr: Arg<magma_vec_t>,
    n: Arg<Int>,
    a: Host<*mut T>,
    lda: Arg<Int>,
    wr: Host<*mut T>,
    wi: Host<*mut T>,
    vl: Host<*mut T>,
    ldvl: Arg<Int>,
    vr: Host<*mut T>,
    ldvr: Arg<Int>,
    work: Host<*mut T>,
    lwork: Arg<Int>,
    info: Info,
) -> Result<Status> {
    geev([jobvl, jobvr], n, [(a, lda), (vl, ldvl), (vr, ldvr), (work, lwork)], [wr, wi])
}

/// As the real geev, with one column for each vector. rwork is not used.
#[routine([_, _, magma_cgeev, magma_zgeev], [_, _, magma_cgeev_m, magma_zgeev_m], fortran)]
fn complex_geev<T: Scalar>(
    jobvl: Arg<magma_vec_t>,
    jobvr: Arg<magma_vec_t>,
    n: Arg<Int>,
    a: Host<*mut T>,
    lda: Arg<Int>,
    w: Host<*mut T>,
    vl: Host<*mut T>,
    ldvl: Arg<Int>,
    vr: Host<*mut T>,
    ldvr: Arg<Int>,
    work: Host<*mut T>,
    lwork: Arg<Int>,
    _rwork: Host<*mut T::Real>,
    info: Info,
) -> Result<Status> {
    geev([jobvl, jobvr], n, [(a, lda), (vl, ldvl), (vr, ldvr), (work, lwork)], [w])
}
