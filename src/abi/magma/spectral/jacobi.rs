//! Jacobi's methods on batches.
