//! Singular values of a real bidiagonal matrix.
