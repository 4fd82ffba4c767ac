//! LU on many threads, without barriers. The matrix is cut into blocks of columns. A thread takes
//! any block that an earlier one can be applied to, and first those that are factored next.

use super::panel;
use crate::backend::ZeroPivot;
use crate::backend::cpu::operand::Operand;
use crate::backend::cpu::product::{for_each_tile, useful_threads};
use crate::base::{Matrix, Scalar};
use std::sync::OnceLock;
use std::sync::atomic::Ordering::{AcqRel, Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicUsize};

/// With fewer, there are too few blocks to share.
pub const LEAST_COLUMNS: usize = 256;
/// How many blocks, from the next to be factored, go before all others.
const URGENT_BLOCKS: usize = 3;

/// A factored block's pivots, which count from its diagonal.
struct Factored {
    pivots: Option<Vec<i32>>,
    zero_pivot: ZeroPivot,
}

#[derive(Default)]
struct Block {
    /// How many earlier blocks have been applied to it.
    applied: AtomicUsize,
    is_taken: AtomicBool,
    factored: OnceLock<Factored>,
}

struct Schedule<'a, T> {
    a: Matrix<'a, T>,
    width: usize,
    is_pivoted: bool,
    blocks: Vec<Block>,
    /// How many blocks are factored.
    front: AtomicUsize,
    /// Set when a thread leaves, which is early only if it panics.
    is_over: AtomicBool,
}

pub fn factor<T: Scalar>(a: Matrix<T>, pivots: Option<&mut [i32]>) -> ZeroPivot {
    let n = a.cols();
    let threads = useful_threads((a.rows() * n).saturating_mul(n) / 8);
    // Three blocks for each thread, but none so wide that factoring it holds the others up.
    let width = (n / (3 * threads)).min(n / 8).clamp(32, 192).next_multiple_of(16);
    let schedule = Schedule {
        a,
        width,
        is_pivoted: pivots.is_some(),
        blocks: (0..n.div_ceil(width)).map(|_| Block::default()).collect(),
        front: AtomicUsize::new(0),
        is_over: AtomicBool::new(false),
    };
    let count = schedule.blocks.len();
    for_each_tile(threads.min(count), &|_| schedule.work());
    if let Some(pivots) = pivots {
        for (index, part) in pivots.chunks_mut(width).enumerate() {
            let own = schedule.factored(index).pivots.iter().flatten();
            part.iter_mut().zip(own).for_each(|(pivot, own)| *pivot = own + (index * width) as i32);
        }
        for_each_tile(count - 1, &|index| schedule.apply_later_pivots(index, pivots));
    }
    (0..count).find_map(|index| Some(index * width + schedule.factored(index).zero_pivot?))
}

struct SetOnDrop<'a>(&'a AtomicBool);

impl Drop for SetOnDrop<'_> {
    fn drop(&mut self) {
        self.0.store(true, Release);
    }
}

impl<'a, T: Scalar> Schedule<'a, T> {
    /// A block's columns, from the diagonal of block `step` down.
    fn columns(&self, index: usize, step: usize) -> Matrix<'a, T> {
        let end = self.a.cols().min((index + 1) * self.width);
        self.a.block(step * self.width.., index * self.width..end)
    }

    fn factored(&self, index: usize) -> &Factored {
        self.blocks[index].factored.get().expect("it is behind the front")
    }

    /// Any one thread can finish alone, so it does not matter how many start.
    fn work(&self) {
        let _leaving = SetOnDrop(&self.is_over);
        while self.front.load(Acquire) < self.blocks.len() && !self.is_over.load(Acquire) {
            match self.most_urgent() {
                Some(index) if !self.blocks[index].is_taken.swap(true, AcqRel) => {
                    self.advance(index);
                    self.blocks[index].is_taken.store(false, Release);
                }
                Some(_) => {}
                None => std::thread::yield_now(),
            }
        }
    }

    /// Beyond the urgent blocks it is the one furthest behind, or the last would finish alone.
    fn most_urgent(&self) -> Option<usize> {
        let front = self.front.load(Acquire);
        let candidates = (front..self.blocks.len()).filter_map(|index| {
            let applied = self.blocks[index].applied.load(Relaxed);
            let has_work = applied < front || index == front;
            let rank = if index < front + URGENT_BLOCKS { 0 } else { applied + 1 };
            (has_work && !self.blocks[index].is_taken.load(Relaxed)).then_some((rank, index))
        });
        candidates.min().map(|(_, index)| index)
    }

    /// Applies one more block to a block that this thread has taken, and factors it if that was
    /// the last. Another thread may have done either since it was chosen.
    fn advance(&self, index: usize) {
        let block = &self.blocks[index];
        let mut step = block.applied.load(Relaxed);
        if step < index.min(self.front.load(Acquire)) {
            let pivots = self.factored(step).pivots.as_deref();
            panel::apply(self.columns(step, step), pivots, self.columns(index, step));
            step += 1;
            block.applied.store(step, Relaxed);
        }
        if step == index && block.factored.get().is_none() {
            block.factored.get_or_init(|| {
                let a = self.columns(index, index);
                let mut pivots = self.is_pivoted.then(|| vec![0; a.cols()]);
                Factored { zero_pivot: panel::factor(a, pivots.as_deref_mut()), pivots }
            });
            self.front.store(index + 1, Release);
        }
    }

    /// These wait until the end, because other threads read a factored block until then.
    fn apply_later_pivots(&self, index: usize, pivots: &[i32]) {
        let start = (index + 1) * self.width;
        let later: Vec<_> = pivots[start..].iter().map(|pivot| pivot - start as i32).collect();
        panel::swap_rows(&later, false, Operand::new(self.columns(index, index + 1)));
    }
}
