// With a mangling chosen, magma_lapack.h declares the Fortran names themselves.
#define ADD_
#include <magma_lapack.h>

#include "harness/case.hpp"

extern "C" double FORTRAN_NAME(dasum, DASUM)(const int* n, const double* x, const int* incx);

TEST(both_spellings_reach_the_library) {
    const int n = 2, one = 1;
    const double half = 0.5;
    double a[] = {4, 2, 2, 10};
    int info = -1;
    lapackf77_dpotrf(MagmaLowerStr, &n, a, &n, &info);
    dscal_(&n, &half, a, &one);
    CHECK(info == 0 && a[0] == 1 && a[1] == 0.5 && a[3] == 3);
    CHECK_EQ(dasum_(&n, a, &one), 1.5);
}
