// hipBLAS's names for one routine.
#pragma once

#include "math/call.hpp"

#define BOTH_WIDTHS(name, ...) \
    EXPORT(hipblas##name, __VA_ARGS__) EXPORT(hipblas##name##_64, __VA_ARGS__)
#define REAL_ONES(name, body) BOTH_WIDTHS(S##name, body<float>) BOTH_WIDTHS(D##name, body<double>)
#define COMPLEX_ONES(name, body) \
    BOTH_WIDTHS(C##name, body<Complex>) BOTH_WIDTHS(Z##name, body<DoubleComplex>)
#define CONJUGATING_ONES(name, body) \
    BOTH_WIDTHS(C##name, body<Complex, true>) BOTH_WIDTHS(Z##name, body<DoubleComplex, true>)
#define ALL_FOUR(name, body) REAL_ONES(name, body) COMPLEX_ONES(name, body)

namespace hip_double {

template <>
hipblasStatus_t status_of(Flaw flaw);

// The type of a factor that the Hermitian routines take as real.
template <class T, bool is_hermitian>
using Factor = std::conditional_t<is_hermitian, Real<T>, T>;

}  // namespace hip_double
