//! The vectors of a subproblem: a block on the diagonal of a host matrix that is zero around it.

use super::deflation::Placement;
use super::rotation::{Accumulated, Rotation};
use super::secular::{Solution, Vectors};
use super::{columns_per_task, share, widened};
use crate::backend::vectorized;
use crate::base::{Error, HostMatrix, Op, Part, RealScalar, Result, Scalar, View};
use crate::linalg::{blas, host::Resident};
use crate::runtime::Queue;
use std::ops::Range;

pub struct Basis<'a, R> {
    /// The whole of the block's columns.
    pub entries: &'a mut [R],
    pub ld: usize,
    pub rows: Range<usize>,
}

impl<R: RealScalar> Basis<'_, R> {
    fn span(&self, j: usize) -> Range<usize> {
        j * self.ld + self.rows.start..j * self.ld + self.rows.end
    }

    fn column(&self, j: usize) -> &[R] {
        &self.entries[self.span(j)]
    }

    pub fn get(&self, i: usize, j: usize) -> f64 {
        widened(self.column(j)[i])
    }

    pub fn set_to_one(&mut self, i: usize, j: usize) {
        self.entries[self.span(j).start + i] = R::one();
    }

    pub fn assign(&mut self, source: &Accumulated) {
        for j in 0..self.rows.len() {
            let span = self.span(j);
            self.entries[span].iter_mut().zip(source.column(j)).for_each(|(x, y)| *x = y.convert());
        }
    }

    /// Packs these rows of these columns into `target`.
    pub fn gather(&self, rows: Range<usize>, columns: &[usize], target: &mut [R]) {
        let (height, step) = (rows.len(), columns_per_task(rows.len()));
        share(target.chunks_mut(step * height).zip(columns.chunks(step)), |(target, columns)| {
            for (target, &j) in target.chunks_mut(height).zip(columns) {
                target.copy_from_slice(&self.column(j)[rows.clone()]);
            }
        });
    }
}

/// The rows in which a column may be other than zero.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Reach {
    Top,
    Both,
    Bottom,
}

/// The bases of two neighbouring subproblems, on their way to becoming one.
pub struct Halves<'a, R> {
    pub basis: Basis<'a, R>,
    top: usize,
    reach: Vec<Reach>,
}

impl<'a, R: RealScalar> Halves<'a, R> {
    pub fn new(basis: Basis<'a, R>, top: usize) -> Self {
        let reach = (0..basis.rows.len()).map(|j| if j < top { Reach::Top } else { Reach::Bottom });
        Self { reach: reach.collect(), basis, top }
    }

    /// The two rows that meet where the halves do, each times its factor.
    pub fn border(&self, top_factor: f64, bottom_factor: f64) -> Vec<f64> {
        let entry = |j| match j < self.top {
            true => top_factor * self.basis.get(self.top - 1, j),
            false => bottom_factor * self.basis.get(self.top, j),
        };
        (0..self.reach.len()).map(entry).collect()
    }

    pub fn rotate(&mut self, i: usize, j: usize, rotation: Rotation) {
        if self.reach[i] != self.reach[j] {
            (self.reach[i], self.reach[j]) = (Reach::Both, Reach::Both);
        }
        let spans = [self.basis.span(i), self.basis.span(j)];
        let [x, y] = self.basis.entries.get_disjoint_mut(spans).expect("the columns differ");
        vectorized(
            #[inline(always)]
            || {
                for (x, y) in x.iter_mut().zip(y) {
                    let rotated = rotation.of(widened(*x), widened(*y));
                    (*x, *y) = (rotated.0.convert(), rotated.1.convert());
                }
            },
        );
    }

    /// Multiplies the kept columns by the solution's vectors, leaving out their blocks of zeros.
    /// `scratch` holds two matrices of the size of the basis.
    pub fn join(
        self,
        queue: &Queue,
        placement: &Placement,
        solution: &Solution,
        which: Vectors,
        scratch: &mut [R],
    ) -> Result<()> {
        let (Self { basis, top, reach }, kept) = (self, placement.kept);
        let mut order = Vec::with_capacity(kept.len());
        let ends = [Reach::Top, Reach::Both, Reach::Bottom].map(|group| {
            order.extend((0..kept.len()).filter(|&i| reach[kept[i]] == group));
            order.len()
        });
        let (factor, mut scratch) = scratch.split_at_mut(kept.len() * kept.len());
        solution.write_vectors(which, &order, factor);
        let factor = View::of_slice(factor, (kept.len(), kept.len()));

        let columns: Vec<_> = order.iter().map(|&i| kept[i]).collect();
        let halves = [(0..top, 0..ends[1]), (top..reach.len(), ends[0]..ends[2])];
        let products = halves.map(|(rows, inner)| {
            let packed = scratch.split_off_mut(..rows.len() * inner.len()).expect("there is room");
            basis.gather(rows.clone(), &columns[inner.clone()], packed);
            (View::of_slice(packed, (rows.len(), inner.len())), factor.block(inner, ..), rows)
        });
        for &(from, to) in &placement.moves {
            basis.entries.copy_within(basis.span(from), basis.span(to).start);
        }
        let whole =
            View::of_slice(&mut basis.entries[..basis.ld * kept.len()], (basis.ld, kept.len()));
        let target = whole.block(basis.rows, ..);
        products
            .into_iter()
            .try_for_each(|(a, b, rows)| multiply(queue, a, b, target.block(rows, ..)))
    }
}

/// `c = a b`, on the host if the device has no room.
fn multiply<R: RealScalar>(
    queue: &Queue,
    a: HostMatrix<R>,
    b: HostMatrix<R>,
    c: HostMatrix<R>,
) -> Result<()> {
    let on = |queue: &Queue| {
        let resident = |host| Resident::new(queue, Part::Full, host);
        let (a, b, c) = (resident(a)?, resident(b)?, resident(c)?);
        let factors = [&a, &b].map(|it| (Op::None, it.matrix()));
        blas::gemm(queue, R::one(), factors[0], factors[1], R::zero(), c.matrix())?;
        c.store()
    };
    match on(queue) {
        Err(Error::DeviceMemory(_)) => on(&Queue::on_host()?),
        outcome => outcome,
    }
}
