//! The singular value decomposition.

use crate::abi::magma::workspace::is_query;
use crate::abi::prelude::*;
use crate::base::HostMatrix;
use crate::linalg::spectral::{check_order, svd};

/// Which singular vectors of one side are wanted.
#[derive(Clone, Copy, PartialEq)]
enum Job {
    None,
    All,
    Some,
    /// As `Some`, but over A.
    Overwrite,
}

impl Job {
    fn new(job: Arg<magma_vec_t>) -> Result<Self> {
        const NAMES: &str = "MagmaNoVec, MagmaAllVec, MagmaSomeVec or MagmaOverwriteVec";
        let jobs = [
            Some(Self::None),
            None,
            None,
            Some(Self::All),
            Some(Self::Some),
            Some(Self::Overwrite),
        ];
        job.choose(&jobs, NAMES)?.ok_or_else(|| job.illegal(format_args!("is not {NAMES}")))
    }

    /// How many vectors go into their own array, given their length and how many values there are.
    fn count(self, length: usize, values: usize) -> Option<usize> {
        match self {
            Self::All => Some(length),
            Self::Some => Some(values),
            Self::None | Self::Overwrite => None,
        }
    }
}

type Array<T> = (Host<*mut T>, Arg<Int>);

fn decompose<T: Scalar>(
    [job_u, job_vt]: [Job; 2],
    (m, n): (usize, usize),
    [(a, lda), (u, ldu), (vt, ldvt)]: [Array<T>; 3],
    s: Host<*mut T::Real>,
    (work, lwork): Array<T>,
) -> Result<Status> {
    let count = m.min(n);
    let u_shape = job_u.count(m, count).map(|cols| (m, cols));
    let vt_shape = job_vt.count(n, count).map(|rows| (rows, n));
    lda.leading(m)?;
    ldu.leading(u_shape.map_or(0, |shape| shape.0))?;
    ldvt.leading(vt_shape.map_or(0, |shape| shape.0))?;
    // The least that LAPACK takes for any job and shape.
    let least = (count * if T::IS_COMPLEX { 3 } else { 5 }).max(1);
    if is_query(work, lwork, least, least)? || count == 0 {
        return Ok(Status::SUCCESS);
    }
    check_order(count)?;
    let (a, s) = (a.matrix((m, n), lda)?, s.column(count)?);
    let target = |job, shape: Option<_>, (array, ld): Array<T>, over_a| match shape {
        Some(shape) => array.matrix(shape, ld).map(Some),
        None => Ok::<Option<HostMatrix<T>>, _>((job == Job::Overwrite).then_some(over_a)),
    };
    let u = target(job_u, u_shape, (u, ldu), a.block(.., ..count))?;
    let vt = target(job_vt, vt_shape, (vt, ldvt), a.block(..count, ..))?;
    let values = svd::solve_from_host(a, u, vt)?;
    (0..count).for_each(|i| s.set(i, 0, values.as_ref().map_or(T::real(f64::NAN), |it| it[i])));
    Ok(Status(values.is_none().into()))
}

/// A = U diag(s) VT for a host matrix, with s descending. jobu and jobvt each ask for all vectors,
/// the first min(m, n), those over A, or none. lwork = -1 asks for the size of work; rwork is not
/// used. info is 1, and s is NaN, if A holds NaN or infinity.
#[routine([magma_sgesvd, magma_dgesvd, magma_cgesvd, magma_zgesvd], fortran)]
fn gesvd<T: Scalar>(
    jobu: Arg<magma_vec_t>,
    jobvt: Arg<magma_vec_t>,
    m: Arg<Int>,
    n: Arg<Int>,
    a: Host<*mut T>,
    lda: Arg<Int>,
    s: Host<*mut T::Real>,
    u: Host<*mut T>,
    ldu: Arg<Int>,
    vt: Host<*mut T>,
    ldvt: Arg<Int>,
    work: Host<*mut T>,
    lwork: Arg<Int>,
    _rwork: IfComplex<Host<*mut T::Real>>,
    info: Info,
) -> Result<Status> {
    let jobs = [Job::new(jobu)?, Job::new(jobvt)?];
    jobvt.require(jobs != [Job::Overwrite; 2], "overwrites A, and so does jobu")?;
    decompose(jobs, (m.size()?, n.size()?), [(a, lda), (u, ldu), (vt, ldvt)], s, (work, lwork))
}

/// As gesvd, with one job for both sides. MagmaOverwriteVec puts U over A if m >= n, and else VT;
/// the other goes into its own array. rwork and iwork are not used.
#[routine([magma_sgesdd, magma_dgesdd, magma_cgesdd, magma_zgesdd], fortran)]
fn gesdd<T: Scalar>(
    jobz: Arg<magma_vec_t>,
    m: Arg<Int>,
    n: Arg<Int>,
    a: Host<*mut T>,
    lda: Arg<Int>,
    s: Host<*mut T::Real>,
    u: Host<*mut T>,
    ldu: Arg<Int>,
    vt: Host<*mut T>,
    ldvt: Arg<Int>,
    work: Host<*mut T>,
    lwork: Arg<Int>,
    _rwork: IfComplex<Host<*mut T::Real>>,
    _iwork: Host<*mut Int>,
    info: Info,
) -> Result<Status> {
    let (job, (m, n)) = (Job::new(jobz)?, (m.size()?, n.size()?));
    let jobs = match job {
        Job::Overwrite if m >= n => [job, Job::All],
        Job::Overwrite => [Job::All, job],
        _ => [job; 2],
    };
    // Here MAGMA takes any negative size as a query.
    let lwork = lwork.with_value(lwork.value().max(-1));
    decompose(jobs, (m, n), [(a, lda), (u, ldu), (vt, ldvt)], s, (work, lwork))
}
