//! Singular values.
