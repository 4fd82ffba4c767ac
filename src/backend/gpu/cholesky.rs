//! Cholesky factorization and LDL without pivoting on the GPU.

use super::Gpu;
use super::cusolver::{cusolver, data_type};
use super::kernels::{Grid, Source, launch, source};
use crate::backend::{Cholesky, FastCholesky, Lane, Pivots};
use crate::base::{Error, Matrix, Result, Scalar, Side, Symmetric, Symmetry, Uplo, Vector};
use cudarc::cusolver::sys;
use std::ptr::null_mut;

static GUARDS: Source = source!("cholesky_guards.cu");
static STEPS: Source = source!("cholesky.cu");

const THREADS: usize = 256;

impl<T: Scalar> Cholesky<T> for Gpu {
    /// cuSOLVER is much slower on the upper triangle.
    fn fast_cholesky_takes(&self) -> FastCholesky {
        if self.fast_path().is_some() { FastCholesky::Lower } else { FastCholesky::Neither }
    }

    fn fast_cholesky(&self, lane: Lane, uplo: Uplo, a: Matrix<T>) -> Result<Option<usize>> {
        assert_eq!(uplo, Uplo::Lower);
        let (solver, lower) = (self.cusolver()?, sys::cublasFillMode_t::CUBLAS_FILL_MODE_LOWER);
        let (n, ld, kind) = (a.order() as i64, a.ld() as i64, data_type::<T>());
        let (mut device_bytes, mut host_bytes) = (0, 0);
        cusolver!(
            solver,
            lane,
            cusolverDnXpotrf_bufferSize(
                null_mut(),
                lower,
                n,
                kind,
                a.ptr() as _,
                ld,
                kind,
                &mut device_bytes,
                &mut host_bytes
            )
        )?;
        let (work, info) =
            (lane.workspace::<u8>((device_bytes, 1))?, lane.workspace::<i32>((1, 1))?);
        let mut host_work = vec![0u8; host_bytes];
        if T::IS_COMPLEX {
            self.make_real(lane, a.diagonal())?;
        }
        let mut run = || {
            cusolver!(
                solver,
                lane,
                cusolverDnXpotrf(
                    null_mut(),
                    lower,
                    n,
                    kind,
                    a.ptr() as _,
                    ld,
                    kind,
                    work.matrix().ptr().cast(),
                    device_bytes,
                    host_work.as_mut_ptr().cast(),
                    host_bytes,
                    info.matrix().ptr()
                )
            )?;
            let grid = Grid::linear(1, THREADS);
            launch!(
                self,
                lane,
                GUARDS,
                c"find_missed_failure",
                grid,
                a.diagonal(),
                info.matrix().ptr()
            )?;
            self.fetch(lane, info.vector())
        };
        // From here on `a` may have changed, so a lack of memory must not invite a second try.
        let info = run().map_err(|error| match error {
            Error::DeviceMemory(need) => Error::DeviceMemoryMidway(need),
            other => other,
        })?;
        let refused = |_| Error::Internal(format!("cuSOLVER's potrf gave info = {info}"));
        Ok(usize::try_from(info).map_err(refused)?.checked_sub(1))
    }

    fn make_real(&self, lane: Lane, x: Vector<T>) -> Result<()> {
        let grid = Grid::linear(x.len().div_ceil(THREADS), THREADS);
        launch!(self, lane, GUARDS, c"make_real", grid, x)
    }

    fn factor_small_symmetric(&self, lane: Lane, pivots: Pivots, a: Symmetric<T>) -> Result<()> {
        let (grid, takes_roots) = (Grid::linear(1, THREADS), pivots == Pivots::Roots);
        launch!(
            self,
            lane,
            STEPS,
            c"factor_small_symmetric",
            grid,
            takes_roots,
            a.symmetry,
            a.uplo,
            a.matrix
        )
    }

    fn divide_by_pivots(
        &self,
        lane: Lane,
        side: Side,
        symmetry: Symmetry,
        d: Vector<T>,
        b: Matrix<T>,
    ) -> Result<()> {
        launch!(
            self,
            lane,
            STEPS,
            c"divide_by_pivots",
            Grid::entries(b.shape()),
            side,
            symmetry,
            d,
            b
        )
    }
}
