//! What rocBLAS, which does hipBLAS's work, needs in order to keep the promises of `Blas`.

use super::Gpu;
use super::math_library::MathLibrary;
use crate::backend::hip::{self, sys};
use crate::backend::library::call;
use crate::backend::{Blas, Handle, Lane};
use crate::base::{
    Error, Matrix, Op, Result, Scalar, Side, Symmetric, Symmetry, Triangular, Uplo, Vector,
};
use num_traits::{Float, Zero};
use std::ops::Range;

/// Up to these orders its trsm and trsv substitute. Beyond them they multiply by the inverses of
/// diagonal blocks, which is not backward stable.
const STABLE_TRSM: usize = 32;
const STABLE_TRSV: usize = 160;
/// The entries of a vector that are scaled at a time.
const PIECE: usize = 1 << 18;

/// One step of a solve with a triangle.
enum Step<'a, T> {
    /// These unknowns, from a block on the diagonal.
    Solve(Range<usize>, Triangular<'a, T>),
    /// The share of the `known` unknowns is taken from the `rest`.
    Eliminate { known: Range<usize>, rest: Range<usize>, block: (Op, Matrix<'a, T>) },
}

/// Halves the unknowns until at most `most` are left. Each step gets the factor that its
/// right-hand side still lacks.
fn in_halves<T: Scalar>(
    (side, a): (Side, Triangular<T>),
    unknowns: Range<usize>,
    most: usize,
    alpha: T,
    take: &dyn Fn(Step<T>, T) -> Result<()>,
) -> Result<()> {
    if unknowns.len() <= most {
        let matrix = a.matrix.block(unknowns.clone(), unknowns.clone());
        return take(Step::Solve(unknowns, Triangular { matrix, ..a }), alpha);
    }
    let middle = unknowns.start + (unknowns.len() / 2).next_multiple_of(most);
    let (head, tail) = (unknowns.start..middle, middle..unknowns.end);
    let stored = match a.uplo {
        Uplo::Lower => a.matrix.block(tail.clone(), head.clone()),
        Uplo::Upper => a.matrix.block(head.clone(), tail.clone()),
    };
    let acts_as_lower = (a.uplo == Uplo::Lower) == (a.op == Op::None);
    let (known, rest) =
        if acts_as_lower == (side == Side::Left) { (head, tail) } else { (tail, head) };
    in_halves((side, a), known.clone(), most, alpha, take)?;
    take(Step::Eliminate { known, rest: rest.clone(), block: (a.op, stored) }, alpha)?;
    in_halves((side, a), rest, most, T::one(), take)
}

/// A handle has one workspace, so its calls on a new stream must wait for those on the old one.
pub(super) fn hand_over(blas: &MathLibrary, old: Handle, new: Handle) -> Result<()> {
    let runtime = &*blas.driver;
    let [old, new] = [old, new].map(hip::for_events);
    if cannot_order(blas, [old, new])? {
        return Ok(());
    }
    let mut event = std::ptr::null_mut();
    // SAFETY: the streams are alive, and the event is a local one.
    unsafe {
        call!(*runtime, hipEventCreateWithFlags(&mut event, sys::hipEventDisableTiming))?;
        let ordered = call!(*runtime, hipEventRecord(event, old.ptr()))
            .and_then(|()| call!(*runtime, hipStreamWaitEvent(new.ptr(), event, 0)));
        ordered.and(call!(*runtime, hipEventDestroy(event)))
    }
}

/// The same with no work for the old stream. rocBLAS itself asks whether that is being captured.
pub(super) fn take_over(blas: &MathLibrary, old: Handle, new: Handle) -> Result<()> {
    if cannot_order(blas, [old, new])? {
        return Ok(());
    }
    // SAFETY: it has no arguments.
    unsafe { call!(*blas.driver, hipDeviceSynchronize()) }
}

/// No wait can cross the edge of a capture, and a stream that HIP refuses has finished.
fn cannot_order(blas: &MathLibrary, streams: [Handle; 2]) -> Result<bool> {
    for stream in streams {
        match blas.driver.is_capturing(stream) {
            Ok(true) | Err(Error::Invalid(_)) => return Ok(true),
            outcome => outcome?,
        };
    }
    Ok(false)
}

impl Gpu {
    /// None unless the vendor's own trsv must not be given this triangle.
    pub(super) fn stable_trsv<T: Scalar>(
        &self,
        lane: Lane,
        a: Triangular<T>,
        x: Vector<T>,
    ) -> Option<Result<()>> {
        let one = T::one();
        (self.is_hip && x.len() > STABLE_TRSV).then(|| {
            in_halves((Side::Left, a), 0..x.len(), STABLE_TRSV, one, &|step, _| match step {
                Step::Solve(part, a) => self.trsv(lane, a, x.segment(part)),
                Step::Eliminate { known, rest, block: (op, block) } => {
                    self.gemv(lane, op, -one, block, x.segment(known), one, x.segment(rest))
                }
            })
        })
    }

    /// The same for trsm.
    pub(super) fn stable_trsm<T: Scalar>(
        &self,
        lane: Lane,
        side: Side,
        alpha: T,
        a: Triangular<T>,
        b: Matrix<T>,
    ) -> Option<Result<()>> {
        let order = a.matrix.rows();
        if !self.is_hip || order <= STABLE_TRSM {
            return None;
        }
        if side == Side::Left && b.cols() == 1 && alpha.is_one() {
            return Some(self.trsv(lane, a, b.column(0)));
        }
        let of = |part| if side == Side::Left { b.block(part, ..) } else { b.block(.., part) };
        Some(in_halves((side, a), 0..order, STABLE_TRSM, alpha, &|step, alpha| match step {
            Step::Solve(part, a) => self.trsm(lane, side, alpha, a, of(part)),
            Step::Eliminate { known, rest, block } => {
                let known = (Op::None, of(known));
                let (left, right) =
                    if side == Side::Left { (block, known) } else { (known, block) };
                self.gemm(lane, -T::one(), left, right, alpha, of(rest))
            }
        }))
    }

    /// Its nrm2 sums plain squares. Where they have left the range, a scaled copy is measured.
    pub(super) fn norm_in_range<T: Scalar>(
        &self,
        lane: Lane,
        x: Vector<T>,
        vendors_norm: impl Fn(Vector<T>) -> Result<T::Real>,
    ) -> Result<T::Real> {
        let norm = vendors_norm(x)?;
        let least_square = T::Real::min_positive_value() / T::Real::epsilon();
        let is_tiny = norm < Float::sqrt(least_square * T::real(x.len() as f64));
        if !self.is_hip || !(is_tiny || Float::is_infinite(norm)) {
            return Ok(norm);
        }
        // Three quarters of the exponents' range brings either end well inside.
        let exponent = if size_of::<T::Real>() == 4 { 96 } else { 768 };
        let factor = T::real(2f64.powi(if is_tiny { exponent } else { -exponent }));
        let scratch = lane.workspace::<T>((x.len().min(PIECE), 1))?;
        let scaled = (0..x.len()).step_by(PIECE).try_fold(T::Real::zero(), |total, start| {
            let piece = x.segment(start..x.len().min(start + PIECE));
            let copy = scratch.vector().segment(..piece.len());
            self.copy(lane, piece, copy)?;
            self.scal_by_real(lane, factor, copy)?;
            vendors_norm(copy).map(|norm| total.hypot(norm))
        })?;
        Ok(scaled / factor)
    }

    /// Its her2 and her2k leave rounding errors in the diagonal's imaginary parts.
    pub(super) fn keep_diagonal_real<T: Scalar>(&self, lane: Lane, a: Symmetric<T>) -> Result<()> {
        if !(self.is_hip && T::IS_COMPLEX && a.symmetry == Symmetry::Hermitian) {
            return Ok(());
        }
        let (parts, zero) = (a.matrix.diagonal().as_row().parts().block(1.., ..), T::Real::zero());
        self.geam(lane, zero, (Op::None, parts), zero, (Op::None, parts), parts)
    }
}
