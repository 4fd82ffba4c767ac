//! QR factorization with column pivoting on the host.

use super::Cpu;
use crate::backend::PivotedQr;
use crate::base::Scalar;

impl<T: Scalar> PivotedQr<T> for Cpu {}
