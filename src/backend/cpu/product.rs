//! Matrix products: faer on each tile, the tiles shared among the host's threads.

use super::operand::Operand;
use crate::base::packing::{self, Buffer};
use crate::base::{Op, Scalar, threads};

/// Multiplications below which waking another thread costs more than it saves.
const WORK_PER_THREAD: usize = 1 << 19;
/// Several tiles for each thread let the fast ones make up for a core that is busy or shared.
const TILES_PER_THREAD: usize = 6;
const WORK_PER_EXTRA_TILE: usize = 1 << 26;
/// faer is fastest on tiles of about this size, on one thread too.
const TILE_ENTRIES: usize = 192 * 512;
/// The stretch of the inner dimension that faer packs at a time; its own 512 overflows the caches.
pub const DEPTH: usize = 384;
/// The same for a product with a vector, where one running sum would lose digits.
const VECTOR_DEPTH: usize = 8192;
/// Multiples of the register blocks of faer's kernels, so that only the last tile has a fringe.
const ROW_UNIT: usize = 48;
const COL_UNIT: usize = 8;
/// faer reads `b` where it is, and a stride between the terms of a sum defeats the caches. A copy
/// pays once this many rows of `a` use it.
const ROWS_TO_REPACK: usize = 64;

/// `c = alpha a b + beta c`, where the inner dimension is not 0.
pub fn multiply<T: Scalar>(alpha: T, a: Operand<T>, b: Operand<T>, beta: T, c: Operand<T>) {
    if c.runs_along_rows() && c.rows() > 1 {
        let [a, b, c] = [a, b, c].map(|it| it.op(Op::Transpose));
        return multiply(alpha, b, a, beta, c);
    }
    let (m, n, k) = (c.0.rows, c.0.cols, a.0.cols);
    let work = m.saturating_mul(n).saturating_mul(k);
    let threads = useful_threads(work);
    let tiles_each = if threads > 1 { work / WORK_PER_EXTRA_TILE / threads } else { 1 };
    let shared = threads * tiles_each.clamp(1, TILES_PER_THREAD);
    let (down, across) = grid(m, n, shared.max((m * n / TILE_ENTRIES).next_multiple_of(threads)));
    let depth = if m.min(n) > 1 { DEPTH } else { VECTOR_DEPTH };
    for_each_tile(down * across, &|tile| {
        let rows = threads::part(m, down, tile % down, ROW_UNIT);
        let cols = threads::part(n, across, tile / down, COL_UNIT);
        let c = c.block(rows.clone(), cols.clone());
        if !(beta.is_zero() || beta.is_one()) {
            c.update(|entry| beta * entry);
        }
        let has_buffer = packing::buffer() == Buffer::Ready;
        let mut storage = Vec::new();
        for start in (0..k).step_by(depth) {
            let inner = start..k.min(start + depth);
            let (a, b) = (a.block(rows.clone(), inner.clone()), b.block(inner, cols.clone()));
            let accumulates = start > 0 || !beta.is_zero();
            if !has_buffer {
                multiply_unpacked(alpha, a, b, accumulates, c);
                continue;
            }
            let repacks = b.runs_along_rows() && rows.len() >= ROWS_TO_REPACK && b.rows() > 1;
            let b = if repacks { b.repacked(&mut storage) } else { b };
            // SAFETY: operands are valid views, and tiles of `c` are disjoint.
            unsafe { T::multiply(alpha, a.0, b.0, accumulates, c.0) };
        }
    });
}

/// Slow, but it needs no memory.
#[cold]
fn multiply_unpacked<T: Scalar>(
    alpha: T,
    a: Operand<T>,
    b: Operand<T>,
    accumulates: bool,
    c: Operand<T>,
) {
    for j in 0..c.cols() {
        for i in 0..c.rows() {
            let sum =
                (0..a.cols()).fold(T::zero(), |sum, term| sum + a.get(i, term) * b.get(term, j));
            c.set(i, j, if accumulates { c.get(i, j) + alpha * sum } else { alpha * sum });
        }
    }
}

/// How many threads `work` multiplications can keep busy.
pub fn useful_threads(work: usize) -> usize {
    (work / WORK_PER_THREAD).clamp(1, threads::available())
}

/// The tiles down and across that end soonest. Each costs its area, plus reading its columns of
/// `b` and packing its rows of `a`, which is the dearer.
fn grid(m: usize, n: usize, tiles: usize) -> (usize, usize) {
    let cost = |&(down, across): &(usize, usize)| {
        let rows = threads::part(m, down, 0, ROW_UNIT).len();
        let cols = threads::part(n, across, 0, COL_UNIT).len();
        (rows + 16).saturating_mul(cols + 80)
    };
    (1..=tiles).map(|down| (down, tiles / down)).min_by_key(cost).unwrap_or((1, 1))
}

/// A thread whose packing buffer is gone borrows a fresh thread, if it can have one.
pub fn for_each_tile(tiles: usize, tile: &(dyn Fn(usize) + Sync)) {
    let run = || threads::for_each(tiles, tile);
    let has_run = packing::buffer() == Buffer::Destroyed
        && std::thread::scope(|scope| std::thread::Builder::new().spawn_scoped(scope, run).is_ok());
    if !has_run {
        run();
    }
}
