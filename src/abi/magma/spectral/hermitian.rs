//! Eigenvalues of Hermitian matrices.
