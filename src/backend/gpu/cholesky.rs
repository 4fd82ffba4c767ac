//! Cholesky factorization and LDL without pivoting on the GPU.

use super::Gpu;
use super::kernels::{Grid, Source, launch, source};
use super::solver::{Solver, data_type, solver};
use crate::backend::{Cholesky, FastCholesky, Lane, Pivots};
use crate::base::{Error, Matrix, Result, Scalar, Side, Symmetric, Symmetry, Uplo, Vector};
use cudarc::cusolver::sys;
use std::ptr::null_mut;

static GUARDS: Source = source!("cholesky_guards.cu");
static STEPS: Source = source!("cholesky.cu");

const THREADS: usize = 256;

fn cusolver_potrf<T: Scalar>(
    gpu: &Gpu,
    solver: &Solver,
    lane: Lane,
    a: Matrix<T>,
    info: *mut i32,
) -> Result<()> {
    let (lower, kind) = (sys::cublasFillMode_t::CUBLAS_FILL_MODE_LOWER, data_type::<T>());
    let (n, ld, mut device_bytes, mut host_bytes) = (a.order() as i64, a.ld() as i64, 0, 0);
    macro_rules! potrf {
        ($name:ident, $($rest:expr),*) => {
            solver!(solver, lane, $name(
                null_mut(), lower, n, kind, a.ptr() as _, ld, kind, $($rest),*
            ))
        };
    }
    potrf!(cusolverDnXpotrf_bufferSize, &mut device_bytes, &mut host_bytes)?;
    gpu.with_solver_workspace(lane, [device_bytes, host_bytes], |on_device, on_host| {
        potrf!(cusolverDnXpotrf, on_device, device_bytes, on_host, host_bytes, info)
            .map_err(Error::midway)
    })
}

impl<T: Scalar> Cholesky<T> for Gpu {
    /// cuSOLVER is much slower on the upper triangle.
    fn fast_cholesky_takes(&self) -> FastCholesky {
        if self.fast_path().is_some() { FastCholesky::Lower } else { FastCholesky::Neither }
    }

    fn fast_cholesky(&self, lane: Lane, uplo: Uplo, a: Matrix<T>) -> Result<Option<usize>> {
        assert_eq!(uplo, Uplo::Lower);
        let (solver, info) = (self.solver()?, lane.workspace::<i32>((1, 1))?);
        let info = info.vector();
        if T::IS_COMPLEX {
            self.make_real(lane, a.diagonal())?;
        }
        if self.is_hip {
            solver.hip_potrf(lane, a, info.ptr())?;
        } else {
            cusolver_potrf(self, solver, lane, a, info.ptr())?;
        }
        let grid = Grid::linear(1, THREADS);
        let guarded =
            launch!(self, lane, GUARDS, c"find_missed_failure", grid, a.diagonal(), info.ptr());
        let info = guarded.and_then(|()| self.fetch(lane, info)).map_err(Error::midway)?;
        let refused = |_| Error::Internal(format!("the vendor's potrf gave info = {info}"));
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
