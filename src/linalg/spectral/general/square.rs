//! A square matrix that we own on the host, with columns as slices.

use crate::base::{HostMatrix, Result, Scalar, heap};
use std::ops::{Index, IndexMut, Range};

const CACHE_LINE: usize = 64;

pub struct Square<T> {
    entries: Vec<T>,
    order: usize,
    ld: usize,
}

impl<T: Scalar> Square<T> {
    pub fn zeros(order: usize) -> Result<Self> {
        // An odd number of cache lines, so that a row spreads over the whole cache.
        let line = CACHE_LINE / size_of::<T>();
        let ld = (order.div_ceil(line) | 1) * line;
        Ok(Self { entries: heap::defaults(ld * order)?, order, ld })
    }

    pub fn from_fn(order: usize, entry: impl Fn(usize, usize) -> T) -> Result<Self> {
        let mut matrix = Self::zeros(order)?;
        for j in 0..order {
            matrix.column_mut(j).iter_mut().enumerate().for_each(|(i, it)| *it = entry(i, j));
        }
        Ok(matrix)
    }

    pub fn identity(order: usize) -> Result<Self> {
        let mut matrix = Self::zeros(order)?;
        (0..order).for_each(|i| matrix[(i, i)] = T::one());
        Ok(matrix)
    }

    /// A copy of the diagonal block over `span`.
    pub fn window(&self, span: Range<usize>) -> Result<Self> {
        let mut window = Self::zeros(span.len())?;
        window.paste(0, self, span);
        Ok(window)
    }

    /// Copies `source`'s diagonal block over `span` to the one that starts at `first`.
    pub fn paste(&mut self, first: usize, source: &Self, span: Range<usize>) {
        for (j, from) in (first..).zip(span.clone()) {
            self.column_mut(j)[first..][..span.len()]
                .copy_from_slice(&source.column(from)[span.clone()]);
        }
    }

    pub fn order(&self) -> usize {
        self.order
    }

    pub fn ld(&self) -> usize {
        self.ld
    }

    pub fn view(&mut self) -> HostMatrix<'_, T> {
        HostMatrix::of_slice(&mut self.entries, (self.ld, self.order)).block(..self.order, ..)
    }

    pub fn column(&self, j: usize) -> &[T] {
        &self.entries[j * self.ld..][..self.order]
    }

    pub fn column_mut(&mut self, j: usize) -> &mut [T] {
        &mut self.entries[j * self.ld..][..self.order]
    }

    /// Some columns, each with its padding.
    pub fn columns_mut(&mut self, cols: Range<usize>) -> &mut [T] {
        &mut self.entries[cols.start * self.ld..cols.end * self.ld]
    }

    /// Replaces the `M` entries from row `first` on, in each of `cols`.
    #[inline(always)]
    pub fn mix_rows<const M: usize>(
        &mut self,
        first: usize,
        cols: Range<usize>,
        mix: impl Fn([T; M]) -> [T; M],
    ) {
        let ld = self.ld;
        for column in self.columns_mut(cols).chunks_exact_mut(ld) {
            let entries = column[first..].first_chunk_mut().expect("the rows exist");
            *entries = mix(*entries);
        }
    }

    /// Replaces the `M` entries from column `first` on, in each of `rows`.
    #[inline(always)]
    pub fn mix_columns<const M: usize>(
        &mut self,
        first: usize,
        rows: Range<usize>,
        mix: impl Fn([T; M]) -> [T; M],
    ) {
        let (ld, len) = (self.ld, rows.len());
        let mut rest = self.columns_mut(first..first + M);
        let mut columns: [&mut [T]; M] = std::array::from_fn(|_| Default::default());
        for column in &mut columns {
            *column =
                &mut rest.split_off_mut(..ld).expect("the columns exist")[rows.start..][..len];
        }
        #[expect(clippy::needless_range_loop, reason = "it indexes each of the columns")]
        for i in 0..len {
            let mixed = mix(std::array::from_fn(|j| columns[j][i]));
            (0..M).for_each(|j| columns[j][i] = mixed[j]);
        }
    }
}

impl<T> Index<(usize, usize)> for Square<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, (i, j): (usize, usize)) -> &T {
        &self.entries[i + j * self.ld]
    }
}

impl<T> IndexMut<(usize, usize)> for Square<T> {
    #[inline(always)]
    fn index_mut(&mut self, (i, j): (usize, usize)) -> &mut T {
        &mut self.entries[i + j * self.ld]
    }
}
