// What hipSOLVER's routines share: their names, their workspace and their range.
#pragma once

#include <hipsolver/hipsolver.h>

#include <algorithm>
#include <cstring>
#include <limits>

#include "math/call.hpp"

#define WITH_QUERY(name, body, T) \
    EXPORT(hipsolverDn##name, body<T>) EXPORT(hipsolverDn##name##_bufferSize, body##_query<T>)
#define SOLVERS(real, complex)            \
    WITH_QUERY(S##real, real, float)      \
    WITH_QUERY(D##real, real, double)     \
    WITH_QUERY(C##complex, real, Complex) \
    WITH_QUERY(Z##complex, real, DoubleComplex)

namespace hip_double {

template <>
hipsolverStatus_t status_of(Flaw flaw);

// Unlike cuSOLVER's, a workspace's size counts bytes, and one beyond an int is an error.
template <class T>
int workspace_bytes(Index entries) {
    require(entries * sizeof(T) <= INT_MAX, "the workspace exceeds 2 GiB", Flaw::internal);
    return entries * sizeof(T);
}

// Runs a routine that overwrites its workspace, and whose value is its info.
inline void run_solver(const Call& call, void* work, int given, int needed, int* info,
                       std::function<int()> routine) {
    require(given >= needed, "the workspace is too small");
    call.on_device(work, given);
    call.on_device(info, sizeof *info);
    call.run([=] {
        if (needed > 0) std::memset(work, 0xff, needed);
        *info = routine();
    });
}

// rocSOLVER scales neither its matrices nor its reflectors. Where their squares overflow or lose
// digits, the double gives NaN, so that no test overlooks it.
template <class T>
bool is_out_of_range(const View<T>& a) {
    using Limits = std::numeric_limits<Real<T>>;
    Real<T> squares = 0;
    bool is_zero = true;
    a.for_each([&](Index i, Index j) {
        squares += std::norm(a(i, j));
        is_zero &= a(i, j) == T(0);
    });
    return !is_zero && !(squares >= Limits::min() && squares <= Limits::max());
}

}  // namespace hip_double

#define lapack_complex_float std::complex<float>
#define lapack_complex_double std::complex<double>
#include <lapacke.h>

#define LAPACKE_FOR_T(real, complex) \
    (openblas_set_num_threads(1),    \
     by_precision<T>(LAPACKE_s##real, LAPACKE_d##real, LAPACKE_c##complex, LAPACKE_z##complex))
