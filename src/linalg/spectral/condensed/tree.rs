//! The frame of divide and conquer: it halves the columns, shares out the small subproblems, and
//! keeps the vectors on the host until they are complete.

use super::basis::Basis;
use super::{Scaled, share};
use crate::base::{Matrix, RealScalar, Result, View, heap::zeros};
use crate::linalg::spectral::suits_host;
use crate::runtime::{Completion, Queue};
use std::ops::Range;
use std::sync::Mutex;

/// The most columns that the QR iteration gets.
const LEAF: usize = 16;
/// The most columns that one thread solves alone.
const SUBTREE: usize = 128;
/// The order from which a GPU repays the transfers of a merge's products.
const GPU_MERGES_FROM: usize = 2048;

/// A problem with `N` matrices of vectors.
pub trait Problem<R, const N: usize> {
    /// Whether callers get the largest value first.
    const DESCENDS: bool;

    /// Finds the values alone, in no order. False if it did not converge.
    fn values(d: &mut [f64], e: &mut [f64]) -> bool;
    /// False if it did not converge.
    fn solve_leaf(node: Node<R, N>) -> bool;
    /// Solves a node whose first `top` columns, and whose others, are solved.
    fn merge(queue: &Queue, node: Node<R, N>, top: usize) -> Result<()>;
}

/// Neighbouring columns of the problem.
pub struct Node<'a, R, const N: usize> {
    pub first: usize,
    pub d: &'a mut [f64],
    /// Of the whole problem.
    pub e: &'a [f64],
    pub bases: [Basis<'a, R>; N],
    /// Twice the entries of a basis.
    pub scratch: &'a mut [R],
}

impl<'a, R, const N: usize> Node<'a, R, N> {
    fn borrowed(&mut self) -> Node<'_, R, N> {
        let bases = self.bases.each_mut().map(|it| Basis {
            entries: it.entries,
            ld: it.ld,
            rows: it.rows.clone(),
        });
        Node { first: self.first, d: self.d, e: self.e, bases, scratch: self.scratch }
    }

    fn top(&self) -> usize {
        self.d.len() / 2
    }

    fn halves(mut self) -> [Self; 2] {
        const INSIDE: &str = "a half is within the whole";
        let (top, first, ld) = (self.top(), self.first, self.bases[0].ld);
        let bases = self.bases.each_mut().map(|it| {
            it.rows.start += top;
            Basis {
                entries: it.entries.split_off_mut(..top * ld).expect(INSIDE),
                ld,
                rows: first..first + top,
            }
        });
        let d = self.d.split_off_mut(..top).expect(INSIDE);
        let scratch = self.scratch.split_off_mut(..2 * top * ld).expect(INSIDE);
        [Self { first, d, e: self.e, bases, scratch }, Self { first: first + top, ..self }]
    }

    fn collect_subtrees(self, subtrees: &mut Vec<Self>) {
        match self.d.len() <= SUBTREE {
            true => subtrees.push(self),
            false => self.halves().into_iter().for_each(|half| half.collect_subtrees(subtrees)),
        }
    }

    pub fn columns(&self) -> Range<usize> {
        self.first..self.first + self.d.len()
    }
}

/// The vectors of a whole problem.
pub struct Tree<R, const N: usize> {
    order: usize,
    ld: usize,
    bases: Vec<R>,
    scratch: Vec<R>,
}

impl<R: RealScalar, const N: usize> Tree<R, N> {
    /// Leaves the values in `matrix.d`, in no order. None if it did not converge.
    pub fn solve<P: Problem<R, N>>(queue: &Queue, matrix: &mut Scaled) -> Result<Option<Self>> {
        let order = matrix.d.len();
        // Keeps the columns out of each other's sets of a cache.
        let ld = if order.is_multiple_of(128) { order + 16 } else { order };
        let (mut bases, mut scratch) = (zeros(N * ld * order)?, zeros(2 * ld * order)?);
        let mut root = Node {
            first: 0,
            d: &mut matrix.d,
            e: &matrix.e,
            bases: split(&mut bases, order, ld),
            scratch: &mut scratch,
        };
        let (mut subtrees, outcome) = (Vec::new(), Mutex::new(Ok(true)));
        root.borrowed().collect_subtrees(&mut subtrees);
        share(subtrees.into_iter(), |node| {
            let result = Queue::on_host().and_then(|host| Self::solve_subtree::<P>(&host, node));
            if !matches!(result, Ok(true)) {
                *outcome.lock().unwrap() = result;
            }
        });
        if !outcome.into_inner().unwrap()? {
            return Ok(None);
        }
        Self::merge_subtrees::<P>(queue, root)?;
        Ok(Some(Self { order, ld, bases, scratch }))
    }

    fn solve_subtree<P: Problem<R, N>>(host: &Queue, mut node: Node<R, N>) -> Result<bool> {
        if node.d.len() <= LEAF {
            return Ok(P::solve_leaf(node));
        }
        for half in node.borrowed().halves() {
            if !Self::solve_subtree::<P>(host, half)? {
                return Ok(false);
            }
        }
        let top = node.top();
        P::merge(host, node, top).map(|()| true)
    }

    fn merge_subtrees<P: Problem<R, N>>(queue: &Queue, mut node: Node<R, N>) -> Result<()> {
        if node.d.len() <= SUBTREE {
            return Ok(());
        }
        for half in node.borrowed().halves() {
            Self::merge_subtrees::<P>(queue, half)?;
        }
        let top = node.top();
        match suits_host(node.d.len(), GPU_MERGES_FROM)? {
            true => P::merge(&Queue::on_host()?, node, top),
            false => P::merge(queue, node, top),
        }
    }

    /// Copies the vectors to the device, in the order `columns`.
    pub fn store(
        mut self,
        queue: &Queue,
        columns: &[usize],
        targets: [Matrix<R>; N],
    ) -> Result<()> {
        let (order, bases) = (self.order, split::<R, N>(&mut self.bases, self.order, self.ld));
        let sorted = &mut self.scratch[..order * order];
        bases.iter().zip(targets).try_for_each(|(basis, target)| {
            basis.gather(0..order, columns, sorted);
            queue.copy(View::of_slice(sorted, (order, order)), target, Completion::Finished)
        })
    }
}

fn split<R, const N: usize>(entries: &mut [R], order: usize, ld: usize) -> [Basis<'_, R>; N] {
    let mut parts = entries.chunks_mut(order * ld);
    std::array::from_fn(|_| Basis { entries: parts.next().unwrap_or_default(), ld, rows: 0..order })
}
