//! The diagonal blocks of a Schur form. A real one keeps a conjugate pair in a block of order 2.

use super::numbers::{leveled, size, wide};
use super::square::Square;
use crate::base::{Scalar, c64};
use std::ops::Range;

/// The block that ends before `end` and does not start before `first`.
pub fn block_before<T: Scalar>(t: &Square<T>, first: usize, end: usize) -> Range<usize> {
    let is_pair = end >= first + 2 && !t[(end - 1, end - 2)].is_zero();
    end - 1 - usize::from(is_pair)..end
}

/// The blocks over `span`, from the last to the first.
pub fn blocks_upwards<T: Scalar>(
    t: &Square<T>,
    span: Range<usize>,
) -> impl Iterator<Item = Range<usize>> {
    let before = move |end| (end > span.start).then(|| block_before(t, span.start, end));
    std::iter::successors(before(span.end), move |block| before(block.start))
}

/// The eigenvalues of the blocks over `span`, in their order.
pub fn eigenvalues<T: Scalar>(t: &Square<T>, span: Range<usize>) -> Vec<c64> {
    let mut values: Vec<_> = (0..span.end).map(|i| wide(t[(i, i)])).collect();
    for block in blocks_upwards(t, span.clone()).filter(|block| block.len() == 2) {
        values[block.clone()].copy_from_slice(&TwoByTwo::at(t, block.start).values);
    }
    values.drain(..span.start);
    values
}

/// The eigenproblem of a block of order 2.
pub struct TwoByTwo {
    /// Of a conjugate pair, the one above the real axis is first. Otherwise the second is the one
    /// nearer to the last entry.
    pub values: [c64; 2],
    /// The first value's vector, with a largest part of 1 unless the block is triangular.
    pub vector: [c64; 2],
    /// Whether the block is real and its eigenvalues are not.
    pub is_conjugate_pair: bool,
}

impl TwoByTwo {
    pub fn at<T: Scalar>(t: &Square<T>, k: usize) -> Self {
        let entries = [(k, k), (k, k + 1), (k + 1, k), (k + 1, k + 1)].map(|it| wide(t[it]));
        Self::new(entries, !T::IS_COMPLEX)
    }

    fn new([a, b, c, d]: [c64; 4], is_real: bool) -> Self {
        let half_gap = (a - d) * 0.5;
        let (root_b, root_c) = (size(b).sqrt(), size(c).sqrt());
        let scale = size(half_gap).max(root_b * root_c);
        let unit = |x: c64| if size(x) == 0.0 { x } else { x / size(x) };
        // The product b c over the square of `scale`, either of which may be out of range.
        let share = if scale == 0.0 { 0.0 } else { root_b * root_c / scale };
        let coupling = unit(b) * unit(c) * (share * share);
        let gap = if scale == 0.0 { half_gap } else { half_gap / scale };
        let discriminant = gap * gap + coupling;
        if is_real && discriminant.re < 0.0 {
            let height = (-discriminant.re).sqrt() * scale;
            let value = c64::new((a.re + d.re) * 0.5, height);
            let vector = leveled([c64::new(half_gap.re, height), c]);
            return Self { values: [value, value.conj()], vector, is_conjugate_pair: true };
        }
        let root = discriminant.sqrt();
        let far = if (gap.conj() * root).re < 0.0 { gap - root } else { gap + root };
        let near =
            if scale == 0.0 { far } else { -coupling * (scale / far.norm_sqr()) * far.conj() };
        let (values, vector) = ([a - near, d + near], leveled([far * scale, c]));
        Self { values, vector, is_conjugate_pair: false }
    }
}
