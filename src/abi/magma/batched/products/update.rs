//! What the updates of rank k and 2k share.

use super::forms::{Form, Layout, stored, terms};
use crate::abi::prelude::*;
use crate::base::Symmetry;
use crate::linalg::batched::products;

/// The arguments that describe an update. `E` is a size, or an array of them.
pub struct Update<E>(pub Symmetry, pub Arg<magma_uplo_t>, pub Arg<magma_trans_t>, pub E, pub E);

type Factor<T, E> = (Device<*const *const T>, E);

impl<E: Copy> Update<E> {
    /// Of rank k, or with `b` of rank 2k.
    pub fn run<T: Scalar>(
        self,
        (alpha, a, b): (T, Factor<T, E>, Option<Factor<T, E>>),
        (beta, c, lddc): (T, Device<*mut *mut T>, E),
        form: impl Form<2, Extent = E>,
    ) -> Result<()> {
        let Self(symmetry, uplo, trans, n, k) = self;
        let (result, op) = ((symmetry, uplo.get()?), trans.in_update::<T>(symmetry)?);
        let rows = stored(op, 0, 1).0;
        let Layout { queue, count, sizes: [n, k], lds: [lda, ldb, ldc] } =
            form.layout([n, k], [(a.1, rows), (b.unwrap_or(a).1, rows), (lddc, 0)])?;
        let shape = stored(op, n, terms(alpha.is_zero(), [n, n, k]));
        let a = a.0.variable_batch(count, shape, lda)?;
        let b = b.map(|b| b.0.variable_batch(count, shape, ldb)).transpose()?;
        let c = c.variable_batch(count, (n, n), ldc)?;
        match b {
            None => products::syrk(&queue, result, alpha, (op, a), beta, c),
            Some(b) => products::syr2k(&queue, result, alpha, (op, a, b), beta, c),
        }
    }
}
