//! LU factorization of band matrices, and band systems.

use super::workspace::is_byte_query;
use crate::abi::prelude::*;
use crate::backend::{BandFactors, BandMatrix};
use crate::base::Matrix;
use crate::linalg::band;

/// A band matrix's sizes.
#[derive(Clone, Copy)]
pub struct Layout {
    pub rows: usize,
    pub cols: usize,
    pub below: usize,
    pub stored_rows: usize,
}

impl Layout {
    pub fn new(m: Arg<Int>, n: Arg<Int>, kl: Arg<Int>, ku: Arg<Int>) -> Result<Self> {
        let (rows, cols, below) = (m.size()?, n.size()?, kl.size()?);
        Ok(Self { rows, cols, below, stored_rows: 2 * below + ku.size()? + 1 })
    }

    fn factors<'a, T: Scalar>(
        self,
        dab: Device<*mut T>,
        lddab: Arg<Int>,
        dipiv: Device<*mut Int>,
    ) -> Result<BandFactors<'a, T>> {
        let Self { rows, cols, below, stored_rows } = self;
        let storage = dab.matrix_if(rows > 0, (stored_rows, cols), lddab)?;
        let pivots = dipiv.column(rows.min(cols))?.column(0);
        Ok(BandFactors { matrix: BandMatrix { storage, rows, below }, pivots })
    }

    /// The shape of B, once every size of a system has been checked.
    fn right_sides(self, nrhs: Arg<Int>, ldda: Arg<Int>, lddb: Arg<Int>) -> Result<(usize, usize)> {
        let count = nrhs.size()?;
        ldda.at_least(self.stored_rows)?;
        lddb.at_least(self.rows).map(|_| (self.rows, count))
    }
}

fn factor_and_solve<T: Scalar>(queue: &Queue, a: BandFactors<T>, b: Matrix<T>) -> Result<Status> {
    let singular = band::factor(queue, a)?;
    if singular.is_none() {
        band::solve(queue, a, b)?;
    }
    Ok(Status::failed_at(singular))
}

/// LU factorization with partial pivoting of a matrix with kl subdiagonals and ku superdiagonals,
/// in LAPACK's band storage of 2 kl + ku + 1 rows. The pivots are on the device.
#[routine([magma_sgbtrf_native, magma_dgbtrf_native, magma_cgbtrf_native, magma_zgbtrf_native], fortran(arrays(dab, dipiv)))]
fn gbtrf_native<T: Scalar>(
    m: Arg<Int>,
    n: Arg<Int>,
    kl: Arg<Int>,
    ku: Arg<Int>,
    dab: Device<*mut T>,
    lddab: Arg<Int>,
    dipiv: Device<*mut Int>,
    info: Info,
) -> Result<Status> {
    let a = Layout::new(m, n, kl, ku)?.factors(dab, lddab, dipiv)?;
    Queue::private(|queue| band::factor(queue, a)).map(Status::failed_at)
}

/// As gbtrf_native, on a queue, which it waits for. A negative lwork asks for the workspace's bytes.
#[routine([magma_sgbtrf_native_work, magma_dgbtrf_native_work, magma_cgbtrf_native_work, magma_zgbtrf_native_work])]
fn gbtrf_native_work<T: Scalar>(
    m: Arg<Int>,
    n: Arg<Int>,
    kl: Arg<Int>,
    ku: Arg<Int>,
    dab: Device<*mut T>,
    lddab: Arg<Int>,
    dipiv: Device<*mut Int>,
    info: Info,
    _device_work: Device<*mut c_void>,
    lwork: Host<*mut Int>,
    queue: Arg<magma_queue_t>,
) -> Result<InfoOnly> {
    let layout = Layout::new(m, n, kl, ku)?;
    lddab.at_least(layout.stored_rows)?;
    if is_byte_query([lwork])? {
        return Ok(InfoOnly(0));
    }
    let a = layout.factors(dab, lddab, dipiv)?;
    Ok(InfoOnly(Status::failed_at(band::factor(&queue.exact()?, a)?).0))
}

/// Solves A X = B for a band matrix, which it factors as gbtrf_native does. X replaces B, unless A
/// is singular.
#[routine([magma_sgbsv_native, magma_dgbsv_native, magma_cgbsv_native, magma_zgbsv_native], fortran(arrays(da, dipiv, db)))]
fn gbsv_native<T: Scalar>(
    n: Arg<Int>,
    kl: Arg<Int>,
    ku: Arg<Int>,
    nrhs: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    dipiv: Device<*mut Int>,
    db: Device<*mut T>,
    lddb: Arg<Int>,
    info: Info,
) -> Result<Status> {
    let layout = Layout::new(n, n, kl, ku)?;
    let shape = layout.right_sides(nrhs, ldda, lddb)?;
    if layout.rows == 0 {
        return Ok(Status::SUCCESS);
    }
    let (a, b) = (layout.factors(da, ldda, dipiv)?, db.matrix(shape, lddb)?);
    Queue::private(|queue| factor_and_solve(queue, a, b))
}

/// As gbsv_native, on a queue, which it waits for. A negative lwork asks for the workspace's bytes.
#[routine([magma_sgbsv_native_work, magma_dgbsv_native_work, magma_cgbsv_native_work, magma_zgbsv_native_work])]
fn gbsv_native_work<T: Scalar>(
    n: Arg<Int>,
    kl: Arg<Int>,
    ku: Arg<Int>,
    nrhs: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    dipiv: Device<*mut Int>,
    db: Device<*mut T>,
    lddb: Arg<Int>,
    info: Info,
    _device_work: Device<*mut c_void>,
    lwork: Host<*mut Int>,
    queue: Arg<magma_queue_t>,
) -> Result<InfoOnly> {
    let layout = Layout::new(n, n, kl, ku)?;
    let shape = layout.right_sides(nrhs, ldda, lddb)?;
    if is_byte_query([lwork])? || layout.rows == 0 {
        return Ok(InfoOnly(0));
    }
    let (a, b) = (layout.factors(da, ldda, dipiv)?, db.matrix(shape, lddb)?);
    let queue = queue.exact()?;
    let status = factor_and_solve(&queue, a, b)?;
    queue.sync().map(|()| InfoOnly(status.0))
}

/// As gbtrf_native, on a queue, which it waits for.
#[routine([magma_sgbtf2_native_v2, magma_dgbtf2_native_v2, magma_cgbtf2_native_v2, magma_zgbtf2_native_v2], fortran(arrays(dab, dipiv)))]
fn gbtf2_native<T: Scalar>(
    m: Arg<Int>,
    n: Arg<Int>,
    kl: Arg<Int>,
    ku: Arg<Int>,
    dab: Device<*mut T>,
    lddab: Arg<Int>,
    dipiv: Device<*mut Int>,
    info: Info,
    queue: Arg<magma_queue_t>,
) -> Result<Status> {
    let a = Layout::new(m, n, kl, ku)?.factors(dab, lddab, dipiv)?;
    band::factor(&queue.exact()?, a).map(Status::failed_at)
}
