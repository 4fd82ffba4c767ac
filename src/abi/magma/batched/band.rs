//! Band LU of batches.
