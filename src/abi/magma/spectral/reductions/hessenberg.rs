//! Qᴴ A Q = H, for an upper Hessenberg H.

use super::{crossover, generate_on_host};
use crate::abi::magma::spectral::block_sizes;
use crate::abi::magma::workspace::is_query;
use crate::abi::prelude::*;
use crate::base::{HostMatrix, View};
use crate::linalg::host;
use crate::linalg::spectral::on_best_queue;
use crate::linalg::spectral::reductions::{hessenberg, hessenberg_q, hessenberg_triangles};
use crate::runtime::Completion;
use std::ops::Range;

/// The order from which a GPU reduces a real matrix sooner than the host.
const CROSSOVER: usize = 640;

/// The checked arguments that all these routines begin with. A query has no arrays.
struct Problem<'a, T> {
    n: usize,
    active: Range<usize>,
    a: HostMatrix<'a, T>,
    tau: HostMatrix<'a, T>,
    /// MAGMA's block size.
    nb: usize,
}

impl<T: Scalar> Problem<'_, T> {
    fn new(
        [n, ilo, ihi, lda]: [Arg<Int>; 4],
        a: Host<*mut T>,
        tau: Host<*mut T>,
        is_query: bool,
    ) -> Result<Self> {
        let (n, first) = (n.size()?, ilo.at_least(1)?);
        ilo.require(first <= n.max(1), "is greater than n")?;
        let last = ihi.at_least(first.min(n))?;
        ihi.require(last <= n, "is greater than n")?;
        let a = a.matrix_if(!is_query, (n, n), lda)?;
        let tau = tau.column(a.order().saturating_sub(1))?;
        Ok(Self { n, active: first - 1..last, a, tau, nb: block_sizes::gehrd::<T>(n) })
    }

    /// MAGMA keeps a T for each block of reflectors but the last.
    fn blocks(&self) -> usize {
        self.active.len().saturating_sub(2) / self.nb
    }

    /// Returns the T of as many `blocks`, followed by zeros to make `nb` × `n` entries.
    fn reduce(&self, blocks: usize) -> Result<Vec<T>> {
        if self.tau.is_empty() {
            return Ok(Vec::new());
        }
        let mut triangles = on_best_queue(self.n, crossover::<T>(CROSSOVER), |queue| {
            let tau = queue.workspace(self.tau.shape())?;
            let triangles = host::on_device(queue, Part::Full, self.a, |a| {
                hessenberg(queue, a, self.active.clone(), tau.vector())?;
                hessenberg_triangles(queue, a, self.active.clone(), tau.vector(), self.nb, blocks)
            })?;
            host::download(queue, Part::Full, tau.matrix(), self.tau).map(|()| triangles)
        })?;
        if blocks > 0 {
            triangles.resize(self.nb * self.n, T::zero());
        }
        Ok(triangles)
    }

    /// The entries of the caller's array for T, which a query or a single block leaves alone.
    fn triangle_entries(&self) -> usize {
        if self.blocks() > 0 { self.nb * self.a.order() } else { 0 }
    }
}

/// Reduces a matrix on the host to upper Hessenberg form, in LAPACK's storage.
#[routine([magma_sgehrd2, magma_dgehrd2, magma_cgehrd2, magma_zgehrd2], fortran)]
fn gehrd2<T: Scalar>(
    n: Arg<Int>,
    ilo: Arg<Int>,
    ihi: Arg<Int>,
    a: Host<*mut T>,
    lda: Arg<Int>,
    tau: Host<*mut T>,
    work: Host<*mut T>,
    lwork: Arg<Int>,
    info: Info,
) -> Result<Status> {
    let problem = Problem::new([n, ilo, ihi, lda], a, tau, lwork.value() == -1)?;
    if !is_query(work, lwork, problem.n.max(1), problem.n * problem.nb)? {
        problem.reduce(0)?;
    }
    Ok(Status::SUCCESS)
}

/// As gehrd2. dT, of nb × n entries on the device, gets the triangular factors of the blocks.
#[routine([magma_sgehrd, magma_dgehrd, magma_cgehrd, magma_zgehrd], fortran)]
fn gehrd<T: Scalar>(
    n: Arg<Int>,
    ilo: Arg<Int>,
    ihi: Arg<Int>,
    a: Host<*mut T>,
    lda: Arg<Int>,
    tau: Host<*mut T>,
    work: Host<*mut T>,
    lwork: Arg<Int>,
    dt: Device<*mut T>,
    info: Info,
) -> Result<Status> {
    let problem = Problem::new([n, ilo, ihi, lda], a, tau, lwork.value() == -1)?;
    let target = dt.column(problem.triangle_entries())?;
    if !is_query(work, lwork, problem.n * problem.nb, 0)? {
        let mut triangles = problem.reduce(problem.blocks())?;
        if !target.is_empty() {
            let source = View::of_slice(&mut triangles, target.shape());
            Queue::private(|queue| queue.copy(source, target, Completion::Finished))?;
        }
    }
    Ok(Status::SUCCESS)
}

/// As gehrd, with T on the host. It computes on the current device.
#[routine([magma_sgehrd_m, magma_dgehrd_m, magma_cgehrd_m, magma_zgehrd_m], fortran)]
fn gehrd_m<T: Scalar>(
    n: Arg<Int>,
    ilo: Arg<Int>,
    ihi: Arg<Int>,
    a: Host<*mut T>,
    lda: Arg<Int>,
    tau: Host<*mut T>,
    work: Host<*mut T>,
    lwork: Arg<Int>,
    t: Host<*mut T>,
    info: Info,
) -> Result<Status> {
    let problem = Problem::new([n, ilo, ihi, lda], a, tau, lwork.value() == -1)?;
    let (target, least) = (t.outputs(problem.triangle_entries())?, problem.n * problem.nb);
    if !is_query(work, lwork, least, 2 * least)? {
        target.zip(problem.reduce(problem.blocks())?).for_each(|(place, entry)| place.set(entry));
    }
    Ok(Status::SUCCESS)
}

/// Overwrites gehrd's reflectors with Q. That follows from A and tau, so dT is not read.
#[routine([magma_sorghr, magma_dorghr, magma_cunghr, magma_zunghr], fortran)]
fn unghr<T: Scalar>(
    n: Arg<Int>,
    ilo: Arg<Int>,
    ihi: Arg<Int>,
    a: Host<*mut T>,
    lda: Arg<Int>,
    tau: Host<*mut T>,
    _dt: Device<*mut T>,
    _nb: Arg<Int>,
    info: Info,
) -> Result<Status> {
    generate([n, ilo, ihi, lda], a, tau)
}

/// As unghr, after gehrd_m. It computes on the current device.
#[routine([magma_sorghr_m, magma_dorghr_m, magma_cunghr_m, magma_zunghr_m], fortran)]
fn unghr_m<T: Scalar>(
    n: Arg<Int>,
    ilo: Arg<Int>,
    ihi: Arg<Int>,
    a: Host<*mut T>,
    lda: Arg<Int>,
    tau: Host<*mut T>,
    _t: Host<*mut T>,
    _nb: Arg<Int>,
    info: Info,
) -> Result<Status> {
    generate([n, ilo, ihi, lda], a, tau)
}

fn generate<T: Scalar>(sizes: [Arg<Int>; 4], a: Host<*mut T>, tau: Host<*mut T>) -> Result<Status> {
    let Problem { active, a, .. } = Problem::new(sizes, a, tau, false)?;
    let tau = tau.slice(active.end.saturating_sub(1))?;
    generate_on_host(a, tau, &|queue, a, tau| hessenberg_q(queue, a, active.clone(), tau))
}
