//! LU factorization of batches, as a back end provides it.

use crate::backend::Lane;
use crate::base::{Batch, Result, Scalar, Side, Vector};
use std::ops::{Range, RangeBounds};

/// Interchanges on a window. Step `s` swaps line `first + s` with the line that its pivot names.
/// A member has as many steps as both its list and its lines allow.
#[derive(Clone, Copy)]
pub struct Swaps<'a> {
    /// Counted from 1, and from `offset` lines before the window.
    pub pivots: Batch<'a, i32>,
    pub offset: usize,
    pub first: usize,
}

impl<'a> Swaps<'a> {
    pub fn all(pivots: Batch<'a, i32>) -> Self {
        Self { pivots, offset: 0, first: 0 }
    }
}

/// Without interchanges, a pivot that is smaller than its member's floor is raised to that, and
/// `info` counts how often.
#[derive(Clone, Copy)]
pub enum Floor<'a, R: Copy> {
    All(R),
    Each(Vector<'a, R>),
}

#[derive(Clone, Copy)]
pub enum Pivoting<'a, T: Scalar> {
    Partial(Batch<'a, i32>),
    None(Floor<'a, T::Real>),
}

/// A part of a factorization that begins on the diagonal, after `offset` steps.
#[derive(Clone, Copy)]
pub struct Panels<'a, T: Scalar> {
    pub members: Batch<'a, T>,
    pub pivoting: Pivoting<'a, T>,
    pub offset: usize,
}

impl<'a, T: Scalar> Panels<'a, T> {
    /// The columns from `first` to `end`, from their diagonal down.
    pub fn part(self, first: usize, end: usize) -> Self {
        let members = self.members.block(first.., first..end);
        let pivoting = self.with_steps(first..first + members.rows().min(members.cols()));
        Self { members, pivoting, offset: self.offset + first }
    }

    /// Those of a range of members.
    pub fn some(self, range: Range<usize>) -> Self {
        let members = self.members.members(range.clone());
        let pivoting = match self.pivoting {
            Pivoting::Partial(pivots) => Pivoting::Partial(pivots.members(range)),
            Pivoting::None(Floor::Each(each)) => Pivoting::None(Floor::Each(each.segment(range))),
            for_all => for_all,
        };
        Self { members, pivoting, ..self }
    }

    fn with_steps(self, steps: impl RangeBounds<usize>) -> Pivoting<'a, T> {
        match self.pivoting {
            Pivoting::Partial(pivots) => Pivoting::Partial(pivots.block(steps, ..)),
            none => none,
        }
    }

    pub fn swaps(self) -> Option<Swaps<'a>> {
        match self.pivoting {
            Pivoting::Partial(pivots) => Some(Swaps { pivots, offset: self.offset, first: 0 }),
            Pivoting::None(_) => None,
        }
    }
}

pub trait BatchedLu<T: Scalar> {
    /// The most columns that `factor_panels` takes of panels like these.
    fn lu_panel_width(&self, panels: Panels<T>) -> Result<usize>;

    /// The first panels of a factorization set `infos`, and later ones amend them.
    fn factor_panels(&self, lane: Lane, panels: Panels<T>, infos: Vector<i32>) -> Result<()>;

    /// Swaps rows (from the left) or columns, starting with the last step if `reversed`. A pivot
    /// that leads outside its member swaps nothing.
    fn swap_lines(
        &self,
        lane: Lane,
        side: Side,
        swaps: Swaps,
        reversed: bool,
        a: Batch<T>,
    ) -> Result<()>;

    /// Does to `b` what factoring the panels did to their own columns, or gives false.
    fn eliminate_at_once(&self, _lane: Lane, _panels: Panels<T>, _b: Batch<T>) -> Result<bool> {
        Ok(false)
    }

    /// Factors square members of one order and solves for `b`, or gives false.
    fn factor_and_solve_at_once(
        &self,
        _lane: Lane,
        _a: Panels<T>,
        _infos: Vector<i32>,
        _b: Batch<T>,
    ) -> Result<bool> {
        Ok(false)
    }
}
