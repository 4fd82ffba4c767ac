// Hard matrices for eigenvalues and the SVD, and verdicts on their decompositions.
#pragma once

#include <limits>

#include "harness/oracle.hpp"

namespace harness {

// Of singular values, or of the sizes of a Hermitian matrix's eigenvalues.
enum class Spectrum {
    random,
    rank_one,
    rank_deficient,
    graded,
    clustered,
    zero,
    identity,
    huge,
    tiny
};

// All of them; fewer when quick().
std::vector<Spectrum> spectra();
const char* name_of(Spectrum spectrum);

enum class Structure { general, hermitian };

// Overwrites the entries. A graded matrix has condition 1e15, or 1e7 in single precision.
void fill(HostArray& a, Spectrum spectrum, Structure structure);

template <class T>
Matrix<T> with_spectrum(Spectrum spectrum, int rows, int cols,
                        Structure structure = Structure::general) {
    Matrix<T> a(rows, cols);
    fill(a, spectrum, structure);
    return a;
}

// Rounds to a's precision; a real one drops the imaginary parts.
void assign(HostArray& a, const Dense& values);

// The power of 2 that brings a's largest entry near 1, by which a check avoids overflow.
double unit_scale(const Dense& a);

// |I - qᴴ q| / (rows epsilon).
Verdict has_orthonormal_columns(const Dense& q);

}  // namespace harness
