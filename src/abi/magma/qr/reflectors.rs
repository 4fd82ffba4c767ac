//! Making one reflector, and applying a block of them.

use crate::abi::prelude::*;
use crate::base::Matrix;
use crate::linalg::elements;
use crate::linalg::householder::{self, Block, Storage, Workbench};

/// The reflector that takes (alpha, x), of n entries in all, to (beta, 0). All is on the device.
#[routine([magmablas_slarfg, magmablas_dlarfg, magmablas_clarfg, magmablas_zlarfg], v1)]
fn larfg<T: Scalar>(
    n: Arg<Int>,
    dalpha: Device<*mut T>,
    dx: Device<*mut T>,
    incx: Arg<Int>,
    dtau: Device<*mut T>,
    queue: Arg<magma_queue_t>,
) -> Result<()> {
    let (n, tau) = (n.size().unwrap_or(0), dtau.column(1)?);
    if n == 0 {
        return elements::fill(&queue.get()?, Part::Full, T::zero(), T::zero(), tau);
    }
    let alpha = dalpha.column(1)?.column(0);
    let x = dx.vector(n - 1, if n > 2 { incx.nonzero()? } else { incx })?;
    householder::make_reflector(&queue.exact()?, alpha, x, tau.column(0))
}

/// The checked arguments of larfb. A call that does nothing has no arrays.
struct Update<'a, T> {
    side: Side,
    op: Op,
    /// T's triangle.
    uplo: Uplo,
    storage: Storage,
    /// The size of C that is not the order of the block.
    breadth: usize,
    v: Matrix<'a, T>,
    t: Matrix<'a, T>,
    c: Matrix<'a, T>,
}

impl<T: Scalar> Update<'_, T> {
    fn new(
        (side, trans): (Arg<magma_side_t>, Arg<magma_trans_t>),
        (direct, storev): (Arg<magma_direct_t>, Arg<magma_storev_t>),
        [m, n, k]: [Arg<Int>; 3],
        [(dv, lddv), (dt, lddt)]: [(Device<*const T>, Arg<Int>); 2],
        (dc, lddc): (Device<*mut T>, Arg<Int>),
    ) -> Result<Self> {
        let (side, op) = (side.get()?, trans.get()?);
        let op = if op == Op::None { op } else { Op::Adjoint };
        let uplo = direct.choose(&[Uplo::Upper, Uplo::Lower], "MagmaForward or MagmaBackward")?;
        let storage =
            storev.choose(&[Storage::Columns, Storage::Rows], "MagmaColumnwise or MagmaRowwise")?;
        let (shape, k) = ((m.size()?, n.size()?), k.size()?);
        let is_used = shape.0.min(shape.1).min(k) > 0;
        // A matrix of k rows may have a leading dimension of 0 if k is.
        let [lddv, lddt] =
            [lddv, lddt].map(|ld| if k == 0 && ld.value() == 0 { ld.with_value(1) } else { ld });
        let v = dv.matrix_if(is_used, storage.op().shape((side.order(shape), k)), lddv)?;
        let (t, c) = (dt.matrix_if(is_used, (k, k), lddt)?, dc.matrix_if(is_used, shape, lddc)?);
        Ok(Self { side, op, uplo, storage, breadth: side.order((shape.1, shape.0)), v, t, c })
    }

    fn apply(self, queue: &Queue) -> Result<Status> {
        if !self.c.is_empty() {
            let bench = Workbench::with_width(queue, self.t.order(), self.breadth)?;
            let t = queue.workspace(self.t.shape())?;
            elements::fill(queue, Part::Full, T::zero(), T::zero(), t.matrix())?;
            elements::copy(queue, self.uplo.into(), self.t, t.matrix())?;
            bench.apply(
                &Block::explicit(self.storage, self.v, t.matrix()),
                self.side,
                self.op,
                self.c,
            )?;
        }
        Ok(Status::SUCCESS)
    }
}

/// C = op(H) C or C op(H), where H = I - V T V^H. V has its ones and zeros in place.
#[routine([magma_slarfb_gpu, magma_dlarfb_gpu, magma_clarfb_gpu, magma_zlarfb_gpu], v1, fortran)]
fn larfb_gpu<T: Scalar>(
    side: Arg<magma_side_t>,
    trans: Arg<magma_trans_t>,
    direct: Arg<magma_direct_t>,
    storev: Arg<magma_storev_t>,
    m: Arg<Int>,
    n: Arg<Int>,
    k: Arg<Int>,
    dv: Device<*const T>,
    lddv: Arg<Int>,
    dt: Device<*const T>,
    lddt: Arg<Int>,
    dc: Device<*mut T>,
    lddc: Arg<Int>,
    _dwork: Device<*mut T>,
    ldwork: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<Status> {
    let update = Update::new(
        (side, trans),
        (direct, storev),
        [m, n, k],
        [(dv, lddv), (dt, lddt)],
        (dc, lddc),
    )?;
    ldwork.leading(update.breadth)?;
    update.apply(&queue.exact()?)
}

/// As larfb_gpu.
#[routine([magma_slarfb_gpu_gemm, magma_dlarfb_gpu_gemm, magma_clarfb_gpu_gemm, magma_zlarfb_gpu_gemm], v1, fortran)]
fn larfb_gpu_gemm<T: Scalar>(
    side: Arg<magma_side_t>,
    trans: Arg<magma_trans_t>,
    direct: Arg<magma_direct_t>,
    storev: Arg<magma_storev_t>,
    m: Arg<Int>,
    n: Arg<Int>,
    k: Arg<Int>,
    dv: Device<*const T>,
    lddv: Arg<Int>,
    dt: Device<*const T>,
    lddt: Arg<Int>,
    dc: Device<*mut T>,
    lddc: Arg<Int>,
    _dwork: Device<*mut T>,
    _ldwork: Arg<Int>,
    _dworkvt: Device<*mut T>,
    _ldworkvt: Arg<Int>,
    queue: Arg<magma_queue_t>,
) -> Result<Status> {
    if m.value() <= 0 || n.value() <= 0 {
        return Ok(Status::SUCCESS);
    }
    Update::new((side, trans), (direct, storev), [m, n, k], [(dv, lddv), (dt, lddt)], (dc, lddc))?
        .apply(&queue.exact()?)
}
