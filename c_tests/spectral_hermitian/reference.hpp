// Hermitian matrices for the tests, and what LAPACK makes of them.
#pragma once

#include "harness/spectra.hpp"
#include "spectral_hermitian/doors.hpp"

// Well conditioned, and multiplied by 2^exponent.
HostArray positive_definite(Precision precision, int n, int exponent = 0);

// One triangle of `full`, and NaN in the other. MAGMA reads both in places, so it gets both.
HostArray stored(const HostArray& full, magma_uplo_t uplo);
inline Region region_of(magma_uplo_t uplo) {
    return uplo == MagmaLower ? Region::lower : Region::upper;
}

// The lower triangle that `uplo`'s is, or is the adjoint of, with zeros above it.
Dense as_lower(const Dense& a, magma_uplo_t uplo);
Dense times(double factor, const Dense& a);

Dense lower_factor(Dense b);
// The standard problem of a generalized one, in both triangles.
Dense reduced(int itype, Dense a, const Dense& lower_factor);
// The eigenvectors of that standard problem, from those of the generalized one.
Dense reduced_vectors(int itype, Dense x, const Dense& lower_factor);
std::vector<double> eigenvalues(Dense a);
