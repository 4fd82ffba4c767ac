//! Reductions to condensed forms on the GPU. cuSOLVER has none to Hessenberg form.

use crate::backend::gpu::kernels::{Grid, Source, launch, source};
use crate::backend::gpu::solver::solver;
use crate::backend::spectral::reductions::Reductions;
use crate::backend::{Elements, Gpu, Lane};
use crate::base::{Error, Matrix, Part, Result, Scalar, Uplo, Vector};
use cudarc::cusolver::sys;

static BAND: Source = source!("reductions.cu");

/// cuSOLVER counts entries, its workspace's too, in 32 bits.
const MOST_VENDOR_ENTRIES: usize = 1 << 30;
const THREADS: usize = 256;

/// What a reduction of cuSOLVER's writes beside the matrix and tau.
struct Outputs<T: Scalar> {
    d: *mut T::Real,
    e: *mut T::Real,
    work: *mut T,
    info: *mut i32,
}

impl<T: Scalar> Reductions<T> for Gpu {
    fn fast_tridiagonal(
        &self,
        lane: Lane,
        uplo: Uplo,
        a: Matrix<T>,
        tau: Vector<T>,
    ) -> Result<Option<()>> {
        use sys::cublasFillMode_t::{CUBLAS_FILL_MODE_LOWER, CUBLAS_FILL_MODE_UPPER};
        let Some(solver) = self.nvidias_fast_path().filter(|_| fits(a)) else { return Ok(None) };
        let fill =
            if uplo == Uplo::Lower { CUBLAS_FILL_MODE_LOWER } else { CUBLAS_FILL_MODE_UPPER };
        let (n, lda, first, tau) = (a.order() as i32, a.ld() as i32, a.ptr(), tau.ptr());
        let query = |out: &Outputs<T>, lwork: &mut i32| {
            solver!(
                solver,
                lane,
                [
                    cusolverDnSsytrd_bufferSize,
                    cusolverDnDsytrd_bufferSize,
                    cusolverDnChetrd_bufferSize,
                    cusolverDnZhetrd_bufferSize
                ](fill, n, first as _, lda, out.d as _, out.e as _, tau as _, lwork)
            )
        };
        self.condense(lane, uplo.into(), uplo, a, &query, &|out, lwork| {
            solver!(
                solver,
                lane,
                [cusolverDnSsytrd, cusolverDnDsytrd, cusolverDnChetrd, cusolverDnZhetrd](
                    fill,
                    n,
                    first.cast(),
                    lda,
                    out.d.cast(),
                    out.e.cast(),
                    tau.cast(),
                    out.work.cast(),
                    lwork,
                    out.info
                )
            )
        })
    }

    fn fast_bidiagonal(
        &self,
        lane: Lane,
        a: Matrix<T>,
        tau_q: Vector<T>,
        tau_p: Vector<T>,
    ) -> Result<Option<()>> {
        let Some(solver) = self.nvidias_fast_path().filter(|_| fits(a)) else {
            return Ok(None);
        };
        let [m, n, lda] = [a.rows(), a.cols(), a.ld()].map(|it| it as i32);
        let query = |_: &Outputs<T>, lwork: &mut i32| {
            solver!(
                solver,
                lane,
                [
                    cusolverDnSgebrd_bufferSize,
                    cusolverDnDgebrd_bufferSize,
                    cusolverDnCgebrd_bufferSize,
                    cusolverDnZgebrd_bufferSize
                ](m, n, lwork)
            )
        };
        self.condense(lane, Part::Full, Uplo::Upper, a, &query, &|out, lwork| {
            solver!(
                solver,
                lane,
                [cusolverDnSgebrd, cusolverDnDgebrd, cusolverDnCgebrd, cusolverDnZgebrd](
                    m,
                    n,
                    a.ptr().cast(),
                    lda,
                    out.d.cast(),
                    out.e.cast(),
                    tau_q.ptr().cast(),
                    tau_p.ptr().cast(),
                    out.work.cast(),
                    lwork,
                    out.info
                )
            )
        })
    }
}

/// Whether the matrix, and a workspace of some blocks of columns, can be counted.
fn fits<T: Copy>(a: Matrix<T>) -> bool {
    a.ld().saturating_mul(a.cols().max(256)) <= MOST_VENDOR_ENTRIES
}

impl Gpu {
    /// Runs a reduction of `part` whose band lies on the `beside` side of the diagonal. It declines if
    /// cuSOLVER refuses the size, if memory is short, or if a reflector's norm may have underflowed.
    fn condense<T: Scalar>(
        &self,
        lane: Lane,
        part: Part,
        beside: Uplo,
        a: Matrix<T>,
        query: &dyn Fn(&Outputs<T>, &mut i32) -> Result<()>,
        reduce: &dyn Fn(&Outputs<T>, i32) -> Result<()>,
    ) -> Result<Option<()>> {
        let n = a.cols();
        let (band, info) = (
            lane.workspace::<T::Real>((n.next_multiple_of(64), 2))?,
            lane.workspace::<i32>((1, 1))?,
        );
        let [d, e] = [0, 1].map(|j| band.matrix().column(j));
        let mut outputs = Outputs {
            d: d.ptr(),
            e: e.ptr(),
            work: std::ptr::null_mut(),
            info: info.vector().ptr(),
        };
        let mut lwork = 0;
        let work = match query(&outputs, &mut lwork)
            .and_then(|()| lane.workspace::<T>((lwork.max(0) as usize, 1)))
        {
            Err(Error::DeviceMemory(_) | Error::NotSupported(_) | Error::Vendor { .. }) => {
                return Ok(None);
            }
            _ if lwork < 0 => return Ok(None),
            work => work?,
        };
        outputs.work = work.vector().ptr();
        let original = match lane.workspace::<T>(a.shape()) {
            Err(Error::DeviceMemory(_)) => return Ok(None),
            original => original?,
        };
        let is_doubtful = self.zeroed::<i32>(lane, 1)?;
        self.copy_part(lane, part, a, original.matrix())?;
        reduce(&outputs, lwork)?;
        let square = a.block(..n, ..);
        let shifted =
            if beside == Uplo::Lower { square.block(1.., ..) } else { square.block(.., 1..) };
        let grid = Grid::linear(n.div_ceil(THREADS), THREADS);
        launch!(
            self,
            lane,
            BAND,
            c"store_band",
            grid,
            d,
            e,
            square.diagonal(),
            shifted.diagonal(),
            is_doubtful.vector().ptr()
        )?;
        if self.fetch(lane, is_doubtful.vector())? == 0 {
            return Ok(Some(()));
        }
        self.copy_part(lane, part, original.matrix(), a).map(|()| None)
    }
}
