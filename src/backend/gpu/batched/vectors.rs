//! Matrix-vector products of batches on the GPU.

use crate::backend::batched::vectors::{BatchedVectors, Form, Vectors};
use crate::backend::gpu::kernels::{Grid, Packed, Source, launch, source};
use crate::backend::{Gpu, Lane};
use crate::base::{Batch, Op, Part, Result, Scalar};

static VECTORS: Source = source!("vectors.cu");

const THREADS: usize = 128;
/// Fewer threads than this leave a large GPU idle.
const ENOUGH_THREADS: usize = 1 << 17;

/// The lanes that share a sum, and the entries of `y` that they compute together. A warp must touch
/// whole sectors of each column, and a thread needs enough terms to pay for finding its member.
fn slices_and_entries(
    form: Form,
    (entries, terms): (usize, usize),
    count: usize,
) -> (usize, usize) {
    let has_few_sums = count.saturating_mul(entries) < ENOUGH_THREADS;
    match form {
        Form::General(Op::None) if terms <= 32 || (entries >= 4 && !has_few_sums) => (1, 1),
        Form::General(Op::None) if entries < 4 && terms > 256 => (32, 1),
        Form::General(Op::None) => (4, 1),
        Form::General(_) if terms <= 32 => (4, 4),
        Form::General(_) => (if terms <= 128 { 8 } else { 32 }, 4),
        Form::Hermitian(_) => (if terms <= 8 { 1 } else { 4 }, 1),
    }
}

impl<T: Scalar> BatchedVectors<T> for Gpu {
    fn multiply_vectors(
        &self,
        lane: Lane,
        alpha: T,
        (form, a): (Form, Batch<T>),
        x: Vectors<T>,
        beta: T,
        y: Vectors<T>,
    ) -> Result<()> {
        let (op, part) = match form {
            Form::General(op) => (op, Part::Full),
            Form::Hermitian(uplo) => (Op::Adjoint, uplo.into()),
        };
        let (slices, each) = slices_and_entries(form, op.shape(a.shape()), a.count());
        let (direct, turned) = (op == Op::None || part != Part::Full, op != Op::None);
        let source = VECTORS.with([
            ("SLICES", slices),
            ("EACH", each),
            ("DIRECT", direct.into()),
            ("TURNED", turned.into()),
        ]);
        let groups = y.rows.cols().div_ceil(each);
        let grid = Grid::linear((a.count() * groups).div_ceil(THREADS / slices), THREADS);
        let [alpha, beta] = [alpha, beta].map(Packed::value);
        let [incx, incy] = [x.increments, y.increments].map(Packed::value);
        let (x, y) = (x.rows, y.rows);
        launch!(
            self,
            lane,
            source,
            c"multiply",
            grid,
            groups,
            op,
            part,
            alpha,
            a,
            x,
            incx,
            beta,
            y,
            incy
        )
    }
}
