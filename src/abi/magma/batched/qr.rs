//! QR factorization of batches.
