//! Copies between the host and the devices that deal a matrix out, or transpose it.

use crate::abi::argument::Pointer;
use crate::abi::prelude::*;
use crate::base::{HostMatrix, Matrix, OnDevice};
use crate::linalg::distributed::BlockCyclic;
use crate::linalg::elements;
use crate::runtime::{Completion, queue_table};
use std::ops::Range;

#[derive(Clone, Copy)]
pub(super) enum Queues {
    Listed(Host<*mut magma_queue_t>),
    /// The v1 interface's current queue, however many are asked for. MAGMA makes queues of its own
    /// here, so one that is destroyed or another device's gives way to the default stream.
    Current,
    /// Each device's default stream.
    Defaults,
}

impl Queues {
    fn address(self, index: usize) -> Result<usize> {
        let slot = match self {
            Self::Listed(queues) => queues.member::<()>(index)?.slot(),
            Self::Current => {
                let device = runtime::Device::current()?;
                match Arg::current().slot() {
                    Ok(slot) if slot.device() == device.index() => Ok(slot),
                    _ => queue_table::default_queue(&device),
                }
            }
            Self::Defaults => {
                let index = runtime::Device::checked_index(index as Int)?;
                queue_table::default_queue(&runtime::Device::enter(index)?)
            }
        };
        slot.map(|slot| slot.address())
    }

    /// Calls `start` with each of the first `count` queues. After a failure it waits for them
    /// whatever the `completion`, since the caller is about to free what they are copying.
    pub(super) fn on_each(
        self,
        count: usize,
        completion: Completion,
        start: impl Fn(usize, &Queue) -> Result<()>,
    ) -> Result<()> {
        // A NULL queue means the thread's own device, so all are looked up before one is entered.
        let addresses = (0..count).map(|index| self.address(index)).collect::<Result<Vec<_>>>()?;
        let mut entered = Vec::new();
        let started = addresses.into_iter().enumerate().try_for_each(|(index, address)| {
            entered.push(Queue::at(address)?);
            start(index, &entered[index])
        });
        let waits = started.is_err() || completion == Completion::Finished;
        // Leaving a queue's device makes that of the one before it current.
        let mut outcome = started;
        while let Some(queue) = entered.pop() {
            outcome = outcome.and(if waits { queue.sync() } else { Ok(()) });
        }
        outcome
    }
}

pub(super) fn layout(by_rows: bool, [ngpu, m, n, nb]: [Arg<Int>; 4]) -> Result<BlockCyclic> {
    let (devices, shape) = (ngpu.at_least(1)?, (m.size()?, n.size()?));
    Ok(BlockCyclic { shape, block: nb.at_least(1)?, devices, by_rows })
}

fn shares<'a, T: Scalar>(
    layout: BlockCyclic,
    da: Host<impl Pointer<Target: Pointer<Target = T>>>,
    ldda: Arg<Int>,
) -> Result<Vec<Matrix<'a, T>>> {
    let ldda = ldda.zero_allowed(layout.shape.0);
    (0..layout.devices)
        .map(|device| da.member::<OnDevice>(device)?.matrix(layout.local_shape(device), ldda))
        .collect()
}

/// Calls `copy` with each block's queue and its two places, and waits for all the queues.
fn for_each_block<T: Scalar>(
    layout: BlockCyclic,
    (whole, shares): (HostMatrix<T>, &[Matrix<T>]),
    queues: Queues,
    copy: fn(&Queue, HostMatrix<T>, Matrix<T>) -> Result<()>,
) -> Result<()> {
    queues.on_each(layout.devices, Completion::Finished, |device, queue| {
        layout.blocks().filter(|block| block.0 == device).try_for_each(|(_, global, local)| {
            copy(queue, layout.strip(whole, global), layout.strip(shares[device], local))
        })
    })
}

pub(super) fn scatter<T: Scalar>(
    layout: BlockCyclic,
    (ha, lda): (Host<*const T>, Arg<Int>),
    (da, ldda): (Host<*mut *mut T>, Arg<Int>),
    queues: Queues,
) -> Result<()> {
    let whole = ha.matrix(layout.shape, lda.zero_allowed(layout.shape.0))?;
    for_each_block(layout, (whole, &shares(layout, da, ldda)?), queues, |queue, host, device| {
        queue.copy(host, device, Completion::Enqueued)
    })
}

pub(super) fn gather<T: Scalar>(
    layout: BlockCyclic,
    (da, ldda): (Host<*const *const T>, Arg<Int>),
    (ha, lda): (Host<*mut T>, Arg<Int>),
    queues: Queues,
) -> Result<()> {
    let shares = shares(layout, da, ldda)?;
    let whole = ha.matrix(layout.shape, lda.zero_allowed(layout.shape.0))?;
    for_each_block(layout, (whole, &shares), queues, |queue, host, device| {
        queue.copy(device, host, Completion::Enqueued)
    })
}

/// Deals blocks of nb columns of a host matrix to ngpu devices in turn, and waits.
#[routine([magma_ssetmatrix_1D_col_bcyclic, magma_dsetmatrix_1D_col_bcyclic, magma_csetmatrix_1D_col_bcyclic, magma_zsetmatrix_1D_col_bcyclic])]
fn scatter_columns<T: Scalar>(
    ngpu: Arg<Int>,
    m: Arg<Int>,
    n: Arg<Int>,
    nb: Arg<Int>,
    ha: Host<*const T>,
    lda: Arg<Int>,
    da: Host<*mut *mut T>,
    ldda: Arg<Int>,
    queues: Host<*mut magma_queue_t>,
) -> Result<()> {
    scatter(layout(false, [ngpu, m, n, nb])?, (ha, lda), (da, ldda), Queues::Listed(queues))
}

/// Collects a host matrix whose blocks of nb columns were dealt to ngpu devices, and waits.
#[routine([magma_sgetmatrix_1D_col_bcyclic, magma_dgetmatrix_1D_col_bcyclic, magma_cgetmatrix_1D_col_bcyclic, magma_zgetmatrix_1D_col_bcyclic])]
fn gather_columns<T: Scalar>(
    ngpu: Arg<Int>,
    m: Arg<Int>,
    n: Arg<Int>,
    nb: Arg<Int>,
    da: Host<*const *const T>,
    ldda: Arg<Int>,
    ha: Host<*mut T>,
    lda: Arg<Int>,
    queues: Host<*mut magma_queue_t>,
) -> Result<()> {
    gather(layout(false, [ngpu, m, n, nb])?, (da, ldda), (ha, lda), Queues::Listed(queues))
}

/// Deals blocks of nb rows of a host matrix to ngpu devices in turn, and waits.
#[routine([magma_ssetmatrix_1D_row_bcyclic, magma_dsetmatrix_1D_row_bcyclic, magma_csetmatrix_1D_row_bcyclic, magma_zsetmatrix_1D_row_bcyclic])]
fn scatter_rows<T: Scalar>(
    ngpu: Arg<Int>,
    m: Arg<Int>,
    n: Arg<Int>,
    nb: Arg<Int>,
    ha: Host<*const T>,
    lda: Arg<Int>,
    da: Host<*mut *mut T>,
    ldda: Arg<Int>,
    queues: Host<*mut magma_queue_t>,
) -> Result<()> {
    scatter(layout(true, [ngpu, m, n, nb])?, (ha, lda), (da, ldda), Queues::Listed(queues))
}

/// Collects a host matrix whose blocks of nb rows were dealt to ngpu devices, and waits.
#[routine([magma_sgetmatrix_1D_row_bcyclic, magma_dgetmatrix_1D_row_bcyclic, magma_cgetmatrix_1D_row_bcyclic, magma_zgetmatrix_1D_row_bcyclic])]
fn gather_rows<T: Scalar>(
    ngpu: Arg<Int>,
    m: Arg<Int>,
    n: Arg<Int>,
    nb: Arg<Int>,
    da: Host<*const *const T>,
    ldda: Arg<Int>,
    ha: Host<*mut T>,
    lda: Arg<Int>,
    queues: Host<*mut magma_queue_t>,
) -> Result<()> {
    gather(layout(true, [ngpu, m, n, nb])?, (da, ldda), (ha, lda), Queues::Listed(queues))
}

/// Calls `copy` with each range of columns that fits the workspace, and that much of the workspace.
/// It runs after the earlier work of both queues, and is waited for.
fn for_each_panel<T: Scalar>(
    ((m, n), nb): ((usize, usize), usize),
    (dwork, lddw): (Device<*mut T>, Arg<Int>),
    queues: Queues,
    copy: impl Fn(&Queue, Range<usize>, Matrix<T>) -> Result<()>,
) -> Result<()> {
    let work = dwork.matrix((m, n.min(2 * nb)), lddw)?;
    Queue::at(queues.address(1)?)?.sync()?;
    queues.on_each(1, Completion::Finished, |_, queue| {
        (0..n).step_by(2 * nb).try_for_each(|first| {
            let cols = first..n.min(first + 2 * nb);
            copy(queue, cols.clone(), work.block(.., ..cols.len()))
        })
    })
}

/// dAT = hA^T for an m by n host matrix, through dwork, which has 2 nb columns. It waits.
#[routine([magmablas_ssetmatrix_transpose, magmablas_dsetmatrix_transpose, magmablas_csetmatrix_transpose, magmablas_zsetmatrix_transpose], fortran)]
fn set_transposed<T: Scalar>(
    m: Arg<Int>,
    n: Arg<Int>,
    nb: Arg<Int>,
    ha: Host<*const T>,
    lda: Arg<Int>,
    dat: Device<*mut T>,
    ldda: Arg<Int>,
    dwork: Device<*mut T>,
    lddw: Arg<Int>,
    queues: Host<*mut magma_queue_t>,
) -> Result<()> {
    upload_transposed([m, n, nb], (ha, lda), (dat, ldda), (dwork, lddw), Queues::Listed(queues))
}

pub(super) fn upload_transposed<T: Scalar>(
    [m, n, nb]: [Arg<Int>; 3],
    (ha, lda): (Host<*const T>, Arg<Int>),
    (dat, ldda): (Device<*mut T>, Arg<Int>),
    dwork: (Device<*mut T>, Arg<Int>),
    queues: Queues,
) -> Result<()> {
    let (m, n) = (m.size()?, n.size()?);
    if m == 0 || n == 0 {
        return Ok(());
    }
    let (nb, a, at) = (nb.at_least(1)?, ha.matrix((m, n), lda)?, dat.matrix((n, m), ldda)?);
    for_each_panel(((m, n), nb), dwork, queues, |queue, cols, work| {
        queue.copy(a.block(.., cols.clone()), work, Completion::Enqueued)?;
        elements::transpose(queue, Part::Full, Op::Transpose, work, at.block(cols, ..))
    })
}

/// hA = dAT^T for an m by n host matrix, through dwork, which has 2 nb columns. It waits.
#[routine([magmablas_sgetmatrix_transpose, magmablas_dgetmatrix_transpose, magmablas_cgetmatrix_transpose, magmablas_zgetmatrix_transpose], fortran)]
fn get_transposed<T: Scalar>(
    m: Arg<Int>,
    n: Arg<Int>,
    nb: Arg<Int>,
    dat: Device<*const T>,
    ldda: Arg<Int>,
    ha: Host<*mut T>,
    lda: Arg<Int>,
    dwork: Device<*mut T>,
    lddw: Arg<Int>,
    queues: Host<*mut magma_queue_t>,
) -> Result<()> {
    download_transposed([m, n, nb], (dat, ldda), (ha, lda), (dwork, lddw), Queues::Listed(queues))
}

pub(super) fn download_transposed<T: Scalar>(
    [m, n, nb]: [Arg<Int>; 3],
    (dat, ldda): (Device<*const T>, Arg<Int>),
    (ha, lda): (Host<*mut T>, Arg<Int>),
    dwork: (Device<*mut T>, Arg<Int>),
    queues: Queues,
) -> Result<()> {
    let shape @ (m, n) = (m.size()?, n.size()?);
    if m.min(n) == 0 {
        return Ok(());
    }
    let (nb, at, a) = (nb.at_least(1)?, dat.matrix((n, m), ldda)?, ha.matrix(shape, lda)?);
    for_each_panel((shape, nb), dwork, queues, |queue, cols, work| {
        elements::transpose(queue, Part::Full, Op::Transpose, at.block(cols.clone(), ..), work)?;
        queue.copy(work, a.block(.., cols), Completion::Enqueued)
    })
}
