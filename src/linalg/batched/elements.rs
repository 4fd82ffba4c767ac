//! Work on each entry of batches.
