#include <cmath>
#include <complex>

#include "harness/harness.hpp"

namespace {

using Complex = std::complex<double>;

Complex complex(Wide value) { return {value.re, value.im}; }

template <class T>
Verdict is_near(Complex value, Complex expected, double size = 1) {
    return within_threshold(std::abs((value - expected) / size) /
                            (is_single<T> ? 0x1p-24 : 0x1p-53));
}

}  // namespace

#define ROTG SDCZ(magma_srotg, magma_drotg, magma_crotg, magma_zrotg)

TEST_SDCZ(rotg_clears_the_second_entry) {
    Queue queue;
    const int range = on_peer() ? 10 : is_single<T> ? 120 : 1016;
    const Wide pairs[][2] = {{{3, 1}, {4, -2}}, {{-4, 1}, {3, 5}}, {{3, -1}, {-4, 0}},
                             {{-2, 2}, 0},      {0, {-2, 1}},      {0, 0}};
    for (int exponent : {0, range, -range}) {
        for (const auto& [f, g] : pairs) {
            NOTE("(%g, %g) times 2^%d", f.re, g.re, exponent);
            const double unit = std::ldexp(1, exponent);
            T a = scalar<T>(f.re * unit, f.im * unit), b = scalar<T>(g.re * unit, g.im * unit), s{};
            const Complex x = complex(a), y = complex(b);
            Real<T> c = 0;
            ROTG(&a, &b, &c, &s, queue);
            CHECK(is_near<T>(double(c) * c + std::norm(complex(s)), 1));
            CHECK(is_near<T>(double(c) * x + complex(s) * y, complex(a), 8 * unit));
            CHECK(is_near<T>(double(c) * y, std::conj(complex(s)) * x, 8 * unit));
            if (is_complex<T>) CHECK(c >= 0);
        }
    }
}

TEST_SD(rotg_has_the_signs_and_the_code_of_blas) {
    Queue queue;
    // a and b, then r and the code.
    const double cases[][4] = {{3, 4, 5, 1 / 0.6},
                               {-4, 3, -5, -0.6},
                               {3, -4, -5, -1 / 0.6},
                               {0, -2, -2, 1},
                               {-2, 0, -2, 0}};
    for (const double* it : cases) {
        T a = T(it[0]), b = T(it[1]), c = 0, s = 0;
        ROTG(&a, &b, &c, &s, queue);
        CHECK(is_near<T>(a, it[2]));
        CHECK(is_near<T>(b, it[3]));
    }
}

TEST_SD(rotmg_clears_the_second_entry) {
    Queue queue;
    // d1, d2, x1, y1 and the flag.
    const double cases[][5] = {
        {2, 1, 3, 1, 0},       {1, 2, 1, -3, 1},       {2, 3, 5, 0, -2},           {4, -1, 3, 1, 0},
        {0x1p30, 1, 1, 2, -1}, {1, 0x1p-60, 2, 1, -1}, {0x1p-30, 0x1p26, 1, 2, -1}};
    for (const double* it : cases) {
        NOTE("d1 = %g, d2 = %g", it[0], it[1]);
        T d1 = T(it[0]), d2 = T(it[1]), x1 = T(it[2]), y1 = T(it[3]), param[5] = {};
        SD(magma_srotmg, magma_drotmg)(&d1, &d2, &x1, &y1, param, queue);
        CHECK_EQ(param[0], it[4]);
        // The columns of H, from the images of the unit vectors.
        Matrix<T> unit(2, 2);
        unit(0, 0) = unit(1, 1) = 1;
        unit(0, 1) = unit(1, 0) = 0;
        const DeviceMatrix<T> dh(unit);
        SD(magma_srotm, magma_drotm)(2, dh, dh.ld, dh.data() + 1, dh.ld, param, queue);
        const Matrix<T> h = dh.download();
        CHECK(is_near<T>(h(0, 0) * it[2] + h(0, 1) * it[3], x1, x1));
        CHECK(is_near<T>(h(1, 0) * it[2], -h(1, 1) * it[3], h(1, 1)));
        // H keeps the weighted length of each.
        for (int j : {0, 1})
            CHECK(is_near<T>(d1 * h(0, j) * h(0, j) + d2 * h(1, j) * h(1, j), it[j], it[j]));
    }
    T d1 = -1, d2 = 1, x1 = 1, y1 = 1, param[5] = {7, 7, 7, 7, 7};
    SD(magma_srotmg, magma_drotmg)(&d1, &d2, &x1, &y1, param, queue);
    CHECK(param[0] == -1 && param[1] == 0 && param[4] == 0 && d1 == 0 && d2 == 0 && x1 == 0);
}

TEST_SD(rotations_take_scalars_on_the_device) {
    ours_only("MAGMA faults unless its handle is set to device pointers");
    Queue queue;
    Matrix<T> values(15, 1);
    const T given[] = {3, 4, 0, 0, 2, 1, 3, 1, 7, 7, 7, 7, 7, 3, 1};
    for (int i = 0; i < 15; ++i) values(i, 0) = given[i];
    const DeviceMatrix<T> device(values);
    T *d = device, *h = values.data();
    for (T* p : {d, h}) {
        ROTG(p, p + 1, p + 2, p + 3, queue);
        SD(magma_srotmg, magma_drotmg)(p + 4, p + 5, p + 6, p + 7, p + 8, queue);
    }
    SD(magma_srotm, magma_drotm)(1, d + 13, 1, d + 14, 1, d + 8, queue);
    const Matrix<T> result = device.download();
    for (int i = 0; i < 13; ++i) CHECK_EQ(result(i, 0), h[i]);
    CHECK(is_near<T>(result(13, 0), h[6]));
    CHECK(is_near<T>(result(14, 0), 0));
    CHECK_ILLEGAL(ROTG.name, 4, ROTG(d, d + 1, d + 2, nullptr, queue));
}
