//! Eigenvalues of general matrices.
