//! The ways in which a batched product is told its sizes.

use crate::abi::batch::survey;
use crate::abi::prelude::*;
use crate::base::Size;

/// The most sizes and leading dimensions that a product has.
const MOST_ARRAYS: usize = 6;

/// What a form's arguments say, once they are checked.
pub struct Layout<'a, const SIZES: usize, const MATRICES: usize> {
    pub queue: Queue,
    pub count: usize,
    pub sizes: [Size<'a>; SIZES],
    pub lds: [Size<'a>; MATRICES],
}

pub trait Form<const SIZES: usize> {
    /// A size or a leading dimension.
    type Extent: Copy;

    /// Each leading dimension comes with the index of the size that gives its matrix's rows.
    fn layout<'a, const MATRICES: usize>(
        self,
        sizes: [Self::Extent; SIZES],
        lds: [(Self::Extent, usize); MATRICES],
    ) -> Result<Layout<'a, SIZES, MATRICES>>;
}

/// The count and the queue of members of one shape.
pub struct Fixed(pub Arg<Int>, pub Arg<magma_queue_t>);

impl<const SIZES: usize> Form<SIZES> for Fixed {
    type Extent = Arg<Int>;

    fn layout<'a, const MATRICES: usize>(
        self,
        sizes: [Arg<Int>; SIZES],
        lds: [(Arg<Int>, usize); MATRICES],
    ) -> Result<Layout<'a, SIZES, MATRICES>> {
        let sizes = all_sizes(|index| Ok(sizes[index].size()?.into()))?;
        let lds = all_sizes(|index| {
            let (ld, rows) = lds[index];
            Ok(ld.at_least(sizes[rows].most())?.max(1).into())
        })?;
        Ok(Layout { count: self.0.size()?, queue: self.1.batched()?, sizes, lds })
    }
}

/// Members with sizes of their own. Checking them or finding their maxima waits for the queue.
pub struct Variable<const SIZES: usize> {
    count: Arg<Int>,
    queue: Arg<magma_queue_t>,
    is_checked: bool,
    maxima: Option<[Int; SIZES]>,
}

impl<const SIZES: usize> Variable<SIZES> {
    pub fn checked(count: Arg<Int>, queue: Arg<magma_queue_t>) -> Self {
        Self { count, queue, is_checked: true, maxima: None }
    }

    pub fn unchecked(count: Arg<Int>, queue: Arg<magma_queue_t>) -> Self {
        Self { is_checked: false, ..Self::checked(count, queue) }
    }

    pub fn within(self, maxima: [Int; SIZES]) -> Self {
        Self { maxima: Some(maxima), ..self }
    }
}

impl<const SIZES: usize> Form<SIZES> for Variable<SIZES> {
    type Extent = Device<*mut Int>;

    fn layout<'a, const MATRICES: usize>(
        self,
        sizes: [Self::Extent; SIZES],
        lds: [(Self::Extent, usize); MATRICES],
    ) -> Result<Layout<'a, SIZES, MATRICES>> {
        let (count, queue) = (self.count.size()?, self.queue.batched()?);
        let mut maxima = [0; MOST_ARRAYS];
        if self.is_checked || self.maxima.is_none() {
            // Spare places repeat the last rule.
            let rules = std::array::from_fn(|index| match index.checked_sub(SIZES) {
                None => sizes[index].each_at_least(0),
                Some(matrix) => {
                    let (ld, rows) = lds[matrix.min(MATRICES - 1)];
                    ld.each_leading(sizes[rows])
                }
            });
            maxima = survey(&queue, count, rules, self.is_checked)?;
        }
        let most =
            |index: usize| self.maxima.map_or(maxima[index], |given| given[index].max(0) as usize);
        let sizes = all_sizes(|index| sizes[index].sizes(count, most(index)))?;
        Ok(Layout { queue, count, sizes, lds: all_sizes(|index| lds[index].0.strides(count))? })
    }
}

fn all_sizes<'a, const N: usize>(
    size: impl Fn(usize) -> Result<Size<'a>>,
) -> Result<[Size<'a>; N]> {
    let mut all = [0.into(); N];
    for (index, place) in all.iter_mut().enumerate() {
        *place = size(index)?;
    }
    Ok(all)
}

/// The shape of a matrix of which `op` has this shape.
pub fn stored<X>(op: Op, rows: X, cols: X) -> (X, X) {
    if op == Op::None { (rows, cols) } else { (cols, rows) }
}

/// The terms of each sum, or none if no sum matters: then the factors need not exist.
pub fn terms<'a>(alpha_is_zero: bool, [m, n, k]: [Size<'a>; 3]) -> Size<'a> {
    if alpha_is_zero || m.most() == 0 || n.most() == 0 { 0.into() } else { k }
}
