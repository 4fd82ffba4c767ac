//! QR factorization with column pivoting, as a back end provides it.

use super::Lane;
use crate::base::{Matrix, Result, Scalar, Vector};

/// The widest panel that a back end must take.
pub const PIVOTED_PANEL_WIDTH: usize = 32;

/// What is left of a factorization, from the first column of a panel on. Every member has been cut
/// to start at that column.
#[derive(Clone, Copy)]
pub struct PivotedPanel<'a, T: Scalar> {
    /// The finished rows of R, which only take part in interchanges.
    pub finished: Matrix<'a, T>,
    /// The rows below those.
    pub a: Matrix<'a, T>,
    /// One for each column of the panel.
    pub tau: Vector<'a, T>,
    /// A row for each column of the panel. Below and right of the panel, `V pending` has yet to be
    /// subtracted from `a`, where V is the reflectors.
    pub pending: Matrix<'a, T>,
    /// Two columns: the norm of what is left of each column of `a`, and the same when it was last
    /// computed and not just downdated.
    pub norms: Matrix<'a, T::Real>,
    /// A label that moves with each column.
    pub labels: Vector<'a, i32>,
}

/// No matrix is empty.
pub trait PivotedQr<T: Scalar> {
    /// Sets both of `PivotedPanel`'s norms for each column of `a`.
    fn start_column_norms(&self, lane: Lane, a: Matrix<T>, norms: Matrix<T::Real>) -> Result<()>;

    /// Factors a panel without waiting for the device. As a pivot, a norm of NaN counts as 0.
    ///
    /// Where LAPACK ends a panel because downdating has lost half of a norm's digits, this applies
    /// what is pending to that one column, measures it again, and goes on.
    fn factor_pivoted_panel(&self, lane: Lane, panel: PivotedPanel<T>) -> Result<()>;
}
