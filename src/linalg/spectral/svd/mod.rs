//! The singular value decomposition A = U Σ Vᴴ.

mod bidiagonalization;
mod host;
mod vendor;

pub use host::solve_from_host;

use super::scaling::Scaling;
use super::{check_order, suits_host};
use crate::base::{Error, Matrix, Op, Part, Result, Scalar, Side};
use crate::linalg::householder::{Form, Reflectors};
use crate::linalg::{elements, qr};
use crate::runtime::{Queue, Workspace};

/// The singular values, descending. None if the matrix holds NaN or Inf, or nothing converged.
pub type Values<T> = Option<Vec<<T as Scalar>::Magnitude>>;

/// The order from which a GPU beats the host.
fn crossover<T: Scalar>(with_vectors: bool) -> usize {
    match (T::IS_COMPLEX, with_vectors) {
        (true, true) => 160,
        (true, false) | (false, true) => 224,
        (false, false) => 320,
    }
}

/// Where the singular vectors go, if they are wanted.
#[derive(Clone, Copy)]
struct Vectors<'a, T> {
    u: Option<Matrix<'a, T>>,
    v: Option<Matrix<'a, T>>,
}

impl<T> Vectors<'_, T> {
    fn any(&self) -> bool {
        self.u.is_some() || self.v.is_some()
    }
}

/// Destroys `a`. `u` and `v` have a column for each singular value, or are square.
pub fn solve<T: Scalar>(
    queue: &Queue,
    a: Matrix<T>,
    u: Option<Matrix<T>>,
    v: Option<Matrix<T>>,
) -> Result<Values<T>> {
    check_order(a.rows().min(a.cols()))?;
    if a.is_empty() {
        return Ok(Some(Vec::new()));
    }
    // The room above is for the norm, which may exceed the largest entry by far.
    let limit = if size_of::<T::Real>() == size_of::<f32>() { 24 } else { 200 };
    let Some(scaling) = Scaling::into_range(queue, Part::Full, a, limit)? else { return Ok(None) };
    let mut values = if a.rows() >= a.cols() {
        solve_tall(queue, a, Vectors { u, v })?
    } else {
        let adjoint = queue.padded_workspace((a.cols(), a.rows()))?;
        elements::transpose(queue, Part::Full, Op::Adjoint, a, adjoint.matrix())?;
        solve_tall(queue, adjoint.matrix(), Vectors { u: v, v: u })?
    };
    values.iter_mut().flatten().for_each(|value| *value = scaling.inverse().of(*value));
    Ok(values)
}

fn solve_tall<T: Scalar>(queue: &Queue, a: Matrix<T>, vectors: Vectors<T>) -> Result<Values<T>> {
    let (m, n) = a.shape();
    if m == n {
        return solve_square(queue, a, vectors);
    }
    // QR saves operations from m = 5n/3 on. On a GPU it always pays: the best methods need a square.
    if 3 * m < 5 * n && !queue.device().backend().is_gpu() {
        return bidiagonalization::solve(queue, a, vectors);
    }
    // Only U needs the reflectors, so otherwise R can stay where it is.
    let apart = match vectors.u.map(|_| queue.padded_workspace((n, n))).transpose() {
        Err(Error::DeviceMemory(_)) => return bidiagonalization::solve(queue, a, vectors),
        apart => apart?,
    };
    let (tau, top) = (queue.workspace((n, 1))?, a.block(..n, ..));
    qr::factor(queue, Form::QR, a, tau.vector())?;
    let r = apart.as_ref().map_or(top, |apart| apart.matrix());
    if apart.is_some() {
        elements::copy(queue, Part::Upper, top, r)?;
    }
    elements::fill(queue, Part::Lower, T::zero(), T::zero(), r.block(1.., ..))?;
    let corner = vectors.u.map(|u| u.block(..n, ..n));
    let values = solve_square(queue, r, Vectors { u: corner, ..vectors })?;
    drop(apart);
    if let (Some(u), Some(_)) = (vectors.u, &values) {
        extend_by_identity(queue, u, n)?;
        Reflectors::new(Form::QR, a, tau.vector()).apply(queue, Side::Left, Op::None, u)?;
    }
    Ok(values)
}

fn solve_square<T: Scalar>(queue: &Queue, a: Matrix<T>, vectors: Vectors<T>) -> Result<Values<T>> {
    if queue.device().backend().is_gpu() {
        if suits_host(a.order(), crossover::<T>(vectors.any()))? {
            return host::solve_there(queue, a, vectors);
        }
        if let Some(values) = vendor::attempt(queue, a, vectors)? {
            return Ok(Some(values));
        }
    }
    bidiagonalization::solve(queue, a, vectors)
}

/// Makes all of `u` outside its leading square of this order that of an identity matrix.
fn extend_by_identity<T: Scalar>(queue: &Queue, u: Matrix<T>, order: usize) -> Result<()> {
    let (zero, one) = (T::zero(), T::one());
    elements::fill(queue, Part::Full, zero, zero, u.block(order.., ..order))?;
    elements::fill(queue, Part::Full, zero, zero, u.block(..order, order..))?;
    elements::fill(queue, Part::Full, zero, one, u.block(order.., order..))
}

/// A caller's matrix, or workspace in its stead.
enum Room<'a, T> {
    Given(Matrix<'a, T>),
    Borrowed(Workspace<'a, T>),
}

impl<'a, T: Scalar> Room<'a, T> {
    fn new(queue: &'a Queue, given: Option<Matrix<'a, T>>, shape: (usize, usize)) -> Result<Self> {
        given.map_or_else(|| queue.workspace(shape).map(Self::Borrowed), |it| Ok(Self::Given(it)))
    }

    fn matrix(&self) -> Matrix<'_, T> {
        match self {
            Self::Given(matrix) => *matrix,
            Self::Borrowed(workspace) => workspace.matrix(),
        }
    }
}
