//! Lets an algorithm that is written for the lower triangle serve the upper one too.

use super::{Op, Side, Space, Uplo, View};
use std::ops::Range;

impl Uplo {
    /// A block of the lower triangle, or its mirror image in the upper one.
    pub fn mirrored_block<'a, T: Copy, S: Space>(
        self,
        a: View<'a, T, S>,
        rows: &Range<usize>,
        cols: &Range<usize>,
    ) -> View<'a, T, S> {
        let (rows, cols) = if self == Self::Lower { (rows, cols) } else { (cols, rows) };
        a.block(rows.clone(), cols.clone())
    }

    /// The side from which a diagonal block acts on the panel that follows it.
    pub fn panel_side(self) -> Side {
        if self == Self::Lower { Side::Right } else { Side::Left }
    }

    /// What makes a lower panel of this triangle's, where `mirror` is the transpose or adjoint.
    pub fn to_lower(self, mirror: Op) -> Op {
        if self == Self::Lower { Op::None } else { mirror }
    }

    /// The factors of `x mirror(y)` for lower panels, or of its mirror image for upper ones.
    pub fn outer_product<M>(self, mirror: Op, x: M, y: M) -> [(Op, M); 2] {
        match self {
            Self::Lower => [(Op::None, x), (mirror, y)],
            Self::Upper => [(mirror, y), (Op::None, x)],
        }
    }
}

impl<T: Copy, S: Space> View<'_, T, S> {
    /// The diagonal block with these rows and columns.
    pub fn square(self, span: &Range<usize>) -> Self {
        self.block(span.clone(), span.clone())
    }
}

/// `0..order` in two parts, the first a multiple of `unit`, which is less than `order`.
pub fn halves(order: usize, unit: usize) -> (Range<usize>, Range<usize>) {
    let middle = (order / 2).next_multiple_of(unit);
    (0..middle, middle..order)
}

/// `0..order` in parts of length `step`, except for the last.
pub fn steps(order: usize, step: usize) -> Vec<Range<usize>> {
    (0..order).step_by(step).map(|start| start..order.min(start + step)).collect()
}
