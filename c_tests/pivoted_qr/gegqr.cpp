#include <cmath>

#include "pivoted_qr/checks.hpp"

namespace {

template <class T>
auto gegqr() {
    return SDCZ(magma_sgegqr_gpu, magma_dgegqr_gpu, magma_cgegqr_gpu, magma_zgegqr_gpu);
}

template <class T>
auto gegqr_expert() {
    return SDCZ(magma_sgegqr_expert_gpu_work, magma_dgegqr_expert_gpu_work,
                magma_cgegqr_expert_gpu_work, magma_zgegqr_expert_gpu_work);
}

struct Factors {
    Dense q, r;
    int info;
};

template <class T>
Factors factor(int kind, const Matrix<T>& a, bool as_expert) {
    const int m = a.rows, n = a.cols;
    int host_bytes = -1, device_bytes = -1, info = 77;
    CHECK_EQ(gegqr_expert<T>()(kind, m, n, nullptr, a.ld, nullptr, &host_bytes, nullptr,
                               &device_bytes, &info, nullptr),
             0);
    const Matrix<T> unset((host_bytes + sizeof(T) - 1) / sizeof(T), 1);
    Matrix<T> work = unset;
    const DeviceMatrix<T> da(a);
    DeviceMemory<T> dwork(device_bytes / sizeof(T) + 1);
    Queue queue;
    const int status = as_expert
                           ? gegqr_expert<T>()(kind, m, n, da, da.ld, work.data(), &host_bytes,
                                               dwork.handle, &device_bytes, &info, queue)
                           : gegqr<T>()(kind, m, n, da, da.ld, dwork, work.data(), &info);
    CHECK_EQ(status, info);
    CHECK(changed_only(Region::entries, unset, work));
    Dense r(work);
    r.rows = r.cols = n;
    r.entries.resize(n * n);
    return {da.download(), r, info};
}

void check(int kind, const Dense& a, const Factors& factors, int exponent = 0) {
    NOTE("ikind = %d, m = %d, n = %d", kind, a.rows, a.cols);
    CHECK_EQ(factors.info, 0);
    if (a.cols == 0) return;
    // The real MAGMA leaves other things below the diagonal.
    const Dense r = scaled(on_peer() ? upper_triangle(factors.r) : factors.r, -exponent);
    CHECK(has_orthonormal_columns(factors.q));
    CHECK(within_threshold(residual_ratio(scaled(a, -exponent), product(factors.q, r))));
    CHECK_EQ(norm1(sum(1, r, -1, upper_triangle(r))), 0.0);
    for (int j = 0; j < a.cols && kind >= 3; ++j) CHECK(r(j, j).re > 0);
}

}  // namespace

TEST_SDCZ(gegqr_every_kind) {
    const int shapes[][2] = {{1, 1}, {40, 1}, {60, 9}, {200, 33}, {1100, 128}};
    for (int kind = 1; kind <= 4; ++kind) {
        for (const auto& [m, n] : shapes) {
            if (quick() && m > 60) continue;
            const auto a = Matrix<T>::random(m, n);
            check(kind, a, factor(kind, a, (kind + m / 20) % 2));
        }
    }
}

TEST_SDCZ(gegqr_empty_square_and_extremely_scaled) {
    ours_only("MAGMA's sums of squares overflow, and its test of rank is absolute");
    const int size = is_single<T> ? 120 : 1016;
    for (int kind = 1; kind <= 4; ++kind) {
        const Matrix<T> empty(4, 0), square = Matrix<T>::random(7, 7);
        check(kind, empty, factor(kind, empty, kind % 2));
        if (kind < 4) check(kind, square, factor(kind, square, false));
        for (int exponent : {size, -size / 2, -size}) {
            const auto a = rounded<T>(scaled(Matrix<T>::random(30, 5), exponent));
            check(kind, a, factor(kind, a, true), exponent);
        }
    }
}

TEST_SDCZ(gegqr_reports_dependent_columns) {
    auto a = Matrix<T>::random(30, 6);
    for (int i = 0; i < a.rows; ++i) a(i, 3) = scalar<T>(0);
    CHECK_EQ(factor(3, a, false).info, 3);
    CHECK_EQ(factor(4, a, false).info, 4);
    // MAGMA's ikind 1 sees rounding errors as rank, and it reports a rank of 0 as success.
    if (on_peer()) return;
    CHECK_EQ(factor(1, a, false).info, 5);
    check(2, a, factor(2, a, false));
    // A repeated column whose Cholesky pivot is exactly 0.
    for (int i = 0; i < a.rows; ++i) a(i, 0) = a(i, 1) = a(i, 3) = scalar<T>(i < 4);
    CHECK_EQ(factor(4, a, true).info, 2);
    a(0, 0) = scalar<T>(NAN);
    auto column = Matrix<T>::random(30, 1);
    column(7, 0) = scalar<T>(INFINITY);
    for (int kind : {1, 3, 4}) {
        NOTE("ikind = %d", kind);
        CHECK_EQ(factor(kind, a, true).info, 1);
        CHECK_EQ(factor(kind, column, false).info, 1);
    }
}

TEST_SDCZ(gegqr_illegal_arguments) {
    const DeviceMatrix<T> a(Matrix<T>::random(5, 4)), dwork(Matrix<T>(100, 1));
    Matrix<T> work(200, 1);
    Queue queue;
    int info = 0, host_bytes = 200 * sizeof(T), device_bytes = 100 * sizeof(T);
    const auto expert = [&](int kind, int m, int n, int ld) {
        return gegqr_expert<T>()(kind, m, n, a, ld, work.data(), &host_bytes, dwork.data(),
                                 &device_bytes, &info, queue);
    };
    const int calls[][5] = {{1, 0, 5, 4, 5}, {1, 5, -1, 4, 5}, {2, 1, -1, -1, 5},
                            {2, 2, 3, 4, 5}, {3, 3, 5, -1, 4}, {3, 4, 200, 129, 200},
                            {5, 1, 5, 4, 4}};
    for (const int* c : calls) {
        CHECK_ILLEGAL(gegqr<T>().name, c[0],
                      gegqr<T>()(c[1], c[2], c[3], a, c[4], dwork, work.data(), &info));
        CHECK_ILLEGAL(gegqr_expert<T>().name, c[0], expert(c[1], c[2], c[3], c[4]));
    }
    host_bytes = 16 * sizeof(T) - 1;
    CHECK_ILLEGAL(gegqr_expert<T>().name, 7, expert(2, 5, 4, 5));
}

TEST_SDCZ(gegqr_reports_a_repeated_column) {
    ours_only("MAGMA's threshold is absolute");
    for (int round = 0; round < sized(10, 1); ++round) {
        auto a = Matrix<T>::random(sized(1000, 30), 3);
        for (int i = 0; i < a.rows; ++i) a(i, 2) = a(i, 0);
        CHECK_EQ(factor(3, a, false).info, 2);
    }
}
