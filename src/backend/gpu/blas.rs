//! BLAS through cuBLAS's 64-bit interface.

use super::Gpu;
use super::blas_handles::{Aligned, cublas, diagonal, fill_mode, operation, side_mode};
use crate::backend::{Blas, Lane};
use crate::base::{Matrix, Op, Result, Scalar, Side, Symmetric, Symmetry, Triangular, Vector};
use cudarc::cublas::sys;

/// The place in a list of the symmetric s, d, c, z routines followed by the Hermitian c, z ones.
fn variant<T: Scalar>(symmetry: Symmetry) -> usize {
    T::PRECISION + if T::IS_COMPLEX && symmetry == Symmetry::Hermitian { 2 } else { 0 }
}

/// The same for a list of the plain routines followed by the conjugating ones.
fn conjugating<T: Scalar>(op: Op) -> usize {
    variant::<T>(if op == Op::Adjoint { Symmetry::Hermitian } else { Symmetry::Symmetric })
}

// Where a Hermitian routine takes a real scalar, it reads the first half of the complex one.
impl<T: Scalar> Blas<T> for Gpu {
    fn dot(&self, lane: Lane, op: Op, x: Vector<T>, y: Vector<T>) -> Result<T> {
        let mut result = Aligned(T::zero());
        cublas!(
            self,
            lane,
            [
                cublasSdot_v2_64,
                cublasDdot_v2_64,
                cublasCdotu_v2_64,
                cublasZdotu_v2_64,
                cublasCdotc_v2_64,
                cublasZdotc_v2_64
            ][conjugating::<T>(op)](
                x.len() as _,
                x.ptr() as _,
                x.inc() as _,
                y.ptr() as _,
                y.inc() as _,
                result.out()
            )
        )?;
        Ok(result.0)
    }

    fn nrm2(&self, lane: Lane, x: Vector<T>) -> Result<T::Real> {
        self.norm_in_range(lane, x, |x| {
            let mut result = Aligned(T::Real::default());
            cublas!(
                self,
                lane,
                [cublasSnrm2_v2_64, cublasDnrm2_v2_64, cublasScnrm2_v2_64, cublasDznrm2_v2_64](
                    x.len() as _,
                    x.ptr() as _,
                    x.inc() as _,
                    result.out()
                )
            )?;
            Ok(result.0)
        })
    }

    fn asum(&self, lane: Lane, x: Vector<T>) -> Result<T::Real> {
        let mut result = Aligned(T::Real::default());
        cublas!(
            self,
            lane,
            [cublasSasum_v2_64, cublasDasum_v2_64, cublasScasum_v2_64, cublasDzasum_v2_64](
                x.len() as _,
                x.ptr() as _,
                x.inc() as _,
                result.out()
            )
        )?;
        Ok(result.0)
    }

    fn iamax(&self, lane: Lane, x: Vector<T>) -> Result<usize> {
        let mut index = 0;
        cublas!(
            self,
            lane,
            [cublasIsamax_v2_64, cublasIdamax_v2_64, cublasIcamax_v2_64, cublasIzamax_v2_64](
                x.len() as _,
                x.ptr() as _,
                x.inc() as _,
                &mut index
            )
        )?;
        Ok((index as usize).clamp(1, x.len()) - 1)
    }

    fn iamin(&self, lane: Lane, x: Vector<T>) -> Result<usize> {
        let mut index = 0;
        cublas!(
            self,
            lane,
            [cublasIsamin_v2_64, cublasIdamin_v2_64, cublasIcamin_v2_64, cublasIzamin_v2_64](
                x.len() as _,
                x.ptr() as _,
                x.inc() as _,
                &mut index
            )
        )?;
        Ok((index as usize).clamp(1, x.len()) - 1)
    }

    fn axpy(&self, lane: Lane, alpha: T, x: Vector<T>, y: Vector<T>) -> Result<()> {
        cublas!(
            self,
            lane,
            [cublasSaxpy_v2_64, cublasDaxpy_v2_64, cublasCaxpy_v2_64, cublasZaxpy_v2_64](
                x.len() as _,
                Aligned(alpha).ptr(),
                x.ptr() as _,
                x.inc() as _,
                y.ptr() as _,
                y.inc() as _
            )
        )
    }

    fn scal(&self, lane: Lane, alpha: T, x: Vector<T>) -> Result<()> {
        cublas!(
            self,
            lane,
            [cublasSscal_v2_64, cublasDscal_v2_64, cublasCscal_v2_64, cublasZscal_v2_64](
                x.len() as _,
                Aligned(alpha).ptr(),
                x.ptr() as _,
                x.inc() as _
            )
        )
    }

    fn scal_by_real(&self, lane: Lane, alpha: T::Real, x: Vector<T>) -> Result<()> {
        cublas!(
            self,
            lane,
            [cublasSscal_v2_64, cublasDscal_v2_64, cublasCsscal_v2_64, cublasZdscal_v2_64](
                x.len() as _,
                Aligned(alpha).ptr(),
                x.ptr() as _,
                x.inc() as _
            )
        )
    }

    fn copy(&self, lane: Lane, x: Vector<T>, y: Vector<T>) -> Result<()> {
        cublas!(
            self,
            lane,
            [cublasScopy_v2_64, cublasDcopy_v2_64, cublasCcopy_v2_64, cublasZcopy_v2_64](
                x.len() as _,
                x.ptr() as _,
                x.inc() as _,
                y.ptr() as _,
                y.inc() as _
            )
        )
    }

    fn swap(&self, lane: Lane, x: Vector<T>, y: Vector<T>) -> Result<()> {
        cublas!(
            self,
            lane,
            [cublasSswap_v2_64, cublasDswap_v2_64, cublasCswap_v2_64, cublasZswap_v2_64](
                x.len() as _,
                x.ptr() as _,
                x.inc() as _,
                y.ptr() as _,
                y.inc() as _
            )
        )
    }

    fn rot(&self, lane: Lane, x: Vector<T>, y: Vector<T>, c: T::Real, s: T) -> Result<()> {
        cublas!(
            self,
            lane,
            [cublasSrot_v2_64, cublasDrot_v2_64, cublasCrot_v2_64, cublasZrot_v2_64](
                x.len() as _,
                x.ptr() as _,
                x.inc() as _,
                y.ptr() as _,
                y.inc() as _,
                Aligned(c).ptr(),
                Aligned(s).ptr()
            )
        )
    }

    fn gemv(
        &self,
        lane: Lane,
        op: Op,
        alpha: T,
        a: Matrix<T>,
        x: Vector<T>,
        beta: T,
        y: Vector<T>,
    ) -> Result<()> {
        cublas!(
            self,
            lane,
            [cublasSgemv_v2_64, cublasDgemv_v2_64, cublasCgemv_v2_64, cublasZgemv_v2_64](
                operation(op),
                a.rows() as _,
                a.cols() as _,
                Aligned(alpha).ptr(),
                a.ptr() as _,
                a.ld() as _,
                x.ptr() as _,
                x.inc() as _,
                Aligned(beta).ptr(),
                y.ptr() as _,
                y.inc() as _
            )
        )
    }

    fn ger(
        &self,
        lane: Lane,
        alpha: T,
        x: Vector<T>,
        op: Op,
        y: Vector<T>,
        a: Matrix<T>,
    ) -> Result<()> {
        cublas!(
            self,
            lane,
            [
                cublasSger_v2_64,
                cublasDger_v2_64,
                cublasCgeru_v2_64,
                cublasZgeru_v2_64,
                cublasCgerc_v2_64,
                cublasZgerc_v2_64
            ][conjugating::<T>(op)](
                a.rows() as _,
                a.cols() as _,
                Aligned(alpha).ptr(),
                x.ptr() as _,
                x.inc() as _,
                y.ptr() as _,
                y.inc() as _,
                a.ptr() as _,
                a.ld() as _
            )
        )
    }

    fn symv(
        &self,
        lane: Lane,
        alpha: T,
        a: Symmetric<T>,
        x: Vector<T>,
        beta: T,
        y: Vector<T>,
    ) -> Result<()> {
        cublas!(
            self,
            lane,
            [
                cublasSsymv_v2_64,
                cublasDsymv_v2_64,
                cublasCsymv_v2_64,
                cublasZsymv_v2_64,
                cublasChemv_v2_64,
                cublasZhemv_v2_64
            ][variant::<T>(a.symmetry)](
                fill_mode(a.uplo),
                x.len() as _,
                Aligned(alpha).ptr(),
                a.matrix.ptr() as _,
                a.matrix.ld() as _,
                x.ptr() as _,
                x.inc() as _,
                Aligned(beta).ptr(),
                y.ptr() as _,
                y.inc() as _
            )
        )
    }

    fn syr(&self, lane: Lane, alpha: T, x: Vector<T>, a: Symmetric<T>) -> Result<()> {
        cublas!(
            self,
            lane,
            [
                cublasSsyr_v2_64,
                cublasDsyr_v2_64,
                cublasCsyr_v2_64,
                cublasZsyr_v2_64,
                cublasCher_v2_64,
                cublasZher_v2_64
            ][variant::<T>(a.symmetry)](
                fill_mode(a.uplo),
                x.len() as _,
                Aligned(alpha).ptr(),
                x.ptr() as _,
                x.inc() as _,
                a.matrix.ptr() as _,
                a.matrix.ld() as _
            )
        )
    }

    fn syr2(
        &self,
        lane: Lane,
        alpha: T,
        x: Vector<T>,
        y: Vector<T>,
        a: Symmetric<T>,
    ) -> Result<()> {
        cublas!(
            self,
            lane,
            [
                cublasSsyr2_v2_64,
                cublasDsyr2_v2_64,
                cublasCsyr2_v2_64,
                cublasZsyr2_v2_64,
                cublasCher2_v2_64,
                cublasZher2_v2_64
            ][variant::<T>(a.symmetry)](
                fill_mode(a.uplo),
                x.len() as _,
                Aligned(alpha).ptr(),
                x.ptr() as _,
                x.inc() as _,
                y.ptr() as _,
                y.inc() as _,
                a.matrix.ptr() as _,
                a.matrix.ld() as _
            )
        )?;
        self.keep_diagonal_real(lane, a)
    }

    fn trmv(&self, lane: Lane, a: Triangular<T>, x: Vector<T>) -> Result<()> {
        cublas!(
            self,
            lane,
            [cublasStrmv_v2_64, cublasDtrmv_v2_64, cublasCtrmv_v2_64, cublasZtrmv_v2_64](
                fill_mode(a.uplo),
                operation(a.op),
                diagonal(a.diag),
                x.len() as _,
                a.matrix.ptr() as _,
                a.matrix.ld() as _,
                x.ptr() as _,
                x.inc() as _
            )
        )
    }

    fn trsv(&self, lane: Lane, a: Triangular<T>, x: Vector<T>) -> Result<()> {
        if let Some(done) = self.stable_trsv(lane, a, x) {
            return done;
        }
        cublas!(
            self,
            lane,
            [cublasStrsv_v2_64, cublasDtrsv_v2_64, cublasCtrsv_v2_64, cublasZtrsv_v2_64](
                fill_mode(a.uplo),
                operation(a.op),
                diagonal(a.diag),
                x.len() as _,
                a.matrix.ptr() as _,
                a.matrix.ld() as _,
                x.ptr() as _,
                x.inc() as _
            )
        )
    }

    fn gemm(
        &self,
        lane: Lane,
        alpha: T,
        (op_a, a): (Op, Matrix<T>),
        (op_b, b): (Op, Matrix<T>),
        beta: T,
        c: Matrix<T>,
    ) -> Result<()> {
        let (_, k) = op_a.shape(a.shape());
        cublas!(
            self,
            lane,
            [cublasSgemm_v2_64, cublasDgemm_v2_64, cublasCgemm_v2_64, cublasZgemm_v2_64](
                operation(op_a),
                operation(op_b),
                c.rows() as _,
                c.cols() as _,
                k as _,
                Aligned(alpha).ptr(),
                a.ptr() as _,
                a.ld() as _,
                b.ptr() as _,
                b.ld() as _,
                Aligned(beta).ptr(),
                c.ptr() as _,
                c.ld() as _
            )
        )
    }

    fn geam(
        &self,
        lane: Lane,
        alpha: T,
        (op_a, a): (Op, Matrix<T>),
        beta: T,
        (op_b, b): (Op, Matrix<T>),
        c: Matrix<T>,
    ) -> Result<()> {
        cublas!(
            self,
            lane,
            [cublasSgeam_64, cublasDgeam_64, cublasCgeam_64, cublasZgeam_64](
                operation(op_a),
                operation(op_b),
                c.rows() as _,
                c.cols() as _,
                Aligned(alpha).ptr(),
                a.ptr() as _,
                a.ld() as _,
                Aligned(beta).ptr(),
                b.ptr() as _,
                b.ld() as _,
                c.ptr() as _,
                c.ld() as _
            )
        )
    }

    fn symm(
        &self,
        lane: Lane,
        side: Side,
        alpha: T,
        a: Symmetric<T>,
        b: Matrix<T>,
        beta: T,
        c: Matrix<T>,
    ) -> Result<()> {
        cublas!(
            self,
            lane,
            [
                cublasSsymm_v2_64,
                cublasDsymm_v2_64,
                cublasCsymm_v2_64,
                cublasZsymm_v2_64,
                cublasChemm_v2_64,
                cublasZhemm_v2_64
            ][variant::<T>(a.symmetry)](
                side_mode(side),
                fill_mode(a.uplo),
                c.rows() as _,
                c.cols() as _,
                Aligned(alpha).ptr(),
                a.matrix.ptr() as _,
                a.matrix.ld() as _,
                b.ptr() as _,
                b.ld() as _,
                Aligned(beta).ptr(),
                c.ptr() as _,
                c.ld() as _
            )
        )
    }

    fn syrk(
        &self,
        lane: Lane,
        alpha: T,
        (op, a): (Op, Matrix<T>),
        beta: T,
        c: Symmetric<T>,
    ) -> Result<()> {
        let (n, k) = op.shape(a.shape());
        let update = |a: Matrix<T>, stored: Matrix<T>| {
            cublas!(
                self,
                lane,
                [
                    cublasSsyrk_v2_64,
                    cublasDsyrk_v2_64,
                    cublasCsyrk_v2_64,
                    cublasZsyrk_v2_64,
                    cublasCherk_v2_64,
                    cublasZherk_v2_64
                ][variant::<T>(c.symmetry)](
                    fill_mode(c.uplo),
                    operation(op),
                    n as _,
                    k as _,
                    Aligned(alpha).ptr(),
                    a.ptr() as _,
                    a.ld() as _,
                    Aligned(beta).ptr(),
                    stored.ptr() as _,
                    stored.ld() as _
                )
            )
        };
        self.with_short_pitch(lane, c.matrix, Some(c.uplo.into()), |stored| {
            self.with_short_pitch(lane, a, None, |a| update(a, stored))
        })
    }

    fn syr2k(
        &self,
        lane: Lane,
        alpha: T,
        (op, a): (Op, Matrix<T>),
        b: Matrix<T>,
        beta: T,
        c: Symmetric<T>,
    ) -> Result<()> {
        let (n, k) = op.shape(a.shape());
        let update = |a: Matrix<T>, b: Matrix<T>, stored: Matrix<T>| {
            cublas!(
                self,
                lane,
                [
                    cublasSsyr2k_v2_64,
                    cublasDsyr2k_v2_64,
                    cublasCsyr2k_v2_64,
                    cublasZsyr2k_v2_64,
                    cublasCher2k_v2_64,
                    cublasZher2k_v2_64
                ][variant::<T>(c.symmetry)](
                    fill_mode(c.uplo),
                    operation(op),
                    n as _,
                    k as _,
                    Aligned(alpha).ptr(),
                    a.ptr() as _,
                    a.ld() as _,
                    b.ptr() as _,
                    b.ld() as _,
                    Aligned(beta).ptr(),
                    stored.ptr() as _,
                    stored.ld() as _
                )
            )
        };
        self.with_short_pitch(lane, c.matrix, Some(c.uplo.into()), |stored| {
            self.with_short_pitch(lane, a, None, |a| {
                self.with_short_pitch(lane, b, None, |b| update(a, b, stored))
            })?;
            self.keep_diagonal_real(lane, Symmetric { matrix: stored, ..c })
        })
    }

    fn trmm(&self, lane: Lane, side: Side, alpha: T, a: Triangular<T>, b: Matrix<T>) -> Result<()> {
        cublas!(
            self,
            lane,
            [cublasStrmm_v2_64, cublasDtrmm_v2_64, cublasCtrmm_v2_64, cublasZtrmm_v2_64](
                side_mode(side),
                fill_mode(a.uplo),
                operation(a.op),
                diagonal(a.diag),
                b.rows() as _,
                b.cols() as _,
                Aligned(alpha).ptr(),
                a.matrix.ptr() as _,
                a.matrix.ld() as _,
                b.ptr() as _,
                b.ld() as _,
                b.ptr() as _,
                b.ld() as _
            )
        )
    }

    fn trsm(&self, lane: Lane, side: Side, alpha: T, a: Triangular<T>, b: Matrix<T>) -> Result<()> {
        if let Some(done) = self.stable_trsm(lane, side, alpha, a, b) {
            return done;
        }
        cublas!(
            self,
            lane,
            [cublasStrsm_v2_64, cublasDtrsm_v2_64, cublasCtrsm_v2_64, cublasZtrsm_v2_64](
                side_mode(side),
                fill_mode(a.uplo),
                operation(a.op),
                diagonal(a.diag),
                b.rows() as _,
                b.cols() as _,
                Aligned(alpha).ptr(),
                a.matrix.ptr() as _,
                a.matrix.ld() as _,
                b.ptr() as _,
                b.ld() as _
            )
        )
    }
}
