//! A product of reflectors, applied to one strip of a matrix after another. A strip stays in the
//! cache, and with one thread, until every reflector has acted on it.

use super::pack::{Pack, lanes};
use crate::backend::Lane;
use crate::backend::cpu::householder::blocked::{PANEL, Update};
use crate::backend::cpu::operand::Operand;
use crate::backend::cpu::product::{for_each_tile, useful_threads};
use crate::backend::cpu::slices::column_mut;
use crate::backend::spectral::reductions::Reflections;
use crate::base::{Matrix, Op, Scalar, Side, Vector, threads};
use std::ops::{Range, RangeInclusive};
use std::sync::OnceLock;

/// Up to this order, blocks of reflectors cost more to make than they save.
const LARGEST_UNBLOCKED: usize = 320;
/// A matrix that is this many times longer than broad has too few strips.
const SLENDER: usize = 8;
const BLOCKED_STRIP: RangeInclusive<usize> = 32..=128;
const MOST_REGISTERS: usize = 4;
/// Multiplications that take one thread about as long as waking another.
const LEAST_SHARED_WORK: usize = 1 << 22;

/// The registers across a strip that takes its reflectors one by one.
const fn registers<T: Scalar>() -> usize {
    if T::IS_COMPLEX { 2 } else { MOST_REGISTERS }
}

/// The work in one form: `lines = op(H₁ H₂ …) lines`, where each vector begins with its 1.
#[derive(Clone, Copy)]
struct Job<'a, T> {
    /// With their ones and zeros.
    v: Matrix<'a, T>,
    tau: Vector<'a, T>,
    op: Op,
    lines: Operand<'a, T>,
    starts_as_identity: bool,
}

#[target_feature(enable = "avx2,fma")]
pub fn apply<T: Scalar>(lane: Lane, reflections: Reflections<T>, c: Matrix<T>) -> Option<()> {
    let Reflections { vectors, tau, is_backward, side, op, starts_as_identity } = reflections;
    let is_left = side == Side::Left;
    let lines = Operand::new(c).op(if is_left { Op::None } else { Op::Adjoint });
    let (order, breadth, count) = (lines.rows(), lines.cols(), tau.len());
    let is_blocked = order > LARGEST_UNBLOCKED;
    if is_blocked && order > SLENDER * breadth {
        return None;
    }
    let packed = lane.workspace::<T>((order, count + 1)).ok()?;
    let [stored, taus] = [Operand::of(vectors), Operand::column(tau)]
        .map(|it| if is_backward { it.reversed() } else { it });
    let job = Job {
        v: packed.matrix().block(.., ..count),
        tau: packed.matrix().column(count).segment(..count),
        op: if is_left == (op == Op::None) { Op::None } else { Op::Adjoint },
        lines: if is_backward { lines.upside_down() } else { lines },
        starts_as_identity,
    };
    let pack = |which: Range<usize>| {
        for k in which {
            // SAFETY: the workspace is ours, and one thread packs each vector.
            let v = unsafe { column_mut(job.v, k) };
            v[..k].fill(T::zero());
            v[k] = T::one();
            (k + 1..order).for_each(|i| v[i] = stored.get(i, k));
            Operand::column(job.tau).set(k, 0, taus.get(k, 0));
        }
    };
    let work = (order * count).saturating_mul(breadth);
    let threads = if work < LEAST_SHARED_WORK { 1 } else { useful_threads(work) };
    if !is_blocked {
        pack(0..count);
        let width = registers::<T>() * lanes::<T>();
        let (strips, tasks) = (breadth.div_ceil(width), threads.min(breadth.div_ceil(width)));
        threads::for_each(tasks, |task| {
            let mut strip = vec![[Pack::zero(); MOST_REGISTERS]; order];
            for start in (task..strips).step_by(tasks).map(|it| it * width) {
                job.reflect_one_by_one(start..breadth.min(start + width), &mut strip);
            }
        });
        return Some(());
    }
    let blocks: Vec<_> = (0..count).step_by(PANEL).map(|_| OnceLock::new()).collect();
    for_each_tile(blocks.len(), &|block| {
        let which = block * PANEL..count.min((block + 1) * PANEL);
        pack(which.clone());
        _ = blocks[block]
            .set(Update::new(job.v.block(which.start.., which.clone()), job.tau.segment(which)));
    });
    let blocks: Vec<_> = blocks.into_iter().filter_map(OnceLock::into_inner).collect();
    let strips = breadth
        .div_ceil(*BLOCKED_STRIP.end())
        .next_multiple_of(threads)
        .min(breadth.div_ceil(*BLOCKED_STRIP.start()));
    for_each_tile(strips, &|strip| {
        job.reflect_in_blocks(threads::part(breadth, strips, strips - 1 - strip, 8), &blocks)
    });
    Some(())
}

impl<T: Scalar> Job<'_, T> {
    /// The groups of `width` reflectors that change these lines, in the order in which they act.
    fn sequence(self, cols: &Range<usize>, width: usize) -> impl Iterator<Item = usize> {
        let count =
            if self.starts_as_identity { cols.end.min(self.tau.len()) } else { self.tau.len() };
        let (groups, is_adjoint) = (count.div_ceil(width), self.op == Op::Adjoint);
        (0..groups).map(move |step| if is_adjoint { step } else { groups - 1 - step })
    }

    /// Runs `work` while these lines are in `strip`.
    #[inline]
    fn in_strip(self, cols: Range<usize>, strip: Operand<T>, work: impl FnOnce()) {
        let (lines, start) = (self.lines.block(0..strip.rows(), cols.clone()), cols.start);
        if self.starts_as_identity {
            for_each_place(lines, |i, j| {
                strip.set(i, j, if i == start + j { T::one() } else { T::zero() })
            });
        } else {
            for_each_place(lines, |i, j| strip.set(i, j, lines.get(i, j)));
        }
        work();
        let is_conjugated = lines.0.conjugated;
        for_each_place(lines, |i, j| {
            lines.set(i, j, if is_conjugated { strip.get(i, j).conj() } else { strip.get(i, j) })
        });
    }

    fn reflect_in_blocks(self, cols: Range<usize>, blocks: &[Update<T>]) {
        let (order, ld) = (self.v.rows(), self.v.rows().next_multiple_of(32) + 16);
        let mut entries = vec![T::zero(); ld * cols.len()];
        // SAFETY: the vector holds the matrix.
        let strip = unsafe { Matrix::new(entries.as_mut_ptr(), (order, cols.len()), ld) };
        self.in_strip(cols.clone(), Operand::new(strip), || {
            self.sequence(&cols, PANEL)
                .for_each(|block| blocks[block].apply(self.op, strip.block(block * PANEL.., ..)));
        });
    }

    /// The strip is stored row by row, so no sum runs across a register. The pass that ends one
    /// reflection also forms the product with the next vector.
    #[target_feature(enable = "avx2,fma")]
    fn reflect_one_by_one(self, cols: Range<usize>, strip: &mut [[Pack<T>; MOST_REGISTERS]]) {
        let (first, order, zeros) =
            (strip.as_mut_ptr(), strip.len(), [Pack::zero(); MOST_REGISTERS]);
        // SAFETY: the registers are plain entries, and `strip` is reached only through `first`.
        let entries = unsafe {
            Matrix::new(first.cast::<T>(), (cols.len(), order), MOST_REGISTERS * lanes::<T>())
        };
        self.in_strip(cols.clone(), Operand::new(entries).op(Op::Transpose), || {
            let mut sequence = self.sequence(&cols, 1).peekable();
            let (mut ending, mut weights) = (sequence.peek().copied().unwrap_or(0), zeros);
            loop {
                let next = sequence.next();
                let (starting, mut sums) = (next.unwrap_or(ending), [zeros; 2]);
                for i in ending.min(starting)..order {
                    // SAFETY: the strip and the vectors have `order` rows.
                    let (row, old, new) = unsafe {
                        (&mut *first.add(i), *self.v.at(i, ending), *self.v.at(i, starting))
                    };
                    for r in 0..registers::<T>() {
                        row[r] = row[r].plus_multiple(weights[r], old);
                        sums[0][r] = sums[0][r].fused(row[r], Pack::splat(new.re()));
                        if T::IS_COMPLEX {
                            sums[1][r] = sums[1][r].fused(row[r], Pack::splat(new.im()));
                        }
                    }
                }
                if next.is_none() {
                    return;
                }
                let tau = Operand::column(self.tau).get(starting, 0);
                let factor = if self.op == Op::Adjoint { -tau.conj() } else { -tau };
                for r in 0..registers::<T>() {
                    weights[r] = Pack::zero().plus_multiple(sums[0][r], factor);
                    if T::IS_COMPLEX {
                        weights[r] = weights[r]
                            .plus_multiple(sums[1][r], T::from_parts(factor.im(), -factor.re()));
                    }
                }
                ending = starting;
            }
        });
    }
}

/// Visits the entries in the order of their memory.
#[inline]
fn for_each_place<T: Scalar>(a: Operand<T>, visit: impl Fn(usize, usize)) {
    if a.runs_along_rows() {
        (0..a.rows()).for_each(|i| (0..a.cols()).for_each(|j| visit(i, j)));
    } else {
        (0..a.cols()).for_each(|j| (0..a.rows()).for_each(|i| visit(i, j)));
    }
}
