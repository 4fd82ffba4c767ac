//! LU factorization of batches.
