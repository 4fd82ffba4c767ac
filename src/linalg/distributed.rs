//! Matrices whose blocks of columns or rows are dealt to several devices in turn.

use super::{blas, indexing};
use crate::base::{Matrix, Op, Result, Scalar, Side, Space, Symmetric, Symmetry, Uplo, View};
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
        let is_empty = self.shape.0 == 0 || self.shape.1 == 0;
        (0..if is_empty { 0 } else { len.div_ceil(self.block) }).map(move |index| {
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

/// What lies from row and column `offset` on in a Hermitian matrix whose columns are dealt out.
pub struct Trailing<'a, T> {
    pub uplo: Uplo,
    pub layout: BlockCyclic,
    pub offset: usize,
    pub shares: Vec<Matrix<'a, T>>,
}

/// The stored part of a block of columns. Its ranges count from the offset.
pub struct Panel<'a, T> {
    pub device: usize,
    /// How many blocks its device has before it.
    pub turn: usize,
    diagonal: (Range<usize>, Symmetric<'a, T>),
    rest: (Range<usize>, Matrix<'a, T>),
}

impl<'a, T: Scalar> Trailing<'a, T> {
    pub fn panels(&self) -> impl Iterator<Item = Panel<'a, T>> {
        let Self { uplo, layout, offset, .. } = *self;
        layout.blocks().filter(move |it| it.1.end > offset).map(move |(device, global, local)| {
            let near = global.start.saturating_sub(offset)..global.end - offset;
            let columns = self.shares[device].block(offset.., local.end - near.len()..local.end);
            let far = if uplo == Uplo::Lower { near.end..columns.rows() } else { 0..near.start };
            let square = Symmetric::new(Symmetry::Hermitian, uplo, columns.block(near.clone(), ..));
            let rest = (far.clone(), columns.block(far, ..));
            Panel { device, turn: local.start / layout.block, diagonal: (near, square), rest }
        })
    }

    /// `c = alpha a b + beta c`, where `a` has only the entries that `device` holds, and their mirror.
    pub fn multiply_share(
        &self,
        queue: &Queue,
        device: usize,
        alpha: T,
        b: Matrix<T>,
        beta: T,
        c: Matrix<T>,
    ) -> Result<()> {
        blas::scale(queue, beta, c)?;
        for panel in self.panels().filter(|panel| panel.device == device) {
            let ((near, square), (far, rest)) = (panel.diagonal, panel.rest);
            let [b_near, c_near] = [b, c].map(|it| it.block(near.clone(), ..));
            let [b_far, c_far] = [b, c].map(|it| it.block(far.clone(), ..));
            blas::symm(queue, Side::Left, alpha, square, b_near, T::one(), c_near)?;
            blas::gemm(queue, alpha, (Op::None, rest), (Op::None, b_near), T::one(), c_far)?;
            blas::gemm(queue, alpha, (Op::Adjoint, rest), (Op::None, b_far), T::one(), c_near)?;
        }
        Ok(())
    }
}

impl<T: Scalar> Panel<'_, T> {
    /// Its part of `c = alpha a bᴴ + conj(alpha) b aᴴ + beta c`.
    pub fn update(
        &self,
        queue: &Queue,
        alpha: T,
        a: Matrix<T>,
        b: Matrix<T>,
        beta: T,
    ) -> Result<()> {
        let ((near, square), (far, rest)) = (&self.diagonal, &self.rest);
        let [a_near, b_near] = [a, b].map(|it| it.block(near.clone(), ..));
        let [a_far, b_far] = [a, b].map(|it| (Op::None, it.block(far.clone(), ..)));
        blas::syr2k(queue, alpha, (Op::None, a_near), b_near, beta, *square)?;
        blas::gemm(queue, alpha, a_far, (Op::Adjoint, b_near), beta, *rest)?;
        blas::gemm(queue, alpha.conj(), b_far, (Op::Adjoint, a_near), T::one(), *rest)
    }
}
