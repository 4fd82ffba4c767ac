//! The arguments of batched routines.

use super::argument::Pointer;
use super::prelude::*;
use crate::backend::batched::sizes::ANY_BUT_ZERO;
use crate::backend::{MOST_BOUNDS, SizeBound};
use crate::base::{Batch, Size, Vector};

impl Arg<magma_queue_t> {
    /// The queue of a batched routine.
    pub fn batched(self) -> Result<Queue> {
        let queue = self.get()?;
        self.slot()?.note_batched_call(queue.device());
        Ok(queue)
    }

    /// Runs a factorization or a solve, and waits for it. Where MAGMA waits, callers reuse pinned
    /// pointer arrays and read pinned infos as soon as it has returned.
    pub fn complete(self, work: impl FnOnce(&Queue) -> Result<()>) -> Result<Status> {
        self.complete_if(true, work)
    }

    pub fn complete_if(
        self,
        waits: bool,
        work: impl FnOnce(&Queue) -> Result<()>,
    ) -> Result<Status> {
        let queue = self.batched()?.exact();
        work(&queue)?;
        if waits {
            queue.sync()?;
        }
        Ok(Status::SUCCESS)
    }
}

impl<X: Copy, P: Pointer<Target = X>> Device<P> {
    /// An array with one entry for each member, such as `info_array`.
    pub fn each<'a>(self, count: usize) -> Result<Vector<'a, X>> {
        Ok(self.column(count)?.column(0))
    }
}

impl<T: Copy + 'static, M: Pointer<Target = T>, P: Pointer<Target = M>> Device<P> {
    /// Members of one shape. The array need not exist if they are empty.
    pub fn batch<'a>(
        self,
        count: usize,
        (rows, cols): (usize, usize),
        ld: usize,
    ) -> Result<Batch<'a, T>> {
        self.variable_batch(count, (rows.into(), cols.into()), ld.max(1).into())
    }

    /// Contiguous vectors, such as pivots, as members of one column.
    pub fn columns<'a>(self, count: usize, len: Size<'a>) -> Result<Batch<'a, T>> {
        self.variable_batch(count, (len, 1.into()), len.most().max(1).into())
    }

    pub fn variable_batch<'a>(
        self,
        count: usize,
        shape: (Size<'a>, Size<'a>),
        ld: Size<'a>,
    ) -> Result<Batch<'a, T>> {
        let is_empty = shape.0.most() == 0 || shape.1.most() == 0;
        // SAFETY: the promise of `Argument::new`. `M` is a pointer to `T`.
        unsafe {
            if is_empty || count == 0 {
                return Ok(Batch::strided(std::ptr::null_mut(), 0, count, shape, ld));
            }
            let pointers = Vector::new(self.each(count)?.ptr().cast(), count, 1);
            Ok(Batch::listed(pointers, shape, ld))
        }
    }
}

impl<T: Copy, P: Pointer<Target = T>> Device<P> {
    /// Members of one shape that lie `stride` entries apart.
    pub fn strided_batch<'a>(
        self,
        count: usize,
        (rows, cols): (usize, usize),
        ld: usize,
        stride: Int,
    ) -> Result<Batch<'a, T>> {
        let is_empty = count == 0 || rows == 0 || cols == 0;
        let reach = |entries: usize| entries + (count - 1) * stride.max(0) as usize;
        let first = self.column(if is_empty { 0 } else { reach((cols - 1) * ld + rows) })?.ptr();
        if !is_empty && stride < 0 {
            self.reaching_back((count - 1) * stride.unsigned_abs() as usize)?;
        }
        let shape = (rows.into(), cols.into());
        // SAFETY: the promise of `Argument::new`.
        Ok(unsafe { Batch::strided(first, stride as isize, count, shape, ld.max(1).into()) })
    }
}

/// Square matrices and their right-hand sides. With none of those the matrices are empty too, as
/// MAGMA then leaves them alone.
pub fn systems<'a, T: Scalar>(
    n: Arg<Int>,
    nrhs: Arg<Int>,
    (a, lda): (Device<*mut *mut T>, Arg<Int>),
    (b, ldb): (Device<*mut *mut T>, Arg<Int>),
    count: Arg<Int>,
) -> Result<[Batch<'a, T>; 2]> {
    let (n, nrhs) = (n.size()?, nrhs.size()?);
    let (lda, ldb, count) = (lda.leading(n)?, ldb.leading(n)?, count.size()?);
    let n = if nrhs == 0 { 0 } else { n };
    Ok([a.batch(count, (n, n), lda)?, b.batch(count, (n, nrhs), ldb)?])
}

/// An array of sizes, and the least that each entry may be.
#[derive(Clone, Copy)]
pub struct Rule {
    array: Device<*mut Int>,
    least: Int,
    rows: Option<Device<*mut Int>>,
}

impl Device<*mut Int> {
    /// The members' sizes, of which `most` is the largest.
    pub fn sizes<'a>(self, count: usize, most: usize) -> Result<Size<'a>> {
        Ok(Size::variable(self.each(count)?, most))
    }

    /// The members' leading dimensions or increments.
    pub fn strides<'a>(self, count: usize) -> Result<Size<'a>> {
        self.sizes(count, Int::MAX as usize)
    }

    pub fn each_at_least(self, least: Int) -> Rule {
        Rule { array: self, least, rows: None }
    }

    pub fn each_nonzero(self) -> Rule {
        self.each_at_least(ANY_BUT_ZERO)
    }

    /// Leading dimensions for members with these rows.
    pub fn each_leading(self, rows: Self) -> Rule {
        Rule { array: self, least: 0, rows: Some(rows) }
    }
}

/// The largest entry of each array, or 0. It waits for the queue. If the rules are `enforced`, the
/// first that some member breaks is an illegal argument.
pub fn survey<const N: usize>(
    queue: &Queue,
    count: usize,
    rules: [Rule; N],
    enforced: bool,
) -> Result<[usize; N]> {
    const { assert!(N <= MOST_BOUNDS) };
    let bound = |rule: &Rule| {
        let floor = rule.rows.map(|rows| rows.each(count)).transpose()?;
        Ok(SizeBound { values: rule.array.each(count)?, least: rule.least, floor })
    };
    let bounds = rules.iter().map(bound).collect::<Result<Vec<_>>>()?;
    let found =
        queue.unless::<f32, _>(count == 0, |kernels, lane| kernels.survey(lane, &bounds))?;
    if enforced && let Some(broken) = found.iter().position(|it| it.is_broken != 0) {
        return Err(rules[broken].array.illegal("has an entry that is too small"));
    }
    Ok(std::array::from_fn(|index| found[index].largest as usize))
}

/// Where a variable-size routine gets its largest shape. The first two wait for the queue.
#[derive(Clone, Copy)]
pub enum Largest {
    Checked,
    Unchecked,
    Given(Int, Int),
}

impl Largest {
    /// The sizes in the arrays of the first two rules, unless every member is empty.
    pub fn shape<'a, const N: usize>(
        self,
        queue: &Queue,
        count: usize,
        rules: [Rule; N],
    ) -> Result<Option<(Size<'a>, Size<'a>)>> {
        let [rows, cols] = match self {
            Self::Checked => survey(queue, count, rules, true).map(|it| [it[0], it[1]])?,
            Self::Unchecked => survey(queue, count, [rules[0], rules[1]], false)?,
            Self::Given(rows, cols) => [rows, cols].map(|size| size.max(0) as usize),
        };
        if rows == 0 || cols == 0 {
            return Ok(None);
        }
        Ok(Some((rules[0].array.sizes(count, rows)?, rules[1].array.sizes(count, cols)?)))
    }
}
