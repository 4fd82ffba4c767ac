//! Matrix-vector products of batches.
