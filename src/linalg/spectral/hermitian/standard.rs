//! A x = λ x on one queue: by the vendor's solver, or by way of a tridiagonal matrix.

use super::probe::Probe;
use super::{Request, Selection};
use crate::base::{Error, Matrix, Op, Part, Result, Scalar, Side, Symmetric, Symmetry, Uplo};
use crate::linalg::cholesky::make_diagonal_real;
use crate::linalg::elements;
use crate::linalg::spectral::scaling::Scaling;
use crate::linalg::spectral::{reductions, tridiagonal};
use crate::runtime::{Queue, Workspace};
use num_traits::Float;
use std::ops::Range;

/// A vendor's tolerances are unknown, so its matrix has entries within this power of 2 of 1.
const VENDOR_RANGE: i32 = 4;
/// In this one, squares of entries are safe.
const SAFE_RANGE: [i32; 2] = [16, 128];

pub struct Eigenpairs<'a, T: Scalar> {
    pub values: Vec<T::Real>,
    /// What holds the vectors, and their first column there.
    storage: Option<(Workspace<'a, T>, usize)>,
}

impl<T: Scalar> Eigenpairs<'_, T> {
    pub fn vectors(&self) -> Option<Matrix<'_, T>> {
        let (storage, first) = self.storage.as_ref()?;
        Some(storage.matrix().block(.., *first..first + self.values.len()))
    }
}

/// The eigenpairs of `a` as it was before the `earlier` scaling. Its triangle may be destroyed.
/// None if it holds NaN or Inf, or if an iteration did not converge.
pub fn eigenpairs<'a, T: Scalar>(
    queue: &'a Queue,
    request: &Request<T::Real>,
    a: Matrix<T>,
    earlier: Scaling,
) -> Result<Option<Eigenpairs<'a, T>>> {
    if a.is_empty() {
        return Ok(Some(Eigenpairs { values: Vec::new(), storage: None }));
    }
    if queue.run::<T, _>(|kernels, _| Ok(kernels.has_fast_eigenpairs(a.order())))? {
        match by_vendor(queue, request, a, earlier) {
            Ok(None) | Err(Error::DeviceMemory(_)) => {}
            outcome => return outcome,
        }
    }
    portably(queue, request, a, earlier)
}

/// Brings the largest entry within a power of 2 of 1: the first of `range` in single precision, and
/// the second in double. None if there is NaN or Inf.
pub fn scale<T: Scalar>(
    queue: &Queue,
    uplo: Uplo,
    a: Matrix<T>,
    range: [i32; 2],
) -> Result<Option<Scaling>> {
    make_diagonal_real(queue, a)?;
    Scaling::into_range(queue, uplo.into(), a, range[T::PRECISION % 2])
}

/// `full` = the Hermitian matrix of which `a` holds a triangle.
pub fn expand<T: Scalar>(queue: &Queue, uplo: Uplo, a: Matrix<T>, full: Matrix<T>) -> Result<()> {
    elements::copy(queue, uplo.into(), a, full)?;
    elements::transpose(queue, uplo.into(), Op::Adjoint, a, full)?;
    make_diagonal_real(queue, full)
}

/// It works on a copy, so that `a` is left for the portable method whatever goes wrong.
fn by_vendor<'a, T: Scalar>(
    queue: &'a Queue,
    request: &Request<T::Real>,
    a: Matrix<T>,
    earlier: Scaling,
) -> Result<Option<Eigenpairs<'a, T>>> {
    let (n, with_vectors) = (a.order(), request.with_vectors);
    // The first three columns of `small` come back in one copy: the values, and the probe's images.
    let (copy, small) = (queue.padded_workspace(a.shape())?, queue.workspace::<T>((n, 5))?);
    let (report, scratch) = (small.matrix().block(.., ..3), small.matrix().block(.., 3..));
    let values = report.parts().column(0).segment(..n);
    expand(queue, request.uplo, a, copy.matrix())?;
    let Some(scaling) = Scaling::into_range(queue, Part::Full, copy.matrix(), VENDOR_RANGE)? else {
        return Ok(None);
    };
    let mut probe = Probe::new(n);
    if !queue
        .run(|kernels, lane| kernels.fast_eigenpairs(lane, copy.matrix(), with_vectors, values))?
    {
        return Ok(None);
    }
    if with_vectors {
        let a = Symmetric::new(Symmetry::Hermitian, request.uplo, a);
        probe.enqueue(queue, (a, copy.matrix()), scratch, report.block(.., 1..))?;
    }
    let report = queue.download(report)?;
    let parts = |x: &T| [x.re(), x.im()].into_iter().take(1 + usize::from(T::IS_COMPLEX));
    let mut values: Vec<_> = report.iter().flat_map(parts).take(n).collect();
    if !values.iter().all(|&it| Float::is_finite(it)) {
        return Ok(None);
    }
    // A cluster may come out of order. The probe shows whether its vectors fit the sorted values.
    values.sort_by(|x, y| x.partial_cmp(y).expect("they are finite"));
    if with_vectors {
        let of_a: Vec<_> = values.iter().map(|&value| scaling.inverse().of(value)).collect();
        if !probe.confirms(&of_a, &report[n..]) {
            return Ok(None);
        }
    }
    let (values, places) = select::<T>(request, values, earlier.then(scaling));
    Ok(Some(Eigenpairs { values, storage: with_vectors.then_some((copy, places.start)) }))
}

fn portably<'a, T: Scalar>(
    queue: &'a Queue,
    request: &Request<T::Real>,
    a: Matrix<T>,
    earlier: Scaling,
) -> Result<Option<Eigenpairs<'a, T>>> {
    let (n, uplo) = (a.order(), request.uplo);
    let tau = queue.workspace((n, 1))?;
    let basis = request.with_vectors.then(|| RealBasis::new(queue, n)).transpose()?;
    let Some(scaling) = scale(queue, uplo, a, SAFE_RANGE)? else { return Ok(None) };
    let (mut d, mut e) = reductions::tridiagonal(queue, uplo, a, tau.vector())?;
    if !tridiagonal::solve(queue, &mut d, &mut e, basis.as_ref().map(RealBasis::matrix))? {
        return Ok(None);
    }
    let (values, places) = select::<T>(request, d, earlier.then(scaling));
    let storage = basis.map(|basis| basis.into_columns(queue, places)).transpose()?;
    let pairs = Eigenpairs { values, storage };
    if let Some(vectors) = pairs.vectors() {
        let tau = tau.vector();
        reductions::apply_tridiagonal_q(queue, uplo, a, tau, Side::Left, Op::None, vectors)?;
    }
    Ok(Some(pairs))
}

/// The wanted ones among scaled eigenvalues, and where they stand.
fn select<T: Scalar>(
    request: &Request<T::Real>,
    mut values: Vec<T::Real>,
    scaling: Scaling,
) -> (Vec<T::Real>, Range<usize>) {
    if scaling != Scaling::default() {
        values.iter_mut().for_each(|value| *value = scaling.inverse().of(*value));
    }
    let up_to = |bound| values.partition_point(|&value| value <= bound);
    let places = match request.selection {
        Selection::Places(ref places) => places.clone(),
        Selection::Between(lower, upper) => up_to(lower)..up_to(upper),
    };
    values.truncate(places.end);
    values.drain(..places.start);
    (values, places)
}

/// The eigenvectors of the tridiagonal matrix, which are real even if T is not.
enum RealBasis<'a, T: Scalar> {
    OfReal(Workspace<'a, T>),
    OfComplex(Workspace<'a, T::Real>),
}

impl<'a, T: Scalar> RealBasis<'a, T> {
    fn new(queue: &'a Queue, n: usize) -> Result<Self> {
        match T::IS_COMPLEX {
            true => queue.workspace((n, n)).map(Self::OfComplex),
            false => queue.padded_workspace((n, n)).map(Self::OfReal),
        }
    }

    fn matrix(&self) -> Matrix<'_, T::Real> {
        match self {
            Self::OfReal(storage) => storage.matrix().parts(),
            Self::OfComplex(storage) => storage.matrix(),
        }
    }

    /// Storage that holds these columns as T, and the first one's place there.
    fn into_columns(
        self,
        queue: &'a Queue,
        places: Range<usize>,
    ) -> Result<(Workspace<'a, T>, usize)> {
        match self {
            Self::OfReal(storage) => Ok((storage, places.start)),
            Self::OfComplex(real) => {
                Ok((elements::complex_copy(queue, real.matrix().block(.., places))?, 0))
            }
        }
    }
}
