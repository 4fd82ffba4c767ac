//! Plane rotations, and the small matrices in which QR iterations gather them.

use super::LANES;
use std::ops::Range;

/// Sums of squares in this range lost nothing to underflow or overflow.
const SAFE_SQUARES: Range<f64> = 1e-290..1e290;

#[derive(Clone, Copy)]
pub struct Rotation {
    pub cos: f64,
    pub sin: f64,
}

impl Rotation {
    pub const NONE: Self = Self { cos: 1.0, sin: 0.0 };

    /// The rotation that takes (x, y) to (length, 0), and that length.
    #[inline(always)]
    pub fn onto_axis(x: f64, y: f64) -> (Self, f64) {
        let square = x * x + y * y;
        if !SAFE_SQUARES.contains(&square) {
            return Self::after_scaling(x, y);
        }
        let length = square.sqrt();
        (Self { cos: x / length, sin: y / length }, length)
    }

    #[cold]
    fn after_scaling(x: f64, y: f64) -> (Self, f64) {
        let scale = x.abs().max(y.abs());
        if scale == 0.0 {
            return (Self::NONE, 0.0);
        }
        let (x, y) = (x / scale, y / scale);
        let length = (x * x + y * y).sqrt();
        (Self { cos: x / length, sin: y / length }, length * scale)
    }

    #[inline(always)]
    pub fn of(self, x: f64, y: f64) -> (f64, f64) {
        (self.cos * x + self.sin * y, self.cos * y - self.sin * x)
    }
}

/// A square matrix that starts as the identity. Its columns are padded to whole registers.
pub struct Accumulated {
    entries: Vec<[f64; LANES]>,
    order: usize,
}

impl Accumulated {
    pub fn identity(order: usize) -> Self {
        let height = order.div_ceil(LANES);
        let mut entries = vec![[0.0; LANES]; height * order];
        (0..order).for_each(|j| entries[j * height + j / LANES][j % LANES] = 1.0);
        Self { entries, order }
    }

    pub fn column(&self, j: usize) -> &[f64] {
        &self.entries[j * self.order.div_ceil(LANES)..].as_flattened()[..self.order]
    }

    pub fn columns(&mut self) -> Columns<'_> {
        Columns { entries: &mut self.entries, height: self.order.div_ceil(LANES) }
    }
}

/// Neighbouring columns of an `Accumulated`.
pub struct Columns<'a> {
    entries: &'a mut [[f64; LANES]],
    height: usize,
}

impl Columns<'_> {
    pub fn part(&mut self, range: Range<usize>) -> Columns<'_> {
        let height = self.height;
        Columns { entries: &mut self.entries[range.start * height..range.end * height], height }
    }

    /// Column `i` comes before column `j`.
    #[inline(always)]
    pub fn rotate(&mut self, i: usize, j: usize, rotation: Rotation) {
        for (x, y) in self.pair(i, j) {
            let (old_x, old_y) = (*x, *y);
            for lane in 0..LANES {
                (x[lane], y[lane]) = rotation.of(old_x[lane], old_y[lane]);
            }
            // Keeps the compiler from vectorising across the passes, which would need shuffles.
            std::hint::black_box(());
        }
    }

    pub fn negate(&mut self, j: usize) {
        self.part(j..j + 1).entries.as_flattened_mut().iter_mut().for_each(|x| *x = -*x);
    }

    pub fn reverse(&mut self) {
        let count = self.entries.len() / self.height;
        for i in 0..count / 2 {
            self.pair(i, count - 1 - i).for_each(|(x, y)| std::mem::swap(x, y));
        }
    }

    #[inline(always)]
    fn pair(
        &mut self,
        i: usize,
        j: usize,
    ) -> impl Iterator<Item = (&mut [f64; LANES], &mut [f64; LANES])> {
        let (before, after) = self.entries.split_at_mut(j * self.height);
        before[i * self.height..][..self.height].iter_mut().zip(&mut after[..self.height])
    }
}
