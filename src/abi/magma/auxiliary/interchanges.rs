//! Row interchanges. Rows and pivots count from 1, and row k's pivot is `ipiv[(k - 1) * inci]`.

use crate::abi::prelude::*;
use crate::base::Space;
use crate::linalg::auxiliary::{self, Strided};

/// Which entries of a pivot array are meant.
struct Selection {
    rows: std::ops::Range<usize>,
    step: usize,
}

impl Selection {
    fn new(first: Arg<Int>, last: Arg<Int>, inci: Arg<Int>) -> Result<Self> {
        Ok(Self { rows: first.at_least(1)? - 1..last.size()?, step: inci.at_least(1)? })
    }

    /// As MAGMA's laswp2 and laswpx check it.
    fn not_empty(k1: Arg<Int>, k2: Arg<Int>, inci: Arg<Int>) -> Result<Self> {
        k2.at_least(k1.at_least(1)?)?;
        Self::new(k1, k2, inci)
    }

    fn array_len(&self) -> usize {
        self.rows.clone().last().map_or(0, |row| row * self.step + 1)
    }

    /// Each row that moves and its partner less `offset`, counted from 0.
    fn pairs<S: Space>(
        &self,
        ipiv: Argument<*const Int, S>,
        pivots: &[Int],
        offset: Int,
    ) -> Result<Vec<[Int; 2]>> {
        let pairs =
            self.rows.clone().map(|row| (row as Int, pivots[row * self.step].saturating_sub(1)));
        pairs
            .filter(|(row, pivot)| row != pivot)
            .map(|(row, pivot)| {
                let partner = pivot.saturating_sub(offset);
                ipiv.require(partner >= 0, "holds a row before the first").map(|()| [row, partner])
            })
            .collect()
    }

    fn on_host(&self, ipiv: Host<*const Int>, offset: Int) -> Result<Vec<[Int; 2]>> {
        self.pairs(ipiv, ipiv.slice(self.array_len())?, offset)
    }
}

/// A matrix, with its strides down a column and across a row.
type Operand<T> = (Device<*mut T>, (usize, usize));

fn exchange<T: Scalar>(
    queue: &Queue,
    pairs: &[[Int; 2]],
    columns: usize,
    operands: [Operand<T>; 2],
) -> Result<()> {
    let view = |side: usize| -> Result<_> {
        let (first, (down, across)) = operands[side];
        let span = auxiliary::span(pairs.iter().map(|pair| pair[side]), columns, (down, across));
        Ok(Strided { entries: first.column(span)?.column(0), down, across })
    };
    auxiliary::exchange_rows(queue, pairs, columns, [view(0)?, view(1)?])
}

/// Exchanges each of the rows k1 to k2 with its pivot row, in a matrix of n columns that is stored
/// row by row. ipiv is on the host.
#[routine([magmablas_slaswp, magmablas_dlaswp, magmablas_claswp, magmablas_zlaswp], v1, fortran)]
fn laswp<T: Scalar>(
    n: Arg<Int>,
    dat: Device<*mut T>,
    ldda: Arg<Int>,
    k1: Arg<Int>,
    k2: Arg<Int>,
    ipiv: Host<*const Int>,
    inci: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let n = n.size()?;
    let strides = (ldda.at_least(n)?, 1);
    k1.at_least(1).and_then(|_| k2.at_least(1))?;
    let pairs = Selection::new(k1, k2, inci)?.on_host(ipiv, 0)?;
    exchange(&queue.exact()?, &pairs, n, [(dat, strides); 2])
}

/// As laswp, with the pivots on the device.
#[routine([magmablas_slaswp2, magmablas_dlaswp2, magmablas_claswp2, magmablas_zlaswp2], v1, fortran)]
fn laswp2<T: Scalar>(
    n: Arg<Int>,
    dat: Device<*mut T>,
    ldda: Arg<Int>,
    k1: Arg<Int>,
    k2: Arg<Int>,
    d_ipiv: Device<*const Int>,
    inci: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let n = n.size()?;
    let (strides, selection) = ((ldda.at_least(n)?, 1), Selection::not_empty(k1, k2, inci)?);
    let (pivots, queue) = (d_ipiv.column(selection.array_len())?, queue.exact()?);
    let pairs = selection.pairs(d_ipiv, &queue.download(pivots)?, 0)?;
    exchange(&queue, &pairs, n, [(dat, strides); 2])
}

/// As laswp, for a matrix whose rows start ldx apart and whose columns start ldy apart.
#[routine([magmablas_slaswpx, magmablas_dlaswpx, magmablas_claswpx, magmablas_zlaswpx], v1, fortran)]
fn laswpx<T: Scalar>(
    n: Arg<Int>,
    da: Device<*mut T>,
    ldx: Arg<Int>,
    ldy: Arg<Int>,
    k1: Arg<Int>,
    k2: Arg<Int>,
    ipiv: Host<*const Int>,
    inci: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let (n, strides) = (n.size()?, (ldx.size()?, ldy.size()?));
    let k1 = k1.reported_as(&Label { name: "k1", position: 4 });
    let k2 = k2.reported_as(&Label { name: "k2", position: 5 });
    let inci = inci.reported_as(&Label { name: "inci", position: 7 });
    let pairs = Selection::not_empty(k1, k2, inci)?.on_host(ipiv, 0)?;
    exchange(&queue.exact()?, &pairs, n, [(da, strides); 2])
}

/// Exchanges each of the rows i1 to i2 of A with the row of B that is its pivot less offset, unless
/// the pivot is that row itself. ipiv is on the host.
#[routine([magmablas_sswapblk, magmablas_dswapblk, magmablas_cswapblk, magmablas_zswapblk], v1, fortran)]
fn swapblk<T: Scalar>(
    order: Arg<magma_order_t>,
    n: Arg<Int>,
    da: Device<*mut T>,
    ldda: Arg<Int>,
    db: Device<*mut T>,
    lddb: Arg<Int>,
    i1: Arg<Int>,
    i2: Arg<Int>,
    ipiv: Host<*const Int>,
    inci: Arg<Int>,
    offset: Int,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let is_by_rows = order.choose(&[true, false], "MagmaRowMajor or MagmaColMajor")?;
    let strides = |ld: Arg<Int>| ld.size().map(|ld| if is_by_rows { (ld, 1) } else { (1, ld) });
    let (n, operands) = (n.size()?, [(da, strides(ldda)?), (db, strides(lddb)?)]);
    let pairs = Selection::new(i1, i2, inci)?.on_host(ipiv, offset)?;
    exchange(&queue.exact()?, &pairs, n, operands)
}
