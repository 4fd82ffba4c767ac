//! Triangular solves and products of batches.
