//! Eigenvalues of a real tridiagonal matrix.
