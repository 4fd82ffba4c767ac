//! The arrays of the batched band routines, whether listed or strided.

use crate::abi::magma::band::Layout;
use crate::abi::prelude::*;
use crate::backend::batched::band::BandBatch;
use crate::base::Batch;
use crate::linalg::batched::band;
use Members::{Listed, Strided};

/// Where the members of one operand are.
#[derive(Clone, Copy)]
pub enum Members<X> {
    Listed(Device<*mut *mut X>),
    Strided(Device<*mut X>, Arg<Int>),
}

impl<X: Copy + 'static> Members<X> {
    /// Members that take up this many entries must not overlap.
    fn check_stride(self, entries: usize) -> Result<()> {
        match self {
            Listed(_) => Ok(()),
            Strided(_, stride) => stride.at_least(entries).map(drop),
        }
    }

    fn batch<'a>(self, count: usize, shape: (usize, usize), ld: usize) -> Result<Batch<'a, X>> {
        match self {
            Listed(pointers) => pointers.batch(count, shape, ld),
            Strided(first, stride) => first.strided_batch(count, shape, ld, stride.value()),
        }
    }
}

/// The arguments that hold the matrices and their pivots.
#[derive(Clone, Copy)]
pub struct Arrays<T> {
    pub a: Members<T>,
    pub ldda: Arg<Int>,
    pub pivots: Members<Int>,
    pub batch_count: Arg<Int>,
}

/// `nrhs`, B and `lddb`.
pub type RightSides<T> = (Arg<Int>, Members<T>, Arg<Int>);

impl<T: Scalar> Arrays<T> {
    /// Gives the leading dimension.
    fn check_sizes(self, layout: Layout) -> Result<usize> {
        let ld = self.ldda.at_least(layout.stored_rows)?;
        self.a.check_stride(ld * layout.cols)?;
        self.pivots.check_stride(layout.rows.min(layout.cols)).map(|()| ld)
    }

    fn factors<'a>(self, layout: Layout) -> Result<BandBatch<'a, T>> {
        let (ld, count) = (self.check_sizes(layout)?, self.batch_count.size()?);
        let Layout { rows, cols, below, stored_rows } = layout;
        let storage = self.a.batch(count, (stored_rows, if rows > 0 { cols } else { 0 }), ld)?;
        let pivots = self.pivots.batch(count, (rows.min(cols), 1), rows.min(cols))?;
        Ok(BandBatch { storage, rows, below, pivots })
    }

    fn systems<'a>(
        self,
        layout: Layout,
        (nrhs, b, lddb): RightSides<T>,
    ) -> Result<(BandBatch<'a, T>, Batch<'a, T>)> {
        let nrhs = nrhs.size()?;
        self.check_sizes(layout)?;
        let ld = lddb.at_least(layout.rows)?;
        b.check_stride(ld * nrhs)?;
        Ok((self.factors(layout)?, b.batch(self.batch_count.size()?, (layout.rows, nrhs), ld)?))
    }

    /// Enqueues the factorization, and the solve if there are right-hand sides.
    pub fn factor(
        self,
        layout: Layout,
        b: Option<RightSides<T>>,
        info_array: Device<*mut Int>,
        queue: Arg<magma_queue_t>,
    ) -> Result<Queue> {
        let systems = b.map(|b| self.systems(layout, b)).transpose()?;
        let a = self.factors(layout)?;
        let (infos, queue) = (info_array.each(a.storage.count())?, queue.batched()?);
        band::factor(&queue, a, infos)?;
        if let Some((a, b)) = systems {
            band::solve(&queue, (Op::None, a), b, Some(infos))?;
        }
        Ok(queue)
    }

    pub fn solve(
        self,
        op: Op,
        layout: Layout,
        b: RightSides<T>,
        queue: Arg<magma_queue_t>,
    ) -> Result<Status> {
        let (a, b) = self.systems(layout, b)?;
        band::solve(&queue.batched()?, (op, a), b, None).map(|()| Status::SUCCESS)
    }
}
