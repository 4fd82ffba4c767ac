//! Matrix products of batches.
