//! Reductions to condensed forms, and their unitary factors.

mod bidiagonal;
mod hessenberg;
mod tridiagonal;

use crate::abi::magma::qr::plain_or_adjoint;
use crate::abi::magma::workspace::is_query;
use crate::abi::prelude::*;
use crate::base::{HostMatrix, Matrix, Vector};
use crate::linalg::host::{self, Resident};
use crate::linalg::spectral::on_best_queue;
use crate::linalg::spectral::reductions::Condensed;

/// The order from which a GPU applies or forms a factor sooner than the host.
const FACTOR_CROSSOVER: usize = 192;

/// The block size in MAGMA's best workspace for a product.
const PRODUCT_BLOCK: usize = 32;

/// A complex matrix takes the host four times as long, and a GPU, which waits on launches, no longer.
fn crossover<T: Scalar>(of_real: usize) -> usize {
    if T::IS_COMPLEX { of_real / 2 } else { of_real }
}

/// The order of a square problem that takes as many multiplications as a factor of order `order`
/// with `count` reflectors on `breadth` lines.
fn equivalent_order(order: usize, count: usize, breadth: usize) -> usize {
    (order as f64 * count as f64 * breadth as f64).cbrt().round() as usize
}

/// The caller's arrays for the diagonal and the entries beside it.
struct Band<'a, R>([HostMatrix<'a, R>; 2]);

impl<R: Copy> Band<'_, R> {
    fn new(order: usize, d: Host<*mut R>, e: Host<*mut R>) -> Result<Self> {
        Ok(Self([d.column(order)?, e.column(order.saturating_sub(1))?]))
    }

    fn store(&self, (d, e): Condensed<R>) {
        for (target, entries) in self.0.into_iter().zip([d, e]) {
            entries.into_iter().enumerate().for_each(|(i, entry)| target.set(i, 0, entry));
        }
    }
}

/// The checked options and sizes of `C = op(Q) C` or `C op(Q)`.
#[derive(Clone, Copy)]
struct Product {
    side: Side,
    op: Op,
    /// Of C.
    shape: (usize, usize),
}

type Multiply<'a, T> = &'a dyn Fn(&Queue, Matrix<T>, Vector<T>, Matrix<T>) -> Result<()>;

impl Product {
    fn new<T: Scalar>(
        side: Side,
        trans: Arg<magma_trans_t>,
        m: Arg<Int>,
        n: Arg<Int>,
    ) -> Result<Self> {
        Ok(Self { side, op: plain_or_adjoint::<T>(trans)?, shape: (m.size()?, n.size()?) })
    }

    fn order(self) -> usize {
        self.side.order(self.shape)
    }

    fn breadth(self) -> usize {
        self.side.order((self.shape.1, self.shape.0))
    }

    /// Calls `multiply` with the reflectors in `part` of `a`, tau and C, unless this is a query.
    fn run_on_host<T: Scalar>(
        self,
        (part, a, tau): (Part, HostMatrix<T>, &[T]),
        c: HostMatrix<T>,
        (work, lwork): (Host<*mut T>, Arg<Int>),
        least_work: usize,
        multiply: Multiply<T>,
    ) -> Result<Status> {
        if is_query(work, lwork, least_work, least_work * PRODUCT_BLOCK)? || c.is_empty() {
            return Ok(Status::SUCCESS);
        }
        let size = equivalent_order(self.order(), tau.len(), self.breadth());
        on_best_queue(size, FACTOR_CROSSOVER, |queue| {
            let (a, tau) = (Resident::new(queue, part, a)?, queue.upload(tau)?);
            host::on_device(queue, Part::Full, c, |c| multiply(queue, a.matrix(), tau.vector(), c))
        })?;
        Ok(Status::SUCCESS)
    }
}

type Generate<'a, T> = &'a dyn Fn(&Queue, Matrix<T>, Vector<T>) -> Result<()>;

/// Calls `generate` to replace `a` with a factor.
fn generate_on_host<T: Scalar>(
    a: HostMatrix<T>,
    tau: &[T],
    generate: Generate<T>,
) -> Result<Status> {
    if !a.is_empty() {
        on_best_queue(
            equivalent_order(a.rows(), tau.len(), a.cols()),
            FACTOR_CROSSOVER,
            |queue| {
                let tau = queue.upload(tau)?;
                host::on_device(queue, Part::Full, a, |a| generate(queue, a, tau.vector()))
            },
        )?;
    }
    Ok(Status::SUCCESS)
}
