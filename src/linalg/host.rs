//! Matrices that the caller keeps on the host.

use crate::base::{Error, HostMatrix, Matrix, Part, Result, Scalar, View, heap};
use crate::runtime::{Completion, Queue, Workspace};
use std::ops::Range;

/// A triangle goes over in rectangles, and what is left on the diagonal in blocks of this order.
const DIAGONAL_BLOCK: usize = 256;

/// A host matrix where the device can work on it.
pub struct Resident<'a, T> {
    queue: &'a Queue,
    part: Part,
    host: HostMatrix<'a, T>,
    /// None if the device works on the caller's own memory.
    copy: Option<Workspace<'a, T>>,
}

impl<'a, T: Scalar> Resident<'a, T> {
    /// Uploads `part`; the other entries of the device's matrix must not be used. The caller's
    /// matrix may change as the device's does, so an input must be left as it is.
    pub fn new(queue: &'a Queue, part: Part, host: HostMatrix<'a, T>) -> Result<Self> {
        let mut resident = Self { queue, part, host, copy: None };
        if queue.in_place(host).is_none() {
            let copy = resident.copy.insert(queue.padded_workspace(host.shape())?);
            upload(queue, part, host, copy.matrix())?;
        }
        Ok(resident)
    }

    pub fn matrix(&self) -> Matrix<'_, T> {
        let in_place = || self.queue.in_place(self.host).expect("there is no copy");
        self.copy.as_ref().map_or_else(in_place, Workspace::matrix)
    }

    /// Brings the result back to the caller's matrix.
    pub fn store(self) -> Result<()> {
        self.copy
            .as_ref()
            .map_or(Ok(()), |copy| download(self.queue, self.part, copy.matrix(), self.host))
    }
}

/// Uploads `part` of a matrix, runs `work` on it, and downloads it again. After
/// `Error::DeviceMemory` the matrix is as it was.
pub fn on_device<T: Scalar, X>(
    queue: &Queue,
    part: Part,
    a: HostMatrix<T>,
    work: impl FnOnce(Matrix<T>) -> Result<X>,
) -> Result<X> {
    let resident = Resident::new(queue, part, a)?;
    let is_in_place = resident.copy.is_none();
    let result =
        work(resident.matrix()).map_err(|it| if is_in_place { it.midway() } else { it })?;
    resident.store().map(|()| result).map_err(Error::midway)
}

/// Reads only `part` of `source`. The rest of `target` may be overwritten.
pub fn upload<T: Scalar>(
    queue: &Queue,
    part: Part,
    source: HostMatrix<T>,
    target: Matrix<T>,
) -> Result<()> {
    for_each_piece(part, source.shape(), &mut |piece, rows, cols| {
        let (source, target) = (source.block(rows.clone(), cols.clone()), target.block(rows, cols));
        if piece == Part::Full {
            return queue.copy(source, target, Completion::Enqueued);
        }
        let mut entries = heap::zeros(source.rows() * source.cols())?;
        let block = View::of_slice(&mut entries, source.shape());
        copy_on_host(piece, source, block);
        queue.copy(block, target, Completion::Finished)
    })
}

/// Writes only `part` of `target`, and waits.
pub fn download<T: Scalar>(
    queue: &Queue,
    part: Part,
    source: Matrix<T>,
    target: HostMatrix<T>,
) -> Result<()> {
    for_each_piece(part, source.shape(), &mut |piece, rows, cols| {
        let (source, target) = (source.block(rows.clone(), cols.clone()), target.block(rows, cols));
        if piece == Part::Full {
            return queue.copy(source, target, Completion::Finished);
        }
        copy_on_host(piece, View::of_slice(&mut queue.download(source)?, source.shape()), target);
        Ok(())
    })
}

fn copy_on_host<T: Copy>(part: Part, source: HostMatrix<T>, target: HostMatrix<T>) {
    for j in 0..source.cols() {
        part.rows(j, source.rows()).for_each(|i| target.set(i, j, source.get(i, j)));
    }
}

type Visit<'a> = &'a mut dyn FnMut(Part, Range<usize>, Range<usize>) -> Result<()>;

/// Cuts a part into rectangles, as few and as large as can be, and small triangles.
fn for_each_piece(part: Part, (rows, cols): (usize, usize), visit: Visit) -> Result<()> {
    fn halve(part: Part, span: Range<usize>, visit: Visit) -> Result<()> {
        if span.len() <= DIAGONAL_BLOCK {
            return visit(part, span.clone(), span);
        }
        let middle = span.start + span.len() / 2;
        let (top, bottom) = (span.start..middle, middle..span.end);
        match part {
            Part::Upper => visit(Part::Full, top.clone(), bottom.clone())?,
            _ => visit(Part::Full, bottom.clone(), top.clone())?,
        }
        halve(part, top, visit)?;
        halve(part, bottom, visit)
    }
    let order = rows.min(cols);
    match part {
        Part::Full => return visit(part, 0..rows, 0..cols),
        Part::Upper => visit(Part::Full, 0..order, order..cols)?,
        Part::Lower => visit(Part::Full, order..rows, 0..order)?,
    }
    halve(part, 0..order, visit)
}
