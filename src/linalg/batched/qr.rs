//! QR factorization of batches whose members have one shape.

use super::{elements, in_groups, products};
use crate::backend::batched::qr::NARROW;
use crate::base::{Batch, Op, Part, Result, Scalar, Vector};
use crate::linalg::householder::groups;
use crate::runtime::Queue;

/// The reflectors that the blocked algorithm applies at a time.
const PANEL: usize = 32;

/// LAPACK's geqrf. `tau` has a column for each member, as long as the shorter side.
pub fn factor<T: Scalar>(
    queue: &Queue,
    a: Batch<T>,
    tau: Batch<T>,
    infos: Vector<i32>,
) -> Result<()> {
    if a.is_empty() {
        return queue.fill(infos.as_column().bytes(), 0);
    }
    let mut start = 0;
    // The back end takes over as soon as what is left suits it.
    while start < tau.rows() {
        let (rest, tau) = (a.block(start.., start..), tau.block(start.., ..));
        if queue.run(|kernels, lane| kernels.factor_qr_members(lane, rest, tau, infos))?.is_some() {
            break;
        }
        let width = tau.rows().min(if rest.cols() > PANEL { PANEL } else { NARROW });
        let (panel, tau) = (rest.block(.., ..width), tau.block(..width, ..));
        factor(queue, panel, tau, infos)?;
        apply_adjoint(queue, panel, tau, rest.block(.., width..))?;
        start += width;
    }
    Ok(())
}

/// `c = Qᴴ c`, for the Q of a factored panel.
fn apply_adjoint<T: Scalar>(
    queue: &Queue,
    panel: Batch<T>,
    tau: Batch<T>,
    c: Batch<T>,
) -> Result<()> {
    let (width, cols, one, zero) = (panel.cols(), c.cols(), T::one(), T::zero());
    let column_bytes = 2 * (width + cols) * size_of::<T>();
    in_groups(c.count(), c.rows() * cols * size_of::<T>(), width * column_bytes, |range| {
        let [v, tau, c] = [panel, tau, c].map(|batch| batch.members(range.clone()));
        let room = queue.workspace((width, 2 * (width + cols) * range.len()))?;
        let mut taken = 0;
        let [r, t, inner, weighed] = [width, width, cols, cols].map(|cols| {
            let own = room.matrix().block(.., taken..);
            taken += cols * range.len();
            Batch::side_by_side(own, range.len(), (width.into(), cols.into()))
        });
        split_panel(queue, v, tau, r, t)?;
        products::gemm(queue, one, (Op::Adjoint, v), (Op::None, c), zero, inner)?;
        products::gemm(queue, one, (Op::Adjoint, t), (Op::None, inner), zero, weighed)?;
        products::gemm(queue, -one, (Op::None, v), (Op::None, weighed), one, c)?;
        elements::copy(queue, Part::Upper, r, v.block(..width, ..))
    })
}

/// Moves a factored panel's R into the upper triangle of `r`, leaves V with its 1s and 0s, and makes
/// the `t` of I - V T Vᴴ.
fn split_panel<T: Scalar>(
    queue: &Queue,
    panel: Batch<T>,
    tau: Batch<T>,
    r: Batch<T>,
    t: Batch<T>,
) -> Result<()> {
    let top = panel.block(..panel.cols(), ..);
    elements::copy(queue, Part::Upper, top, r)?;
    elements::fill(queue, Part::Upper, T::zero(), T::one(), top)?;
    products::gemm(queue, T::one(), (Op::Adjoint, panel), (Op::None, panel), T::zero(), t)?;
    queue.run(|kernels, lane| kernels.grams_to_triangles(lane, t, tau))
}

/// Splits each panel of a factorization, as wide as `t` is high. The Ts stand side by side in `t`.
/// `r` gets all of R if `is_whole`, else the diagonal blocks side by side. The rest of both is 0.
pub fn split<T: Scalar>(
    queue: &Queue,
    (a, tau): (Batch<T>, Batch<T>),
    (r, is_whole): (Batch<T>, bool),
    t: Batch<T>,
) -> Result<()> {
    if a.is_empty() {
        return Ok(());
    }
    for batch in [r, t] {
        elements::fill(queue, Part::Full, T::zero(), T::zero(), batch)?;
    }
    if is_whole {
        elements::copy(queue, Part::Upper, a.block(..tau.rows(), ..), r)?;
    }
    groups(tau.rows(), t.rows()).try_for_each(|cols| {
        let top = 0..cols.len();
        let r = r.block(if is_whole { cols.clone() } else { top.clone() }, cols.clone());
        let (panel, t) = (a.block(cols.start.., cols.clone()), t.block(top, cols.clone()));
        split_panel(queue, panel, tau.block(cols, ..), r, t)
    })
}
