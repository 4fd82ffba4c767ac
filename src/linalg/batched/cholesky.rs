//! Cholesky factorization of batches.
