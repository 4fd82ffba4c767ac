//! Matrices whose blocks of columns or rows are dealt to several devices in turn.

use super::indexing;
use crate::base::{Matrix, Result, Scalar, Space, View};
use crate::runtime::{Completion, Device, Queue};
use std::ops::Range;

#[derive(Clone, Copy)]
pub struct BlockCyclic {
    pub shape: (usize, usize),
    pub block: usize,
    pub devices: usize,
    /// Whether rows are dealt out, and not columns.
    pub by_rows: bool,
}

impl BlockCyclic {
    /// The shape of a device's share.
    pub fn local_shape(self, device: usize) -> (usize, usize) {
        let share = |len| indexing::columns_before(len, self.block, self.devices, device);
        if self.by_rows {
            (share(self.shape.0), self.shape.1)
        } else {
            (self.shape.0, share(self.shape.1))
        }
    }

    /// Each block's device, its place in the whole matrix, and its place in that device's share.
    pub fn blocks(self) -> impl Iterator<Item = (usize, Range<usize>, Range<usize>)> {
        let len = if self.by_rows { self.shape.0 } else { self.shape.1 };
        (0..len.div_ceil(self.block)).map(move |index| {
            let global = index * self.block..len.min((index + 1) * self.block);
            let start = index / self.devices * self.block;
            (index % self.devices, global.clone(), start..start + global.len())
        })
    }

    /// The rows or columns at a place that `blocks` gave.
    pub fn strip<'a, T: Copy, S: Space>(
        self,
        a: View<'a, T, S>,
        place: Range<usize>,
    ) -> View<'a, T, S> {
        if self.by_rows { a.block(place, ..) } else { a.block(.., place) }
    }

    /// Collects the shares on the queue's device, runs `work` on the whole, and deals it out again.
    pub fn on_one_device<T: Scalar, X>(
        self,
        queue: &Queue,
        shares: &[Matrix<T>],
        work: impl FnOnce(Matrix<T>) -> Result<X>,
    ) -> Result<X> {
        (0..self.devices).try_for_each(|device| Device::enter(device)?.sync())?;
        if self.devices == 1 && queue.device().index() == 0 {
            return work(shares[0]);
        }
        let whole = queue.padded_workspace(self.shape)?;
        let pairs = || {
            self.blocks().map(|(device, global, local)| {
                (self.strip(shares[device], local), self.strip(whole.matrix(), global))
            })
        };
        pairs().try_for_each(|(share, whole)| queue.copy(share, whole, Completion::Enqueued))?;
        let result = work(whole.matrix())?;
        pairs().try_for_each(|(share, whole)| queue.copy(whole, share, Completion::Enqueued))?;
        Ok(result)
    }
}
