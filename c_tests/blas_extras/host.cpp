#include <cmath>

#include "harness/harness.hpp"

TEST_SDCZ(nan_and_infinity_in_either_part) {
    const double parts[] = {0, -3e38, NAN, INFINITY, -INFINITY};
    for (double re : parts) {
        for (double im : parts) {
            const T x = scalar<T>(re, im);
            const bool is_nan = std::isnan(re) || std::isnan(Wide(x).im),
                       is_inf = std::isinf(re) || std::isinf(Wide(x).im);
            CHECK_EQ(SDCZ(magma_s_isnan, magma_d_isnan, magma_c_isnan, magma_z_isnan)(x) != 0,
                     is_nan);
            CHECK_EQ(SDCZ(magma_s_isinf, magma_d_isinf, magma_c_isinf, magma_z_isinf)(x) != 0,
                     is_inf);
            CHECK_EQ(SDCZ(magma_s_isnan_inf, magma_d_isnan_inf, magma_c_isnan_inf,
                          magma_z_isnan_inf)(x) != 0,
                     is_nan || is_inf);
        }
    }
}

TEST_SDCZ(make_lwork_rounds_up) {
    const auto make =
        SDCZ(magma_smake_lwork, magma_dmake_lwork, magma_cmake_lwork, magma_zmake_lwork);
    for (int size : {0, 1, 1000, (1 << 24) + 1, (1 << 30) + 3}) {
        const Wide made = make(size);
        CHECK(made.re >= size && made.re <= size * (is_single<T> ? 1 + 0x1p-22 : 1) &&
              made.im == 0);
    }
}

TEST_SDCZ(print_writes_what_matlab_reads) {
    const auto print = SDCZ(magma_sprint, magma_dprint, magma_cprint, magma_zprint);
    const auto print_gpu =
        SDCZ(magma_sprint_gpu, magma_dprint_gpu, magma_cprint_gpu, magma_zprint_gpu);
    Queue queue;
    Matrix<T> a(2, 2);
    a(0, 0) = scalar<T>(1.5, -0.25);
    a(0, 1) = scalar<T>(0);
    a(1, 0) = scalar<T>(NAN, INFINITY);
    a(1, 1) = scalar<T>(-12345.125, 1e-9);
    const std::string top =
        is_complex<T> ? "   1.5000+ -0.2500i   0.              " : "   1.5000   0.    ";
    const std::string bottom =
        is_complex<T> ? "      nan+     infi -12345.1250+  0.0000i" : "      nan -12345.1250";
    const std::string whole = "[\n" + top + "\n" + bottom + "\n];\n";
    const DeviceMatrix<T> da(a);
    CHECK_EQ(stdout_of([&] { print(2, 2, a.data(), a.ld); }), whole);
    CHECK_EQ(stdout_of([&] { print_gpu(2, 2, da, da.ld, queue); }), whole);
    CHECK_EQ(stdout_of([&] { print(1, 2, a.data(), a.ld); }), "[ " + top + " ];\n");
    CHECK_ILLEGAL(print.name, 1, print(-1, 2, a.data(), a.ld));
    CHECK_ILLEGAL(print_gpu.name, 4, print_gpu(2, 2, da, 1, queue));
}
