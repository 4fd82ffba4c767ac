//! Matrix-vector products of batches on the GPU.

use crate::backend::batched::vectors::{BatchedVectors, Form, Vectors};
use crate::backend::cuda::kernels::{Grid, Packed, Source, launch, source};
use crate::backend::{Cuda, Lane, knob};
use crate::base::{Batch, Op, Part, Result, Scalar};

static VECTORS: Source = source!("vectors.cu");

const THREADS: usize = 256;

/// How many entries of one `y` a block takes, and in how many slices. Both are powers of 2.
fn rows_and_slices(form: Form, (entries, terms): (usize, usize)) -> (usize, usize) {
    let most_rows = entries.next_power_of_two();
    let slices = terms.div_ceil(knob("GEMV_TERMS", 8)).next_power_of_two();
    // Whichever runs along a column must fill whole sectors of memory.
    let slices = match form {
        Form::General(Op::None) => slices.min(THREADS / most_rows.min(knob("GEMV_ROWS", 32))),
        _ => {
            let least = terms.next_power_of_two().min(knob("GEMV_LEAST", 2));
            slices.max(least).min(knob("GEMV_SLICES", 8).max(THREADS / most_rows))
        }
    };
    (most_rows.min(THREADS / slices), slices)
}

impl<T: Scalar> BatchedVectors<T> for Cuda {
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
        let (rows, slices) = rows_and_slices(form, op.shape(a.shape()));
        let chunks = y.rows.cols().div_ceil(rows);
        let spread = Packed::value([rows.ilog2() as usize, slices.ilog2() as usize, chunks]);
        let grid = Grid::linear(chunks * a.count().div_ceil(THREADS / (rows * slices)), THREADS);
        let [alpha, beta] = [alpha, beta].map(Packed::value);
        let [incx, incy] = [x.increments, y.increments].map(Packed::value);
        let (x, y) = (x.rows, y.rows);
        launch!(
            self,
            lane,
            VECTORS,
            c"multiply",
            grid,
            spread,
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
