//! LU factorization of batches on the host.

use super::{for_each_member, member};
use crate::backend::batched::lu::{BatchedLu, Floor, Panels, Pivoting, Swaps};
use crate::backend::cpu::lu::{panel, turned};
use crate::backend::{Cpu, Lane, ZeroPivot};
use crate::base::{Batch, Matrix, Result, Scalar, Side, Vector, settings};
use num_traits::Zero;

/// Up to this many columns, plain loops beat products.
const NARROW: usize = 12;

impl<T: Scalar> BatchedLu<T> for Cpu {
    fn lu_panel_width(&self, panels: Panels<T>) -> Result<usize> {
        let may_raise = match panels.pivoting {
            Pivoting::Partial(_) => false,
            Pivoting::None(Floor::All(floor)) => !floor.is_zero(),
            Pivoting::None(Floor::Each(_)) => true,
        };
        Ok(if may_raise || settings::get().portable_only { NARROW } else { usize::MAX })
    }

    fn factor_panels(&self, _: Lane, panels: Panels<T>, infos: Vector<i32>) -> Result<()> {
        let Panels { members, pivoting, offset } = panels;
        let (rows, cols) = members.shape();
        let operations = (rows * cols).saturating_mul(rows.min(cols)) / 2;
        for_each_member(members.count(), operations, &|index| {
            let a = member(members, index);
            let steps = a.rows().min(a.cols());
            // SAFETY: the arrays are in host memory, and only this task has the member's part.
            let (mut pivots, floor, info) = unsafe {
                let (pivots, floor) = match pivoting {
                    Pivoting::Partial(lists) if steps > 0 => {
                        let first = member(lists, index).ptr();
                        (Some(std::slice::from_raw_parts_mut(first, steps)), Zero::zero())
                    }
                    Pivoting::Partial(_) => (None, Zero::zero()),
                    Pivoting::None(Floor::All(floor)) => (None, floor),
                    Pivoting::None(Floor::Each(floors)) => (None, *floors.at(index)),
                };
                (pivots, floor, &mut *infos.at(index))
            };
            let (zero_pivot, raised) = factor(a, pivots.as_deref_mut(), floor);
            pivots.into_iter().flatten().for_each(|pivot| *pivot += offset as i32);
            let before = if offset == 0 { 0 } else { *info };
            *info = match zero_pivot {
                Some(step) if before == 0 => (offset + step + 1) as i32,
                _ => before + raised,
            };
            Ok(())
        })
    }

    fn swap_lines(
        &self,
        _: Lane,
        side: Side,
        Swaps { pivots, offset, first }: Swaps,
        reversed: bool,
        a: Batch<T>,
    ) -> Result<()> {
        let operations = 8 * pivots.rows() * turned_length(side, a);
        for_each_member(a.count(), operations, &|index| {
            let (list, lines) = (member(pivots, index), turned(side, member(a, index)));
            let steps = list.rows().min(lines.rows().saturating_sub(first));
            // A few columns at a time stay in the cache.
            let width = if side == Side::Left { 4 } else { lines.cols().max(1) };
            for left in (0..lines.cols()).step_by(width) {
                for turn in 0..steps {
                    let step = if reversed { steps - 1 - turn } else { turn };
                    // SAFETY: the list is in host memory.
                    let other = (unsafe { *list.at(step, 0) } as usize).wrapping_sub(offset + 1);
                    if other >= lines.rows() {
                        continue;
                    }
                    for j in left..lines.cols().min(left + width) {
                        // SAFETY: both lines are inside the member.
                        unsafe { std::ptr::swap(lines.at(first + step, j), lines.at(other, j)) };
                    }
                }
            }
            Ok(())
        })
    }
}

/// The length of the lines that are swapped from `side`.
fn turned_length<T: Scalar>(side: Side, a: Batch<T>) -> usize {
    side.order((a.cols(), a.rows()))
}

/// Also gives the number of pivots that it raised.
fn factor<T: Scalar>(
    a: Matrix<T>,
    mut pivots: Option<&mut [i32]>,
    floor: T::Real,
) -> (ZeroPivot, i32) {
    if a.is_empty() {
        return (None, 0);
    }
    if a.cols() <= NARROW {
        return panel::factor_plainly::<T, NARROW>(a, pivots, floor);
    }
    let steps = a.rows().min(a.cols());
    let zero_pivot = panel::factor(a.block(.., ..steps), pivots.as_deref_mut());
    if steps < a.cols() {
        panel::apply(a.block(.., ..steps), pivots.as_deref(), a.block(.., steps..));
    }
    (zero_pivot, 0)
}
